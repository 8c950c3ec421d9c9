//! Where one learner's files for one task run: scripts in the sandbox, and manifests through kubectl alone.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::fault::GradingFault;
use super::grading_cluster::GradingCluster;
use super::handin::Work;
use crate::check::reads_files;
use crate::cluster::LearnerAccount;
use crate::engine::{Machine, TaskRun};
use crate::sandbox::{Ending, Files, Job, Sandbox, ScriptRun};
use crate::support::error::system_words;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::process::command;
use crate::support::{files, secrets};

pub struct FileRunner<'a> {
    grading_cluster: &'a GradingCluster<'a>,
    pub pass: &'a LearnerAccount,
    work: &'a Work,
    /// As the last script left it, once one has run.
    folder: Option<Files>,
    limit: Duration,
}

impl<'a> FileRunner<'a> {
    pub fn new(
        grading_cluster: &'a GradingCluster,
        pass: &'a LearnerAccount,
        work: &'a Work,
        limit: Duration,
    ) -> Self {
        Self { grading_cluster, pass, work, folder: None, limit }
    }

    /// It gets the brief, since a question may name an object that differs from one run to the next.
    pub async fn script(
        &mut self,
        sandbox: &Sandbox,
        task_run: &TaskRun<'_>,
        name: &str,
        keeps: bool,
    ) -> std::result::Result<ScriptRun, GradingFault> {
        let mut folder = match self.folder.take() {
            Some(folder) => folder,
            None => task_run.handouts().await?.into_iter().chain(self.work.files.clone()).collect(),
        };
        // An earlier step's script may have removed it.
        folder.entry(name.to_owned()).or_insert_with(|| self.work.text(name).into_bytes());
        let variables: Vec<_> =
            ["NAMESPACE", "OTHER_NAMESPACE"].into_iter().zip(task_run.namespaces.all()).collect();
        let machine = Machine::of(task_run.cluster);
        let shared = if task_run.has_the_cluster() { Some(machine.read()?) } else { None };
        // Only a real sandbox can give it a machine.
        let task_client = task_run.task_client();
        let sandbox = if shared.is_some() { task_client.sandbox().await? } else { sandbox };
        let job = Job {
            arguments: &[],
            machine: shared.as_ref(),
            files: &folder,
            script: name,
            kubeconfig: &self.pass.kubeconfig(sandbox.server().as_deref())?,
            brief: &task_run.brief(),
            variables: &variables,
            limit: self.limit,
            answers: task_run.task.asks(task_run.step()),
            keeps: keeps || shared.is_some() || reads_files(&task_run.task),
        };
        let mut ran = sandbox.run(&job).await.map_err(|error| {
            GradingFault::transient(
                "sandbox-failed",
                &t!("grading-not-started", name, error = system_words(&error)),
            )
        })?;
        if let Some((before, after)) = shared.as_ref().zip(ran.machine.take()) {
            machine.update(before, &after)?;
            // A verifier that applies or runs the learner's file would lend it every right.
            let is_read = after
                .iter()
                .any(|(path, bytes)| before.get(path) != Some(bytes) && task_run.task.may_read(path));
            if is_read && !self.grading_cluster.is_unconfined {
                if task_run.task.impersonates() {
                    return Err(GradingFault::breach(&task_run.task.id, &t!("reach-learners-file")));
                }
                task_run.sandbox.lesser_rights.replace(Some(job.kubeconfig.to_owned()));
            }
        }
        self.folder = ran.files.take().or(Some(folder));
        let left =
            self.folder.iter().flatten().filter(|(path, _)| task_run.task.is_in_a_handed_out_folder(path));
        let texts =
            left.filter_map(|(path, bytes)| Some((path.clone(), String::from_utf8(bytes.clone()).ok()?)));
        task_run.working_copy.replace(Some(texts.collect()));
        Ok(ran)
    }

    /// `--force` makes an object again where the change is to a field that cannot be changed.
    pub async fn apply(&self, task_run: &TaskRun<'_>, list: &serde_json::Value) -> Result<ScriptRun> {
        let (scratch, program) = (self.grading_cluster.scratch, &self.grading_cluster.kubectl);
        let folder: PathBuf = scratch.folder(&format!("manifests/{}", task_run.namespaces.own))?;
        files::write(&folder.join("kubeconfig"), self.pass.kubeconfig(None)?)?;
        files::write(&folder.join("fix.json"), list.to_string())?;
        let mut kubectl = command(std::path::absolute(program).map_err(Error::file("run", program))?);
        kubectl.args(["apply", "--kubeconfig=kubeconfig", "--force", "-f", "fix.json"]).current_dir(&folder);
        kubectl.env_clear().env("HOME", scratch.folder("kubectl")?);
        let (ending, output) = match tokio::time::timeout(self.limit, kubectl.output()).await {
            Ok(ended) => {
                let ended = ended.map_err(Error::file("run", Path::new(program)))?;
                (Ending::Exited(ended.status), [ended.stdout, ended.stderr].concat())
            }
            Err(_) => (Ending::TooSlow, Vec::new()),
        };
        let output = secrets::hidden(&String::from_utf8_lossy(&output));
        Ok(ScriptRun { ending, answer: String::new(), output, files: None, machine: None })
    }
}
