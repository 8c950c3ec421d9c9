//! A whole run: which submissions need a cluster, and the grades that come of it.

use std::cell::RefCell;

use k8s_openapi::jiff::Timestamp;

use super::adjusting::adjust;
use super::handin::Submission;
use super::journal::Journal;
use super::options::GradingOptions;
use super::plan::{ChosenBy, GradingPlan};
use super::queue::QueuedSubmission;
use super::retries::Retries;
use super::task_submission::TaskSubmission;
use super::{Adjustment, GradeRecord, GradeSheet, Grades, Receipt, TaskGrade, assignment, plain};
use crate::engine::Workspace;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::text::sha256;

pub struct Grading<'a> {
    plan: &'a GradingPlan,
    workspace: &'a Workspace,
    options: GradingOptions,
    /// By learner, then by task.
    queue: Vec<QueuedSubmission<'a>>,
    /// One for each submission in the queue.
    records: RefCell<Vec<GradeRecord>>,
    /// One for each learner, or none.
    receipts: Vec<Receipt>,
    journal: Option<Journal>,
}

impl<'a> Grading<'a> {
    /// It goes on from the grades that an unfinished run has left.
    pub fn new(plan: &'a GradingPlan, workspace: &'a Workspace, options: GradingOptions) -> Result<Self> {
        Self::of(plan, workspace, options, true)
    }

    pub fn fresh(plan: &'a GradingPlan, workspace: &'a Workspace, options: GradingOptions) -> Result<Self> {
        Self::of(plan, workspace, options, false)
    }

    fn of(
        plan: &'a GradingPlan,
        workspace: &'a Workspace,
        options: GradingOptions,
        recalls: bool,
    ) -> Result<Self> {
        let journal = plan.is_class.then(|| Journal::of(&plan.folder, &workspace.home));
        let digests: Vec<String> =
            plan.tasks.iter().map(|one| sha256(format!("{:?}", one.task.folder.files).as_bytes())).collect();
        let (mut queue, mut records) = (Vec::new(), Vec::new());
        for learner in &plan.submissions {
            for (assigned, digest) in plan.tasks.iter().zip(&digests) {
                let submission = TaskSubmission::read(plan, learner, assigned);
                let recall =
                    |journal: &Journal| journal.recall(&submission.key(&options.key()), &workspace.meter);
                let kept = journal.as_ref().filter(|_| recalls).map_or(Ok(None), recall)?;
                records.push(GradeRecord {
                    files_digest: Some(submission.digest()),
                    task_digest: Some(digest.clone()),
                    graded_at: kept.as_ref().map_or_else(|| Some(now()), |kept| kept.record.graded_at),
                    program: Some(env!("CARGO_PKG_VERSION").to_owned()),
                    is_reused: kept.is_some(),
                });
                queue.push(QueuedSubmission::new(submission, kept));
            }
        }
        let reused = records.iter().filter(|record| record.is_reused).count();
        if reused > 0 {
            workspace.meter.note(&t!("grading-reused", count = reused));
        }
        Ok(Self { plan, workspace, options, queue, records: records.into(), receipts: Vec::new(), journal })
    }

    /// Takes what the site says of each hand-in, and finds the mistakes of the overrides before a cluster is made.
    pub fn receive(&mut self, receipts: Vec<Receipt>) -> Result<()> {
        self.receipts = receipts;
        let Some(problem) = self.adjusted().1.into_iter().next() else { return Ok(()) };
        let file = self.plan.rules.file.as_ref().map(|path| path.display().to_string());
        let file = file.unwrap_or_else(|| assignment::FILE.to_owned());
        Err(Error::BadFile { file, problem: plain::line(&problem) })
    }

    /// An error is wrong usage. A cluster's failure is told in the grades.
    pub async fn run(&self) -> Result<()> {
        self.run_telling(&|| {}).await
    }

    /// As [`Self::run`], calling `changed` whenever a task has got a grade, or has failed to.
    pub async fn run_telling(&self, changed: &dyn Fn()) -> Result<()> {
        let key = |queued: &QueuedSubmission| queued.submission.key(&self.options.key());
        let recorded = |queued: &QueuedSubmission| {
            let is_it = |other: &QueuedSubmission| std::ptr::addr_eq(other, queued);
            let Some(index) = self.queue.iter().position(is_it) else { return };
            self.records.borrow_mut()[index].graded_at = Some(now());
            let grade = self.grade(index);
            if let Some(journal) = self.journal.as_ref().filter(|_| grade.score().points.is_some())
                && let Err(error) = journal.keep(&key(queued), &grade)
            {
                self.workspace.meter.warn(&error.to_string());
            }
            changed();
        };
        Retries { workspace: self.workspace, options: &self.options, recorded: &recorded }
            .run(&self.queue)
            .await?;
        // Another run would not settle what waits for the instructor.
        let is_done = |queued: &QueuedSubmission| {
            queued
                .grade()
                .steps
                .iter()
                .all(|step| step.points().is_some() || step.needs_review() || step.is_uncounted())
        };
        match self.journal.as_ref().filter(|_| self.queue.iter().all(is_done)) {
            Some(journal) if self.plan.is_partial => journal.forget(self.queue.iter().map(key)),
            Some(journal) => journal.discard(),
            None => Ok(()),
        }
    }

    /// As they stand, also after an interruption.
    pub fn grades(&self) -> Grades {
        self.adjusted().0
    }

    fn adjusted(&self) -> (Grades, Vec<String>) {
        let GradingPlan { rules, tasks, submissions, .. } = self.plan;
        let sheet = |(row, learner): (usize, &Submission)| GradeSheet {
            name: learner.name.clone(),
            id: learner.id.clone(),
            is_late: learner.is_late,
            handed_in: learner.handed_in,
            folder: learner.folder.clone(),
            tasks: (0..tasks.len()).map(|column| self.grade(row * tasks.len() + column)).collect(),
            remarks: learner.remarks(),
            adjustment: Adjustment::default(),
        };
        let mut grades = Grades {
            title: rules.title.clone(),
            pass_mark: rules.pass_mark,
            is_class: self.plan.is_class,
            rules_are_the_learners: self.plan.chooser == ChosenBy::Learner,
            assignment_digest: rules.digest.clone(),
            notices: self.plan.notices.clone(),
            sheets: submissions.iter().enumerate().map(sheet).collect(),
        };
        let mistakes = adjust(&mut grades, rules, &self.receipts, &self.plan.others);
        (grades, mistakes)
    }

    /// Whatever wrote its text, none reaches a report or the journal before it has been made plain.
    fn grade(&self, index: usize) -> TaskGrade {
        let mut grade =
            TaskGrade { record: self.records.borrow()[index].clone(), ..self.queue[index].grade() };
        for step in &mut grade.steps {
            (step.reason, step.output) = (plain::line(&step.reason), plain::lines(&step.output));
            step.checks.iter_mut().for_each(|check| check.message = plain::line(&check.message));
        }
        grade
    }
}

fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}
