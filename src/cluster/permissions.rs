//! Names every permission that a task takes and the user lacks, before anything is changed.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::try_join_all;
use k8s_openapi::api::authorization::v1::{
    ResourceAttributes, SelfSubjectAccessReview, SelfSubjectAccessReviewSpec,
};
use kube::api::PostParams;

use super::Cluster;
use crate::source::{Api, Catalog};
use crate::support::error::{Error, Result};
use crate::task::{Expect, Task};

const READ_BY_CHECKS: [&str; 7] = [
    "services",
    "pods",
    "endpoints",
    "endpointslices.discovery.k8s.io",
    "deployments.apps",
    "replicasets.apps",
    "statefulsets.apps",
];

impl Cluster {
    /// `namespace_exists`: an administrator or an earlier start has made it.
    pub async fn require_permissions(
        &self,
        task: &Task,
        namespace: &str,
        namespace_exists: bool,
        catalog: &Catalog,
    ) -> Result<()> {
        if !self.is_borrowed() {
            return Ok(());
        }
        let mut wanted = wanted(task, catalog)?;
        wanted.extend((!namespace_exists).then(|| ("namespaces".to_owned(), "create".to_owned())));
        let answers =
            try_join_all(wanted.iter().map(|(resource, verb)| may(&self.api, verb, resource, namespace)))
                .await?;
        let mut missing: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for ((resource, verb), _) in wanted.iter().zip(answers).filter(|(_, allowed)| !allowed) {
            missing.entry(resource).or_default().push(verb);
        }
        if missing.is_empty() {
            return Ok(());
        }
        let list: Vec<String> =
            missing.iter().map(|(resource, verbs)| format!("{} {resource}", verbs.join(", "))).collect();
        Err(Error::Forbidden {
            detail: format!("for namespace {namespace}, you may not {}", list.join("; ")),
        })
    }
}

/// Resource and verb: for the checks, for the start and its reset, and for the learner's fix.
fn wanted(task: &Task, catalog: &Catalog) -> Result<BTreeSet<(String, String)>> {
    let mut wanted = BTreeSet::new();
    let mut add = |resource: &str, verbs: &[&str]| {
        wanted.extend(verbs.iter().map(|verb| (resource.to_owned(), (*verb).to_owned())));
    };
    for resource in READ_BY_CHECKS {
        add(resource, &["list"]);
    }
    add("nodes", &["list"]);
    add("namespaces", &["get"]);
    add("services", &["create", "delete"]);
    add("pods", &["delete"]);
    for manifest in task.start_manifests()? {
        if let Some(resource) = catalog.find(Some(&manifest.api_version), &manifest.kind) {
            add(&resource.full_name(), &["create", "update", "delete"]);
        }
    }
    if task
        .spec
        .steps
        .iter()
        .flat_map(|step| &step.checks)
        .any(|check| matches!(check.expect, Expect::Traffic(_)))
    {
        // A WebSocket exec is authorized as `get`, and in newer releases as `create` too.
        add("pods/exec", &["get", "create"]);
    }
    for permission in &task.spec.permissions {
        for resource in &permission.resources {
            add(resource, &permission.verbs.iter().map(String::as_str).collect::<Vec<_>>());
        }
    }
    Ok(wanted)
}

async fn may(api: &Api, verb: &str, resource: &str, namespace: &str) -> Result<bool> {
    let (name, subresource) =
        resource.split_once('/').map_or((resource, None), |(name, sub)| (name, Some(sub.to_owned())));
    let (plural, group) = name.split_once('.').unwrap_or((name, ""));
    let is_cluster_wide = plural == "nodes" || (plural, verb) == ("namespaces", "create");
    let attributes = ResourceAttributes {
        verb: Some(verb.to_owned()),
        group: Some(group.to_owned()),
        resource: Some(plural.to_owned()),
        subresource,
        name: ((plural, verb) == ("namespaces", "get")).then(|| namespace.to_owned()),
        namespace: (!is_cluster_wide).then(|| namespace.to_owned()),
        ..ResourceAttributes::default()
    };
    let spec =
        SelfSubjectAccessReviewSpec { resource_attributes: Some(attributes), non_resource_attributes: None };
    let review = SelfSubjectAccessReview { spec, ..SelfSubjectAccessReview::default() };
    let answer =
        Api::call("tell your permissions", api.all().create(&PostParams::default(), &review)).await?;
    Ok(answer.status.is_some_and(|status| status.allowed))
}
