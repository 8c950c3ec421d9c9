//! Where one learner's files for one task run: scripts in the sandbox, and manifests through kubectl alone.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::fault::Fault;
use super::handin::Work;
use super::workshop::Workshop;
use crate::cluster::Pass;
use crate::engine::TaskRun;
use crate::sandbox::{Ending, Files, Job, Ran, Sandbox};
use crate::support::error::{Error, Result};
use crate::support::process::command;
use crate::support::{files, secrets};

pub struct Bench<'a> {
    workshop: &'a Workshop<'a>,
    pub pass: &'a Pass,
    work: &'a Work,
    /// As the last script left it, once one has run.
    folder: Option<Files>,
    limit: Duration,
}

impl<'a> Bench<'a> {
    pub fn new(workshop: &'a Workshop, pass: &'a Pass, work: &'a Work, limit: Duration) -> Self {
        Self { workshop, pass, work, folder: None, limit }
    }

    /// It gets the brief, since a question may name an object that differs from one run to the next.
    pub async fn script(
        &mut self,
        sandbox: &Sandbox,
        task_run: &TaskRun<'_>,
        name: &str,
        keeps: bool,
    ) -> std::result::Result<Ran, Fault> {
        let mut folder = match self.folder.take() {
            Some(folder) => folder,
            None => task_run.handouts().await?.into_iter().chain(self.work.files.clone()).collect(),
        };
        // An earlier step's script may have removed it.
        folder.entry(name.to_owned()).or_insert_with(|| self.work.text(name).into_bytes());
        let variables: Vec<_> =
            ["NAMESPACE", "OTHER_NAMESPACE"].into_iter().zip(task_run.namespaces.all()).collect();
        let job = Job {
            files: &folder,
            script: name,
            kubeconfig: &self.pass.kubeconfig(sandbox.server().as_deref())?,
            brief: &task_run.brief(),
            variables: &variables,
            limit: self.limit,
            answers: task_run.task.asks(task_run.step()),
            keeps,
        };
        let mut ran = sandbox.run(&job).await.map_err(|error| {
            Fault::passing(
                "sandbox-failed",
                &format!("{name} could not be started: {error}. Grade it again."),
            )
        })?;
        self.folder = ran.files.take().or(Some(folder));
        Ok(ran)
    }

    /// `--force` makes an object again where the change is to a field that cannot be changed.
    pub async fn apply(&self, task_run: &TaskRun<'_>, list: &serde_json::Value) -> Result<Ran> {
        let (scratch, program) = (self.workshop.scratch, &self.workshop.kubectl);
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
        Ok(Ran { ending, answer: String::new(), output, files: None })
    }
}
