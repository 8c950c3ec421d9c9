//! What lies behind a pod that is not ready: its Node, the scheduler, or one of its containers.

use k8s_openapi::api::core::v1::{ContainerStatus, Pod};

use super::Case;
use super::command::KubectlPrefix;
use crate::snapshot::{Object, PodExt, ViewPart, waiting_reason};
use crate::support::language::t;

pub(super) const ON_ITS_WAY: [&str; 2] = ["ContainerCreating", "PodInitializing"];
/// Of a message from Kubernetes, in characters.
const LONGEST_QUOTE: usize = 300;

pub(super) struct Root {
    pub sentence: String,
    /// Shows more.
    pub look: KubectlPrefix,
}

pub(super) fn of(case: &Case, pod: &Pod) -> Option<Root> {
    lost_node(case, pod).or_else(|| unscheduled(case, pod)).or_else(|| {
        pod.container_statuses().filter(|status| !status.ready).find_map(|own| container(case, pod, own))
    })
}

/// Kubernetes' own words, cut to a length that can be read.
pub(super) fn quote(message: &str) -> String {
    let message = message.trim().trim_end_matches('.');
    let kept: String = message.chars().take(LONGEST_QUOTE).collect();
    if kept.len() < message.len() { kept + ".." } else { kept }
}

pub(super) fn lost_node(case: &Case, pod: &Pod) -> Option<Root> {
    let node = pod.node_name()?;
    let look = || case.kubectl("describe node").name(node);
    let sentence = match case.snapshot().node(node) {
        Some(own) => {
            let conditions = own.status.as_ref()?.conditions.as_ref()?;
            let ready = conditions.iter().find(|own| own.type_ == "Ready" && own.status != "True")?;
            if ready.status == "Unknown" {
                t!("diagnosis-root-node-lost", node)
            } else {
                t!(
                    "diagnosis-root-node-not-ready",
                    node,
                    reason = ready.reason.as_deref().unwrap_or("NotReady")
                )
            }
        }
        None if case.snapshot().view.sees(ViewPart::Nodes) => {
            return (!pod.is_ready()).then(|| Root {
                sentence: t!("diagnosis-root-node-gone", node),
                look: case.kubectl("get nodes"),
            });
        }
        // Only the node controller turns Ready off and leaves the containers ready.
        None if !pod.is_ready() && pod.holds("ContainersReady") && pod.closed_gate().is_none() => {
            t!("diagnosis-root-node-unseen", node)
        }
        None => return None,
    };
    Some(Root { sentence, look: look() })
}

fn unscheduled(case: &Case, pod: &Pod) -> Option<Root> {
    let message = pod.condition("PodScheduled").filter(|own| own.status == "False")?.message.as_deref()?;
    // What follows is about evicting other pods to make room.
    let message = quote(message.split(" preemption:").next().unwrap_or(message));
    Some(Root { sentence: t!("diagnosis-root-unscheduled", message), look: describe(case, pod) })
}

fn container(case: &Case, pod: &Pod, status: &ContainerStatus) -> Option<Root> {
    let (container, waiting) = (status.name.as_str(), waiting_reason(status));
    let logs = |flag: &str| case.kubectl("logs").name(pod.name()).flag(flag).name(container);
    if let Some(reason) = waiting.filter(|reason| *reason != "CrashLoopBackOff") {
        let message =
            status.state.as_ref()?.waiting.as_ref()?.message.as_deref().map_or(reason.to_owned(), quote);
        return (!ON_ITS_WAY.contains(&reason)).then(|| Root {
            sentence: t!("diagnosis-root-waiting", container, message),
            look: describe(case, pod),
        });
    }
    let ended =
        status.state.as_ref().and_then(|state| state.terminated.as_ref()).filter(|end| end.exit_code != 0);
    let earlier = status.last_state.as_ref().and_then(|state| state.terminated.as_ref());
    // One restart long ago says nothing of why it is unready now. What a container wrote as it ended is not quoted.
    let sentence = match ended.or(earlier.filter(|_| waiting.is_some() || status.restart_count > 2)) {
        Some(end) => t!(
            "diagnosis-root-crash",
            container,
            code = end.exit_code,
            reason = end.reason.as_deref().unwrap_or("Error"),
            restarts = status.restart_count
        ),
        None => waiting.map(|_| t!("diagnosis-root-crash-loop", container))?,
    };
    Some(Root { sentence, look: logs(if ended.is_some() { "-c" } else { "--previous -c" }) })
}

fn describe(case: &Case, pod: &Pod) -> KubectlPrefix {
    case.kubectl("describe pod").name(pod.name())
}
