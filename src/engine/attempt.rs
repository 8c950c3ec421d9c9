//! All that has to be stored of a task on a cluster, to judge it, reset it and take it off again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::baseline::Baseline;
use super::client::NamespaceClient;
use super::drill::DrillLog;
use super::nodes::NodeLabels;
use super::{namespace, nodes};
use crate::check::Facts;
use crate::cluster::Cluster;
use crate::model::workload::WorkloadRef;
use crate::support::error::Result;
use crate::support::meter::Meter;
use crate::task::Task;

/// Each workload's replicas.
pub type Sizes = BTreeMap<WorkloadRef, usize>;

/// One go at a task, from a start or a reset.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Attempt {
    /// Its name in the learner's progress: the task's id, unless another course has that.
    #[serde(skip)]
    pub slot: String,
    /// Counts up with each reset.
    pub number: u64,
    pub cluster: String,
    pub namespace: String,
    pub stage: Stage,
    pub facts: Facts,
    pub baseline: Baseline,
    #[serde(default)]
    pub other_namespace: Option<String>,
    #[serde(default)]
    pub other_baseline: Baseline,
    /// The number that drew its faults.
    #[serde(default)]
    pub seed: Option<u64>,
    /// How many levels of the step's hints have been shown.
    #[serde(default)]
    pub hints: usize,
    /// What the labels that its start sets on Nodes were before.
    #[serde(default)]
    pub node_labels: NodeLabels,
    #[serde(default)]
    pub has_fleet: bool,
    /// The fleets that were scaled to zero when another task was started.
    #[serde(default)]
    pub parked: Sizes,
    #[serde(default, skip_serializing_if = "DrillLog::is_empty")]
    pub drills: DrillLog,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    SettingUp,
    /// By id, so that a later release may add steps.
    Step(String),
    Complete,
}

impl Attempt {
    pub fn new(cluster: &str, namespace: &str) -> Self {
        Self {
            slot: namespace.to_owned(),
            cluster: cluster.to_owned(),
            namespace: namespace.to_owned(),
            ..Self::default()
        }
    }

    /// It has been set up, and is not solved.
    pub fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Step(_))
    }

    pub fn namespaces(&self) -> impl Iterator<Item = &str> {
        [&self.namespace].into_iter().chain(&self.other_namespace).map(String::as_str)
    }

    /// Whether it is the same go, at the same step, with the same pods.
    pub fn is_at(&self, other: &Self) -> bool {
        (self.number, &self.cluster, &self.stage, &self.parked)
            == (other.number, &other.cluster, &other.stage, &other.parked)
    }

    /// The step to show and to check: the last one when the task is complete.
    pub fn step(&self, task: &Task) -> Option<usize> {
        match &self.stage {
            Stage::SettingUp => None,
            Stage::Step(id) => task.spec.steps.iter().position(|step| step.id == *id),
            Stage::Complete => task.spec.steps.len().checked_sub(1),
        }
    }
}

impl Stage {
    pub fn at(task: &Task, step: usize) -> Self {
        task.spec.steps.get(step).map_or(Self::Complete, |step| Self::Step(step.id.clone()))
    }
}

impl Attempt {
    pub async fn remove(&self, cluster: &Cluster, meter: &Meter) -> Result<()> {
        for (namespace, baseline) in self.namespaces().zip([&self.baseline, &self.other_baseline]) {
            namespace::remove(NamespaceClient { api: &cluster.api, namespace, meter }, cluster, baseline)
                .await?;
        }
        nodes::restore_labels(&cluster.api, &self.node_labels).await
    }
}
