//! Whose a cluster-wide object is.

use k8s_openapi::api::core::v1::Namespace;
use kube::ResourceExt;
use kube::api::DynamicObject;
use serde_json::json;

use super::client::TaskClient;
use super::error::EngineError;
use crate::cluster::{Cluster, MANAGED_BY_LABEL, OWNER_LABEL};
use crate::kube::Api;
use crate::model::network_policy::NAME_LABEL;
use crate::support::error::{Error, Result};
use crate::support::language::phrase;

/// It holds the namespace of the task whose object this is.
const TASK_LABEL: &str = "k8s-practice/task";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    ThisTask,
    AnotherTask,
    Unlabelled,
}

impl Owner {
    pub fn of(object: &DynamicObject, cluster: &Cluster, namespace: &str) -> Self {
        match [OWNER_LABEL, TASK_LABEL].map(|key| object.labels().get(key)) {
            [Some(owner), Some(task)] if owner == cluster.id() && task == namespace => Self::ThisTask,
            [None, _] => Self::Unlabelled,
            _ => Self::AnotherTask,
        }
    }

    /// Of an object under a name that was free when the task took it. On a cluster of our own, one without our labels is
    /// the learner's work on the task.
    pub fn yields(self, cluster: &Cluster) -> bool {
        self == Self::ThisTask || (self == Self::Unlabelled && !cluster.is_borrowed())
    }
}

/// Whether it [`serves`] the namespace, is named after it, or is for a class or a policy that is.
pub fn mentions(object: &DynamicObject, namespace: &str) -> bool {
    let mut names = object.metadata.name.as_deref().into_iter().chain(parent(object));
    let is_named = |name: &str| {
        name.strip_prefix(namespace).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    };
    serves(object, namespace) || names.any(is_named)
}

/// Whether it is a volume for a claim in the namespace, or a rule of admission for that namespace alone.
pub fn serves(object: &DynamicObject, namespace: &str) -> bool {
    let spec = &object.data["spec"];
    let only_it = json!({"key": NAME_LABEL, "operator": "In", "values": [namespace]});
    let selects = |scope: &str| {
        let selector = &spec[scope]["namespaceSelector"];
        selector["matchLabels"][NAME_LABEL] == namespace
            || selector["matchExpressions"].as_array().is_some_and(|all| all.contains(&only_it))
    };
    spec["claimRef"]["namespace"] == namespace || selects("matchResources") || selects("matchConstraints")
}

/// The class of a volume, or the policy of a binding.
pub fn parent(object: &DynamicObject) -> Option<&str> {
    ["storageClassName", "policyName"].into_iter().find_map(|key| object.data["spec"][key].as_str())
}

/// Gives it our labels, and the namespace for an owner, with which it goes even if every record of it is lost.
pub async fn mark(task_client: TaskClient<'_>, object: &mut DynamicObject) -> Result<()> {
    let name = task_client.namespaces.own.as_str();
    let labels = [
        (MANAGED_BY_LABEL, env!("CARGO_PKG_NAME")),
        (OWNER_LABEL, task_client.cluster.id()),
        (TASK_LABEL, name),
    ];
    object.labels_mut().extend(labels.map(|(key, value)| (key.to_owned(), value.to_owned())));
    let found =
        Api::call(&phrase!("request-read-namespace"), task_client.api.all::<Namespace>().get(name)).await?;
    let owner = json!([{"apiVersion": "v1", "kind": "Namespace", "name": name, "uid": found.uid()}]);
    object.metadata.owner_references = serde_json::from_value(owner).ok();
    Ok(())
}

/// Without what ties it to this cluster.
pub fn unmark(object: &mut DynamicObject) {
    object.labels_mut().retain(|key, _| ![MANAGED_BY_LABEL, OWNER_LABEL, TASK_LABEL].contains(&key.as_str()));
    object.metadata.owner_references = None;
}

/// Before one that is there is changed.
pub fn require_ours(task_client: TaskClient<'_>, kind: &str, found: &DynamicObject) -> Result<()> {
    let owner = Owner::of(found, task_client.cluster, &task_client.namespaces.own);
    if owner == Owner::ThisTask { Ok(()) } else { Err(foreign(kind, &found.name_any())) }
}

pub fn foreign(kind: &str, name: &str) -> Error {
    EngineError::ForeignObject { kind: kind.to_owned(), name: name.to_owned() }.into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn only_what_is_for_a_namespace_or_named_after_it_mentions_it() {
        let selecting = |selector| json!({"matchResources": {"namespaceSelector": selector}});
        let among = |values| json!({"matchExpressions": [{"key": super::NAME_LABEL, "operator": "In", "values": values}]});
        for (name, spec, wanted) in [
            ("shop-data", json!({}), true),
            ("shopping", json!({}), false),
            ("mine", json!({"claimRef": {"namespace": "shop"}}), true),
            ("mine", json!({"claimRef": {"namespace": "shop-copy"}}), false),
            ("mine", json!({"policyName": "shop-memory"}), true),
            ("mine", selecting(json!({"matchLabels": {super::NAME_LABEL: "shop"}})), true),
            ("mine", selecting(among(json!(["shop"]))), true),
            ("mine", selecting(among(json!(["shop", "bank"]))), false),
        ] {
            let object = serde_json::from_value(json!({"metadata": {"name": name}, "spec": spec})).unwrap();
            assert_eq!(super::mentions(&object, "shop"), wanted, "{name} {spec}");
        }
    }
}
