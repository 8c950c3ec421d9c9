//! Whose a pod is, from the pod alone.

use k8s_openapi::api::core::v1::Pod;

use crate::snapshot::Object;

/// The kind and name of what a user would edit to change the pod: a Deployment, a StatefulSet, a `DaemonSet`, a Job or
/// any other controller, or else the pod itself.
pub fn owner_of(pod: &Pod) -> (&str, &str) {
    let Some(owner) = pod.controller() else { return ("Pod", pod.name()) };
    deployment_behind(&owner.name, pod)
        .filter(|_| owner.kind == "ReplicaSet")
        .map_or((&owner.kind, &owner.name), |name| ("Deployment", name))
}

/// A ReplicaSet is named after its Deployment and its pods' hash, so it need not be in view.
pub(super) fn deployment_behind<'a>(replica_set: &'a str, pod: &Pod) -> Option<&'a str> {
    replica_set.strip_suffix(pod.label("pod-template-hash")?)?.strip_suffix('-')
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_pod_belongs_to_what_a_user_would_edit() {
        for (kind, name, is_controller, wanted) in [
            ("ReplicaSet", "web-5d8f", true, ("Deployment", "web")),
            ("ReplicaSet", "by-hand", true, ("ReplicaSet", "by-hand")),
            ("StatefulSet", "db", true, ("StatefulSet", "db")),
            ("DaemonSet", "agent", true, ("DaemonSet", "agent")),
            ("Job", "backup-5d8f", true, ("Job", "backup-5d8f")),
            ("ConfigMap", "notes", false, ("Pod", "one")),
        ] {
            let owner = json!({"apiVersion": "v1", "kind": kind, "name": name, "uid": "1", "controller": is_controller});
            let metadata =
                json!({"name": "one", "labels": {"pod-template-hash": "5d8f"}, "ownerReferences": [owner]});
            let pod = serde_json::from_value(json!({"metadata": metadata})).unwrap();
            assert_eq!(super::owner_of(&pod), wanted);
        }
    }
}
