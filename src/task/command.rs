//! A command in a pod or on a node, as an action runs it and an observation reads it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::model::workload::WorkloadRef;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NodeCommand {
    pub node: String,
    /// The program and its arguments; no shell reads them.
    pub command: Vec<String>,
}

impl NodeCommand {
    /// Under which a snapshot has its output.
    pub fn key(&self) -> String {
        json!(self).to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exec {
    /// A pod or a workload: for an action its first pod by name, and for an observation each.
    #[serde(rename = "in")]
    pub target: WorkloadRef,
    /// By default, the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub container: Option<String>,
    /// The program and its arguments; no shell reads them.
    pub command: Vec<String>,
}

impl Exec {
    /// Under which a snapshot has its output in the pod of this UID.
    pub fn key(&self, pod: &str) -> String {
        json!([self, pod]).to_string()
    }

    /// A WebSocket is authorized as `get`, and in newer releases as `create` too.
    pub fn rights() -> Vec<(&'static str, String)> {
        ["get", "create"].map(|verb| (verb, "pods/exec".to_owned())).into()
    }
}
