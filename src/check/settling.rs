//! Whether a workload's pods are all up, still on their way, or will never get there.

use std::time::Duration;

use k8s_openapi::api::core::v1::{Container, ContainerStatus, Node, Pod, PodSpec, Probe, Toleration};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::Reason;
use super::objection::{Judged, Objection, POD_START, READINESS, ROLLOUT, SCHEDULING, SYNC};
use crate::membership::selects;
use crate::snapshot::{
    CONTROL_PLANE_LABEL, Object, PodExt, Snapshot, is_node_ready, or_empty, serving_containers,
    waiting_reason,
};
use crate::support::language::t;
use crate::task::Backend;
use crate::workload::{
    Prediction, Program, Workload, WorkloadKind, WorkloadRef, exit_code, ignores_switch, is_switched_off,
    liveness, readiness,
};

/// The step wants this pod unready.
pub(super) fn is_held(backend: &Backend, pod: &Pod) -> bool {
    (backend.switched_off > 0 && is_switched_off(&pod.metadata))
        || (backend.gates_open > 0 && pod.closed_gate().is_some())
}

pub(super) fn judge(backend: &Backend, workload: &Workload, snapshot: &Snapshot) -> Judged {
    let reference = workload.reference.clone();
    if workload.paused && !workload.outdated.is_empty() {
        return Err(Reason::RolloutPaused { workload: reference }.into());
    }
    if backend.needs_switch() && ignores_switch(workload.spec) == Prediction::Yes {
        return Err(Reason::ProbeIgnoresSwitch { subject: reference }.into());
    }
    if reference.kind != WorkloadKind::Pod {
        let switched_on = ObjectMeta::default();
        foreseen(
            if backend.switched_off > 0 { &switched_on } else { workload.template },
            workload.spec,
            &reference,
        )?;
    }
    if backend.gates_open > 0 && workload.spec.readiness_gates.is_some() {
        return behind_gates(backend, workload, snapshot);
    }
    switches(backend, workload)?;
    let of_pod =
        |pod: &&Pod| if is_held(backend, pod) { judge_held(pod, snapshot) } else { judge_pod(pod, snapshot) };
    let of_pods = workload.current.iter().map(of_pod).filter_map(Result::err);
    if let Some(objection) = of_pods.min_by_key(|objection| objection.patience) {
        return Err(objection);
    }
    if workload.is_rolled_out() {
        return Ok(());
    }
    let (updated, outdated) = (workload.current.len(), workload.outdated.len());
    let unfinished =
        Reason::RolloutUnfinished { workload: reference, updated, replicas: workload.replicas, outdated };
    Err(unfinished.after(ROLLOUT + workload.min_ready))
}

/// A rollout cannot end behind a gate, so the pods of every revision count.
fn behind_gates(backend: &Backend, workload: &Workload, snapshot: &Snapshot) -> Judged {
    let (held, open): (Vec<&Pod>, Vec<&Pod>) = workload.pods().partition(|pod| is_held(backend, pod));
    if open.len() >= backend.gates_open {
        return open.iter().try_for_each(|pod| judge_pod(pod, snapshot));
    }
    let gated = held.first().and_then(|pod| Some((pod.name().to_owned(), pod.closed_gate()?.to_owned())));
    Err(gated.map_or(Reason::ControllersDown {}.after(SYNC), |(pod, gate)| {
        Reason::ReadinessGate { pod, gate }.into()
    }))
}

/// Counts the pods that are yet to be made as their template has them.
fn switches(backend: &Backend, workload: &Workload) -> Judged {
    let to_come = workload.replicas.saturating_sub(workload.current.len())
        * usize::from(is_switched_off(workload.template));
    let found = workload.current.iter().filter(|pod| is_switched_off(&pod.metadata)).count() + to_come;
    if backend.switched_off == 0 || found == backend.switched_off {
        return Ok(());
    }
    Err(Reason::SwitchedOffCount {
        workload: workload.reference.clone(),
        found,
        wanted: backend.switched_off,
    }
    .into())
}

/// A pod that is switched off has to run, and to have turned unready.
fn judge_held(pod: &Pod, snapshot: &Snapshot) -> Judged {
    let subject = WorkloadRef::new(WorkloadKind::Pod, pod.name());
    match pod.spec.as_ref() {
        Some(spec) if pod.is_ready() => Err(Reason::ProbeIgnoresSwitch { subject }
            .after(READINESS + probe_time(spec, |probe| probe.failure_threshold.or(Some(3))))),
        _ if pod.phase() == "Running" => Ok(()),
        _ => judge_pod(
            &Pod { metadata: ObjectMeta { annotations: None, ..pod.metadata.clone() }, ..pod.clone() },
            snapshot,
        ),
    }
}

/// What the spec alone shows. A pod stays Ready for two seconds after its probe begins to fail.
fn foreseen(metadata: &ObjectMeta, spec: &PodSpec, subject: &WorkloadRef) -> Judged {
    let subject = subject.clone();
    if readiness(metadata, spec) == Prediction::No {
        return Err(Reason::PodNotReady { subject }.into());
    }
    if liveness(metadata, spec) == Prediction::No
        || spec.containers.iter().any(|container| exit_code(container).is_some())
    {
        return Err(Reason::PodCrashing { subject }.into());
    }
    Ok(())
}

pub(super) fn judge_pod(pod: &Pod, snapshot: &Snapshot) -> Judged {
    let name = pod.name().to_owned();
    let subject = WorkloadRef::new(WorkloadKind::Pod, &name);
    if pod.status.as_ref().is_some_and(|status| status.reason.as_deref() == Some("Evicted")) {
        return Err(Reason::ClusterCannotStartPod { pod: name, detail: "Evicted".to_owned() }.into());
    }
    let Some(spec) = pod.spec.as_ref().filter(|_| !pod.is_finished()) else {
        return Err(Reason::PodFinished { pod: name }.into());
    };
    foreseen(&pod.metadata, spec, &subject)?;
    let Some(node) = pod.node_name() else { return Err(unscheduled(pod, spec, snapshot)) };
    if !snapshot.node(node).is_some_and(is_node_ready) {
        return Err(Reason::NodeDown { node: node.to_owned() }.after(SYNC));
    }
    if pod.is_ready() {
        return Ok(());
    }
    Err(if pod.container_statuses().any(is_crashing) {
        Reason::PodCrashing { subject }.into()
    } else if pod.phase() != "Running" {
        unstarted(pod, spec)
    } else if let Some(gate) = pod.closed_gate().filter(|_| pod.holds("ContainersReady")) {
        Reason::ReadinessGate { pod: name, gate: gate.to_owned() }.after(SYNC)
    } else {
        Reason::PodNotReady { subject }.after(READINESS + probe_time(spec, |probe| probe.success_threshold))
    })
}

/// One restart can be the machine's.
pub(super) fn is_crashing(container: &ContainerStatus) -> bool {
    let ended = container.state.as_ref().and_then(|state| state.terminated.as_ref());
    let failed = ended.is_some_and(|end| end.reason.as_deref() != Some("Unknown") && end.exit_code != 0);
    waiting_reason(container) == Some("CrashLoopBackOff") || (failed && container.restart_count > 0)
}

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
    let has_no_room =
        |message: &&String| ["Too many pods", "-pressure"].iter().any(|words| message.contains(words));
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

/// Only the course's own images and volumes are the cluster's to provide.
fn unstarted(pod: &Pod, spec: &PodSpec) -> Objection {
    let name = pod.name().to_owned();
    let stuck = pod.container_statuses().find_map(|container| {
        let reason = waiting_reason(container)
            .filter(|reason| !matches!(*reason, "ContainerCreating" | "PodInitializing"))?;
        Some((container, reason))
    });
    if let Some((container, reason)) = stuck {
        let detail = t!("detail-image", reason, image = container.image);
        let is_ours = |own: &Container| own.name == container.name && Program::is_course_image(own);
        return if reason.contains("ImagePull") && spec.containers.iter().any(is_ours) {
            Reason::ClusterCannotStartPod { pod: name, detail }.after(READINESS)
        } else {
            Reason::PodNotStarted { pod: name, detail: detail + "." }.after(SYNC)
        };
    }
    let needs_more = spec.init_containers.is_some()
        || spec.volumes.iter().flatten().any(|volume| {
            volume.config_map.is_some() || volume.secret.is_some() || volume.persistent_volume_claim.is_some()
        });
    if needs_more {
        Reason::PodNotStarted { pod: name, detail: t!("detail-init-or-volume") }
    } else {
        Reason::ClusterCannotStartPod { pod: name, detail: t!("detail-being-created") }
    }
    .after(POD_START)
}

/// How long the probes' own settings take to reach this threshold.
fn probe_time(spec: &PodSpec, threshold: fn(&Probe) -> Option<i32>) -> Duration {
    let probes = serving_containers(spec)
        .flat_map(|container| container.startup_probe.iter().chain(&container.readiness_probe));
    let seconds = |field: Option<i32>, default| u64::from(field.unwrap_or(default).unsigned_abs());
    let total = probes.map(|probe| {
        seconds(probe.initial_delay_seconds, 0)
            + seconds(probe.period_seconds, 10) * seconds(threshold(probe), 1)
    });
    Duration::from_secs(total.fold(0, u64::saturating_add).min(u64::from(u32::MAX)))
}
