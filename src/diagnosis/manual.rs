//! Findings about a Service without a selector, whose addresses somebody else has to provide.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::ServicePort;
use serde_json::json;

use super::command::KubectlPrefix;
use super::group::Group;
use super::index::{MOST_TRIED, Strays};
use super::labels::hints_at_a_leader;
use super::likeness::{is_similar, is_typo};
use super::listening::{Speech, declared, serves};
use super::ports::label;
use super::{Case, Code, Finding, Severity, remedy};
use crate::model::membership::{
    LEADER_ANNOTATION, Manager, Port, SERVICE_NAME_LABEL, SKIP_MIRROR_LABEL, SliceEntry, Source,
};
use crate::snapshot::{Family, Labels, Object, Protocol, ServiceExt};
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
    let (name, here) = (case.service.name(), case.here());
    let ports = case.service.ports();
    let serves_all = |group: &Group| ports.iter().all(|port| serves(case, port, group));
    let mut near = here.groups_near(name, &Labels::new());
    near.retain(|group| group.is_live() && is_similar(group.name, name));
    let has_a_leader = near.iter().any(|group| elects_a_leader(case, group));
    let seems_forgotten = !has_a_leader
        && !ports.is_empty()
        && (!near.is_empty() || here.unclaimed().take(MOST_TRIED).any(serves_all));
    let (severity, message) = if case.is_in_the_dark() {
        (Severity::Note, t!("diagnosis-manual-unseen", name))
    } else if case.is_applied() {
        (Severity::Error, t!("diagnosis-manual-nothing", name))
    } else if seems_forgotten {
        (Severity::Warning, t!("diagnosis-manual-nothing-in-files", name))
    } else {
        (Severity::Note, t!("diagnosis-manual-unseen", name))
    };
    // The pods of a StatefulSet are seldom all equal, and a selector would send writes to each.
    let is_plain = |group: &&&Group| {
        let is_silent =
            case.snapshot().containers_of(group.sample).is_none_or(|spec| declared(spec).next().is_none());
        group.name == name && group.kind != "StatefulSet" && (is_silent || serves_all(group))
    };
    let namesake = near.iter().find(is_plain).filter(|_| seems_forgotten && severity != Severity::Note);
    let fix = namesake
        .filter(|_| {
            case.published
                .endpoints
                .is_none_or(|own| own.metadata.annotations.iter().flatten().next().is_none())
        })
        .and_then(|group| remedy::select(case, &group.lasting_labels(), group))
        .unwrap_or_else(|| case.kubectl("get endpoints,endpointslices"));
    Finding::new(severity, Code::NoSelectorNoEndpoints, message).fix(fix)
}

fn elects_a_leader(case: &Case, group: &Group) -> bool {
    let containers =
        case.snapshot().containers_of(group.sample).into_iter().flat_map(|spec| &spec.containers);
    containers.flat_map(|container| container.env.iter().flatten()).any(|own| hints_at_a_leader(&own.name))
}

/// Of objects that belong to no Service: the one whose name is like this Service's, or else the only one.
/// With it, whether it can be meant for no other.
fn meant_for<'a, T: Object>(
    case: &Case,
    strays: &Strays<&'a T>,
    only_will_do: bool,
) -> Option<(&'a T, bool)> {
    let name = case.service.name();
    let has = |stray: &T, is_like: fn(&str, &str) -> bool| {
        is_like(stray.name(), name) || stray.labels().values().any(|value| is_like(value, name))
    };
    let may_be_ours = |stray: &&T| stray.controller().is_none_or(|owner| owner.name == name);
    let alike: Vec<&T> =
        strays.near(name).into_iter().filter(may_be_ours).filter(|own| has(own, is_similar)).collect();
    let slips: Vec<&T> = alike.iter().copied().filter(|own| has(own, is_typo)).collect();
    let is_alone = strays.only().is_some() && case.here().wanting <= 1;
    let stray = slips.first().or(alike.first()).copied();
    let stray = stray.or_else(|| strays.only().filter(may_be_ours).filter(|_| only_will_do))?;
    // Its Service may only be out of view.
    let is_anothers = stray.label(SERVICE_NAME_LABEL).is_some_and(|own| !is_typo(own, name));
    Some((stray, only_will_do && !is_anothers && ((is_alone && !alike.is_empty()) || slips.len() == 1)))
}

fn misnamed_endpoints(case: &Case) -> Option<Finding> {
    let (stray, is_sure) = meant_for(case, &case.here().stray_endpoints, true)?;
    let message = t!("diagnosis-endpoints-misnamed", name = stray.name(), service = case.service.name());
    let renamed = json!({"metadata": {"name": case.service.name(), "uid": null, "resourceVersion": null, "creationTimestamp": null, "annotations": null}});
    let copy =
        case.kubectl("patch endpoints").name(stray.name()).flag("--dry-run=client -o json").merge(&renamed);
    let fix = if is_sure {
        copy.then("|", case.kubectl("apply -f -"))
    } else {
        case.kubectl("describe endpoints").name(stray.name())
    };
    Some(Finding::error(Code::EndpointsNameMismatch, message).fix(fix).about(stray))
}

fn not_mirrored(case: &Case) -> Option<Finding> {
    let endpoints = case.published.endpoints.filter(|_| {
        case.expected.source == Source::Nothing && !case.published.endpoints_entries().is_empty()
    })?;
    // The annotation is a lock that some program holds, and is not ours to take away.
    let (key, fix) = if endpoints.annotation(LEADER_ANNOTATION).is_some() {
        (LEADER_ANNOTATION, case.kubectl("describe endpoints").name(endpoints.name()))
    } else {
        let unlabel =
            case.kubectl("label endpoints").name(endpoints.name()).flag(&format!("{SKIP_MIRROR_LABEL}-"));
        (SKIP_MIRROR_LABEL, unlabel)
    };
    let message = t!("diagnosis-endpoints-not-mirrored", key);
    Some(Finding::error(Code::EndpointsNotMirrored, message).fix(fix).about(endpoints))
}

fn unlabelled_slice(case: &Case, severity: Severity) -> Option<Finding> {
    let (stray, is_sure) = meant_for(case, &case.here().stray_slices, severity == Severity::Error)?;
    let label = format!("{SERVICE_NAME_LABEL}={}", case.service.name());
    let message = t!("diagnosis-slice-unlabelled", name = stray.name(), label);
    let fix = if is_sure {
        case.kubectl("label endpointslice").name(stray.name()).name(&label).flag("--overwrite")
    } else {
        case.kubectl("describe endpointslice").name(stray.name())
    };
    Some(Finding::new(severity, Code::SliceLabelMissing, message).fix(fix).about(stray))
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
    let meant = spare.clone().max_by_key(|own| (is_similar(&own.name, name), own.number == port.port));
    let unpaired = case.service.ports().iter().filter(|port| !listed.iter().any(|own| own.serves(port)));
    let is_the_only_pair = spare.count() == 1 && unpaired.count() == 1;
    let is_sure = |own: &&&Port| {
        (is_the_only_pair || own.number == port.port)
            && own.protocol == protocol
            && Speech::asked(port).suits(Speech::of([own.name.as_str()], own.number))
    };
    let fix = meant.filter(is_sure).and_then(|own| set(case, own, "name", name));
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
            .fix(fix.unwrap_or_else(|| case.kubectl("describe svc").name(case.service.name()))),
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
