//! Findings about published objects that are not what the rules give.

use std::collections::BTreeSet;
use std::net::IpAddr;

use super::command::KubectlPrefix;
use super::{Case, Code, Finding, Severity};
use crate::model::membership::{
    Difference, ExpectedEndpoints, Manager, SERVICE_NAME_LABEL, SLICE_CONTROLLER, SLICE_MANAGER_LABEL, Slice,
    Source,
};
use crate::snapshot::{Object, ServiceExt};
use crate::support::language::t;
use crate::support::text::some_of;

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let stale = taken_over(case).or_else(|| abandoned(case)).or_else(|| behind(case));
    let beside = hand_written(case).filter(|_| stale.is_none());
    stale.into_iter().chain(beside).chain(truncated(case)).collect()
}

/// The controller stops updating a Service whose slice has had one of its two labels changed.
fn taken_over(case: &Case) -> Option<Finding> {
    let slices_differ = case.expected.source == Source::Pods
        && case.differences.iter().any(|difference| !difference.concerns_endpoints());
    let slice = *case
        .here()
        .relabelled
        .get(case.service.uid())
        .filter(|_| slices_differ && !case.service.uid().is_empty())?;
    let message = t!("diagnosis-slice-relabelled", name = slice.name());
    let restore = case
        .kubectl("label endpointslice")
        .name(slice.name())
        .flag(&format!("{SLICE_MANAGER_LABEL}={SLICE_CONTROLLER}"));
    Some(
        Finding::error(Code::StaleEndpoints, message)
            .fix(restore.name(&format!("{SERVICE_NAME_LABEL}={}", case.service.name())).flag("--overwrite")),
    )
}

/// Slices that the controller left behind when the Service lost its selector or became an alias.
fn abandoned(case: &Case) -> Option<Finding> {
    let leftover: BTreeSet<&str> = case
        .differences
        .iter()
        .filter_map(|own| if let Difference::LeftoverSlice(name) = own { Some(name.as_str()) } else { None })
        .collect();
    let is_left = |slice: &&Slice| leftover.contains(slice.object.name());
    let left: Vec<&Slice> =
        case.published.slices.iter().filter(is_left).filter(|slice| !slice.entries.is_empty()).collect();
    let addresses: BTreeSet<IpAddr> =
        left.iter().flat_map(|slice| &slice.entries).map(|entry| entry.address).collect();
    let (names, addresses) =
        (some_of(left.iter().map(|slice| slice.object.name()), 3), some_of(addresses, 6));
    let delete = left
        .iter()
        .fold(case.kubectl("delete endpointslice"), |command, slice| command.name(slice.object.name()));
    let is_frozen = case.differences.contains(&Difference::LeftoverEndpoints)
        && !case.published.endpoints_entries().is_empty();
    let finding = match (left.is_empty(), case.service.is_external_name()) {
        (true, false) if is_frozen => {
            let message = t!("diagnosis-endpoints-frozen");
            Finding::warning(Code::StaleEndpoints, message)
                .fix(case.kubectl("get endpoints").name(case.service.name()).flag("-o yaml"))
        }
        (true, _) => return None,
        (false, true) => {
            let fix = if is_frozen {
                delete.then("&&", case.kubectl("delete endpoints").name(case.service.name()))
            } else {
                delete
            };
            Finding::note(Code::StaleEndpoints, t!("diagnosis-slice-before-alias", names, addresses)).fix(fix)
        }
        (false, false) => {
            let message = t!("diagnosis-slice-abandoned", names, addresses);
            // If they are all that it has, deleting them ends whatever still works.
            let has_others =
                case.published.slices.iter().any(|slice| !is_left(&slice) && !slice.entries.is_empty());
            let look = || case.kubectl("describe svc").name(case.service.name());
            let is_safe = has_others || case.expected.source == Source::Pods;
            Finding::error(Code::StaleEndpoints, message).fix(if is_safe { delete } else { look() })
        }
    };
    Some(finding)
}

fn behind(case: &Case) -> Option<Finding> {
    let address = |difference: &Difference| match difference {
        Difference::MissingFromSlices(entry) | Difference::SurplusInSlices(entry) => Some(entry.address),
        Difference::MissingFromEndpoints(entry) | Difference::SurplusInEndpoints(entry) => {
            Some(entry.address)
        }
        _ => None,
    };
    let differences: Vec<&Difference> = case
        .differences
        .iter()
        .filter(|difference| {
            !matches!(difference, Difference::LeftoverSlice(_) | Difference::LeftoverEndpoints)
        })
        .collect();
    let in_slices = differences.iter().any(|difference| !difference.concerns_endpoints());
    let objects = match (in_slices, differences.iter().any(|difference| difference.concerns_endpoints())) {
        (false, false) => return None,
        (true, true) => some_of(["EndpointSlices", "Endpoints"], 2),
        (true, false) => "EndpointSlices".to_owned(),
        (false, true) => "Endpoints".to_owned(),
    };
    let addresses: BTreeSet<IpAddr> = differences.iter().copied().filter_map(address).collect();
    // The kinds in a dump are saved one after another, and in a rollout they are of different moments.
    let is_torn = case.snapshot().view.from_files && case.groups.iter().any(|group| group.is_rolling_out);
    let severity = match (
        is_torn,
        in_slices && case.ready_members() == 0 && case.expected.slices.iter().any(|entry| entry.ready),
    ) {
        (true, _) => Severity::Note,
        (false, true) => Severity::Error,
        (false, false) => Severity::Warning,
    };
    if differences == [&Difference::RejectedEndpoints] {
        let message = t!("diagnosis-endpoints-rejected");
        return Some(Finding::new(severity, Code::StaleEndpoints, message));
    }
    let message = if addresses.is_empty() {
        t!("diagnosis-objects-incomplete", objects)
    } else {
        t!("diagnosis-objects-out-of-date", objects, addresses = some_of(addresses, 4))
    };
    Some(Finding::new(severity, Code::StaleEndpoints, message).fix(touch(case)))
}

/// Any change to the Service makes the controllers look again.
fn touch(case: &Case) -> KubectlPrefix {
    let version = case.service.metadata.resource_version.as_deref().unwrap_or("1");
    case.kubectl("annotate svc")
        .name(case.service.name())
        .name(&format!("resync={version}"))
        .flag("--overwrite")
}

fn hand_written(case: &Case) -> Option<Finding> {
    let slice = case
        .published
        .slices
        .iter()
        .find(|slice| slice.manager == Manager::Other && !slice.entries.is_empty())
        .filter(|_| case.expected.source == Source::Pods)?;
    let addresses = some_of(slice.entries.iter().map(|entry| entry.address), 3);
    Some(Finding::note(
        Code::HandWrittenSlice,
        t!("diagnosis-slice-hand-written", name = slice.object.name(), addresses),
    ))
}

fn truncated(case: &Case) -> Option<Finding> {
    matches!(case.expected.endpoints, ExpectedEndpoints::Truncated(_))
        .then(|| Finding::note(Code::EndpointsTruncated, t!("diagnosis-endpoints-truncated")))
}
