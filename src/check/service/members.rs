//! The checks on single pods of a workload: that one has left, is leaving, or that none has.

use k8s_openapi::api::core::v1::Pod;

use super::backed_by;
use super::publication::Publication;
use crate::check::kind::CheckKind;
use crate::check::objection::{Judged, ROLLOUT, SYNC};
use crate::check::observation::workload;
use crate::check::{Evidence, Reason, foresight, settling};
use crate::check::{Facts, Read, Status};
use crate::model::membership::selects;
use crate::model::workload::{WorkloadRef, is_switched_off, maker_of};
use crate::snapshot::{Object, PodExt, ServiceExt, within};
use crate::support::language::t;
use crate::task::{BackedBy, Backend, Members};

pub(in crate::check) struct OneTakenOut<'a>(pub &'a Members);

pub(in crate::check) struct SamePods<'a>(pub &'a WorkloadRef);

impl CheckKind for OneTakenOut<'_> {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn remember_step(&self, id: &str, evidence: Evidence, facts: &mut Facts) {
        SamePods(&self.0.workload).remember_step(id, evidence, facts);
    }

    fn judge(&self, _id: &str, evidence: Evidence) -> Status {
        one_taken_out(self.0, evidence).into()
    }
}

impl CheckKind for SamePods<'_> {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn remember_step(&self, _id: &str, evidence: Evidence, facts: &mut Facts) {
        let pods = workload(self.0, evidence).into_iter().flat_map(|found| found.current);
        facts
            .pods
            .insert(self.0.clone(), pods.map(|pod| (pod.name().to_owned(), pod.uid().to_owned())).collect());
    }

    fn judge(&self, _id: &str, evidence: Evidence) -> Status {
        same_pods(self.0, evidence).into()
    }
}

pub(in crate::check) fn quarantined(wanted: &Members, evidence: Evidence) -> Judged<String> {
    let selector = backed_by::service(&wanted.service, evidence)?.selector();
    let is_out =
        |pod: &&Pod| pod.is_live() && selector.is_some_and(|selector| !selects(selector, pod.labels()));
    let out = || made_by(&wanted.workload, evidence).filter(is_out);
    let pod = only(out().map(Object::name).collect(), wanted)?;
    out().try_for_each(|pod| foresight::pod_can_be_judged(pod, evidence.snapshot))?;
    Ok(t!("passed-quarantined", pod, service = wanted.service))
}

fn one_taken_out(wanted: &Members, evidence: Evidence) -> Judged<String> {
    let workload = workload(&wanted.workload, evidence)?;
    let is_in =
        |uid: &str| workload.current.iter().any(|pod| pod.uid() == uid && !is_switched_off(&pod.metadata));
    let before = evidence.facts.pods.get(&wanted.workload).into_iter().flatten();
    let mut out: Vec<&str> = before.filter(|(_, uid)| !is_in(uid)).map(|(name, _)| name.as_str()).collect();
    // A scale-down names its pod only in a moment.
    let surplus = workload.current.len().saturating_sub(workload.replicas);
    if out.is_empty() && surplus == 1 {
        return Err(none_out(wanted).after(SYNC));
    }
    out.extend(workload.current.iter().take(surplus).map(|pod| pod.name()));
    let pod = only(out, wanted)?;
    let switched_off = workload.current.iter().filter(|pod| is_switched_off(&pod.metadata)).count();
    let workloads = vec![Backend { switched_off, ..Backend::of(&wanted.workload) }];
    backed_by::judge(
        &BackedBy { service: wanted.service.clone(), workloads, ..BackedBy::default() },
        evidence,
    )?;
    Ok(t!("passed-taken-out", pod, service = wanted.service))
}

pub(in crate::check) fn terminating(wanted: &Members, evidence: Evidence) -> Judged<String> {
    let (found, service) = (backed_by::service(&wanted.service, evidence)?, wanted.service.clone());
    made_by(&wanted.workload, evidence)
        .try_for_each(|pod| foresight::pod_can_be_judged(pod, evidence.snapshot))?;
    let publication = Publication::of(found, evidence.snapshot);
    let leaving =
        made_by(&wanted.workload, evidence).find(|pod| pod.is_terminating() && publication.expects(pod));
    let Some(pod) = leaving else {
        let workload = workload(&wanted.workload, evidence)?;
        let reason = Reason::NoneTerminating { service, workload: wanted.workload.clone() };
        let one_will_go = !workload.outdated.is_empty() || workload.current.len() > workload.replicas;
        return Err(if one_will_go { reason.after(ROLLOUT) } else { reason.into() });
    };
    publication.published_is_expected()?;
    Ok(t!("passed-terminating", service, pod = pod.name()))
}

fn same_pods(reference: &WorkloadRef, evidence: Evidence) -> Judged<String> {
    let now = workload(reference, evidence)?;
    let mut before = evidence.facts.pods.get(reference).into_iter().flatten();
    match before.find(|(_, uid)| now.current.iter().all(|pod| pod.uid() != *uid)) {
        Some((pod, _)) => Err(Reason::PodReplaced { pod: pod.clone() }.into()),
        None => Ok(t!("passed-same-pods", workload = reference)),
    }
}

pub(in crate::check) fn healthy(backend: &Backend, evidence: Evidence) -> Judged<String> {
    backed_by::intact(backend, evidence)?
        .iter()
        .try_for_each(|own| settling::judge(backend, own, evidence))?;
    Ok(t!("passed-healthy", workload = backend.name))
}

fn made_by<'a>(workload: &'a WorkloadRef, evidence: Evidence<'a>) -> impl Iterator<Item = &'a Pod> {
    within(&evidence.snapshot.pods, evidence.namespace)
        .filter(move |pod| maker_of(pod, evidence.snapshot) == *workload)
}

fn only<'a>(mut out: Vec<&'a str>, wanted: &Members) -> Judged<&'a str> {
    if out.len() > 1 {
        return Err(Reason::TooManyTakenOut { service: wanted.service.clone(), found: out.len() }.into());
    }
    out.pop().ok_or_else(|| none_out(wanted).into())
}

fn none_out(wanted: &Members) -> Reason {
    Reason::NoneTakenOut { service: wanted.service.clone(), workload: wanted.workload.clone() }
}
