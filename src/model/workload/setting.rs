//! The value of a variable or a file, and where it came from.

use std::fmt;

use k8s_openapi::api::core::v1::{Container, Pod};

use super::uses::Use;
use crate::snapshot::{ConfigRef, Configs, GENERATED_LABELS, Labels, Object, PodExt, or_empty};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// `None` if only the running container can tell, or if it is not text.
    pub value: Option<String>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Literal,
    Key(ConfigRef, String),
    /// A path in the pod.
    Field(String),
    /// A resource's amount, a token or a file.
    Kubelet,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal => f.write_str("literal"),
            Self::Key(config, _) => write!(f, "{config}"),
            Self::Field(_) => f.write_str("field"),
            Self::Kubelet => f.write_str("kubelet"),
        }
    }
}

impl Setting {
    pub(super) const OF_KUBELET: Self = Self { value: None, origin: Origin::Kubelet };

    pub(super) fn of_key(config: &ConfigRef, key: &str, bytes: &[u8]) -> Self {
        let value = str::from_utf8(bytes).ok().map(str::to_owned);
        Self { value, origin: Origin::Key(config.clone(), key.to_owned()) }
    }

    pub(super) fn of_field(pod: &Pod, path: &str) -> Self {
        Self { value: field(pod, path), origin: Origin::Field(path.to_owned()) }
    }
}

/// A pod that is not stored stands for the next one, which has no name, no address and not all its labels yet.
fn field(pod: &Pod, path: &str) -> Option<String> {
    let key_in = |map: &str| path.strip_prefix(map)?.strip_prefix("['")?.strip_suffix("']");
    if let Some(key) = key_in("metadata.labels") {
        let is_known = pod.is_stored() || !GENERATED_LABELS.contains(&key);
        return is_known.then(|| pod.label(key).unwrap_or_default().to_owned());
    }
    // A kubelet adds annotations of its own, which the API does not show.
    if let Some(key) = key_in("metadata.annotations").filter(|key| !key.starts_with("kubernetes.io/config."))
    {
        return Some(pod.annotation(key).unwrap_or_default().to_owned());
    }
    match path {
        "metadata.name" => pod.metadata.name.clone(),
        "metadata.namespace" => pod.metadata.namespace.clone(),
        "metadata.uid" => pod.metadata.uid.clone(),
        "metadata.labels" if pod.is_stored() => Some(lines(or_empty(pod.metadata.labels.as_ref()))),
        "spec.nodeName" => pod.node_name().map(str::to_owned),
        "spec.serviceAccountName" => {
            Some(pod.spec.as_ref()?.service_account_name.as_deref().unwrap_or("default").to_owned())
        }
        "status.hostIP" => pod.status.as_ref()?.host_ip.clone(),
        "status.podIP" => pod.status.as_ref()?.pod_ip.clone(),
        _ => None,
    }
}

/// No label has a character that would have to be escaped.
fn lines(labels: &Labels) -> String {
    labels.iter().map(|(key, value)| format!("{key}=\"{value}\"")).collect::<Vec<_>>().join("\n")
}

/// Those of the objects that were written or deleted after this container had started and read them.
pub(super) fn changed_since_start<'a>(
    uses: impl Iterator<Item = Use<'a>>,
    pod: &Pod,
    container: &Container,
    configs: &Configs,
) -> Vec<ConfigRef> {
    let state =
        pod.container_statuses().find(|own| own.name == container.name).and_then(|own| own.state.as_ref());
    let started = state.and_then(|state| {
        let of_ended = || state.terminated.as_ref()?.started_at.as_ref();
        state.running.as_ref().and_then(|own| own.started_at.as_ref()).or_else(of_ended)
    });
    let Some(started) = started else { return Vec::new() };
    // Times are whole seconds. Within one, the store's versions give the order.
    let version = pod.metadata.resource_version.as_ref().and_then(|own| own.parse().ok()).unwrap_or(u64::MAX);
    let has_changed = |used: &Use| match used.found(configs) {
        Ok(Some(found)) => found.written > Some((started.0.as_second(), version)),
        Ok(None) => !used.is_optional,
        Err(_) => false,
    };
    let mut changed: Vec<ConfigRef> = uses.filter(has_changed).map(|used| used.config).collect();
    changed.sort();
    changed.dedup();
    changed
}
