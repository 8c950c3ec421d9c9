//! The objects that matter, as they were at one moment.

mod config;
mod follow;
mod json;
mod kinds;
mod neighbour;
mod pod;
mod quantity;
mod service;
mod template;
mod twins;
mod version;
mod view;

use std::collections::BTreeMap;
use std::net::IpAddr;

use k8s_openapi::api::apps::v1::{Deployment, ReplicaSet, StatefulSet};
use k8s_openapi::api::core::v1::{Endpoints, Node, Pod, PodSpec, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::api::networking::v1::NetworkPolicy;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, OwnerReference};
use serde::{Deserialize, Serialize};

pub use config::{Claim, Config, ConfigKind, ConfigRef, Configs, LONGEST_VARIABLE, fits_variable};
pub use follow::ObjectChange;
pub use json::intent;
pub use kinds::{BuiltInKind, DEFINITION, kind_named};
pub use neighbour::{Backend, Bearing, Neighbour};
pub use pod::{GENERATED_LABELS, PodExt, all_containers, is_sidecar, serving_containers, waiting_reason};
pub use quantity::{MEBI, amount, mean_the_same};
pub use service::{Protocol, ServiceExt};
pub use template::{Particulars, Template};
pub use twins::Twins;
pub use version::Version;
pub use view::{View, ViewPart};

pub type Labels = BTreeMap<String, String>;
/// By command and place: what it gave, or why it did not run.
pub type Outputs = BTreeMap<String, Result<serde_json::Value, String>>;

/// On a Node that has no kubelet: its pods do not run, and their addresses are made up.
pub const SIMULATED_LABEL: &str = "k8s-practice/simulated";
/// On the extra, simulated Node that takes hundreds of pods. Also the key of its taint.
pub const FLEET_LABEL: &str = "k8s-practice/fleet";
/// Also the key of such a Node's taint.
pub const CONTROL_PLANE_LABEL: &str = "node-role.kubernetes.io/control-plane";
/// Of the names of the objects with which the product tries a cluster.
pub const OUR_PREFIX: &str = "k8s-practice-";
pub const ZONE_LABEL: &str = "topology.kubernetes.io/zone";

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub version: Version,
    /// The version of the cluster's store, if every list gave the same. They were then all true at one instant.
    /// `configs` are read later, and are of that instant only if the store is still at this version.
    pub moment: Option<String>,
    pub services: Vec<Service>,
    pub pods: Vec<Pod>,
    /// In a live diagnosis, the containers of ready pods are here. Read them through [`Self::containers_of`].
    pub twins: Twins,
    pub nodes: Vec<Node>,
    pub slices: Vec<EndpointSlice>,
    pub endpoints: Vec<Endpoints>,
    pub deployments: Vec<Deployment>,
    pub replica_sets: Vec<ReplicaSet>,
    pub stateful_sets: Vec<StatefulSet>,
    /// Empty where they may not be listed.
    pub policies: Vec<NetworkPolicy>,
    /// By namespace: those that its pods and workloads refer to.
    pub configs: BTreeMap<String, Configs>,
    /// Of workloads of any kind. A diagnosis reads these instead of the three lists above.
    pub templates: Vec<Template>,
    /// For a diagnosis: Ingresses, routes, and what else bears on a Service.
    pub neighbours: Vec<Neighbour>,
    /// Of further kinds that a check names.
    pub others: Vec<serde_json::Value>,
    /// They are not compared between two reads, since they need not be the same twice.
    pub outputs: Outputs,
    pub view: View,
}

impl Snapshot {
    /// Fast when the Nodes are in the order of their names, as every source gives them.
    pub fn node(&self, name: &str) -> Option<&Node> {
        let sorted = self.nodes.binary_search_by_key(&name, Object::name).ok();
        // Files are always sorted, and may name thousands of Nodes that are gone.
        let unsorted = if self.view.from_files { &[][..] } else { &self.nodes };
        sorted
            .and_then(|index| self.nodes.get(index))
            .or_else(|| unsorted.iter().find(|node| node.name() == name))
    }

    /// A spec with the pod's containers. Its other fields need not be the pod's.
    pub fn containers_of<'a>(&'a self, pod: &'a Pod) -> Option<&'a PodSpec> {
        self.twins.shape(pod).or(pod.spec.as_ref())
    }

    pub fn configs_in(&self, namespace: &str) -> &Configs {
        static NONE: Configs = Configs::new();
        self.configs.get(namespace).unwrap_or(&NONE)
    }

    pub fn is_on_simulated_node(&self, pod: &Pod) -> bool {
        pod.node_name().and_then(|name| self.node(name)).is_some_and(is_simulated)
    }

    /// Whether nothing but Nodes changed between two reads. If so, all that either holds was true
    /// at one instant: the one between the reads.
    pub fn is_same_moment(&self, other: &Self) -> bool {
        fn same<T: Object>(a: &[T], b: &[T]) -> bool {
            let version = |object: &T| object.metadata().resource_version.clone();
            a.iter().map(version).eq(b.iter().map(version))
        }
        same(&self.services, &other.services)
            && same(&self.pods, &other.pods)
            && same(&self.slices, &other.slices)
            && same(&self.endpoints, &other.endpoints)
            && same(&self.deployments, &other.deployments)
            && same(&self.replica_sets, &other.replica_sets)
            && same(&self.stateful_sets, &other.stateful_sets)
            && same(&self.policies, &other.policies)
            && self.configs == other.configs
            && self.others == other.others
    }

    /// Adds another namespace's objects.
    pub fn absorb(&mut self, other: Self) {
        self.moment.take_if(|own| Some(&*own) != other.moment.as_ref());
        self.services.extend(other.services);
        self.pods.extend(other.pods);
        self.slices.extend(other.slices);
        self.endpoints.extend(other.endpoints);
        self.deployments.extend(other.deployments);
        self.replica_sets.extend(other.replica_sets);
        self.stateful_sets.extend(other.stateful_sets);
        self.policies.extend(other.policies);
        self.configs.extend(other.configs);
    }
}

pub fn find<'a, T: Object>(objects: &'a [T], namespace: &str, name: &str) -> Option<&'a T> {
    within(objects, namespace).find(|object| object.name() == name)
}

pub fn within<'a, T: Object>(objects: &'a [T], namespace: &str) -> impl Iterator<Item = &'a T> {
    objects.iter().filter(move |object| object.namespace() == namespace)
}

/// Metadata without the `Option`s: absent and empty mean the same to the API.
pub trait Object: k8s_openapi::Metadata<Ty = ObjectMeta> {
    fn name(&self) -> &str {
        self.metadata().name.as_deref().unwrap_or_default()
    }

    fn namespace(&self) -> &str {
        self.metadata().namespace.as_deref().unwrap_or_default()
    }

    fn uid(&self) -> &str {
        self.metadata().uid.as_deref().unwrap_or_default()
    }

    fn labels(&self) -> &Labels {
        or_empty(self.metadata().labels.as_ref())
    }

    fn label(&self, key: &str) -> Option<&str> {
        self.labels().get(key).map(String::as_str)
    }

    fn annotation(&self, key: &str) -> Option<&str> {
        self.metadata().annotations.as_ref()?.get(key).map(String::as_str)
    }

    /// Whether it has been through an API server, as opposed to being a manifest.
    fn is_stored(&self) -> bool {
        let metadata = self.metadata();
        metadata.uid.is_some() || metadata.resource_version.is_some() || metadata.creation_timestamp.is_some()
    }

    fn is_terminating(&self) -> bool {
        self.metadata().deletion_timestamp.is_some()
    }

    fn controller(&self) -> Option<&OwnerReference> {
        let mut owners = self.metadata().owner_references.iter().flatten();
        owners.find(|owner| owner.controller == Some(true))
    }

    fn is_controlled_by(&self, owner: &impl Object) -> bool {
        self.controller().is_some_and(|reference| reference.uid == owner.uid())
    }
}

impl<T: k8s_openapi::Metadata<Ty = ObjectMeta>> Object for T {}

pub fn or_empty(labels: Option<&Labels>) -> &Labels {
    static EMPTY: Labels = Labels::new();
    labels.unwrap_or(&EMPTY)
}

pub fn zone_of(node: &Node) -> Option<&str> {
    node.label(ZONE_LABEL).filter(|zone| !zone.is_empty())
}

pub fn is_simulated(node: &Node) -> bool {
    node.label(SIMULATED_LABEL).is_some()
}

pub fn is_fleet(node: &Node) -> bool {
    node.label(FLEET_LABEL).is_some()
}

/// Ordinary pods can be scheduled on it. The taint of a Node that is only registering does not count.
pub fn is_worker(node: &Node) -> bool {
    let mut taints = node.spec.iter().flat_map(|spec| spec.taints.iter().flatten());
    taints.all(|taint| taint.effect == "PreferNoSchedule" || taint.key == "node.kubernetes.io/not-ready")
}

pub fn is_node_ready(node: &Node) -> bool {
    let mut conditions = node.status.iter().flat_map(|status| status.conditions.iter().flatten());
    conditions.any(|condition| condition.type_ == "Ready" && condition.status == "True")
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
pub enum Family {
    IPv4,
    IPv6,
}

crate::support::language::shown_as_text!(Family, Protocol, Version);

impl Family {
    pub fn of(address: IpAddr) -> Self {
        if address.is_ipv4() { Self::IPv4 } else { Self::IPv6 }
    }
}

/// Reads an address as Kubernetes does: leading zeros are decimal, and a mapped address is IPv4.
pub fn parse_address(text: &str) -> Option<IpAddr> {
    if let Ok(address) = text.parse::<IpAddr>() {
        return Some(address.to_canonical());
    }
    let octet = |part: &str| part.bytes().all(|b| b.is_ascii_digit()).then(|| part.parse().ok())?;
    let octets: Vec<u8> = text.split('.').map(octet).collect::<Option<_>>()?;
    <[u8; 4]>::try_from(octets).ok().map(IpAddr::from)
}

#[cfg(test)]
mod tests {
    use super::parse_address;

    #[test]
    fn spellings_of_one_address_are_equal() {
        for (odd, plain) in
            [("010.0.0.01", "10.0.0.1"), ("::ffff:10.0.0.1", "10.0.0.1"), ("FD00:0::01", "fd00::1")]
        {
            assert_eq!(parse_address(odd), Some(plain.parse().unwrap()));
        }
        for bad in ["", "None", "10.0.0", "10.0.0.256", "+1.2.3.4", "db.example.com"] {
            assert_eq!(parse_address(bad), None, "{bad}");
        }
    }
}
