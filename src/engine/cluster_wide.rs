//! The cluster-wide objects of a task: made with our labels, and never adopted.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Namespace;
use kube::ResourceExt;
use kube::api::DynamicObject;
use serde::{Deserialize, Serialize};

use super::baseline::Item;
use super::client::{NamespaceClient, TaskClient};
use super::ownership::{Owner, foreign, mentions, parent, serves};
use super::sweep;
use crate::cluster::Cluster;
use crate::kube::{Api, Resource};
use crate::snapshot::{BuiltInKind, DEFINITION};
use crate::support::error::{Error, Result};
use crate::support::language::phrase;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ClusterObject {
    pub kind: String,
    pub name: String,
}

impl ClusterObject {
    pub async fn of_start(task_client: TaskClient<'_>) -> Result<BTreeSet<Self>> {
        let manifests = task_client.task.cluster_wide_manifests().into_iter();
        let all: BTreeSet<Self> = manifests.map(|own| Self { kind: own.kind, name: own.name }).collect();
        task_client.fill(&all).await
    }

    /// Those of the start, unless a name is somebody else's. `held` have been claimed before.
    pub async fn claim(task_client: TaskClient<'_>, held: &BTreeSet<Self>) -> Result<BTreeSet<Self>> {
        let (all, cluster) = (Self::of_start(task_client).await?, task_client.cluster);
        for object in &all {
            let found = match object.find(task_client.api).await {
                // The review of permissions names it, together with the others.
                Err(Error::Forbidden { .. }) if cluster.is_borrowed() => None,
                other => other?,
            };
            let owner = found.map(|(_, found)| Owner::of(&found, cluster, &task_client.namespaces.own));
            if owner.is_some_and(|owner| {
                owner != Owner::ThisTask && !(held.contains(object) && owner.yields(cluster))
            }) {
                return Err(foreign(&object.kind, &object.name));
            }
        }
        Ok(all)
    }

    /// If it is the task's. `own` is in the task's own namespace.
    pub async fn remove(&self, own: NamespaceClient<'_>, cluster: &Cluster) -> Result<()> {
        match self.find(own.api).await {
            Ok(Some((resource, object))) if Owner::of(&object, cluster, own.namespace).yields(cluster) => {
                remove(own, &resource, object).await
            }
            // Then no start has got past the review of permissions; or else it goes with the namespace.
            Ok(_) | Err(Error::Forbidden { .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }

    async fn find(&self, api: &Api) -> Result<Option<(Resource, DynamicObject)>> {
        let Some(resource) = BuiltInKind::named(&self.kind).map(Resource::from) else { return Ok(None) };
        let action = phrase!("request-read", kind = self.kind, name = self.name);
        let found = Api::call_if_there(&action, resource.within(api, "").get(&self.name)).await?;
        Ok(found.map(|object| (resource, object)))
    }
}

/// Every object of these kinds.
pub async fn list(
    api: &Api,
    kinds: impl IntoIterator<Item = BuiltInKind>,
) -> Result<Vec<(Resource, DynamicObject)>> {
    let mut all = Vec::new();
    for resource in kinds.into_iter().map(Resource::from) {
        let objects = Api::list(resource.everywhere(api)).await?;
        all.extend(objects.into_iter().map(|object| (resource.clone(), object)));
    }
    Ok(all)
}

/// Those that the learner made beside the task's `objects`, on a cluster of our own. A volume that stayed could take the
/// claim of the next start.
pub async fn remove_additions(
    own: NamespaceClient<'_>,
    cluster: &Cluster,
    objects: &BTreeSet<ClusterObject>,
) -> Result<()> {
    let is_used =
        |kind: &BuiltInKind| !cluster.is_borrowed() && objects.iter().any(|own| own.kind == kind.kind);
    let mut all = list(own.api, BuiltInKind::all().filter(is_used)).await?;
    all.retain(|(_, object)| {
        Owner::of(object, cluster, own.namespace) == Owner::Unlabelled && mentions(object, own.namespace)
    });
    if all.is_empty() {
        return Ok(());
    }
    let action = phrase!("request-read-namespace");
    let namespace = Api::call_if_there(&action, own.api.all::<Namespace>().get(own.namespace)).await?;
    let began = namespace.and_then(|own| own.metadata.creation_timestamp);
    for (resource, object) in all {
        // A mere name may be older than the task. The rest goes even if the namespace has been made again since.
        let is_for_the_task =
            serves(&object, own.namespace) || objects.iter().any(|made| parent(&object) == Some(&made.name));
        if is_for_the_task || began.is_some() && object.metadata.creation_timestamp >= began {
            remove(own, &resource, object).await?;
        }
    }
    Ok(())
}

/// At once. A definition's objects go first, or they would come back with the next one of its name.
pub async fn remove(own: NamespaceClient<'_>, resource: &Resource, object: DynamicObject) -> Result<()> {
    let defined = Resource::defined_by(&object.data["spec"]).filter(|_| resource.kind() == DEFINITION);
    if let Some(resource) = &defined {
        // One that is broken serves no list, and has to go all the same.
        for object in Api::list(resource.everywhere(own.api)).await.unwrap_or_default() {
            let namespace = &object.namespace().unwrap_or_default();
            sweep::remove(NamespaceClient { namespace, ..own }, &Item { resource, object }).await?;
        }
    }
    sweep::remove(own, &Item { resource, object }).await
}
