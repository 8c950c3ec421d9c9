//! What NetworkPolicies let through. Where Kubernetes leaves that to the network plugin, the answer is "unknown".

mod compare;
mod peer;
mod ruling;
mod variety;

pub use compare::{Mismatch, MismatchKind, is_governed, worst_mismatch};
pub use peer::{DNS_NAMESPACE, DNS_PORT, Identity, NAME_LABEL, Peer, PeerNamespace, PodPeer};
pub use ruling::{
    Connection, Direction, Doubt, Permit, Ruling, is_isolated, parse_block, reads_namespace_labels,
};
pub use variety::Variety;

#[cfg(test)]
fn policy(spec: &serde_json::Value) -> k8s_openapi::api::networking::v1::NetworkPolicy {
    serde_json::from_value(serde_json::json!({"metadata": {"name": "p", "namespace": "a"}, "spec": spec}))
        .unwrap()
}
