//! Connections, and doubts about them, in the learner's words.

use k8s_openapi::api::networking::v1::NetworkPolicy;

use super::Reason;
use crate::model::network_policy::{Connection, Doubt, Identity, NAME_LABEL, Peer, PodPeer};
use crate::snapshot::{Labels, Object};
use crate::support::language::t;
use crate::support::text::selector_text;

pub(super) fn described(connection: Connection) -> String {
    let Connection { from, to, protocol, port } = connection;
    t!("connection", from = end(from), to = end(to), protocol, port = port.to_string())
}

pub(super) fn name_of(policy: Option<&NetworkPolicy>) -> String {
    policy.map(Object::name).unwrap_or_default().to_owned()
}

pub(super) fn not_judged(connection: Connection, doubt: Doubt, policy: Option<&NetworkPolicy>) -> Reason {
    let why = match doubt {
        Doubt::HostNetwork => t!("doubt-host-network"),
        Doubt::PodAddress => t!("doubt-pod-address"),
        Doubt::NamespaceLabels => t!("doubt-namespace-labels"),
        Doubt::SidecarPort | Doubt::PortName => t!("doubt-port-name"),
    };
    let detail = t!("doubt-connection", connection = described(connection), why);
    Reason::PolicyNotJudged { policy: name_of(policy), detail }
}

fn end(peer: &Peer) -> String {
    let pod = match peer {
        Peer::Outside(address) => return t!("end-address", address = *address),
        Peer::Pod(pod) => pod,
    };
    let place = place(pod);
    match &pod.identity {
        Identity::Real(pod) => t!("end-pod", pod = pod.name(), place),
        Identity::Next(workload) => t!("end-next-pod", workload, place),
        Identity::Dns => t!("end-dns"),
        Identity::Possible => t!("end-possible-pod", labels = labels(&pod.labels), place),
    }
}

fn place(pod: &PodPeer) -> String {
    if let Some(namespace) = pod.namespace.name() {
        return t!("end-in-namespace", namespace);
    }
    let mut own = pod.namespace.labels.clone();
    own.remove(NAME_LABEL);
    t!("end-in-another-namespace", labels = labels(&own))
}

fn labels(labels: &Labels) -> String {
    if labels.is_empty() { t!("end-no-labels") } else { t!("end-labels", labels = selector_text(labels)) }
}
