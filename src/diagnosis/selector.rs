//! Findings about which pods the selector reaches: none, too few, or only today's.

use k8s_openapi::api::core::v1::Service;
use serde_json::json;

use super::command::KubectlPrefix;
use super::group::{Group, named};
use super::near_miss::{self, Miss, NearMiss};
use super::{Case, Code, Finding};
use crate::model::membership::{CLUSTER_DOMAIN, selects};
use crate::snapshot::{Labels, Object, PodExt, ServiceExt, ViewPart};
use crate::support::language::t;
use crate::support::text::{selector_text, some_of};

pub(super) fn findings(case: &Case, selector: &Labels) -> Vec<Finding> {
    if case.groups.iter().any(Group::is_live) {
        return case
            .groups
            .iter()
            .filter_map(|group| {
                left_out(case, selector, group).or_else(|| not_in_template(case, selector, group))
            })
            .collect();
    }
    let pods_are_hidden = case.unseen.contains(&ViewPart::Pods);
    if pods_are_hidden && case.effective.slices.iter().any(|slice| !slice.entries.is_empty()) {
        return Vec::from_iter(
            (case.ready_members() == 0)
                .then(|| no_ready_endpoints(case, selector, t!("diagnosis-none-ready-pods-unseen"))),
        );
    }
    let mut found: Vec<Finding> = without_pods(case, selector).into_iter().collect();
    if found.is_empty() {
        found.extend(near_miss::nearest(case, selector).map(|near| mismatch(case, selector, &near)));
        if case.groups.is_empty() {
            found.extend(elsewhere(case, selector, found.is_empty()));
        }
    }
    if found.is_empty() && case.groups.is_empty() && !case.is_in_the_dark() {
        found.push(if pods_are_hidden {
            no_ready_endpoints(case, selector, t!("diagnosis-no-endpoints-pods-unseen"))
        } else {
            no_pods(case, selector)
        });
    }
    found
}

fn mismatch(case: &Case, selector: &Labels, near: &NearMiss) -> Finding {
    let pair = |key: &str, value: &str| format!("{key}={value}");
    let clause = |miss: &Miss| match miss {
        Miss::Value { key, wanted, found } => {
            t!("diagnosis-miss-label", found = pair(key, found), wanted = pair(key, wanted))
        }
        Miss::Key { key, wanted, instead: Some((other, value)) } => {
            t!("diagnosis-miss-label", found = pair(other, value), wanted = pair(key, wanted))
        }
        Miss::Key { key, wanted, instead: None } => {
            t!("diagnosis-miss-no-label", key, wanted = pair(key, wanted))
        }
    };
    let (group, misses) = (near.group, some_of(near.misses.iter().map(clause), 3));
    let message = if group.kind == "Pod" {
        t!("diagnosis-mismatch-pods", count = group.pods.len().max(1), group, misses)
    } else {
        t!("diagnosis-mismatch-workload", group, misses)
    };
    let code = if near.misses.iter().any(|miss| matches!(miss, Miss::Value { .. })) {
        Code::SelectorValueMismatch
    } else {
        Code::SelectorKeyMissing
    };
    let mut mended = near.mended(selector);
    if case
        .here()
        .groups
        .iter()
        .any(|other| !std::ptr::eq(other, near.group) && other.is_live() && selects(&mended, other.labels()))
    {
        mended = near.group.lasting_labels();
    }
    Finding::error(code, message).fix(set_selector(case, &mended))
}

pub(super) fn set_selector(case: &Case, selector: &Labels) -> KubectlPrefix {
    case.kubectl("set selector svc").name(case.service.name()).selector(selector)
}

/// A workload that the selector fits, and that has no pods.
fn without_pods(case: &Case, selector: &Labels) -> Option<Finding> {
    let template = case.here().fitting(selector).max_by_key(|template| template.replicas != Some(0))?;
    let group = Group::of_template(template);
    let on_it = |verb| group.patchable().map(|workload| case.kubectl(verb).name(&workload));
    if template.replicas == Some(0) {
        let message = t!("diagnosis-scaled-to-zero", group);
        return Some(
            Finding::error(Code::NoPods, message).fix(on_it("scale").map(|scale| scale.flag("--replicas=1"))),
        );
    }
    case.groups
        .is_empty()
        .then(|| Finding::error(Code::NoPods, t!("diagnosis-made-no-pod", group)).fix(on_it("describe")))
}

fn no_pods(case: &Case, selector: &Labels) -> Finding {
    let mut others: Vec<String> = selector
        .keys()
        .flat_map(|key| {
            case.here()
                .groups
                .iter()
                .filter_map(move |group| Some(format!("{key}={}", group.labels().get(key)?)))
        })
        .collect();
    others.sort();
    others.dedup();
    let others = if others.is_empty() {
        String::new()
    } else {
        format!(" ({})", t!("diagnosis-other-labels", labels = some_of(others, 4)))
    };
    let (namespace, labels) = (case.service.namespace(), selector_text(selector));
    let message = if case.is_applied() {
        t!("diagnosis-no-pods", namespace, labels, others)
    } else {
        t!("diagnosis-no-templates", namespace, labels, others)
    };
    Finding::error(Code::NoPods, message).fix(case.kubectl("get pods --show-labels"))
}

fn no_ready_endpoints(case: &Case, selector: &Labels, message: String) -> Finding {
    Finding::error(Code::NoReadyEndpoints, message).fix(case.kubectl("get pods -l").selector(selector))
}

fn elsewhere(case: &Case, selector: &Labels, is_the_only_lead: bool) -> Option<Finding> {
    let groups = case.index.elsewhere(case.service.namespace(), selector);
    let claimant =
        |group: &Group| case.index.namespace(group.sample.namespace()).claimant(group.labels(), case.service);
    let group = groups.iter().min_by_key(|group| claimant(group).is_some()).filter(|_| is_the_only_lead)?;
    let there = group.sample.namespace();
    let message =
        t!("diagnosis-other-namespace", pods = group.with_pods(), there, here = case.service.namespace());
    let alias = |name: &str| {
        let spec = json!({"type": "ExternalName", "externalName": format!("{name}.{there}.svc.{CLUSTER_DOMAIN}"), "selector": null});
        case.patch_service().merge(&json!({"spec": spec}))
    };
    let fix = match claimant(group) {
        Some(theirs) => Some(alias(theirs.name())),
        None => expose(case, selector, group).map(|expose| expose.then("&&", alias(case.service.name()))),
    };
    Some(Finding::error(Code::PodsInOtherNamespace, message).fix(fix))
}

/// The same Service, beside the pods.
fn expose(case: &Case, selector: &Labels, group: &Group) -> Option<KubectlPrefix> {
    let service: &Service = case.service;
    let source = group
        .patchable()
        .filter(|_| group.kind == "Deployment")
        .or_else(|| Some(format!("pod/{}", group.pods.first()?.name())))?;
    let ports: Vec<_> = service.ports().iter().map(|port| json!({"name": port.name, "port": port.port, "protocol": port.protocol, "targetPort": port.target_port})).collect();
    let command = KubectlPrefix::new("expose", group.sample.namespace(), case.index.context)
        .name(&source)
        .flag("--name")
        .name(service.name());
    Some(
        command
            .flag(&format!("--port={} --selector", service.ports().first()?.port))
            .selector(selector)
            .json("--overrides", &json!({"spec": {"ports": ports}})),
    )
}

/// The pods match, but the next ones will not.
fn not_in_template(case: &Case, selector: &Labels, group: &Group) -> Option<Finding> {
    let is_pinned = selector.contains_key("pod-template-hash") && group.kind == "Deployment";
    let template = case
        .here()
        .templates
        .iter()
        .find(|template| template.kind == group.kind && template.pod.name() == group.name);
    let is_generated = |key: &String| crate::snapshot::GENERATED_LABELS.contains(&key.as_str());
    let lacking = template.and_then(|template| {
        selector
            .iter()
            .find(|(key, value)| !is_generated(key) && template.pod.labels().get(*key) != Some(value))
    });
    let key = lacking.map(|(key, _)| key.as_str()).or(is_pinned.then_some("pod-template-hash"))?;
    // Operators do this on purpose, to follow a leader.
    Some(Finding::note(Code::SelectorNotInTemplate, t!("diagnosis-not-in-template", key, group)))
}

/// A pod that looks like one of the selected ones, and differs from the selector in one label.
fn left_out(case: &Case, selector: &Labels, group: &Group) -> Option<Finding> {
    fn stem(name: &str) -> Option<&str> {
        name.rsplit_once('-').map(|(stem, _)| stem)
    }
    let own = stem(group.pods.first().filter(|_| group.kind == "Pod")?.name())?;
    let is_stray = |pod: &&_| {
        let pod: &k8s_openapi::api::core::v1::Pod = pod;
        pod.is_live()
            && pod.controller().is_none()
            && stem(pod.name()) == Some(own)
            && near_miss::misses(selector, pod.labels()).len() == 1
    };
    let strays: Vec<_> = case
        .here()
        .pods
        .iter()
        .copied()
        .filter(is_stray)
        .filter(|pod| case.here().claimant(pod.labels(), case.service).is_none())
        .collect();
    if strays.is_empty() {
        return None;
    }
    let label = strays.iter().fold(case.kubectl("label pod"), |command, pod| command.name(pod.name()));
    let fix = selector
        .iter()
        .fold(label, |command, (key, value)| command.name(&format!("{key}={value}")))
        .flag("--overwrite");
    Some(Finding::note(Code::PodLeftOut, t!("diagnosis-left-out", pods = named(&strays))).fix(fix))
}
