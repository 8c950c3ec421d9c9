//! `task.yaml`. Every choice is a map with one key, so a new kind of check or action is a new key,
//! and files written for this version stay valid.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, Check, Draw, Guards};
use crate::snapshot::Version;

/// A task of k8s-practice.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub version: u32,
    #[serde(default)]
    pub needs: Needs,
    /// Manifests that the learner is given as files; prose names them by `${file:PATH}`.
    #[serde(default)]
    pub handouts: Vec<String>,
    /// What solving the task takes. Graded work gets this, and ordinary rights in the task's namespaces.
    pub permissions: Vec<Permission>,
    pub draw: Option<Draw>,
    pub start: Vec<Action>,
    /// The code with which the first step that is no question is refused once the start is complete.
    pub symptom: Option<String>,
    /// What no fix may do, in any step that is no question and has no `guards` check of its own.
    pub guards: Option<Guards>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the format")]
pub struct Needs {
    pub nodes: usize,
    /// Nodes without a taint.
    pub workers: usize,
    pub dual_stack: bool,
    /// Its lesson is in a running container, so simulated nodes will not do.
    pub real_nodes: bool,
    /// The oldest release that will do.
    #[schemars(with = "Option<String>")]
    pub kubernetes: Option<Version>,
    /// Hundreds of pods, which then run on a simulated node; see `$workload: fleet`.
    pub many_pods: bool,
    /// It changes Nodes or takes host ports, and so cannot share a cluster.
    pub exclusive: bool,
    /// A second namespace, named like the first with a dash and this after it.
    pub other_namespace: Option<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Permission {
    /// As kubectl spells them: `services`, `deployments.apps`, `pods/exec`; or a path such as `/metrics`.
    pub resources: Vec<String>,
    pub verbs: Vec<String>,
    /// In the whole cluster, instead of the task's namespaces.
    #[serde(default)]
    pub cluster_wide: bool,
    /// Only some ways to solve the task take it, so an existing cluster need not offer it.
    #[serde(default)]
    pub optional: bool,
}

impl Permission {
    pub const READING_VERBS: [&str; 3] = ["get", "list", "watch"];

    pub fn is_cluster_wide(&self, resource: &str) -> bool {
        self.cluster_wide || resource == "nodes" || resource.starts_with('/')
    }

    pub fn only_reads(&self) -> bool {
        self.verbs.iter().all(|verb| Self::READING_VERBS.contains(&verb.as_str()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub object: ObjectRef,
    pub merge: serde_json::Value,
}

/// Written `service/api`. The name may hold a variable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct ObjectRef {
    pub kind: String,
    pub name: String,
}

impl TryFrom<String> for ObjectRef {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts = text.split_once('/').filter(|(kind, name)| !kind.is_empty() && !name.is_empty());
        let (kind, name) = parts.ok_or_else(|| format!("`{text}` is not KIND/NAME"))?;
        Ok(Self { kind: kind.to_owned(), name: name.to_owned() })
    }
}

impl From<ObjectRef> for String {
    fn from(object: ObjectRef) -> Self {
        object.to_string()
    }
}

impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.kind, self.name)
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    pub points: u32,
    /// Files whose objects a restart of the cluster may delete. During this step they are put back.
    #[serde(default)]
    pub restore: Vec<String>,
    pub checks: Vec<Check>,
}
