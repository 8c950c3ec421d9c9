//! What is asked of a Pod.

use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Container, ContainerStatus, Pod, PodCondition, PodSpec};

use super::{Family, Object, parse_address};

pub trait PodExt {
    fn phase(&self) -> &str;
    fn condition(&self, name: &str) -> Option<&PodCondition>;
    fn addresses(&self) -> impl Iterator<Item = IpAddr>;
    fn node_name(&self) -> Option<&str>;
    fn container_statuses(&self) -> impl Iterator<Item = &ContainerStatus>;
    /// Neither finished nor being deleted.
    fn is_live(&self) -> bool;
    /// The first readiness gate whose condition is not true.
    fn closed_gate(&self) -> Option<&str>;

    fn holds(&self, name: &str) -> bool {
        self.condition(name).is_some_and(|condition| condition.status == "True")
    }

    fn is_ready(&self) -> bool {
        self.holds("Ready")
    }

    fn is_finished(&self) -> bool {
        matches!(self.phase(), "Succeeded" | "Failed")
    }

    fn address(&self, family: Family) -> Option<IpAddr> {
        self.addresses().find(|address| Family::of(*address) == family)
    }
}

impl PodExt for Pod {
    fn phase(&self) -> &str {
        self.status.as_ref().and_then(|status| status.phase.as_deref()).unwrap_or("Pending")
    }

    fn condition(&self, name: &str) -> Option<&PodCondition> {
        let conditions = self.status.as_ref()?.conditions.as_ref()?;
        conditions.iter().find(|condition| condition.type_ == name)
    }

    fn addresses(&self) -> impl Iterator<Item = IpAddr> {
        let listed = self.status.iter().flat_map(|status| status.pod_ips.iter().flatten());
        listed.filter_map(|entry| parse_address(&entry.ip))
    }

    fn node_name(&self) -> Option<&str> {
        self.spec.as_ref()?.node_name.as_deref().filter(|name| !name.is_empty())
    }

    fn container_statuses(&self) -> impl Iterator<Item = &ContainerStatus> {
        self.status.iter().flat_map(|status| {
            status.init_container_statuses.iter().chain(&status.container_statuses).flatten()
        })
    }

    fn is_live(&self) -> bool {
        !self.is_finished() && !self.is_terminating()
    }

    fn closed_gate(&self) -> Option<&str> {
        let gates = self.spec.as_ref()?.readiness_gates.as_ref()?;
        gates.iter().map(|gate| gate.condition_type.as_str()).find(|gate| !self.holds(gate))
    }
}

/// Labels that controllers put on pods, and that no template shows.
pub const GENERATED_LABELS: [&str; 5] = [
    "pod-template-hash",
    "pod-template-generation",
    "controller-revision-hash",
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
];

pub fn waiting_reason(container: &ContainerStatus) -> Option<&str> {
    container.state.as_ref()?.waiting.as_ref()?.reason.as_deref()
}

/// Asked of an init container.
pub fn is_sidecar(container: &Container) -> bool {
    container.restart_policy.as_deref() == Some("Always")
}

/// The containers that run for the pod's whole life: the ordinary ones, then the sidecars.
pub fn serving_containers(spec: &PodSpec) -> impl Iterator<Item = &Container> {
    let init = spec.init_containers.iter().flatten();
    let sidecars = init.filter(|container| is_sidecar(container));
    spec.containers.iter().chain(sidecars)
}

/// The init containers, then the ordinary ones.
pub fn all_containers(spec: &PodSpec) -> impl Iterator<Item = &Container> {
    spec.init_containers.iter().flatten().chain(&spec.containers)
}
