//! Small objects to build cases from.

use serde_json::{Value, json};

pub fn object(version: &str, kind: &str, name: &str, spec: &Value) -> Value {
    json!({"apiVersion": version, "kind": kind, "metadata": {"name": name, "namespace": "shop"}, "spec": spec})
}

pub fn service(name: &str, selector: &Value, ports: &Value) -> Value {
    object("v1", "Service", name, &json!({"selector": selector, "ports": ports}))
}

/// With one container, which has these fields.
pub fn workload(kind: &str, name: &str, labels: &Value, container: &Value) -> Value {
    let container = with(container.clone(), "/name", json!("main"));
    let template = json!({"metadata": {"labels": labels}, "spec": {"containers": [container]}});
    match kind {
        "CronJob" => {
            object("batch/v1", kind, name, &json!({"jobTemplate": {"spec": {"template": template}}}))
        }
        _ => {
            object("apps/v1", kind, name, &json!({"selector": {"matchLabels": labels}, "template": template}))
        }
    }
}

/// A ready pod of that workload.
pub fn pod(workload: &Value, number: usize) -> Value {
    let (owner, template) = (workload["metadata"]["name"].as_str().unwrap(), &workload["spec"]["template"]);
    let mut pod = object("v1", "Pod", &format!("{owner}-{number}"), &template["spec"]);
    pod["spec"]["nodeName"] = "n1".into();
    pod["metadata"]["labels"] = template["metadata"]["labels"].clone();
    pod["metadata"]["ownerReferences"] = json!([{"apiVersion": "apps/v1", "kind": workload["kind"], "name": owner, "uid": "1", "controller": true}]);
    let conditions = json!([{"type": "Ready", "status": "True"}]);
    pod["status"] =
        json!({"phase": "Running", "podIP": format!("192.0.2.{number}"), "conditions": conditions});
    stored(pod)
}

pub fn stored(object: Value) -> Value {
    with(object, "/metadata/resourceVersion", json!("1"))
}

/// Sets a field, and makes the maps on the way to it.
pub fn with(mut object: Value, pointer: &str, value: Value) -> Value {
    let place = pointer.split('/').skip(1).fold(&mut object, |own, key| match key.parse::<usize>() {
        Ok(position) => &mut own[position],
        Err(_) => &mut own[key],
    });
    *place = value;
    object
}

pub fn ingress(name: &str, service: &str, port: &Value) -> Value {
    let path =
        json!({"path": "/", "pathType": "Prefix", "backend": {"service": {"name": service, "port": port}}});
    object("networking.k8s.io/v1", "Ingress", name, &json!({"rules": [{"http": {"paths": [path]}}]}))
}

pub fn route(backend: &Value) -> Value {
    object(
        "gateway.networking.k8s.io/v1",
        "HTTPRoute",
        "front",
        &json!({"rules": [{"backendRefs": [backend]}]}),
    )
}

pub fn policy(name: &str, app: &str, mut spec: Value) -> Value {
    spec["podSelector"] = if app.is_empty() { json!({}) } else { json!({"matchLabels": {"app": app}}) };
    object("networking.k8s.io/v1", "NetworkPolicy", name, &spec)
}
