//! `task.yaml`. Every choice is a map with one key, so a new kind of check or action is a new key,
//! and files written for this version stay valid.

use schemars::JsonSchema;
use serde::Deserialize;

use super::guards::GUARDS_CHECK;
use super::{About, Action, Check, Draw, Expect, Guards, Needs};

/// A task of k8s-practice.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub version: u32,
    #[serde(default)]
    #[expect(dead_code, reason = "`Heading` reads it, without the rest")]
    about: About,
    #[serde(default)]
    pub needs: Needs,
    /// Each pod with `$workload` gets the settings that Pod Security `restricted` asks for, where it has none of its own.
    #[serde(default)]
    pub restricted: bool,
    /// Manifests and folders that the learner is given; prose names them by `${file:PATH}`.
    #[serde(default)]
    pub handouts: Vec<String>,
    /// What solving the task takes. Graded work gets this, and ordinary rights in the task's namespaces.
    #[serde(default)]
    pub permissions: Vec<Permission>,
    pub draw: Option<Draw>,
    pub start: Vec<Action>,
    /// The code with which the first step that is no question is refused once the start is complete.
    pub symptom: Option<String>,
    /// What no fix may do, in any step that is no question and has no `guards` check of its own.
    pub guards: Option<Guards>,
    pub steps: Vec<Step>,
}

impl Spec {
    /// With what its checks take from the rest of the file.
    pub(super) fn completed(mut self) -> Self {
        self.needs = self.needs.completed();
        for step in &mut self.steps {
            step.checks.iter_mut().for_each(|check| check.step.clone_from(&step.id));
        }
        self.with_guarded_steps()
    }

    /// Gives the task's guards to each step that mends something and has none of its own.
    fn with_guarded_steps(mut self) -> Self {
        let Some(guards) = &self.guards else { return self };
        let does_without = |check: &Check| matches!(check.expect, Expect::Answer(_) | Expect::Guards(_));
        for step in &mut self.steps {
            if !step.checks.is_empty() && !step.checks.iter().any(does_without) {
                let (id, expect) = (GUARDS_CHECK.to_owned(), Expect::Guards(guards.clone()));
                step.checks.push(Check {
                    id,
                    keep: false,
                    in_other_namespace: false,
                    expect,
                    step: step.id.clone(),
                });
            }
        }
        self
    }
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

    /// In the task's namespaces.
    pub fn to(verbs: &[&str], resource: &str) -> Self {
        let verbs = verbs.iter().map(|verb| (*verb).to_owned()).collect();
        Self { resources: vec![resource.to_owned()], verbs, cluster_wide: false, optional: false }
    }

    pub fn is_cluster_wide(&self, resource: &str) -> bool {
        self.cluster_wide || resource == "nodes" || resource.starts_with('/')
    }

    /// Each as `VERB RESOURCE`.
    pub fn writes(&self) -> impl Iterator<Item = String> {
        let verbs = self.verbs.iter().filter(|verb| !Self::READING_VERBS.contains(&verb.as_str()));
        verbs.flat_map(|verb| self.resources.iter().map(move |resource| format!("{verb} {resource}")))
    }

    pub fn only_reads(&self) -> bool {
        self.verbs.iter().all(|verb| Self::READING_VERBS.contains(&verb.as_str()))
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
    /// Scripts that run as the step begins.
    #[serde(default)]
    pub start: Vec<Action>,
    pub checks: Vec<Check>,
}
