//! All that has to be stored of a task on a cluster, to judge it, reset it and take it off again.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::drill_log::DrillLog;
use super::footprint::Footprint;
use crate::check::Facts;
use crate::model::workload::WorkloadRef;
use crate::support::error::Result;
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
    pub stage: Stage,
    pub facts: Facts,
    #[serde(flatten)]
    pub footprint: Footprint,
    /// The number that drew its faults.
    #[serde(default)]
    pub seed: Option<u64>,
    /// The number that drew its names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<u64>,
    /// How many levels of the step's hints have been shown.
    #[serde(default)]
    pub hints: usize,
    #[serde(default)]
    pub effort: Effort,
    #[serde(default)]
    pub has_fleet: bool,
    /// The fleets that were scaled to zero when another task was started.
    #[serde(default)]
    pub parked: Sizes,
    #[serde(default, skip_serializing_if = "DrillLog::is_empty")]
    pub drills: DrillLog,
    /// `VERB RESOURCE` for each write in the task's `permissions`. What its lesson asks for is no damage to the cluster.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub writes: BTreeSet<String>,
}

/// What it has taken the learner since they last had the task solved, through any reset.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Effort {
    pub began: Option<Timestamp>,
    pub saw_hint: bool,
    pub saw_solution: bool,
    /// Of a task that was finished before.
    pub is_a_review: bool,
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
            footprint: Footprint::of([namespace]),
            ..Self::default()
        }
    }

    /// The task as it was drawn for this go.
    pub fn drawn(&self, task: Task) -> Result<Task> {
        task.varied(self.variant)?.drawn(self.seed.unwrap_or_default())
    }

    /// It has been set up, and is not solved.
    pub fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Step(_))
    }

    pub fn namespace(&self) -> &str {
        self.footprint.namespace()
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
