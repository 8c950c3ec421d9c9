//! Where the published objects differ from a fresh computation. How entries are packed into
//! slices is never compared: it depends on history and on `--max-endpoints-per-slice`.

use std::borrow::Cow;
use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Endpoints, Service};

use super::expected::without_slice_keys;
use super::published::flatten;
use super::{
    ENDPOINTS_CAPACITY, ENDPOINTS_CONTROLLER, ENDPOINTS_MANAGER_LABEL, EndpointsEntry, Expected,
    ExpectedEndpoints, Hints, Manager, Published, Slice, SliceEntry, Source, subsets,
};
use crate::snapshot::{Family, Object, ServiceExt};

const OVER_CAPACITY: &str = "endpoints.kubernetes.io/over-capacity";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    /// A controller's slice that no controller looks after for this Service.
    LeftoverSlice(String),
    NoSlice(Family),
    MissingFromSlices(SliceEntry),
    SurplusInSlices(SliceEntry),
    /// The controller's Endpoints, on a Service that it has stopped looking after.
    LeftoverEndpoints,
    NoEndpoints,
    RejectedEndpoints,
    MissingFromEndpoints(EndpointsEntry),
    SurplusInEndpoints(EndpointsEntry),
    /// The count or the annotation does not fit the limit of 1,000.
    WrongTruncation,
    AutoHints(Family),
    SliceLabels(String),
    EndpointsLabels,
}

impl Difference {
    /// False for what leaves the members, their states and their ports as they should be.
    pub fn concerns_members(&self) -> bool {
        !matches!(self, Self::AutoHints(_) | Self::SliceLabels(_) | Self::EndpointsLabels)
    }

    pub fn concerns_endpoints(&self) -> bool {
        matches!(
            self,
            Self::LeftoverEndpoints
                | Self::NoEndpoints
                | Self::RejectedEndpoints
                | Self::MissingFromEndpoints(_)
                | Self::SurplusInEndpoints(_)
                | Self::WrongTruncation
                | Self::EndpointsLabels
        )
    }
}

/// Slices that others manage are input, not a difference; see [`Manager::Other`].
pub fn differences(service: &Service, expected: &Expected, published: &Published) -> Vec<Difference> {
    let mut found = in_slices(service, expected, published);
    found.extend(in_endpoints(service, expected, published));
    found
}

fn in_slices(service: &Service, expected: &Expected, published: &Published) -> Vec<Difference> {
    let is_current = |slice: &&Slice| match (slice.manager, expected.source) {
        (Manager::SliceController, Source::Pods) => {
            // A dump may have been stripped of its UIDs.
            (service.uid().is_empty() || slice.object.is_controlled_by(service))
                && slice.family.is_some_and(|family| expected.families.contains(&family))
        }
        (Manager::MirroringController, Source::Endpoints) => true,
        _ => false,
    };
    let (current, leftover): (Vec<&Slice>, Vec<&Slice>) =
        published.slices.iter().filter(|slice| slice.manager != Manager::Other).partition(is_current);
    let name = |slice: &&Slice| slice.object.name().to_owned();

    let mut found: Vec<Difference> = leftover.iter().map(name).map(Difference::LeftoverSlice).collect();
    let has_no_slice = |family: &Family| current.iter().all(|slice| slice.family != Some(*family));
    found.extend(expected.families.iter().copied().filter(has_no_slice).map(Difference::NoSlice));

    let mut entries = flatten(current.iter().copied());
    let mut wanted = Cow::Borrowed(&expected.slices);
    if !expected.knows_zones {
        let placeless =
            |entry: &SliceEntry| SliceEntry { zone: None, hints: Hints::default(), ..entry.clone() };
        (entries, wanted) =
            (entries.iter().map(placeless).collect(), Cow::Owned(wanted.iter().map(placeless).collect()));
    } else if let Some(hinted) = &expected.auto_hinted {
        let misjudged = |entry: &&SliceEntry| {
            entry.ready && entry.hints.zones.is_empty() == hinted.contains(&Family::of(entry.address))
        };
        let families: BTreeSet<Family> =
            entries.iter().filter(misjudged).map(|entry| Family::of(entry.address)).collect();
        found.extend(families.into_iter().map(Difference::AutoHints));
        entries = entries.into_iter().map(|entry| SliceEntry { hints: Hints::default(), ..entry }).collect();
    }
    found.extend(wanted.difference(&entries).cloned().map(Difference::MissingFromSlices));
    found.extend(entries.difference(&wanted).cloned().map(Difference::SurplusInSlices));

    let mislabelled =
        |slice: &&&Slice| without_slice_keys(slice.object.labels().clone()) != expected.slice_labels;
    found.extend(current.iter().filter(mislabelled).map(name).map(Difference::SliceLabels));
    found
}

fn in_endpoints(service: &Service, expected: &Expected, published: &Published) -> Vec<Difference> {
    let (wanted, truncated) = match &expected.endpoints {
        ExpectedEndpoints::Rejected => return vec![Difference::RejectedEndpoints],
        ExpectedEndpoints::Unmanaged => {
            // A leftover that its user has rewritten keeps the label, but no longer points at pods.
            let is_leftover = |object: &Endpoints| {
                service.selector().is_some()
                    || (object.label(ENDPOINTS_MANAGER_LABEL) == Some(ENDPOINTS_CONTROLLER)
                        && subsets::read(object).iter().any(|entry| entry.pod.is_some()))
            };
            return Vec::from_iter(
                published.endpoints.is_some_and(is_leftover).then_some(Difference::LeftoverEndpoints),
            );
        }
        ExpectedEndpoints::Complete(entries) => (entries, false),
        ExpectedEndpoints::Truncated(entries) => (entries, true),
    };
    let Some(object) = published.endpoints else { return vec![Difference::NoEndpoints] };

    let mut found = Vec::new();
    if truncated {
        found.extend(in_truncated(wanted, object));
    } else {
        let entries = published.endpoints_entries();
        found.extend(wanted.difference(&entries).cloned().map(Difference::MissingFromEndpoints));
        found.extend(entries.difference(wanted).cloned().map(Difference::SurplusInEndpoints));
    }
    if truncated != (object.annotation(OVER_CAPACITY) == Some("truncated")) {
        found.push(Difference::WrongTruncation);
    }
    if *object.labels() != expected.endpoints_labels {
        found.push(Difference::EndpointsLabels);
    }
    found
}

/// Which members survive is arbitrary, but there are 1,000, and the unready ones go first.
fn in_truncated(wanted: &BTreeSet<EndpointsEntry>, object: &Endpoints) -> Vec<Difference> {
    let members: BTreeSet<EndpointsEntry> = subsets::pack(wanted).into_iter().flatten().collect();
    let kept = subsets::read(object);
    let ready_members = members.iter().filter(|entry| entry.ready).count();
    let ready_kept = kept.iter().filter(|entry| entry.ready).count();
    let miscounted = kept.len() != ENDPOINTS_CAPACITY || ready_kept != ready_members.min(ENDPOINTS_CAPACITY);
    let strangers = kept.into_iter().filter(|entry| !members.contains(entry));
    strangers
        .map(Difference::SurplusInEndpoints)
        .chain(miscounted.then_some(Difference::WrongTruncation))
        .collect()
}
