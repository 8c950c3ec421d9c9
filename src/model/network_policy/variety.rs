//! One of each kind of pod, namespace, address and port that some policies can tell apart. What is true of these is
//! true of all that might exist.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;
use k8s_openapi::api::networking::v1::{NetworkPolicy, NetworkPolicyPeer};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::ruling::{all_rules, parse_block};
use super::{Identity, NAME_LABEL, Peer, PeerNamespace, PodPeer};
use crate::model::selector::{label_sets, values};
use crate::snapshot::{Labels, PodExt, Protocol, Snapshot, serving_containers};

/// Each independent label doubles their number.
const MOST_PEERS: usize = 1024;
/// Reserved for documentation, so the first choice for a sentence. None of these addresses is ever dialled.
const EXAMPLES: [IpAddr; 2] =
    [IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)), IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1))];

#[derive(Debug)]
pub struct Variety {
    /// The plainest come first.
    pub peers: Vec<Peer<'static>>,
    /// Those that pods declare come first.
    pub ports: Vec<(Protocol, i32)>,
}

impl Variety {
    /// `known` namespaces have the labels that they have, and any other may have any. `None` if there are too many.
    pub fn of(policies: &[&NetworkPolicy], known: &[&str], snapshot: &Snapshot) -> Option<Self> {
        let listed: Vec<&NetworkPolicyPeer> =
            policies.iter().flat_map(|policy| all_rules(policy)).flat_map(|rule| rule.peers).collect();
        let subjects = policies.iter().filter_map(|policy| policy.spec.as_ref()?.pod_selector.as_ref());
        let of_pods: Vec<_> = subjects.chain(listed.iter().flat_map(|peer| &peer.pod_selector)).collect();
        let of_namespaces: Vec<_> = listed.iter().flat_map(|peer| &peer.namespace_selector).collect();
        let labels = label_sets(&of_pods, &Labels::new(), MOST_PEERS)?;
        let namespaces = namespaces(&of_namespaces, known, snapshot)?;
        let (inside, outside) = addresses(&listed, snapshot);
        if labels.len() * namespaces.len() * inside.len() + outside.len() > MOST_PEERS {
            return None;
        }
        let mut peers = Vec::new();
        for namespace in &namespaces {
            for labels in &labels {
                peers.extend(inside.iter().map(|address| {
                    Peer::Pod(PodPeer {
                        identity: Identity::Possible,
                        namespace: namespace.clone(),
                        labels: labels.clone(),
                        spec: None,
                        addresses: Vec::from_iter(*address),
                    })
                }));
            }
        }
        peers.extend(outside.into_iter().map(Peer::Outside));
        Some(Self { peers, ports: ports(policies, snapshot) })
    }
}

fn namespaces(
    selectors: &[&LabelSelector],
    known: &[&str],
    snapshot: &Snapshot,
) -> Option<Vec<PeerNamespace>> {
    let mut all: Vec<_> = known.iter().map(|name| PeerNamespace::of(name, snapshot)).collect();
    let named = values(selectors, NAME_LABEL).into_iter().filter(|name| !known.contains(name));
    for name in [None].into_iter().chain(named.map(Some)) {
        let sets = label_sets(selectors, &PeerNamespace::name_label(name), MOST_PEERS)?;
        all.extend(sets.into_iter().map(|labels| PeerNamespace { labels, has_all_labels: true }));
    }
    Some(all)
}

/// Those that a pod might have, or `None` if nothing tells; and those that it cannot.
fn addresses(listed: &[&NetworkPolicyPeer], snapshot: &Snapshot) -> (Vec<Option<IpAddr>>, Vec<IpAddr>) {
    let blocks = listed.iter().flat_map(|peer| &peer.ip_block);
    let blocks: Vec<IpNet> = blocks
        .flat_map(|block| block.except.iter().flatten().chain([&block.cidr]))
        .filter_map(|text| parse_block(text))
        .collect();
    let of_nodes =
        snapshot.nodes.iter().flat_map(|node| &node.spec).flat_map(|spec| spec.pod_cidrs.iter().flatten());
    let in_use = snapshot.pods.iter().flat_map(PodExt::addresses).map(IpNet::from);
    let of_pods: Vec<IpNet> = in_use.chain(of_nodes.filter_map(|text| parse_block(text))).collect();
    let edges =
        of_pods.iter().chain(&blocks).flat_map(|range| [Some(range.network()), after(range)]).flatten();
    let lowest = [Ipv4Addr::UNSPECIFIED.into(), Ipv6Addr::UNSPECIFIED.into()];
    let (mut seen, mut inside, mut outside) = (BTreeSet::new(), Vec::new(), Vec::new());
    for address in EXAMPLES.into_iter().chain(edges).chain(lowest) {
        let is_inside = of_pods.iter().any(|range| range.contains(&address));
        if seen.insert((is_inside, blocks.iter().map(|block| block.contains(&address)).collect::<Vec<_>>())) {
            if is_inside { inside.push(Some(address)) } else { outside.push(address) }
        }
    }
    (if inside.is_empty() { vec![None] } else { inside }, outside)
}

fn after(range: &IpNet) -> Option<IpAddr> {
    Some(match range.broadcast() {
        IpAddr::V4(last) => Ipv4Addr::from_bits(last.to_bits().checked_add(1)?).into(),
        IpAddr::V6(last) => Ipv6Addr::from_bits(last.to_bits().checked_add(1)?).into(),
    })
}

fn ports(policies: &[&NetworkPolicy], snapshot: &Snapshot) -> Vec<(Protocol, i32)> {
    let templates = (snapshot.deployments.iter().map(|own| &own.spec.template.spec))
        .chain(snapshot.stateful_sets.iter().map(|own| &own.spec.template.spec));
    let specs = snapshot.pods.iter().map(|pod| &pod.spec).chain(templates).flatten();
    let declared = specs.flat_map(serving_containers).flat_map(|container| container.ports.iter().flatten());
    let mut ranges: Vec<_> = declared
        .map(|own| (Protocol::of(own.protocol.as_deref()), own.container_port, own.container_port))
        .collect();
    for listed in policies.iter().flat_map(|policy| all_rules(policy)).flat_map(|rule| rule.ports) {
        if let Some(IntOrString::Int(first)) = listed.port {
            ranges.push((Protocol::of(listed.protocol.as_deref()), first, listed.end_port.unwrap_or(first)));
        }
    }
    let firsts = ranges.iter().map(|&(protocol, first, _)| (protocol, first));
    let beyond = ranges.iter().map(|&(protocol, _, last)| (protocol, last.saturating_add(1)));
    let lowest = [Protocol::Tcp, Protocol::Udp, Protocol::Sctp].map(|protocol| (protocol, 1));
    let mut seen = BTreeSet::new();
    firsts.chain(beyond).chain(lowest).filter(|own| own.1 <= u16::MAX.into() && seen.insert(*own)).collect()
}
