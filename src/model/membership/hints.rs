//! Topology hints: which a Service asks for, and whether `Auto` can give any.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::{Node, Service};

use super::rules::Rules;
use super::{Hints, SliceEntry};
use crate::snapshot::{CONTROL_PLANE_LABEL, Family, Object, amount, is_node_ready, zone_of};

/// How much more than its share of traffic `Auto` lets an endpoint take.
const OVERLOAD: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hinting {
    Off,
    SameZone,
    SameNode,
    Auto,
}

impl Hinting {
    pub fn of(service: &Service, rules: Rules) -> Self {
        if auto_annotation(service).is_some() {
            return Self::Auto;
        }
        // A value that the API server stored proves that its feature gate is on, default or not.
        let stored = !service.uid().is_empty();
        match service.spec.as_ref().and_then(|spec| spec.traffic_distribution.as_deref()) {
            Some("PreferClose") if stored || rules.accepts_prefer_close() => Self::SameZone,
            Some("PreferSameZone") if stored || rules.knows_prefer_same() => Self::SameZone,
            Some("PreferSameNode") if stored || rules.knows_prefer_same() => Self::SameNode,
            _ => Self::Off,
        }
    }

    pub fn hints_for(self, entry: &SliceEntry, rules: Rules) -> Hints {
        if !entry.ready || matches!(self, Self::Off | Self::Auto) {
            return Hints::default();
        }
        let zone = entry.zone.clone().or_else(|| rules.hints_an_empty_zone().then(String::new));
        let node = entry.node.clone().filter(|_| self == Self::SameNode);
        Hints { zones: zone.into_iter().collect(), nodes: node.into_iter().collect() }
    }
}

/// The annotation that asks for `Auto`, which outranks `trafficDistribution`.
pub fn auto_annotation(service: &Service) -> Option<&'static str> {
    let names = ["service.kubernetes.io/topology-aware-hints", "service.kubernetes.io/topology-mode"];
    let first = names.into_iter().find(|name| service.annotation(name).is_some());
    first.filter(|name| matches!(service.annotation(name), Some("Auto" | "auto")))
}

/// The families whose ready endpoints are enough to give each zone its minimum.
pub(super) fn auto_hinted(entries: &BTreeSet<SliceEntry>, nodes: &[Node]) -> BTreeSet<Family> {
    let Some(shares) = cpu_shares(nodes) else { return BTreeSet::new() };
    let is_hinted = |family: &Family| {
        let ready = || entries.iter().filter(|entry| entry.ready && Family::of(entry.address) == *family);
        let count: f64 = ready().map(|_| 1.0).sum();
        // The controller's order of operations, so that rounding falls the same way.
        let minimum = |share: &f64| (share * count * (1.0 / (1.0 + OVERLOAD))).ceil();
        count > 0.0
            && ready().all(|entry| entry.zone.is_some())
            && shares.iter().map(minimum).sum::<f64>() <= count
    };
    [Family::IPv4, Family::IPv6].into_iter().filter(is_hinted).collect()
}

fn cpu_shares(nodes: &[Node]) -> Option<Vec<f64>> {
    let is_worker = |node: &&Node| {
        let roles = [CONTROL_PLANE_LABEL, "node-role.kubernetes.io/master"];
        is_node_ready(node) && roles.iter().all(|role| node.label(role).is_none())
    };
    let mut by_zone: BTreeMap<&str, f64> = BTreeMap::new();
    for node in nodes.iter().filter(is_worker) {
        let cpu = amount(node.status.as_ref()?.allocatable.as_ref()?.get("cpu")?)?;
        *by_zone.entry(zone_of(node)?).or_default() +=
            Some((cpu * 1000.0).round()).filter(|milli| *milli > 0.0)?;
    }
    let total: f64 = by_zone.values().sum();
    (by_zone.len() >= 2).then(|| by_zone.values().map(|cpu| cpu / total).collect())
}
