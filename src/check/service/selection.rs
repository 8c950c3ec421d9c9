//! Whether the selector picks the intended pods and only them, now and after the next rollout.

use k8s_openapi::api::core::v1::Pod;

use crate::check::objection::{Judged, Objection, ROLLOUT};
use crate::check::{Evidence, Reason};
use crate::model::membership::selects;
use crate::model::workload::{Workload, WorkloadKind, WorkloadRef, maker_of, workloads};
use crate::snapshot::{GENERATED_LABELS, Labels, Object, PodExt, Snapshot, within};
use crate::support::text::selector_text;
use crate::task::BackedBy;

pub(in crate::check) fn judge(
    selector: &Labels,
    wanted: &BackedBy,
    intended: &[Workload],
    evidence: Evidence,
) -> Judged {
    let is_stranger = |pod: &&Pod| {
        pod.is_live() && selects(selector, pod.labels()) && !intended.iter().any(|workload| workload.has(pod))
    };
    let all = workloads(evidence.namespace, evidence.snapshot);
    let (leaving, staying): (Vec<&Pod>, Vec<&Pod>) = within(&evidence.snapshot.pods, evidence.namespace)
        .filter(is_stranger)
        .partition(|pod| is_leaving(pod, selector, &all, evidence.snapshot));

    if let Some(pod) = staying.first() {
        return Err(how_it_got_in(pod, selector, intended, evidence).into());
    }
    intended.iter().try_for_each(|workload| covers(selector, workload))?;
    if let Some(other) = hidden_stranger(selector, wanted, intended, &all, evidence) {
        return Err(Reason::StrangerHidden { selector: selector_text(selector), other }.into());
    }
    leaving.first().map_or(Ok(()), |pod| Err(how_it_got_in(pod, selector, intended, evidence).after(ROLLOUT)))
}

/// Its owner is gone, or is replacing it with a pod that the selector will not match.
fn is_leaving(pod: &Pod, selector: &Labels, all: &[Workload], snapshot: &Snapshot) -> bool {
    if let Some(owner) =
        all.iter().find(|workload| workload.reference.kind != WorkloadKind::Pod && workload.has(pod))
    {
        let is_outdated = owner.outdated.iter().any(|own| own.name() == pod.name());
        return owner.replicas == 0 || (is_outdated && !selects(selector, owner.labels()));
    }
    let is_gone = |kind: &str, uid: &str| match kind {
        "Deployment" => !is_present(&snapshot.deployments, uid),
        "ReplicaSet" => !is_present(&snapshot.replica_sets, uid),
        "StatefulSet" => !is_present(&snapshot.stateful_sets, uid),
        _ => false,
    };
    let set = snapshot.replica_sets.iter().find(|set| pod.is_controlled_by(*set));
    pod.controller()
        .into_iter()
        .chain(set.and_then(Object::controller))
        .any(|owner| is_gone(&owner.kind, &owner.uid))
}

fn is_present<T: Object>(objects: &[T], uid: &str) -> bool {
    objects.iter().any(|object| object.uid() == uid && !object.is_terminating())
}

fn how_it_got_in(stranger: &Pod, selector: &Labels, intended: &[Workload], evidence: Evidence) -> Reason {
    let (pod, maker) = (stranger.name().to_owned(), maker_of(stranger, evidence.snapshot));
    if intended.iter().any(|workload| workload.reference == maker) {
        return Reason::PodsOrphaned { pod, workload: maker };
    }
    let Some(at_start) = evidence.known_workloads().get(&maker) else {
        return Reason::StandInPod { selector: selector_text(selector), pod };
    };
    let is_new = |(key, value): (&String, &String)| {
        !GENERATED_LABELS.contains(&key.as_str()) && at_start.get(key) != Some(value)
    };
    if selector.iter().any(is_new) {
        Reason::PodRelabelled { pod }
    } else if intended.iter().any(|workload| selects(selector, workload.labels())) {
        Reason::SelectorTooBroad { selector: selector_text(selector), other: maker }
    } else {
        Reason::WrongPodsSelected { selector: selector_text(selector), pod }
    }
}

fn covers(wanted: &Labels, intended: &Workload) -> Judged {
    let (selector, workload) = (selector_text(wanted), intended.reference.clone());
    let is_selected = |pod: &&Pod| selects(wanted, pod.labels());
    let too_narrow = |pod: &Pod| {
        Objection::from(Reason::SelectorTooNarrow {
            selector: selector.clone(),
            workload: workload.clone(),
            pod: pod.name().to_owned(),
        })
    };
    let template = intended.labels();
    let Some((key, _)) = wanted.iter().find(|(key, value)| template.get(*key) != Some(value)) else {
        // Outdated pods may lack a label that the rollout is bringing.
        return intended
            .current
            .iter()
            .copied()
            .find(|pod| !is_selected(pod))
            .map_or(Ok(()), |pod| Err(too_narrow(pod)));
    };
    let key = key.clone();
    Err(match (intended.pods().any(|pod| is_selected(&pod)), intended.pods().find(|pod| !is_selected(pod))) {
        (true, Some(left_out)) => too_narrow(left_out),
        (true, None) => Reason::SelectorNotInTemplate { selector, workload }.into(),
        (false, _) if template.contains_key(&key) || intended.pods().any(|pod| pod.label(&key).is_some()) => {
            Reason::SelectorValueMismatch { selector, workload, key }.into()
        }
        (false, _) => Reason::SelectorKeyMissing { selector, workload, key }.into(),
    })
}

/// A workload that the selector fits, and that was scaled down or deleted instead of being left out.
fn hidden_stranger(
    selector: &Labels,
    wanted: &BackedBy,
    intended: &[Workload],
    all: &[Workload],
    evidence: Evidence,
) -> Option<WorkloadRef> {
    let managed = all.iter().filter(|workload| workload.reference.kind != WorkloadKind::Pod);
    let deleted = evidence
        .known_workloads()
        .iter()
        .filter(|(known, _)| all.iter().all(|workload| workload.reference != **known))
        .filter(|(known, _)| wanted.workloads.iter().all(|replaced| replaced.name != **known));
    managed
        .map(|workload| (&workload.reference, workload.labels()))
        .chain(deleted)
        .find(|(other, labels)| {
            selects(selector, labels) && intended.iter().all(|workload| workload.reference != **other)
        })
        .map(|(other, _)| other.clone())
}
