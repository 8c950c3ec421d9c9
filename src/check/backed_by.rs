//! The `backedBy` check: intended against expected, then expected against published.

use k8s_openapi::api::core::v1::{Pod, Service};

use super::objection::{Judged, Objection, Patience, SYNC};
use super::publication::Publication;
use super::{Reason, Scene, ports, selection, settling, shape};
use crate::model::membership::{selects, target_port};
use crate::model::workload::{Workload, WorkloadKind, workloads};
use crate::snapshot::{Object, PodExt, ServiceExt, find, within};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{ANY_SERVICE, BackedBy, Backend};

pub(super) fn judge(wanted: &BackedBy, scene: Scene) -> Judged<String> {
    if let Some(backend) = wanted.workloads.first().filter(|_| wanted.service == ANY_SERVICE) {
        let best =
            chosen(wanted, scene).ok_or_else(|| Reason::NoService { workload: backend.name.clone() })?;
        return judge_service(wanted, best, scene);
    }
    judge_service(wanted, service(&wanted.service, scene)?, scene)
}

/// What waiting cannot mend is asked first, so that a wrong fix is refused at once.
pub(super) fn judge_service(wanted: &BackedBy, service: &Service, scene: Scene) -> Judged<String> {
    let publication = Publication::of(service, scene.snapshot);
    let selector = shape::judge(wanted, service, &publication)?;
    let (mut backends, mut workloads) = (Vec::new(), Vec::new());
    for backend in &wanted.workloads {
        for workload in intact(backend, scene)? {
            backends.push(backend);
            workloads.push(workload);
        }
    }
    let pairs = || backends.iter().copied().zip(&workloads);

    let selected = selection::judge(selector, wanted, &workloads, scene);
    if let Err(objection @ Objection { patience: Patience::None, .. }) = selected {
        // Where addresses were typed in and the selector left wrong, the typing is the attempt to answer.
        return Err(publication
            .forgery()
            .map_or_else(|| told_apart(objection, service, &workloads, scene), Objection::from));
    }
    workloads.iter().try_for_each(|workload| ports::judge(wanted, service, workload, scene))?;
    let settled = pairs().map(|(backend, workload)| settling::judge(backend, workload, scene));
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
fn told_apart(objection: Objection, service: &Service, intended: &[Workload], scene: Scene) -> Objection {
    let Reason::SelectorTooBroad { selector, other } = objection.reason.clone() else { return objection };
    let has_port = |workload: &Workload| {
        service.ports().iter().any(|port| target_port(port, workload.spec, scene.snapshot.version).is_some())
    };
    let stranger = Workload::find(&other, scene.namespace, scene.snapshot);
    if intended.iter().all(has_port)
        && !service.ports().is_empty()
        && stranger.is_some_and(|stranger| !has_port(&stranger))
    {
        Reason::StrangerWithoutPort { selector, other }.into()
    } else {
        objection
    }
}

pub(super) fn service<'a>(name: &str, scene: Scene<'a>) -> Judged<&'a Service> {
    let found =
        find(&scene.snapshot.services, scene.namespace, name).filter(|service| !service.is_terminating());
    found.ok_or_else(|| Reason::ServiceMissing { service: name.to_owned() }.into())
}

/// The Service that the check names; or where any will do, the one that comes nearest to passing.
pub(super) fn chosen<'a>(wanted: &BackedBy, scene: Scene<'a>) -> Option<&'a Service> {
    if wanted.service != ANY_SERVICE {
        return service(&wanted.service, scene).ok();
    }
    let nearness = |service: &&Service| {
        let rank = judge_service(wanted, service, scene).err().map(|objection| objection.rank());
        (rank.is_none(), rank)
    };
    within(&scene.snapshot.services, scene.namespace)
        .filter(|service| !service.is_terminating())
        .max_by_key(nearness)
}

/// The intended workloads that exist.
pub(super) fn intended<'a>(wanted: &BackedBy, scene: Scene<'a>) -> Vec<Workload<'a>> {
    wanted.workloads.iter().flat_map(|backend| standing_for(backend, scene)).collect()
}

pub(super) fn standing_for<'a>(backend: &Backend, scene: Scene<'a>) -> Vec<Workload<'a>> {
    let will_do = |workload: &Workload| {
        let has_finished =
            workload.reference.kind == WorkloadKind::Pod && workload.pods().any(Pod::is_finished);
        selects(&backend.labels, workload.labels()) && !has_finished
    };
    let mut found = if backend.or_any { workloads(scene.namespace, scene.snapshot) } else { Vec::new() };
    found.retain(will_do);
    if found.is_empty() {
        Vec::from_iter(Workload::find(&backend.name, scene.namespace, scene.snapshot))
    } else {
        found
    }
}

pub(super) fn intact<'a>(backend: &Backend, scene: Scene<'a>) -> Judged<Vec<Workload<'a>>> {
    let (workload, found) = (backend.name.clone(), standing_for(backend, scene));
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
