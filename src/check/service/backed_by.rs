//! The `backedBy` check: intended against expected, then expected against published.

use k8s_openapi::api::core::v1::{Pod, Service};

use super::publication::Publication;
use super::{ports, selection, shape};
use crate::check::objection::{Judged, Objection, Patience, SYNC};
use crate::check::{Evidence, Reason, settling};
use crate::model::membership::{selects, target_port};
use crate::model::workload::{Workload, WorkloadKind, workloads};
use crate::snapshot::{Object, PodExt, ServiceExt, find, within};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{ANY_SERVICE, BackedBy, Backend};

pub(in crate::check) fn judge(wanted: &BackedBy, evidence: Evidence) -> Judged<String> {
    if let Some(backend) = wanted.workloads.first().filter(|_| wanted.service == ANY_SERVICE) {
        let best =
            chosen(wanted, evidence).ok_or_else(|| Reason::NoService { workload: backend.name.clone() })?;
        return judge_service(wanted, best, evidence);
    }
    judge_service(wanted, service(&wanted.service, evidence)?, evidence)
}

/// What waiting cannot mend is asked first, so that a wrong fix is refused at once.
pub(in crate::check) fn judge_service(
    wanted: &BackedBy,
    service: &Service,
    evidence: Evidence,
) -> Judged<String> {
    let publication = Publication::of(service, evidence.snapshot);
    let selector = shape::judge(wanted, service, &publication)?;
    let (mut backends, mut workloads) = (Vec::new(), Vec::new());
    for backend in &wanted.workloads {
        for workload in intact(backend, evidence)? {
            backends.push(backend);
            workloads.push(workload);
        }
    }
    let pairs = || backends.iter().copied().zip(&workloads);

    let selected = selection::judge(selector, wanted, &workloads, evidence);
    if let Err(objection @ Objection { patience: Patience::None, .. }) = selected {
        // Where addresses were typed in and the selector left wrong, the typing is the attempt to answer.
        return Err(publication
            .forgery()
            .map_or_else(|| told_apart(objection, service, &workloads, evidence), Objection::from));
    }
    workloads.iter().try_for_each(|workload| ports::judge(wanted, service, workload, evidence))?;
    let settled = pairs().map(|(backend, workload)| settling::judge(backend, workload, evidence));
    if let Some(objection) = settled.chain([selected]).filter_map(Result::err).min_by_key(Objection::rank) {
        return Err(objection);
    }
    let counts = |backend, pod| wanted.publish_not_ready || !settling::is_held(backend, pod);
    let ready: Vec<&Pod> = pairs()
        .flat_map(|(backend, workload)| workload.pods().filter(move |pod| counts(backend, pod)))
        .collect();
    publication.judge(&ready, &wanted.from_nodes)?;

    let (service, owners) =
        (service.name(), some_of(workloads.iter().map(|workload| &workload.reference), 4));
    Ok(match workloads.iter().flat_map(Workload::pods).count() - ready.len() {
        0 if !wanted.publish_not_ready => t!("passed-backed", service, count = ready.len(), owners),
        unready => t!("passed-held", service, owners, ready = ready.len(), unready),
    })
}

/// A named target port keeps traffic from a stranger, so that the Service looks mended.
fn told_apart(
    objection: Objection,
    service: &Service,
    intended: &[Workload],
    evidence: Evidence,
) -> Objection {
    let Reason::SelectorTooBroad { selector, other } = objection.reason.clone() else { return objection };
    let has_port = |workload: &Workload| {
        service
            .ports()
            .iter()
            .any(|port| target_port(port, workload.spec, evidence.snapshot.version).is_some())
    };
    let stranger = Workload::find(&other, evidence.namespace, evidence.snapshot);
    if intended.iter().all(has_port)
        && !service.ports().is_empty()
        && stranger.is_some_and(|stranger| !has_port(&stranger))
    {
        Reason::StrangerWithoutPort { selector, other }.into()
    } else {
        objection
    }
}

pub(in crate::check) fn service<'a>(name: &str, evidence: Evidence<'a>) -> Judged<&'a Service> {
    let found = find(&evidence.snapshot.services, evidence.namespace, name)
        .filter(|service| !service.is_terminating());
    found.ok_or_else(|| Reason::ServiceMissing { service: name.to_owned() }.into())
}

/// The Service that the check names; or where any will do, the one that comes nearest to passing.
pub(in crate::check) fn chosen<'a>(wanted: &BackedBy, evidence: Evidence<'a>) -> Option<&'a Service> {
    if wanted.service != ANY_SERVICE {
        return service(&wanted.service, evidence).ok();
    }
    let nearness = |service: &&Service| {
        let rank = judge_service(wanted, service, evidence).err().map(|objection| objection.rank());
        (rank.is_none(), rank)
    };
    within(&evidence.snapshot.services, evidence.namespace)
        .filter(|service| !service.is_terminating())
        .max_by_key(nearness)
}

/// The intended workloads that exist.
pub(in crate::check) fn intended<'a>(wanted: &BackedBy, evidence: Evidence<'a>) -> Vec<Workload<'a>> {
    wanted.workloads.iter().flat_map(|backend| standing_for(backend, evidence)).collect()
}

pub(in crate::check) fn standing_for<'a>(backend: &Backend, evidence: Evidence<'a>) -> Vec<Workload<'a>> {
    let will_do = |workload: &Workload| {
        let has_finished =
            workload.reference.kind == WorkloadKind::Pod && workload.pods().any(Pod::is_finished);
        selects(&backend.labels, workload.labels()) && !has_finished
    };
    let mut found =
        if backend.or_any { workloads(evidence.namespace, evidence.snapshot) } else { Vec::new() };
    found.retain(will_do);
    if found.is_empty() {
        Vec::from_iter(Workload::find(&backend.name, evidence.namespace, evidence.snapshot))
    } else {
        found
    }
}

pub(in crate::check) fn intact<'a>(backend: &Backend, evidence: Evidence<'a>) -> Judged<Vec<Workload<'a>>> {
    let (workload, found) = (backend.name.clone(), standing_for(backend, evidence));
    if found.is_empty() {
        return Err(Reason::WorkloadMissing { workload }.into());
    }
    if !found.iter().all(|own| selects(&backend.labels, own.labels())) {
        return Err(Reason::LabelsChanged { workload }.into());
    }
    let replicas = found.iter().map(|own| own.replicas).sum();
    if replicas < backend.replicas {
        return Err(Reason::TooFewReplicas { workload, replicas, needed: backend.replicas }.into());
    }
    // Until its controller has looked, it is not known which pods are its own.
    if !found.iter().all(|own| own.observed) {
        return Err(Reason::ControllersDown {}.after(SYNC));
    }
    Ok(found)
}
