//! `grade --open`: one learner's work on one task, played and then left for a look.

use std::path::PathBuf;

use super::error::GradeError;
use super::fault::{GradingFault, OnComplaint};
use super::grading_cluster::GradingCluster;
use super::loaded_submission::LoadedSubmission;
use super::shared_run::SharedRun;
use super::task_submission::TaskSubmission;
use super::{GradingOptions, GradingPlan, TaskGrade};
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
    plan: &GradingPlan,
    workspace: &Workspace,
    options: &GradingOptions,
    visit: impl AsyncFnOnce(Opened) -> Result<()>,
) -> Result<()> {
    let ([learner], [assigned]) = (plan.submissions.as_slice(), plan.tasks.as_slice()) else {
        let advice = "--open shows one learner's work on one task. Name them with --learner and --task.";
        return Err(Error::Usage(advice.to_owned()));
    };
    let submission = TaskSubmission::read(plan, learner, assigned);
    let scratch = Scratch::open(workspace, &options.cluster_options).await?;
    let unable = |fault: GradingFault| GradeError::NotOpened { detail: fault.message };
    let outcome = async {
        let grading_cluster =
            GradingCluster::open(workspace, &scratch, options, &[&submission]).await.map_err(unable)?;
        let loaded =
            LoadedSubmission::read(&submission, &grading_cluster, OnComplaint::Ignore).map_err(unable)?;
        let mut shared_run = SharedRun::new(&grading_cluster, &loaded.key).await?;
        shared_run.task_run.set_up().await?;
        let (mut grade, fault) = shared_run.grade(&loaded, &grading_cluster).await;
        fault.inspect(|fault| fault.explain(&mut grade));
        shared_run.dismiss().await?;
        let kubeconfig =
            scratch.cluster.save_learner_kubeconfig(Some(&shared_run.task_run.namespaces.own))?;
        visit(Opened { grade, kubectl: grading_cluster.kubectl, kubeconfig }).await
    };
    let outcome = Box::pin(outcome).await;
    scratch.close(&workspace.meter).await.and(outcome)
}
