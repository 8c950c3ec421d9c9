//! Findings about the Ingresses and routes that lead to a Service.

use std::collections::BTreeSet;
use std::fmt;

use k8s_openapi::api::core::v1::ServicePort;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde::Serialize;
use serde_json::json;

use super::command::KubectlPrefix;
use super::index::Entrance;
use super::likeness::{is_similar, is_typo};
use super::ports::label;
use super::{Case, Code, Finding, Severity};
use crate::model::membership::target_port;
use crate::snapshot::{Neighbour, Object, Protocol, ServiceExt};
use crate::support::language::t;
use crate::support::text::some_of;

/// The AWS load balancer controller's name for "an annotation says what to do".
const NO_PORT: &str = "use-annotation";

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct EntranceDetail<'a> {
    kind: &'a str,
    namespace: &'a str,
    name: &'a str,
    /// A number or a name.
    port: Option<String>,
}

impl fmt::Display for EntranceDetail<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.name)?;
        self.port.iter().try_for_each(|port| write!(f, " ({port})"))
    }
}

impl<'a> Case<'a> {
    pub fn entrances(&self) -> BTreeSet<EntranceDetail<'a>> {
        let detail = |(entrance, backend): &Entrance<'a>| EntranceDetail {
            kind: &entrance.kind,
            namespace: entrance.namespace(),
            name: entrance.name(),
            port: backend.port.as_ref().map(shown),
        };
        leading_here(self).iter().map(detail).collect()
    }
}

fn leading_here<'a>(case: &Case<'a>) -> &'a [Entrance<'a>] {
    case.here().around.entrances.get(case.service.name()).map_or(&[], Vec::as_slice)
}

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let all = leading_here(case);
    if all.is_empty() {
        return Vec::from_iter(misnamed(case));
    }
    // The backends of one entrance are side by side.
    let each = all.chunk_by(|(one, _), (other, _)| std::ptr::eq(*one, *other));
    each.flat_map(|own| port_missing(case, own).into_iter().chain(rejected(case, own))).collect()
}

fn port_missing(case: &Case, backends: &[Entrance]) -> Option<Finding> {
    let ports = case.service.ports();
    let protocol = if backends.first()?.0.kind == "UDPRoute" { Protocol::Udp } else { Protocol::Tcp };
    let usable = || ports.iter().filter(|port| Protocol::of(port.protocol.as_deref()) == protocol);
    let is_there = |asked: &IntOrString| match asked {
        IntOrString::Int(number) => usable().any(|port| port.port == *number),
        IntOrString::String(name) => name == NO_PORT || usable().any(|port| port.name.as_ref() == Some(name)),
    };
    let wrong: Vec<(&IntOrString, Option<&String>)> = backends
        .iter()
        .filter_map(|(_, backend)| Some((backend.port.as_ref()?, backend.pointer.as_ref())))
        .filter(|(asked, _)| !case.service.is_external_name() && !is_there(asked))
        .collect();
    let ((entrance, _), (first, _)) = (backends.first()?, wrong.first()?);
    let (named, port) = (titled(entrance), shown(first));
    let offered = if ports.is_empty() { t!("explain-none") } else { some_of(ports.iter().map(label), 4) };
    let message = match leading_to(case, first) {
        Some(own) => t!("diagnosis-entrance-names-target", entrance = named, port, own = label(own)),
        None => t!("diagnosis-entrance-port-missing", entrance = named, port, offered),
    };
    let operation = |(asked, pointer): &(&IntOrString, Option<&String>)| {
        let number = leading_to(case, asked)?.port;
        let value = if entrance.kind == "Ingress" { json!({"number": number}) } else { json!(number) };
        Some(json!({"op": "replace", "path": (*pointer)?, "value": value}))
    };
    let fix = match wrong.iter().map(operation).collect::<Option<Vec<_>>>() {
        Some(operations) if protocol == Protocol::Tcp => {
            on(case, "patch", entrance).operations(&operations.into())
        }
        _ => on(case, "describe", entrance),
    };
    Some(Finding::error(Code::IngressPortMissing, message).fix(fix).about_neighbour(entrance))
}

/// The one port of the Service whose target is what was asked for.
fn leading_to<'a>(case: &Case<'a>, asked: &IntOrString) -> Option<&'a ServicePort> {
    let spec = case.groups.first().and_then(|group| case.snapshot().containers_of(group.sample));
    let mut all = case.service.ports().iter().filter(|port| {
        let resolved = spec.and_then(|spec| target_port(port, spec, case.snapshot().version));
        Protocol::of(port.protocol.as_deref()) == Protocol::Tcp
            && (port.target_port.as_ref() == Some(asked)
                || resolved.map(IntOrString::Int).as_ref() == Some(asked))
    });
    all.next().filter(|_| all.next().is_none())
}

fn rejected(case: &Case, backends: &[Entrance]) -> Option<Finding> {
    let (entrance, reason) =
        backends.iter().find_map(|(own, backend)| Some((own, backend.rejection.as_ref()?)))?;
    let message = t!("diagnosis-route-rejected", entrance = titled(entrance), reason);
    Some(
        Finding::error(Code::RouteRejected, message)
            .fix(on(case, "describe", entrance))
            .about_neighbour(entrance),
    )
}

/// Nothing leads here, and something leads to a Service of nearly this name that does not exist.
fn misnamed(case: &Case) -> Option<Finding> {
    let name = case.service.name();
    let is_alike = |(_, backend): &Entrance| {
        is_similar(&backend.service, name) && backend.port.as_ref().is_none_or(|port| shown(port) != NO_PORT)
    };
    let near = case.here().stray_entrances.near(name).into_iter().filter(is_alike);
    let (entrance, backend) = near.max_by_key(|(_, backend)| is_typo(&backend.service, name))?;
    // Files may lack that Service, and an operator may make it.
    let is_sure =
        is_typo(&backend.service, name) || (!case.snapshot().view.from_files && entrance.name() == name);
    let message = t!("diagnosis-entrance-misnamed", entrance = titled(entrance), name = backend.service);
    let severity = if is_sure { Severity::Warning } else { Severity::Note };
    Some(
        Finding::new(severity, Code::IngressServiceMissing, message)
            .fix(on(case, "describe", entrance))
            .about_neighbour(entrance),
    )
}

fn on(case: &Case, verb: &str, entrance: &Neighbour) -> KubectlPrefix {
    let command = KubectlPrefix::new(verb, entrance.namespace(), case.index.context);
    command.name(&entrance.kind.to_lowercase()).name(entrance.name())
}

fn titled(entrance: &Neighbour) -> String {
    format!("{} {}", entrance.kind, entrance.name())
}

fn shown(port: &IntOrString) -> String {
    match port {
        IntOrString::Int(number) => number.to_string(),
        IntOrString::String(name) => name.clone(),
    }
}
