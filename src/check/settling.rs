//! Whether a workload's pods are all up, still on their way, or will never get there.

use std::time::Duration;

use k8s_openapi::api::core::v1::{Container, ContainerStatus, Pod, PodSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::Reason;
use super::objection::{Judged, Objection, POD_START, READINESS, ROLLOUT, SCHEDULING, SYNC};
use crate::membership::selects;
use crate::snapshot::{
    Object, PodExt, Snapshot, is_node_ready, or_empty, serving_containers, waiting_reason,
};
use crate::workload::{
    Prediction, Program, Workload, WorkloadKind, WorkloadRef, exit_code, liveness, readiness,
};

pub(super) fn judge(workload: &Workload, snapshot: &Snapshot) -> Judged {
    let reference = workload.reference.clone();
    if workload.paused && !workload.outdated.is_empty() {
        return Err(Reason::RolloutPaused { workload: reference }.into());
    }
    if reference.kind != WorkloadKind::Pod {
        foreseen(workload.template, workload.spec, &reference)?;
    }
    let of_pods = workload.current.iter().filter_map(|pod| judge_pod(pod, snapshot).err());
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
        Reason::PodNotReady { subject }.after(READINESS + probe_time(spec))
    })
}

/// One restart can be the machine's.
fn is_crashing(container: &ContainerStatus) -> bool {
    let ended = container.state.as_ref().and_then(|state| state.terminated.as_ref());
    let failed = ended.is_some_and(|end| end.reason.as_deref() != Some("Unknown") && end.exit_code != 0);
    waiting_reason(container) == Some("CrashLoopBackOff") || (failed && container.restart_count > 0)
}

fn unscheduled(pod: &Pod, spec: &PodSpec, snapshot: &Snapshot) -> Objection {
    let unschedulable =
        |detail: &str| Reason::PodUnschedulable { pod: pod.name().to_owned(), detail: detail.to_owned() };
    let node_selector = or_empty(spec.node_selector.as_ref());
    if !node_selector.is_empty() && !snapshot.nodes.iter().any(|node| selects(node_selector, node.labels())) {
        return unschedulable("no node has the labels of its nodeSelector.").into();
    }
    match pod.condition("PodScheduled") {
        Some(condition) => unschedulable(condition.message.as_deref().unwrap_or("it cannot be scheduled.")),
        None if spec.scheduler_name.as_deref().is_some_and(|name| name != "default-scheduler") => {
            unschedulable("it asks for a scheduler that has not taken it.")
        }
        None => Reason::ClusterCannotStartPod {
            pod: pod.name().to_owned(),
            detail: "the scheduler has not looked at it".to_owned(),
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
        let detail = format!("{reason}, with image {}", container.image);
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
        Reason::PodNotStarted { pod: name, detail: "it waits for an init container or a volume.".to_owned() }
    } else {
        Reason::ClusterCannotStartPod { pod: name, detail: "its container is still being created".to_owned() }
    }
    .after(POD_START)
}

/// How long the probes' own settings keep a healthy pod unready.
fn probe_time(spec: &PodSpec) -> Duration {
    let probes = serving_containers(spec)
        .flat_map(|container| container.startup_probe.iter().chain(&container.readiness_probe));
    let seconds = |field: Option<i32>, default| u64::from(field.unwrap_or(default).unsigned_abs());
    let total = probes.map(|probe| {
        seconds(probe.initial_delay_seconds, 0)
            + seconds(probe.period_seconds, 10) * seconds(probe.success_threshold, 1)
    });
    Duration::from_secs(total.fold(0, u64::saturating_add).min(u64::from(u32::MAX)))
}
