//! A question, and where in the cluster its true answer is read.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Expression, FieldPath, Filter, Members, Observed};
use crate::model::workload::WorkloadRef;
use crate::snapshot::Labels;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Question {
    /// It asks about the broken state. Otherwise what was true when the step began will do, and so will what is true now.
    #[serde(default)]
    pub as_of_start: bool,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// Where there are several parts, the learner may write `name=value`.
    #[serde(default)]
    pub name: String,
    /// Other words for its name, or for what it counts. They may stand beside its value.
    #[serde(default)]
    pub called: Vec<String>,
    #[serde(default)]
    pub reads: Reads,
    pub truth: Truth,
    /// For a value, other ways to write it.
    #[serde(default)]
    pub also: BTreeMap<String, Vec<String>>,
    /// By id, what a known mistake leads to. Whoever answers that is shown the section `## STEP: mistake ID`.
    #[serde(default)]
    pub mistakes: BTreeMap<String, Truth>,
}

/// How what the learner types is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Reads {
    /// A set of names, words or addresses.
    #[default]
    Names,
    Number,
    YesNo,
    /// With or without `v` and the patch level.
    Version,
    /// With or without a unit, and within a quarter of the truth.
    Bytes,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Truth {
    /// These values, whatever the cluster shows.
    Is(Vec<serde_json::Value>),
    /// What an expression in CEL gives: one value, or a list.
    Computed(Computed),
    /// What the query finds.
    Values(Query),
    /// How many values it finds.
    Count(Query),
    /// The length of the longest list that it finds.
    Longest(Query),
    /// Pods that the slices list and the workloads lack, or the other way round.
    Misplaced {
        service: String,
        workloads: Vec<WorkloadRef>,
    },
    /// The selector's keys that the workload's pods lack.
    MissingKeys(Members),
    /// Those of the client pods whose connections go nowhere.
    CutOff(Clients),
    /// The pods to which their connections go.
    ReachedFrom(Clients),
    /// The conditions in this Service's slices that agree with every pod's readiness.
    FollowsReadiness(String),
    /// This Service's slices that were written since the task began.
    ChangedSlices(String),
    EndpointsBytes(Copies),
    /// Of a slice that was written since the task began, or of the largest.
    SliceBytes(Copies),
    /// Of all the Service's slices together.
    AllSlicesBytes(Copies),
    /// What the `metrics` of this `ConfigMap` say of RangeStream: `streams`, `kubernetes`, `etcd` or `gate`.
    StreamObstacle(String),
    KubernetesVersion,
    EtcdVersion,
    /// Whether this cluster uses RangeStream.
    StreamsLists,
    /// Its gate for RangeStream: `on`, `off` or `absent`.
    StreamGate,
    /// What in it is too old for RangeStream: `kubernetes`, `etcd`, `both` or `neither`.
    TooOldToStream,
    /// The Services that the checks of this step refuse.
    RefusedServices(String),
    /// The faults that the draw put on this target.
    Drawn(String),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Computed {
    pub observe: Observed,
    pub value: Expression,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    pub kind: String,
    pub name: Option<String>,
    #[serde(default)]
    pub labels: Labels,
    #[serde(rename = "where")]
    pub filter: Option<Filter>,
    pub path: FieldPath,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clients {
    pub service: String,
    pub clients: Vec<String>,
}

/// The size as JSON, compact or indented, multiplied.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Copies {
    pub service: String,
    pub times: u32,
}

impl Part {
    /// Its own, and those of its mistakes.
    pub fn truths(&self) -> impl Iterator<Item = &Truth> {
        [&self.truth].into_iter().chain(self.mistakes.values())
    }
}

impl Truth {
    /// Whether nothing at all can be the right answer. Otherwise finding nothing means that it cannot be told.
    pub fn can_be_empty(&self) -> bool {
        matches!(self, Self::Drawn(_))
    }

    pub fn kind(&self) -> Option<&str> {
        match self {
            Self::Values(query) | Self::Count(query) | Self::Longest(query) => Some(&query.kind),
            Self::StreamObstacle(_) => Some("configmap"),
            _ => None,
        }
    }
}
