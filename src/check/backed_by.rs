//! The `backedBy` check: intended against expected, then expected against published.

use k8s_openapi::api::core::v1::Service;

use super::objection::{Judged, Objection, Patience, SYNC};
use super::publication::Publication;
use super::{Reason, Scene, ports, selection, settling, shape};
use crate::membership::selects;
use crate::snapshot::{Object, find};
use crate::support::text::count;
use crate::task::{BackedBy, Backend};
use crate::workload::Workload;

/// What waiting cannot mend is asked first, so that a wrong fix is refused at once.
pub(super) fn judge(wanted: &BackedBy, scene: Scene) -> Judged<String> {
    let service =
        service(wanted, scene).ok_or_else(|| Reason::ServiceMissing { service: wanted.service.clone() })?;
    let publication = Publication::of(service, scene.snapshot);
    let selector = shape::judge(wanted, service, &publication)?;
    let workloads: Vec<Workload> =
        wanted.workloads.iter().map(|backend| intact(backend, scene)).collect::<Judged<_>>()?;

    let selected = selection::judge(selector, &workloads, scene);
    if let Err(objection @ Objection { patience: Patience::None, .. }) = selected {
        // Where addresses were typed in and the selector left wrong, the typing is the attempt to answer.
        return Err(publication.forgery().map_or(objection, Objection::from));
    }
    workloads.iter().try_for_each(|workload| ports::judge(wanted, service, workload, scene))?;
    let settled = workloads.iter().map(|workload| settling::judge(workload, scene.snapshot));
    if let Some(objection) =
        settled.chain([selected]).filter_map(Result::err).min_by_key(|objection| objection.patience)
    {
        return Err(objection);
    }
    publication.judge(&workloads)?;

    let pods = workloads.iter().flat_map(Workload::pods).count();
    let owners: Vec<String> = workloads.iter().map(|workload| workload.reference.to_string()).collect();
    Ok(format!(
        "Service {} leads to {} of {}, in EndpointSlices and in Endpoints.",
        wanted.service,
        count(pods, "ready pod"),
        owners.join(" and ")
    ))
}

pub(super) fn service<'a>(wanted: &BackedBy, scene: Scene<'a>) -> Option<&'a Service> {
    find(&scene.snapshot.services, scene.namespace, &wanted.service)
        .filter(|service| !service.is_terminating())
}

/// The intended workloads that exist.
pub(super) fn intended<'a>(wanted: &BackedBy, scene: Scene<'a>) -> Vec<Workload<'a>> {
    wanted
        .workloads
        .iter()
        .filter_map(|backend| Workload::find(&backend.name, scene.namespace, scene.snapshot))
        .collect()
}

fn intact<'a>(backend: &Backend, scene: Scene<'a>) -> Judged<Workload<'a>> {
    let workload = backend.name.clone();
    let Some(found) = Workload::find(&workload, scene.namespace, scene.snapshot) else {
        return Err(Reason::WorkloadMissing { workload }.into());
    };
    if !selects(&backend.labels, found.labels()) {
        return Err(Reason::LabelsChanged { workload }.into());
    }
    if found.replicas < backend.replicas {
        return Err(
            Reason::TooFewReplicas { workload, replicas: found.replicas, needed: backend.replicas }.into()
        );
    }
    // Until its controller has looked, it is not known which pods are its own.
    if !found.observed {
        return Err(Reason::ControllersDown.after(SYNC));
    }
    Ok(found)
}
