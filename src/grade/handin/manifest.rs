//! Makes a learner's `fix.yaml` fit a cluster other than the one that it was saved from.

use serde_json::{Value, json};

use super::saved;
use crate::support::language::t;
use crate::support::yaml;
use crate::task::host_field;

/// These write nothing on a node, but open its network to a stranger.
const NETWORK_FIELDS: [&str; 2] = ["hostNetwork", "hostPort"];

/// One List, for `kubectl apply`.
pub fn list(text: &str) -> Result<Value, String> {
    Ok(json!({"apiVersion": "v1", "kind": "List", "items": saved::portable(objects(text)?)}))
}

fn objects(text: &str) -> Result<Vec<Value>, String> {
    // `kubectl get -o json`, run twice into one file, is no YAML.
    let stream: Result<Vec<Value>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let mut items = Vec::new();
    for document in stream.or_else(|_| yaml::documents_as_applied(text))? {
        flatten(document, &mut items);
    }
    if items.is_empty() || !items.iter().all(|item| item["kind"].is_string()) {
        return Err(t!("grading-no-kind"));
    }
    items.iter_mut().for_each(fill_blanks);
    Ok(items)
}

fn flatten(mut document: Value, items: &mut Vec<Value>) {
    let of = document["kind"].as_str().and_then(|kind| kind.strip_suffix("List")).map(str::to_owned);
    let version = document["apiVersion"].clone();
    let (Some(kind), Some(Value::Array(listed))) = (of, document.get_mut("items")) else {
        return items.push(document);
    };
    for mut item in listed.drain(..) {
        // The items of a `ServiceList` do not repeat it.
        if let Some(fields) = item.as_object_mut().filter(|_| !kind.is_empty()) {
            fields.entry("kind").or_insert_with(|| json!(kind));
            fields.entry("apiVersion").or_insert_with(|| version.clone());
        }
        flatten(item, items);
    }
}

/// kubectl takes these blanks in an object by itself, and not in one of a List.
fn fill_blanks(object: &mut Value) {
    let Some(metadata) = object.get_mut("metadata").and_then(Value::as_object_mut) else { return };
    metadata.retain(|_, value| !value.is_null());
    if let Some(annotations) = metadata.get_mut("annotations").and_then(Value::as_object_mut) {
        annotations.values_mut().filter(|value| value.is_null()).for_each(|value| *value = json!(""));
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
    fn what_kubectl_takes_is_taken() {
        let items = |text| list(text).unwrap()["items"].to_string();
        assert_eq!(
            items("kind: Pod\nkind: Service\nmetadata:\n  labels:\n  annotations:\n    note:\n"),
            r#"[{"kind":"Service","metadata":{"annotations":{"note":""}}}]"#
        );
        assert_eq!(items(r#"{"kind": "A"} {"kind": "B"}"#), r#"[{"kind":"A"},{"kind":"B"}]"#);
        assert_eq!(
            items("{kind: List, items: [{kind: PodList, apiVersion: v1, items: [{}]}]}"),
            r#"[{"kind":"Pod","apiVersion":"v1"}]"#
        );
        assert!(list("just words").is_err() && list("kind: [").is_err() && list("").is_err());
    }

    #[test]
    fn only_a_field_that_is_switched_on_reaches_the_node() {
        let found = |spec| {
            reaches_the_node(&list(&format!("{{kind: Pod, spec: {spec}}}")).unwrap()).map(str::to_owned)
        };
        assert_eq!(found("{containers: [{securityContext: {privileged: yes}}]}").unwrap(), "privileged");
        assert_eq!(
            found(
                "{hostPID: false, containers: [{securityContext: {capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}}]}"
            ),
            None
        );
    }
}
