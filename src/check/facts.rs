//! What a check must remember, because the learner's work can erase it from the cluster.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::snapshot::{Labels, Snapshot};
use crate::workload::{WorkloadRef, workloads};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// The workloads of the broken state, with the labels that their pods had.
    pub workloads: BTreeMap<WorkloadRef, Labels>,
}

impl Facts {
    pub fn capture(namespace: &str, snapshot: &Snapshot) -> Self {
        let all = workloads(namespace, snapshot);
        Self {
            workloads: all
                .iter()
                .map(|workload| (workload.reference.clone(), workload.labels().clone()))
                .collect(),
        }
    }
}
