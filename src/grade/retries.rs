//! As many batches as it takes to grade the submissions that need a cluster. Each has a new one, or new namespaces.

use std::cell::{Cell, RefCell};

use super::batch::Batch;
use super::fault::GradingFault;
use super::grading_cluster::GradingCluster;
use super::options::GradingOptions;
use super::queue::{QueuedSubmission, TRIES};
use super::task_submission::TaskSubmission;
use super::{TaskGrade, plain};
use crate::engine::{Scratch, Workspace};
use crate::support::error::{Exit, Result};
use crate::support::language::t;

pub struct Retries<'a> {
    pub workspace: &'a Workspace,
    pub options: &'a GradingOptions,
    /// Called whenever a submission has got a grade, also one that a later try will replace.
    pub recorded: &'a dyn Fn(&QueuedSubmission),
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
            if let Some(why) = last.failure() {
                let warning = t!("grading-again", count = pending.len(), why);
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
        queued.record(grade, pending);
        (self.recorded)(queued);
    }
}
