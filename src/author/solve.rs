//! Does a step as its solution does, for whoever has to get past it.

use std::path::Path;

use super::kubectl::{Kubectl, Ran};
use super::lane::Bench;
use crate::check::{Outcome, Verdict};
use crate::cluster::Grant;
use crate::engine::{Scratch, Sitting};
use crate::support::error::{Error, Result};

/// Gives what went wrong, if the step does not pass afterwards.
pub async fn solve(scratch: &Scratch, kubectl: &Path, sitting: &Sitting<'_>) -> Result<Option<String>> {
    let (task, bench) = (&sitting.task, Bench { scratch, kubectl: kubectl.to_owned(), has_kubelets: false });
    if !task.has_solutions() {
        return Err(Error::NoSolution { task: task.id.clone() });
    }
    let solution = task.fixes_of(sitting.step()).solution();
    solution.run.iter().try_for_each(|line| task.require_consent_to_run(line))?;
    let kubectl = Kubectl::new(&bench, &sitting.namespaces.own)?;
    kubectl.sign_in_with(Grant::Declared, sitting).await?;
    Ok(match kubectl.run(sitting, &solution).await? {
        Ran::Failed(problem) => Some(problem),
        Ran::Through { answer } => {
            let verdict = sitting.judge(answer.as_deref()).await?;
            let said = verdict.objection().map(|objection| objection.reason.to_string());
            (verdict.outcome() != Outcome::Passed)
                .then(|| said.unwrap_or_else(|| Verdict::NOT_SENT.to_owned()))
        }
    })
}
