//! What no fix may do to the workloads of the start, whatever the task is about.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ObjectRef;
use crate::model::workload::WorkloadRef;

/// The id of the check that the key `guards` adds to a step.
pub const GUARDS_CHECK: &str = "guards";

/// Every Deployment and StatefulSet of the start has every guard that is not lifted.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Guards {
    #[schemars(with = "BTreeMap<String, Vec<Guard>>")]
    pub lift: BTreeMap<WorkloadRef, Vec<Guard>>,
    /// Objects whose contents and labels have to stay as the start left them.
    pub bystanders: Vec<ObjectRef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Guard {
    /// It is not deleted. If this is lifted, the others apply for as long as it is there.
    Exists,
    /// It is not replaced by another object of its name.
    Identity,
    /// It is not scaled down.
    Replicas,
    /// It is not paused.
    Unpaused,
    /// Its containers keep their images.
    Image,
    /// Its containers keep their commands and arguments.
    Program,
    /// The course's app keeps its file and its `APP_` variables.
    App,
    /// Its probes are not removed, made to pass always, or made too slow to matter.
    Probes,
    /// All its pods are of the latest template, and ready.
    Rollout,
    /// A new pod would be admitted, and has a node that it may use.
    NextPod,
}

impl Guards {
    pub fn has(&self, guard: Guard, workload: &WorkloadRef) -> bool {
        self.lift.get(workload).is_none_or(|lifted| !lifted.contains(&guard))
    }
}
