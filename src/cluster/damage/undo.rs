//! Takes one piece of damage back, and touches nothing else.

use std::path::Path;

use k8s_openapi::api::core::v1::{Namespace, Node};
use kube::ResourceExt;
use kube::api::{DeleteParams, DynamicObject, ListParams, Patch, PatchParams, PostParams};
use serde_json::{Value, json};

use super::finding::Damage;
use super::inspect::list;
use super::judge::NAMESPACE_FINALIZER;
use super::objects::{ADDONS, BINDING, SYSTEM, collection};
use super::parts::OF_EVERY_NODE;
use super::scope::Scope;
use crate::cluster::provider::{Provider, daemons};
use crate::cluster::record::ClusterRecord;
use crate::cluster::simulation;
use crate::kube::{Api, Catalog};
use crate::support::error::Result;
use crate::support::language::phrase;
use crate::support::time::Deadline;

const NUDGE: &str = "k8s-practice/repaired";
const REGISTRATION_LIMIT: std::time::Duration = std::time::Duration::from_mins(1);

/// What takes no API server. A stopped process of the embedded cluster is left to a restart.
pub async fn undo_in_parts(damage: &Damage, record: &ClusterRecord, folder: &Path) -> Result<()> {
    match (damage, &record.provider) {
        (Damage::Frozen { part, node: None }, _) => {
            daemons(folder)
                .iter()
                .filter(|own| own.name == part)
                .for_each(crate::cluster::daemon::Daemon::resume);
            Ok(())
        }
        (Damage::Frozen { part, node: Some(node) }, Provider::Kind(kind)) => kind.resume(node, part).await,
        (Damage::Stopped { part }, Provider::Kind(kind)) => kind.start_node(&record.name, part).await,
        (Damage::NotRunning { part, node }, Provider::Kind(kind))
            if OF_EVERY_NODE.contains(&part.as_str()) =>
        {
            kind.restart_service(node, part).await
        }
        (Damage::NotRunning { part, node }, Provider::Kind(kind)) => kind.write_static_pod(node, part).await,
        _ => Ok(()),
    }
}

pub async fn undo_in_api(damage: &Damage, record: &ClusterRecord, api: &Api) -> Result<()> {
    match damage {
        Damage::Webhook { kind, name, .. } => delete(api, kind, None, name).await,
        Damage::Policy { binding, .. } => delete(api, BINDING, None, binding).await,
        Damage::Quota { namespace, name } => delete(api, "ResourceQuota", Some(namespace), name).await,
        Damage::ApiService { name, .. } => delete(api, "APIService", None, name).await,
        Damage::Cordoned { node } => {
            patch(api, "Node", None, node, json!({"spec": {"unschedulable": null}})).await
        }
        Damage::Tainted { node, key, effect } => untaint(api, node, key, effect).await,
        Damage::NodeMissing { node } | Damage::NodeHeld { node } => {
            if matches!(damage, Damage::NodeHeld { .. }) {
                delete(api, "Node", None, node).await?;
            }
            register(record, api, node).await
        }
        Damage::NodeNotReady { node } => match &record.provider {
            Provider::Kind(kind) => kind.restart_service(node, "kubelet").await,
            _ => simulation::report_ready(api, node).await,
        },
        Damage::NamespaceHeld { namespace, .. } => release(api, namespace).await,
        Damage::Addon { name } => {
            let Provider::Kind(kind) = &record.provider else { return Ok(()) };
            // kubeadm would keep the replicas and the settings that it finds.
            for (_, kind, name) in ADDONS.iter().filter(|(addon, ..)| addon == name) {
                delete(api, kind, Some(SYSTEM), name).await?;
            }
            kind.install_addon(&record.name, name).await
        }
        _ => Ok(()),
    }
}

/// A controller that was refused waits up to a quarter of an hour before it tries again, unless its object changes.
pub async fn wake_controllers(api: &Api, scope: &Scope) -> Result<()> {
    let nudge = async |kind: &str, object: &DynamicObject| {
        for value in [json!(""), Value::Null] {
            let body = json!({"metadata": {"annotations": {NUDGE: value}}});
            patch(api, kind, object.metadata.namespace.as_deref(), &object.name_any(), body).await?;
        }
        Result::Ok(())
    };
    let is_ours = |namespace: &str| namespace == SYSTEM || scope.task_in(namespace).is_some();
    for kind in ["Namespace", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "Service"] {
        for (_, object) in list(api, kind, None, ListParams::default()).await? {
            let is_waiting = match kind {
                "Namespace" => object.metadata.deletion_timestamp.is_some(),
                // An annotation would raise its generation.
                "Deployment" if !object.data["status"].to_string().contains("ReplicaSetCreateError") => false,
                _ => object.metadata.namespace.as_deref().is_some_and(is_ours),
            };
            if is_waiting {
                nudge(kind, &object).await?;
            }
        }
    }
    Ok(())
}

async fn register(record: &ClusterRecord, api: &Api, node: &str) -> Result<()> {
    let Provider::Kind(kind) = &record.provider else {
        return simulation::register_standard_nodes(api).await;
    };
    // The node is given another range of addresses, so its pods could not be reached.
    for (_, pod) in
        list(api, "Pod", None, ListParams::default().fields(&format!("spec.nodeName={node}"))).await?
    {
        if pod.data["spec"]["hostNetwork"] != true {
            delete(api, "Pod", pod.metadata.namespace.as_deref(), &pod.name_any()).await?;
        }
    }
    kind.restart_service(node, "kubelet").await?;
    let mut deadline = Deadline::after(REGISTRATION_LIMIT);
    while Api::call_if_there(&phrase!("request-repair"), api.all::<Node>().get(node)).await?.is_none()
        && deadline.pause().await
    {}
    if node.ends_with("-control-plane") { kind.mark_control_plane(node).await } else { Ok(()) }
}

async fn untaint(api: &Api, name: &str, key: &str, effect: &str) -> Result<()> {
    let nodes = api.all::<Node>();
    loop {
        let Some(node) = Api::call_if_there(&phrase!("request-repair"), nodes.get(name)).await? else {
            return Ok(());
        };
        let mut taints = node.spec.and_then(|spec| spec.taints).unwrap_or_default();
        taints.retain(|own| own.key != key || own.effect != effect);
        let body = json!({"metadata": {"resourceVersion": node.metadata.resource_version}, "spec": {"taints": taints}});
        match Api::attempt(
            &phrase!("request-repair"),
            nodes.patch(name, &PatchParams::default(), &Patch::Merge(body)),
        )
        .await?
        {
            Ok(_) => return Ok(()),
            Err(refused) if refused.is_conflict() => {}
            Err(refused) => return Err(crate::kube::failure(&phrase!("request-repair"), &refused)),
        }
    }
}

/// Its own controller then finishes the deletion.
async fn release(api: &Api, namespace: &str) -> Result<()> {
    let free = Patch::Merge(json!({"metadata": {"finalizers": null}}));
    for resource in Catalog::discover(api).await?.resources {
        let objects = resource.within(api, namespace);
        // Those of an API that is down cannot be listed.
        for held in Api::list(objects.clone()).await.unwrap_or_default() {
            if !held.finalizers().is_empty() {
                Api::call_if_there(
                    &phrase!("request-repair"),
                    objects.patch(&held.name_any(), &PatchParams::default(), &free),
                )
                .await?;
            }
        }
    }
    let namespaces = api.all::<Namespace>();
    let freed = Api::call_if_there(
        &phrase!("request-repair"),
        namespaces.patch(namespace, &PatchParams::default(), &free),
    )
    .await?;
    let Some(mut found) = freed else { return Ok(()) };
    found.metadata.resource_version = None;
    found.spec.get_or_insert_default().finalizers = Some(vec![NAMESPACE_FINALIZER.to_owned()]);
    let params = PostParams::default();
    Api::call_if_there(
        &phrase!("request-repair"),
        namespaces.replace_subresource("finalize", namespace, &params, &found),
    )
    .await
    .map(drop)
}

/// At once, and past any finalizer.
async fn delete(api: &Api, kind: &str, namespace: Option<&str>, name: &str) -> Result<()> {
    let Some(objects) = collection(api, kind, namespace) else { return Ok(()) };
    let at_once = DeleteParams::background().grace_period(0);
    let answer = Api::call_if_there(&phrase!("request-repair"), objects.delete(name, &at_once)).await?;
    if answer.is_some_and(|answer| answer.left().is_some_and(|object| !object.finalizers().is_empty())) {
        patch(api, kind, namespace, name, json!({"metadata": {"finalizers": null}})).await?;
    }
    Ok(())
}

async fn patch(api: &Api, kind: &str, namespace: Option<&str>, name: &str, body: Value) -> Result<()> {
    let Some(objects) = collection(api, kind, namespace) else { return Ok(()) };
    Api::call_if_there(
        &phrase!("request-repair"),
        objects.patch(name, &PatchParams::default(), &Patch::Merge(body)),
    )
    .await
    .map(drop)
}
