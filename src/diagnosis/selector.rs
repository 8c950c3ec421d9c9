//! Findings about which pods the selector reaches: none, too few, or only today's.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Pod, Service};
use serde_json::json;

use super::command::KubectlPrefix;
use super::group::{Group, named, some_among};
use super::index::{MOST_TRIED, stem};
use super::labels::is_role;
use super::listening::{declared, serves};
use super::near_miss::{self, Miss, NearMiss};
use super::{Case, Code, Finding, owners, remedy};
use crate::model::membership::CLUSTER_DOMAIN;
use crate::snapshot::{Labels, Object, PodExt, ServiceExt, ViewPart};
use crate::support::language::t;
use crate::support::text::{selector_text, some_of};

pub(super) fn findings(case: &Case, selector: &Labels) -> Vec<Finding> {
    let pods_are_hidden = case.unseen.contains(&ViewPart::Pods);
    if case.uses_templates() && case.is_applied() && case.ready_members() == 0 {
        return Vec::from_iter(owners::without_pods(case, selector));
    }
    if case.groups.iter().any(Group::is_live) {
        let unlasting = case.groups.iter().filter_map(|group| not_in_template(case, selector, group));
        return left_out(case, selector).into_iter().chain(unlasting).collect();
    }
    if pods_are_hidden && case.effective.slices.iter().any(|slice| !slice.entries.is_empty()) {
        return Vec::from_iter(
            (case.ready_members() == 0)
                .then(|| no_ready_endpoints(case, selector, t!("diagnosis-none-ready-pods-unseen"))),
        );
    }
    let found = owners::without_pods(case, selector).or_else(|| missed(case, selector)).or_else(|| {
        case.groups.is_empty().then_some(())?;
        elsewhere(case, selector).or_else(|| match (case.is_in_the_dark(), pods_are_hidden) {
            (true, _) => None,
            (false, true) => {
                Some(no_ready_endpoints(case, selector, t!("diagnosis-no-endpoints-pods-unseen")))
            }
            (false, false) => Some(no_pods(case, selector)),
        })
    });
    Vec::from_iter(found)
}

/// Manifests do not show the pods that an operator will make, nor the labels that pods are given later.
fn missed(case: &Case, selector: &Labels) -> Option<Finding> {
    let near = near_miss::nearest(case, selector);
    if !case.is_applied() {
        if let Some(near) =
            near.as_ref().filter(|near| near.group.pods.is_empty() && near.lacks_only_a_role())
        {
            let lacking = selector.iter().filter(|(key, _)| !near.group.labels().contains_key(*key));
            let labels = some_of(lacking.map(|(key, value)| format!("{key}={value}")), 3);
            return Some(Finding::note(
                Code::SelectorNotInTemplate,
                t!("diagnosis-role-set-later", labels, group = near.group),
            ));
        }
        if near
            .as_ref()
            .is_none_or(|near| near.group.name != case.service.name() && !near.is_the_only_reading(case))
            && let Some(note) = owners::operator(case, selector)
        {
            return Some(note);
        }
    }
    near.map(|near| unlabelled(case, selector, &near).unwrap_or_else(|| mismatch(case, selector, &near)))
}

/// The pods of one workload differ in the label that is asked for, and none has the value.
fn unlabelled(case: &Case, selector: &Labels, near: &NearMiss) -> Option<Finding> {
    let ([Miss::Value { key, wanted, .. } | Miss::Key { key, wanted, .. }], group) =
        (&near.misses[..], near.group)
    else {
        return None;
    };
    let live = group.pods.iter().copied().take(4 * MOST_TRIED).filter(|pod| pod.is_live());
    let (with, without): (Vec<&Pod>, Vec<&Pod>) = live.partition(|pod| pod.label(key).is_some());
    let other = with.first().filter(|_| !without.is_empty())?;
    let message = t!(
        "diagnosis-label-never-set",
        wanted = format!("{key}={wanted}"),
        group,
        key,
        without = named(&without),
        other = other.name(),
        found = format!("{key}={}", other.label(key)?)
    );
    let mut shared = selector.clone();
    shared.remove(*key);
    let look = case.kubectl("get pods --show-labels");
    let look = if shared.is_empty() { look } else { look.flag("-l").selector(&shared) };
    Some(Finding::error(Code::SelectorKeyMissing, message).fix(look))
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
    // Pods of another name have to show that they serve what is asked for.
    let could_serve = group.name == case.service.name()
        || case.snapshot().containers_of(group.sample).is_none_or(|spec| declared(spec).next().is_none())
        || case.service.ports().iter().all(|port| serves(case, port, group));
    let mend = || {
        remedy::select(case, &near.mended(selector), group)
            .or_else(|| remedy::select(case, &group.lasting_labels(), group))
    };
    let fix = (could_serve && near.is_the_only_reading(case)).then(mend).flatten();
    Finding::error(code, message).fix(fix.unwrap_or_else(|| case.kubectl("get pods --show-labels")))
}

fn no_pods(case: &Case, selector: &Labels) -> Finding {
    let here = case.here();
    let (namespace, labels) = (case.service.namespace(), selector_text(selector));
    // With no workload here that lacks a Service, nothing says that the pods belong in these files.
    if !case.is_applied() && (namespace == "kube-system" || here.unclaimed().next().is_none()) {
        return Finding::note(Code::NotSeen, t!("diagnosis-made-elsewhere", namespace, labels));
    }
    let values = || selector.keys().filter_map(|key| Some((key, here.values.get(key.as_str())?)));
    let pairs = values().flat_map(|(key, all)| all.iter().map(move |value| format!("{key}={value}")));
    let others = match values().map(|(_, all)| all.len()).sum() {
        0 => String::new(),
        count => format!(" ({})", t!("diagnosis-other-labels", labels = some_among(pairs, count, 4))),
    };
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

fn elsewhere(case: &Case, selector: &Labels) -> Option<Finding> {
    let groups = case.index.elsewhere(case.service.namespace(), selector);
    let claimant =
        |group: &Group| case.index.namespace(group.sample.namespace()).claimant(group.labels(), case.service);
    let group = *groups.iter().min_by_key(|group| claimant(group).is_some())?;
    // The same Service beside the same pods is another copy of the application.
    if !case.is_applied() && claimant(group).is_some_and(|theirs| theirs.name() == case.service.name()) {
        return None;
    }
    let there = group.sample.namespace();
    let message =
        t!("diagnosis-other-namespace", pods = group.with_pods(), there, here = case.service.namespace());
    let name = format!("{}.{there}.svc.{CLUSTER_DOMAIN}", case.service.name());
    let alias = json!({"spec": {"type": "ExternalName", "externalName": name, "selector": null}});
    // Pods that have a Service may be another environment's, which must not get this one's traffic.
    let is_the_only_reading = groups.len() == 1
        && claimant(group).is_none()
        && case.index.service(there, case.service.name()).is_none()
        && !case.index.namespace(there).is_mixed(group)
        && case
            .service
            .spec
            .as_ref()
            .is_some_and(|spec| spec.type_.as_deref().is_none_or(|own| own == "ClusterIP"));
    let fix = expose(case, selector, group).filter(|_| is_the_only_reading).map_or_else(
        || KubectlPrefix::new("get pods,svc -o wide", there, case.index.context),
        |expose| expose.then("&&", case.patch_service().merge(&alias)),
    );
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
    let template = case.here().template_of(group);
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

/// Pods that look like the selected ones, and differ from the selector in one label.
fn left_out(case: &Case, selector: &Labels) -> Option<Finding> {
    let members =
        case.groups.iter().filter(|group| group.kind == "Pod").filter_map(|group| group.pods.first());
    let stems: BTreeSet<&str> = members.clone().filter_map(|pod| stem(pod.name())).collect();
    let loose = stems.iter().filter_map(|stem| case.here().loose_pods.get(stem)).flatten().copied();
    let strays: Vec<&Pod> =
        loose.take(MOST_TRIED).filter(|pod| near_miss::misses(selector, pod.labels()).len() == 1).collect();
    let member = members.into_iter().next().filter(|_| !strays.is_empty())?;
    let programs = |pod: &Pod| -> Vec<String> {
        let containers = case.snapshot().containers_of(pod).into_iter().flat_map(|spec| &spec.containers);
        containers.map(|container| container.name.clone()).collect()
    };
    let has_a_role = |labels: &Labels| labels.iter().any(|(key, value)| is_role(key, value));
    let are_twins = !has_a_role(selector)
        && strays.iter().all(|pod| !has_a_role(pod.labels()) && programs(pod) == programs(member));
    let label = strays.iter().fold(case.kubectl("label pod"), |command, pod| command.name(pod.name()));
    let label = selector.iter().fold(label, |command, (key, value)| command.name(&format!("{key}={value}")));
    let fix = if are_twins { label.flag("--overwrite") } else { case.kubectl("get pods --show-labels") };
    Some(Finding::note(Code::PodLeftOut, t!("diagnosis-left-out", pods = named(&strays))).fix(fix))
}
