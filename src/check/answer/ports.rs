//! The ports in a namespace, against which `web-b:8080` and `80/TCP` are held.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use crate::check::reading::Given;
use crate::snapshot::{Object, PodExt, Protocol, ServiceExt, Snapshot, within};

struct Port {
    /// The name or address of a pod, a Service or a slice.
    owner: String,
    number: i32,
    protocol: Protocol,
}

#[derive(Default)]
pub(super) struct AnswerPorts(Vec<Port>);

impl AnswerPorts {
    pub fn of(snapshot: &Snapshot, namespace: &str) -> Self {
        let mut ports = Self::default();
        for pod in within(&snapshot.pods, namespace) {
            let owners: Vec<String> =
                pod.addresses().map(|own| own.to_string()).chain([pod.name().to_owned()]).collect();
            let containers = pod.spec.iter().flat_map(|spec| &spec.containers);
            for port in containers.flat_map(|container| container.ports.iter().flatten()) {
                ports.add(&owners, port.container_port, port.protocol.as_deref());
            }
        }
        for service in within(&snapshot.services, namespace) {
            for port in service.ports() {
                let target =
                    if let Some(IntOrString::Int(target)) = port.target_port { Some(target) } else { None };
                for number in [port.port].into_iter().chain(target).chain(port.node_port) {
                    ports.add(&[service.name().to_owned()], number, port.protocol.as_deref());
                }
            }
        }
        for slice in within(&snapshot.slices, namespace) {
            let listed = slice.endpoints.iter().flatten().flat_map(|endpoint| {
                endpoint
                    .addresses
                    .iter()
                    .chain(endpoint.target_ref.as_ref().and_then(|pod| pod.name.as_ref()))
            });
            let owners: Vec<String> = listed.cloned().chain([slice.name().to_owned()]).collect();
            for (number, port) in slice.ports.iter().flatten().filter_map(|port| Some((port.port?, port))) {
                ports.add(&owners, number, port.protocol.as_deref());
            }
        }
        ports
    }

    pub fn add(&mut self, owners: &[String], number: i32, protocol: Option<&str>) {
        let protocol = Protocol::of(protocol);
        self.0.extend(owners.iter().map(|owner| Port { owner: owner.clone(), number, protocol }));
    }

    /// Where nothing is known of a port, nothing is contradicted.
    pub fn contradict(&self, given: &Given) -> bool {
        if given.port.is_none() && given.protocol.is_none() {
            return false;
        }
        let is_meant = |port: &&Port| match given.port {
            Some(_) => port.owner == given.value,
            None => port.number.to_string() == given.value,
        };
        let agrees = |port: &Port| {
            given.port.is_none_or(|number| port.number == i32::from(number))
                && given.protocol.is_none_or(|protocol| port.protocol == protocol)
        };
        let mut meant = self.0.iter().filter(is_meant).peekable();
        meant.peek().is_some() && !meant.any(agrees)
    }
}
