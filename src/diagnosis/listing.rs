//! The expected and the published lists in one shape, with one entry for each address and pod.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use serde::Serialize;

use super::Case;
use crate::model::membership::{
    Difference, EndpointsEntry, ExpectedEndpoints, Manager, SliceEntry, mirrored,
};
use crate::snapshot::Protocol;

#[derive(Debug, Serialize)]
pub struct Listing {
    pub slices: Vec<ListedEndpoint>,
    pub endpoints: Vec<ListedEndpoint>,
}

#[derive(Debug, Serialize)]
pub struct ListedEndpoint {
    pub address: IpAddr,
    pub pod: Option<String>,
    pub ready: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub serving: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terminating: Option<bool>,
    pub ports: BTreeSet<ListedPort>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ListedPort {
    pub name: String,
    #[serde(rename = "port")]
    pub number: i32,
    pub protocol: Protocol,
}

impl Listing {
    pub fn published(case: &Case) -> Self {
        Self::of(case.published.slice_entries(), case.published.endpoints_entries())
    }

    /// What somebody wrote by hand is input, and so is expected to be there.
    pub fn expected(case: &Case) -> Self {
        let by_hand = case
            .published
            .slices
            .iter()
            .filter(|slice| slice.manager == Manager::Other)
            .flat_map(|slice| slice.entries.clone());
        let is_taken_over =
            case.differences.iter().any(|difference| matches!(difference, Difference::NoSlice(_)));
        let endpoints = match &case.expected.endpoints {
            ExpectedEndpoints::Complete(entries) | ExpectedEndpoints::Truncated(entries) => entries.clone(),
            ExpectedEndpoints::Unmanaged if !case.differences.contains(&Difference::LeftoverEndpoints) => {
                case.published.endpoints_entries()
            }
            ExpectedEndpoints::Unmanaged | ExpectedEndpoints::Rejected => BTreeSet::new(),
        };
        Self::of(case.expected.slices.iter().cloned().chain(by_hand.filter(|_| !is_taken_over)), endpoints)
    }

    fn of(slices: impl IntoIterator<Item = SliceEntry>, endpoints: BTreeSet<EndpointsEntry>) -> Self {
        Self { slices: merged(slices, true), endpoints: merged(endpoints.into_iter().map(mirrored), false) }
    }
}

/// Of two entries for one address and pod, the ready one gives the conditions.
fn merged(entries: impl IntoIterator<Item = SliceEntry>, has_conditions: bool) -> Vec<ListedEndpoint> {
    let mut all: BTreeMap<_, ListedEndpoint> = BTreeMap::new();
    for entry in entries {
        let (address, pod) = (entry.address, entry.pod.map(|pod| pod.name));
        let conditions = (
            entry.ready,
            has_conditions.then_some(entry.serving),
            has_conditions.then_some(entry.terminating),
        );
        let blank = ListedEndpoint {
            address,
            pod: pod.clone(),
            ready: false,
            serving: None,
            terminating: None,
            ports: BTreeSet::new(),
        };
        let kept = all.entry((address, pod)).or_insert(blank);
        if !kept.ready {
            (kept.ready, kept.serving, kept.terminating) = conditions;
        }
        kept.ports.extend(entry.ports.into_iter().map(|port| ListedPort {
            name: port.name,
            number: port.number,
            protocol: port.protocol,
        }));
    }
    all.into_values().collect()
}
