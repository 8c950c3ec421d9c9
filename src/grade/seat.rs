//! One task on the cluster, which learners take in turn.

use super::TaskGrade;
use super::exam::Exam;
use super::fault::{Fault, Hearing};
use super::habits::Habits;
use super::handin::Work;
use super::paper::Paper;
use super::workshop::Workshop;
use crate::cluster::Pass;
use crate::engine::TaskRun;
use crate::support::error::Result;
use crate::support::random::random_hex;

pub struct Seat<'a> {
    pub task_run: TaskRun<'a>,
    place: Place,
    /// Of the learner who is in it.
    pass: Option<Pass>,
}

/// Learners who need the same can follow each other in one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    task: String,
    /// `None` where any will do.
    namespace: Option<String>,
    seed: u64,
}

/// A paper with its files at hand.
pub struct Candidate<'a> {
    pub paper: &'a Paper<'a>,
    pub work: Work,
    pub habits: Habits,
    pub place: Place,
    pub hearing: Hearing,
}

impl<'a> Candidate<'a> {
    pub fn read(paper: &'a Paper, workshop: &Workshop, hearing: Hearing) -> std::result::Result<Self, Fault> {
        let task = &paper.assigned.task;
        if let Some(reach) = task.breaches_walls().filter(|_| !workshop.is_unconfined) {
            return Err(Fault::not_confined(&format!(
                "Task {} {reach}, so its learners cannot be confined.",
                task.id
            )));
        }
        let work = paper.work().map_err(|why| Fault::lasting("needs-review", &why))?;
        let habits = Habits::of(&work, &paper.pieces, task);
        let cluster = &workshop.scratch.cluster;
        // On somebody else's cluster, the usual name may be taken.
        let usual = (!cluster.is_borrowed()).then(|| cluster.namespace_for(&task.id));
        let seed = habits.seed.filter(|_| task.deal.is_some()).unwrap_or(paper.plan.rules.seed);
        let place = Place { task: task.id.clone(), namespace: habits.namespace.clone().or(usual), seed };
        Ok(Self { paper, work, habits, place, hearing })
    }
}

impl<'a> Seat<'a> {
    /// Nothing is on the cluster until its task run is set up.
    pub async fn new(workshop: &Workshop<'a>, place: &Place) -> Result<Self> {
        let (scratch, task) =
            (workshop.scratch, workshop.workspace.course.task(&place.task)?.drawn(place.seed)?);
        let namespace = match &place.namespace {
            Some(name) => name.clone(),
            None => scratch.cluster.namespace_for(&format!("{}-{}", task.id, random_hex::<3>()?)),
        };
        let mut task_run = scratch.task_run_in(task, &namespace).await?;
        task_run.take_into_custody().await?;
        Ok(Self { task_run, place: place.clone(), pass: None })
    }

    /// The grade has what was graded before any fault.
    pub async fn examine(
        &mut self,
        candidate: &Candidate<'_>,
        workshop: &Workshop<'_>,
    ) -> (TaskGrade, Option<Fault>) {
        let mut grade = candidate.paper.blank_grade();
        let pass = match self.task_run.admit(candidate.habits.enters_pods).await {
            Ok(pass) => self.pass.insert(pass),
            Err(error) => return (grade, Some(error.into())),
        };
        let fault =
            Box::pin(Exam::new(candidate, workshop, &mut self.task_run, pass).take(&mut grade)).await.err();
        (grade, fault)
    }

    pub async fn dismiss(&mut self) -> Result<()> {
        self.task_run.dismiss(self.pass.take().as_ref()).await
    }

    /// Gives itself, at the task's start, if the next learner needs the same place.
    pub async fn leave(mut self, next: Option<&Place>) -> Result<Option<Self>> {
        self.dismiss().await?;
        if next == Some(&self.place) {
            self.task_run.hand_over().await.map(|()| Some(self))
        } else {
            self.task_run.remove().await.map(|()| None)
        }
    }
}
