//! Why a pod is on no node, or the next one would be, and whether that is its own doing or the cluster's.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Pod, PodSpec};

use super::objection::{Judged, Objection, SCHEDULING};
use super::{Evidence, Reason, foresight};
use crate::model::placement::{Obstacle, Placement, Unmodelled};
use crate::model::workload::WorkloadRef;
use crate::snapshot::{Object, PodExt, Snapshot};
use crate::support::language::t;
use crate::support::text::some_of;

const TAINTS_LISTED: usize = 3;

pub(super) fn unscheduled(pod: &Pod, spec: &PodSpec, snapshot: &Snapshot) -> Objection {
    let placement = Placement::of(spec, &snapshot.nodes, &snapshot.pods);
    let its_own = |detail: String| Reason::PodUnschedulable { pod: pod.name().to_owned(), detail };
    let the_clusters = |detail: String| Reason::ClusterCannotStartPod { pod: pod.name().to_owned(), detail };
    let said = pod.condition("PodScheduled").map(|condition| condition.message.clone());
    match (why_nowhere(&placement, Obstacle::lasts), said) {
        (Some(detail), _) if placement.is_choosy() => return its_own(detail).into(),
        // No node takes even an ordinary pod.
        (Some(detail), _) => the_clusters(detail),
        (None, Some(Some(detail))) if should_fit(pod, &placement, snapshot) || is_short_of_room(&detail) => {
            the_clusters(detail)
        }
        (None, Some(detail)) => its_own(detail.unwrap_or_else(|| t!("detail-unschedulable"))),
        (None, None) if placement.unmodelled.contains(&Unmodelled::SchedulerName) => {
            its_own(t!("detail-other-scheduler"))
        }
        (None, None) => the_clusters(t!("detail-scheduler-silent")),
    }
    .after(SCHEDULING)
}

/// The scheduler has turned it away, and nothing that is on its way would change that.
pub(super) fn is_held_back(pod: &Pod, spec: &PodSpec, snapshot: &Snapshot) -> bool {
    let placement = Placement::of(spec, &snapshot.nodes, &snapshot.pods);
    let in_the_end = placement.allowed(Obstacle::lasts);
    let is_calm =
        in_the_end == placement.allowed(|_| true) && !snapshot.pods.iter().any(Object::is_terminating);
    let is_its_own = || matches!(unscheduled(pod, spec, snapshot).reason, Reason::PodUnschedulable { .. });
    pod.condition("PodScheduled").is_some() && (in_the_end.is_empty() || is_calm && is_its_own())
}

/// Whether a workload's next pod has a node that it may use.
pub(super) fn has_a_node(workload: &WorkloadRef, spec: &PodSpec, evidence: Evidence) -> Judged {
    let placement = Placement::of(spec, &evidence.snapshot.nodes, &[]);
    let Some(now) = why_nowhere(&placement, |_| true) else { return Ok(()) };
    // Only a task that has the cluster to itself is answerable for what is done to the Nodes.
    let its_own = if evidence.task.spec.needs.exclusive {
        why_nowhere(&placement, |own| !own.is_ill_health())
    } else {
        why_nowhere(&placement, Obstacle::lasts).filter(|_| placement.is_choosy())
    };
    let workload = workload.clone();
    Err(match its_own {
        Some(detail) => Reason::NextPodUnschedulable { workload, detail }.into(),
        None => Reason::NoNodeInService { workload, detail: now }.after(SCHEDULING),
    })
}

/// What stops the pod on the nodes where it gets furthest. `None` if a node has no obstacle that counts.
fn why_nowhere<'a>(placement: &Placement<'a>, counts: impl Fn(&Obstacle<'a>) -> bool) -> Option<String> {
    let firsts = placement.nodes.iter().map(|(_, obstacles)| obstacles.iter().find(|own| counts(own)));
    let firsts: BTreeSet<&Obstacle> = firsts.collect::<Option<_>>()?;
    let taints =
        firsts.iter().filter_map(|own| if let Obstacle::Taint(taint) = own { Some(taint) } else { None });
    Some(match firsts.last()? {
        Obstacle::NodeName => t!("detail-no-named-node"),
        Obstacle::NodeSelector => t!("detail-no-such-node"),
        Obstacle::NodeAffinity => t!("detail-no-affine-node"),
        Obstacle::Taint(_) => t!("detail-tainted", taints = some_of(taints, TAINTS_LISTED)),
        Obstacle::Cordon => t!("detail-cordoned"),
    })
}

/// It asks for nothing that a sound cluster lacks.
fn should_fit(pod: &Pod, placement: &Placement, snapshot: &Snapshot) -> bool {
    let is_modest = |what: &Unmodelled| {
        *what == Unmodelled::Resources && foresight::doubtful_field(pod, snapshot).is_none()
    };
    placement.unmodelled.iter().all(is_modest)
        && (!placement.is_choosy() || !placement.allowed(|own| !own.is_ill_health()).is_empty())
}

fn is_short_of_room(message: &str) -> bool {
    ["Too many pods", "-pressure"].iter().any(|words| message.contains(words))
}
