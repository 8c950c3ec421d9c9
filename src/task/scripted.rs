//! What follows for a task from its having scripts.

use super::script::{PLACES, SCRIPT_FOLDERS, Script, on_machine};
use super::{Action, Check, Expect, Task};
use crate::support::error::Result;
use crate::support::language::t;

const MOST_SECONDS: u16 = 540;

impl Script {
    pub(super) fn problem(&self, task: &Task, is_a_check: bool) -> Option<(String, &'static str)> {
        let is_a_place = |path: &str| {
            let top = path.strip_prefix('/').and_then(|rest| rest.split('/').next());
            top.is_some_and(|top| PLACES.contains(&top))
        };
        let (problem, advice) = if !task.spec.needs.whole_cluster {
            ("can change anything in the cluster", "Write `needs: {wholeCluster: true}`.")
        } else if on_machine(&self.run).is_none() || task.folder.get(&self.run).is_none() {
            ("is no file under scripts/ or fixes/", "Put it there; a link does not count.")
        } else if !is_a_place(&self.working_folder()) {
            ("would run in a folder that it does not have", "Name one under /root, /task, /opt or /tmp.")
        } else if self.seconds.is_some_and(|seconds| !(1..=MOST_SECONDS).contains(&seconds)) {
            ("gets too little or too much time", "Give it 1 to 540 seconds.")
        } else if is_a_check && self.may_fail {
            ("could not fail", "Remove `mayFail`.")
        } else if !is_a_check && !self.fails_if_prints.is_empty() {
            ("is no check", "Remove `failsIfPrints`.")
        } else if self.fails_if_prints.iter().any(String::is_empty) {
            ("could not pass, since any output has an empty text", "Name a text under `failsIfPrints`.")
        } else {
            return None;
        };
        Some((format!("runs `{}`, which {problem}", self.run), advice))
    }
}

impl Action {
    pub fn script(&self) -> Option<&Script> {
        if let Self::Script(script) = self { Some(script) } else { None }
    }
}

impl Check {
    pub fn script(&self) -> Option<&Script> {
        if let Expect::Script(script) = &self.expect { Some(script) } else { None }
    }
}

impl Task {
    /// Each text by its path on the machine, without the first slash.
    pub fn script_files(&self) -> impl Iterator<Item = (String, &str)> {
        self.folder.files.iter().filter_map(|(path, text)| Some((on_machine(path)?, text.as_str())))
    }

    /// Those of them that the learner gets and may edit: its manifests.
    pub fn editable_files(&self) -> Vec<String> {
        let is_a_manifest = |(path, text): &(&String, &String)| {
            path.starts_with(SCRIPT_FOLDERS[0])
                && matches!(path.rsplit('.').next(), Some("yaml" | "yml"))
                && text.contains("apiVersion")
        };
        self.folder.files.iter().filter(is_a_manifest).filter_map(|(path, _)| on_machine(path)).collect()
    }

    /// Whether a script of the course may read this file of the machine. It need not name it, as when it takes a whole folder.
    pub fn may_read(&self, path: &str) -> bool {
        let is_scratch =
            path.starts_with("tmp/") && !self.script_files().any(|(_, text)| text.contains("/tmp"));
        !is_scratch && !path.ends_with('/')
    }

    /// A script asks what somebody else may do.
    pub fn impersonates(&self) -> bool {
        self.script_files().any(|(_, text)| text.contains("--as=") || text.contains("--as "))
    }

    /// Nothing can tell whether its work is done.
    pub fn is_unchecked(&self, step: usize) -> bool {
        let checks = self.spec.steps.get(step).map_or(&[][..], |step| &step.checks);
        checks.iter().any(|check| matches!(check.expect, Expect::Unchecked))
    }

    /// Only a course that was moved in may lack one.
    pub fn has_a_solution(&self, step: usize) -> bool {
        !self.spec.needs.whole_cluster || !self.fixes_of(step).solution.is_empty()
    }

    /// On real nodes, every right in the cluster leads to the machine that runs them.
    pub fn require_consent_to_real_nodes(&self) -> Result<()> {
        self.consent(|| self.spec.needs.whole_cluster.then(|| t!("reach-scripts")))
    }
}
