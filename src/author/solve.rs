//! Does a step as its solution does, for whoever has to get past it.

use std::path::Path;

use super::error::AuthorError;
use super::kubectl::{FixOutcome, FixRunner};
use crate::check::{Outcome, Verdict};
use crate::cluster::Grant;
use crate::engine::{Scratch, TaskRun};
use crate::support::error::Result;

/// Gives what went wrong, if the step does not pass afterwards.
pub async fn solve(scratch: &Scratch, kubectl: &Path, task_run: &TaskRun<'_>) -> Result<Option<String>> {
    let task = &task_run.task;
    if !task.has_solutions() {
        return Err(AuthorError::NoSolution { task: task.id.clone() }.into());
    }
    let solution = task.fixes_of(task_run.step()).solution();
    solution.run.iter().try_for_each(|line| task.require_consent_to_run(line))?;
    let kubectl = FixRunner::new(scratch, kubectl, &task_run.namespaces.own)?;
    kubectl.sign_in_with(Grant::Declared, task_run).await?;
    Ok(match kubectl.run(task_run, &solution).await? {
        FixOutcome::Failed(problem) => Some(problem),
        FixOutcome::Through { answer } => {
            let verdict = task_run.judge(answer.as_deref()).await?;
            let said = verdict.objection().map(|objection| objection.reason.to_string());
            (verdict.outcome() != Outcome::Passed)
                .then(|| said.unwrap_or_else(|| Verdict::NOT_SENT.to_string()))
        }
    })
}
