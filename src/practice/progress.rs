//! The learner's progress in one course.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;

use serde::{Deserialize, Serialize};

use super::Session;
use super::baseline::Baseline;
use super::fleet::Sizes;
use super::nodes::NodeLabels;
use super::register::{FILE, Origin, Register};
use crate::check::Facts;
use crate::source::Course;
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::task::Task;

/// That of the session's course, by the ids of its tasks.
#[derive(Debug, Default)]
pub struct Progress {
    /// The task that was started last, if it is of this course.
    pub current: Option<String>,
    /// Tasks that have been solved at least once. Neither a reset nor a new cluster takes that away.
    pub finished: BTreeSet<String>,
    pub attempts: BTreeMap<String, Attempt>,
    slots: BTreeMap<String, String>,
    /// What is left of the file, without the above.
    others: Register,
}

/// One go at a task, from a start or a reset.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Attempt {
    /// See [`Progress::slot`].
    #[serde(skip)]
    pub slot: String,
    /// Counts up with each reset.
    pub number: u64,
    pub cluster: String,
    pub namespace: String,
    pub stage: Stage,
    pub facts: Facts,
    pub baseline: Baseline,
    #[serde(default)]
    pub other_namespace: Option<String>,
    #[serde(default)]
    pub other_baseline: Baseline,
    /// The number that drew its faults.
    #[serde(default)]
    pub seed: Option<u64>,
    /// How many rungs of the step's hints have been shown.
    #[serde(default)]
    pub hints: usize,
    /// What the labels that its start sets on Nodes were before.
    #[serde(default)]
    pub node_labels: NodeLabels,
    #[serde(default)]
    pub has_fleet: bool,
    /// The fleets that were scaled to zero when another task was started.
    #[serde(default)]
    pub parked: Sizes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    SettingUp,
    /// By id, so that a later release may add steps.
    Step(String),
    Complete,
}

impl Attempt {
    pub fn new(cluster: &str, namespace: &str) -> Self {
        Self {
            slot: namespace.to_owned(),
            cluster: cluster.to_owned(),
            namespace: namespace.to_owned(),
            ..Self::default()
        }
    }

    /// It has been set up, and is not solved.
    pub fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Step(_))
    }

    pub fn namespaces(&self) -> impl Iterator<Item = &str> {
        [&self.namespace].into_iter().chain(&self.other_namespace).map(String::as_str)
    }

    /// Whether it is the same go, at the same step, with the same pods.
    pub fn is_at(&self, other: &Self) -> bool {
        (self.number, &self.cluster, &self.stage, &self.parked)
            == (other.number, &other.cluster, &other.stage, &other.parked)
    }

    /// The step to show and to check: the last one when the task is complete.
    pub fn step(&self, task: &Task) -> Option<usize> {
        match &self.stage {
            Stage::SettingUp => None,
            Stage::Step(id) => task.spec.steps.iter().position(|step| step.id == *id),
            Stage::Complete => task.spec.steps.len().checked_sub(1),
        }
    }
}

impl Stage {
    pub fn at(task: &Task, step: usize) -> Self {
        task.spec.steps.get(step).map_or(Self::Complete, |step| Self::Step(step.id.clone()))
    }
}

impl Progress {
    pub fn load(session: &Session) -> Result<Self> {
        let mut progress = Self { others: Register::load(session)?, ..Self::default() };
        progress.slots = progress.others.slots_of(&session.course);
        for (id, slot) in &progress.slots {
            progress.finished.extend(progress.others.finished.take(slot).map(|_| id.clone()));
            progress
                .attempts
                .extend(progress.others.attempts.remove(slot).map(|attempt| (id.clone(), attempt)));
            if progress.others.current.take_if(|current| current == slot).is_some() {
                progress.current = Some(id.clone());
            }
        }
        Ok(progress)
    }

    /// It differs after every save.
    pub fn stamp(session: &Session) -> Option<(u64, i64, i64)> {
        std::fs::metadata(session.home.join(FILE))
            .ok()
            .map(|file| (file.ino(), file.mtime(), file.mtime_nsec()))
    }

    /// The current task if it is under way, or else the first unfinished one from there on, going round.
    pub fn next<'a>(&self, course: &'a Course) -> Option<&'a str> {
        let is_current = |id: &str| self.current.as_deref() == Some(id);
        let is_under_way = |id: &str| {
            is_current(id) && self.attempts.get(id).is_some_and(|attempt| attempt.stage != Stage::Complete)
        };
        course
            .ids()
            .skip_while(|id| !is_current(id))
            .chain(course.ids())
            .find(|id| is_under_way(id) || !self.finished.contains(*id))
    }

    /// The name of the task's namespace and of the folder of its handouts: its id, unless another course has that.
    pub fn slot(&self, id: &str) -> String {
        let is_free = |slot: &String| !self.others.has(slot) && self.slots.values().all(|own| own != slot);
        let numbered = (2..u32::MAX).map(|number| format!("{id}-{number}"));
        let free = || [id.to_owned()].into_iter().chain(numbered).find(is_free);
        self.slots.get(id).cloned().or_else(free).unwrap_or_default()
    }

    /// Of every course.
    pub fn all_attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.values().chain(self.others.attempts.values())
    }

    /// Replaces the one in its slot, of whatever course.
    pub fn update(&mut self, attempt: &Attempt) {
        let all = self.attempts.values_mut().chain(self.others.attempts.values_mut());
        all.filter(|own| own.slot == attempt.slot).for_each(|own| own.clone_from(attempt));
    }

    /// The task that was started last, if it is of another course.
    pub fn current_elsewhere(&self) -> Option<&Origin> {
        self.others.origins.get(self.others.current.as_ref()?)
    }

    /// Of every course. What is finished stays.
    pub fn forget_attempts(&mut self) {
        (self.current, self.others.current) = (None, None);
        self.attempts.clear();
        self.others.attempts.clear();
    }

    pub fn save(&self, session: &Session, _held: &Lock) -> Result<()> {
        let mut all = self.others.clone();
        all.finished.extend(self.finished.iter().map(|id| self.slot(id)));
        all.attempts.extend(self.attempts.iter().map(|(id, attempt)| (self.slot(id), attempt.clone())));
        all.current = self.current.as_ref().map(|id| self.slot(id)).or(all.current);
        let has_moved = |id: &&String| {
            let origin = self.others.origins.get(&self.slot(id));
            origin.is_some_and(|origin| !session.course.takes_from(id, origin.place()))
        };
        for id in self.slots.keys().filter(has_moved).chain(&self.current) {
            all.origins.extend(Origin::of(id, &session.course).map(|origin| (self.slot(id), origin)));
        }
        all.save(session)
    }
}
