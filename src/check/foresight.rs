//! What a pod's spec shows without a look at its status: that it cannot work, is too slow, or takes a real kubelet.

use k8s_openapi::api::core::v1::{Container, Pod, PodSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::objection::{BINDING, Judged, SYNC, VERDICT_LIMIT};
use super::{Evidence, Reason};
use crate::model::workload::{
    Blueprint, Conduct, Delay, Hindrance, Prediction, ProbeKind, Workload, WorkloadKind, WorkloadRef,
    account_of, failing_probe, hindrance, probe_passes, reaction_delay, start_delay, switched_containers,
};
use crate::snapshot::{
    Claim, ConfigKind, Configs, Object, PodExt, Snapshot, all_containers, is_sidecar, is_simulated,
    serving_containers,
};
use crate::support::language::t;
use crate::task::Backend;

/// Seconds for a pod to turn ready, and for its probe to answer a change, where a step is about that probe.
const SWITCH_BOUND: i64 = 60;
/// In any other step, only what cannot be waited for is refused, and a probe that is of no use.
const START_BOUND: i64 = 300;
const REACTION_BOUND: i64 = 3600;

/// Whether a new pod would get as far as running.
pub(super) fn starts(spec: &PodSpec, configs: &Configs, subject: &WorkloadRef) -> Judged {
    let mut first = spec.init_containers.iter().flatten().filter(|container| !is_sidecar(container));
    let detail = match hindrance(spec, configs) {
        Some(Hindrance::Missing { config, key: None, .. }) => {
            t!("detail-no-config", kind = config.kind.to_string(), name = config.name)
        }
        Some(Hindrance::Missing { config, key: Some(key), .. }) => {
            t!("detail-no-key", kind = config.kind.to_string(), name = config.name, key)
        }
        Some(Hindrance::Claim { name, state: None, .. }) => {
            t!("detail-no-config", kind = ConfigKind::PersistentVolumeClaim.to_string(), name)
        }
        Some(Hindrance::Claim { name, state: Some(Claim::Terminating), .. }) => {
            t!("detail-claim-deleted", name)
        }
        Some(Hindrance::Claim { name, .. }) => {
            let detail = t!("detail-claim-unbound", name);
            return Err(Reason::PodNotStarted { subject: subject.clone(), detail }.after(BINDING));
        }
        Some(Hindrance::RunsAsRoot { container, .. }) => t!("detail-root", container),
        Some(Hindrance::NoMemory { container, limit }) => t!("detail-no-memory", container, limit),
        None if let Some(endless) = first.find(|container| Conduct::of(container).never_ends()) => {
            t!("detail-endless-init", container = endless.name)
        }
        None => return Ok(()),
    };
    Err(Reason::PodNotStarted { subject: subject.clone(), detail }.into())
}

/// Whether it would stay up and ready. A pod stays Ready for a while after its probe begins to fail.
pub(super) fn serves(metadata: &ObjectMeta, spec: &PodSpec, subject: &WorkloadRef) -> Judged {
    let subject = subject.clone();
    let is_init =
        |name: &str| spec.init_containers.iter().flatten().any(|own| own.name == name && !is_sidecar(own));
    let exits = all_containers(spec).any(|container| match Conduct::of(container) {
        Conduct::Exits(code) | Conduct::Works { code, .. } => code != 0 || !is_init(&container.name),
        _ => false,
    });
    match failing_probe(metadata, spec) {
        Some(probe @ (ProbeKind::Startup | ProbeKind::Readiness)) => {
            Err(Reason::PodNotReady { subject, probe }.into())
        }
        probe if exits || probe.is_some() => Err(Reason::PodCrashing { subject }.into()),
        _ => Ok(()),
    }
}

/// A kubelet waits longer before each restart, so such a pod is not back in time when it is switched on.
pub(super) fn outlives_switch(workload: &Workload) -> Judged {
    let kills = |container: &Container| {
        container.liveness_probe.as_ref().is_some_and(|probe| {
            let passes = |switched_on| probe_passes(probe, container, workload.spec, switched_on);
            (passes(true), passes(false)) == (Prediction::Yes, Prediction::No)
        })
    };
    if serving_containers(workload.spec).any(kills) {
        return Err(Reason::RestartedWhenOff { workload: workload.reference.clone() }.into());
    }
    Ok(())
}

/// Without it, the next pod is not even admitted.
pub(super) fn has_its_account(workload: &Workload, configs: &Configs) -> Judged {
    match account_of(workload.spec).filter(|account| configs.get(account) == Some(&None)) {
        Some(account) => {
            let detail = t!("detail-no-config", kind = account.kind.to_string(), name = account.name);
            Err(Reason::PodNotStarted { subject: workload.reference.clone(), detail }.into())
        }
        None => Ok(()),
    }
}

pub(super) fn is_in_time(backend: &Backend, workload: &Workload) -> Judged {
    let too_slow = |Delay { seconds, setting }, limit| Reason::TooSlow {
        workload: workload.reference.clone(),
        setting,
        seconds,
        limit,
    };
    let (spec, start) = (workload.spec, start_delay(workload.spec));
    let of_switch = switched_containers(spec).filter_map(reaction_delay).chain([start.clone()]);
    let mut bounded = (of_switch.filter(|_| backend.follows_switch).map(|delay| (delay, SWITCH_BOUND)))
        .chain([(start.clone(), START_BOUND)])
        .chain(serving_containers(spec).filter_map(reaction_delay).map(|delay| (delay, REACTION_BOUND)));
    if let Some((delay, limit)) = bounded.find(|(delay, limit)| delay.seconds > *limit) {
        return Err(too_slow(delay, limit).into());
    }
    // The pods that are up to date show how many a rollout replaces at a time, once it has made its first move.
    let waves = workload.outdated.len().div_ceil(workload.current.len().max(1));
    let rest = workload.min_ready.as_secs().cast_signed();
    let seconds = (start.seconds + rest).saturating_mul(waves.try_into().unwrap_or(i64::MAX));
    let limit = VERDICT_LIMIT.as_secs().cast_signed();
    if seconds < limit {
        return Ok(());
    }
    let setting = if start.seconds > rest { start.setting } else { "minReadySeconds" };
    Err(too_slow(Delay { seconds, setting }, limit).after(SYNC))
}

/// Whether the pods that it has and will have are all understood, if no real kubelet runs them.
pub(super) fn can_be_judged<'a>(workload: &Workload<'a>, evidence: Evidence) -> Judged {
    let is_played = workload.pods().any(|pod| evidence.snapshot.is_on_simulated_node(pod))
        || evidence.snapshot.nodes.iter().all(is_simulated);
    if !is_played {
        return Ok(());
    }
    let of_template = Blueprint {
        metadata: workload.template,
        spec: workload.spec,
        copies: workload.replicas,
        is_scheduled: false,
        configs: evidence.snapshot.configs_in(evidence.namespace),
    };
    let of_template = (workload.reference.kind != WorkloadKind::Pod).then(|| of_template.doubtful_field());
    // A pod can differ from its siblings only in these, and hundreds may be alike.
    let changeable = |pod: &'a Pod| {
        (
            &pod.metadata.annotations,
            pod.spec
                .as_ref()
                .map(|spec| (&spec.containers, &spec.init_containers, spec.active_deadline_seconds)),
        )
    };
    let mut unlike = workload.current.clone();
    unlike.dedup_by(|one, other| changeable(one) == changeable(other));
    let of_pods = || unlike.iter().find_map(|pod| doubtful_field(pod, evidence.snapshot));
    needs_no_kubelet(of_template.flatten().or_else(of_pods), &workload.reference)
}

/// The same of one pod.
pub(super) fn pod_can_be_judged(pod: &Pod, snapshot: &Snapshot) -> Judged {
    let field = snapshot.is_on_simulated_node(pod).then(|| doubtful_field(pod, snapshot));
    needs_no_kubelet(field.flatten(), &WorkloadRef::new(WorkloadKind::Pod, pod.name()))
}

pub(super) fn doubtful_field(pod: &Pod, snapshot: &Snapshot) -> Option<String> {
    Blueprint {
        metadata: &pod.metadata,
        spec: pod.spec.as_ref()?,
        copies: 1,
        is_scheduled: pod.holds("PodScheduled"),
        configs: snapshot.configs_in(pod.namespace()),
    }
    .doubtful_field()
}

fn needs_no_kubelet(field: Option<String>, workload: &WorkloadRef) -> Judged {
    field.map_or(Ok(()), |field| Err(Reason::NeedsKubelet { workload: workload.clone(), field }.into()))
}
