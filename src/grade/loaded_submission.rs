//! A submission whose turn is near, and the run of its task that it needs.

use super::fault::{GradingFault, OnComplaint};
use super::grading_cluster::GradingCluster;
use super::handin::Work;
use super::needs::SubmissionNeeds;
use super::task_submission::{NEEDS_REVIEW, TaskSubmission};
use crate::support::language::t;
use crate::task::variant_for;

/// Learners who need the same can follow each other in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunKey {
    pub task: String,
    /// `None` where any will do.
    pub namespace: Option<String>,
    pub seed: u64,
    pub variant: Option<u64>,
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
    ) -> Result<Self, GradingFault> {
        let task = &submission.assigned.task;
        if task.spec.needs.node_shell {
            return Err(GradingFault::permanent(
                "needs-node-shell",
                &t!("grading-node-shell", task = task.id),
            ));
        }
        if let Some(reach) = task.breaches_walls().filter(|_| !grading_cluster.is_unconfined) {
            return Err(GradingFault::breach(&task.id, &reach));
        }
        let cluster = &grading_cluster.scratch.cluster;
        if cluster.is_borrowed() && (task.writes_cluster_wide() || task.spec.needs.whole_cluster) {
            return Err(GradingFault::permanent(
                "needs-own-cluster",
                &t!("grading-own-cluster", task = task.id),
            ));
        }
        let work = submission.work().map_err(|why| GradingFault::permanent("needs-review", &why))?;
        let needs = SubmissionNeeds::of(&work, &submission.pieces, task);
        // On somebody else's cluster, the usual name may be taken.
        let usual = (!cluster.is_borrowed()).then(|| cluster.namespace_for(&task.id));
        let (rules, name) = (&submission.plan.rules, &submission.learner.name);
        let own = rules.variants.then(|| variant_for(name));
        let variant = own.or(needs.variants.first().copied().flatten()).filter(|_| task.has_variants());
        // A name may be spelt in two ways, so this is for a person to judge.
        if let Some(number) = own.filter(|_| needs.variants.iter().any(|made| *made != variant)) {
            let why = t!("grading-other-variant", name, number = number.to_string());
            return Err(GradingFault::permanent(NEEDS_REVIEW, &why));
        }
        let seed = own.or(needs.seed).filter(|_| task.deal.is_some()).unwrap_or(rules.seed);
        let key =
            RunKey { task: task.id.clone(), namespace: needs.namespace.clone().or(usual), seed, variant };
        Ok(Self { submission, work, needs, key, on_complaint })
    }
}
