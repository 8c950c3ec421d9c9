//! Dry runs of the writes that a task and its controllers make. What lets them all through is harmless.

use futures_util::future::join_all;
use kube::ResourceExt;
use kube::api::{DeleteParams, DynamicObject, ListParams, Patch, PatchParams, PostParams};
use serde_json::{Value, json};

use super::objects::collection;
use crate::kube::Api;

const NAME: &str = "k8s-practice-probe";
const CHANGED: [&str; 6] = ["Pod", "Service", "Endpoints", "EndpointSlice", "Deployment", "ReplicaSet"];

/// The API server's words for each that it refuses. One without an answer shows nothing.
pub async fn refusals(api: &Api, namespace: &str, manifests: &[Value], is_ours: bool) -> Vec<String> {
    let mut bodies = creations(manifests);
    bodies.retain(|body| is_ours || body["kind"] != "Namespace");
    // A borrowed cluster's rules may well refuse a write that the task never makes.
    let counts = |refusal: &String| is_ours || refusal.contains("failed calling webhook");
    let created = join_all(bodies.into_iter().map(async |body| {
        let is_its_pod =
            |own: &Value| body["kind"] == "Pod" && own["spec"]["template"]["spec"] == body["spec"];
        let is_the_tasks = manifests.iter().any(|own| *own == body || is_its_pod(own));
        create(api, namespace, body).await.filter(|refusal| is_the_tasks || counts(refusal))
    }));
    let changed = join_all(CHANGED.map(|kind| change(api, namespace, kind)));
    let (created, changed) = tokio::join!(created, changed);
    created.into_iter().flatten().chain(changed.into_iter().flatten().flatten().filter(counts)).collect()
}

fn creations(manifests: &[Value]) -> Vec<Value> {
    let confined = json!({
        "runAsNonRoot": true, "runAsUser": 65534, "allowPrivilegeEscalation": false,
        "capabilities": {"drop": ["ALL"]}, "seccompProfile": {"type": "RuntimeDefault"},
    });
    let plain = json!({
        "metadata": {"labels": {"app": NAME}},
        "spec": {"containers": [{"name": "main", "image": "busybox:1.37", "securityContext": confined}]},
    });
    let object = |version: &str, kind: &str, mut body: Value| {
        (body["apiVersion"], body["kind"], body["metadata"]["name"]) =
            (version.into(), kind.into(), NAME.into());
        body
    };
    // The task's own pods, since a rule may ask for what they have.
    let mut templates: Vec<&Value> = manifests.iter().map(|own| &own["spec"]["template"]).collect();
    templates.retain(|own| own["metadata"].is_object());
    let template = templates.first().copied().unwrap_or(&plain);
    let workload =
        json!({"spec": {"selector": {"matchLabels": template["metadata"]["labels"]}, "template": template}});
    let mut all = vec![
        object("v1", "Namespace", json!({})),
        object("v1", "Pod", template.clone()),
        object("v1", "Service", json!({"spec": {"ports": [{"port": 80}]}})),
        object("v1", "Endpoints", json!({})),
        object("discovery.k8s.io/v1", "EndpointSlice", json!({"addressType": "IPv4"})),
        object("apps/v1", "Deployment", workload.clone()),
        object("apps/v1", "ReplicaSet", workload),
    ];
    all.retain(|own| {
        manifests.iter().all(|manifest| manifest["kind"] != own["kind"] || own["kind"] == "Pod")
    });
    all.extend(templates.iter().skip(1).map(|own| object("v1", "Pod", (*own).clone())));
    all.extend(manifests.iter().cloned());
    all
}

async fn create(api: &Api, namespace: &str, body: Value) -> Option<String> {
    let objects = collection(api, body["kind"].as_str()?, Some(namespace))?;
    let mut object: DynamicObject = serde_json::from_value(body).ok()?;
    object.metadata.namespace = None;
    refusal(objects.create(&PostParams { dry_run: true, field_manager: None }, &object)).await
}

/// Of the first that is there.
async fn change(api: &Api, namespace: &str, kind: &str) -> Option<Vec<String>> {
    let objects = collection(api, kind, Some(namespace))?;
    let listed = Api::call("list objects", objects.list(&ListParams::default().limit(1))).await.ok()?;
    let name = listed.items.first()?.name_any();
    let (patch, params) =
        (Patch::Merge(json!({"metadata": {"annotations": {NAME: ""}}})), PatchParams::default().dry_run());
    let deletion = DeleteParams::default().dry_run();
    let (patched, of_status, deleted) = tokio::join!(
        refusal(objects.patch(&name, &params, &patch)),
        refusal(objects.patch_status(&name, &params, &patch)),
        refusal(objects.delete(&name, &deletion)),
    );
    Some([patched, of_status, deleted].into_iter().flatten().collect())
}

async fn refusal<T>(request: impl Future<Output = kube::Result<T>>) -> Option<String> {
    Some(Api::attempt("make a dry run", request).await.ok()?.err()?.message)
}
