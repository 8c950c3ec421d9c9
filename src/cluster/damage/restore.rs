//! Brings Nodes and add-ons back to what a checkpoint has of them.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use k8s_openapi::api::core::v1::Node;
use kube::ResourceExt;
use kube::api::{DeleteParams, DynamicObject, ListParams, PostParams};
use serde_json::{Value, json};

use super::finding::Damage;
use super::inspect::list;
use super::objects::{ADDON_LABEL, ADDONS, DNS, SYSTEM, collection};
use super::parts::of_nodes;
use super::undo::{undo_in_api, undo_in_parts};
use crate::cluster::layout::NODES;
use crate::cluster::provider::Provider;
use crate::cluster::record::ClusterRecord;
use crate::kube::Api;
use crate::snapshot::Object;
use crate::support::error::Result;
use crate::support::language::{Phrase, phrase};
use crate::support::time::Deadline;

const ACTION: &Phrase = &phrase!("request-repair");
/// For a controller's next round, on a busy machine.
const CONTROLLER_LIMIT: Duration = Duration::from_secs(30);

/// Those that a signal has suspended.
pub async fn resume_parts(record: &ClusterRecord, folder: &Path) -> Result<()> {
    let Provider::Kind(kind) = &record.provider else { return Ok(()) };
    for damage in of_nodes(kind, &record.name).await.iter().filter(|own| matches!(own, Damage::Frozen { .. }))
    {
        undo_in_parts(damage, record, folder).await?;
    }
    Ok(())
}

pub async fn read_addons(api: &Api) -> Result<Vec<Value>> {
    let read = async |(_, kind, name): (&str, &'static str, &str)| {
        let found =
            list(api, kind, Some(SYSTEM), ListParams::default().fields(&format!("metadata.name={name}")))
                .await?;
        Result::Ok(found.into_iter().map(move |(_, object)| {
            let mut object = json!(object);
            (object["kind"], object["status"], object["metadata"]["managedFields"]) =
                (kind.into(), Value::Null, Value::Null);
            object
        }))
    };
    Ok(try_join_all(ADDONS.map(read)).await?.into_iter().flatten().collect())
}

pub async fn restore_addons(api: &Api, saved: &[Value]) -> Result<()> {
    for (addon, kind, name) in ADDONS {
        let then = saved.iter().find(|own| own["kind"] == kind && own["metadata"]["name"] == name);
        let then = then.and_then(|own| serde_json::from_value::<DynamicObject>(own.clone()).ok());
        let Some((mut then, objects)) = then.zip(collection(api, kind, Some(SYSTEM))) else { continue };
        let now = Api::call_if_there(ACTION, objects.get(name)).await?;
        // Pods may have read a ConfigMap that has been changed and changed back.
        let is_same = |now: &DynamicObject| match kind {
            "ConfigMap" => now.resource_version() == then.resource_version(),
            _ => now.data["spec"] == then.data["spec"],
        };
        if now.as_ref().is_some_and(is_same) {
            continue;
        }
        (then.metadata.resource_version, then.metadata.uid) = (None, None);
        then.types = now.as_ref().and_then(|own| own.types.clone()).or(then.types);
        match now {
            Some(_) => Api::call(ACTION, objects.replace(name, &PostParams::default(), &then)).await?,
            None => Api::call(ACTION, objects.create(&PostParams::default(), &then)).await?,
        };
        replace_pods(api, if addon == DNS { "kube-dns" } else { addon }).await?;
    }
    Ok(())
}

/// Returns once there is a new one, whose readiness can be waited for.
async fn replace_pods(api: &Api, label: &str) -> Result<()> {
    let Some(pods) = collection(api, "Pod", Some(SYSTEM)) else { return Ok(()) };
    let theirs = ListParams::default().labels(&format!("{ADDON_LABEL}={label}"));
    Api::call(ACTION, pods.delete_collection(&DeleteParams::default().grace_period(1), &theirs)).await?;
    let mut deadline = Deadline::after(CONTROLLER_LIMIT);
    while Api::call(ACTION, pods.list(&theirs))
        .await?
        .iter()
        .all(|pod| pod.metadata.deletion_timestamp.is_some())
        && deadline.pause().await
    {}
    Ok(())
}

/// `cordoned` are those that may stay so.
pub async fn restore_nodes(record: &ClusterRecord, api: &Api, cordoned: &BTreeSet<String>) -> Result<()> {
    let all: Vec<Node> = Api::list(api.all()).await?;
    for node in NODES.map(|plan| format!("{}-{}", record.name, plan.name)) {
        let damage =
            match all.iter().find(|own| own.name() == node).map(|own| own.spec.as_ref()?.unschedulable) {
                None => Damage::NodeMissing { node },
                Some(Some(true)) if !cordoned.contains(&node) => Damage::Cordoned { node },
                Some(_) => continue,
            };
        undo_in_api(&damage, record, api).await?;
    }
    Ok(())
}

/// A node keeps the taints of its ill health for some seconds after it is Ready.
pub async fn until_untainted(api: &Api) -> Result<()> {
    let is_tainted = |node: &Node| {
        let mut taints = node.spec.iter().flat_map(|spec| spec.taints.iter().flatten());
        !crate::snapshot::is_simulated(node)
            && taints.any(|own| {
                ["node.kubernetes.io/unreachable", "node.kubernetes.io/not-ready"].contains(&own.key.as_str())
            })
    };
    let mut deadline = Deadline::after(CONTROLLER_LIMIT);
    while Api::list(api.all()).await?.iter().any(is_tainted) && deadline.pause().await {}
    Ok(())
}
