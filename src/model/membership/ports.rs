//! Resolves a Service's ports against one pod.

use k8s_openapi::api::core::v1::{PodSpec, Service, ServicePort};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::rules::Rules;
use super::{Port, Ports};
use crate::snapshot::{Protocol, ServiceExt, Version, serving_containers};

/// The pod port to which the slices send a Service port.
pub fn target_port(port: &ServicePort, pod: &PodSpec, version: Version) -> Option<i32> {
    resolve(port, pod, Rules(version).sidecar_ports_in_slices())
}

pub(super) fn resolved_ports(service: &Service, pod: &PodSpec, sidecars: bool) -> Ports {
    let listed = |port: &ServicePort| {
        Some(Port {
            name: port.name.clone().unwrap_or_default(),
            protocol: Protocol::of(port.protocol.as_deref()),
            number: resolve(port, pod, sidecars)?,
            app_protocol: port.app_protocol.clone(),
        })
    };
    service.ports().iter().filter_map(listed).collect()
}

fn resolve(port: &ServicePort, pod: &PodSpec, sidecars: bool) -> Option<i32> {
    let name = match &port.target_port {
        Some(IntOrString::String(name)) if !name.is_empty() => name,
        Some(IntOrString::Int(number)) if *number != 0 => return Some(*number),
        _ => return Some(port.port),
    };
    let protocol = Protocol::of(port.protocol.as_deref());
    serving_containers(pod)
        .take(if sidecars { usize::MAX } else { pod.containers.len() })
        .flat_map(|container| container.ports.iter().flatten())
        .find(|declared| {
            declared.name.as_ref() == Some(name) && Protocol::of(declared.protocol.as_deref()) == protocol
        })
        .map(|declared| declared.container_port)
}
