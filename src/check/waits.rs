//! The conditions that a task's start waits for.

use k8s_openapi::api::core::v1::{Container, ContainerStatus, Pod, Service};

use super::service::publication::Publication;
use super::{Evidence, Objection, controllers, foresight, holds, placement, settling, stall};
use crate::model::workload::{
    Conduct, Prediction, Program, Rollout, Workload, WorkloadKind, WorkloadRef, has_bound_claims, readiness,
    workloads,
};
use crate::snapshot::{Object, PodExt, Snapshot, all_containers, find, serving_containers, waiting_reason};
use crate::support::language::t;
use crate::task::Wait;

/// A pod whose program ends within these seconds is not at rest before it has.
const SHORT_RUN: u32 = 30;

#[derive(Clone, Debug, Default)]
pub struct Pending {
    /// Pods that are there, and pods that are wanted.
    pub count: Option<(usize, usize)>,
    /// What holds up the first pod that is not there.
    pub obstacle: Option<Objection>,
    /// Nothing is left to wait for but rollouts that can go no further.
    pub is_stalled: bool,
}

/// Completes "Waiting for".
pub fn awaited(wait: &Wait) -> String {
    match wait {
        Wait::Settled => t!("awaited-pods"),
        Wait::Ready(subject) => t!("awaited-ready", subject),
        Wait::Running(subject) => t!("awaited-running", subject),
        Wait::Finished(subject) => t!("awaited-finished", subject),
        Wait::Published(service) => t!("awaited-endpoints", service),
        Wait::Holds(_) => t!("awaited-cluster"),
    }
}

/// `None` once the condition holds.
pub fn pending(wait: &Wait, evidence: Evidence) -> Option<Pending> {
    let Evidence { namespaces, snapshot, .. } = evidence;
    let unless = |holds: bool| (!holds).then(Pending::default);
    let is_published = |service: &Service| Publication::of(service, snapshot).has_caught_up();
    let (reference, is_there): (_, fn(&Pod) -> bool) = match wait {
        Wait::Ready(workload) => (workload, Pod::is_ready),
        Wait::Running(workload) => (workload, |pod| pod.phase() == "Running"),
        // It may be one that is being deleted, and so is no workload any more.
        Wait::Finished(pod) if pod.kind == WorkloadKind::Pod => {
            return unless(snapshot.pods.iter().any(|own| own.name() == pod.name && own.is_finished()));
        }
        Wait::Finished(workload) => (workload, Pod::is_finished),
        Wait::Published(name) => {
            return unless(
                namespaces
                    .all()
                    .find_map(|namespace| find(&snapshot.services, namespace, name))
                    .is_some_and(is_published),
            );
        }
        Wait::Holds(conditions) => {
            let obstacle = holds::judge(&conditions.holds(), evidence).err()?;
            return Some(Pending { count: None, obstacle: Some(obstacle), is_stalled: false });
        }
        Wait::Settled => {
            let all: Vec<Workload> =
                namespaces.all().flat_map(|namespace| workloads(namespace, snapshot)).collect();
            let are_published = || snapshot.services.iter().all(is_published);
            let others = controllers::unfinished(snapshot);
            let pending = late(&all, |pod| is_at_rest(pod, snapshot), snapshot);
            let Some(pending) = pending.or_else(|| unless(others.is_empty())) else {
                return unless(are_published());
            };
            let rests = |namespace| {
                workloads(namespace, snapshot).iter().all(|own| {
                    own.pods().all(|pod| is_at_rest(pod, snapshot))
                        && (own.is_rolled_out() || stall::is_stalled(own, Evidence { namespace, ..evidence }))
                })
            };
            let is_stalled =
                !others.contains(&Rollout::Moving) && namespaces.all().all(rests) && are_published();
            return Some(Pending { is_stalled, ..pending });
        }
    };
    match namespaces.all().find_map(|namespace| Workload::find(reference, namespace, snapshot)) {
        Some(workload) => late(&[workload], is_there, snapshot),
        None => Some(Pending::default()),
    }
}

fn late(workloads: &[Workload], is_there: impl Fn(&Pod) -> bool, snapshot: &Snapshot) -> Option<Pending> {
    let (there, late): (Vec<&Pod>, Vec<&Pod>) =
        workloads.iter().flat_map(|own| &own.current).partition(|pod| is_there(pod));
    (!workloads.iter().all(Workload::is_rolled_out) || !late.is_empty()).then(|| Pending {
        count: Some((there.len(), workloads.iter().map(|own| own.replicas).sum())),
        obstacle: late.iter().find_map(|pod| settling::judge_pod(pod, snapshot).err()),
        is_stalled: false,
    })
}

/// It has come as far as its spec lets it.
fn is_at_rest(pod: &Pod, snapshot: &Snapshot) -> bool {
    let Some(spec) = pod.spec.as_ref().filter(|_| !pod.is_finished()) else { return true };
    if pod.node_name().is_none() {
        // The scheduler has yet to see that its claims are bound.
        let said = pod.condition("PodScheduled").and_then(|own| own.message.as_deref()).unwrap_or_default();
        let is_outdated =
            ["unbound immediate", "persistentvolumeclaim \""].iter().any(|words| said.contains(words))
                && has_bound_claims(spec, snapshot.configs_in(pod.namespace()));
        return !is_outdated && placement::is_held_back(pod, spec, snapshot);
    }
    // An image other than the course's may be missing on purpose.
    let lacks_its_image = |status: &ContainerStatus| {
        matches!(waiting_reason(status), Some("ErrImagePull" | "ImagePullBackOff"))
            && all_containers(spec).any(|own| own.name == status.name && !Program::is_course_image(own))
    };
    if pod.container_statuses().any(lacks_its_image) {
        return true;
    }
    let subject = WorkloadRef::new(WorkloadKind::Pod, pod.name());
    let fails_to_initialize =
        spec.init_containers.iter().flatten().any(|own| matches!(Conduct::of(own).end(), Some((_, 1..))));
    let ends_soon = |own: &Container| Conduct::of(own).end().is_some_and(|(seconds, _)| seconds <= SHORT_RUN);
    let has_ended = |own: &Container| {
        let mut statuses = pod.container_statuses().filter(|status| status.name == own.name);
        statuses.any(|status| status.state.as_ref().is_some_and(|state| state.terminated.is_some()))
    };
    let may_end = spec.restart_policy.as_deref().is_some_and(|policy| policy != "Always");
    if pod.phase() != "Running"
        && foresight::starts(spec, snapshot.configs_in(pod.namespace()), &subject).is_err()
    {
        pod.container_statuses().next().is_some()
    } else if may_end && spec.containers.iter().any(ends_soon) {
        // Unless another container keeps it running, it is about to finish.
        let (brief, lasting): (Vec<_>, Vec<_>) = spec.containers.iter().partition(|own| ends_soon(own));
        pod.container_statuses().any(settling::is_crashing)
            || !lasting.is_empty() && pod.phase() == "Running" && brief.into_iter().all(has_ended)
    } else if fails_to_initialize
        || serving_containers(spec).any(|own| matches!(Conduct::of(own).end(), Some((0, _))))
    {
        pod.container_statuses().any(settling::is_crashing)
    } else if readiness(&pod.metadata, spec) == Prediction::No {
        pod.phase() == "Running" && !pod.is_ready()
    } else {
        pod.holds(if pod.closed_gate().is_some() { "ContainersReady" } else { "Ready" })
    }
}
