//! What a person can have written of an object, without what the cluster adds to it.

use serde_json::{Map, Value, json};

use super::format::{CLAIMS, JOBS, NODES, PODS, SECRETS, SERVICES};
use crate::model::membership::LAST_APPLIED;
use crate::support::text::sha256;

/// By resource, the fields of a spec that the cluster fills in unless somebody asks for a value.
const ASSIGNED: [(&str, &str); 5] = [
    (SERVICES, "ipFamilies"),
    (SERVICES, "healthCheckNodePort"),
    (PODS, "nodeName"),
    (PODS, "imagePullSecrets"),
    (PODS, "priority"),
];
/// Labels and annotations that begin so are the controllers' own.
const BOOKKEEPING: [&str; 10] = [
    LAST_APPLIED,
    "deployment.kubernetes.io/",
    "deprecated.daemonset.",
    "endpoints.kubernetes.io/",
    "pv.kubernetes.io/",
    "volume.kubernetes.io/",
    "volume.beta.kubernetes.io/",
    "batch.kubernetes.io/",
    "controller-uid",
    "kubernetes.io/service-account.uid",
];
pub const BOUND_BY_CONTROLLER: &str = "pv.kubernetes.io/bound-by-controller";
const TOKEN_VOLUME: &str = "kube-api-access-";

/// A Secret's values become digests, which show a change and nothing more.
pub fn essence(resource: &str, mut object: Value) -> Value {
    let mut metadata = object["metadata"].take();
    let managed = metadata["managedFields"].take();
    let is_asked_for = |field: &str| has_key(&managed, &format!("f:{field}"));
    remove(&mut object, &["status"]);
    for (_, field) in ASSIGNED.iter().filter(|(own, field)| *own == resource && !is_asked_for(field)) {
        at(&mut object, "/spec", |spec| remove(spec, &[field]));
    }
    match resource {
        SERVICES => at(&mut object, "/spec", |spec| {
            remove(
                spec,
                if spec["clusterIP"] == "None" { &["clusterIPs"] } else { &["clusterIP", "clusterIPs"] },
            );
            if !is_asked_for("nodePort") {
                each(spec, "/ports", |port| remove(port, &["nodePort"]));
            }
        }),
        PODS => at(&mut object, "/spec", without_token),
        NODES => {
            let spec = &object["spec"];
            object = json!({"spec": {"unschedulable": spec["unschedulable"], "taints": spec["taints"]}});
            keep(&mut object, "/spec/taints", |taint| !begins(&taint["key"], "node.kubernetes.io/"));
            remove(&mut metadata, &["annotations"]);
        }
        SECRETS => {
            for value in object["data"].as_object_mut().into_iter().flat_map(Map::values_mut) {
                *value = sha256(format!("{}{value}", metadata["uid"]).as_bytes()).into();
            }
        }
        CLAIMS if metadata["annotations"].get(BOUND_BY_CONTROLLER).is_some() => {
            at(&mut object, "/spec", |spec| remove(spec, &["volumeName"]));
        }
        "serviceaccounts" => remove(&mut object, &["secrets"]),
        JOBS if object["spec"]["manualSelector"] != true => {
            at(&mut object, "/spec", |spec| remove(spec, &["selector"]));
            at(&mut object, "/spec/template/metadata/labels", without_bookkeeping);
        }
        _ => {}
    }
    object["metadata"] = own_metadata(metadata);
    tidy(&mut object);
    object
}

/// The values of a Secret that came from kubectl, and so not from a controller or from the task.
pub fn written_data(secret: &Value) -> Map<String, Value> {
    let managers = secret["metadata"]["managedFields"].as_array().into_iter().flatten();
    let by_hand: Vec<&Value> = managers
        .filter(|entry| begins(&entry["manager"], "kubectl"))
        .map(|entry| &entry["fieldsV1"])
        .collect();
    let is_written = |key: &str| {
        let has = |fields: &Value, part: &str| fields[part].get(format!("f:{key}")).is_some();
        by_hand.iter().any(|fields| has(fields, "f:data") || has(fields, "f:stringData"))
    };
    let data = secret["data"].as_object().into_iter().flatten();
    data.filter(|(key, _)| is_written(key)).map(|(key, value)| (key.clone(), value.clone())).collect()
}

fn own_metadata(mut metadata: Value) -> Value {
    if let Some(fields) = metadata.as_object_mut() {
        fields.retain(|key, _| {
            ["labels", "annotations", "finalizers", "ownerReferences"].contains(&key.as_str())
        });
    }
    at(&mut metadata, "/labels", without_bookkeeping);
    at(&mut metadata, "/annotations", without_bookkeeping);
    keep(&mut metadata, "/finalizers", |name| {
        name.as_str().is_some_and(|name| !name.contains("kubernetes.io/"))
    });
    each(&mut metadata, "/ownerReferences", |owner| remove(owner, &["uid"]));
    metadata
}

fn without_bookkeeping(map: &mut Value) {
    if let Some(map) = map.as_object_mut() {
        map.retain(|key, _| !BOOKKEEPING.iter().any(|prefix| key.starts_with(prefix)));
    }
}

/// Admission adds it to each pod, under a random name.
fn without_token(spec: &mut Value) {
    let is_own = |volume: &Value| !begins(&volume["name"], TOKEN_VOLUME);
    remove(spec, &["ephemeralContainers"]);
    keep(spec, "/volumes", is_own);
    for list in ["/containers", "/initContainers"] {
        each(spec, list, |container| keep(container, "/volumeMounts", is_own));
    }
}

/// Drops nulls, which a merge patch would take for removals, and what ties a reference to one pod.
fn tidy(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            if let Some(reference) = fields.get_mut("targetRef") {
                remove(reference, &["uid", "resourceVersion"]);
            }
            fields.values_mut().for_each(tidy);
        }
        _ => {}
    }
}

fn has_key(value: &Value, key: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has_key(item, key)),
        Value::Object(fields) => fields.iter().any(|(own, field)| own == key || has_key(field, key)),
        _ => false,
    }
}

fn begins(text: &Value, prefix: &str) -> bool {
    text.as_str().is_some_and(|text| text.starts_with(prefix))
}

fn remove(value: &mut Value, keys: &[&str]) {
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|key, _| !keys.contains(&key.as_str()));
    }
}

fn at(value: &mut Value, pointer: &str, change: impl FnOnce(&mut Value)) {
    if let Some(inner) = value.pointer_mut(pointer) {
        change(inner);
    }
}

fn each(value: &mut Value, pointer: &str, change: impl FnMut(&mut Value)) {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten().for_each(change);
}

/// A list that is left empty becomes null.
fn keep(value: &mut Value, pointer: &str, is_kept: impl Fn(&Value) -> bool) {
    at(value, pointer, |list| {
        let kept: Vec<Value> =
            list.as_array().into_iter().flatten().filter(|item| is_kept(item)).cloned().collect();
        *list = if kept.is_empty() { Value::Null } else { kept.into() };
    });
}
