//! Papers on one cluster. A learner's tasks run side by side, but two learners never do, so none can disturb another.

use std::cell::RefCell;
use std::collections::BTreeMap;

use futures_util::{StreamExt, stream};
use indicatif::ProgressBar;

use super::TaskGrade;
use super::fault::Fault;
use super::seat::{Candidate, Place, Seat};
use super::tries::Slot;
use super::workshop::Workshop;
use crate::support::error::Error;
use crate::support::text::count;
use crate::task::Task;

/// One worker takes 110 pods, and a pod that finds no room would count against its learner.
const MOST_SEATS: usize = 8;

type Record<'a> = &'a dyn Fn(&Slot, TaskGrade, Option<&Fault>);
/// One learner's papers on the tasks of one group.
type Turn<'a> = Vec<(&'a Slot<'a>, Candidate<'a>)>;

pub struct Round<'a> {
    workshop: &'a Workshop<'a>,
    jobs: usize,
    record: Record<'a>,
    bar: ProgressBar,
    /// By task. Each is at its start, for the learner whose turn comes next.
    seats: RefCell<BTreeMap<String, Seat<'a>>>,
    /// What could not be set up is not tried for each learner.
    failed: RefCell<Vec<(Place, Fault)>>,
    /// Once something could not be undone, nobody else is graded here.
    spoilt: RefCell<Option<Fault>>,
}

impl<'a> Round<'a> {
    /// An error tells why some papers were not begun. The slots of one learner stand together.
    pub async fn run(
        workshop: &'a Workshop<'a>,
        slots: &[&'a Slot<'a>],
        jobs: usize,
        record: Record<'a>,
    ) -> Result<(), Fault> {
        let bar = workshop
            .workspace
            .meter
            .items(&format!("Grading {}", count(slots.len(), "task")), slots.len() as u64);
        let (seats, failed, spoilt) = Default::default();
        let round = Self { workshop, jobs, record, bar, seats, failed, spoilt };
        let groups = round.groups(slots);
        for (number, group) in (1..).zip(&groups) {
            let is_in_it = |slot: &&Slot| group.contains(&slot.paper.assigned.task.id.as_str());
            let slots: Vec<&Slot> = slots.iter().copied().filter(is_in_it).collect();
            let learners = slots.chunk_by(|one, other| std::ptr::eq(one.paper.learner, other.paper.learner));
            let mut turns = learners.map(|slots| round.read(slots)).peekable();
            while let Some(turn) = turns.next() {
                let is_last = turns.peek().is_none() && number == groups.len();
                round.turn(&turn, turns.peek(), is_last).await?;
            }
        }
        Ok(())
    }

    /// The tasks that can be on the cluster together.
    fn groups(&self, slots: &[&'a Slot<'a>]) -> Vec<Vec<&'a str>> {
        let mut tasks: Vec<&Task> = Vec::new();
        for task in slots.iter().map(|slot| &slot.paper.assigned.task) {
            if tasks.iter().all(|known| known.id != task.id) {
                tasks.push(task);
            }
        }
        let (alone, rest): (Vec<&Task>, Vec<&Task>) = tasks.into_iter().partition(|task| runs_alone(task));
        let is_borrowed = self.workshop.scratch.cluster.is_borrowed();
        let most = if is_borrowed { MOST_SEATS.max(self.jobs) } else { MOST_SEATS };
        let size = rest.len().div_ceil(rest.len().div_ceil(most).max(1)).max(1);
        let ids = |group: &[&'a Task]| group.iter().map(|task| task.id.as_str()).collect();
        rest.chunks(size).chain(alone.chunks(1)).map(ids).collect()
    }

    fn read(&self, slots: &[&'a Slot<'a>]) -> Turn<'a> {
        let read = |slot: &&'a Slot<'a>| {
            let candidate = Candidate::read(&slot.paper, self.workshop, slot.hearing());
            Some((*slot, candidate.inspect_err(|fault| self.give_up(slot, fault)).ok()?))
        };
        slots.iter().filter_map(read).collect()
    }

    async fn turn(&self, turn: &Turn<'a>, next: Option<&Turn<'a>>, is_last: bool) -> Result<(), Fault> {
        let cluster = &self.workshop.scratch.cluster;
        // They may have used the same one in two tasks.
        let jobs = if turn.iter().any(|(_, own)| own.habits.names_a_node_port) { 1 } else { self.jobs };
        // Our own cluster is about to go, with all that is on it.
        let leaves_no_trace = !is_last || cluster.is_borrowed() || jobs < turn.len();
        let sit = async |(slot, candidate): &(&Slot<'_>, Candidate<'_>)| {
            let Some(seat) = Box::pin(self.sit(slot, candidate)).await.filter(|_| leaves_no_trace) else {
                return;
            };
            let task = &candidate.paper.assigned.task.id;
            // An instructor's own server may remember what it is told, and this learner's pods still run.
            let may_stay = !self.workshop.basis.real_nodes || seat.task_run.task.folder.is_built_in;
            let mut followers = next.into_iter().flatten().filter(|_| may_stay);
            let follower = followers.find(|(slot, _)| slot.paper.assigned.task.id == *task);
            match Box::pin(
                seat.leave(follower.map(|(_, own)| &own.place).filter(|place| self.failure(place).is_none())),
            )
            .await
            {
                Ok(seat) => self.seats.borrow_mut().extend(seat.map(|seat| (task.clone(), seat))),
                Err(error) => self.spoil(&error),
            }
        };
        stream::iter(turn).for_each_concurrent(jobs, sit).await;
        if let Some(fault) = self.spoilt.take() {
            return Err(fault);
        }
        if !is_last {
            cluster.end_lingering_containers().await?;
        }
        Ok(())
    }

    /// Gives the seat, if the learner took it.
    async fn sit(&self, slot: &Slot<'_>, candidate: &Candidate<'_>) -> Option<Seat<'a>> {
        if self.spoilt.borrow().is_some() {
            return None;
        }
        let mut seat = self.seat(candidate).await.inspect_err(|fault| self.give_up(slot, fault)).ok()?;
        let (grade, fault) = seat.examine(candidate, self.workshop).await;
        // The next learner would not be let in either.
        let refusal = fault.clone().filter(|_| grade.basis.is_none());
        self.failed.borrow_mut().extend(refusal.map(|fault| (candidate.place.clone(), fault)));
        (self.record)(slot, grade, fault.as_ref());
        self.count_one();
        Some(seat)
    }

    async fn seat(&self, candidate: &Candidate<'_>) -> Result<Seat<'a>, Fault> {
        if let Some(fault) = self.failure(&candidate.place) {
            return Err(fault);
        }
        if let Some(seat) = self.seats.borrow_mut().remove(&candidate.paper.assigned.task.id) {
            return Ok(seat);
        }
        let set_up = async {
            let mut seat = Seat::new(self.workshop, &candidate.place).await?;
            let Err(error) = seat.task_run.set_up().await else { return Ok(seat) };
            if let Err(error) = seat.leave(None).await {
                self.spoil(&error);
            }
            Err(error)
        };
        let seat = set_up.await.map_err(Fault::from);
        seat.inspect_err(|fault| self.failed.borrow_mut().push((candidate.place.clone(), fault.clone())))
    }

    fn failure(&self, place: &Place) -> Option<Fault> {
        self.failed.borrow().iter().find(|(own, _)| own == place).map(|(_, fault)| fault.clone())
    }

    fn spoil(&self, error: &Error) {
        self.spoilt.replace(Some(Fault::passing(error.code(), &error.to_string())));
    }

    fn give_up(&self, slot: &Slot, fault: &Fault) {
        (self.record)(slot, slot.paper.blank_grade(), Some(fault));
        self.count_one();
    }

    /// A log gets a line for each tenth.
    fn count_one(&self) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(1));
        if self.bar.is_hidden() && done < all && done * 10 / all > (done - 1) * 10 / all {
            self.workshop.workspace.meter.note(&format!("Done with {done} of {all}."));
        }
    }
}

/// It changes Nodes, fills one, takes a port of theirs, or has its learner search every namespace.
fn runs_alone(task: &Task) -> bool {
    let sees_others = task.spec.permissions.iter().any(|permission| {
        let is_namespaced = |resource: &&String| *resource != "nodes" && !resource.starts_with('/');
        permission.resources.iter().filter(is_namespaced).any(|resource| permission.is_cluster_wide(resource))
    });
    sees_others || task.changes_nodes() || task.spec.needs.many_pods || task.mentions_a_node_port()
}
