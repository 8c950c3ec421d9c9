//! Runs a course's own scripts: confined, with every right in the cluster, and on the task's machine.

use std::time::Duration;

use k8s_openapi::api::core::v1::Node;
use lazy_regex::regex;

use super::client::TaskClient;
use super::error::EngineError;
use super::machine::Machine;
use super::motion;
use crate::check::{self, Reason, Status, Verdict};
use crate::cluster::{LEARNER_ROLE, tools};
use crate::kube::Api;
use crate::sandbox::{CourseJob, CourseRun, Ending, Files, MOST_FOLDER_MIB, MOST_OUTPUT_MIB, Sandbox};
use crate::snapshot::{Object, is_fleet};
use crate::support::error::{Error, Result, system_words};
use crate::support::language::t;
use crate::support::text::shortened;
use crate::support::time::Deadline;
use crate::task::{Check, PLACES, Script};

/// How long a verifier that has refused waits for pods that are still on their way.
const REST_LIMIT: Duration = Duration::from_mins(1);

/// A script that ran to its end.
pub struct Ran {
    pub has_succeeded: bool,
    pub lines: Vec<String>,
}

/// Why a script's outcome says nothing about the learner's work.
type Trouble = Reason;

impl TaskClient<'_> {
    /// It is looked for when the first script is run.
    pub async fn sandbox(&self) -> Result<&Sandbox> {
        let find = async || {
            let kubectl = tools::standalone_kubectl(self.api.version, self.meter).await?;
            let found = Sandbox::find(self.sandbox.means, self.cluster, &kubectl, self.meter).await;
            Ok(found.map_err(|why| EngineError::NotConfined { task: self.task.id.clone(), why })?)
        };
        self.sandbox.found.get_or_try_init(find).await
    }

    /// Before anything is changed for the task.
    pub async fn require_programs(&self) -> Result<()> {
        self.attempt_script(None).await?.map(drop).map_err(|trouble| self.unfinished(&trouble))
    }

    /// For an action.
    pub(super) async fn run_script(&self, script: &Script) -> Result<Ran> {
        self.meter.stage(&t!("script-running", script = script.run));
        self.attempt_script(Some(script)).await?.map_err(|trouble| self.unfinished(&trouble))
    }

    /// For a start, which the learner cannot go on from if it is not whole.
    pub(super) async fn set_up_by(&self, script: &Script) -> Result<()> {
        let Ran { has_succeeded, lines } = self.run_script(&self.fill(script).await?).await?;
        let (run, said) = (script.run.clone(), check::script::telling_line(&lines));
        if has_succeeded {
            return Ok(());
        } else if script.may_fail && !check::script::blames_the_cluster(&lines) {
            self.meter.note(&t!("note-script-failed", script = run, said));
            return Ok(());
        }
        Err(EngineError::ScriptFailed { task: self.task.id.clone(), script: run, said }.into())
    }

    /// Completes a verdict whose other checks have passed.
    pub(super) async fn run_verifiers(&self, checks: &[Check], verdict: &mut Verdict) -> Result<()> {
        for (index, check) in checks.iter().enumerate() {
            if let Some(script) = check.script().filter(|_| verdict.objection().is_none())
                && let Some(finding) = verdict.findings.get_mut(index)
            {
                (finding.status, finding.output) = self.verify_by(script, &check.id).await?;
            }
        }
        Ok(())
    }

    async fn verify_by(&self, script: &Script, id: &str) -> Result<(Status, Vec<String>)> {
        self.meter.stage(&t!("script-running", script = script.run));
        let mut was_moving = motion::awaited(self.api).await?.is_some();
        loop {
            let Ran { has_succeeded, lines } = match self.attempt_script(Some(script)).await? {
                Ok(ran) => ran,
                Err(trouble) => return Ok((Status::Objected(trouble.into()), Vec::new())),
            };
            let Some(reason) = check::script::refusal(script, has_succeeded, &lines) else {
                return Ok((Status::Passed(self.passed(script, id).await?), Vec::new()));
            };
            if !std::mem::take(&mut was_moving) {
                // A script hides that the cluster has stopped answering, and this does not.
                motion::awaited(self.api).await?;
                return Ok((Status::Objected(reason.into()), check::script::last_lines(lines)));
            }
            // Few verifiers wait for a rollout, and a right fix must not fail for being fresh.
            let mut deadline = Deadline::after(REST_LIMIT);
            while let Some(what) = motion::awaited(self.api).await?
                && deadline.pause().await
            {
                self.meter.stage(&t!("waiting-up-to", what, seconds = REST_LIMIT.as_secs()));
            }
        }
    }

    async fn passed(&self, script: &Script, id: &str) -> Result<String> {
        let own = Some(self.task.prose.passed(id).to_owned()).filter(|text| !text.is_empty());
        let text = own.unwrap_or_else(|| t!("passed-script", script = script.run));
        Ok(if self.cluster.has_kubelets().await? { text } else { t!("passed-script-simulated", text) })
    }

    async fn attempt_script(&self, script: Option<&Script>) -> Result<std::result::Result<Ran, Trouble>> {
        let (sandbox, machine) = (self.sandbox().await?, Machine::of(self.cluster));
        let (shared, mut own) = (machine.read()?, self.script_files().await?);
        let manifests = self.task.editable_files();
        own.retain(|name, _| !manifests.contains(name));
        // The task's other files come last, so that nobody's work can replace a verifier.
        let all: Files = shared.clone().into_iter().chain(own.clone()).collect();
        let own_rights = || self.cluster.own_kubeconfig(sandbox.server().as_deref(), &self.namespaces.own);
        let lesser_rights = self.sandbox.lesser_rights.borrow().clone();
        let (lacks_rights, kubeconfig) =
            (lesser_rights.is_some(), lesser_rights.map_or_else(own_rights, Ok)?);
        let programs = &self.task.spec.needs.programs;
        let job = CourseJob { script, programs, machine: &all, kubeconfig: &kubeconfig, lacks_rights };
        let not_run = |detail| {
            Ok(Err(Reason::ScriptNotRun { script: script.map_or("sh", |own| &own.run).to_owned(), detail }))
        };
        let ended = tokio::select! {
            biased;
            () = self.until_put_back(), if script.is_some() => return not_run(t!("script-put-back")),
            ended = sandbox.run_for_course(&job) => ended,
        };
        let CourseRun { ran, missing, complaints } = match ended {
            Ok(ended) => ended,
            Err(error) => return not_run(system_words(&error)),
        };
        if let Some(tool) = missing {
            return Ok(Err(Reason::MissingTool { tool }));
        }
        let mut said = ran.output.lines().chain(complaints.iter().map(String::as_str));
        if let Some(line) = said.find(|line| line.contains(LEARNER_ROLE) && line.contains("orbidden")) {
            return not_run(shortened(line, 300));
        }
        match (ran.ending, ran.machine) {
            (Ending::TooSlow, _) => {
                not_run(t!("script-too-slow", seconds = script.map_or(0, |own| own.limit().as_secs())))
            }
            (Ending::TooLoud, _) => not_run(t!("script-too-loud", limit = MOST_OUTPUT_MIB)),
            (Ending::Exited(_), None) => not_run(t!("script-too-large", limit = MOST_FOLDER_MIB)),
            (Ending::Exited(status), Some(mut left)) => {
                left.retain(|name, _| !own.contains_key(name));
                let mut before = shared;
                before.retain(|name, _| !own.contains_key(name));
                if script.is_some() {
                    machine.update(&before, &left)?;
                }
                Ok(Ok(Ran { has_succeeded: status.success(), lines: check::script::lines(&ran.output) }))
            }
        }
    }

    /// Another command has begun to undo the task, and a script must not write into what comes next.
    async fn until_put_back(&self) {
        while self.cluster.is_broken_for(&self.namespaces.slot) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    /// Makes the machine, with the manifests that the learner may edit.
    pub(super) async fn make_machine(&self) -> Result<()> {
        let (mut all, manifests) = (self.script_files().await?, self.task.editable_files());
        all.retain(|name, _| manifests.contains(name));
        all.extend(PLACES.map(|place| (format!("{place}/"), Vec::new())));
        self.sandbox.lesser_rights.take();
        Machine::of(self.cluster).update(&Files::new(), &all)
    }

    /// As they would be run.
    pub async fn script_texts(&self, scripts: impl Iterator<Item = &Script>) -> Result<Vec<String>> {
        let all = self.script_files().await?;
        let texts = scripts.filter_map(|own| all.get(own.path().trim_start_matches('/')));
        Ok(texts.map(|own| String::from_utf8_lossy(own).into_owned()).collect())
    }

    /// With this cluster's names for the nodes, and with the line ends that a shell wants.
    async fn script_files(&self) -> Result<Files> {
        let called = &self.task.spec.needs.node_names;
        let mut nodes: Vec<Node> =
            if called.is_empty() { Vec::new() } else { Api::list(self.api.all()).await? };
        nodes.retain(|node| !is_fleet(node));
        let here = |word: &lazy_regex::Captures| {
            let node = called.iter().zip(&nodes).find(|(name, _)| **name == word[0]);
            node.map_or(&word[0], |(_, node)| node.name()).to_owned()
        };
        let adapted =
            |text: &str| regex!(r"[\w-]+").replace_all(&text.replace("\r\n", "\n"), here).into_owned();
        Ok(self.task.script_files().map(|(path, text)| (path, adapted(text).into_bytes())).collect())
    }

    fn unfinished(&self, trouble: &Trouble) -> Error {
        let (task, why) = (self.task.id.clone(), trouble.to_string());
        match trouble {
            Reason::MissingTool { .. } => EngineError::MissingTool { task, why }.into(),
            _ => EngineError::ScriptNotRun { task, why }.into(),
        }
    }
}
