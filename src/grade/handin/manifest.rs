//! Makes a learner's `fix.yaml` fit a cluster other than the one that it was saved from.

use serde_json::{Value, json};

use crate::support::yaml;
use crate::task::host_field;

const SET_BY_THE_SERVER: [&str; 6] =
    ["uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "ownerReferences"];
/// These write nothing on a node, but open its network to a stranger.
const NETWORK_FIELDS: [&str; 2] = ["hostNetwork", "hostPort"];

/// One List, for `kubectl apply`.
pub fn list(text: &str) -> Result<Value, String> {
    let mut items = Vec::new();
    for mut document in yaml::documents_as_kubectl(text)? {
        match document.get_mut("items").and_then(Value::as_array_mut) {
            Some(listed) => items.append(listed),
            None => items.push(document),
        }
    }
    if items.is_empty() || !items.iter().all(|item| item["kind"].is_string()) {
        return Err("each of its documents must be an object with a `kind`".to_owned());
    }
    items.iter_mut().for_each(forget_origin);
    Ok(json!({"apiVersion": "v1", "kind": "List", "items": items}))
}

/// `kubectl get -o yaml` saves what holds only for that one object.
fn forget_origin(object: &mut Value) {
    let was_saved = object["metadata"]["uid"].is_string();
    let has_cluster_ip = object["kind"] == "Service"
        && object["spec"]["clusterIP"].as_str().is_some_and(|ip| ip.parse::<std::net::IpAddr>().is_ok());
    let mut remove = |part: &str, keys: &[&str]| {
        if let Some(fields) = object.pointer_mut(part).and_then(Value::as_object_mut) {
            fields.retain(|key, _| !keys.contains(&key.as_str()));
        }
    };
    remove("", &["status"]);
    remove("/metadata", if was_saved { &SET_BY_THE_SERVER } else { &["resourceVersion"] });
    if has_cluster_ip {
        remove("/spec", &["clusterIP", "clusterIPs"]);
    }
}

/// The first field that would let a pod out of its sandbox.
pub fn reaches_the_node(value: &Value) -> Option<&str> {
    host_field(value, &NETWORK_FIELDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_service_loses_its_address_unless_it_is_headless() {
        let saved = |ip| {
            let text = format!(
                "{{kind: Service, metadata: {{name: a, uid: u}}, spec: {{clusterIP: {ip}}}, status: {{}}}}"
            );
            list(&text).unwrap()["items"][0].to_string()
        };
        assert_eq!(saved("10.96.0.9"), r#"{"kind":"Service","metadata":{"name":"a"},"spec":{}}"#);
        assert!(saved("None").contains(r#""clusterIP":"None""#));
    }

    #[test]
    fn only_a_field_that_is_switched_on_reaches_the_node() {
        let found = |spec| {
            reaches_the_node(&list(&format!("{{kind: Pod, spec: {spec}}}")).unwrap()).map(str::to_owned)
        };
        assert_eq!(found("{containers: [{securityContext: {privileged: yes}}]}").unwrap(), "privileged");
        assert_eq!(
            found("{hostPID: false, containers: [{securityContext: {capabilities: {drop: [ALL]}}}]}"),
            None
        );
    }
}
