//! What cannot be known about pods on simulated nodes, where nothing runs.

use super::{Finding, Reason, Scene, Status, backed_by};
use crate::task::BackedBy;
use crate::workload::{Workload, is_foreseeable};

/// For a `backedBy` check that has passed: a finding of its own if the pods' readiness was only assumed.
///
/// Where the task itself brought such pods, the step can pass without it. Where the learner's
/// change did, passing could pass a wrong fix.
pub(super) fn caveat(check: &str, wanted: &BackedBy, scene: Scene) -> Option<Finding> {
    let is_assumed = |workload: &Workload| {
        workload.pods().any(|pod| scene.snapshot.is_on_simulated_node(pod))
            && !is_foreseeable(workload.template, workload.spec)
    };
    let assumed =
        backed_by::intended(wanted, scene).into_iter().filter(is_assumed).map(|workload| workload.reference);
    let workload = assumed.min_by_key(|workload| scene.facts.unforeseeable.contains(workload))?;
    let status = if scene.facts.unforeseeable.contains(&workload) {
        Status::Unsupported(format!(
            "Simulated nodes cannot run the program or the probes of {workload}, and take them to work."
        ))
    } else {
        Status::Objected(Reason::NeedsKubelet { workload }.into())
    };
    Some(Finding { check: format!("{check}-probes"), status, table: None })
}
