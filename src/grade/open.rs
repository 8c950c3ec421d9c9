//! `grade --open`: one learner's work on one task, played and then left for a look.

use std::path::PathBuf;

use super::fault::{Fault, Hearing};
use super::paper::Paper;
use super::seat::{Candidate, Seat};
use super::workshop::Workshop;
use super::{Plan, Setting, TaskGrade};
use crate::engine::{Scratch, Workspace};
use crate::support::error::{Error, Result};

pub struct Opened {
    pub grade: TaskGrade,
    pub kubectl: PathBuf,
    /// The administrator's, pointed at the task's namespace.
    pub kubeconfig: PathBuf,
}

/// The cluster lasts for as long as `visit` does.
pub async fn open(
    plan: &Plan,
    workspace: &Workspace,
    setting: &Setting,
    visit: impl AsyncFnOnce(Opened) -> Result<()>,
) -> Result<()> {
    let ([learner], [assigned]) = (plan.submissions.as_slice(), plan.tasks.as_slice()) else {
        let advice = "--open shows one learner's work on one task. Name them with --learner and --task.";
        return Err(Error::Usage(advice.to_owned()));
    };
    let paper = Paper::read(plan, learner, assigned);
    let scratch = Scratch::open(workspace, &setting.cluster_options).await?;
    let unable = |fault: Fault| Error::NotOpened { detail: fault.message };
    let outcome = async {
        let workshop = Workshop::open(workspace, &scratch, setting, &[&paper]).await.map_err(unable)?;
        let candidate = Candidate::read(&paper, &workshop, Hearing::Ignore).map_err(unable)?;
        let mut seat = Seat::new(&workshop, &candidate.place).await?;
        seat.task_run.set_up().await?;
        let (mut grade, fault) = seat.examine(&candidate, &workshop).await;
        fault.inspect(|fault| fault.explain(&mut grade));
        seat.dismiss().await?;
        let kubeconfig = scratch.cluster.save_learner_kubeconfig(Some(&seat.task_run.namespaces.own))?;
        visit(Opened { grade, kubectl: workshop.kubectl, kubeconfig }).await
    };
    let outcome = Box::pin(outcome).await;
    scratch.close(&workspace.meter).await.and(outcome)
}
