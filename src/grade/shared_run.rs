//! One task on the cluster, which learners take in turn.

use super::TaskGrade;
use super::fault::{GradingFault, OnComplaint};
use super::grader::Grader;
use super::grading_cluster::GradingCluster;
use super::handin::Work;
use super::needs::SubmissionNeeds;
use super::task_submission::TaskSubmission;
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

/// Learners who need the same can follow each other in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunKey {
    task: String,
    /// `None` where any will do.
    namespace: Option<String>,
    seed: u64,
}

/// A submission with its files at hand.
pub struct LoadedSubmission<'a> {
    pub submission: &'a TaskSubmission<'a>,
    pub work: Work,
    pub needs: SubmissionNeeds,
    pub key: RunKey,
    pub on_complaint: OnComplaint,
}

impl<'a> LoadedSubmission<'a> {
    pub fn read(
        submission: &'a TaskSubmission,
        grading_cluster: &GradingCluster,
        on_complaint: OnComplaint,
    ) -> std::result::Result<Self, GradingFault> {
        let task = &submission.assigned.task;
        if let Some(reach) = task.breaches_walls().filter(|_| !grading_cluster.is_unconfined) {
            return Err(GradingFault::not_confined(&format!(
                "Task {} {reach}, so its learners cannot be confined.",
                task.id
            )));
        }
        let work = submission.work().map_err(|why| GradingFault::permanent("needs-review", &why))?;
        let needs = SubmissionNeeds::of(&work, &submission.pieces, task);
        let cluster = &grading_cluster.scratch.cluster;
        // On somebody else's cluster, the usual name may be taken.
        let usual = (!cluster.is_borrowed()).then(|| cluster.namespace_for(&task.id));
        let seed = needs.seed.filter(|_| task.deal.is_some()).unwrap_or(submission.plan.rules.seed);
        let key = RunKey { task: task.id.clone(), namespace: needs.namespace.clone().or(usual), seed };
        Ok(Self { submission, work, needs, key, on_complaint })
    }
}

impl<'a> SharedRun<'a> {
    /// Nothing is on the cluster until its task run is set up.
    pub async fn new(grading_cluster: &GradingCluster<'a>, key: &RunKey) -> Result<Self> {
        let (scratch, task) =
            (grading_cluster.scratch, grading_cluster.workspace.course.task(&key.task)?.drawn(key.seed)?);
        let namespace = match &key.namespace {
            Some(name) => name.clone(),
            None => scratch.cluster.namespace_for(&format!("{}-{}", task.id, random_hex::<3>()?)),
        };
        let mut task_run = scratch.task_run_in(task, &namespace).await?;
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
        let pass = match self.task_run.admit(loaded.needs.enters_pods).await {
            Ok(pass) => self.pass.insert(pass),
            Err(error) => return (grade, Some(error.into())),
        };
        let fault = Box::pin(Grader::new(loaded, grading_cluster, &mut self.task_run, pass).run(&mut grade))
            .await
            .err();
        (grade, fault)
    }

    pub async fn dismiss(&mut self) -> Result<()> {
        self.task_run.dismiss(self.pass.take().as_ref()).await
    }

    /// Gives itself, at the task's start, if the next learner has the same key.
    pub async fn leave(mut self, next: Option<&RunKey>) -> Result<Option<Self>> {
        self.dismiss().await?;
        if next == Some(&self.key) {
            self.task_run.hand_over().await.map(|()| Some(self))
        } else {
            self.task_run.remove().await.map(|()| None)
        }
    }
}
