//! Objects of further kinds that bear on a Service, each reduced to what it says about one.

use std::collections::BTreeSet;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

#[derive(Clone, Debug)]
pub struct Neighbour {
    pub kind: String,
    pub metadata: ObjectMeta,
    pub role: Bearing,
}

#[derive(Clone, Debug)]
pub enum Bearing {
    /// An Ingress, or a route of the Gateway API.
    Entrance(Vec<Backend>),
    /// A ConfigMap: the numbers in it that could be ports.
    Settings(BTreeSet<u16>),
    /// It decides how many pods this workload's template gets, as a Rollout with a `workloadRef` does.
    Scaler { kind: String, name: String },
    /// A `FailedCreate` event of this workload.
    Refusal { kind: String, name: String, message: String },
    /// A custom resource for which an operator may make pods, with the words that their labels may hold.
    Operated(BTreeSet<String>),
    /// A network plugin's own kind of policy, which can open what NetworkPolicies leave closed.
    PluginPolicy,
}

/// Where an entrance sends requests.
#[derive(Clone, Debug)]
pub struct Backend {
    /// If it is not the entrance's own.
    pub namespace: Option<String>,
    pub service: String,
    pub port: Option<IntOrString>,
    /// The JSON pointer of the port, in the versions that a cluster still serves.
    pub pointer: Option<String>,
    /// The reason for which the route's status says that it is not in use.
    pub rejection: Option<String>,
}

impl Neighbour {
    pub fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }

    pub fn namespace(&self) -> &str {
        self.metadata.namespace.as_deref().unwrap_or_default()
    }
}
