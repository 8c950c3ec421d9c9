//! Runs a step's drills, once all its other checks have passed. They are the only checks that write.

mod load;
mod run;

use std::time::{Duration, Instant};

use serde_json::json;

use super::TaskRun;
use super::client::TaskClient;
pub use super::drill_log::DrillLog;
use super::drill_undo::Undo;
use super::judge::Judge;
use super::observe::Observations;
use crate::check::drill::{self, DrillResult};
use crate::check::{Reason, Status, Verdict};
use crate::snapshot::{Object, PodExt};
use crate::support::error::Result;
use crate::support::language::t;
use crate::support::time::Deadline;
use crate::task::{Check, SPEC_FILE, Values, Variables};
use load::Load;
use run::DrillRun;

/// For a drill and the undoing of it, with a margin for the last requests.
const DRILL_LIMIT: Duration = Duration::from_secs(85);
/// For the pods to come to rest after another drill.
const REST_LIMIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Always,
    /// A result stands for as long as the learner's specs do.
    IfChanged,
}

pub struct Drills<'a> {
    pub task_run: &'a TaskRun<'a>,
    pub log: DrillLog,
    /// Nothing is written to the cluster before this has taken the log.
    pub store: &'a dyn Fn(&DrillLog) -> Result<()>,
}

impl TaskRun<'_> {
    /// The current step's verdict, once it is certain. `answer` is for a step that asks a question.
    pub async fn judge(&self, answer: Option<&str>) -> Result<Verdict> {
        let mut verdict = self.judging(answer)?.verdict().await?;
        if Drills::are_due(&verdict) {
            // On a cluster that is thrown away or cleared next, nobody would look for a stored undo.
            let mut drills = Drills { task_run: self, log: DrillLog::default(), store: &|_| Ok(()) };
            Box::pin(drills.run(&mut verdict, answer, Repeat::Always)).await?;
        }
        Ok(verdict)
    }
}

impl Drills<'_> {
    /// Whether drills are all that a verdict still lacks.
    pub fn are_due(verdict: &Verdict) -> bool {
        let statuses = || verdict.findings.iter().map(|finding| &finding.status);
        statuses().any(|own| matches!(own, Status::Deferred(_)))
            && !statuses().any(|own| matches!(own, Status::Objected(_) | Status::NotSent))
    }

    /// Completes the verdict. The first drill that does not pass is the last.
    pub async fn run(&mut self, verdict: &mut Verdict, answer: Option<&str>, repeat: Repeat) -> Result<()> {
        let task_run = self.task_run;
        let (judge, step) = (task_run.judging(answer)?, task_run.step());
        let specs = digest(&judge, &judge.observe().await?);
        for (index, check) in task_run.task.checks(step).into_iter().enumerate() {
            if check.drill().is_none() || !Self::are_due(verdict) {
                continue;
            }
            let key = format!("{}/{}", task_run.task.step_id(step), check.id);
            let kept =
                self.log.kept.get(&key).filter(|(then, _)| repeat == Repeat::IfChanged && *then == specs);
            let result = if let Some((_, result)) = kept {
                result.clone()
            } else {
                let mut result = Box::pin(self.drill(check, &judge, verdict)).await?;
                if digest(&judge, &judge.observe().await?) != specs {
                    result = DrillResult::Spoiled { detail: t!("detail-drill-disturbed") };
                }
                // The cluster may do better the next time, and no spec shows a fix on a node.
                if !matches!(result, DrillResult::Spoiled { .. }) && !task_run.task.spec.needs.node_shell {
                    self.log.kept.insert(key, (specs.clone(), result.clone()));
                    (self.store)(&self.log)?;
                }
                result
            };
            verdict.findings.extend(result.of_requests(check));
            if let Some(finding) = verdict.findings.get_mut(index) {
                finding.status = result.status();
            }
        }
        Ok(())
    }

    /// `written` still has its variables.
    async fn drill(&mut self, written: &Check, judge: &Judge<'_>, verdict: &Verdict) -> Result<DrillResult> {
        let observations = match at_rest(judge).await? {
            Ok(observations) => observations,
            Err(reason) => return Ok(DrillResult::Spoiled { detail: reason.to_string() }),
        };
        let (began, TaskClient { namespaces, task, meter, .. }) = (Instant::now(), judge.task_client);
        let task_client =
            TaskClient { namespace: namespaces.pick(written.in_other_namespace), ..judge.task_client };
        let (snapshot, evidence) = (&observations.snapshot, judge.evidence(&observations));
        let variables = Variables { namespaces, snapshot, known: &Values::new() };
        let check: Check =
            variables.fill(written).map_err(|problem| task.folder.mistake(SPEC_FILE, problem))?;
        let known = &variables.found_in(&json!(written).to_string());
        let Some((drill, written)) = check.drill().zip(written.drill()) else {
            return Err(task.folder.mistake(SPEC_FILE, format!("check `{}` is no drill", check.id)));
        };
        let undo = match Undo::plan(task_client, &drill.actions, &written.undo, known, snapshot).await? {
            Ok(undo) => undo,
            Err(detail) => return Ok(DrillResult::Spoiled { detail }),
        };
        meter.note(&drill::announcement(&check.id, evidence));
        meter.stage(&t!("note-drill", seconds = drill.within + drill.lasting));
        self.log.pending = Some(undo);
        self.log
            .pods
            .extend(snapshot.pods.iter().filter(|pod| pod.is_live()).map(|pod| pod.uid().to_owned()));
        (self.store)(&self.log)?;

        let load = Load::of(drill, &judge.checks, verdict, evidence);
        let drill_run =
            DrillRun { task_client, judge, check: &check, drill, actions: &written.actions, known, load };
        let result = Box::pin(drill_run.run()).await;
        self.undo_within(DRILL_LIMIT.saturating_sub(began.elapsed())).await?;
        result
    }

    /// Undoes a drill that an earlier command left.
    pub async fn undo(&mut self) -> Result<()> {
        if let Some(undo) = &mut self.log.pending {
            undo.spare_revisions();
            self.task_run.task_client().meter.note(&t!("note-drill-left"));
        }
        self.undo_within(REST_LIMIT).await
    }

    async fn undo_within(&mut self, limit: Duration) -> Result<()> {
        let Some(undo) = &self.log.pending else { return Ok(()) };
        let task_client = self.task_run.task_client();
        task_client.meter.stage(&t!("note-drill-undo"));
        Box::pin(undo.run(task_client, limit)).await?;
        self.log.pending = None;
        (self.store)(&self.log)
    }
}

fn digest(judge: &Judge, observations: &Observations) -> String {
    drill::digest(&judge.checks, judge.evidence(observations))
}

/// A state in which the step's other checks pass again, or else what stands against that.
async fn at_rest(judge: &Judge<'_>) -> Result<std::result::Result<Observations, Reason>> {
    let mut deadline = Deadline::after(REST_LIMIT);
    loop {
        let observations = judge.observe().await?;
        let Some(objection) = judge.judge(&observations).objection().cloned() else {
            return Ok(Ok(observations));
        };
        if !deadline.pause().await {
            return Ok(Err(objection.reason));
        }
    }
}
