//! Findings about a Service without a selector, whose addresses somebody else has to provide.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Endpoints, ServicePort};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use serde_json::json;

use super::command::Kubectl;
use super::near_miss::is_similar;
use super::ports::label;
use super::{Case, Code, Finding, Severity};
use crate::membership::{
    LEADER_ANNOTATION, Manager, Port, SERVICE_NAME_LABEL, SKIP_MIRROR_LABEL, SliceEntry, Source,
};
use crate::snapshot::{Family, Object, Protocol, ServiceExt};
use crate::support::text::some_of;

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    if case.is_the_api_server() {
        return Vec::new();
    }
    let entries: Vec<&SliceEntry> = case.effective.slices.iter().flat_map(|slice| &slice.entries).collect();
    let severity = if entries.is_empty() { Severity::Error } else { Severity::Note };
    let mut found: Vec<Finding> = unlabelled_slice(case, severity)
        .into_iter()
        .chain(ignored_addresses(case, entries.is_empty()))
        .collect();
    if entries.is_empty() {
        found.extend(misnamed_endpoints(case).or_else(|| not_mirrored(case)));
        if found.is_empty() {
            found.push(nothing(case));
        }
        return found;
    }
    let families = case.service.families();
    if !case.service.is_headless()
        && entries.iter().all(|entry| !families.contains(&Family::of(entry.address)))
    {
        let message = format!(
            "The Service is {}, and its addresses, {}, are not.",
            some_of(families, 2),
            some_of(entries.iter().map(|entry| entry.address), 3)
        );
        found.push(Finding::error(Code::IpFamilyMismatch, message));
    }
    let listed: BTreeSet<&Port> = entries.iter().flat_map(|entry| &entry.ports).collect();
    found.extend(case.service.ports().iter().filter_map(|port| unpaired(case, port, &listed)));
    if entries.iter().all(|entry| !entry.ready) {
        let message = format!(
            "Its addresses, {}, are all listed as not ready.",
            some_of(entries.iter().map(|entry| entry.address), 3)
        );
        found.push(Finding::error(Code::NoReadyEndpoints, message));
    }
    found
}

fn nothing(case: &Case) -> Finding {
    let name = case.service.name();
    let (severity, message) = if case.is_in_the_dark() {
        (
            Severity::Note,
            format!(
                "Service {name} has no selector, so its addresses are written by hand or by an operator, and they cannot be seen."
            ),
        )
    } else if case.is_applied() {
        (
            Severity::Error,
            format!("Service {name} has no selector, and no Endpoints or EndpointSlice gives it an address."),
        )
    } else {
        (
            Severity::Warning,
            format!(
                "Service {name} has no selector, and no Endpoints or EndpointSlice in these files gives it an address."
            ),
        )
    };
    let namesake =
        case.here().groups.iter().find(|group| group.name == name).filter(|_| severity != Severity::Note);
    let fix = namesake.map_or_else(
        || case.kubectl("get endpoints,endpointslices"),
        |group| super::selector::set_selector(case, &group.lasting_labels()),
    );
    Finding::new(severity, Code::NoSelectorNoEndpoints, message).fix(fix)
}

/// Of objects that belong to no Service: the one whose name is like this Service's, or else the only one.
fn meant_for<'a, T: Object>(case: &Case, mut strays: Vec<&'a T>, only_will_do: bool) -> Option<&'a T> {
    strays.sort_by_key(|stray| stray.name());
    let is_alike = |text: &str| is_similar(text, case.service.name());
    let alike = strays
        .iter()
        .find(|stray| is_alike(stray.name()) || stray.labels().values().any(|value| is_alike(value)));
    alike.or(strays.first().filter(|_| strays.len() == 1 && only_will_do)).copied()
}

fn misnamed_endpoints(case: &Case) -> Option<Finding> {
    let is_stray = |endpoints: &&Endpoints| {
        let has_pods = endpoints
            .subsets
            .iter()
            .flatten()
            .flat_map(|subset| subset.addresses.iter().flatten())
            .any(|address| address.target_ref.is_some());
        !case.here().services.contains_key(endpoints.name())
            && endpoints.subsets.is_some()
            && endpoints.annotation(LEADER_ANNOTATION).is_none()
            && !has_pods
    };
    let stray = meant_for(case, case.here().endpoints.values().copied().filter(is_stray).collect(), true)?;
    let message = format!(
        "Endpoints {} belongs to no Service: it has to be named {}, like the Service.",
        stray.name(),
        case.service.name()
    );
    let renamed = json!({"metadata": {"name": case.service.name(), "uid": null, "resourceVersion": null, "creationTimestamp": null, "annotations": null}});
    let copy =
        case.kubectl("patch endpoints").name(stray.name()).flag("--dry-run=client -o json").merge(&renamed);
    Some(Finding::error(Code::EndpointsNameMismatch, message).fix(copy.then("|", case.kubectl("apply -f -"))))
}

fn not_mirrored(case: &Case) -> Option<Finding> {
    let endpoints = case.published.endpoints.filter(|_| {
        case.expected.source == Source::Nothing && !case.published.endpoints_entries().is_empty()
    })?;
    let (verb, key) = if endpoints.annotation(LEADER_ANNOTATION).is_some() {
        ("annotate endpoints", LEADER_ANNOTATION)
    } else {
        ("label endpoints", SKIP_MIRROR_LABEL)
    };
    let message =
        format!("Its Endpoints carry {key}, so no slice is made of them, and kube-proxy reads only slices.");
    Some(
        Finding::error(Code::EndpointsNotMirrored, message)
            .fix(case.kubectl(verb).name(endpoints.name()).flag(&format!("{key}-"))),
    )
}

fn unlabelled_slice(case: &Case, severity: Severity) -> Option<Finding> {
    let here = case.here();
    let strays = here
        .slices
        .iter()
        .filter(|(named, _)| !here.services.contains_key(**named))
        .flat_map(|(_, slices)| slices.iter().copied());
    let strays: Vec<&EndpointSlice> = strays
        .filter(|slice| slice.controller().is_none_or(|owner| owner.name == case.service.name()))
        .collect();
    let stray = meant_for(case, strays, severity == Severity::Error)?;
    let label = format!("{SERVICE_NAME_LABEL}={}", case.service.name());
    let message = format!(
        "EndpointSlice {} lacks the label {label}, and a slice belongs to a Service by that label alone.",
        stray.name()
    );
    Some(
        Finding::new(severity, Code::SliceLabelMissing, message)
            .fix(case.kubectl("label endpointslice").name(stray.name()).name(&label).flag("--overwrite")),
    )
}

fn ignored_addresses(case: &Case, has_no_others: bool) -> Option<Finding> {
    case.published.slices.iter().find_map(|slice| {
        let (name, mut endpoints) = (slice.object.name(), slice.object.endpoints.iter().flatten());
        if slice.family.is_none() {
            let severity = if has_no_others { Severity::Error } else { Severity::Note };
            return Some(Finding::new(severity, Code::AddressesIgnored, format!("EndpointSlice {name} holds names, not IP addresses, and kube-proxy ignores it.")));
        }
        let extra = endpoints.find(|endpoint| endpoint.addresses.len() > 1)?.addresses.iter().skip(1);
        Some(Finding::warning(Code::AddressesIgnored, format!("Only the first address of an endpoint gets traffic, so {} in EndpointSlice {name} gets none.", some_of(extra, 3))))
    })
}

fn unpaired(case: &Case, port: &ServicePort, listed: &BTreeSet<&Port>) -> Option<Finding> {
    if listed.iter().any(|own| own.serves(port)) {
        return None;
    }
    let (name, protocol) = (port.name.as_deref().unwrap_or_default(), Protocol::of(port.protocol.as_deref()));
    // A headless Service is reached by address, so its ports pair with nothing.
    let severity = if case.service.is_headless() { Severity::Note } else { Severity::Error };
    if let Some(other) = listed.iter().find(|own| own.name == name) {
        let message = format!(
            "Port {} carries {protocol}, but its hand-written port is {}.",
            label(port),
            other.protocol
        );
        return Some(Finding::new(severity, Code::ProtocolMismatch, message).fix(set(
            case,
            other,
            "protocol",
            &protocol.to_string(),
        )));
    }
    let spare = listed.iter().filter(|own| !case.service.ports().iter().any(|port| own.serves(port)));
    let meant = spare.max_by_key(|own| (is_similar(&own.name, name), own.number == port.port));
    let called =
        |name: &str| if name.is_empty() { "has no name".to_owned() } else { format!("is named {name}") };
    let theirs = meant.map_or("no hand-written port is".to_owned(), |own| {
        format!("the hand-written port {} {}", own.number, called(&own.name))
    });
    let message = format!(
        "Port {} leads nowhere: ports pair by name, and it {} while {theirs}.",
        port.port,
        called(name)
    );
    Some(
        Finding::new(severity, Code::PortNameMismatch, message)
            .fix(meant.and_then(|own| set(case, own, "name", name))),
    )
}

/// Changes a field of a hand-written port, in the object that it was written in.
fn set(case: &Case, port: &Port, field: &str, value: &str) -> Option<Kubectl> {
    let operation = |path: String| json!({"op": "add", "path": format!("{path}/{field}"), "value": value});
    let in_slice =
        case.published.slices.iter().filter(|slice| slice.manager == Manager::Other).find_map(|slice| {
            let position = slice.object.ports.iter().flatten().position(|own| {
                own.port == Some(port.number) && own.name.as_deref().unwrap_or_default() == port.name
            })?;
            Some(
                case.kubectl("patch endpointslice")
                    .name(slice.object.name())
                    .operations(&json!([operation(format!("/ports/{position}"))])),
            )
        });
    in_slice.or_else(|| {
        let endpoints = case.published.endpoints?;
        let paths = endpoints.subsets.iter().flatten().enumerate().filter_map(|(subset, own)| {
            let position = own.ports.iter().flatten().position(|own| {
                own.port == port.number && own.name.as_deref().unwrap_or_default() == port.name
            })?;
            Some(operation(format!("/subsets/{subset}/ports/{position}")))
        });
        Some(case.kubectl("patch endpoints").name(endpoints.name()).operations(&paths.collect()))
    })
}
