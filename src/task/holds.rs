//! The `holds` check: rules over named observations.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Exec, Expression, NodeCommand, ObjectRef};
use crate::model::workload::WorkloadRef;
use crate::snapshot::Labels;

/// Under this name, a rule sees the observations as they were when the task began.
pub const START_VARIABLE: &str = "start";
pub(super) const LONGEST_HOLD: u16 = 90;

/// By the names that expressions use.
pub type Observed = BTreeMap<String, Observe>;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Holds {
    pub observe: Observed,
    /// The first that is not true refuses.
    pub rules: Vec<Rule>,
    /// Seconds for which the rules must then stay true.
    #[serde(default, rename = "for")]
    pub lasting: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Observe {
    /// One object, as `kubectl get -o json` shows it. If it is missing, the check refuses.
    Object(ObjectRef),
    /// A list of the objects of a kind that are not being deleted.
    Objects(Selection),
    /// A list of a workload's pods, of every revision, that are neither finished nor being deleted.
    PodsOf(WorkloadRef),
    /// Where a workload's pods may be scheduled: `allowed`, `usable`, `excluded`, `inUse`, `joining` and `unmodelled`.
    NodesFor(NodesFor),
    /// A list with each container of a workload's next pod and of its pods: `container`, `pod`, `stale`, and `env`,
    /// which has `value`, `from` and `key` for each variable.
    EnvironmentOf(WorkloadRef),
    /// The same list with `mounts`, and `files`, which has `value`, `from`, `key` and `follows` for each path.
    FilesOf(WorkloadRef),
    /// What `kubectl kustomize` makes of the learner's files: `objects`, and `problem`, which is empty if they build.
    Kustomized(Kustomized),
    /// A list of the revisions of a Helm release, the latest last: `revision`, `uid`, `state`, `values` and `objects`.
    RevisionsOf(String),
    /// A list with `pod`, `node`, `exit` and `output` of a command in each pod of a workload, once all are ready.
    Exec(Exec),
    /// `node`, `exit` and `output` of a command on a node. It takes `needs.nodeShell`.
    OnNode(NodeCommand),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Kustomized {
    /// Within a folder that is handed out.
    pub folder: String,
    /// Texts that stand in for some of the learner's files, by their paths, to see what a later change would do.
    #[serde(default)]
    pub with: BTreeMap<String, String>,
}

impl Kustomized {
    /// A snapshot holds the result as an object of this kind, under [`Self::name`].
    pub const KIND: &str = "Kustomized";

    pub fn name(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl Observe {
    pub fn runs_a_command(&self) -> bool {
        matches!(self, Self::Exec(_) | Self::OnNode(_))
    }

    /// The workload of which a model works it out.
    pub fn modelled(&self) -> Option<&WorkloadRef> {
        match self {
            Self::Object(_)
            | Self::Objects(_)
            | Self::PodsOf(_)
            | Self::Kustomized(_)
            | Self::Exec(_)
            | Self::OnNode(_)
            | Self::RevisionsOf(_) => None,
            Self::NodesFor(own) => Some(own.workload()),
            Self::EnvironmentOf(workload) | Self::FilesOf(workload) => Some(workload),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "expected deployment/NAME, or `workload` with `joining`")]
pub enum NodesFor {
    Workload(WorkloadRef),
    WithJoining {
        workload: WorkloadRef,
        /// Nodes that might join the cluster: the labels of each, by a name of your choice.
        joining: BTreeMap<String, Labels>,
    },
}

impl NodesFor {
    pub fn workload(&self) -> &WorkloadRef {
        let (Self::Workload(workload) | Self::WithJoining { workload, .. }) = self;
        workload
    }

    pub fn joining(&self) -> impl Iterator<Item = (&String, &Labels)> {
        let all = if let Self::WithJoining { joining, .. } = self { Some(joining) } else { None };
        all.into_iter().flatten()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    pub kind: String,
    pub name: Option<String>,
    #[serde(default)]
    pub labels: Labels,
    /// Also those that are being deleted.
    #[serde(default, rename = "evenIfDeleted", skip_serializing_if = "std::ops::Not::not")]
    pub even_if_deleted: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub that: Expression,
    /// The code of the refusal. Its sentence is the section `## refused: CODE`.
    #[serde(rename = "else")]
    pub code: String,
    /// The values that the sentence has as `${NAME}`.
    #[serde(default)]
    pub with: BTreeMap<String, Expression>,
    /// Seconds for which a controller may still bring it about; by default 30 if it reads a `status`, and else none.
    pub within: Option<u16>,
    /// Once this is true, waiting cannot help, as for a Job that has failed.
    #[serde(rename = "hopelessIf")]
    pub hopeless_if: Option<Expression>,
}

impl Rule {
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        [&self.that].into_iter().chain(self.with.values()).chain(&self.hopeless_if)
    }
}

impl Holds {
    pub(super) fn problem(&self) -> Option<(String, &'static str)> {
        if self.rules.is_empty() {
            return Some(("has no rule, so it could not fail".to_owned(), "Add one."));
        }
        if self.lasting > LONGEST_HOLD {
            return Some(("has to hold for too long".to_owned(), "Ask for 90 seconds at most."));
        }
        self.rules.iter().flat_map(Rule::expressions).find_map(|own| problem_in(own, &self.observe))
    }
}

/// What is wrong with an expression over these observations, and what to do about it.
pub(super) fn problem_in(expression: &Expression, observed: &Observed) -> Option<(String, &'static str)> {
    let text = expression.text();
    if observed.contains_key(START_VARIABLE) {
        return Some((format!("has an observation named `{START_VARIABLE}`"), "Choose another name."));
    }
    match expression.compile() {
        Err(problem) => Some((format!("has `{text}`, which is not CEL: {problem}"), "Mend the expression.")),
        Ok(compiled) => {
            let is_known = |name: &&String| *name == START_VARIABLE || observed.contains_key(*name);
            let unknown = compiled.variables.iter().find(|name| !is_known(name))?;
            Some((
                format!("uses `{unknown}` in `{text}`, and does not observe it"),
                "Add it under `observe`.",
            ))
        }
    }
}
