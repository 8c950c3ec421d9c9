//! Whether one connection is let through.

use std::net::IpAddr;

use ipnet::IpNet;
use k8s_openapi::api::core::v1::Container;
use k8s_openapi::api::networking::v1::{IPBlock, NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::{NAME_LABEL, Peer, PeerNamespace, PodPeer};
use crate::model::selector::{keys, matches, on_key};
use crate::snapshot::{Object, Protocol, parse_address, serving_containers};

#[derive(Clone, Copy, Debug)]
pub struct Connection<'a> {
    pub from: &'a Peer<'a>,
    pub to: &'a Peer<'a>,
    pub protocol: Protocol,
    /// The target's own, and not a Service's.
    pub port: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Direction {
    Ingress,
    Egress,
}

/// Ordered so that the least of several is their "and", and the greatest their "or".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Permit {
    No,
    Unknown(Doubt),
    Yes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// A plugin may take such a pod for a pod, or for its node.
    HostNetwork,
    /// Some plugins apply an `ipBlock` to pods, and others do not.
    PodAddress,
    /// They could not be read.
    NamespaceLabels,
    /// Only some plugins look for a port's name in a sidecar.
    SidecarPort,
    /// The target's spec is not known, and all else fits.
    PortName,
}

#[derive(Clone, Copy, Debug)]
pub struct Ruling<'a> {
    pub permit: Permit,
    /// One that isolates the pod, if any does.
    pub policy: Option<&'a NetworkPolicy>,
}

/// An empty list of peers or of ports stands for all.
pub(super) struct Rule<'a> {
    pub peers: &'a [NetworkPolicyPeer],
    pub ports: &'a [NetworkPolicyPort],
}

impl From<bool> for Permit {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Egress, Self::Ingress];
}

impl<'a> Connection<'a> {
    /// Both ends have to allow it.
    pub fn ruling<'p>(&self, policies: &'p [NetworkPolicy]) -> Ruling<'p> {
        let [out, into] = Direction::BOTH.map(|direction| self.ruling_on(direction, policies));
        if out.permit < into.permit { out } else { into }
    }

    /// Of one end. Policies only add to each other.
    pub fn ruling_on<'p>(&self, direction: Direction, policies: &'p [NetworkPolicy]) -> Ruling<'p> {
        let open = Ruling { permit: Permit::Yes, policy: None };
        let (near, far) = self.ends(direction);
        let Some(pod) = near.pod().filter(|_| !self.is_to_itself()) else { return open };
        let of_policy = |policy: &'p NetworkPolicy| {
            let of_rule = |rule: Rule| {
                any(rule.ports, |port| self.is_on(port))
                    .min(any(rule.peers, |peer| admits(peer, far, policy)))
            };
            Ruling {
                permit: rules(policy, direction).map(of_rule).max().unwrap_or(Permit::No),
                policy: Some(policy),
            }
        };
        let isolating = policies.iter().filter(|policy| isolates(policy, direction, pod));
        let mut ruling = isolating.map(of_policy).max_by_key(|ruling| ruling.permit).unwrap_or(open);
        // Traffic between a pod and its own node is always allowed.
        let may_be_its_node = |far: &PodPeer| {
            far.is_on_host_network() && far.node().zip(pod.node()).is_none_or(|(one, other)| one == other)
        };
        if ruling.permit != Permit::Yes
            && (pod.is_on_host_network() || far.pod().is_some_and(may_be_its_node))
        {
            ruling.permit = Permit::Unknown(Doubt::HostNetwork);
        }
        ruling
    }

    /// The peers of each ingress rule that opens the port, or may. An empty list stands for all.
    pub fn openings<'p>(&self, policy: &'p NetworkPolicy) -> Vec<&'p [NetworkPolicyPeer]> {
        let opens = |rule: &Rule| any(rule.ports, |port| self.is_on(port)) != Permit::No;
        rules(policy, Direction::Ingress).filter(opens).map(|rule| rule.peers).collect()
    }

    /// The end whose policies count in a direction, and the other.
    pub(super) fn ends(&self, direction: Direction) -> (&'a Peer<'a>, &'a Peer<'a>) {
        match direction {
            Direction::Ingress => (self.to, self.from),
            Direction::Egress => (self.from, self.to),
        }
    }

    pub fn is_to_itself(&self) -> bool {
        (self.from.real().zip(self.to.real()))
            .is_some_and(|(from, to)| (from.namespace(), from.name()) == (to.namespace(), to.name()))
    }

    fn is_on(&self, listed: &NetworkPolicyPort) -> Permit {
        if Protocol::of(listed.protocol.as_deref()) != self.protocol {
            return Permit::No;
        }
        match &listed.port {
            None => Permit::Yes,
            Some(IntOrString::Int(first)) => {
                (*first..=listed.end_port.unwrap_or(*first)).contains(&self.port).into()
            }
            Some(IntOrString::String(name)) => self.is_named(name),
        }
    }

    /// In either direction, the name is looked up in the target.
    fn is_named(&self, name: &str) -> Permit {
        let Some(target) = self.to.pod() else { return Permit::No };
        let Some(spec) = target.spec else { return Permit::Unknown(Doubt::PortName) };
        let declares = |container: &Container| {
            container.ports.iter().flatten().any(|own| {
                own.name.as_deref() == Some(name)
                    && (own.container_port, Protocol::of(own.protocol.as_deref()))
                        == (self.port, self.protocol)
            })
        };
        match serving_containers(spec).position(declares) {
            None => Permit::No,
            Some(index) if index < spec.containers.len() => Permit::Yes,
            Some(_) => Permit::Unknown(Doubt::SidecarPort),
        }
    }
}

pub fn is_isolated(peer: &Peer, direction: Direction, policies: &[NetworkPolicy]) -> bool {
    peer.pod().is_some_and(|pod| policies.iter().any(|policy| isolates(policy, direction, pod)))
}

/// Whether it takes more to apply the policy than the names of namespaces.
pub fn reads_namespace_labels(policy: &NetworkPolicy) -> bool {
    let mut selectors =
        all_rules(policy).flat_map(|rule| rule.peers).flat_map(|peer| &peer.namespace_selector);
    selectors.any(|selector| keys(selector).any(|key| key != NAME_LABEL))
}

pub fn parse_block(text: &str) -> Option<IpNet> {
    let (address, length) = text.split_once('/')?;
    IpNet::new(parse_address(address)?, length.parse().ok()?).ok()
}

pub(super) fn all_rules(policy: &NetworkPolicy) -> impl Iterator<Item = Rule<'_>> {
    Direction::BOTH.into_iter().flat_map(move |direction| rules(policy, direction))
}

fn rules(policy: &NetworkPolicy, direction: Direction) -> impl Iterator<Item = Rule<'_>> {
    let spec = |own: Direction| policy.spec.iter().filter(move |_| own == direction);
    let inwards = spec(Direction::Ingress).flat_map(|spec| spec.ingress.iter().flatten());
    let outwards = spec(Direction::Egress).flat_map(|spec| spec.egress.iter().flatten());
    (inwards.map(|rule| (&rule.from, &rule.ports)).chain(outwards.map(|rule| (&rule.to, &rule.ports)))).map(
        |(peers, ports)| Rule {
            peers: peers.as_deref().unwrap_or_default(),
            ports: ports.as_deref().unwrap_or_default(),
        },
    )
}

fn isolates(policy: &NetworkPolicy, direction: Direction, pod: &PodPeer) -> bool {
    let Some(spec) = &policy.spec else { return false };
    let has_type = match spec.policy_types.as_deref().unwrap_or_default() {
        [] => direction == Direction::Ingress || rules(policy, direction).next().is_some(),
        types => types.iter().any(|own| own == <&str>::from(direction)),
    };
    has_type
        && pod.namespace.name() == Some(policy.namespace())
        && spec.pod_selector.as_ref().is_none_or(|selector| matches(selector, &pod.labels))
}

fn any<T>(listed: &[T], permits: impl Fn(&T) -> Permit) -> Permit {
    listed.iter().map(permits).max().unwrap_or(Permit::Yes)
}

/// The two selectors of one peer both have to match.
fn admits(listed: &NetworkPolicyPeer, far: &Peer, policy: &NetworkPolicy) -> Permit {
    match (&listed.ip_block, far) {
        (Some(block), Peer::Outside(address)) => contains(block, *address).into(),
        (Some(block), Peer::Pod(pod)) => {
            let may_be_in = pod.addresses.is_empty() || pod.addresses.iter().any(|own| contains(block, *own));
            Permit::from(may_be_in).min(Permit::Unknown(Doubt::PodAddress))
        }
        (None, Peer::Outside(_)) => Permit::No,
        (None, Peer::Pod(pod)) => {
            let is_there = match &listed.namespace_selector {
                Some(selector) => selects_namespace(selector, &pod.namespace),
                None => (pod.namespace.name() == Some(policy.namespace())).into(),
            };
            let is_selected = listed.pod_selector.as_ref().is_none_or(|own| matches(own, &pod.labels));
            let is_a_pod =
                if pod.is_on_host_network() { Permit::Unknown(Doubt::HostNetwork) } else { Permit::Yes };
            is_there.min(is_selected.into()).min(is_a_pod)
        }
    }
}

fn selects_namespace(selector: &LabelSelector, namespace: &PeerNamespace) -> Permit {
    if namespace.has_all_labels || keys(selector).all(|key| key == NAME_LABEL) {
        return matches(selector, &namespace.labels).into();
    }
    Permit::from(matches(&on_key(selector, NAME_LABEL), &namespace.labels))
        .min(Permit::Unknown(Doubt::NamespaceLabels))
}

fn contains(block: &IPBlock, address: IpAddr) -> bool {
    let has_it = |text: &String| parse_block(text).is_some_and(|range| range.contains(&address));
    has_it(&block.cidr) && !block.except.iter().flatten().any(has_it)
}

#[cfg(test)]
mod tests {
    use k8s_openapi::api::core::v1::Pod;
    use serde_json::{Value, json};

    use super::super::policy;
    use super::Doubt::{HostNetwork, NamespaceLabels, PodAddress, SidecarPort};
    use super::Permit::{No, Unknown, Yes};
    use super::{Connection, NAME_LABEL, Peer, Protocol};
    use crate::snapshot::Snapshot;

    fn pod(name: &str, address: &str, spec: &Value) -> Pod {
        let metadata = json!({"name": name, "namespace": "a", "labels": {"app": name}});
        serde_json::from_value(
            json!({"metadata": metadata, "spec": spec, "status": {"podIPs": [{"ip": address}]}}),
        )
        .unwrap()
    }

    /// The differential test has the rest.
    #[test]
    fn what_the_analyzer_cannot_confirm() {
        let sidecar =
            json!({"name": "s", "restartPolicy": "Always", "ports": [{"name": "side", "containerPort": 80}]});
        let pods = [
            pod("db", "10.0.0.1", &json!({"nodeName": "1", "containers": [], "initContainers": [sidecar]})),
            pod("web", "10.0.0.2", &json!({"nodeName": "1", "containers": []})),
            pod("near", "10.1.0.1", &json!({"nodeName": "1", "hostNetwork": true, "containers": []})),
            pod("far", "10.1.0.2", &json!({"nodeName": "2", "hostNetwork": true, "containers": []})),
        ];
        let [db, web, near, far] = pods.each_ref().map(|pod| Peer::of(pod, &Snapshot::default()));
        let six = Peer::Outside("2001:db8::1".parse().unwrap());
        let from = |peer: Value| json!({"ingress": [{"from": [peer]}]});
        let namespaces = |labels: Value| from(json!({"namespaceSelector": {"matchLabels": labels}}));
        for (name, spec, from, to, permit) in [
            ("itself", json!({}), &db, &db, Yes),
            ("no egress rule, no egress type", json!({"ingress": [{}], "egress": []}), &web, &db, Yes),
            ("rules of another type", json!({"policyTypes": ["Egress"], "ingress": [{}]}), &web, &db, No),
            ("to the host network", json!({}), &web, &far, Unknown(HostNetwork)),
            ("to the host network, allowed", json!({"ingress": [{}]}), &web, &far, Yes),
            ("from its own node", json!({}), &near, &db, Unknown(HostNetwork)),
            ("from another node", json!({}), &far, &db, No),
            ("a selected host pod", from(json!({"podSelector": {}})), &far, &db, Unknown(HostNetwork)),
            (
                "a pod in a block",
                from(json!({"ipBlock": {"cidr": "10.0.0.0/8"}})),
                &web,
                &db,
                Unknown(PodAddress),
            ),
            (
                "an excepted pod",
                from(json!({"ipBlock": {"cidr": "10.0.0.0/8", "except": ["10.0.0.0/24"]}})),
                &web,
                &db,
                No,
            ),
            ("the other family", from(json!({"ipBlock": {"cidr": "0.0.0.0/0"}})), &six, &db, No),
            ("IPv6", from(json!({"ipBlock": {"cidr": "2001:db8::/32"}})), &six, &db, Yes),
            (
                "a sidecar's port",
                json!({"ingress": [{"ports": [{"port": "side"}]}]}),
                &web,
                &db,
                Unknown(SidecarPort),
            ),
            ("by name", namespaces(json!({NAME_LABEL: "a"})), &web, &db, Yes),
            ("unread labels", namespaces(json!({"team": "x"})), &web, &db, Unknown(NamespaceLabels)),
            ("unread, of another name", namespaces(json!({"team": "x", NAME_LABEL: "b"})), &web, &db, No),
        ] {
            let connection = Connection { from, to, protocol: Protocol::Tcp, port: 80 };
            assert_eq!(connection.ruling(&[policy(&spec)]).permit, permit, "{name}");
        }
    }
}
