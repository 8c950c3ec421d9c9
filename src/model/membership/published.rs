//! The real slices and Endpoints of a Service, read as kube-proxy reads them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use k8s_openapi::api::core::v1::{Endpoints, Service};
use k8s_openapi::api::discovery::v1::{Endpoint, EndpointPort, EndpointSlice};

use super::entry::merge_ports;
use super::{
    EndpointsEntry, Hints, PodRef, Port, Ports, SERVICE_NAME_LABEL, SLICE_CONTROLLER, SLICE_MANAGER_LABEL,
    SliceEntry, subsets,
};
use crate::snapshot::{Family, Object, Protocol, Snapshot, find, parse_address, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manager {
    SliceController,
    MirroringController,
    /// A person, or a controller that is not part of Kubernetes.
    Other,
}

#[derive(Clone, Debug)]
pub struct Slice<'a> {
    pub object: &'a EndpointSlice,
    pub manager: Manager,
    /// `None` for `addressType: FQDN`, which kube-proxy ignores.
    pub family: Option<Family>,
    pub entries: Vec<SliceEntry>,
}

#[derive(Clone, Debug)]
pub struct Published<'a> {
    pub slices: Vec<Slice<'a>>,
    pub endpoints: Option<&'a Endpoints>,
}

impl<'a> Published<'a> {
    /// `slices` are those that carry the Service's name.
    pub fn of(slices: impl IntoIterator<Item = &'a EndpointSlice>, endpoints: Option<&'a Endpoints>) -> Self {
        Self { slices: slices.into_iter().map(read_slice).collect(), endpoints }
    }

    /// With entries that were not read from a slice, so that routes can be worked out for them too.
    pub fn with(mut self, entries: impl IntoIterator<Item = SliceEntry>) -> Self {
        static NO_OBJECT: LazyLock<EndpointSlice> = LazyLock::new(EndpointSlice::default);
        let (v4, v6) = entries.into_iter().partition(|entry| entry.address.is_ipv4());
        for (family, entries) in [(Family::IPv4, v4), (Family::IPv6, v6)] {
            self.slices.push(Slice {
                object: &NO_OBJECT,
                manager: Manager::Other,
                family: Some(family),
                entries,
            });
        }
        self
    }

    /// The entries of all slices, whoever manages them.
    pub fn slice_entries(&self) -> BTreeSet<SliceEntry> {
        flatten(&self.slices)
    }

    pub fn endpoints_entries(&self) -> BTreeSet<EndpointsEntry> {
        merge_ports(self.endpoints.into_iter().flat_map(subsets::read), |entry| &mut entry.ports)
    }
}

pub fn published<'a>(service: &Service, snapshot: &'a Snapshot) -> Published<'a> {
    let slices = within(&snapshot.slices, service.namespace())
        .filter(|slice| slice.label(SERVICE_NAME_LABEL) == Some(service.name()));
    Published::of(slices, find(&snapshot.endpoints, service.namespace(), service.name()))
}

pub(super) fn flatten<'a>(slices: impl IntoIterator<Item = &'a Slice<'a>>) -> BTreeSet<SliceEntry> {
    merge_ports(slices.into_iter().flat_map(|slice| slice.entries.clone()), |entry| &mut entry.ports)
}

fn read_slice(object: &EndpointSlice) -> Slice<'_> {
    let family: Option<Family> = object.address_type.parse().ok();
    let ports: Ports = object.ports.iter().flatten().filter_map(read_port).collect();
    let endpoints = object.endpoints.iter().flatten().filter(|_| family.is_some());
    Slice {
        object,
        manager: match object.label(SLICE_MANAGER_LABEL) {
            Some(SLICE_CONTROLLER) => Manager::SliceController,
            Some("endpointslicemirroring-controller.k8s.io") => Manager::MirroringController,
            _ => Manager::Other,
        },
        family,
        entries: endpoints.filter_map(|endpoint| read_entry(endpoint, &ports)).collect(),
    }
}

fn read_port(port: &EndpointPort) -> Option<Port> {
    Some(Port {
        name: port.name.clone().unwrap_or_default(),
        protocol: Protocol::of(port.protocol.as_deref()),
        number: port.port?,
        app_protocol: port.app_protocol.clone(),
    })
}

fn read_entry(endpoint: &Endpoint, ports: &Ports) -> Option<SliceEntry> {
    let conditions = endpoint.conditions.clone().unwrap_or_default();
    let hints = endpoint.hints.clone().unwrap_or_default();
    Some(SliceEntry {
        address: parse_address(endpoint.addresses.first()?)?,
        pod: PodRef::from_target(endpoint.target_ref.as_ref()),
        ready: conditions.ready.unwrap_or(true),
        serving: conditions.serving.unwrap_or(true),
        terminating: conditions.terminating.unwrap_or(false),
        hostname: endpoint.hostname.clone(),
        node: endpoint.node_name.clone(),
        zone: endpoint.zone.clone(),
        hints: Hints {
            zones: hints.for_zones.into_iter().flatten().map(|zone| zone.name).collect(),
            nodes: hints.for_nodes.into_iter().flatten().map(|node| node.name).collect(),
        },
        ports: ports.clone(),
    })
}
