//! One solved step as data: what the learner changed, and what they answered. `docs/submit.md` is the reference.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::diagnosis::range_stream::Release;
use crate::snapshot::Family;

pub const PODS: &str = "pods";
pub const NODES: &str = "nodes";
pub const SERVICES: &str = "services";
pub const ENDPOINTS: &str = "endpoints";
pub const SLICES: &str = "endpointslices.discovery.k8s.io";
pub const VOLUMES: &str = "persistentvolumes";
pub const CLAIMS: &str = "persistentvolumeclaims";
pub const JOBS: &str = "jobs.batch";
pub const SECRETS: &str = "secrets";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StepRecord {
    pub task: String,
    pub step: String,
    /// The number that drew the task's faults.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draw: Option<u64>,
    /// The number that drew its names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<u64>,
    /// In the order in which to make them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<RecordedChange>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// What the learner had before them, where the question is about how endpoints fell into slices.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slice_sizes: Vec<usize>,
    /// The learner's control plane, where the question is about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub release: Option<Release>,
    /// What the learner's containers held, where the question is about that: one value for each part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<String>,
    /// The learner's files in the folders that were handed out, where a check reads them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub files: Option<BTreeMap<String, String>>,
    /// What each word above stood for, of those that another cluster spells differently.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<String, Meaning>,
}

impl StepRecord {
    pub const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordedObject {
    /// As kubectl spells it: `deployments.apps`.
    pub resource: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub in_other_namespace: bool,
}

impl RecordedObject {
    pub fn is(&self, resource: &str) -> bool {
        self.resource == resource
    }

    /// Another object of the same namespace.
    pub fn beside(&self, resource: &str, name: &str) -> Self {
        Self { resource: resource.to_owned(), name: name.to_owned(), ..*self }
    }
}

impl fmt::Display for RecordedObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.resource, self.name)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordedChange {
    #[serde(flatten)]
    pub target: RecordedObject,
    /// It concerns what the earlier changes bring about, such as a new pod.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub once_settled: bool,
    #[serde(flatten)]
    pub action: RecordedAction,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum RecordedAction {
    /// One of that name is deleted first.
    Create(Value),
    /// A JSON merge patch.
    Patch(Value),
    /// The status of a pod's readiness gates, by type.
    Conditions(BTreeMap<String, String>),
    /// The `resources` of a pod's containers, by name.
    Resize(BTreeMap<String, Value>),
    /// Ephemeral containers that were added to a pod.
    Debug(Vec<Value>),
    Delete(Deletion),
}

/// How far a deletion had come when the step passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Deletion {
    Begun,
    Complete,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Meaning {
    #[serde(flatten)]
    pub thing: Referent,
    /// It was not there when the step began.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_new: bool,
}

/// None of these knows what a step asks. Each describes one thing that the learner's cluster held.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "camelCase")]
pub enum Referent {
    Namespace,
    OtherNamespace,
    /// The namespace's name with this after it, as cluster-wide objects are named.
    AfterNamespace {
        suffix: String,
    },
    ClusterDomain,
    /// A pod or a slice with a generated name, or a Node.
    Object(ObjectDescription),
    /// The pods of one workload on one node, all of which an answer names.
    PodsOnNode(ObjectDescription),
    Address {
        of: RecordedObject,
        family: Family,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ObjectDescription {
    pub resource: String,
    /// The workload or the Service that it was made for.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub of: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub in_other_namespace: bool,
    #[serde(default)]
    pub marks: BTreeMap<ObjectMark, Value>,
}

/// What tells an object from its siblings, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ObjectMark {
    Terminating,
    Owned,
    Labels,
    Annotations,
    Conditions,
    Ready,
    AddressType,
    /// The pods that the step itself names, of those that it is or lists.
    NamedPods,
    /// Of the slice that lists a pod.
    SliceSize,
    /// How many of its Service's slices were written after it.
    WrittenBefore,
    UnreadyPods,
    Worker,
    /// A Node's number among the workers, or among the others.
    Node,
}
