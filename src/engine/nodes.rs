//! Changes to Nodes, which no namespace takes with it, and their undoing.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::Node;
use kube::api::{Patch, PatchParams};
use serde_json::{Value, json};

use super::client::TaskClient;
use crate::kube::Api;
use crate::snapshot::{Labels, Object, is_fleet, or_empty};
use crate::support::error::{Error, Result};
use crate::task::Action;

/// `None` for a label that is not there.
pub type LabelValues = BTreeMap<String, Option<String>>;
/// By node.
pub type NodeLabels = BTreeMap<String, LabelValues>;

/// What every node has now for the labels that the task's start sets.
pub async fn labels_at_stake(task_client: TaskClient<'_>) -> Result<NodeLabels> {
    let mut keys: Vec<String> = Vec::new();
    for action in task_client.task.spec.start.iter().filter(|_| !task_client.cluster.is_borrowed()) {
        if let Action::LabelNodes { labels, .. } = action {
            keys.extend(task_client.fill(labels).await?.into_keys());
        }
    }
    let nodes: Vec<Node> =
        if keys.is_empty() { Vec::new() } else { Api::list(task_client.api.all()).await? };
    let values =
        |node: &Node| keys.iter().map(|key| (key.clone(), node.label(key).map(str::to_owned))).collect();
    Ok(nodes.iter().map(|node| (node.name().to_owned(), values(node))).collect())
}

/// One node, or all.
pub async fn label(
    task_client: TaskClient<'_>,
    writer: &Api,
    name: Option<&str>,
    labels: &LabelValues,
) -> Result<()> {
    for node in Api::list(task_client.api.all::<Node>()).await? {
        let is_meant = name.map_or(!is_fleet(&node), |name| name == node.name());
        if is_meant && labels.iter().any(|(key, value)| node.label(key) != value.as_deref()) {
            if task_client.cluster.is_borrowed() {
                let need = format!("to change the labels of Node {}", node.name());
                return Err(Error::UnmetNeed { task: task_client.task.id.clone(), need });
            }
            patch(writer, node.name(), json!({"metadata": {"labels": labels}})).await?;
        }
    }
    Ok(())
}

pub async fn restore_labels(api: &Api, before: &NodeLabels) -> Result<()> {
    for (node, labels) in before {
        patch(api, node, json!({"metadata": {"labels": labels}})).await?;
    }
    Ok(())
}

/// Their labels, annotations, taints and cordons.
pub async fn restore(api: &Api, before: &[Node]) -> Result<()> {
    for now in Api::list(api.all::<Node>()).await? {
        let changed = |then: &&Node| {
            then.name() == now.name()
                && (then.labels(), annotations(then), &then.spec)
                    != (now.labels(), annotations(&now), &now.spec)
        };
        let Some(then) = before.iter().find(changed) else { continue };
        let spec = then.spec.clone().unwrap_or_default();
        let spec = json!({"taints": spec.taints, "unschedulable": spec.unschedulable});
        let metadata = json!({
            "labels": undo(then.labels(), now.labels()),
            "annotations": undo(annotations(then), annotations(&now)),
        });
        patch(api, now.name(), json!({"metadata": metadata, "spec": spec})).await?;
    }
    Ok(())
}

/// The merge patch that turns `now` back into `then`.
pub fn undo(then: &Labels, now: &Labels) -> Value {
    now.keys().chain(then.keys()).map(|key| (key.clone(), json!(then.get(key)))).collect()
}

fn annotations(node: &Node) -> &Labels {
    or_empty(node.metadata.annotations.as_ref())
}

async fn patch(api: &Api, node: &str, patch: Value) -> Result<()> {
    let (nodes, params) = (api.all::<Node>(), PatchParams::default());
    Api::call_if_there(&format!("change Node {node}"), nodes.patch(node, &params, &Patch::Merge(patch)))
        .await
        .map(drop)
}
