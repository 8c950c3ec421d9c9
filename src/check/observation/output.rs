//! The observations that a command gives, in a workload's pods or on a node.

use serde_json::Value;

use crate::check::objection::{Judged, READINESS};
use crate::check::{Evidence, Reason, exec};
use crate::snapshot::Object;
use crate::support::language::t;
use crate::task::{Exec, NodeCommand};

/// A pod that has just turned ready, or a node that is busy, may take no command for a moment.
const RETRY: std::time::Duration = READINESS;

pub(in crate::check) fn in_pods(wanted: &Exec, evidence: Evidence) -> Judged<Value> {
    let pods = exec::ready_pods(&wanted.target, wanted.container.as_deref(), evidence)?;
    let of = |pod: &&k8s_openapi::api::core::v1::Pod| {
        let found = printed(&wanted.key(pod.uid()), evidence);
        found.map_err(|detail| Reason::CommandNotRun { pod: pod.name().to_owned(), detail }.after(RETRY))
    };
    pods.iter().map(of).collect()
}

pub(in crate::check) fn on_node(wanted: &NodeCommand, evidence: Evidence) -> Judged<Value> {
    let found = printed(&wanted.key(), evidence);
    found.map_err(|detail| Reason::NodeCommandNotRun { node: wanted.node.clone(), detail }.after(RETRY))
}

fn printed(key: &str, evidence: Evidence) -> Result<Value, String> {
    evidence.snapshot.outputs.get(key).cloned().unwrap_or_else(|| Err(t!("unchecked-exec")))
}
