//! Rollouts that are at rest without being complete.

use super::admission::is_foreign_webhook_down;
use super::{Decision, DryRun, Evidence, guards};
use crate::model::workload::{Rollout, Workload, workloads};
use crate::snapshot::{Object, within};

/// Admission says these for a moment of a namespace or a quota that is new.
const PASSING: [&str; 2] = ["status unknown for quota", "serviceaccount \"default\" not found"];

/// The next pod of each workload that lacks one.
pub fn wanted_pods(evidence: Evidence) -> Vec<DryRun> {
    let of = |namespace| {
        let all = workloads(namespace, evidence.snapshot).into_iter();
        all.filter(move |own| Rollout::of(own, evidence.snapshot) == Rollout::NeedsPod)
            .map(move |own| guards::next_pod(&own, Evidence { namespace, ..evidence }))
    };
    evidence.namespaces.all().flat_map(of).collect()
}

/// It will make and remove no pod as long as its pods stay as they are.
pub(super) fn is_stalled(workload: &Workload, evidence: Evidence) -> bool {
    // Until it has gone, such a pod takes up quota.
    let is_leaving = within(&evidence.snapshot.pods, evidence.namespace).any(Object::is_terminating);
    match Rollout::of(workload, evidence.snapshot) {
        Rollout::Moving => false,
        Rollout::Stuck => !is_leaving,
        Rollout::NeedsPod => {
            !is_leaving
                && matches!(
                    evidence.decision(&guards::next_pod(workload, evidence)),
                    Some(Decision::Refused { message, .. }) if !may_pass(message, evidence)
                )
        }
    }
}

fn may_pass(refusal: &str, evidence: Evidence) -> bool {
    PASSING.iter().any(|words| refusal.contains(words)) || is_foreign_webhook_down(refusal, evidence)
}
