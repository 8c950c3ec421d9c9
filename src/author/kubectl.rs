//! Runs a fix's commands with real kubectl, no shell, and no more rights than the task has.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cluster::Grant;
use crate::engine::{Scratch, TaskRun, handouts};
use crate::support::error::Result;
use crate::support::process::{command, try_run};
use crate::task::{Fix, Variables};

const COMMAND_LIMIT: Duration = Duration::from_mins(2);

pub(super) struct FixRunner {
    program: PathBuf,
    /// Where the files of fixes are written.
    folder: PathBuf,
    /// Shared, so that the cluster's kinds are discovered once.
    home: PathBuf,
    credentials: PathBuf,
}

pub(super) enum Ran {
    /// With its answer, if the step asks for one.
    Through {
        answer: Option<String>,
    },
    Failed(String),
}

impl FixRunner {
    pub fn new(scratch: &Scratch, program: &Path, namespace: &str) -> Result<Self> {
        Ok(Self {
            program: program.to_owned(),
            folder: scratch.folder(&format!("files/{namespace}"))?,
            home: scratch.folder("kubectl")?,
            credentials: scratch.folder(&format!("credentials/{namespace}"))?,
        })
    }

    pub async fn sign_in(&self, task_run: &TaskRun<'_>) -> Result<()> {
        for grant in [Grant::Declared, Grant::Namespaces] {
            self.sign_in_with(grant, task_run).await?;
        }
        Ok(())
    }

    pub async fn sign_in_with(&self, grant: Grant, task_run: &TaskRun<'_>) -> Result<()> {
        task_run.credentials(grant, &self.credentials.join(grant.to_string())).await
    }

    /// Variables name the objects as they were before the fix began.
    pub async fn run(&self, task_run: &TaskRun<'_>, fix: &Fix) -> Result<Ran> {
        let (task, (observations, mut known)) = (&task_run.task, task_run.look().await?);
        // A right fix shows that the task's permissions are enough. A learner may try a wrong one with more.
        let grant = if fix.code.is_none() { Grant::Declared } else { Grant::Namespaces };
        let mut output = String::new();
        for (number, line) in (1..).zip(&fix.run) {
            let variables = Variables {
                namespaces: &task_run.namespaces,
                snapshot: &observations.snapshot,
                known: &known,
            };
            for name in handouts::named_in(task, line) {
                handouts::write(task, name, &variables, &self.folder)?;
            }
            let arguments = match variables.fill(&line.arguments) {
                Ok(arguments) => arguments,
                Err(problem) => return Ok(Ran::Failed(format!("In `{}`, {problem}.", line.text))),
            };
            let mut ran = self.once(&arguments, grant).await;
            if ran.as_ref().is_err_and(|detail| lost_a_pod(&arguments, detail)) {
                ran = self.once(&arguments, grant).await;
            }
            match (ran, fix.rejected && number == fix.run.len()) {
                (Ok(printed), false) => output = printed,
                (Err(_), true) => {}
                (Ok(_), true) => {
                    return Ok(Ran::Failed(format!("`{}` should be rejected, but went through.", line.text)));
                }
                (Err(detail), false) => return Ok(Ran::Failed(format!("`{}` failed: {detail}.", line.text))),
            }
        }
        if !task.asks(task_run.step()) {
            return Ok(Ran::Through { answer: None });
        }
        known.insert("output".to_owned(), output);
        let variables =
            Variables { namespaces: &task_run.namespaces, snapshot: &observations.snapshot, known: &known };
        Ok(match variables.in_text(fix.answer.as_deref().unwrap_or("${output}")) {
            Ok(answer) => Ran::Through { answer: Some(answer) },
            Err(problem) => Ran::Failed(format!("In its answer, {problem}.")),
        })
    }

    async fn once(&self, arguments: &[String], grant: Grant) -> std::result::Result<String, String> {
        let mut kubectl = command(&self.program);
        kubectl.args(arguments).current_dir(&self.folder).env_clear().env("HOME", &self.home);
        // Relative to the folder, since kubectl would split the home's path at a colon.
        let own = Path::new("../../credentials").join(self.credentials.file_name().unwrap_or_default());
        try_run(kubectl.env("KUBECONFIG", own.join(grant.to_string())), COMMAND_LIMIT).await
    }
}

/// kubectl lists the pods and then changes each, so one that an earlier rollout is ending can go in between.
fn lost_a_pod(arguments: &[String], detail: &str) -> bool {
    let selects = |word: &String| word == "--all" || word.starts_with("-l") || word.starts_with("--selector");
    detail.contains("(NotFound): pods ") && arguments.iter().any(selects)
}
