//! The `drill` check: what the product does to the learner's work, and what has to be true meanwhile.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::holds::problem_in;
use super::{Action, Observe, Observed, PatchKind, Rule};
use crate::snapshot::{BuiltInKind, kind_named};

/// The rest of a drill's 90 seconds is for putting things back.
const LONGEST_TRIAL: u32 = 60;

/// In its rules, `start` is when the drill began. Its variables get their values then, too.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    /// In order. What they patch, roll or apply is put back afterwards.
    #[serde(default, rename = "do")]
    pub actions: Vec<Action>,
    /// Commands and evictions that take back what `do` has left inside pods. They must do no harm if it has not run.
    #[serde(default)]
    pub undo: Vec<Action>,
    #[serde(default)]
    pub observe: Observed,
    /// Each has to be true after every change, from the first action to the end.
    #[serde(default)]
    pub throughout: Vec<Rule>,
    /// They have to come true together, after the last action.
    #[serde(default)]
    pub eventually: Vec<Rule>,
    /// Seconds for the actions and for `eventually`; by default 30.
    #[serde(default = "thirty")]
    pub within: u16,
    /// Seconds for which the drill goes on after that.
    #[serde(default, rename = "for")]
    pub lasting: u16,
    pub requests: Option<DrillRequests>,
}

/// Requests in a loop, from the first action to the end, of which none may fail. Simulated nodes send none.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DrillRequests {
    /// The id of the step's `traffic` check whose request is repeated.
    pub of: String,
    /// The code of the refusal.
    #[serde(rename = "else")]
    pub code: String,
}

fn thirty() -> u16 {
    30
}

impl Drill {
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.throughout.iter().chain(&self.eventually)
    }

    pub fn codes(&self) -> impl Iterator<Item = &str> {
        let of_requests = self.requests.as_ref().map(|own| &own.code);
        self.rules().map(|rule| &rule.code).chain(of_requests).map(String::as_str)
    }

    pub fn runs_a_command(&self) -> bool {
        self.actions.iter().chain(&self.undo).any(|action| matches!(action, Action::Exec(_)))
            || self.observe.values().any(Observe::runs_a_command)
    }

    fn reads_an_output(&self, rule: &Rule) -> bool {
        let is_an_output = |name: &String| self.observe.get(name).is_some_and(Observe::runs_a_command);
        rule.that.compile().is_ok_and(|own| own.variables.iter().any(is_an_output))
    }

    /// `traffic` has the ids of its step's `traffic` checks.
    pub(super) fn problem(&self, traffic: &[&str]) -> Option<(String, &'static str)> {
        let is_sent = |requests: &DrillRequests| traffic.contains(&requests.of.as_str());
        let (problem, advice) = if self.rules().next().is_none() {
            ("has no rule, so it could not fail", "Add one under `throughout` or `eventually`.")
        } else if self.eventually.is_empty() && self.lasting == 0 {
            ("would end before anything has happened", "Add `eventually`, or `for`.")
        } else if u32::from(self.within) + u32::from(self.lasting) > LONGEST_TRIAL || self.within == 0 {
            ("takes no time, or too long", "Give `within` 1 second or more, and it and `for` 60 at most.")
        } else if self.rules().any(|rule| rule.within.is_some()) {
            ("has a rule with its own `within`", "Put `within` beside `eventually`.")
        } else if !self.requests.iter().all(is_sent) {
            ("repeats the requests of no check", "Name a `traffic` check of its step under `of`.")
        } else if self.undo.iter().any(|action| !matches!(action, Action::Exec(_) | Action::Evict(_))) {
            ("has more than `exec` and `evict` under `undo`", "Remove that: all else is put back by itself.")
        } else if self.throughout.iter().any(|rule| self.reads_an_output(rule)) {
            ("reads a command's output under `throughout`, which no watch reports", "Use `eventually`.")
        } else if let Some(problem) = self.actions.iter().find_map(cannot_be_undone) {
            problem
        } else {
            return self.rules().flat_map(Rule::expressions).find_map(|own| problem_in(own, &self.observe));
        };
        Some((problem.to_owned(), advice))
    }
}

fn cannot_be_undone(action: &Action) -> Option<(&'static str, &'static str)> {
    const OUTSIDE: (&str, &str) = ("acts outside the task's namespaces", "A drill has to stay in them.");
    match action {
        Action::LabelNodes { .. } | Action::TaintNodes { .. } | Action::OnNode(_) => Some(OUTSIDE),
        Action::Patch(patch)
            if BuiltInKind::named(&patch.object.kind).is_some_and(|own| !own.is_namespaced) =>
        {
            Some(OUTSIDE)
        }
        Action::Patch(patch) if patch.kind == PatchKind::Json => {
            Some(("has a JSON patch, which is not put back", "Use `merge` or `strategic`."))
        }
        Action::Delete(object) if kind_named(&object.kind) != "Pod" => {
            Some(("deletes what nothing would bring back", "Delete only the pods of a workload."))
        }
        Action::Helm(_) | Action::Kustomize(_) | Action::Copy { .. } | Action::Script(_) => {
            Some(("runs a tool, whose work is not put back", "Use `apply` or `patch`."))
        }
        Action::Apply(_)
        | Action::Patch(_)
        | Action::Delete(_)
        | Action::Wait(_)
        | Action::Roll(_)
        | Action::Evict(_)
        | Action::Exec(_) => None,
    }
}
