//! A whole run: which papers need a cluster, and the grades that come of it.

use super::handin::Submission;
use super::journal::Journal;
use super::paper::Paper;
use super::plan::Plan;
use super::tries::{Setting, Slot, Tries};
use super::{Grades, Mark, Sheet};
use crate::practice::Session;
use crate::support::error::Result;
use crate::support::text::count;

pub struct Grading<'a> {
    plan: &'a Plan,
    session: &'a Session,
    setting: Setting,
    /// By learner, then by task.
    slots: Vec<Slot<'a>>,
    journal: Option<Journal>,
}

impl<'a> Grading<'a> {
    pub fn new(plan: &'a Plan, session: &'a Session, setting: Setting) -> Result<Self> {
        let journal = plan.is_class.then(|| Journal::of(&plan.folder, &session.home));
        let (mut slots, mut recalled) = (Vec::new(), 0);
        for learner in &plan.submissions {
            for assigned in &plan.tasks {
                let paper = Paper::read(plan, learner, assigned);
                let recall = |journal: &Journal| journal.recall(&paper.key(&setting.key()), &session.meter);
                let kept = journal.as_ref().map_or(Ok(None), recall)?;
                recalled += usize::from(kept.is_some());
                slots.push(Slot::new(paper, kept));
            }
        }
        if recalled > 0 {
            session.meter.note(&format!("Keeping {} from an unfinished run.", count(recalled, "grade")));
        }
        Ok(Self { plan, session, setting, slots, journal })
    }

    /// An error is wrong usage. A cluster's failure is told in the grades.
    pub async fn run(&self) -> Result<()> {
        let recorded = |slot: &Slot| {
            let grade = slot.grade();
            if let Some(journal) = self.journal.as_ref().filter(|_| grade.mark() != Mark::Error)
                && let Err(error) = journal.keep(&slot.paper.key(&self.setting.key()), &grade)
            {
                self.session.meter.warn(&error.to_string());
            }
        };
        Tries { session: self.session, setting: &self.setting, recorded: &recorded }.run(&self.slots).await?;
        let is_complete = self.slots.iter().all(|slot| slot.grade().mark() != Mark::Error);
        self.journal.as_ref().filter(|_| is_complete).map_or(Ok(()), Journal::discard)
    }

    /// As they stand, also after an interruption.
    pub fn grades(&self) -> Grades {
        let Plan { rules, is_class, tasks, submissions, .. } = self.plan;
        let sheet = |(learner, slots): (&Submission, &[Slot])| Sheet {
            name: learner.name.clone(),
            id: learner.id.clone(),
            is_late: learner.is_late,
            handed_in: learner.handed_in,
            folder: learner.folder.clone(),
            tasks: slots.iter().map(Slot::grade).collect(),
            remarks: learner.remarks(),
        };
        let sheets = submissions.iter().zip(self.slots.chunks(tasks.len().max(1))).map(sheet).collect();
        Grades { title: rules.title.clone(), pass_mark: rules.pass_mark, is_class: *is_class, sheets }
    }
}
