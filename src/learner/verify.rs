//! `verify` and `answer`: judge the current step, and on a pass move to the next.

use k8s_openapi::jiff::Timestamp;

use super::Position;
use super::error::LearnerError;
use super::lookout::Lookout;
use super::overview::{self, OverviewEntry};
use super::progress::Progress;
use super::record::{self, PassedStep};
use super::spacing::Recall;
use crate::check::{Outcome, Verdict};
use crate::cluster::{self, Work};
use crate::engine::drill::Repeat;
use crate::engine::{Attempt, TaskRun, Workspace};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::task::Heading;

#[derive(Clone)]
pub struct Verified {
    /// The step that was judged.
    pub step: usize,
    pub verdict: Verdict,
    /// Where that leaves the learner.
    pub position: Position,
    /// After a task is solved, unless it was the last.
    pub next: Option<OverviewEntry>,
}

impl Verified {
    pub fn is_complete(&self) -> bool {
        self.verdict.outcome() == Outcome::Passed && self.step + 1 == self.position.task.spec.steps.len()
    }
}

pub async fn verify(workspace: &Workspace, named: Option<&str>, answer: Option<&str>) -> Result<Verified> {
    let progress = Progress::load(workspace)?;
    let open = cluster::open(&workspace.home, &workspace.meter);
    let aside = answer.is_none().then(|| workspace.attempted_aside(named, &progress)).flatten();
    let (cluster, attempted) = if let Some(parsing) = aside {
        (open.await?, parsing.await?)
    } else {
        let (task, attempt) = workspace.attempted(named, &progress)?;
        if answer.is_some() && attempt.step(&task).is_some_and(|step| !task.asks(step)) {
            return Err(Error::Usage(t!("usage-no-question")));
        }
        (open.await?, (task, attempt))
    };
    let mut task_run = workspace.task_run(&cluster, attempted)?;
    let lookout = Lookout { workspace, cluster: &cluster, work: Work::Judging };
    let verified = lookout.beside(conclude(workspace, &mut task_run, answer, Repeat::Always)).await?;
    if verified.verdict.outcome() == Outcome::CouldNotCheck && !verified.verdict.is_unchecked() {
        Box::pin(lookout.explain()).await;
    }
    Ok(verified)
}

pub(super) async fn conclude(
    workspace: &Workspace,
    task_run: &mut TaskRun<'_>,
    answer: Option<&str>,
    repeat: Repeat,
) -> Result<Verified> {
    let (step, before) = (task_run.step(), task_run.attempt.clone());
    let verdict = super::drill::judge(workspace, task_run, answer, repeat).await?;
    let advances =
        (verdict.outcome() == Outcome::Passed || verdict.is_unchecked()) && !task_run.is_complete();
    let pass = if advances && record::covers(task_run) {
        Some(PassedStep::of(task_run, answer).await)
    } else {
        None
    };
    if verdict.outcome() == Outcome::Failed {
        task_run.restore().await?;
    }

    let lock = if advances { Some(workspace.home.lock(&workspace.meter).await?) } else { None };
    let (mut latest, task) = (Progress::load(workspace)?, &task_run.task.clone());
    let same = latest
        .attempts
        .get_mut(&task.id)
        .filter(|now| (now.number, &now.cluster) == (before.number, &before.cluster));
    let same = same
        .filter(|_| !task_run.was_repaired())
        .ok_or_else(|| LearnerError::ResetMeanwhile { task: task.id.clone() })?;
    // Another `verify` may have passed this step in the meantime.
    if let Some(lock) = lock.filter(|_| same.stage == before.stage) {
        // Only now, since the next step may begin with a script.
        task_run.advance().await?;
        if let Some(pass) = pass {
            pass.keep(workspace, &lock, task_run);
        }
        // A hint may have been taken since this command began.
        let effort = same.effort;
        *same = Attempt { effort, ..task_run.attempt.clone() };
        if task_run.is_complete() {
            latest.rate(
                &task.id,
                Recall::of(&effort, Heading::of(&task.folder).about.minutes, Timestamp::now()),
            );
        }
        latest.finished.extend(task_run.is_complete().then(|| task.id.clone()));
        latest.save(workspace, &lock)?;
    } else if advances {
        task_run.attempt.clone_from(same);
    }
    let next = task_run.is_complete().then(|| overview::next(workspace, &latest)).flatten();
    Ok(Verified { step, verdict, position: Position::of(workspace, task, &task_run.attempt), next })
}
