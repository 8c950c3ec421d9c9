//! A whole run: which papers need a cluster, and as many rounds as it takes to grade them.

use std::cell::{Cell, RefCell};

use super::fault::{Fault, deserves_another_try};
use super::handin::Submission;
use super::journal::Journal;
use super::paper::Paper;
use super::plan::Plan;
use super::round::Round;
use super::{Grades, Mark, Sheet, TaskGrade, plain};
use crate::cluster::Wish;
use crate::practice::{Scratch, Session};
use crate::support::error::{Exit, Result};
use crate::support::text::count;

/// Each has a new cluster, or new namespaces on an existing one.
const ROUNDS: usize = 3;

pub struct Grading<'a> {
    plan: &'a Plan,
    session: &'a Session,
    wish: Wish,
    /// By learner, then by task.
    slots: Vec<Slot<'a>>,
    journal: Option<Journal>,
}

pub(super) struct Slot<'a> {
    pub paper: Paper<'a>,
    key: String,
    state: RefCell<State>,
    /// In how many rounds its output has blamed the cluster.
    complaints: Cell<usize>,
}

struct State {
    grade: TaskGrade,
    /// Why it is to be graded, or graded again.
    pending: Option<String>,
}

impl<'a> Grading<'a> {
    pub fn new(plan: &'a Plan, session: &'a Session, wish: Wish) -> Result<Self> {
        let journal = plan.is_class.then(|| Journal::of(&plan.folder, &session.home));
        let (mut slots, mut recalled) = (Vec::new(), 0);
        for learner in &plan.submissions {
            for assigned in &plan.tasks {
                let paper = Paper::read(plan, learner, assigned);
                let (key, is_attempted) = (
                    journal.as_ref().map(|_| paper.key(&format!("{wish:?}"))),
                    paper.last_attempted().is_some(),
                );
                let key = key.unwrap_or_default();
                let kept =
                    journal.as_ref().map_or(Ok(None), |journal| journal.recall(&key, &session.meter))?;
                recalled += usize::from(kept.is_some());
                let pending = (is_attempted && kept.is_none()).then(String::new);
                let state = State { grade: kept.unwrap_or_else(|| paper.blank_grade()), pending };
                slots.push(Slot { paper, key, state: state.into(), complaints: Cell::new(0) });
            }
        }
        if recalled > 0 {
            session.meter.note(&format!("Keeping {} from an unfinished run.", count(recalled, "grade")));
        }
        Ok(Self { plan, session, wish, slots, journal })
    }

    /// An error is wrong usage. A cluster's failure is told in the grades.
    pub async fn run(&self, jobs: usize) -> Result<()> {
        for number in 1..=ROUNDS {
            let pending: Vec<&Slot> =
                self.slots.iter().filter(|slot| slot.state.borrow().pending.is_some()).collect();
            let Some(first) = pending.first() else { break };
            if number > 1 {
                let why = first.state.borrow().pending.clone().unwrap_or_default();
                let tasks = count(pending.len(), "task");
                self.session.meter.warn(&plain::line(&format!(
                    "The cluster failed, so grade is trying again for {tasks}. {why}"
                )));
            }
            self.round(&pending, jobs).await?;
        }
        let is_complete = self.slots.iter().all(|slot| slot.state.borrow().grade.mark() != Mark::Error);
        self.journal.as_ref().filter(|_| is_complete).map_or(Ok(()), Journal::discard)
    }

    async fn round(&self, pending: &[&Slot<'a>], jobs: usize) -> Result<()> {
        let needs = pending.iter().map(|slot| &slot.paper.assigned.task.spec.needs);
        // The first node is the control plane's.
        let nodes = needs.map(|needs| needs.nodes.max(needs.workers + 1)).max();
        let record = |slot: &Slot, grade, fault: Option<&Fault>| self.record(slot, grade, fault);
        let outcome = match Scratch::open(self.session, &Wish { nodes, ..self.wish.clone() }).await {
            Ok(scratch) => {
                let outcome = Round::run(self.session, &scratch, pending, jobs, &record).await;
                if let Err(error) = scratch.close(&self.session.meter).await {
                    self.session.meter.warn(&error.to_string());
                }
                outcome
            }
            Err(error) if error.exit() == Exit::BadInput => return Err(error),
            Err(error) => Err(error.into()),
        };
        if let Err(fault) = outcome {
            for slot in pending {
                record(slot, slot.paper.blank_grade(), Some(&fault));
            }
        }
        Ok(())
    }

    fn record(&self, slot: &Slot, mut grade: TaskGrade, fault: Option<&Fault>) {
        let pending = if let Some(fault) = fault {
            fault.explain(&mut grade);
            fault.may_pass.then(|| fault.message.clone())
        } else {
            let complains = grade.steps.iter().any(deserves_another_try);
            slot.complaints.update(|count| count + usize::from(complains));
            // Only a complaint in every round is the script's own.
            let doubt = (complains && slot.complaints.get() < ROUNDS).then(|| {
                Fault::passing(
                    "cluster-unavailable",
                    "The cluster may have failed under a script. Grade it again.",
                )
            });
            // Should the run end before the next try, this is no zero.
            if let Some(doubt) = &doubt {
                grade = slot.paper.blank_grade();
                doubt.explain(&mut grade);
            }
            doubt.map(|doubt| doubt.message)
        };
        if let Some(journal) = self.journal.as_ref().filter(|_| grade.mark() != Mark::Error)
            && let Err(error) = journal.keep(&slot.key, &grade)
        {
            self.session.meter.warn(&error.to_string());
        }
        slot.state.replace(State { grade, pending });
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
            tasks: slots.iter().map(|slot| slot.state.borrow().grade.clone()).collect(),
            remarks: learner.remarks(),
        };
        let sheets = submissions.iter().zip(self.slots.chunks(tasks.len().max(1))).map(sheet).collect();
        Grades { title: rules.title.clone(), pass_mark: rules.pass_mark, is_class: *is_class, sheets }
    }
}
