//! As many rounds as it takes to grade the papers that need a cluster.

use std::cell::{Cell, RefCell};

use super::fault::{Fault, deserves_another_try};
use super::paper::Paper;
use super::round::Round;
use super::{TaskGrade, plain};
use crate::cluster::Wish;
use crate::practice::{Scratch, Session};
use crate::support::error::{Exit, Result};
use crate::support::text::count;

/// Each has a new cluster, or new namespaces on an existing one.
const ROUNDS: usize = 3;

/// Where and how papers are graded.
#[derive(Clone, Debug)]
pub struct Setting {
    pub wish: Wish,
    pub jobs: usize,
    /// Scripts run with the grader's own rights.
    pub is_unconfined: bool,
}

impl Setting {
    /// All of it that could change a grade.
    pub fn key(&self) -> String {
        format!("{:?}", (&self.wish, self.is_unconfined))
    }
}

pub struct Tries<'a> {
    pub session: &'a Session,
    pub setting: &'a Setting,
    /// Called whenever a slot has got a grade, also one that a later try will replace.
    pub recorded: &'a dyn Fn(&Slot),
}

pub struct Slot<'a> {
    pub paper: Paper<'a>,
    state: RefCell<State>,
    /// In how many rounds its output has blamed the cluster.
    complaints: Cell<usize>,
}

struct State {
    grade: TaskGrade,
    /// Why it is to be graded, or graded again.
    pending: Option<String>,
}

impl<'a> Slot<'a> {
    /// With a grade that is `kept` from an earlier run, it needs no cluster.
    pub fn new(paper: Paper<'a>, kept: Option<TaskGrade>) -> Self {
        let pending = (paper.last_attempted().is_some() && kept.is_none()).then(String::new);
        let state = State { grade: kept.unwrap_or_else(|| paper.blank_grade()), pending };
        Self { paper, state: state.into(), complaints: Cell::new(0) }
    }

    /// As it stands, also after an interruption.
    pub fn grade(&self) -> TaskGrade {
        self.state.borrow().grade.clone()
    }
}

impl Tries<'_> {
    /// An error is wrong usage. A cluster's failure is told in the grades.
    pub async fn run(&self, slots: &[Slot<'_>]) -> Result<()> {
        for number in 1..=ROUNDS {
            let pending: Vec<&Slot> =
                slots.iter().filter(|slot| slot.state.borrow().pending.is_some()).collect();
            let Some(first) = pending.first() else { break };
            if number > 1 {
                let why = first.state.borrow().pending.clone().unwrap_or_default();
                let tasks = count(pending.len(), "task");
                self.session.meter.warn(&plain::line(&format!(
                    "The cluster failed, so grade is trying again for {tasks}. {why}"
                )));
            }
            self.round(&pending, self.setting.jobs).await?;
        }
        Ok(())
    }

    async fn round(&self, pending: &[&Slot<'_>], jobs: usize) -> Result<()> {
        let needs = pending.iter().map(|slot| &slot.paper.assigned.task.spec.needs);
        // The first node is the control plane's.
        let nodes = needs.map(|needs| needs.nodes.max(needs.workers + 1)).max();
        let record = |slot: &Slot, grade, fault: Option<&Fault>| self.record(slot, grade, fault);
        let outcome = match Scratch::open(self.session, &Wish { nodes, ..self.setting.wish.clone() }).await {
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
        slot.state.replace(State { grade, pending });
        (self.recorded)(slot);
    }
}
