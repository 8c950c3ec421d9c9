//! Findings about where kube-proxy sends connections, given the endpoints.

use std::collections::BTreeSet;

use serde_json::json;

use super::{Case, Code, Finding, Severity};
use crate::model::membership::{PROXY_NAME_LABEL, Route, SliceEntry};
use crate::snapshot::{Object, ServiceExt, ViewPart, is_node_ready, is_worker};
use crate::support::language::t;
use crate::support::text::some_of;

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    if case.service.is_headless() || case.service.is_external_name() {
        return Vec::new();
    }
    if let Some(proxy) = case.service.label(PROXY_NAME_LABEL) {
        return vec![Finding::note(Code::NotProxied, t!("diagnosis-not-proxied", proxy))];
    }
    let ready: Vec<&SliceEntry> =
        case.effective.slices.iter().flat_map(|slice| &slice.entries).filter(|entry| entry.ready).collect();
    internal_policy(case, &ready)
        .into_iter()
        .chain(external_policy(case))
        .chain(hints(case, &ready))
        .collect()
}

fn internal_policy(case: &Case, ready: &[&SliceEntry]) -> Option<Finding> {
    case.service
        .spec
        .as_ref()
        .filter(|spec| spec.internal_traffic_policy.as_deref() == Some("Local") && !ready.is_empty())?;
    let finding = |severity, message: String| {
        let fix = (severity != Severity::Note)
            .then(|| case.patch_service().merge(&json!({"spec": {"internalTrafficPolicy": "Cluster"}})));
        Finding::new(severity, Code::LocalTrafficPolicy, message).fix(fix)
    };
    if let Some(node) = case.from {
        let is_dropped = |port| {
            case.service
                .families()
                .into_iter()
                .any(|family| case.route(port, family, Some(node)) == Route::Dropped)
        };
        return case
            .service
            .ports()
            .iter()
            .any(is_dropped)
            .then(|| finding(Severity::Error, t!("diagnosis-local-from-node", node = node.name())));
    }
    if !case.snapshot().view.sees(ViewPart::Nodes) {
        return Some(finding(Severity::Note, t!("diagnosis-local-from-any-node")));
    }
    let served: BTreeSet<&str> = ready.iter().filter_map(|entry| entry.node.as_deref()).collect();
    let unserved: Vec<&str> = case
        .snapshot()
        .nodes
        .iter()
        .filter(|node| is_node_ready(node) && is_worker(node))
        .map(Object::name)
        .filter(|name| !served.contains(name))
        .collect();
    // A pod on each node that wants one is what the policy is for.
    let severity = if case.groups.iter().any(|group| group.kind == "DaemonSet") {
        Severity::Note
    } else {
        Severity::Warning
    };
    (!unserved.is_empty())
        .then(|| finding(severity, t!("diagnosis-local-from-nodes", nodes = some_of(&unserved, 3))))
}

fn external_policy(case: &Case) -> Option<Finding> {
    let is_local = case.service.spec.as_ref()?.external_traffic_policy.as_deref() == Some("Local");
    is_local.then(|| Finding::note(Code::LocalTrafficPolicy, t!("diagnosis-local-from-outside")))
}

fn hints(case: &Case, ready: &[&SliceEntry]) -> Option<Finding> {
    let (hinted, unhinted): (Vec<&SliceEntry>, Vec<&SliceEntry>) =
        ready.iter().partition(|entry| !entry.hints.zones.is_empty());
    let wants_zones = matches!(
        case.service.spec.as_ref()?.traffic_distribution.as_deref(),
        Some("PreferClose" | "PreferSameZone")
    );
    let message =
        match unhinted.iter().find(|entry| entry.zone.is_none()).and_then(|entry| entry.node.as_ref()) {
            _ if unhinted.is_empty()
                || !case.sees_slices()
                || !(wants_zones || case.expected.auto_hinted.is_some() || !hinted.is_empty()) =>
            {
                return None;
            }
            Some(node) => t!("diagnosis-hints-no-zone", node),
            None if case.expected.auto_hinted.is_some() => {
                t!("diagnosis-hints-too-few")
            }
            None => t!("diagnosis-hints-missing", address = unhinted.first()?.address),
        };
    Some(Finding::note(Code::HintsIgnored, message))
}
