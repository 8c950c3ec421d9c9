//! The `admission` check: what the API server accepts and refuses in a dry run.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::holds::LONGEST_HOLD;
use super::variables::{check_spelling, names_in};
use super::{ObjectRef, Task};
use crate::model::workload::WorkloadRef;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Admission {
    #[serde(default)]
    pub accepts: Vec<AdmissionCase>,
    #[serde(default)]
    pub refuses: Vec<AdmissionCase>,
    /// Seconds for which admission may still learn of a change; by default 3. With 0, a refusal comes at once.
    pub within: Option<u16>,
    /// Seconds for which the answers must then stay the same.
    #[serde(default, rename = "for")]
    pub lasting: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AdmissionCase {
    #[serde(rename = "try")]
    pub write: Write,
    /// Changes the object first, as a merge patch in which `containers` and `env` merge by name.
    #[serde(default)]
    pub merge: Map<String, Value>,
    /// Under `refuses`: words that the API server's message must have, all of them.
    #[serde(default)]
    pub because: Vec<String>,
    /// A code of the task's own for the opposite answer. Its sentence may have the server's message as `${detail}`.
    #[serde(rename = "else")]
    pub code: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Write {
    /// Creating each object of this file of the task.
    Create(String),
    /// Creating the pod that the workload would make next.
    NextPodOf(WorkloadRef),
    /// Patching the learner's object with `merge`, as `kubectl patch` does.
    Patch(ObjectRef),
    /// Evicting each of the workload's pods, one at a time.
    Evict(WorkloadRef),
}

impl Admission {
    pub fn cases(&self) -> impl Iterator<Item = &AdmissionCase> {
        self.accepts.iter().chain(&self.refuses)
    }

    pub(super) fn problem(&self, task: &Task) -> Option<(String, &'static str)> {
        let found = |problem: &str, suggestion| Some((problem.to_owned(), suggestion));
        if self.cases().next().is_none() {
            return found("tries nothing, so it could not fail", "Add `accepts` or `refuses`.");
        }
        if self.lasting > LONGEST_HOLD {
            return found("has to hold for too long", "Ask for 90 seconds at most.");
        }
        if self.refuses.iter().any(|case| case.because.iter().all(|words| words.trim().is_empty())) {
            return found(
                "would take a refusal for any reason",
                "Give words of the message under `because`.",
            );
        }
        if self.accepts.iter().any(|case| !case.because.is_empty()) {
            return found("has `because` under `accepts`", "Remove it, or move the case under `refuses`.");
        }
        self.cases().find_map(|case| case.problem(task))
    }
}

impl AdmissionCase {
    fn problem(&self, task: &Task) -> Option<(String, &'static str)> {
        let code = self.code.as_deref().unwrap_or_default();
        let is_given = |name: &&str| ["namespace", "other-namespace", "detail"].contains(name);
        if let Some(name) = names_in(task.prose.refusal(code)).find(|name| !is_given(name)) {
            let problem = format!("has no value for ${{{name}}} in the sentence of `{code}`");
            return Some((problem, "Use ${detail} or ${namespace}."));
        }
        match &self.write {
            Write::Create(path) => {
                let manifests = task.manifests(path).map_err(|mistake| mistake.problem);
                let problem = manifests.and_then(|all| {
                    if task.spec.needs.other_namespace.is_none()
                        && all.iter().any(super::Manifest::is_elsewhere)
                    {
                        return Err("the task has no second namespace".to_owned());
                    }
                    all.iter().try_for_each(|manifest| check_spelling(&manifest.body))
                });
                Some((
                    format!("tries `{path}`: {}", problem.err()?),
                    "Name a file of manifests in the task's folder.",
                ))
            }
            Write::Patch(object) if self.merge.is_empty() => {
                Some((format!("patches {object} with nothing"), "Add `merge`."))
            }
            Write::Evict(workload) if !self.merge.is_empty() => {
                Some((format!("changes the eviction of {workload}"), "Remove `merge`."))
            }
            Write::NextPodOf(_) | Write::Patch(_) | Write::Evict(_) => None,
        }
    }
}
