//! Records each step as it passes. Whatever goes wrong here is a warning, and changes no verdict.

use std::collections::BTreeSet;

use super::format::{NODES, PODS, StepRecord};
use super::naming::Naming;
use super::shelf::{self, CurrentAttempt, Solved};
use super::state::RecordedState;
use super::{answer, diff};
use crate::check::reads_files;
use crate::diagnosis::range_stream::Release;
use crate::engine::{TaskRun, Workspace};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;
use crate::task::Values;

/// A record is of the task's own namespaces, and a review must not replace the one that is to be handed in.
pub fn covers(task_run: &TaskRun<'_>) -> bool {
    !task_run.has_the_cluster() && !task_run.attempt.effort.is_a_review
}

/// Notes the broken state, which the first step's changes are told from.
pub async fn begin(workspace: &Workspace, _held: &Lock, task_run: &TaskRun<'_>) {
    if !covers(task_run) {
        return;
    }
    let attempt = &task_run.attempt;
    let noted = async {
        // It refuses a file that is not ours.
        CurrentAttempt::load(workspace, attempt)?;
        let state = RecordedState::of_work(task_run.task_client()).await?;
        CurrentAttempt { cluster: attempt.cluster.clone(), number: attempt.number, state, steps: Vec::new() }
            .save(workspace, attempt)
    };
    warn(workspace, noted.await);
}

/// After a fleet was freed and brought back, which was not the learner's doing.
pub async fn renew_pods(workspace: &Workspace, _held: &Lock, task_run: &TaskRun<'_>) {
    let renewed = async {
        let Some(mut going) = CurrentAttempt::load(workspace, &task_run.attempt)? else { return Ok(()) };
        let now = RecordedState::of_work(task_run.task_client()).await?;
        going.state.objects.retain(|seen| seen.controller.is_none());
        going.state.objects.extend(now.objects.into_iter().filter(|seen| seen.controller.is_some()));
        going.save(workspace, &task_run.attempt)
    };
    warn(workspace, renewed.await);
}

/// After a drill, which found the pods with these UIDs. Of those that it took away, the successors take the place.
pub async fn excuse_pods(
    workspace: &Workspace,
    _held: &Lock,
    task_run: &TaskRun<'_>,
    found: &BTreeSet<String>,
) {
    let excused = async {
        let Some(mut going) = CurrentAttempt::load(workspace, &task_run.attempt)? else { return Ok(()) };
        let mut now = RecordedState::of_work(task_run.task_client()).await?;
        now.objects.retain(|seen| seen.target.is(PODS) && !seen.is_terminating);
        let objects = std::mem::take(&mut going.state.objects).into_iter();
        let (gone, mut left): (Vec<_>, Vec<_>) =
            objects.partition(|seen| found.contains(&seen.uid) && now.by_uid(&seen.uid).is_none());
        now.objects.retain(|seen| !found.contains(&seen.uid));
        for pod in gone {
            let successor = now.objects.iter().position(|seen| seen.controller == pod.controller);
            left.extend(successor.map(|at| now.objects.remove(at)));
        }
        going.state.objects = left;
        going.save(workspace, &task_run.attempt)
    };
    warn(workspace, excused.await);
}

/// The cluster at the moment when a step passed.
pub struct PassedStep {
    step: usize,
    answer: Option<String>,
    named_pods: Values,
    state: Result<RecordedState>,
    release: Result<Option<Release>>,
    held: Result<Vec<String>>,
}

impl PassedStep {
    /// Before the task run advances.
    pub async fn of(task_run: &TaskRun<'_>, answer: Option<&str>) -> Self {
        Self {
            step: task_run.step(),
            answer: answer.map(str::to_owned),
            named_pods: task_run.named_pods(),
            state: RecordedState::of_work(task_run.task_client()).await,
            release: task_run.release().await,
            held: task_run.held().await,
        }
    }

    /// After it has.
    pub fn keep(self, workspace: &Workspace, _held: &Lock, task_run: &TaskRun<'_>) {
        warn(workspace, self.save(workspace, task_run));
    }

    fn save(self, workspace: &Workspace, task_run: &TaskRun<'_>) -> Result<()> {
        let (TaskRun { task, namespaces, attempt, .. }, state) = (task_run, self.state?);
        let (before, mut steps) =
            CurrentAttempt::load(workspace, attempt)?.map(|own| (own.state, own.steps)).unzip();
        let (steps, question) = (steps.get_or_insert_default(), task.question(self.step).map(|(_, own)| own));
        // A go that an older release began has no state to compare with, but an answer needs none.
        if let Some(before) = before.as_ref().or(question.map(|_| &state)) {
            let mut record = StepRecord {
                task: task.id.clone(),
                step: task.step_id(self.step).to_owned(),
                draw: attempt.seed,
                variant: attempt.variant,
                changes: diff::changes(before, &state),
                answer: question.zip(self.answer).map(|(question, typed)| answer::lasting(question, &typed)),
                slice_sizes: question
                    .map(|question| answer::slice_sizes(question, &state))
                    .unwrap_or_default(),
                release: self.release?,
                held: self.held?,
                files: reads_files(task).then(|| task_run.task_client().working_files()).transpose()?,
                ..StepRecord::default()
            };
            // Where this task has no say over the Nodes, another has changed them.
            record.changes.retain(|change| !change.target.is(NODES) || task.changes_nodes());
            Naming { before, after: &state, namespaces, named_pods: &self.named_pods }.explain(&mut record);
            steps.retain(|earlier| earlier.step != record.step);
            steps.push(record);
        }
        let steps = std::mem::take(steps);
        let kept = Solved::load(workspace, &attempt.slot)?;
        let is_of_this_task =
            |record: &&StepRecord| task.spec.steps.iter().any(|step| step.id == record.step);
        if steps.len() >= kept.steps.iter().filter(is_of_this_task).count().max(1) {
            let cluster = task_run.task_client().cluster.likeness();
            Solved { cluster, steps: steps.clone() }.save(workspace, &attempt.slot)?;
        }
        if task_run.is_complete() {
            return shelf::close(workspace, attempt);
        }
        CurrentAttempt { cluster: attempt.cluster.clone(), number: attempt.number, state, steps }
            .save(workspace, attempt)
    }
}

fn warn(workspace: &Workspace, outcome: Result<()>) {
    if let Err(error) = outcome {
        workspace.meter.warn(&t!("submit-not-kept", problem = error.to_string()));
    }
}
