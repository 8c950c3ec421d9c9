//! The guards: a fix that removes what was to be mended is no fix.

use k8s_openapi::api::core::v1::{Container, PodSpec};
use serde::Deserialize;
use serde_json::json;

use super::facts::Original;
use super::kind::CheckKind;
use super::objection::{Judged, Objection, SYNC};
use super::{Decision, DryRun, Evidence, Facts, Read, Reason, Status, observation, placement, settling};
use crate::model::workload::{
    Prediction, ProbeKind, Schedule, Workload, WorkloadKind, WorkloadRef, app, can_fail, workloads,
};
use crate::snapshot::{all_containers, intent};
use crate::support::language::t;
use crate::support::text::sha256;
use crate::task::{Backend, Guard, Guards, ObjectRef, Task};

/// Seconds within which a probe has to act on a failure, unless it began slower.
const PROBE_BOUND: i64 = 300;

impl CheckKind for &Guards {
    fn reads(&self) -> Vec<Read> {
        self.bystanders.iter().map(Read::object).collect()
    }

    fn dry_runs(&self, _id: &str, evidence: Evidence) -> Vec<DryRun> {
        originals(evidence)
            .filter(|(reference, ..)| self.has(Guard::NextPod, reference))
            .filter_map(|(reference, _, evidence)| {
                Some(next_pod(&observation::workload(reference, evidence).ok()?, evidence))
            })
            .collect()
    }

    fn rights(&self, _task: &Task) -> Vec<(&'static str, String)> {
        vec![("create", "Pod".to_owned())]
    }

    fn remember_start(&self, _id: &str, evidence: Evidence, facts: &mut Facts) {
        for namespace in evidence.namespaces.all() {
            let guarded = facts.guarded.entry(namespace.to_owned()).or_default();
            let managed = workloads(namespace, evidence.snapshot).into_iter();
            for workload in managed.filter(|own| own.reference.kind != WorkloadKind::Pod) {
                let containers = all_containers(workload.spec).cloned().collect();
                let (uid, app) = (workload.uid.to_owned(), app_digest(Evidence { namespace, ..evidence }));
                let original = Original { uid, replicas: workload.replicas, containers, app };
                guarded.workloads.insert(workload.reference, original);
            }
            let digests = self
                .bystanders
                .iter()
                .map(|own| (own.to_string(), digest(own, Evidence { namespace, ..evidence })));
            guarded.bystanders.extend(digests);
        }
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        let known = |object: &ObjectRef| {
            evidence.facts.guarded.values().all(|own| own.bystanders.contains_key(&object.to_string()))
        };
        if evidence.facts.guarded.is_empty() {
            return Status::Unsupported(t!("unchecked-forgotten"));
        }
        let of_workloads =
            originals(evidence).map(|(reference, original, own)| workload(self, reference, original, own));
        let of_bystanders =
            self.bystanders.iter().filter(|own| known(own)).map(|object| bystander(object, evidence));
        match of_bystanders.chain(of_workloads).filter_map(Result::err).min_by_key(Objection::rank) {
            Some(objection) => Status::Objected(objection),
            None if self.dry_runs(id, evidence).iter().any(|own| evidence.decision(own).is_none()) => {
                Status::NotSent
            }
            None if !self.bystanders.iter().all(known) => Status::Unsupported(t!("unchecked-forgotten")),
            None => Status::Passed(evidence.passed(id, t!("passed-guards"))),
        }
    }
}

/// Each with the evidence of its namespace.
fn originals(evidence: Evidence<'_>) -> impl Iterator<Item = (&WorkloadRef, &Original, Evidence<'_>)> {
    evidence.facts.guarded.iter().flat_map(move |(namespace, guarded)| {
        guarded
            .workloads
            .iter()
            .map(move |(reference, original)| (reference, original, Evidence { namespace, ..evidence }))
    })
}

fn digest(object: &ObjectRef, evidence: Evidence) -> Option<String> {
    let found = evidence.snapshot.json_object(&object.kind, evidence.namespace, &object.name)?;
    Some(sha256(intent(&found).to_string().as_bytes())[..16].to_owned())
}

/// In whichever of the task's namespaces the start had it. One that it had in none is the task's mistake, and fails.
fn bystander(wanted: &ObjectRef, evidence: Evidence) -> Judged {
    let (object, mut was_there) = (wanted.to_string(), false);
    for (namespace, guarded) in &evidence.facts.guarded {
        let Some(Some(then)) = guarded.bystanders.get(&object) else { continue };
        match digest(wanted, Evidence { namespace, ..evidence }) {
            None => return Err(Reason::ObjectMissing { object }.into()),
            Some(now) if now != *then => return Err(Reason::BystanderChanged { object }.into()),
            Some(_) => was_there = true,
        }
    }
    if was_there { Ok(()) } else { Err(Reason::ObjectMissing { object }.into()) }
}

fn workload(guards: &Guards, reference: &WorkloadRef, original: &Original, evidence: Evidence) -> Judged {
    let has = |guard| guards.has(guard, reference);
    let now = match observation::workload(reference, evidence) {
        Err(_) if !has(Guard::Exists) => return Ok(()),
        found => found?,
    };
    let workload = reference.clone();
    if has(Guard::Identity) && now.uid != original.uid {
        return Err(Reason::WorkloadReplaced { workload }.into());
    }
    if has(Guard::Replicas) && now.replicas < original.replicas {
        return Err(
            Reason::TooFewReplicas { workload, replicas: now.replicas, needed: original.replicas }.into()
        );
    }
    if has(Guard::Unpaused) && now.paused {
        return Err(Reason::RolloutPaused { workload }.into());
    }
    let mut objections = Vec::new();
    for then in &original.containers {
        objections.extend(container(then, &now, has).err());
        if has(Guard::App) && app::is_in(then) {
            objections.extend(keeps_the_app(then, original, &now, evidence).err());
        }
    }
    if has(Guard::NextPod) {
        objections.extend(is_admitted(&now, evidence).err());
        objections.extend(is_placed(&now, evidence).err());
    }
    if has(Guard::Rollout) {
        let seen = if now.observed { Ok(()) } else { Err(Reason::ControllersDown {}.after(SYNC)) };
        objections.extend(seen.and_then(|()| settling::judge(&Backend::of(reference), &now, evidence)).err());
    }
    objections.into_iter().min_by_key(Objection::rank).map_or(Ok(()), Err)
}

fn app_digest(evidence: Evidence) -> Option<String> {
    Some(sha256(app::program_in(evidence.snapshot.configs_in(evidence.namespace))?)[..16].to_owned())
}

fn keeps_the_app(then: &Container, original: &Original, now: &Workload, evidence: Evidence) -> Judged {
    let own = (all_containers(now.spec).find(|own| own.name == then.name))
        .or_else(|| all_containers(now.spec).find(|own| app::is_in(own)));
    let is_rewritten =
        original.app.as_ref().zip(app_digest(evidence)).is_some_and(|(then, now)| *then != now);
    if is_rewritten || !own.is_some_and(|own| app::is_kept(then, own, now.spec)) {
        return Err(Reason::AppChanged { workload: now.reference.clone() }.into());
    }
    Ok(())
}

/// A container is known by its name, or else by its program, so that it may be renamed.
fn container(then: &Container, now: &Workload, has: impl Fn(Guard) -> bool) -> Judged {
    fn words(container: &Container) -> Vec<&String> {
        container.command.iter().chain(&container.args).flatten().collect()
    }
    let (workload, container) = (now.reference.clone(), then.name.clone());
    let found = (all_containers(now.spec).find(|own| own.name == then.name))
        .or_else(|| all_containers(now.spec).find(|own| words(own) == words(then)));
    let Some(own) = found.filter(|own| !has(Guard::Program) || words(own) == words(then)) else {
        let matters = has(Guard::Program)
            || has(Guard::Probes) && ProbeKind::ALL.iter().any(|kind| kind.of(then).is_some());
        return if matters { Err(Reason::ProgramChanged { workload, container }.into()) } else { Ok(()) };
    };
    if has(Guard::Image) && own.image != then.image {
        return Err(Reason::ImageChanged {
            workload,
            container,
            image: then.image.clone().unwrap_or_default(),
        }
        .into());
    }
    ProbeKind::ALL
        .into_iter()
        .filter(|_| has(Guard::Probes))
        .try_for_each(|kind| probe(kind, then, own, now.spec, &workload))
}

fn probe(
    probe: ProbeKind,
    then: &Container,
    now: &Container,
    spec: &PodSpec,
    workload: &WorkloadRef,
) -> Judged {
    let (workload, container) = (workload.clone(), now.name.clone());
    let (before, own) = match (probe.of(then), probe.of(now)) {
        (None, _) => return Ok(()),
        (Some(_), None) => return Err(Reason::ProbeRemoved { workload, container, probe }.into()),
        (Some(before), Some(own)) => (before, own),
    };
    let (seconds, limit) =
        (Schedule::of(own).hang_noticed(), Schedule::of(before).hang_noticed().max(PROBE_BOUND));
    // A startup probe is there to wait.
    if probe != ProbeKind::Startup && seconds > limit {
        return Err(Reason::ProbeTooSlow { workload, container, probe, seconds, limit }.into());
    }
    let asks = |probe: &k8s_openapi::api::core::v1::Probe| {
        json!([probe.exec, probe.http_get, probe.tcp_socket, probe.grpc])
    };
    match can_fail(own, now, spec) {
        _ if asks(own) == asks(before) => Ok(()),
        Prediction::Yes => Ok(()),
        Prediction::No => Err(Reason::ProbeAlwaysPasses { workload, container, probe }.into()),
        Prediction::Unknown => Err(Reason::ProbeNotJudged { workload, container, probe }.into()),
    }
}

pub(super) fn next_pod(workload: &Workload, evidence: Evidence) -> DryRun {
    DryRun::Create { namespace: evidence.namespace.to_owned(), object: json!(workload.next_pod()) }
}

/// Admission may add to a pod's selector and tolerations.
fn is_placed(workload: &Workload, evidence: Evidence) -> Judged {
    let admitted = match evidence.decision(&next_pod(workload, evidence)) {
        Some(Decision::Accepted(pod)) => PodSpec::deserialize(&pod["spec"]).ok(),
        _ => None,
    };
    placement::has_a_node(&workload.reference, admitted.as_ref().unwrap_or(workload.spec), evidence)
}

fn is_admitted(workload: &Workload, evidence: Evidence) -> Judged {
    let Some(Decision::Refused { message, .. }) = evidence.decision(&next_pod(workload, evidence)) else {
        return Ok(());
    };
    // It would take the place of one that has gone.
    if message.contains("exceeded quota") && !workload.needs_surge {
        return Ok(());
    }
    let (workload, detail) = (
        workload.reference.clone(),
        message.split_once(" is forbidden: ").map_or(&**message, |(_, why)| why).to_owned(),
    );
    // Admission learns of a change a moment after it is stored, and a quota of a pod's end a moment after that.
    Err(if super::admission::is_foreign_webhook_down(&detail, evidence) {
        Reason::ClusterCannotMakePod { workload, detail }
    } else {
        Reason::NextPodRefused { workload, detail }
    }
    .after(SYNC))
}
