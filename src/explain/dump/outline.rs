//! The little that is kept of an object to tell which others it belongs with, and where it stands.

use serde_json::Value;

use super::remark::Place;
use crate::snapshot::Labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Service,
    Workload,
    Addresses,
    Route,
    Policy,
}

pub(super) struct Outline {
    pub role: Role,
    pub kind: String,
    /// Empty if it names none.
    pub namespace: String,
    pub name: String,
    /// Of an object that has been through an API server, which may have been saved without its uid.
    pub uid: Option<String>,
    /// A Service's selector, or the labels of a workload's pods.
    pub labels: Labels,
    /// The Services that a route or a slice names.
    pub services: Vec<String>,
    pub place: Place,
    pub selector_line: Option<usize>,
    pub ports_line: Option<usize>,
}

pub(super) fn is_stored(object: &Value) -> bool {
    ["uid", "resourceVersion", "creationTimestamp"].iter().any(|key| !object["metadata"][key].is_null())
}

impl Role {
    pub fn of(kind: &str, object: &Value) -> Option<Self> {
        Some(match kind {
            "Service" if object["apiVersion"].as_str().is_none_or(|version| !version.contains('/')) => {
                Self::Service
            }
            "Endpoints" | "EndpointSlice" => Self::Addresses,
            "Ingress" | "HTTPRoute" | "GRPCRoute" => Self::Route,
            "NetworkPolicy" => Self::Policy,
            "Pod"
            | "Deployment"
            | "StatefulSet"
            | "DaemonSet"
            | "ReplicaSet"
            | "ReplicationController"
            | "Rollout"
            | "DeploymentConfig"
            | "Job"
            | "CronJob" => Self::Workload,
            _ => return None,
        })
    }
}

/// The keys that lead to the pods' metadata.
pub(super) fn way_to_pods(kind: &str) -> &'static [&'static str] {
    match kind {
        "Pod" => &["metadata"],
        "CronJob" => &["spec", "jobTemplate", "spec", "template", "metadata"],
        _ => &["spec", "template", "metadata"],
    }
}

pub(super) fn labels_in(map: &Value) -> Labels {
    let pairs = map.as_object().into_iter().flatten();
    pairs.filter_map(|(key, value)| Some((key.clone(), value.as_str()?.to_owned()))).collect()
}

impl Outline {
    pub fn new(role: Role, kind: &str, object: &Value, place: Place) -> Self {
        let text = |key: &str| object["metadata"][key].as_str().unwrap_or_default().to_owned();
        let labels = match role {
            Role::Service => &object["spec"]["selector"],
            Role::Workload => &way_to_pods(kind).iter().fold(object, |part, key| &part[key])["labels"],
            _ => &Value::Null,
        };
        let mut services = Vec::new();
        match role {
            Role::Route => backends(&object["spec"], false, &mut services),
            Role::Addresses => {
                let label = &object["metadata"]["labels"][crate::model::membership::SERVICE_NAME_LABEL];
                services.push(label.as_str().map_or_else(|| text("name"), str::to_owned));
            }
            _ => {}
        }
        Self {
            role,
            kind: kind.to_owned(),
            namespace: text("namespace"),
            name: text("name"),
            uid: is_stored(object).then(|| text("uid")),
            labels: labels_in(labels),
            services,
            place,
            selector_line: None,
            ports_line: None,
        }
    }
}

fn backends(part: &Value, is_backend: bool, found: &mut Vec<String>) {
    match part {
        Value::Array(items) => items.iter().for_each(|item| backends(item, is_backend, found)),
        Value::Object(fields) => {
            let name = &part[if is_backend { "name" } else { "serviceName" }];
            found.extend(name.as_str().map(str::to_owned));
            for (key, value) in fields {
                backends(value, key == "service" || key == "backendRefs", found);
            }
        }
        _ => {}
    }
}
