//! A snapshot's objects as plain JSON, for checks on any field.

use serde_json::{Value, json};

use super::{Object, Snapshot, kind_named};

impl Snapshot {
    pub fn always_has(kind: &str) -> bool {
        Self::default().typed_objects(kind, "", None).is_some()
    }

    /// All of a kind, or only the one with a name. Cluster-wide objects count as being in every namespace.
    pub fn json_objects(&self, kind: &str, namespace: &str, name: Option<&str>) -> Vec<Value> {
        let own_kind = kind_named(kind);
        let is_asked = |object: &&Value| {
            let metadata = &object["metadata"];
            object["kind"].as_str().is_some_and(|own| own.eq_ignore_ascii_case(own_kind))
                && metadata.get("namespace").is_none_or(|own| own == namespace)
                && name.is_none_or(|name| metadata["name"] == name)
        };
        self.typed_objects(kind, namespace, name)
            .unwrap_or_else(|| self.others.iter().filter(is_asked).cloned().collect())
    }

    pub fn json_object(&self, kind: &str, namespace: &str, name: &str) -> Option<Value> {
        self.json_objects(kind, namespace, Some(name)).pop()
    }

    /// Those of a further kind that a check has read, in every namespace.
    pub fn others_of<T: Object + serde::de::DeserializeOwned>(&self) -> Vec<T> {
        let own = self.others.iter().filter(|object| object["kind"] == T::KIND);
        own.filter_map(|object| T::deserialize(object).ok()).collect()
    }

    /// `None` for a kind that only some snapshots have.
    fn typed_objects(&self, kind: &str, namespace: &str, name: Option<&str>) -> Option<Vec<Value>> {
        fn of<T: Object + serde::Serialize>(all: &[T], namespace: &str, name: Option<&str>) -> Vec<Value> {
            let named =
                super::within(all, namespace).filter(|object| name.is_none_or(|name| name == object.name()));
            named.map(|object| json!(object)).collect()
        }
        Some(match kind_named(kind) {
            "Pod" => of(&self.pods, namespace, name),
            "Service" => of(&self.services, namespace, name),
            "Endpoints" => of(&self.endpoints, namespace, name),
            "EndpointSlice" => of(&self.slices, namespace, name),
            "Deployment" => of(&self.deployments, namespace, name),
            "ReplicaSet" => of(&self.replica_sets, namespace, name),
            "StatefulSet" => of(&self.stateful_sets, namespace, name),
            "Node" => of(&self.nodes, "", name),
            _ => return None,
        })
    }
}

/// What a person can set in an object, without what the cluster keeps up to date.
pub fn intent(object: &Value) -> Value {
    let mut own = object.as_object().cloned().unwrap_or_default();
    own.remove("status");
    let metadata = own.remove("metadata").unwrap_or_default();
    let mut all = json!([own, metadata["labels"], metadata["finalizers"], metadata["deletionTimestamp"]]);
    all.sort_all_objects();
    all
}
