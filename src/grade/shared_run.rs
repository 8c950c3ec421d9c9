//! One task on the cluster, which learners take in turn.

use super::TaskGrade;
use super::fault::GradingFault;
use super::grader::Grader;
use super::grading_cluster::GradingCluster;
use super::loaded_submission::{LoadedSubmission, RunKey};
use crate::cluster::LearnerAccount;
use crate::engine::TaskRun;
use crate::support::error::Result;
use crate::support::random::random_hex;

pub struct SharedRun<'a> {
    pub task_run: TaskRun<'a>,
    key: RunKey,
    /// Of the learner whose turn it is.
    pass: Option<LearnerAccount>,
}

impl<'a> SharedRun<'a> {
    /// Nothing is on the cluster until its task run is set up.
    pub async fn new(grading_cluster: &GradingCluster<'a>, key: &RunKey) -> Result<Self> {
        let (scratch, task) = (
            grading_cluster.scratch,
            grading_cluster.workspace.course.task(&key.task)?.varied(key.variant)?.drawn(key.seed)?,
        );
        let namespace = match &key.namespace {
            Some(name) => name.clone(),
            None => scratch.cluster.namespace_for(&format!("{}-{}", task.id, random_hex::<3>()?)),
        };
        let mut task_run = scratch.task_run_in(task, &namespace).await?;
        task_run.sandbox.means = grading_cluster.confinement;
        task_run.take_into_custody().await?;
        Ok(Self { task_run, key: key.clone(), pass: None })
    }

    /// The grade has what was graded before any fault.
    pub async fn grade(
        &mut self,
        loaded: &LoadedSubmission<'_>,
        grading_cluster: &GradingCluster<'_>,
    ) -> (TaskGrade, Option<GradingFault>) {
        let mut grade = loaded.submission.blank_grade();
        let pass = match self.admit(loaded, grading_cluster).await {
            Ok(pass) => self.pass.insert(pass),
            Err(fault) => return (grade, Some(fault)),
        };
        let fault = Box::pin(Grader::new(loaded, grading_cluster, &mut self.task_run, pass).run(&mut grade))
            .await
            .err();
        (grade, fault)
    }

    async fn admit(
        &mut self,
        loaded: &LoadedSubmission<'_>,
        grading_cluster: &GradingCluster<'_>,
    ) -> std::result::Result<LearnerAccount, GradingFault> {
        let (cluster, has_walls) = (self.task_run.cluster, !grading_cluster.is_unconfined);
        if !self.task_run.has_the_cluster() {
            return Ok(self.task_run.admit(loaded.needs.enters_pods).await?);
        }
        if has_walls && let Some(reach) = cluster.breach_of_wide_walls().await? {
            return Err(GradingFault::breach(&self.task_run.task.id, &reach));
        }
        Ok(cluster.issue_wide_pass(&self.task_run.namespaces.own, has_walls).await?)
    }

    pub async fn dismiss(&mut self) -> Result<()> {
        if self.task_run.has_the_cluster() {
            return if self.pass.take().is_some() {
                self.task_run.cluster.void_wide_pass().await
            } else {
                Ok(())
            };
        }
        self.task_run.dismiss(self.pass.take().as_ref()).await
    }

    /// Gives itself, at the task's start, if the next learner has the same key.
    pub async fn leave(mut self, next: Option<&RunKey>) -> Result<Option<Self>> {
        // First, since a rule of the learner's could refuse their dismissal; and again for what a pod of theirs made meanwhile.
        self.task_run.remove_cluster_wide().await?;
        self.dismiss().await?;
        self.task_run.remove_cluster_wide().await?;
        if next == Some(&self.key) {
            Box::pin(self.task_run.hand_over()).await.map(|()| Some(self))
        } else {
            self.task_run.remove().await.map(|()| None)
        }
    }
}
