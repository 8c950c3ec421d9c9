//! Clears a namespace of all but what is untouched, so that a start can be played again.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::Pod;
use kube::ResourceExt;
use kube::api::{DeleteParams, Patch, PatchParams, Preconditions};
use serde_json::json;

use super::act::Actor;
use super::baseline::{Baseline, Item, SIDE_BY_SIDE, inventory};
use super::client::{NamespaceClient, TaskClient, post_params};
use super::health;
use crate::kube::{Api, Catalog, failure};
use crate::model::membership::{SERVICE_NAME_LABEL, SLICE_CONTROLLER, SLICE_MANAGER_LABEL};
use crate::model::workload::runs_server;
use crate::support::error::Result;
use crate::support::language::phrase;
use crate::support::time::Deadline;
use crate::task::ALWAYS_REMADE;

/// Put back in place, so that their untouched pods live on.
const RESTORED: [&str; 2] = ["Deployment", "StatefulSet"];
/// Removing this one would leak a cloud's load balancer.
const LOAD_BALANCER_FINALIZER: &str = "service.kubernetes.io/load-balancer-cleanup";
const NOTICE_LIMIT: Duration = Duration::from_millis(500);
/// Where a slice has been relabelled, the start cannot go on without it.
const WEDGED_LIMIT: Duration = Duration::from_secs(15);

/// The namespace, kind and name of each object that is left.
pub type Kept = BTreeSet<[String; 3]>;

/// With a `site`, a changed workload is put back as its task has it.
pub async fn sweep(
    namespace_client: NamespaceClient<'_>,
    catalog: &Catalog,
    baseline: &Baseline,
    task_client: Option<TaskClient<'_>>,
) -> Result<Kept> {
    let items = inventory(namespace_client, catalog).await?;
    let is_top = |item: &&Item| item.object.owner_references().is_empty();
    let is_first = |item: &&Item| is_top(item) && item.resource.is_one_of(&["Service"]);
    // Before any pod changes, so that no slice is being written as it goes. See `let_slices_rest`.
    remove_all(namespace_client, items.iter().filter(is_first)).await?;
    let mut kept = BTreeSet::new();
    for item in items.iter().filter(|item| !item.resource.is_one_of(&ALWAYS_REMADE)) {
        if let Some(digest) = baseline.objects.get(item.uid())
            && !was_refused_pods(item, &items)
            && (*digest == baseline.digest(item)
                || (!baseline.is_strict
                    && !has_rolled(item, &items, baseline)
                    && restore(task_client, item).await?))
        {
            kept.insert(item.uid());
        }
    }
    while let Some(orphan) =
        items.iter().find(|item| kept.contains(item.uid()) && !has_kept_owners(item, &kept))
    {
        kept.remove(orphan.uid());
    }

    // Makers go before what they make, or it would come back.
    let doomed = |kinds: &'static [&str], wanted: bool| {
        let kept = &kept;
        items
            .iter()
            .filter(move |item| !kept.contains(item.uid()) && item.resource.is_one_of(kinds) == wanted)
    };
    let others = || doomed(&["Pod", "Endpoints", "EndpointSlice"], false).filter(|item| !is_first(item));
    remove_all(namespace_client, others().filter(is_top)).await?;
    remove_all(namespace_client, others().filter(|item| !is_top(item))).await?;
    remove_all(namespace_client, doomed(&["Pod"], true)).await?;
    let_controllers_notice(namespace_client, &items).await?;
    remove_all(namespace_client, doomed(&["Endpoints", "EndpointSlice"], true)).await?;
    if let Some(task_client) =
        task_client.filter(|_| items.iter().any(|item| item.resource.is_one_of(&["Service"])))
    {
        let_slices_rest(task_client, catalog).await?;
    }

    // Pods that a doomed owner made in the meantime.
    if let Some(resource) = catalog.find(Some("v1"), "Pod") {
        let pods = Api::list(resource.within(namespace_client.api, namespace_client.namespace)).await?;
        let pods: Vec<Item> = pods.into_iter().map(|object| Item { resource, object }).collect();
        remove_all(namespace_client, pods.iter().filter(|pod| !has_kept_owners(pod, &kept))).await?;
    }

    let left = items.iter().filter(|item| kept.contains(item.uid()));
    Ok(left
        .map(|item| {
            [namespace_client.namespace.to_owned(), item.resource.kind().to_owned(), item.object.name_any()]
        })
        .collect())
}

/// Its controller then waits for up to a quarter of an hour before it tries again, even once the cause is gone.
fn was_refused_pods(workload: &Item, items: &[Item]) -> bool {
    let (spec, status) = (&workload.object.data["spec"], &workload.object.data["status"]);
    let is_refused = |own: &serde_json::Value| own["type"] == "ReplicaFailure" && own["status"] == "True";
    // A StatefulSet does not say why it lacks pods.
    let may_be_refused = workload.resource.is_one_of(&["StatefulSet"])
        && status["replicas"].as_u64() < spec["replicas"].as_u64()
        && items.iter().any(|item| item.resource.is_one_of(&["ResourceQuota", "LimitRange"]));
    may_be_refused || status["conditions"].as_array().is_some_and(|all| all.iter().any(is_refused))
}

/// Rolling back could stall, since the pods of a broken state may never turn ready.
fn has_rolled(workload: &Item, items: &[Item], baseline: &Baseline) -> bool {
    let is_new_revision = |item: &Item| {
        item.resource.is_one_of(&["ReplicaSet", "ControllerRevision"])
            && !baseline.objects.contains_key(item.uid())
            && item.object.owner_references().iter().any(|owner| owner.uid == workload.uid())
    };
    let observed = workload.object.data["status"]["observedGeneration"].as_i64();
    observed < workload.object.metadata.generation || items.iter().any(is_new_revision)
}

fn has_kept_owners(item: &Item, kept: &BTreeSet<&str>) -> bool {
    item.object.owner_references().iter().all(|owner| kept.contains(owner.uid.as_str()))
}

fn is_made_by_a_controller(item: &Item) -> bool {
    !item.object.owner_references().is_empty() || item.resource.is_one_of(&["Endpoints"])
}

/// False if it has to be made again instead.
async fn restore(task_client: Option<TaskClient<'_>>, item: &Item<'_>) -> Result<bool> {
    let Some(task_client) = task_client else { return Ok(false) };
    if !item.resource.is_one_of(&RESTORED) || item.object.metadata.deletion_timestamp.is_some() {
        return Ok(false);
    }
    let (manifests, name) = (task_client.task.start_manifests()?, item.object.name_any());
    let Some(manifest) = manifests.iter().rfind(|manifest| {
        manifest.kind == item.resource.kind()
            && manifest.name == name
            && task_client.namespace_of(manifest) == task_client.namespace
    }) else {
        return Ok(false);
    };
    let Ok(object) = Actor::from(task_client).object(manifest).await else { return Ok(false) };
    let objects = item.resource.within(task_client.api, task_client.namespace);
    Ok(Api::attempt(
        &phrase!("request-restore", kind = manifest.kind, name),
        objects.replace(&name, &post_params(), &object),
    )
    .await?
    .is_ok())
}

/// A slice controller that a relabelled slice has wedged recovers only if it sees the Service gone.
/// Its twin deletes the Endpoints when it does.
async fn let_controllers_notice(namespace_client: NamespaceClient<'_>, items: &[Item<'_>]) -> Result<()> {
    let of_kind = |kind: &'static str| items.iter().filter(move |item| item.resource.is_one_of(&[kind]));
    let limit = if of_kind("EndpointSlice").any(is_relabelled) { WEDGED_LIMIT } else { NOTICE_LIMIT };
    let mut deadline = Deadline::after(limit);
    for endpoints in of_kind("Endpoints")
        .filter(|item| of_kind("Service").any(|service| service.object.name_any() == item.object.name_any()))
    {
        let (objects, name) = (
            endpoints.resource.within(namespace_client.api, namespace_client.namespace),
            endpoints.object.name_any(),
        );
        while Api::call_if_there(&phrase!("request-read", kind = "Endpoints", name), objects.get(&name))
            .await?
            .is_some()
            && deadline.pause().await
        {}
    }
    Ok(())
}

/// A slice that is deleted while the controller writes it stays in the controller's memory, which then takes its cache
/// for stale and gives a new Service of that name no slices (kubernetes#141592). It forgets only if it finds the Service
/// gone, so it has to get through its queue before the Service is made again.
async fn let_slices_rest(task_client: TaskClient<'_>, catalog: &Catalog) -> Result<()> {
    // Where no Service can be made, the start is about to say so.
    let _ = health::controllers_answer(task_client).await;
    let published = catalog.only(|resource| resource.is_one_of(&["Endpoints", "EndpointSlice"]));
    remove_all(
        task_client.namespace_client(),
        inventory(task_client.namespace_client(), &published).await?.iter(),
    )
    .await
}

fn is_relabelled(slice: &Item) -> bool {
    let has = |key: &str, value: &str| slice.object.labels().get(key).is_some_and(|own| own == value);
    slice.object.owner_references().iter().any(|owner| {
        owner.kind == "Service"
            && !(has(SLICE_MANAGER_LABEL, SLICE_CONTROLLER) && has(SERVICE_NAME_LABEL, &owner.name))
    })
}

async fn remove_all<'a>(
    namespace_client: NamespaceClient<'_>,
    items: impl Iterator<Item = &'a Item<'a>>,
) -> Result<()> {
    stream::iter(items)
        .map(|item| remove(namespace_client, item))
        .buffer_unordered(SIDE_BY_SIDE)
        .try_collect()
        .await
}

/// A container outlives its pod's object for as long as its `preStop` hook runs.
async fn end_slow_server(namespace_client: NamespaceClient<'_>, item: &Item<'_>) {
    let has_hook = item.object.data.pointer("/spec/containers/0/lifecycle/preStop").is_some();
    if let Some(pod) = has_hook.then(|| item.object.clone().try_parse::<Pod>().ok()).flatten()
        && pod.metadata.deletion_timestamp.is_some()
        && pod.spec.as_ref().is_some_and(runs_server)
    {
        // It fails on a simulated node, and for a user who may not exec.
        let _ = namespace_client.api.exec(&pod, &["kill", "1"]).await;
    }
}

/// At once: without a grace period, and past any finalizer.
pub async fn remove(namespace_client: NamespaceClient<'_>, item: &Item<'_>) -> Result<()> {
    let (objects, name) =
        (item.resource.within(namespace_client.api, namespace_client.namespace), item.object.name_any());
    let action = phrase!("request-delete", kind = item.resource.kind(), name);
    end_slow_server(namespace_client, item).await;
    let only_this = Preconditions { uid: Some(item.uid().to_owned()), resource_version: None };
    let now = DeleteParams::background().grace_period(0).preconditions(only_this);
    let held = match Api::attempt(&action, objects.delete(&name, &now)).await? {
        Ok(answer) => answer.left().filter(|object| !object.finalizers().is_empty()),
        Err(refused) if refused.is_not_found() || refused.is_conflict() => None,
        // Learners are rarely allowed to delete what controllers make, and it goes with its owner anyway.
        Err(refused) if refused.is_forbidden() && is_made_by_a_controller(item) => None,
        Err(refused) => return Err(failure(&action, &refused)),
    };
    if let Some(object) = held {
        let is_balanced = object.data.pointer("/status/loadBalancer/ingress").is_some();
        let left: Vec<&String> = object
            .finalizers()
            .iter()
            .filter(|name| is_balanced && *name == LOAD_BALANCER_FINALIZER)
            .collect();
        let release = Patch::Merge(json!({"metadata": {"finalizers": left}}));
        Api::call_if_there(&action, objects.patch(&name, &PatchParams::default(), &release)).await?;
    }
    Ok(())
}
