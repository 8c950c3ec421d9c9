//! What starts, fixes and drills do to a cluster. `docs/actions.md` is the reference.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Exec, Expression, Holds, NodeCommand, ObjectRef, Observed, Rule, START_VARIABLE, Script};
use crate::model::workload::{WorkloadKind, WorkloadRef};
use crate::snapshot::kind_named;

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
    /// The same for taints, by key.
    TaintNodes {
        node: Option<String>,
        taints: BTreeMap<String, Option<TaintSetting>>,
    },
    Wait(Wait),
    /// As `kubectl rollout restart`. It does not wait for the new pods.
    Roll(WorkloadRef),
    /// Asks the eviction API to remove a pod: the one that is named, or a workload's first by name.
    Evict(WorkloadRef),
    /// As `kubectl exec`. It takes a real kubelet.
    Exec(Exec),
    /// Runs a program as root on a node. It takes `needs.nodeShell`.
    OnNode(NodeCommand),
    /// Runs a script of the task, confined. It takes `needs.wholeCluster`.
    Script(Script),
    /// The words after `helm`: `install`, `upgrade`, `rollback` or `uninstall`, with a chart that is handed out.
    Helm(String),
    /// As `kubectl apply -k`, with a folder that is handed out.
    Kustomize(String),
    /// In a fix: puts a file of the task into a folder that is handed out.
    Copy {
        from: String,
        to: String,
    },
}

impl Action {
    pub fn is_of_a_tool(&self) -> bool {
        matches!(self, Self::Helm(_) | Self::Kustomize(_) | Self::Copy { .. })
    }

    pub fn helm_words(&self) -> Vec<String> {
        if let Self::Helm(line) = self { shlex::split(line).unwrap_or_default() } else { Vec::new() }
    }

    pub fn file(&self) -> Option<&str> {
        if let Self::Apply(path) = self { Some(path) } else { None }
    }

    /// The one that it patches or deletes.
    pub fn object(&self) -> Option<&ObjectRef> {
        match self {
            Self::Patch(Patch { object, .. }) | Self::Delete(object) => Some(object),
            _ => None,
        }
    }

    pub fn deletes_other_namespace(&self) -> bool {
        matches!(self, Self::Delete(own) if kind_named(&own.kind) == "Namespace" && own.name == "${other-namespace}")
    }

    pub fn changes_nodes(&self) -> bool {
        matches!(self, Self::LabelNodes { .. } | Self::TaintNodes { .. } | Self::OnNode(_))
    }

    /// What it takes besides the rights for a file's objects or for Nodes: each a verb, and a kind or a resource.
    pub fn rights(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Patch(patch) => vec![("patch", patch.object.kind.clone())],
            Self::Delete(object) => vec![("delete", object.kind.clone())],
            Self::Roll(workload) => vec![("patch", workload.kind.to_string())],
            Self::Evict(_) => vec![("create", "pods/eviction".to_owned())],
            Self::Exec(_) => Exec::rights(),
            Self::Helm(_) => {
                ["list", "create", "update", "delete"].map(|verb| (verb, "Secret".to_owned())).into()
            }
            Self::Apply(_)
            | Self::LabelNodes { .. }
            | Self::TaintNodes { .. }
            | Self::Wait(_)
            | Self::OnNode(_)
            | Self::Script(_)
            | Self::Kustomize(_)
            | Self::Copy { .. } => Vec::new(),
        }
    }

    /// What is wrong with it, and what to do about that.
    pub(super) fn problem(&self) -> Option<(String, &'static str)> {
        match self {
            Self::Wait(Wait::Holds(conditions)) => {
                let holds = conditions.holds();
                let mut compiled =
                    holds.rules.iter().flat_map(Rule::expressions).filter_map(|own| own.compile().ok());
                let uses_start = compiled.any(|own| own.variables.iter().any(|name| name == START_VARIABLE));
                holds
                    .problem()
                    .or(uses_start.then(|| (format!("uses `{START_VARIABLE}`"), "Only a check can.")))
            }
            Self::Roll(pod) if pod.kind == WorkloadKind::Pod => {
                Some((format!("rolls `{}`, a bare pod", pod.name), "Name a Deployment or a StatefulSet."))
            }
            Self::Exec(Exec { command, .. }) | Self::OnNode(NodeCommand { command, .. })
                if command.is_empty() =>
            {
                Some(("runs no command".to_owned(), "List its words."))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TaintSetting {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    pub effect: TaintEffect,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema, strum::Display)]
pub enum TaintEffect {
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenPatch", into = "WrittenPatch")]
pub struct Patch {
    pub object: ObjectRef,
    pub kind: PatchKind,
    pub body: Value,
}

impl Patch {
    /// What it may set, in the shape of a part of the object. A JSON patch gives a list of such parts.
    pub fn fields(&self) -> Value {
        let part = |operation: &Value| {
            let keys = operation["path"].as_str().unwrap_or_default().rsplit('/');
            // What is copied or moved could be anything.
            keys.fold(
                operation.get("value").cloned().unwrap_or(true.into()),
                |inner, key| json!({key: inner}),
            )
        };
        match self.body.as_array().filter(|_| self.kind == PatchKind::Json) {
            Some(all) => {
                all.iter().filter(|own| own["op"] != "remove" && own["op"] != "test").map(part).collect()
            }
            None => self.body.clone(),
        }
    }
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
