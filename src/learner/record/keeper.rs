//! Records each step as it passes. Whatever goes wrong here is a warning, and changes no verdict.

use super::format::{NODES, Record};
use super::naming::Naming;
use super::shelf::{self, Going, Solved};
use super::state::State;
use super::{answer, diff};
use crate::diagnosis::range_stream::Release;
use crate::engine::{Session, Sitting};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;
use crate::task::Values;

/// Notes the broken state, which the first step's changes are told from.
pub async fn begin(session: &Session, _held: &Lock, sitting: &Sitting<'_>) {
    let attempt = &sitting.attempt;
    let noted = async {
        // It refuses a file that is not ours.
        Going::load(session, attempt)?;
        let state = State::of_work(sitting.site()).await?;
        Going { cluster: attempt.cluster.clone(), number: attempt.number, state, steps: Vec::new() }
            .save(session, attempt)
    };
    warn(session, noted.await);
}

/// After a fleet was freed and brought back, which was not the learner's doing.
pub async fn renew_pods(session: &Session, _held: &Lock, sitting: &Sitting<'_>) {
    let renewed = async {
        let Some(mut going) = Going::load(session, &sitting.attempt)? else { return Ok(()) };
        let now = State::of_work(sitting.site()).await?;
        going.state.objects.retain(|seen| seen.controller.is_none());
        going.state.objects.extend(now.objects.into_iter().filter(|seen| seen.controller.is_some()));
        going.save(session, &sitting.attempt)
    };
    warn(session, renewed.await);
}

/// The cluster at the moment when a step passed.
pub struct Pass {
    step: usize,
    answer: Option<String>,
    named_pods: Values,
    state: Result<State>,
    release: Result<Option<Release>>,
}

impl Pass {
    /// Before the sitting advances.
    pub async fn of(sitting: &Sitting<'_>, answer: Option<&str>) -> Self {
        Self {
            step: sitting.step(),
            answer: answer.map(str::to_owned),
            named_pods: sitting.named_pods(),
            state: State::of_work(sitting.site()).await,
            release: sitting.release().await,
        }
    }

    /// After it has.
    pub fn keep(self, session: &Session, _held: &Lock, sitting: &Sitting<'_>) {
        warn(session, self.save(session, sitting));
    }

    fn save(self, session: &Session, sitting: &Sitting<'_>) -> Result<()> {
        let (Sitting { task, namespaces, attempt, .. }, state) = (sitting, self.state?);
        let (before, mut steps) = Going::load(session, attempt)?.map(|own| (own.state, own.steps)).unzip();
        let (steps, question) = (steps.get_or_insert_default(), task.question(self.step).map(|(_, own)| own));
        // A go that an older release began has no state to compare with, but an answer needs none.
        if let Some(before) = before.as_ref().or(question.map(|_| &state)) {
            let mut record = Record {
                task: task.id.clone(),
                step: task.step_id(self.step).to_owned(),
                draw: attempt.seed,
                changes: diff::changes(before, &state),
                answer: question.zip(self.answer).map(|(question, typed)| answer::lasting(question, &typed)),
                slice_sizes: question
                    .map(|question| answer::slice_sizes(question, &state))
                    .unwrap_or_default(),
                release: self.release?,
                ..Record::default()
            };
            // Where this task has no say over the Nodes, another has changed them.
            record.changes.retain(|change| !change.target.is(NODES) || task.changes_nodes());
            Naming { before, after: &state, namespaces, named_pods: &self.named_pods }.explain(&mut record);
            steps.retain(|earlier| earlier.step != record.step);
            steps.push(record);
        }
        let steps = std::mem::take(steps);
        let kept = Solved::load(session, &attempt.slot)?;
        let is_of_this_task = |record: &&Record| task.spec.steps.iter().any(|step| step.id == record.step);
        if steps.len() >= kept.steps.iter().filter(is_of_this_task).count().max(1) {
            let cluster = sitting.site().cluster.likeness();
            Solved { cluster, steps: steps.clone() }.save(session, &attempt.slot)?;
        }
        if sitting.is_complete() {
            return shelf::close(session, attempt);
        }
        Going { cluster: attempt.cluster.clone(), number: attempt.number, state, steps }
            .save(session, attempt)
    }
}

fn warn(session: &Session, outcome: Result<()>) {
    if let Err(error) = outcome {
        session.meter.warn(&t!("submit-not-kept", problem = error.to_string()));
    }
}
