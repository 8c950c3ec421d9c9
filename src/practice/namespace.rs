//! A task's namespace: made with our labels, and never adopted.

use std::time::Duration;

use k8s_openapi::api::core::v1::Namespace;
use kube::api::{ObjectMeta, Patch, PatchParams};
use serde_json::{Value, json};

use super::baseline::{Baseline, NamespaceState};
use super::site::{Site, post_params};
use super::sweep::sweep;
use crate::cluster::{MANAGED_BY_LABEL, OWNER_LABEL};
use crate::snapshot::{Labels, Object};
use crate::source::{Api, Catalog};
use crate::support::error::{Error, Result};
use crate::support::time::Deadline;

const DELETION_LIMIT: Duration = Duration::from_secs(90);

pub struct Ensured {
    pub state: NamespaceState,
    pub is_new: bool,
}

pub async fn get(site: Site<'_>) -> Result<Option<Namespace>> {
    Api::call_if_there("read the task's namespace", site.api.all().get(site.namespace)).await
}

/// Whether it is still the very namespace that the baseline was taken in.
pub fn is_intact(namespace: &Namespace, baseline: &Baseline) -> bool {
    !namespace.is_terminating() && was_made_for(namespace, baseline)
}

fn was_made_for(namespace: &Namespace, baseline: &Baseline) -> bool {
    baseline.namespace.as_ref().is_some_and(|known| known.uid == namespace.uid())
}

/// Leaves a namespace of ours, with the labels and annotations that it began with.
pub async fn ensure(
    site: Site<'_>,
    found: Option<Namespace>,
    owner: &str,
    baseline: &Baseline,
    catalog: &Catalog,
) -> Result<Ensured> {
    let Some(found) = found else { return create(site, owner).await };
    // A label that we set and the learner removed does not make it somebody else's.
    let is_ours = found.label(OWNER_LABEL) == Some(owner) || was_made_for(&found, baseline);
    if found.is_terminating() {
        if is_ours {
            release(site, &found, catalog).await?;
        }
        wait_until_gone(site).await?;
        return create(site, owner).await;
    }
    if !is_ours {
        return Err(Error::ForeignNamespace { namespace: site.namespace.to_owned() });
    }
    let now = NamespaceState::of(&found);
    let then = baseline.namespace.clone().filter(|then| then.uid == now.uid).unwrap_or_else(|| now.clone());
    if then != now {
        patch(site, json!({"labels": undo(&then.labels, &now.labels), "annotations": undo(&then.annotations, &now.annotations)})).await?;
    }
    Ok(Ensured { state: then, is_new: false })
}

async fn create(site: Site<'_>, owner: &str) -> Result<Ensured> {
    let labels = [(MANAGED_BY_LABEL, env!("CARGO_PKG_NAME")), (OWNER_LABEL, owner)];
    let metadata = ObjectMeta {
        name: Some(site.namespace.to_owned()),
        labels: Some(labels.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect()),
        ..ObjectMeta::default()
    };
    let namespace = Namespace { metadata, ..Namespace::default() };
    let made =
        Api::call("create the task's namespace", site.api.all().create(&post_params(), &namespace)).await?;
    Ok(Ensured { state: NamespaceState::of(&made), is_new: true })
}

/// Removes whatever would hold its deletion up.
async fn release(site: Site<'_>, namespace: &Namespace, catalog: &Catalog) -> Result<()> {
    sweep(site, catalog, &Baseline::default()).await?;
    if namespace.metadata.finalizers.is_some() {
        patch(site, json!({"finalizers": null})).await?;
    }
    Ok(())
}

async fn wait_until_gone(site: Site<'_>) -> Result<()> {
    let what = format!("namespace {} to finish being deleted", site.namespace);
    site.meter.stage(&format!("Waiting for {what}"));
    let mut deadline = Deadline::after(DELETION_LIMIT);
    while get(site).await?.is_some() {
        if !deadline.pause().await {
            return Err(Error::Timeout {
                what,
                advice: format!("See `kubectl describe namespace {}`.", site.namespace),
            });
        }
    }
    Ok(())
}

async fn patch(site: Site<'_>, metadata: Value) -> Result<()> {
    let (namespaces, patch) = (site.api.all::<Namespace>(), Patch::Merge(json!({"metadata": metadata})));
    Api::call_if_there(
        "restore the task's namespace",
        namespaces.patch(site.namespace, &PatchParams::default(), &patch),
    )
    .await
    .map(drop)
}

/// The merge patch that turns `now` back into `then`.
fn undo(then: &Labels, now: &Labels) -> Value {
    now.keys().chain(then.keys()).map(|key| (key.clone(), json!(then.get(key)))).collect()
}
