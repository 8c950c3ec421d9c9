//! Addresses for simulated pods. They are API data only: nothing is ever sent to them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use k8s_openapi::api::core::v1::Pod;

use super::nodes::SimulatedNode;
use crate::snapshot::{Family, Object, PodExt};

/// The last byte of an address runs from 2 to 254.
const HOSTS_IN_A_BLOCK: u16 = 253;
const BLOCKS_IN_A_NODE: u8 = 64;
/// A fleet can sit beside real nodes, so it takes the ranges that are reserved for documentation.
const FLEET_BLOCKS: [[u8; 3]; 3] = [[192, 0, 2], [198, 51, 100], [203, 0, 113]];

impl SimulatedNode {
    pub fn ranges(self) -> Vec<String> {
        let Self::Standard(node) = self else { return Vec::new() };
        vec![format!("10.244.{}.0/18", node * BLOCKS_IN_A_NODE), format!("fd00:10:244:{}::/64", node + 1)]
    }

    pub fn node_addresses(self) -> Vec<IpAddr> {
        let host = if let Self::Standard(node) = self { node + 2 } else { u8::MAX - 1 };
        vec![
            Ipv4Addr::new(198, 18, 0, host).into(),
            Ipv6Addr::new(0x2001, 0xdb8, 1, 0, 0, 0, 0, host.into()).into(),
        ]
    }

    fn size(self) -> u16 {
        HOSTS_IN_A_BLOCK * if self == Self::Fleet { 3 } else { u16::from(BLOCKS_IN_A_NODE) }
    }

    fn pod_addresses(self, number: u16) -> Option<[IpAddr; 2]> {
        let (block, host) = (
            u8::try_from(number / HOSTS_IN_A_BLOCK).ok()?,
            u8::try_from(number % HOSTS_IN_A_BLOCK + 2).ok()?,
        );
        let (v4, v6) = match self {
            Self::Standard(node) => {
                ([10, 244, node * BLOCKS_IN_A_NODE + block], [0xfd00, 0x10, 0x244, u16::from(node) + 1])
            }
            Self::Fleet => (*FLEET_BLOCKS.get(usize::from(block))?, [0x2001, 0xdb8, 0, 0]),
        };
        Some([[v4[0], v4[1], v4[2], host].into(), [v6[0], v6[1], v6[2], v6[3], 0, 0, 0, number + 2].into()])
    }
}

/// Goes round each node's range, so that a freed address is not reused soon.
#[derive(Default)]
pub(super) struct Allocator {
    by_pod: BTreeMap<String, Vec<IpAddr>>,
    taken: BTreeSet<IpAddr>,
    next: BTreeMap<SimulatedNode, u16>,
}

impl Allocator {
    /// For a new list of the pods. It goes on from where it was in each range.
    pub fn emptied(self) -> Self {
        Self { next: self.next, ..Self::default() }
    }

    /// Takes note of the addresses that a pod was given before this process started.
    pub fn observe(&mut self, pod: &Pod) {
        if pod.address(Family::IPv4).is_some() && !self.by_pod.contains_key(pod.uid()) {
            self.assign(pod, pod.addresses().collect());
        }
    }

    /// `None` when the node has no address left.
    pub fn addresses(&mut self, pod: &Pod, place: SimulatedNode) -> Option<Vec<IpAddr>> {
        if pod.spec.as_ref().is_some_and(|spec| spec.host_network == Some(true)) {
            return Some(place.node_addresses());
        }
        if !self.by_pod.contains_key(pod.uid()) {
            let next = self.next.entry(place).or_default();
            let numbers = (0..place.size()).cycle().skip(usize::from(*next)).take(usize::from(place.size()));
            let (number, free) = numbers
                .filter_map(|number| Some((number, place.pod_addresses(number)?)))
                .find(|(_, both)| !self.taken.contains(&both[0]))?;
            *next = number + 1;
            self.assign(pod, free.to_vec());
        }
        self.by_pod.get(pod.uid()).cloned()
    }

    pub fn release(&mut self, uid: &str) {
        for address in self.by_pod.remove(uid).unwrap_or_default() {
            self.taken.remove(&address);
        }
    }

    fn assign(&mut self, pod: &Pod, addresses: Vec<IpAddr>) {
        self.taken.extend(&addresses);
        self.by_pod.insert(pod.uid().to_owned(), addresses);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pod(number: usize) -> Pod {
        serde_json::from_value(serde_json::json!({"metadata": {"uid": number.to_string()}})).unwrap()
    }

    #[test]
    fn a_new_list_does_not_begin_the_range_again() {
        let mut allocator = Allocator::default();
        let freed = allocator.addresses(&pod(0), SimulatedNode::Fleet);
        assert_ne!(allocator.emptied().addresses(&pod(1), SimulatedNode::Fleet), freed);
    }

    #[test]
    fn a_full_node_gives_no_address_twice_and_reuses_a_freed_one() {
        let mut allocator = Allocator::default();
        let given: Vec<_> =
            (0..1000).map_while(|number| allocator.addresses(&pod(number), SimulatedNode::Fleet)).collect();
        assert_eq!(given.len(), 759);
        assert_eq!(given.iter().flatten().collect::<BTreeSet<_>>().len(), 2 * 759);
        allocator.release("7");
        assert_eq!(allocator.addresses(&pod(1000), SimulatedNode::Fleet).as_ref(), Some(&given[7]));
    }
}
