//! Whether a workload's pods are all up, still on their way, or will never get there.

use std::time::Duration;

use k8s_openapi::api::core::v1::{Container, ContainerStatus, Pod, PodSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::objection::{Judged, Objection, POD_START, READINESS, ROLLOUT, SYNC};
use super::{Evidence, Patience, Reason, foresight, placement};
use crate::model::workload::{
    Prediction, ProbeKind, Program, Workload, WorkloadKind, WorkloadRef, ignores_switch, is_switched_off,
    seconds_to_another_try, seconds_to_ready, seconds_to_unready,
};
use crate::snapshot::{Object, PodExt, Snapshot, all_containers, is_node_ready, waiting_reason};
use crate::support::language::t;
use crate::task::Backend;

/// A first probe may come too early. However long its period, a kubelet sends the next within these seconds.
const RESYNC: i64 = 90;

/// The step wants this pod unready.
pub(super) fn is_held(backend: &Backend, pod: &Pod) -> bool {
    (backend.switched_off > 0 && is_switched_off(&pod.metadata))
        || (backend.gates_open > 0 && pod.closed_gate().is_some())
}

pub(super) fn judge(backend: &Backend, workload: &Workload, evidence: Evidence) -> Judged {
    let (reference, snapshot) = (workload.reference.clone(), evidence.snapshot);
    if workload.paused && !workload.outdated.is_empty() {
        return Err(Reason::RolloutPaused { workload: reference }.into());
    }
    if backend.needs_switch() && ignores_switch(workload.spec) == Prediction::Yes {
        return Err(Reason::ProbeIgnoresSwitch { subject: reference }.into());
    }
    if backend.follows_switch {
        foresight::outlives_switch(workload)?;
    }
    let switched_on = ObjectMeta::default();
    if reference.kind != WorkloadKind::Pod {
        foresight::has_its_account(workload, snapshot.configs_in(evidence.namespace))?;
        foresight::starts(workload.spec, snapshot.configs_in(evidence.namespace), &reference)?;
        let metadata = if backend.switched_off > 0 { &switched_on } else { workload.template };
        foresight::serves(metadata, workload.spec, &reference)?;
    }
    let in_time = foresight::is_in_time(backend, workload);
    if in_time.as_ref().is_err_and(|objection| objection.patience == Patience::None) {
        return in_time;
    }
    // What is certain of a pod comes before a doubt, and a doubt before any waiting.
    let of_pods = pods(backend, workload, snapshot);
    let doubt = foresight::can_be_judged(workload, evidence);
    [doubt, in_time, of_pods]
        .into_iter()
        .filter_map(Result::err)
        .min_by_key(Objection::rank)
        .map_or(Ok(()), Err)
}

fn pods(backend: &Backend, workload: &Workload, snapshot: &Snapshot) -> Judged {
    let reference = workload.reference.clone();
    if backend.gates_open > 0 && workload.spec.readiness_gates.is_some() {
        return behind_gates(backend, workload, snapshot);
    }
    switches(backend, workload)?;
    let of_pod =
        |pod: &&Pod| if is_held(backend, pod) { judge_held(pod, snapshot) } else { judge_pod(pod, snapshot) };
    let of_pods = workload.current.iter().map(of_pod).filter_map(Result::err);
    if let Some(objection) = of_pods.min_by_key(Objection::rank) {
        return Err(objection);
    }
    if workload.is_rolled_out() {
        return Ok(());
    }
    if let Some(detail) = workload.failure.filter(|message| message.contains("failed calling webhook")) {
        return Err(
            Reason::ClusterCannotMakePod { workload: reference, detail: detail.to_owned() }.after(SYNC)
        );
    }
    let (updated, outdated) = (workload.current.len(), workload.outdated.len());
    let unfinished =
        Reason::RolloutUnfinished { workload: reference, updated, replicas: workload.replicas, outdated };
    Err(unfinished.after(ROLLOUT + workload.min_ready))
}

/// A rollout cannot end behind a gate, so the pods of every revision count, if they have that gate.
fn behind_gates(backend: &Backend, workload: &Workload, snapshot: &Snapshot) -> Judged {
    let gated = workload.pods().filter(|pod| {
        pod.spec.as_ref().is_some_and(|spec| spec.readiness_gates == workload.spec.readiness_gates)
    });
    let (held, open): (Vec<&Pod>, Vec<&Pod>) = gated.partition(|pod| is_held(backend, pod));
    if open.len() >= backend.gates_open {
        return open.iter().try_for_each(|pod| judge_alone(pod, snapshot));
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
        Some(spec) if pod.is_ready() => {
            let reason = if foresight::doubtful_field(pod, snapshot).is_none() {
                Reason::PodMisbehaves { pod: pod.name().to_owned(), should_be_ready: false }
            } else {
                Reason::ProbeIgnoresSwitch { subject }
            };
            Err(reason.after(READINESS + seconds(seconds_to_unready(spec))))
        }
        _ if pod.phase() == "Running" => Ok(()),
        _ => judge_pod(
            &Pod { metadata: ObjectMeta { annotations: None, ..pod.metadata.clone() }, ..pod.clone() },
            snapshot,
        ),
    }
}

/// Of a pod whose workload is not judged.
pub(super) fn judge_alone(pod: &Pod, snapshot: &Snapshot) -> Judged {
    judge_pod(pod, snapshot).and_then(|()| foresight::pod_can_be_judged(pod, snapshot))
}

/// It takes a simulated node's word that a pod is ready.
pub(super) fn judge_pod(pod: &Pod, snapshot: &Snapshot) -> Judged {
    let name = pod.name().to_owned();
    let subject = WorkloadRef::new(WorkloadKind::Pod, &name);
    if pod.status.as_ref().is_some_and(|status| status.reason.as_deref() == Some("Evicted")) {
        return Err(Reason::ClusterCannotStartPod { pod: name, detail: "Evicted".to_owned() }.into());
    }
    let Some(spec) = pod.spec.as_ref().filter(|_| !pod.is_finished()) else {
        return Err(Reason::PodFinished { pod: name }.into());
    };
    if pod.phase() != "Running" {
        foresight::starts(spec, snapshot.configs_in(pod.namespace()), &subject)?;
    }
    foresight::serves(&pod.metadata, spec, &subject)?;
    let Some(node) = pod.node_name() else { return Err(placement::unscheduled(pod, spec, snapshot)) };
    if !snapshot.node(node).is_some_and(is_node_ready) {
        return Err(Reason::NodeDown { node: node.to_owned() }.after(SYNC));
    }
    if pod.is_ready() {
        return Ok(());
    }
    foresight::pod_can_be_judged(pod, snapshot)?;
    // Its spec is known to work, so what goes wrong is not the learner's fix.
    let is_sound = foresight::doubtful_field(pod, snapshot).is_none();
    let (is_crashing, wait) = (
        pod.container_statuses().any(is_crashing),
        READINESS + seconds(seconds_to_ready(spec) + seconds_to_unready(spec).min(RESYNC)),
    );
    Err(if is_crashing && !is_sound {
        crashing(pod, spec, snapshot)
    } else if pod.phase() != "Running" && !is_crashing {
        unstarted(pod, spec, is_sound)
    } else if let Some(gate) = pod.closed_gate().filter(|_| pod.holds("ContainersReady")) {
        Reason::ReadinessGate { pod: name, gate: gate.to_owned() }.after(SYNC)
    } else if is_sound {
        Reason::PodMisbehaves { pod: name, should_be_ready: true }.after(wait)
    } else {
        let is_starting = |own: &ContainerStatus| {
            own.started == Some(false)
                && all_containers(spec).any(|one| one.name == own.name && one.startup_probe.is_some())
        };
        let probe =
            if pod.container_statuses().any(is_starting) { ProbeKind::Startup } else { ProbeKind::Readiness };
        Reason::PodNotReady { subject, probe }.after(wait)
    })
}

/// A crash is waited out only if the next try will read other settings.
fn crashing(pod: &Pod, spec: &PodSpec, snapshot: &Snapshot) -> Objection {
    let crashed = pod.container_statuses().filter(|own| is_crashing(own));
    let pauses = crashed.map(|own| seconds_to_another_try(own, spec, snapshot.configs_in(pod.namespace())));
    let reason = Reason::PodCrashing { subject: WorkloadRef::new(WorkloadKind::Pod, pod.name()) };
    match pauses.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max()) {
        Some(pause) => reason.after(READINESS + seconds(pause)),
        None => reason.into(),
    }
}

/// One restart can be the machine's.
pub(super) fn is_crashing(container: &ContainerStatus) -> bool {
    let ended = container.state.as_ref().and_then(|state| state.terminated.as_ref());
    let failed = ended.is_some_and(|end| end.reason.as_deref() != Some("Unknown") && end.exit_code != 0);
    waiting_reason(container) == Some("CrashLoopBackOff") || (failed && container.restart_count > 0)
}

/// The course's own image is the cluster's to provide, and so is all that a sound pod needs.
fn unstarted(pod: &Pod, spec: &PodSpec, is_sound: bool) -> Objection {
    let stuck = pod.container_statuses().find_map(|container| {
        let reason = waiting_reason(container)
            .filter(|reason| !matches!(*reason, "ContainerCreating" | "PodInitializing"))?;
        Some((container, reason))
    });
    let (detail, is_the_clusters, wait) = if let Some((container, reason)) = stuck {
        let is_ours = |own: &Container| own.name == container.name && Program::is_course_image(own);
        let is_our_pull = (reason.contains("ImagePull") && all_containers(spec).any(is_ours)) || is_sound;
        // A kubelet looks for a ConfigMap or a Secret again only after a pause.
        let wait = if is_our_pull || reason == "CreateContainerConfigError" { READINESS } else { SYNC };
        (t!("detail-image", reason, image = container.image), is_our_pull, wait)
    } else {
        let needs_more =
            spec.init_containers.is_some()
                || spec.volumes.iter().flatten().any(|own| {
                    own.empty_dir.is_none() && own.downward_api.is_none() && own.projected.is_none()
                });
        let detail = if needs_more { t!("detail-init-or-volume") } else { t!("detail-being-created") };
        (detail, is_sound || !needs_more, POD_START + seconds(seconds_to_ready(spec)))
    };
    if is_the_clusters {
        Reason::ClusterCannotStartPod { pod: pod.name().to_owned(), detail }
    } else {
        Reason::PodNotStarted { subject: WorkloadRef::new(WorkloadKind::Pod, pod.name()), detail }
    }
    .after(wait)
}

fn seconds(count: i64) -> Duration {
    Duration::from_secs(count.clamp(0, u32::MAX.into()).unsigned_abs())
}
