//! What lets the course's programs run under Pod Security `restricted`.

use k8s_openapi::api::core::v1::PodSpec;
use serde_json::{Value, json};

/// The image's `nobody`.
const USER: u32 = 65534;
/// Pod Security counts it as safe. Without it, whether a user may listen on port 80 is up to the runtime.
pub(super) const LOW_PORTS: &str = "net.ipv4.ip_unprivileged_port_start";

pub fn restricted_pod() -> Value {
    json!({
        "runAsNonRoot": true,
        "runAsUser": USER,
        "seccompProfile": {"type": "RuntimeDefault"},
        "sysctls": [{"name": LOW_PORTS, "value": "0"}],
    })
}

/// Adds the settings that a pod spec and its containers do not have themselves.
pub fn restrict(spec: &mut Value) {
    let containers = ["initContainers", "containers"].into_iter().filter_map(|list| spec[list].as_array());
    let is_root = containers.flatten().chain([&*spec]).any(|own| own["securityContext"]["runAsUser"] == 0);
    let mut pod = restricted_pod();
    // The API server or the kubelet would refuse these beside what the author asks for.
    if let Some(settings) = pod.as_object_mut() {
        settings.retain(|key, _| match key.as_str() {
            "sysctls" => spec["hostNetwork"] != true,
            "runAsNonRoot" => !is_root,
            _ => true,
        });
    }
    fill(spec, &pod);
    let container = json!({"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}});
    for list in ["initContainers", "containers"] {
        for own in spec.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            fill(own, &container);
        }
    }
}

fn fill(holder: &mut Value, settings: &Value) {
    let context = holder.as_object_mut().map(|own| own.entry("securityContext").or_insert(json!({})));
    if let Some(context) = context.and_then(Value::as_object_mut) {
        for (key, value) in settings.as_object().into_iter().flatten() {
            context.entry(key).or_insert_with(|| value.clone());
        }
    }
}

pub(super) fn opens_low_ports(spec: &PodSpec) -> bool {
    let mut sysctls = spec.security_context.iter().flat_map(|own| own.sysctls.iter().flatten());
    sysctls.any(|own| own.name == LOW_PORTS && own.value == "0")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn nothing_is_added_that_contradicts_the_author() {
        for (mut spec, left_out) in [
            (json!({"hostNetwork": true}), "sysctls"),
            (json!({"securityContext": {"runAsUser": 0}}), "runAsNonRoot"),
            (json!({"containers": [{"securityContext": {"runAsUser": 0}}]}), "runAsNonRoot"),
        ] {
            super::restrict(&mut spec);
            let keys = spec["securityContext"].as_object().unwrap();
            assert!(keys.len() == 3 && !keys.contains_key(left_out), "{spec}");
        }
    }
}
