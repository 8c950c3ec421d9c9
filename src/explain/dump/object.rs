//! One saved object, from plain JSON to its type.

use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::explain::neighbours::{particulars, template_pointer};
use crate::explain::trim;
use crate::model::membership::ENDPOINTS_MANAGER_LABEL;
use crate::model::workload::SWITCH;
use crate::snapshot::{Object, Template};
use crate::support::language::t;

/// `jq '.items[]'` on a typed list leaves objects that do not say what they are.
pub(super) fn kind_by_shape(object: &Value) -> Option<&'static str> {
    let has = |pointers: &[&str]| pointers.iter().any(|pointer| object.pointer(pointer).is_some());
    let shapes: [(&[&str], _); 8] = [
        (&["/addressType"], "EndpointSlice"),
        (&["/spec/containers"], "Pod"),
        (&["/spec/clusterIP", "/spec/externalName", "/spec/ports"], "Service"),
        (&["/status/nodeInfo"], "Node"),
        (&["/spec/strategy"], "Deployment"),
        (&["/spec/podManagementPolicy"], "StatefulSet"),
        (&["/spec/updateStrategy"], "DaemonSet"),
        (&["/subsets"], "Endpoints"),
    ];
    let is_empty_endpoints =
        object["metadata"]["labels"].get(ENDPOINTS_MANAGER_LABEL).is_some() && !has(&["/spec"]);
    let kind = shapes.into_iter().find(|(pointers, _)| has(pointers)).map(|(_, kind)| kind);
    kind.or(is_empty_endpoints.then_some("Endpoints")).filter(|_| has(&["/metadata/name"]))
}

pub(super) fn typed<T: DeserializeOwned>(kind: &str, object: Value) -> Result<T, String> {
    let metadata = &object["metadata"];
    let name = metadata["name"].as_str().unwrap_or("?").to_owned();
    let is_unrendered = |field: &Value| {
        field
            .as_object()
            .into_iter()
            .flat_map(|map| map.values())
            .chain([field])
            .any(|text| text.as_str().is_some_and(|text| text.contains("{{")))
    };
    let named = [&metadata["name"], &metadata["namespace"], &metadata["labels"], &object["spec"]["selector"]];
    if named.into_iter().any(is_unrendered) {
        return Err(t!("files-placeholder", kind, name));
    }
    serde_path_to_error::deserialize(object).map_err(|error| {
        let (path, mut problem) = (error.path().to_string(), error.inner().to_string());
        // The value is not quoted: a variable, an argument or a header may be a password.
        if let Some(expected) = problem.rfind(", expected ") {
            problem.drain(..expected + ", ".len());
        }
        t!("files-wrong-value", kind, name, path, problem)
    })
}

/// What is not read cannot be a reason to refuse the pod, such as `cpu: 0.5` for a quantity.
pub(super) fn lean_pod(mut pod: Value) -> Value {
    let keep = |value: &mut Value, keys: &[&str]| {
        value
            .as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|key, _| keys.contains(&key.as_str())));
    };
    if let Some(metadata) = pod.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.get_mut("annotations").into_iter().for_each(|annotations| keep(annotations, &[SWITCH]));
    }
    if let Some(spec) = pod.get_mut("spec") {
        keep(
            spec,
            &[
                "containers",
                "initContainers",
                "nodeName",
                "nodeSelector",
                "hostNetwork",
                "hostname",
                "subdomain",
                "readinessGates",
            ],
        );
        for container in spec
            .as_object_mut()
            .into_iter()
            .flat_map(|spec| spec.iter_mut())
            .filter(|(key, _)| key.ends_with("ontainers"))
            .filter_map(|(_, list)| list.as_array_mut())
            .flatten()
        {
            keep(
                container,
                &[
                    "name",
                    "command",
                    "args",
                    "env",
                    "ports",
                    "readinessProbe",
                    "livenessProbe",
                    "restartPolicy",
                ],
            );
        }
    }
    pod
}

/// A ReplicaSet that a Deployment owns is only one of its revisions, and a `CronJob`'s Job one of its runs.
pub(super) fn template(kind: &str, mut workload: Value) -> Result<Option<Template>, String> {
    let is_revision = (kind.starts_with("Replica") || kind == "Job")
        && workload.pointer("/metadata/ownerReferences/0").is_some();
    let particulars = particulars(&workload);
    let Some(mut body) = workload
        .pointer_mut(template_pointer(kind))
        .map(Value::take)
        .filter(|body| body.is_object() && !is_revision)
    else {
        return Ok(None);
    };
    let replicas = workload["spec"]["replicas"].as_i64().and_then(|replicas| replicas.try_into().ok());
    let owner: Pod =
        typed(kind, lean_pod([("metadata", workload["metadata"].take())].into_iter().collect()))?;
    if body["metadata"].is_null() || body["metadata"].is_object() {
        body["metadata"]["name"] = owner.name().into();
    }
    let body: PodTemplateSpec = typed(&t!("files-pod-template-of", kind), lean_pod(body))?;
    Ok(Some(trim::template(Template { particulars, ..Template::new(kind, owner.metadata, body, replicas) })))
}
