//! One learner's work on one task, and the grade that it has before anything has run.

use std::time::Duration;

use super::handin::{StepPiece, Submission, Work};
use super::plan::{AssignedTask, GradingPlan};
use super::{StepGrade, StepMark, TaskGrade, plain};
use crate::check::Reason;
use crate::support::language::{Language, t};
use crate::support::text::sha256;

const LONGEST_REASON: usize = 1000;
/// The code of a step that no cluster can grade until a person has looked at the hand-in.
pub const NEEDS_REVIEW: &str = "needs-review";

pub struct TaskSubmission<'a> {
    pub plan: &'a GradingPlan,
    pub learner: &'a Submission,
    pub assigned: &'a AssignedTask,
    /// One for each step.
    pub pieces: Vec<StepPiece>,
    /// The steps whose piece is missing only until a person has looked.
    flagged: Vec<usize>,
}

impl<'a> TaskSubmission<'a> {
    pub fn read(plan: &'a GradingPlan, learner: &'a Submission, assigned: &'a AssignedTask) -> Self {
        let (id, asks) = (&assigned.task.id, assigned.asks());
        let (mut pieces, mut flagged) = match learner.work(id) {
            Ok(work) => (work.pieces(&asks, !plan.rules.manifests_only), Vec::new()),
            Err(why) => (vec![StepPiece::Missing(why); asks.len()], (0..asks.len()).collect()),
        };
        for (step, (piece, asks)) in pieces.iter_mut().zip(asks).enumerate() {
            if let Some(why) = learner.doubt(id, step, asks, matches!(piece, StepPiece::Missing(_))) {
                *piece = StepPiece::Missing(why.to_owned());
                flagged.push(step);
            }
        }
        Self { plan, learner, assigned, pieces, flagged }
    }

    /// Read anew each time, so that a class is never in memory. The error is a sentence on why it cannot be.
    pub fn work(&self) -> Result<Work, String> {
        self.learner.work(&self.assigned.task.id)
    }

    /// SHA-256 over the names and bytes of the task's files, as they were handed in.
    pub fn digest(&self) -> String {
        self.learner.digest(&self.assigned.task.id)
    }

    /// `None` if nothing was handed in, so that no cluster is needed.
    pub fn last_attempted(&self) -> Option<usize> {
        self.pieces.iter().rposition(|piece| !matches!(piece, StepPiece::Missing(_)))
    }

    /// Missing steps are graded; the others are as an interruption leaves them.
    pub fn blank_grade(&self) -> TaskGrade {
        let task = &self.assigned.task;
        let step = |(index, piece): (usize, &StepPiece)| {
            let mut step = StepGrade {
                id: task.step_id(index).to_owned(),
                number: index + 1,
                worth: self.assigned.weight.times(task.spec.steps[index].points),
                mark: StepMark::Error,
                code: None,
                reason: String::new(),
                checks: Vec::new(),
                file: None,
                output: String::new(),
                took: Duration::ZERO,
                given: None,
            };
            match piece {
                StepPiece::Missing(_) if task.is_unchecked(index) => {
                    let reason = Reason::NoVerifier {};
                    step.settle(StepMark::Error, Some(reason.code()), &reason.to_string());
                }
                StepPiece::Missing(why) if self.flagged.contains(&index) => {
                    step.settle(StepMark::Error, Some(NEEDS_REVIEW), why);
                }
                StepPiece::Missing(why) => step.settle(StepMark::Missing, Some("missing"), why),
                _ => {
                    step.settle(StepMark::Error, Some("interrupted"), &t!("grading-interrupted"));
                }
            }
            step
        };
        let steps = self.pieces.iter().enumerate().map(step).collect();
        TaskGrade {
            id: task.id.clone(),
            title: plain::line(&task.prose.title),
            steps,
            ..TaskGrade::default()
        }
    }

    /// It changes with anything that could change the grade. `cluster` describes where it is given.
    pub fn key(&self, cluster: &str) -> String {
        let (AssignedTask { task, weight }, rules) = (self.assigned, &self.plan.rules);
        let rules =
            (rules.seed, rules.variants, rules.time_limit, rules.manifests_only, rules.require_traffic);
        let program = (env!("CARGO_PKG_VERSION"), Language::current(), cluster);
        let work = (&self.learner.name, &self.learner.id, self.digest(), &self.pieces);
        sha256(format!("{:?}", (program, rules, &task.id, &task.folder.files, weight, work)).as_bytes())
    }
}

impl StepGrade {
    pub(super) fn settle(&mut self, mark: StepMark, code: Option<&str>, reason: &str) {
        (self.mark, self.code, self.reason) = (mark, code.map(str::to_owned), sentence(reason));
    }
}

/// A verdict can quote an answer of any length.
pub fn sentence(text: &str) -> String {
    plain::line(&plain::shortened(text, LONGEST_REASON))
}
