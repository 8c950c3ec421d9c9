//! A task's namespace: made with our labels, and never adopted.

use std::time::Duration;

use k8s_openapi::api::core::v1::Namespace;
use kube::api::{ObjectMeta, Patch, PatchParams};
use serde_json::{Value, json};

use super::baseline::{Baseline, NamespaceState};
use super::client::{NamespaceClient, TaskClient, post_params};
use super::error::EngineError;
use super::sweep::sweep;
use crate::cluster::{Cluster, MANAGED_BY_LABEL, OWNER_LABEL};
use crate::kube::{Api, Catalog};
use crate::snapshot::{Labels, Object};
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::support::time::Deadline;
use crate::task::Patch as NamespacePatch;

const DELETION_LIMIT: Duration = Duration::from_secs(90);

pub struct Ensured {
    pub state: NamespaceState,
    pub is_new: bool,
}

pub async fn get(namespace_client: NamespaceClient<'_>) -> Result<Option<Namespace>> {
    Api::call_if_there(
        &phrase!("request-read-namespace"),
        namespace_client.api.all().get(namespace_client.namespace),
    )
    .await
}

/// Whether it is still the very namespace that the baseline was taken in.
pub fn is_intact(namespace: &Namespace, baseline: &Baseline) -> bool {
    !namespace.is_terminating() && was_made_for(namespace, baseline)
}

fn was_made_for(namespace: &Namespace, baseline: &Baseline) -> bool {
    baseline.namespace.as_ref().is_some_and(|known| known.uid == namespace.uid())
}

/// A label that we set and the learner removed does not make it somebody else's.
fn is_ours(namespace: &Namespace, owner: &str, baseline: &Baseline) -> bool {
    namespace.label(OWNER_LABEL) == Some(owner) || was_made_for(namespace, baseline)
}

pub fn is_in_our_use(namespace: &Namespace, owner: &str, baseline: &Baseline) -> bool {
    !namespace.is_terminating() && is_ours(namespace, owner, baseline)
}

/// Begins its deletion, if it is ours.
pub async fn remove(
    namespace_client: NamespaceClient<'_>,
    cluster: &Cluster,
    baseline: &Baseline,
) -> Result<()> {
    if let Some(found) = get(namespace_client).await?.filter(|found| is_ours(found, cluster.id(), baseline)) {
        release(namespace_client, &found, cluster.catalog().await?).await?;
        namespace_client.delete().await?;
    }
    Ok(())
}

/// Of these kinds, if it is ours.
pub async fn empty(namespace_client: NamespaceClient<'_>, owner: &str, kinds: &Catalog) -> Result<()> {
    if get(namespace_client).await?.is_some_and(|found| found.label(OWNER_LABEL) == Some(owner)) {
        sweep(namespace_client, kinds, &Baseline::default(), None).await?;
    }
    Ok(())
}

/// Removes whatever would hold its deletion up, if it has our label.
pub async fn release_if_ours(namespace_client: NamespaceClient<'_>, cluster: &Cluster) -> Result<()> {
    match get(namespace_client).await?.filter(|found| found.label(OWNER_LABEL) == Some(cluster.id())) {
        Some(found) => release(namespace_client, &found, cluster.catalog().await?).await,
        None => Ok(()),
    }
}

/// Leaves a namespace of ours, with the labels and annotations that it began with. A new one gets `labels` besides ours.
pub async fn ensure(
    task_client: TaskClient<'_>,
    found: Option<Namespace>,
    labels: &[(&str, &str)],
    baseline: &Baseline,
    catalog: &Catalog,
) -> Result<Ensured> {
    let (namespace_client, owner) = (task_client.namespace_client(), task_client.cluster.id());
    let Some(found) = found else { return create(namespace_client, owner, labels).await };
    let is_ours = is_ours(&found, owner, baseline);
    if found.is_terminating() {
        if is_ours {
            release(namespace_client, &found, catalog).await?;
        }
        wait_until_gone(namespace_client).await?;
        return create(namespace_client, owner, labels).await;
    }
    if !is_ours {
        return Err(EngineError::ForeignNamespace { namespace: namespace_client.namespace.to_owned() }.into());
    }
    let now = NamespaceState::of(&found);
    let is_its = |own: &&NamespacePatch| {
        task_client.namespaces.pick(own.is_of_the_other_namespace()) == task_client.namespace
    };
    let then = baseline.namespace.clone().filter(|then| then.uid == now.uid).unwrap_or_else(|| {
        // An earlier run may have left the start's patches on it.
        let mut bare = now.clone();
        task_client.task.namespace_patches().filter(is_its).for_each(|own| change(&mut bare, own, |_| None));
        bare.labels.extend(labels.iter().map(|(key, value)| ((*key).to_owned(), (*value).to_owned())));
        bare
    });
    // In one write, or a workload that is kept could meanwhile make the pods that the start refuses.
    let mut wanted = then.clone();
    for own in task_client.task.opening_patches().filter(is_its) {
        change(&mut wanted, &task_client.fill(own).await?, Value::as_str);
    }
    if wanted != now {
        let (labels, annotations) =
            (undo(&wanted.labels, &now.labels), undo(&wanted.annotations, &now.annotations));
        patch(namespace_client, json!({"labels": labels, "annotations": annotations})).await?;
    }
    Ok(Ensured { state: then, is_new: false })
}

/// Gives each key of the patch a value, or takes it away.
fn change(state: &mut NamespaceState, patch: &NamespacePatch, value: fn(&Value) -> Option<&str>) {
    for (name, map) in [("labels", &mut state.labels), ("annotations", &mut state.annotations)] {
        for (key, own) in patch.entries(name) {
            map.remove(key);
            map.extend(value(own).map(|text| (key.clone(), text.to_owned())));
        }
    }
}

/// A start's patch. Whatever it names, it reaches only one of the task's namespaces.
pub async fn play(task_client: TaskClient<'_>, change: &NamespacePatch) -> Result<()> {
    let namespace = task_client.namespaces.pick(change.is_of_the_other_namespace());
    let metadata = task_client.fill(&change.body["metadata"]).await?;
    patch(TaskClient { namespace, ..task_client }.namespace_client(), metadata).await
}

async fn create(
    namespace_client: NamespaceClient<'_>,
    owner: &str,
    labels: &[(&str, &str)],
) -> Result<Ensured> {
    let labels = [&[(MANAGED_BY_LABEL, env!("CARGO_PKG_NAME")), (OWNER_LABEL, owner)], labels].concat();
    let metadata = ObjectMeta {
        name: Some(namespace_client.namespace.to_owned()),
        labels: Some(labels.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect()),
        ..ObjectMeta::default()
    };
    let namespace = Namespace { metadata, ..Namespace::default() };
    let made = Api::call(
        &phrase!("request-create-namespace"),
        namespace_client.api.all().create(&post_params(), &namespace),
    )
    .await?;
    Ok(Ensured { state: NamespaceState::of(&made), is_new: true })
}

/// Removes whatever would hold its deletion up.
async fn release(
    namespace_client: NamespaceClient<'_>,
    namespace: &Namespace,
    catalog: &Catalog,
) -> Result<()> {
    sweep(namespace_client, catalog, &Baseline::default(), None).await?;
    if namespace.metadata.finalizers.is_some() {
        patch(namespace_client, json!({"finalizers": null})).await?;
    }
    if namespace.is_terminating() {
        // Its controller has been trying ever more rarely, and a change wakes it. Not everyone may make one.
        let _ = patch(namespace_client, json!({"annotations": {"k8s-practice/released": ""}})).await;
    }
    Ok(())
}

pub async fn wait_until_gone(namespace_client: NamespaceClient<'_>) -> Result<()> {
    let what = t!("awaited-namespace", namespace = namespace_client.namespace);
    namespace_client.meter.stage(&t!("waiting", what));
    let mut deadline = Deadline::after(DELETION_LIMIT);
    while get(namespace_client).await?.is_some() {
        if !deadline.pause().await {
            return Err(Error::Timeout {
                what,
                advice: t!("advice-describe-namespace", namespace = namespace_client.namespace),
            });
        }
    }
    Ok(())
}

async fn patch(namespace_client: NamespaceClient<'_>, metadata: Value) -> Result<()> {
    let (namespaces, patch) =
        (namespace_client.api.all::<Namespace>(), Patch::Merge(json!({"metadata": metadata})));
    Api::call_if_there(
        &phrase!("request-change-namespace"),
        namespaces.patch(namespace_client.namespace, &PatchParams::default(), &patch),
    )
    .await
    .map(drop)
}

/// The merge patch that turns `now` back into `then`.
fn undo(then: &Labels, now: &Labels) -> Value {
    now.keys().chain(then.keys()).map(|key| (key.clone(), json!(then.get(key)))).collect()
}
