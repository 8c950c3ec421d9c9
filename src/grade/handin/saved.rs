//! Takes out of an object what `kubectl get -o yaml` saved of the cluster that it came from.

use serde_json::Value;

use crate::model::membership::LAST_APPLIED;

const SET_BY_THE_SERVER: [&str; 9] = [
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "managedFields",
    "ownerReferences",
    "selfLink",
];
/// How the keys of controllers' own annotations begin.
const CONTROLLERS_NOTES: [&str; 9] = [
    LAST_APPLIED,
    "deployment.kubernetes.io/",
    "deprecated.daemonset.template.generation",
    "endpoints.kubernetes.io/last-change-trigger-time",
    "pv.kubernetes.io/b",
    "volume.kubernetes.io/s",
    "volume.beta.kubernetes.io/storage-provisioner",
    "kubernetes.io/service-account.uid",
    "batch.kubernetes.io/job-tracking",
];
const JOB_LABELS: [&str; 4] =
    ["controller-uid", "batch.kubernetes.io/controller-uid", "job-name", "batch.kubernetes.io/job-name"];
const TOKEN_VOLUME: &str = "kube-api-access-";

/// Without what the cluster makes again from the others, as in `kubectl get all`. Namespaces stay as written.
pub fn portable(objects: Vec<Value>) -> Vec<Value> {
    let is_kept: Vec<bool> = objects.iter().map(|object| !is_derived(object, &objects)).collect();
    let kept = objects.into_iter().zip(is_kept).filter(|(_, is_kept)| *is_kept);
    kept.map(|(object, _)| without_origin(object)).collect()
}

fn was_saved(object: &Value) -> bool {
    ["uid", "resourceVersion", "creationTimestamp"].iter().any(|key| object["metadata"][key].is_string())
}

fn is_derived(object: &Value, all: &[Value]) -> bool {
    let metadata = &object["metadata"];
    let find = |kind: &Value, name: &Value| {
        all.iter().find(|other| {
            other["kind"] == *kind && other["metadata"]["name"] == *name && !std::ptr::eq(*other, object)
        })
    };
    let controller = metadata["ownerReferences"]
        .as_array()
        .and_then(|owners| owners.iter().find(|owner| owner["controller"] == true));
    match (object["kind"].as_str(), controller) {
        _ if !was_saved(object) || all.len() == 1 => false,
        (Some("Event"), _) => true,
        (Some("Endpoints"), _) => {
            find(&"Service".into(), &metadata["name"]).is_some_and(|own| own["spec"]["selector"].is_object())
        }
        (Some("EndpointSlice"), _) => {
            let manager = metadata["labels"]["endpointslice.kubernetes.io/managed-by"].as_str();
            manager.is_some_and(|name| name.ends_with("-controller.k8s.io"))
                && controller.is_some_and(|owner| find(&owner["kind"], &owner["name"]).is_some())
        }
        // Their names come again, so a change to one of them can be applied.
        (Some("Pod"), Some(owner)) if owner["kind"] == "StatefulSet" => false,
        (_, Some(owner)) => {
            let deployment = owner["name"]
                .as_str()
                .and_then(|name| name.rsplit_once('-'))
                .filter(|_| owner["kind"] == "ReplicaSet");
            find(&owner["kind"], &owner["name"])
                .or_else(|| find(&"Deployment".into(), &deployment?.0.into()))
                .is_some()
        }
        _ => false,
    }
}

fn without_origin(mut object: Value) -> Value {
    let (was_saved, kind) = (was_saved(&object), object["kind"].as_str().unwrap_or_default().to_owned());
    let was_bound = object["metadata"]["annotations"]["pv.kubernetes.io/bound-by-controller"].is_string();
    match kind.as_str() {
        "Service" => service(&mut object, was_saved),
        _ if !was_saved => {}
        "Pod" => pod(&mut object),
        "Job" if object["spec"]["manualSelector"] != true => {
            remove(&mut object, "/spec", &["selector"]);
            remove(&mut object, "/metadata/labels", &JOB_LABELS);
            remove(&mut object, "/spec/template/metadata/labels", &JOB_LABELS);
        }
        "PersistentVolumeClaim" if was_bound => remove(&mut object, "/spec", &["volumeName"]),
        "PersistentVolume" if was_bound => remove(&mut object, "/spec", &["claimRef"]),
        "PersistentVolume" => remove(&mut object, "/spec/claimRef", &["uid", "resourceVersion"]),
        "EndpointSlice" => each(&mut object, "/endpoints").for_each(forget_target),
        "Endpoints" => {
            for subset in each(&mut object, "/subsets") {
                for part in ["/addresses", "/notReadyAddresses"] {
                    each(subset, part).for_each(forget_target);
                }
            }
        }
        _ => {}
    }
    remove(&mut object, "", &["status"]);
    if was_saved {
        remove(&mut object, "/metadata", &SET_BY_THE_SERVER);
        if let Some(notes) = object.pointer_mut("/metadata/annotations").and_then(Value::as_object_mut) {
            notes.retain(|key, _| !CONTROLLERS_NOTES.iter().any(|start| key.starts_with(start)));
        }
    }
    object
}

/// A node port stays, since a task may ask for it. So do the families, whose order may be the fix.
fn service(object: &mut Value, was_saved: bool) {
    let spec = &object["spec"];
    let has_address = spec["clusterIP"].as_str().is_some_and(|ip| ip.parse::<std::net::IpAddr>().is_ok());
    let kind = spec["type"].as_str().unwrap_or_default().to_owned();
    if has_address {
        remove(object, "/spec", &["clusterIP", "clusterIPs"]);
    }
    if !was_saved {
        return;
    }
    remove(object, "/spec", &["clusterIPs", "healthCheckNodePort"]);
    // The learner may have changed the type, and left what the server gave to the old one.
    if kind == "ClusterIP" || kind == "ExternalName" {
        each(object, "/spec/ports").for_each(|port| remove(port, "", &["nodePort"]));
    }
    if kind == "ExternalName" {
        remove(object, "/spec", &["ipFamilies", "ipFamilyPolicy", "internalTrafficPolicy"]);
    }
    if kind != "LoadBalancer" {
        remove(object, "/spec", &["allocateLoadBalancerNodePorts"]);
    }
}

/// What the scheduler and admission added.
fn pod(object: &mut Value) {
    fn without_token(holder: &mut Value, part: &str) {
        if let Some(Value::Array(listed)) = holder.get_mut(part) {
            listed.retain(|own| !own["name"].as_str().is_some_and(|name| name.starts_with(TOKEN_VOLUME)));
            if listed.is_empty() {
                remove(holder, "", &[part]);
            }
        }
    }
    remove(object, "/spec", &["nodeName", "ephemeralContainers", "priority"]);
    object.get_mut("spec").into_iter().for_each(|spec| without_token(spec, "volumes"));
    for part in ["/spec/containers", "/spec/initContainers"] {
        each(object, part).for_each(|container| without_token(container, "volumeMounts"));
    }
}

fn forget_target(endpoint: &mut Value) {
    remove(endpoint, "/targetRef", &["uid", "resourceVersion"]);
}

fn each<'a>(object: &'a mut Value, part: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.pointer_mut(part).and_then(Value::as_array_mut).into_iter().flatten()
}

fn remove(object: &mut Value, part: &str, keys: &[&str]) {
    if let Some(fields) = object.pointer_mut(part).and_then(Value::as_object_mut) {
        fields.retain(|key, _| !keys.contains(&key.as_str()));
    }
}
