//! What a check must remember, because the learner's work can erase it from the cluster.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::snapshot::{Labels, Snapshot};
use crate::workload::{Workload, WorkloadRef, is_foreseeable, workloads};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// The workloads of the broken state, with the labels that their pods had.
    pub workloads: BTreeMap<WorkloadRef, Labels>,
    /// Those of them that only a real kubelet can judge.
    pub unforeseeable: BTreeSet<WorkloadRef>,
}

impl Facts {
    pub fn capture(namespace: &str, snapshot: &Snapshot) -> Self {
        let all = workloads(namespace, snapshot);
        let is_opaque = |workload: &&Workload| !is_foreseeable(workload.template, workload.spec);
        Self {
            workloads: all
                .iter()
                .map(|workload| (workload.reference.clone(), workload.labels().clone()))
                .collect(),
            unforeseeable: all.iter().filter(is_opaque).map(|workload| workload.reference.clone()).collect(),
        }
    }
}
