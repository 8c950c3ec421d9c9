//! Dry runs of the writes that a task and its controllers make. What lets them all through is harmless.

use futures_util::future::join_all;
use kube::ResourceExt;
use kube::api::{DeleteParams, DynamicObject, ListParams, Patch, PatchParams, PostParams};
use serde_json::{Value, json};

use super::objects::collection;
use crate::kube::Api;

const NAME: &str = "k8s-practice-probe";
static DRY_RUN: PostParams = PostParams { dry_run: true, field_manager: None };
const CHANGED: [&str; 6] = ["Pod", "Service", "Endpoints", "EndpointSlice", "Deployment", "ReplicaSet"];

/// The API server's words for each that it refuses. One without an answer shows nothing.
pub async fn refusals(api: &Api, namespace: &str, manifests: &[Value], is_ours: bool) -> Vec<String> {
    let mut bodies = creations(manifests);
    bodies.retain(|body| is_ours || (body["kind"] != "Namespace" && body["kind"] != "Node"));
    // A borrowed cluster's rules may well refuse a write that the task never makes.
    let counts = |refusal: &String| is_ours || refusal.contains("failed calling webhook");
    let created = join_all(bodies.into_iter().map(async |body| {
        let is_its_pod =
            |own: &Value| body["kind"] == "Pod" && own["spec"]["template"]["spec"] == body["spec"];
        let is_the_tasks = manifests.iter().any(|own| *own == body || is_its_pod(own));
        create(api, namespace, body).await.filter(|refusal| is_the_tasks || counts(refusal))
    }));
    let changed = join_all(CHANGED.map(|kind| change(api, namespace, kind)));
    let of_cluster = async { if is_ours { upkeep(api, namespace).await } else { None } };
    let (created, changed, of_cluster) = tokio::join!(created, changed, of_cluster);
    let changed = changed.into_iter().chain([of_cluster]).flatten().flatten();
    created.into_iter().flatten().chain(changed.filter(counts)).collect()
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
    let pod = |template: &Value| {
        let mut pod = object("v1", "Pod", template.clone());
        pod["metadata"]["ownerReferences"] = json!([{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": NAME, "uid": NAME, "controller": true}]);
        pod
    };
    // The task's own pods, since a rule may ask for what they have.
    let mut templates: Vec<&Value> = manifests.iter().map(|own| &own["spec"]["template"]).collect();
    templates.retain(|own| own["metadata"].is_object());
    let template = templates.first().copied().unwrap_or(&plain);
    let workload =
        json!({"spec": {"selector": {"matchLabels": template["metadata"]["labels"]}, "template": template}});
    let mut all = vec![
        object("v1", "Namespace", json!({})),
        object("v1", "Node", json!({})),
        object("v1", "ServiceAccount", json!({})),
        pod(template),
        object("v1", "Service", json!({"spec": {"ports": [{"port": 80}]}})),
        object("v1", "Endpoints", json!({})),
        object("discovery.k8s.io/v1", "EndpointSlice", json!({"addressType": "IPv4"})),
        object("apps/v1", "Deployment", workload.clone()),
        object("apps/v1", "ReplicaSet", workload),
    ];
    all.retain(|own| {
        manifests.iter().all(|manifest| manifest["kind"] != own["kind"] || own["kind"] == "Pod")
    });
    all.extend(templates.iter().skip(1).map(|own| pod(own)));
    all.extend(manifests.iter().cloned());
    all
}

async fn create(api: &Api, namespace: &str, body: Value) -> Option<String> {
    let objects = collection(api, body["kind"].as_str()?, Some(namespace))?;
    let mut object: DynamicObject = serde_json::from_value(body).ok()?;
    object.metadata.namespace = None;
    refusal(objects.create(&DRY_RUN, &object)).await
}

/// Of the first that is there.
async fn change(api: &Api, namespace: &str, kind: &str) -> Option<Vec<String>> {
    let objects = collection(api, kind, Some(namespace))?;
    let (name, (patch, params)) = (first(&objects).await?, annotation());
    let deletion = DeleteParams::default().dry_run();
    let (patched, of_status, deleted) = tokio::join!(
        refusal(objects.patch(&name, &params, &patch)),
        refusal(objects.patch_status(&name, &params, &patch)),
        refusal(objects.delete(&name, &deletion)),
    );
    Some([patched, of_status, deleted].into_iter().flatten().collect())
}

/// What keeps a Node alive, and what ends a namespace's deletion.
async fn upkeep(api: &Api, namespace: &str) -> Option<Vec<String>> {
    let (nodes, namespaces) = (collection(api, "Node", None)?, collection(api, "Namespace", None)?);
    let (node, own) = tokio::join!(first(&nodes), Api::call("read a namespace", namespaces.get(namespace)));
    let (node, own, (patch, params)) = (node?, own.ok()?, annotation());
    let (patched, of_status, finalized) = tokio::join!(
        refusal(nodes.patch(&node, &params, &patch)),
        refusal(nodes.patch_status(&node, &params, &patch)),
        refusal(namespaces.replace_subresource("finalize", namespace, &DRY_RUN, &own)),
    );
    Some([patched, of_status, finalized].into_iter().flatten().collect())
}

async fn first(objects: &kube::Api<DynamicObject>) -> Option<String> {
    let listed = Api::call("list objects", objects.list(&ListParams::default().limit(1))).await.ok()?;
    listed.items.first().map(ResourceExt::name_any)
}

fn annotation() -> (Patch<Value>, PatchParams) {
    (Patch::Merge(json!({"metadata": {"annotations": {NAME: ""}}})), PatchParams::default().dry_run())
}

async fn refusal<T>(request: impl Future<Output = kube::Result<T>>) -> Option<String> {
    Some(Api::attempt("make a dry run", request).await.ok()?.err()?.message)
}
