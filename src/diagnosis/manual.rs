//! Findings about a Service without a selector, whose addresses somebody else has to provide.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Endpoints, ServicePort};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use serde_json::json;

use super::command::KubectlPrefix;
use super::near_miss::is_similar;
use super::ports::label;
use super::{Case, Code, Finding, Severity};
use crate::model::membership::{
    LEADER_ANNOTATION, Manager, Port, SERVICE_NAME_LABEL, SKIP_MIRROR_LABEL, SliceEntry, Source,
};
use crate::snapshot::{Family, Object, Protocol, ServiceExt};
use crate::support::language::t;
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
    let addresses = || some_of(entries.iter().map(|entry| entry.address), 3);
    if !case.service.is_headless()
        && entries.iter().all(|entry| !families.contains(&Family::of(entry.address)))
    {
        let message =
            t!("diagnosis-manual-other-family", families = some_of(families, 2), addresses = addresses());
        found.push(Finding::error(Code::IpFamilyMismatch, message));
    }
    let listed: BTreeSet<&Port> = entries.iter().flat_map(|entry| entry.ports.iter()).collect();
    found.extend(case.service.ports().iter().filter_map(|port| unpaired(case, port, &listed)));
    if entries.iter().all(|entry| !entry.ready) {
        let message = t!("diagnosis-manual-none-ready", addresses = addresses());
        found.push(Finding::error(Code::NoReadyEndpoints, message));
    }
    found
}

fn nothing(case: &Case) -> Finding {
    let name = case.service.name();
    let (severity, message) = if case.is_in_the_dark() {
        (Severity::Note, t!("diagnosis-manual-unseen", name))
    } else if case.is_applied() {
        (Severity::Error, t!("diagnosis-manual-nothing", name))
    } else {
        (Severity::Warning, t!("diagnosis-manual-nothing-in-files", name))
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
    let message = t!("diagnosis-endpoints-misnamed", name = stray.name(), service = case.service.name());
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
    let message = t!("diagnosis-endpoints-not-mirrored", key);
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
    let message = t!("diagnosis-slice-unlabelled", name = stray.name(), label);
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
            return Some(Finding::new(
                severity,
                Code::AddressesIgnored,
                t!("diagnosis-slice-of-names", name),
            ));
        }
        let extra = endpoints.find(|endpoint| endpoint.addresses.len() > 1)?.addresses.iter().skip(1);
        Some(Finding::warning(
            Code::AddressesIgnored,
            t!("diagnosis-extra-addresses", addresses = some_of(extra, 3), name),
        ))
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
        let message = t!(
            "diagnosis-manual-other-protocol",
            port = label(port),
            protocol = protocol.to_string(),
            theirs = other.protocol.to_string()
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
    let port = port.port;
    let message = match (name, meant.map(|own| (own.number, own.name.as_str()))) {
        ("", None) => t!("diagnosis-unpaired-unnamed", port),
        (_, None) => t!("diagnosis-unpaired-named", port, name),
        ("", Some((other, theirs))) => t!("diagnosis-unpaired-own-unnamed", port, other, theirs),
        (_, Some((other, ""))) => t!("diagnosis-unpaired-theirs-unnamed", port, name, other),
        (_, Some((other, theirs))) => t!("diagnosis-unpaired-names-differ", port, name, other, theirs),
    };
    Some(
        Finding::new(severity, Code::PortNameMismatch, message)
            .fix(meant.and_then(|own| set(case, own, "name", name))),
    )
}

/// Changes a field of a hand-written port, in the object that it was written in.
fn set(case: &Case, port: &Port, field: &str, value: &str) -> Option<KubectlPrefix> {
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
