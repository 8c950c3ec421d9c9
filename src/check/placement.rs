//! Why a pod is on no node, and whether that is its own doing or the cluster's.

use k8s_openapi::api::core::v1::{Node, Pod, PodSpec, Toleration};

use super::objection::{Objection, SCHEDULING};
use super::{Reason, foresight};
use crate::model::membership::selects;
use crate::snapshot::{CONTROL_PLANE_LABEL, Object, PodExt, Snapshot, or_empty};
use crate::support::language::t;

pub(super) fn unscheduled(pod: &Pod, spec: &PodSpec, snapshot: &Snapshot) -> Objection {
    let unschedulable =
        |detail: &str| Reason::PodUnschedulable { pod: pod.name().to_owned(), detail: detail.to_owned() };
    let node_selector = or_empty(spec.node_selector.as_ref());
    // Only the control plane's taint is known to last.
    let tolerates = |own: &Toleration| own.key.as_deref().is_none_or(|key| key == CONTROL_PLANE_LABEL);
    let will_do = |node: &Node| {
        let mut taints = node.spec.iter().flat_map(|spec| spec.taints.iter().flatten());
        selects(node_selector, node.labels())
            && (taints.all(|taint| taint.key != CONTROL_PLANE_LABEL)
                || spec.tolerations.iter().flatten().any(tolerates))
    };
    if !node_selector.is_empty() && !snapshot.nodes.iter().any(will_do) {
        return unschedulable(&t!("detail-no-such-node")).into();
    }
    let asks_for_nothing = node_selector.is_empty()
        && spec.affinity.is_none()
        && spec.topology_spread_constraints.is_none()
        && spec.scheduling_gates.is_none()
        && foresight::doubtful_field(pod, snapshot).is_none();
    let has_no_room = |message: &&String| {
        asks_for_nothing || ["Too many pods", "-pressure"].iter().any(|words| message.contains(words))
    };
    match pod.condition("PodScheduled") {
        Some(condition) if let Some(detail) = condition.message.as_ref().filter(has_no_room) => {
            Reason::ClusterCannotStartPod { pod: pod.name().to_owned(), detail: detail.clone() }
        }
        Some(condition) => {
            unschedulable(&condition.message.clone().unwrap_or_else(|| t!("detail-unschedulable")))
        }
        None if spec.scheduler_name.as_deref().is_some_and(|name| name != "default-scheduler") => {
            unschedulable(&t!("detail-other-scheduler"))
        }
        None => Reason::ClusterCannotStartPod {
            pod: pod.name().to_owned(),
            detail: t!("detail-scheduler-silent"),
        },
    }
    .after(SCHEDULING)
}
