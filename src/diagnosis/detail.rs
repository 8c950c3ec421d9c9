//! The evidence behind a diagnosis: pods against the five rules, and Endpoints against slices.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Pod, ServicePort};
use serde::Serialize;

use super::group::Group;
use super::index::MOST_TRIED;
use super::near_miss::{self, Miss};
use super::{Case, readiness};
use crate::model::membership::{ExpectedEndpoints, Manager, Source};
use crate::snapshot::{Family, Object, PodExt, ServiceExt, ViewPart};
use crate::support::language::t;
use crate::support::text::some_of;

/// `None` for a rule that a template cannot answer.
pub type RuleResult = Option<bool>;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PodDetail {
    /// `None` for a template.
    pub pod: Option<String>,
    pub workload: Option<String>,
    pub namespace: bool,
    pub labels: bool,
    pub running: RuleResult,
    pub ready: RuleResult,
    pub not_deleted: RuleResult,
    /// For the first rule that fails. It is data, and so the same in every language.
    pub why: Option<String>,
    /// The same, for the reader.
    #[serde(skip)]
    pub why_in_words: Option<String>,
}

/// Why Endpoints and the slices differ about an address, in the order in which it is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Apart {
    Absent,
    NoPort,
    Terminating,
    HandWritten,
    SecondFamily,
    Truncated,
    OnlyInEndpoints,
    Readiness,
}

impl Apart {
    fn about(self, addresses: &str) -> String {
        match self {
            Self::Absent => t!("diagnosis-apart-absent", addresses),
            Self::NoPort => t!("diagnosis-apart-no-port", addresses),
            Self::Terminating => t!("diagnosis-apart-terminating", addresses),
            Self::HandWritten => t!("diagnosis-apart-hand-written", addresses),
            Self::SecondFamily => t!("diagnosis-apart-second-family", addresses),
            Self::Truncated => t!("diagnosis-apart-truncated", addresses),
            Self::OnlyInEndpoints => t!("diagnosis-apart-only-in-endpoints", addresses),
            Self::Readiness => t!("diagnosis-apart-readiness", addresses),
        }
    }
}

impl Case<'_> {
    /// The selected pods, or if none is live, those that were probably meant.
    pub fn pod_rows(&self) -> Vec<PodDetail> {
        let Some(selector) = self.service.selector() else { return Vec::new() };
        let mut groups = self.groups.clone();
        if !groups.iter().any(Group::is_live) {
            let meant = match near_miss::nearest(self, selector) {
                Some(near) => vec![near.group],
                None => self.index.elsewhere(self.service.namespace(), selector),
            };
            // Or else a thousand Services that miss a thousand pods would make a million rows.
            let share =
                (self.snapshot().pods.len() * 4 / self.snapshot().services.len().max(1)).max(MOST_TRIED);
            groups.extend(
                meant
                    .into_iter()
                    .map(|group| Group { pods: group.pods.iter().copied().take(share).collect(), ..*group }),
            );
        }
        let row = |group: &Group, pod: &Pod| {
            let is_real = !group.pods.is_empty();
            let as_it_is = |text: String| (text.clone(), text);
            let miss = near_miss::misses(selector, pod.labels()).into_iter().next();
            let miss = miss.filter(|_| is_real || !group.would_match(selector)).map(|miss| match miss {
                Miss::Value { key, found, .. } | Miss::Key { instead: Some((key, found)), .. } => {
                    as_it_is(format!("{key}={found}"))
                }
                Miss::Key { key, .. } => (format!("no {key}"), t!("diagnosis-why-no-label", key)),
            });
            let elsewhere = Some(pod.namespace())
                .filter(|namespace| *namespace != self.service.namespace())
                .map(|namespace| (format!("in {namespace}"), t!("diagnosis-why-namespace", namespace)));
            let state = readiness::cause(pod)
                .or(Some(pod.phase()).filter(|phase| *phase != "Running"))
                .map(|state| as_it_is(state.to_owned()))
                .or_else(|| pod.closed_gate().map(|_| ("gate".to_owned(), t!("diagnosis-why-gate"))));
            let (namespace, labels) = (elsewhere.is_none(), miss.is_none());
            let (why, why_in_words) = elsewhere.or(miss).or(state.filter(|_| is_real)).unzip();
            PodDetail {
                pod: is_real.then(|| pod.name().to_owned()),
                workload: (group.kind != "Pod" || !is_real).then(|| group.to_string()),
                namespace,
                labels,
                running: is_real.then(|| pod.phase() == "Running" && pod.addresses().next().is_some()),
                ready: is_real.then(|| pod.is_ready()),
                not_deleted: is_real.then(|| !pod.is_terminating()),
                why,
                why_in_words,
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
        if !self.sees_slices()
            || self.unseen.contains(&ViewPart::Endpoints)
            || self.service.is_external_name()
        {
            return None;
        }
        let endpoints = self.published.endpoints_entries();
        let in_endpoints: BTreeSet<(IpAddr, bool)> =
            endpoints.iter().map(|entry| (entry.address, entry.ready)).collect();
        let primary = self.service.families().first().copied();
        let mut by_reason: BTreeMap<Apart, BTreeSet<IpAddr>> = BTreeMap::new();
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
                _ if in_endpoints.contains(&(entry.address, !entry.ready)) => Apart::Readiness,
                Manager::Other => Apart::HandWritten,
                _ if self.expected.source != Source::Pods => Apart::Absent,
                _ if Some(Family::of(entry.address)) != primary => Apart::SecondFamily,
                _ if entry.terminating => Apart::Terminating,
                _ if entry.ports.is_empty() => Apart::NoPort,
                _ if matches!(self.expected.endpoints, ExpectedEndpoints::Truncated(_)) => Apart::Truncated,
                _ => Apart::Absent,
            };
            by_reason.entry(reason).or_default().insert(entry.address);
        }
        for entry in endpoints.iter().filter(|entry| !in_slices.contains(&entry.address)) {
            by_reason.entry(Apart::OnlyInEndpoints).or_default().insert(entry.address);
        }
        Some(by_reason.into_iter().map(|(reason, addresses)| reason.about(&some_of(addresses, 3))).collect())
    }

    /// For templates, which have no addresses: each workload that a port would lead to, with the pod port.
    pub fn planned(&self, port: &ServicePort) -> Vec<String> {
        let target = |group: &Group| {
            let port = crate::model::membership::target_port(
                port,
                self.snapshot().containers_of(group.sample)?,
                self.snapshot().version,
            )?;
            Some(t!("diagnosis-planned-port", port, group))
        };
        self.groups.iter().filter_map(target).collect()
    }
}
