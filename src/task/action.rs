//! What starts, fixes and drills do to a cluster. `docs/actions.md` is the reference.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Check, Expect, Expression, Holds, ObjectRef, Observed, Rule};
use crate::model::workload::WorkloadRef;

/// Long enough for the first pull of the workload's image.
pub const WAIT_SECONDS: u16 = 180;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Action {
    /// As `kubectl apply -f`, with a file in the task's folder.
    Apply(String),
    /// As `kubectl patch`.
    Patch(Patch),
    /// As `kubectl delete --ignore-not-found --wait=false`.
    Delete(ObjectRef),
    /// Sets labels, or removes those that are `null`, on one node or on all. Removing the task undoes it.
    LabelNodes {
        node: Option<String>,
        labels: BTreeMap<String, Option<String>>,
    },
    Wait(Wait),
    /// As `kubectl rollout restart`. It does not wait for the new pods.
    Roll(WorkloadRef),
    /// Asks the eviction API to remove a pod: the one that is named, or a workload's first by name.
    Evict(WorkloadRef),
    /// As `kubectl exec`. It takes a real kubelet.
    Exec(Exec),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenPatch", into = "WrittenPatch")]
pub struct Patch {
    pub object: ObjectRef,
    pub kind: PatchKind,
    pub body: Value,
}

/// Shown as `kubectl patch --type` spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum PatchKind {
    Merge,
    Strategic,
    Json,
}

/// It takes one of `merge`, `strategic` and `json`.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenPatch {
    object: ObjectRef,
    /// A JSON merge patch: a list replaces the whole list.
    #[serde(skip_serializing_if = "Option::is_none")]
    merge: Option<Value>,
    /// A strategic merge patch: lists such as `containers` merge by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    strategic: Option<Value>,
    /// A JSON patch: a list of operations.
    #[serde(skip_serializing_if = "Option::is_none")]
    json: Option<Vec<Value>>,
}

impl TryFrom<WrittenPatch> for Patch {
    type Error = String;

    fn try_from(WrittenPatch { object, merge, strategic, json }: WrittenPatch) -> Result<Self, String> {
        let (kind, body) = match (merge, strategic, json) {
            (Some(body), None, None) => (PatchKind::Merge, body),
            (None, Some(body), None) => (PatchKind::Strategic, body),
            (None, None, Some(operations)) => (PatchKind::Json, operations.into()),
            _ => return Err(format!("the patch of `{object}` takes one of merge, strategic and json")),
        };
        Ok(Self { object, kind, body })
    }
}

impl From<Patch> for WrittenPatch {
    fn from(Patch { object, kind, body }: Patch) -> Self {
        let as_a = |wanted| (kind == wanted).then(|| body.clone());
        Self {
            object,
            merge: as_a(PatchKind::Merge),
            strategic: as_a(PatchKind::Strategic),
            json: as_a(PatchKind::Json).and_then(|body| body.as_array().cloned()),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exec {
    /// A pod, or a workload for its first pod by name.
    #[serde(rename = "in")]
    pub target: WorkloadRef,
    /// By default, the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub container: Option<String>,
    /// The program and its arguments; no shell reads them.
    pub command: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Wait {
    /// Every pod and rollout has come as far as it ever will, and the controllers have caught up with every Service.
    Settled,
    Ready(WorkloadRef),
    Running(WorkloadRef),
    Finished(WorkloadRef),
    /// The controllers have caught up with this Service.
    Published(String),
    /// These rules are true, as in a `holds` check.
    Holds(Conditions),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Conditions {
    pub observe: Observed,
    pub rules: Vec<Condition>,
}

/// A rule that refuses nobody, and so has no code.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Condition {
    pub that: Expression,
    /// Once this is true, waiting cannot help.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hopeless_if: Option<Expression>,
}

impl Conditions {
    /// A rule's code is its own text.
    pub fn holds(&self) -> Holds {
        let rule = |own: &Condition| Rule {
            that: own.that.clone(),
            code: own.that.text().to_owned(),
            with: BTreeMap::new(),
            within: Some(WAIT_SECONDS),
            hopeless_if: own.hopeless_if.clone(),
        };
        Holds { observe: self.observe.clone(), rules: self.rules.iter().map(rule).collect(), lasting: 0 }
    }
}

impl Wait {
    /// The check that it amounts to, if it has rules.
    pub fn check(&self) -> Option<Check> {
        let Self::Holds(conditions) = self else { return None };
        let expect = Expect::Holds(conditions.holds());
        Some(Check { id: "wait".to_owned(), keep: false, in_other_namespace: false, expect })
    }
}
