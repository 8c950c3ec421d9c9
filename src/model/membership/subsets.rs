//! The subsets of an Endpoints object: reading them, and packing entries as the controllers do.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{EndpointAddress, EndpointPort, Endpoints};

use super::{EndpointsEntry, PodRef, Port, Ports};
use crate::snapshot::{Protocol, parse_address};

/// One entry for each address of each subset.
pub(super) fn read(endpoints: &Endpoints) -> Vec<EndpointsEntry> {
    let mut entries = Vec::new();
    for subset in endpoints.subsets.iter().flatten() {
        let ports: Ports = subset.ports.iter().flatten().map(read_port).collect();
        for (list, ready) in [(&subset.addresses, true), (&subset.not_ready_addresses, false)] {
            entries.extend(list.iter().flatten().filter_map(|address| read_entry(address, ready, &ports)));
        }
    }
    entries
}

fn read_port(port: &EndpointPort) -> Port {
    Port {
        name: port.name.clone().unwrap_or_default(),
        protocol: Protocol::of(port.protocol.as_deref()),
        number: port.port,
        app_protocol: port.app_protocol.clone(),
    }
}

fn read_entry(address: &EndpointAddress, ready: bool, ports: &Ports) -> Option<EndpointsEntry> {
    Some(EndpointsEntry {
        address: parse_address(&address.ip)?,
        pod: PodRef::from_target(address.target_ref.as_ref()),
        ready,
        hostname: address.hostname.clone(),
        node: address.node_name.clone(),
        ports: ports.clone(),
    })
}

/// Ports that have the same addresses in the same states share a subset. Where an address is
/// listed on a port as both ready and not ready, not ready wins.
pub(super) fn pack<'a>(entries: impl IntoIterator<Item = &'a EndpointsEntry>) -> Vec<Vec<EndpointsEntry>> {
    let mut first_seen = BTreeMap::new();
    let mut by_port: BTreeMap<Option<&Port>, BTreeMap<_, bool>> = BTreeMap::new();
    for entry in entries {
        let identity = (entry.address, entry.pod.as_ref().map(|pod| &pod.uid));
        first_seen.entry(identity).or_insert(entry);
        for port in entry.ports.iter().map(Some).chain(entry.ports.is_empty().then_some(None)) {
            *by_port.entry(port).or_default().entry(identity).or_insert(true) &= entry.ready;
        }
    }
    let mut by_members: BTreeMap<_, Ports> = BTreeMap::new();
    for (port, members) in by_port {
        by_members.entry(members).or_default().extend(port.cloned());
    }
    let subset = |(members, ports): (BTreeMap<_, bool>, Ports)| {
        let entry = |(identity, ready)| {
            let first: &EndpointsEntry = first_seen.get(&identity)?;
            Some(EndpointsEntry { ready, ports: ports.clone(), ..first.clone() })
        };
        members.into_iter().filter_map(entry).collect()
    };
    by_members.into_iter().map(subset).collect()
}
