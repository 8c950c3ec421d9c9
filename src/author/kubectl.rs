//! Runs a fix's actions, and its commands with real kubectl and no shell, with no more rights than the task has.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cluster::Grant;
use crate::cluster::NeedError;
use crate::engine::act::{Actor, Performed, perform};
use crate::engine::{Scratch, TaskRun, handouts};
use crate::kube::Api;
use crate::support::error::Result;
use crate::support::process::{command, try_run};
use crate::task::{Action, Fix, FixLine, Task, Variables};

const COMMAND_LIMIT: Duration = Duration::from_mins(2);

pub(super) struct FixRunner {
    program: PathBuf,
    /// Where the files of fixes are written.
    folder: PathBuf,
    /// Shared, so that the cluster's kinds are discovered once.
    home: PathBuf,
    credentials: PathBuf,
    holders: RefCell<Vec<(Grant, Api)>>,
}

pub(super) enum FixOutcome {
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
            holders: RefCell::default(),
        })
    }

    pub async fn sign_in(&self, task_run: &TaskRun<'_>) -> Result<()> {
        let widest = Some(widest_grant(&task_run.task)).filter(|own| *own != Grant::Namespaces);
        for grant in [Grant::Declared, Grant::Namespaces].into_iter().chain(widest) {
            self.sign_in_with(grant, task_run).await?;
        }
        Ok(())
    }

    pub async fn sign_in_with(&self, grant: Grant, task_run: &TaskRun<'_>) -> Result<()> {
        let holder = task_run.credentials(grant, &self.credentials.join(grant.to_string())).await?;
        self.holders.borrow_mut().insert(0, (grant, holder));
        Ok(())
    }

    /// Variables name the objects as they were before the fix began.
    pub async fn run(&self, task_run: &TaskRun<'_>, fix: &Fix) -> Result<FixOutcome> {
        let (task, (observations, mut known)) = (&task_run.task, task_run.look().await?);
        // A right fix shows that the task's permissions are enough. A learner may try a wrong one with more.
        let grant = match fix.code {
            None => Grant::Declared,
            Some(_) if fix.rejected => Grant::Namespaces,
            Some(_) => widest_grant(task),
        };
        let mut output = String::new();
        for (number, line) in (1..).zip(&fix.run) {
            let variables = Variables {
                namespaces: &task_run.namespaces,
                snapshot: &observations.snapshot,
                known: &known,
            };
            let ran = match line {
                FixLine::Kubectl(own) => {
                    for name in handouts::named_in(task, own) {
                        handouts::write(task, name, &variables, &self.folder)?;
                    }
                    match variables.fill(&own.arguments) {
                        Ok(arguments) => self.kubectl(&arguments, grant).await,
                        Err(problem) => return Ok(FixOutcome::Failed(format!("In `{line}`, {problem}."))),
                    }
                }
                FixLine::Action(action) => Box::pin(self.act(task_run, action, &variables, grant)).await?,
            };
            match (ran, fix.rejected && number == fix.run.len()) {
                (Ok(printed), false) => output = printed,
                (Err(_), true) => {}
                (Ok(_), true) => {
                    return Ok(FixOutcome::Failed(format!("`{line}` should be rejected, but went through.")));
                }
                (Err(detail), false) => return Ok(FixOutcome::Failed(format!("`{line}` failed: {detail}."))),
            }
        }
        if !task.asks(task_run.step()) {
            return Ok(FixOutcome::Through { answer: None });
        }
        known.insert("output".to_owned(), output);
        let variables =
            Variables { namespaces: &task_run.namespaces, snapshot: &observations.snapshot, known: &known };
        Ok(match variables.in_text(fix.answer.as_deref().unwrap_or("${output}")) {
            Ok(answer) => FixOutcome::Through { answer: Some(answer) },
            Err(problem) => FixOutcome::Failed(format!("In its answer, {problem}.")),
        })
    }

    /// The inner error is the fix's own failure.
    async fn act(
        &self,
        task_run: &TaskRun<'_>,
        action: &Action,
        variables: &Variables<'_>,
        grant: Grant,
    ) -> Result<std::result::Result<String, String>> {
        let holder = self.holders.borrow().iter().find(|(own, _)| *own == grant).map(|(_, api)| api.clone());
        let Some(writer) = &holder else { return Ok(Err("it has not been given any rights".to_owned())) };
        let file = action.file().and_then(|path| task_run.task.folder.get(path)).unwrap_or_default();
        let known = &variables.found_in(&format!("{} {file}", serde_json::json!(action)));
        let kubeconfig = self.credentials.join(grant.to_string());
        let actor = Actor {
            task_client: task_run.task_client(),
            writer,
            kubeconfig: Some(&kubeconfig),
            known,
            is_a_fix: true,
        };
        match perform(actor, action).await {
            Ok(Performed::Done(printed)) => Ok(Ok(printed)),
            Ok(Performed::Refused(why)) => Ok(Err(why)),
            Err(error) if error.downcast_ref::<NeedError>().is_some() => Err(error),
            Err(error) => Ok(Err(error.to_string().trim_end_matches('.').to_owned())),
        }
    }

    async fn kubectl(&self, arguments: &[String], grant: Grant) -> std::result::Result<String, String> {
        match self.once(arguments, grant).await {
            Err(detail) if lost_a_pod(arguments, &detail) => self.once(arguments, grant).await,
            ran => ran,
        }
    }

    async fn once(&self, arguments: &[String], grant: Grant) -> std::result::Result<String, String> {
        let mut kubectl = command(&self.program);
        kubectl.args(arguments).current_dir(&self.folder).env_clear().env("HOME", &self.home);
        // Relative to the folder, since kubectl would split the home's path at a colon.
        let own = Path::new("../../credentials").join(self.credentials.file_name().unwrap_or_default());
        try_run(kubectl.env("KUBECONFIG", own.join(grant.to_string())), COMMAND_LIMIT).await
    }
}

fn widest_grant(task: &Task) -> Grant {
    let stays_within = task.cluster_wide_manifests().is_empty() && !task.deletes_other_namespace();
    if stays_within { Grant::Namespaces } else { Grant::Kinds }
}

/// kubectl lists the pods and then changes each, so one that an earlier rollout is ending can go in between.
fn lost_a_pod(arguments: &[String], detail: &str) -> bool {
    let selects = |word: &String| word == "--all" || word.starts_with("-l") || word.starts_with("--selector");
    detail.contains("(NotFound): pods ") && arguments.iter().any(selects)
}
