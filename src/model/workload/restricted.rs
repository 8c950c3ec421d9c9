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
    fill(spec, &restricted_pod());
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
