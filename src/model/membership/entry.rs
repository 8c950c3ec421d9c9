//! One address in a slice or in Endpoints, free of the order and packing that are arbitrary there.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use k8s_openapi::api::core::v1::{ObjectReference, Pod, ServicePort};

use crate::snapshot::{Object, Protocol};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Port {
    /// The Service port's name; empty when it has none.
    pub name: String,
    pub protocol: Protocol,
    pub number: i32,
    pub app_protocol: Option<String>,
}

impl Port {
    /// kube-proxy pairs ports by name and protocol, never by number.
    pub fn serves(&self, port: &ServicePort) -> bool {
        self.name == port.name.as_deref().unwrap_or_default()
            && self.protocol == Protocol::of(port.protocol.as_deref())
    }
}

/// In order, and each once. A `BTreeSet` would take room for eleven in every entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ports(Box<[Port]>);

impl FromIterator<Port> for Ports {
    fn from_iter<I: IntoIterator<Item = Port>>(ports: I) -> Self {
        let mut ports = Vec::from_iter(ports);
        ports.sort();
        ports.dedup();
        Self(ports.into())
    }
}

impl Extend<Port> for Ports {
    fn extend<I: IntoIterator<Item = Port>>(&mut self, more: I) {
        *self = std::mem::take(self).into_iter().chain(more).collect();
    }
}

impl IntoIterator for Ports {
    type Item = Port;
    type IntoIter = std::vec::IntoIter<Port>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl std::ops::Deref for Ports {
    type Target = [Port];

    fn deref(&self) -> &[Port] {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PodRef {
    pub name: String,
    pub uid: String,
}

impl PodRef {
    pub(super) fn of(pod: &Pod) -> Self {
        Self { name: pod.name().to_owned(), uid: pod.uid().to_owned() }
    }

    pub(super) fn from_target(target: Option<&ObjectReference>) -> Option<Self> {
        let target = target.filter(|target| target.kind.as_deref() == Some("Pod"))?;
        Some(Self { name: target.name.clone()?, uid: target.uid.clone().unwrap_or_default() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hints {
    pub zones: Vec<String>,
    pub nodes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SliceEntry {
    pub address: IpAddr,
    pub pod: Option<PodRef>,
    pub ready: bool,
    pub serving: bool,
    pub terminating: bool,
    pub hostname: Option<String>,
    pub node: Option<String>,
    pub zone: Option<String>,
    pub hints: Hints,
    pub ports: Ports,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EndpointsEntry {
    pub address: IpAddr,
    pub pod: Option<PodRef>,
    pub ready: bool,
    pub hostname: Option<String>,
    pub node: Option<String>,
    pub ports: Ports,
}

/// Joins the entries that differ only in their ports.
pub(super) fn merge_ports<T: Ord>(
    entries: impl IntoIterator<Item = T>,
    ports: impl Fn(&mut T) -> &mut Ports,
) -> BTreeSet<T> {
    let mut merged: BTreeMap<T, Ports> = BTreeMap::new();
    for mut entry in entries {
        let own = std::mem::take(ports(&mut entry));
        merged.entry(entry).or_default().extend(own);
    }
    let rejoin = |(mut entry, all)| {
        *ports(&mut entry) = all;
        entry
    };
    merged.into_iter().map(rejoin).collect()
}
