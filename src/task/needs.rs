//! What a task asks of its cluster.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::snapshot::Version;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the format")]
pub struct Needs {
    pub nodes: usize,
    /// Nodes without a taint.
    pub workers: usize,
    pub dual_stack: bool,
    /// Its lesson is in a running container, so simulated nodes will not do.
    pub real_nodes: bool,
    /// It breaks a node or the cluster's DNS, and so takes a kind cluster that k8s-practice made, all to itself.
    pub node_shell: bool,
    /// The oldest release that will do.
    #[schemars(with = "Option<String>")]
    pub kubernetes: Option<Version>,
    /// Hundreds of pods, which then run on a simulated node; see `$workload: fleet`.
    pub many_pods: bool,
    /// It changes Nodes or takes host ports, and so cannot share a cluster.
    pub exclusive: bool,
    /// A second namespace, named like the first with a dash and this after it.
    pub other_namespace: Option<String>,
    /// It has scripts, which may change anything. It takes a cluster that k8s-practice made, which is put back afterwards.
    pub whole_cluster: bool,
    /// With `wholeCluster`: where kubectl points and the checks look; by default, `default`. The start has to make it.
    pub namespace: Option<String>,
    /// Programs that its scripts call, such as `jq`.
    pub programs: Vec<String>,
    /// What its scripts call the nodes, the control plane first. Each is replaced by this cluster's name.
    pub node_names: Vec<String>,
    /// What its scripts want and a confined script cannot have. The task is refused while anything stands here.
    pub outside: Vec<Outside>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, strum::Display,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Outside {
    Download,
    NodeShell,
    /// Docker, Podman or the like.
    Engine,
}

impl Needs {
    /// With what follows from the others.
    pub(super) fn completed(self) -> Self {
        let (real_nodes, exclusive) =
            (self.real_nodes || self.node_shell, self.exclusive || self.has_a_checkpoint());
        Self { real_nodes, exclusive, nodes: self.nodes.max(self.node_names.len()), ..self }
    }

    /// The cluster is saved before its start, and put back before any other.
    pub fn has_a_checkpoint(&self) -> bool {
        self.node_shell || self.whole_cluster
    }

    pub fn changes_nodes(&self) -> bool {
        self.exclusive || self.many_pods
    }
}
