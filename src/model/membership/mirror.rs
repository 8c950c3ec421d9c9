//! The slices that the mirroring controller makes of hand-made Endpoints.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Endpoints;

use super::entry::merge_ports;
use super::{
    ENDPOINTS_CAPACITY, EndpointsEntry, Hints, LEADER_ANNOTATION, SKIP_MIRROR_LABEL, SliceEntry, subsets,
};
use crate::snapshot::Object;

pub(super) fn is_mirrored(endpoints: &Endpoints) -> bool {
    endpoints.label(SKIP_MIRROR_LABEL) != Some("true") && endpoints.annotation(LEADER_ANNOTATION).is_none()
}

pub(super) fn entries(endpoints: &Endpoints) -> BTreeSet<SliceEntry> {
    let kept = subsets::pack(&subsets::read(endpoints)).into_iter().flat_map(|mut subset| {
        // The controller takes the ready ones first, in the order of their text.
        subset.sort_by_cached_key(|entry| (!entry.ready, entry.address.to_string()));
        subset.into_iter().take(ENDPOINTS_CAPACITY)
    });
    merge_ports(kept.map(mirrored), |entry| &mut entry.ports)
}

/// An entry of Endpoints as a slice would hold it.
pub fn mirrored(entry: EndpointsEntry) -> SliceEntry {
    SliceEntry {
        address: entry.address,
        pod: entry.pod,
        ready: entry.ready,
        // Only `ready` is written; these are what absence means.
        serving: true,
        terminating: false,
        hostname: entry.hostname,
        node: entry.node,
        zone: None,
        hints: Hints::default(),
        ports: entry.ports,
    }
}
