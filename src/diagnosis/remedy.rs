//! Changes to a Service, each tried on the model before its command is given.

use k8s_openapi::api::core::v1::ServicePort;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::json;

use super::Case;
use super::command::KubectlPrefix;
use super::group::Group;
use super::labels::{is_role, telling};
use super::listening::{loopback, serves};
use crate::model::membership::{selects, target_port};
use crate::snapshot::{Labels, Object, PodExt, Protocol, ServiceExt};

/// For a Service that has no pods: the selector has to bring in `meant`, whose pods are all of one role, and
/// nothing else, now or at a Job's next run.
pub(super) fn select(case: &Case, selector: &Labels, meant: &Group) -> Option<KubectlPrefix> {
    let here = case.here();
    let is_meant = |group: &Group| (group.kind, group.name) == (meant.kind, meant.name);
    let is_safe = !selector.is_empty()
        && selects(selector, meant.labels())
        && !here.is_mixed(meant)
        && here.groups_touched(selector).all(|group| is_meant(group) || !group.is_live())
        && here.fitting(selector).all(|template| is_meant(&Group::of_template(template)))
        && here.template_of(meant).is_none_or(|template| Group::of_template(template).would_match(selector));
    is_safe.then(|| set_selector(case, selector))
}

/// One more label in the selector, which keeps every pod of `own`, and their next ones, and none of `strangers`.
pub(super) fn narrow(case: &Case, own: &[&Group], strangers: &[&Group]) -> Option<KubectlPrefix> {
    let labels_of = |group: &&Group| -> Vec<Labels> {
        let pods = group.pods.iter().copied().filter(|pod| pod.is_live()).chain([group.sample]);
        let all = pods.chain(case.here().template_of(group).map(|template| &template.pod));
        all.map(|pod| pod.labels().clone()).collect()
    };
    let (kept, dropped): (Vec<_>, Vec<_>) =
        (own.iter().flat_map(labels_of).collect(), strangers.iter().flat_map(labels_of).collect());
    let (key, value) = telling(own.first()?.labels()).find(|(key, value)| {
        // A role that a pod plays today may be another's tomorrow.
        (!is_role(key, value) || own.iter().all(|group| group.kind == "Deployment"))
            && kept.iter().all(|labels| labels.get(*key) == Some(value))
            && dropped.iter().all(|labels| labels.get(*key) != Some(value))
    })?;
    let mut selector = case.service.selector()?.clone();
    selector.insert(key.clone(), value.clone());
    Some(set_selector(case, &selector))
}

pub(super) enum PortChange {
    Target(IntOrString),
    Protocol(Protocol),
}

/// Afterwards every selected workload has to serve the port, and the Service must not have it twice.
pub(super) fn change_port(case: &Case, position: usize, change: PortChange) -> Option<KubectlPrefix> {
    let mut port = case.service.ports().get(position)?.clone();
    let (field, value) = match change {
        PortChange::Target(target) => ("targetPort", json!(port.target_port.insert(target))),
        PortChange::Protocol(protocol) => ("protocol", json!(port.protocol.insert(protocol.to_string()))),
    };
    let key = |port: &ServicePort| (port.port, Protocol::of(port.protocol.as_deref()));
    let mut others = case.service.ports().iter().enumerate().filter(|(other, _)| *other != position);
    let is_closed = |group: &Group| {
        let (snapshot, pod) = (case.snapshot(), group.sample);
        snapshot
            .containers_of(pod)
            .and_then(|spec| loopback(spec, target_port(&port, spec, snapshot.version)?))
            .is_some()
    };
    let is_safe = others.all(|(_, other)| key(other) != key(&port))
        && case
            .groups
            .iter()
            .filter(|group| group.is_live())
            .all(|group| serves(case, &port, group) && !is_closed(group));
    let operation = json!([{"op": "add", "path": format!("/spec/ports/{position}/{field}"), "value": value}]);
    is_safe.then(|| case.patch_service().operations(&operation))
}

fn set_selector(case: &Case, selector: &Labels) -> KubectlPrefix {
    case.kubectl("set selector svc").name(case.service.name()).selector(selector)
}
