//! The observations that a command gives, in a workload's pods or on a node.

use k8s_openapi::api::core::v1::Pod;
use serde_json::Value;

use crate::check::objection::{Judged, READINESS};
use crate::check::{Evidence, Reason, observation, settling};
use crate::model::workload::WorkloadRef;
use crate::snapshot::{Object, serving_containers};
use crate::support::language::t;
use crate::task::{Backend, Exec, NodeCommand};

/// A pod that has just turned ready may take no command for a moment.
pub(in crate::check) fn in_pods(wanted: &Exec, evidence: Evidence) -> Judged<Value> {
    let pods = ready_pods(&wanted.target, wanted.container.as_deref(), evidence)?;
    let of = |pod: &&Pod| {
        let found = printed(&wanted.key(pod.uid()), evidence);
        found.map_err(|detail| Reason::CommandNotRun { pod: pod.name().to_owned(), detail }.after(READINESS))
    };
    pods.iter().map(of).collect()
}

pub(in crate::check) fn on_node(wanted: &NodeCommand, evidence: Evidence) -> Judged<Value> {
    let found = printed(&wanted.key(), evidence);
    found.map_err(|detail| Reason::NodeCommandNotRun { node: wanted.node.clone(), detail }.after(READINESS))
}

fn printed(key: &str, evidence: Evidence) -> Result<Value, String> {
    evidence.snapshot.outputs.get(key).cloned().unwrap_or_else(|| Err(t!("unchecked-exec")))
}

/// At least one, and all of the workload's latest template.
pub(in crate::check) fn ready_pods<'a>(
    wanted: &WorkloadRef,
    container: Option<&str>,
    evidence: Evidence<'a>,
) -> Judged<Vec<&'a Pod>> {
    let (found, workload) = (observation::workload(wanted, evidence)?, wanted.clone());
    if found.replicas == 0 {
        return Err(Reason::TooFewReplicas { workload, replicas: 0, needed: 1 }.into());
    }
    if let Some(name) = container.filter(|name| serving_containers(found.spec).all(|own| own.name != *name)) {
        return Err(Reason::ProgramChanged { workload, container: name.to_owned() }.into());
    }
    settling::judge(&Backend::of(&workload), &found, evidence)?;
    if found.pods().any(|pod| evidence.snapshot.is_on_simulated_node(pod)) {
        return Err(Reason::NeedsRealNodes {}.into());
    }
    Ok(found.current)
}
