//! As many rounds as it takes to grade the papers that need a cluster. Each has a new one, or new namespaces.

use std::cell::{Cell, RefCell};

use super::fault::{Fault, Hearing};
use super::paper::Paper;
use super::round::Round;
use super::workshop::Workshop;
use super::{TaskGrade, plain};
use crate::cluster::ClusterOptions;
use crate::engine::{Scratch, Workspace};
use crate::sandbox::Confinement;
use crate::support::error::{Exit, Result};
use crate::support::text::count;

/// For each paper; and as many rounds in a row may end before any learner's work has run.
const TRIES: usize = 3;

/// Where and how papers are graded.
#[derive(Clone, Debug)]
pub struct Setting {
    pub cluster_options: ClusterOptions,
    pub jobs: usize,
    /// `None` for the first that works.
    pub confinement: Option<Confinement>,
}

impl Setting {
    /// All of it that could change a grade.
    pub fn key(&self) -> String {
        format!("{:?}", (&self.cluster_options, self.confinement))
    }
}

pub struct Tries<'a> {
    pub workspace: &'a Workspace,
    pub setting: &'a Setting,
    /// Called whenever a slot has got a grade, also one that a later try will replace.
    pub recorded: &'a dyn Fn(&Slot),
}

pub struct Slot<'a> {
    pub paper: Paper<'a>,
    state: RefCell<State>,
    /// Those in which its work ran, and of them, those that ended on its own word that the cluster failed.
    tries: Cell<usize>,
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
        Self { paper, state: state.into(), tries: Cell::new(0), complaints: Cell::new(0) }
    }

    /// As it stands, also after an interruption.
    pub fn grade(&self) -> TaskGrade {
        self.state.borrow().grade.clone()
    }

    /// What a script says on every new cluster, while the course's own solution works, is the script's doing.
    pub fn hearing(&self) -> Hearing {
        if self.complaints.get() + 1 < TRIES { Hearing::Believe } else { Hearing::Test }
    }

    fn is_pending(&self) -> bool {
        self.state.borrow().pending.is_some() && self.tries.get() < TRIES
    }
}

impl Tries<'_> {
    /// An error is wrong usage. A cluster's failure is told in the grades.
    pub async fn run(&self, slots: &[Slot<'_>]) -> Result<()> {
        let mut barren = 0;
        while barren < TRIES {
            // Whoever was at work when the cluster failed may make it fail again, and goes last.
            let mut learners: Vec<&[Slot]> =
                slots.chunk_by(|one, other| std::ptr::eq(one.paper.learner, other.paper.learner)).collect();
            learners.sort_by_key(|own| {
                own.iter().filter(|slot| slot.is_pending()).map(|slot| slot.tries.get()).max()
            });
            let pending: Vec<&Slot> =
                learners.into_iter().flatten().filter(|slot| slot.is_pending()).collect();
            let Some(last) = pending.last() else { break };
            if let Some(why) = last.state.borrow().pending.as_ref().filter(|why| !why.is_empty()) {
                let tasks = count(pending.len(), "task");
                let warning = format!("The cluster failed, so grade is trying again for {tasks}. {why}");
                self.workspace.meter.warn(&plain::line(&warning));
            }
            barren = if self.round(&pending).await? { 0 } else { barren + 1 };
        }
        Ok(())
    }

    /// Whether any learner's work ran.
    async fn round(&self, pending: &[&Slot<'_>]) -> Result<bool> {
        let papers: Vec<&Paper> = pending.iter().map(|slot| &slot.paper).collect();
        let (has_run, unreached) = (Cell::new(false), RefCell::new(pending.to_vec()));
        let record = |slot: &Slot, grade: TaskGrade, fault: Option<&Fault>| {
            unreached.borrow_mut().retain(|other| !std::ptr::addr_eq(*other, slot));
            if grade.basis.is_some() {
                has_run.set(true);
                slot.tries.update(|tries| tries + 1);
            }
            slot.complaints.update(|all| all + usize::from(fault.is_some_and(|fault| fault.is_hearsay)));
            self.record(slot, grade, fault);
        };
        let outcome = match Scratch::open(self.workspace, &self.setting.cluster_options).await {
            Ok(scratch) => {
                let outcome = match Workshop::open(self.workspace, &scratch, self.setting, &papers).await {
                    Ok(workshop) => Round::run(&workshop, pending, self.setting.jobs, &record).await,
                    Err(fault) => Err(fault),
                };
                if let Err(error) = scratch.close(&self.workspace.meter).await {
                    self.workspace.meter.warn(&error.to_string());
                }
                outcome
            }
            Err(error) if error.exit() == Exit::BadInput => return Err(error),
            Err(error) => Err(error.into()),
        };
        if let Err(fault) = outcome {
            for slot in unreached.take() {
                self.record(slot, slot.paper.blank_grade(), Some(&fault));
            }
        }
        Ok(has_run.get())
    }

    fn record(&self, slot: &Slot, mut grade: TaskGrade, fault: Option<&Fault>) {
        fault.inspect(|fault| fault.explain(&mut grade));
        let pending = fault.filter(|fault| fault.may_pass).map(|fault| fault.message.clone());
        slot.state.replace(State { grade, pending });
        (self.recorded)(slot);
    }
}
