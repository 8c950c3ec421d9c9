//! The `connects` check: who is meant to reach whom.

use k8s_openapi::api::networking::v1::{
    IPBlock, NetworkPolicy, NetworkPolicyEgressRule, NetworkPolicyIngressRule, NetworkPolicyPeer,
    NetworkPolicyPort, NetworkPolicySpec,
};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::WantedPort;
use crate::model::network_policy::{Direction, NAME_LABEL, parse_block};
use crate::snapshot::Labels;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Connects {
    /// They add up: a pod that fits several has the connections of each.
    pub only: Vec<Connections>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Connections {
    /// The labels of the pods of the check's namespace that it is about; `{}` for all.
    pub pods: Labels,
    /// These reach them, and nobody else does. Without the key, incoming connections are not judged.
    pub from: Option<Vec<OtherEnd>>,
    /// They reach these, and nothing else. Without the key, outgoing connections are not judged.
    pub to: Option<Vec<OtherEnd>>,
}

/// With no key but `ports`, it is anyone.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct OtherEnd {
    /// Pods with these labels; by default in the check's namespace.
    pub pods: Option<Labels>,
    /// In the namespace of this name.
    pub namespace: Option<String>,
    /// In any namespace with these labels; `{}` for all.
    pub namespace_labels: Option<Labels>,
    /// In place of pods: a range of addresses outside the cluster, such as `192.0.2.0/24`.
    pub addresses: Option<String>,
    /// Ranges that are left out of `addresses`.
    pub except: Vec<String>,
    /// The target pod's own, and not its Service's; by default all.
    pub ports: Vec<WantedPort>,
}

impl Connects {
    /// Policies that allow just what is meant.
    pub fn policies(&self, namespace: &str) -> Vec<NetworkPolicy> {
        let policy = |own: &Connections| {
            let types = [(own.from.is_some(), Direction::Ingress), (own.to.is_some(), Direction::Egress)];
            let inwards = |end: &OtherEnd| NetworkPolicyIngressRule {
                from: end.peers(),
                ports: Some(end.listed_ports()),
            };
            let outwards =
                |end: &OtherEnd| NetworkPolicyEgressRule { to: end.peers(), ports: Some(end.listed_ports()) };
            let spec = NetworkPolicySpec {
                pod_selector: Some(selector(own.pods.clone())),
                policy_types: Some(
                    types
                        .into_iter()
                        .filter(|(has, _)| *has)
                        .map(|(_, own)| <&str>::from(own).to_owned())
                        .collect(),
                ),
                ingress: Some(own.from.iter().flatten().map(inwards).collect()),
                egress: Some(own.to.iter().flatten().map(outwards).collect()),
            };
            let metadata = ObjectMeta { namespace: Some(namespace.to_owned()), ..ObjectMeta::default() };
            NetworkPolicy { metadata, spec: Some(spec) }
        };
        self.only.iter().map(policy).collect()
    }

    /// What is wrong with it, and what to do about that.
    pub(super) fn problem(&self) -> Option<(String, &'static str)> {
        if self.only.is_empty() || self.only.iter().any(|own| own.from.is_none() && own.to.is_none()) {
            return Some(("judges no connection".to_owned(), "Give each item of `only` a `from` or a `to`."));
        }
        self.only.iter().flat_map(|own| own.from.iter().chain(&own.to).flatten()).find_map(OtherEnd::problem)
    }
}

impl OtherEnd {
    fn names_pods(&self) -> bool {
        self.pods.is_some() || self.namespace.is_some() || self.namespace_labels.is_some()
    }

    fn peers(&self) -> Option<Vec<NetworkPolicyPeer>> {
        let mut of_namespace = self.namespace_labels.clone();
        if let Some(name) = &self.namespace {
            of_namespace.get_or_insert_default().insert(NAME_LABEL.to_owned(), name.clone());
        }
        let peer = NetworkPolicyPeer {
            pod_selector: self.pods.clone().map(selector),
            namespace_selector: of_namespace.map(selector),
            ip_block: self.addresses.clone().map(|cidr| IPBlock { cidr, except: Some(self.except.clone()) }),
        };
        (self.names_pods() || self.addresses.is_some()).then(|| vec![peer])
    }

    fn listed_ports(&self) -> Vec<NetworkPolicyPort> {
        let listed = |own: &WantedPort| NetworkPolicyPort {
            port: Some(IntOrString::Int(own.port.into())),
            protocol: Some(own.protocol.to_string()),
            end_port: None,
        };
        self.ports.iter().map(listed).collect()
    }

    fn problem(&self) -> Option<(String, &'static str)> {
        let is_unread = |text: &&String| !text.contains("${") && parse_block(text).is_none();
        if let Some(text) = self.addresses.iter().chain(&self.except).find(is_unread) {
            Some((format!("has `{text}`, which is no range of addresses"), "Write it like 192.0.2.0/24."))
        } else if self.addresses.is_some() && self.names_pods() {
            Some(("has pods and addresses in one item".to_owned(), "Make two items of it."))
        } else if self.addresses.is_none() && !self.except.is_empty() {
            Some(("has `except` without `addresses`".to_owned(), "Add the range that they are a part of."))
        } else {
            self.ports.iter().any(|own| own.port == 0).then(|| ("has port 0".to_owned(), "Ports begin at 1."))
        }
    }
}

fn selector(labels: Labels) -> LabelSelector {
    LabelSelector { match_labels: Some(labels), match_expressions: None }
}
