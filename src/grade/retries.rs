//! As many batches as it takes to grade the submissions that need a cluster. Each has a new one, or new namespaces.

use std::cell::{Cell, RefCell};

use super::batch::Batch;
use super::fault::{GradingFault, OnComplaint};
use super::grading_cluster::GradingCluster;
use super::task_submission::TaskSubmission;
use super::{TaskGrade, plain};
use crate::cluster::ClusterOptions;
use crate::engine::{Scratch, Workspace};
use crate::sandbox::Confinement;
use crate::support::error::{Exit, Result};
use crate::support::text::count;

/// For each submission; and as many batches in a row may end before any learner's work has run.
const TRIES: usize = 3;

/// Where and how submissions are graded.
#[derive(Clone, Debug)]
pub struct GradingOptions {
    pub cluster_options: ClusterOptions,
    pub jobs: usize,
    /// `None` for the first that works.
    pub confinement: Option<Confinement>,
}

impl GradingOptions {
    /// All of it that could change a grade.
    pub fn key(&self) -> String {
        format!("{:?}", (&self.cluster_options, self.confinement))
    }
}

pub struct Retries<'a> {
    pub workspace: &'a Workspace,
    pub options: &'a GradingOptions,
    /// Called whenever a submission has got a grade, also one that a later try will replace.
    pub recorded: &'a dyn Fn(&QueuedSubmission),
}

pub struct QueuedSubmission<'a> {
    pub submission: TaskSubmission<'a>,
    state: RefCell<State>,
    /// Those in which its work ran, and of them, those that ended on its own word that the cluster failed.
    tries: Cell<usize>,
    complaints: Cell<usize>,
}

struct State {
    grade: TaskGrade,
    /// Why it is to be graded, or graded again.
    pending: Option<String>,
}

impl<'a> QueuedSubmission<'a> {
    /// With a grade that is `kept` from an earlier run, it needs no cluster.
    pub fn new(submission: TaskSubmission<'a>, kept: Option<TaskGrade>) -> Self {
        let pending = (submission.last_attempted().is_some() && kept.is_none()).then(String::new);
        let state = State { grade: kept.unwrap_or_else(|| submission.blank_grade()), pending };
        Self { submission, state: state.into(), tries: Cell::new(0), complaints: Cell::new(0) }
    }

    /// As it stands, also after an interruption.
    pub fn grade(&self) -> TaskGrade {
        self.state.borrow().grade.clone()
    }

    /// What a script says on every new cluster, while the course's own solution works, is the script's doing.
    pub fn on_complaint(&self) -> OnComplaint {
        if self.complaints.get() + 1 < TRIES { OnComplaint::Believe } else { OnComplaint::Test }
    }

    fn is_pending(&self) -> bool {
        self.state.borrow().pending.is_some() && self.tries.get() < TRIES
    }
}

impl Retries<'_> {
    /// An error is wrong usage. A cluster's failure is told in the grades.
    pub async fn run(&self, queue: &[QueuedSubmission<'_>]) -> Result<()> {
        let mut barren = 0;
        while barren < TRIES {
            // Whoever was at work when the cluster failed may make it fail again, and goes last.
            let mut learners: Vec<&[QueuedSubmission]> = queue
                .chunk_by(|one, other| std::ptr::eq(one.submission.learner, other.submission.learner))
                .collect();
            learners.sort_by_key(|own| {
                own.iter().filter(|queued| queued.is_pending()).map(|queued| queued.tries.get()).max()
            });
            let pending: Vec<&QueuedSubmission> =
                learners.into_iter().flatten().filter(|queued| queued.is_pending()).collect();
            let Some(last) = pending.last() else { break };
            if let Some(why) = last.state.borrow().pending.as_ref().filter(|why| !why.is_empty()) {
                let tasks = count(pending.len(), "task");
                let warning = format!("The cluster failed, so grade is trying again for {tasks}. {why}");
                self.workspace.meter.warn(&plain::line(&warning));
            }
            barren = if self.batch(&pending).await? { 0 } else { barren + 1 };
        }
        Ok(())
    }

    /// Whether any learner's work ran.
    async fn batch(&self, pending: &[&QueuedSubmission<'_>]) -> Result<bool> {
        let submissions: Vec<&TaskSubmission> = pending.iter().map(|queued| &queued.submission).collect();
        let (has_run, unreached) = (Cell::new(false), RefCell::new(pending.to_vec()));
        let record = |queued: &QueuedSubmission, grade: TaskGrade, fault: Option<&GradingFault>| {
            unreached.borrow_mut().retain(|other| !std::ptr::addr_eq(*other, queued));
            if grade.basis.is_some() {
                has_run.set(true);
                queued.tries.update(|tries| tries + 1);
            }
            queued
                .complaints
                .update(|all| all + usize::from(fault.is_some_and(|fault| fault.is_unconfirmed)));
            self.record(queued, grade, fault);
        };
        let outcome = match Scratch::open(self.workspace, &self.options.cluster_options).await {
            Ok(scratch) => {
                let outcome =
                    match GradingCluster::open(self.workspace, &scratch, self.options, &submissions).await {
                        Ok(grading_cluster) => {
                            Batch::run(&grading_cluster, pending, self.options.jobs, &record).await
                        }
                        Err(fault) => Err(fault),
                    };
                if let Err(error) = scratch.close(&self.workspace.meter).await {
                    self.workspace.meter.warn(&error.to_string());
                }
                outcome
            }
            Err(error) if error.exit() == Exit::BadInput => return Err(error),
            Err(error) => Err(error.into()),
        };
        if let Err(fault) = outcome {
            for queued in unreached.take() {
                self.record(queued, queued.submission.blank_grade(), Some(&fault));
            }
        }
        Ok(has_run.get())
    }

    fn record(&self, queued: &QueuedSubmission, mut grade: TaskGrade, fault: Option<&GradingFault>) {
        fault.inspect(|fault| fault.explain(&mut grade));
        let pending = fault.filter(|fault| fault.is_transient).map(|fault| fault.message.clone());
        queued.state.replace(State { grade, pending });
        (self.recorded)(queued);
    }
}
