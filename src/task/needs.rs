//! What a task asks of its cluster.

use schemars::JsonSchema;
use serde::Deserialize;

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
    /// The oldest release that will do.
    #[schemars(with = "Option<String>")]
    pub kubernetes: Option<Version>,
    /// Hundreds of pods, which then run on a simulated node; see `$workload: fleet`.
    pub many_pods: bool,
    /// It changes Nodes or takes host ports, and so cannot share a cluster.
    pub exclusive: bool,
    /// A second namespace, named like the first with a dash and this after it.
    pub other_namespace: Option<String>,
}

impl Needs {
    pub fn changes_nodes(&self) -> bool {
        self.exclusive || self.many_pods
    }
}
