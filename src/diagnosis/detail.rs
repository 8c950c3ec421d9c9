//! The evidence behind a diagnosis: pods against the five rules, and Endpoints against slices.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Pod, ServicePort};
use serde::Serialize;

use super::group::Group;
use super::near_miss::{self, Miss};
use super::{Case, readiness};
use crate::membership::{ExpectedEndpoints, Manager, Source};
use crate::snapshot::{Family, Kind, Object, PodExt, ServiceExt};
use crate::support::text::some_of;

/// `None` for a rule that a template cannot answer.
pub type Rule = Option<bool>;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PodRow {
    /// `None` for a template.
    pub pod: Option<String>,
    pub workload: Option<String>,
    pub namespace: bool,
    pub labels: bool,
    pub running: Rule,
    pub ready: Rule,
    pub not_deleted: Rule,
    /// For the first rule that fails.
    pub why: Option<String>,
}

impl Case<'_> {
    /// The selected pods, or if none is live, those that were probably meant.
    pub fn pod_rows(&self) -> Vec<PodRow> {
        let Some(selector) = self.service.selector() else { return Vec::new() };
        let mut groups = self.groups.clone();
        if !groups.iter().any(Group::is_live) {
            match near_miss::nearest(self, selector) {
                Some(near) => groups.push(near.group.clone()),
                None => groups.extend(self.index.elsewhere(self.service.namespace(), selector)),
            }
        }
        let row = |group: &Group, pod: &Pod| {
            let is_real = !group.pods.is_empty();
            let miss = near_miss::misses(selector, pod.labels()).into_iter().next().map(|miss| match miss {
                Miss::Value { key, found, .. } | Miss::Key { instead: Some((key, found)), .. } => {
                    format!("{key}={found}")
                }
                Miss::Key { key, .. } => format!("no {key}"),
            });
            let elsewhere =
                (pod.namespace() != self.service.namespace()).then(|| format!("in {}", pod.namespace()));
            let state = readiness::cause(pod)
                .or(Some(pod.phase()).filter(|phase| *phase != "Running"))
                .or(pod.closed_gate().map(|_| "gate"));
            PodRow {
                pod: is_real.then(|| pod.name().to_owned()),
                workload: (group.kind != "Pod" || !is_real).then(|| group.to_string()),
                namespace: elsewhere.is_none(),
                labels: miss.is_none(),
                running: is_real.then(|| pod.phase() == "Running" && pod.addresses().next().is_some()),
                ready: is_real.then(|| pod.is_ready()),
                not_deleted: is_real.then(|| !pod.is_terminating()),
                why: elsewhere.or(miss).or_else(|| state.filter(|_| is_real).map(str::to_owned)),
            }
        };
        let rows = |group: &Group| match group.pods.as_slice() {
            [] => vec![row(group, group.sample)],
            pods => pods.iter().map(|pod| row(group, pod)).collect(),
        };
        groups.iter().flat_map(rows).collect()
    }

    /// Where Endpoints tells another story than the slices, and why. `None` unless both are in view.
    pub fn disagreements(&self) -> Option<Vec<String>> {
        if !self.sees_slices() || self.unseen.contains(&Kind::Endpoints) || self.service.is_external_name() {
            return None;
        }
        let endpoints = self.published.endpoints_entries();
        let in_endpoints: BTreeSet<(IpAddr, bool)> =
            endpoints.iter().map(|entry| (entry.address, entry.ready)).collect();
        let primary = self.service.families().first().copied();
        let mut by_reason: BTreeMap<&str, BTreeSet<IpAddr>> = BTreeMap::new();
        let mut in_slices = BTreeSet::new();
        for (slice, entry) in self
            .published
            .slices
            .iter()
            .flat_map(|slice| slice.entries.iter().map(move |entry| (slice, entry)))
        {
            in_slices.insert(entry.address);
            let reason = match slice.manager {
                _ if in_endpoints.contains(&(entry.address, entry.ready)) => continue,
                _ if in_endpoints.contains(&(entry.address, !entry.ready)) => {
                    "Ready in one and not in the other"
                }
                Manager::Other => "Not in Endpoints, which hand-written slices do not reach",
                _ if self.expected.source != Source::Pods => "Not in Endpoints",
                _ if Some(Family::of(entry.address)) != primary => {
                    "Not in Endpoints, which has the first family only"
                }
                _ if entry.terminating => "Not in Endpoints, which drops terminating pods",
                _ if entry.ports.is_empty() => "Not in Endpoints, which drops pods that have no port",
                _ if matches!(self.expected.endpoints, ExpectedEndpoints::Truncated(_)) => {
                    "Not in Endpoints, which is cut to 1,000"
                }
                _ => "Not in Endpoints",
            };
            by_reason.entry(reason).or_default().insert(entry.address);
        }
        for entry in endpoints.iter().filter(|entry| !in_slices.contains(&entry.address)) {
            by_reason
                .entry("Only in Endpoints, which kube-proxy does not read")
                .or_default()
                .insert(entry.address);
        }
        Some(
            by_reason
                .into_iter()
                .map(|(reason, addresses)| format!("{reason}: {}.", some_of(addresses, 3)))
                .collect(),
        )
    }

    /// For templates, which have no addresses: each workload that a port would lead to, with the pod port.
    pub fn planned(&self, port: &ServicePort) -> Vec<String> {
        let target = |group: &Group| {
            Some(format!(
                "port {} of {group}",
                crate::membership::target_port(port, group.spec()?, self.snapshot().version)?
            ))
        };
        self.groups.iter().filter_map(target).collect()
    }
}
