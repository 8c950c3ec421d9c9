//! What goes wrong with a pod, in the kubelet's own words.

use k8s_openapi::api::core::v1::{Container, Pod, PodSpec, Probe};

use crate::model::workload::{Hindrance, Prediction, ProbeKind, listens_on, port_number};
use crate::snapshot::{Claim, ConfigKind, Object, PodExt};

/// An event of the type `Warning`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Warning {
    pub reason: &'static str,
    pub message: String,
}

impl Warning {
    pub fn hindered(hindrance: &Hindrance, pod: &Pod) -> Self {
        let (reason, message) = match hindrance {
            Hindrance::Missing { config, key, volume: Some(volume) } => {
                let what = match (config.kind, key) {
                    (ConfigKind::ConfigMap, Some(key)) => {
                        format!("configmap references non-existent config key: {key}")
                    }
                    (_, Some(key)) => format!("references non-existent secret key: {key}"),
                    (kind, None) => not_found(kind, &config.name),
                };
                ("FailedMount", format!("MountVolume.SetUp failed for volume \"{volume}\" : {what}"))
            }
            Hindrance::Missing { config, key: Some(key), .. } => (
                "Failed",
                format!(
                    "Error: couldn't find key {key} in {} {}/{}",
                    config.kind,
                    pod.namespace(),
                    config.name
                ),
            ),
            Hindrance::Missing { config, .. } => {
                ("Failed", format!("Error: {}", not_found(config.kind, &config.name)))
            }
            Hindrance::Claim { name, state, volume } => {
                let what = match state {
                    None => format!(
                        "failed to fetch PVC from API server: persistentvolumeclaims \"{name}\" not found"
                    ),
                    Some(Claim::Terminating) => "PVC is being deleted".to_owned(),
                    Some(_) => "PVC is not bound".to_owned(),
                };
                let volumes = format!("unmounted volumes=[{volume}], failed to process volumes=[{volume}]");
                let cause = format!("error processing PVC {}/{name}: {what}", pod.namespace());
                ("FailedMount", format!("Unable to attach or mount volumes: {volumes}: {cause}"))
            }
            Hindrance::RunsAsRoot { container, is_asked_for } => {
                let what = if *is_asked_for {
                    "container's runAsUser breaks non-root policy"
                } else {
                    "container has runAsNonRoot and image will run as root"
                };
                ("Failed", format!("Error: {what} (pod: \"{}\", container: {container})", full_name(pod)))
            }
            Hindrance::NoMemory { .. } => (
                "FailedCreatePodSandBox",
                "Failed to create pod sandbox: container init was OOM-killed (memory limit too low?)"
                    .to_owned(),
            ),
        };
        Self { reason, message }
    }

    pub fn not_pulled(image: &str) -> Self {
        let message = format!("Failed to pull image \"{image}\": simulated nodes have no registry");
        Self { reason: "Failed", message }
    }

    pub fn backing_off(container: &Container, pod: &Pod) -> Self {
        let message =
            format!("Back-off restarting failed container {} in pod {}", container.name, full_name(pod));
        Self { reason: "BackOff", message }
    }

    pub fn unhealthy(
        kind: ProbeKind,
        probe: &Probe,
        container: &Container,
        spec: &PodSpec,
        pod: &Pod,
    ) -> Self {
        let http = probe.http_get.as_ref();
        let port = http.map(|get| &get.port).or(probe.tcp_socket.as_ref().map(|socket| &socket.port));
        let what = match port.and_then(|port| port_number(port, container)) {
            Some(port) if listens_on(spec, port) == Prediction::No => {
                let address = pod.addresses().next().map(|own| own.to_string()).unwrap_or_default();
                format!("dial tcp {address}:{port}: connect: connection refused")
            }
            Some(_) if http.is_some_and(|get| get.scheme.as_deref() == Some("HTTPS")) => {
                "http: server gave HTTP response to HTTPS client".to_owned()
            }
            Some(_) => "HTTP probe failed with statuscode: 404".to_owned(),
            None => String::new(),
        };
        Self { reason: "Unhealthy", message: format!("{kind:?} probe failed: {what}") }
    }
}

fn not_found(kind: ConfigKind, name: &str) -> String {
    format!("{} \"{name}\" not found", kind.to_string().to_lowercase())
}

fn full_name(pod: &Pod) -> String {
    format!("{}_{}({})", pod.name(), pod.namespace(), pod.uid())
}
