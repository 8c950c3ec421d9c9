//! Keeps a snapshot up to date, change by change.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Object, Snapshot};

/// One event of a watch.
pub struct ObjectChange {
    pub object: Value,
    pub is_gone: bool,
}

impl Snapshot {
    pub fn follow(&mut self, change: ObjectChange) -> serde_json::Result<()> {
        fn put<T: Object + DeserializeOwned>(
            all: &mut Vec<T>,
            change: ObjectChange,
        ) -> serde_json::Result<()> {
            let object: T = serde_json::from_value(change.object)?;
            let is_before = |own: &T| (own.namespace(), own.name()) < (object.namespace(), object.name());
            all.retain(|own| own.uid() != object.uid());
            if !change.is_gone {
                all.insert(all.iter().take_while(|own| is_before(own)).count(), object);
            }
            Ok(())
        }
        self.moment = None;
        match change.object["kind"].as_str().unwrap_or_default() {
            "Pod" => put(&mut self.pods, change),
            "Service" => put(&mut self.services, change),
            "Endpoints" => put(&mut self.endpoints, change),
            "EndpointSlice" => put(&mut self.slices, change),
            "Deployment" => put(&mut self.deployments, change),
            "ReplicaSet" => put(&mut self.replica_sets, change),
            "StatefulSet" => put(&mut self.stateful_sets, change),
            "Node" => put(&mut self.nodes, change),
            _ => {
                self.others.retain(|own| own["metadata"]["uid"] != change.object["metadata"]["uid"]);
                self.others.extend((!change.is_gone).then_some(change.object));
                Ok(())
            }
        }
    }

    /// Two snapshots with the same have seen the same changes to that kind.
    pub fn versions(&self, kind: &str, namespace: &str) -> BTreeSet<String> {
        let all = self.json_objects(kind, namespace, None);
        all.iter().map(|own| own["metadata"]["resourceVersion"].to_string()).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{ObjectChange, Snapshot};

    #[test]
    fn each_change_replaces_adds_or_removes_one_object() {
        for kind in ["Pod", "ConfigMap"] {
            let mut snapshot = Snapshot::default();
            for (name, version, is_gone, left) in [
                ("b", "1", false, "1"),
                ("a", "2", false, "12"),
                ("b", "3", false, "23"),
                ("a", "4", true, "3"),
            ] {
                let metadata =
                    json!({"name": name, "namespace": "n", "uid": name, "resourceVersion": version});
                let object = json!({"apiVersion": "v1", "kind": kind, "metadata": metadata});
                snapshot.follow(ObjectChange { object, is_gone }).unwrap();
                assert_eq!(String::from_iter(snapshot.versions(kind, "n")).replace('"', ""), left, "{kind}");
            }
        }
    }
}
