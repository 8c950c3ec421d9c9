//! Names every permission that a task takes and the user lacks, before anything is changed.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::authorization::v1::{
    NonResourceAttributes, ResourceAttributes, SelfSubjectAccessReview, SelfSubjectAccessReviewSpec,
};
use kube::api::PostParams;

use super::Cluster;
use crate::check;
use crate::kube::{Api, Catalog, Resource};
use crate::snapshot::BuiltInKind;
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::task::{Action, Permission, Task};

const READ_BY_CHECKS: [&str; 7] = [
    "services",
    "pods",
    "endpoints",
    "endpointslices.discovery.k8s.io",
    "deployments.apps",
    "replicasets.apps",
    "statefulsets.apps",
];
const REVIEWS_AT_ONCE: usize = 8;

/// One verb on one resource.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Right {
    /// As kubectl spells it, or a path.
    pub resource: String,
    pub verb: String,
    /// `None` for the whole cluster.
    pub namespace: Option<String>,
}

impl Right {
    pub fn all_of<'a>(permission: &'a Permission, namespace: &'a str) -> impl Iterator<Item = Self> + 'a {
        permission.resources.iter().flat_map(move |resource| {
            let namespace = (!permission.is_cluster_wide(resource)).then(|| namespace.to_owned());
            permission.verbs.iter().map(move |verb| Self {
                resource: resource.clone(),
                verb: verb.clone(),
                namespace: namespace.clone(),
            })
        })
    }

    pub fn is_path(&self) -> bool {
        self.resource.starts_with('/')
    }

    pub fn only_reads(&self) -> bool {
        Permission::READING_VERBS.contains(&self.verb.as_str())
    }

    /// One that is there already, and of a kind that a task can own.
    pub fn changes_a_cluster_object(&self) -> bool {
        self.namespace.is_none()
            && !self.only_reads()
            && self.verb != "create"
            && BuiltInKind::named(&self.resource).is_some_and(BuiltInKind::can_be_owned)
    }

    /// The plural, the group and the subresource.
    pub fn split(&self) -> (&str, &str, Option<&str>) {
        let (name, subresource) = self
            .resource
            .split_once('/')
            .map_or((self.resource.as_str(), None), |(name, sub)| (name, Some(sub)));
        let (plural, group) = name.split_once('.').unwrap_or((name, ""));
        (plural, group, subresource)
    }
}

impl Cluster {
    /// `namespace_exists`: an administrator or an earlier start has made it.
    pub async fn require_permissions(
        &self,
        task: &Task,
        namespace: &str,
        namespace_exists: bool,
    ) -> Result<()> {
        if !self.is_borrowed() {
            return Ok(());
        }
        let mut wanted = wanted(task, namespace, self.catalog().await?)?;
        let create = Right { resource: "namespaces".to_owned(), verb: "create".to_owned(), namespace: None };
        wanted.extend((!namespace_exists).then_some(create));
        let reviews = stream::iter(&wanted).map(|right| may(&self.api, right)).buffered(REVIEWS_AT_ONCE);
        let answers: Vec<bool> = reviews.try_collect().await?;
        let mut missing: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (right, _) in wanted.iter().zip(answers).filter(|(_, allowed)| !allowed) {
            missing.entry(&right.resource).or_default().push(&right.verb);
        }
        if missing.is_empty() {
            return Ok(());
        }
        let list: Vec<String> =
            missing.iter().map(|(resource, verbs)| format!("{} {resource}", verbs.join(", "))).collect();
        Err(Error::Forbidden { detail: t!("cause-rights-missing", namespace, rights = list.join("; ")) })
    }
}

/// For the checks, for the start and its reset, and for the learner's fix.
fn wanted(task: &Task, namespace: &str, catalog: &Catalog) -> Result<BTreeSet<Right>> {
    let mut wanted = BTreeSet::new();
    let mut add = |resource: &str, verbs: &[&str]| {
        let namespace = (resource != "nodes").then(|| namespace.to_owned());
        wanted.extend(verbs.iter().map(|verb| Right {
            resource: resource.to_owned(),
            verb: (*verb).to_owned(),
            namespace: namespace.clone(),
        }));
    };
    for resource in READ_BY_CHECKS {
        add(resource, &["list"]);
    }
    add("nodes", &["list"]);
    add("namespaces", &["get"]);
    add("services", &["create", "delete"]);
    add("pods", &["delete"]);
    if task.uses_domain()
        || task.spec.steps.iter().flat_map(|step| &step.checks).any(|check| check.requests().is_some())
    {
        // A WebSocket exec is authorized as `get`, and in newer releases as `create` too.
        add("pods/exec", &["get", "create"]);
    }
    let to = |verbs: &[&str], kind: &str| {
        if kind.contains('/') || kind.ends_with(".authorization.k8s.io") && BuiltInKind::named(kind).is_none()
        {
            return Some(Permission::to(verbs, kind));
        }
        let resource =
            BuiltInKind::named(kind).map(Resource::from).or_else(|| catalog.find(None, kind).cloned())?;
        // A namespace is authorized as if it were in itself.
        let cluster_wide =
            !resource.is_namespaced() && (resource.kind() != "Namespace" || verbs.contains(&"list"));
        Some(Permission { cluster_wide, ..Permission::to(verbs, &resource.full_name()) })
    };
    let ours = [of_start(task, to)?, check::permissions(task, to)].concat();
    let required = task.spec.permissions.iter().filter(|permission| !permission.optional).chain(&ours);
    wanted.extend(required.flat_map(|permission| Right::all_of(permission, namespace)));
    Ok(wanted)
}

fn of_start(task: &Task, to: impl Fn(&[&str], &str) -> Option<Permission>) -> Result<Vec<Permission>> {
    let (mut wanted, mut applied) = (Vec::new(), BTreeSet::new());
    for manifest in task.start_manifests()? {
        wanted.extend(to(&["create", "update", "delete"], &manifest.kind));
        let is_again =
            !applied.insert((manifest.is_elsewhere(), manifest.kind.clone(), manifest.name.clone()));
        if is_again || manifest.is_cluster_wide() {
            wanted.extend(to(&["get", "patch"], &manifest.kind));
        }
        if !manifest.is_cluster_wide() {
            // A reset has to find it.
            wanted.extend(to(&["list"], &manifest.kind));
        }
    }
    wanted.extend(
        task.spec.start.iter().flat_map(Action::rights).filter_map(|(verb, kind)| to(&[verb], &kind)),
    );
    Ok(wanted)
}

pub(super) async fn may(api: &Api, right: &Right) -> Result<bool> {
    let ((plural, group, subresource), verb) = (right.split(), Some(right.verb.clone()));
    let spec = if right.is_path() {
        let attributes = NonResourceAttributes { path: Some(right.resource.clone()), verb };
        SelfSubjectAccessReviewSpec { non_resource_attributes: Some(attributes), resource_attributes: None }
    } else {
        let attributes = ResourceAttributes {
            verb,
            group: Some(group.to_owned()),
            resource: Some(plural.to_owned()),
            subresource: subresource.map(str::to_owned),
            name: right.namespace.clone().filter(|_| plural == "namespaces"),
            namespace: right.namespace.clone(),
            ..ResourceAttributes::default()
        };
        SelfSubjectAccessReviewSpec { resource_attributes: Some(attributes), non_resource_attributes: None }
    };
    let review = SelfSubjectAccessReview { spec, ..SelfSubjectAccessReview::default() };
    let answer =
        Api::call(&phrase!("request-own-rights"), api.all().create(&PostParams::default(), &review)).await?;
    Ok(answer.status.is_some_and(|status| status.allowed))
}
