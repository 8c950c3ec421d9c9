//! `exam/exam.json`: the tasks that were drawn, the clock, and the marks. Each task's attempt is among the learner's,
//! so that every command knows what it owns on the cluster.

use std::path::PathBuf;

use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::ExamError;
use crate::engine::Course;
use crate::grade::Points;
use crate::support::error::Result;
use crate::support::files::{self, Lock};
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::store::{self, Stored, StoredPath};
use crate::task::{ExamDomain, Task};

pub(super) const FOLDER: &str = "exam";
const FILE: &str = "exam/exam.json";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Exam {
    /// `ckad`, `cka`, or an assignment's title.
    pub name: String,
    pub seed: u64,
    pub minutes: u16,
    /// In percent.
    pub pass_mark: Points,
    /// The clock starts once the first task is ready.
    pub ends: Option<Timestamp>,
    /// From then on the marks may have been seen.
    pub closed: Option<Timestamp>,
    pub current: usize,
    pub tasks: Vec<ExamTask>,
    pub(super) folders: Vec<StoredPath>,
    pub(super) is_trusted: bool,
    pub(super) keeps_context: bool,
    /// The cluster failed while there was time, and no task has been opened since.
    #[serde(default)]
    pub(super) is_cut_off: bool,
}

impl Stored for Exam {
    const VERSION: u32 = 1;
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExamTask {
    pub id: String,
    pub title: String,
    pub domain: Option<ExamDomain>,
    /// Draws its names and its faults.
    pub variant: u64,
    /// For each of its steps.
    pub worth: Vec<Points>,
    pub is_opened: bool,
    pub is_flagged: bool,
    /// To the current step's question, with when it was given.
    pub(super) answer: Option<(String, Timestamp)>,
    /// What one look showed of the current step as the time ran out.
    pub(super) at_the_bell: Option<Glance>,
    /// The cluster could not take the current step in.
    #[serde(default)]
    pub(super) is_cut_off: bool,
    /// Of the steps that have been handed in.
    pub marks: Vec<MarkedStep>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Glance {
    Passing,
    Refused,
    Undecided,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MarkedStep {
    pub id: String,
    pub mark: Mark,
    pub code: Option<String>,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Passed,
    /// It passes, by work that was done after the time ran out.
    Late,
    Failed,
    NotGraded,
}

impl Exam {
    pub fn load(home: &Home, meter: &Meter) -> Result<Option<Self>> {
        store::load(&home.join(FILE), meter)
    }

    /// One that has not been closed.
    pub fn under_way(home: &Home, meter: &Meter) -> Result<Option<Self>> {
        Ok(Self::load(home, meter)?.filter(|exam| exam.closed.is_none()))
    }

    pub(super) fn require(home: &Home, meter: &Meter) -> Result<Self> {
        Ok(Self::under_way(home, meter)?.ok_or(ExamError::NoExam)?)
    }

    pub(super) fn save(&self, home: &Home, _held: &Lock) -> Result<()> {
        files::create_private_dir(&home.join(FOLDER))?;
        store::save(&home.join(FILE), self)
    }

    pub(super) fn remove(home: &Home, _held: &Lock) -> Result<()> {
        files::remove(&home.join(FILE)).map(|()| files::remove_if_empty(&home.join(FOLDER)))
    }

    /// The one that it was drawn from.
    pub fn course(&self) -> Result<Course> {
        let folders: Vec<PathBuf> = self.folders.iter().map(|own| own.path().to_owned()).collect();
        Ok(Course::in_folders(&folders)?.trusting(self.is_trusted))
    }

    /// Below zero once the time is up.
    pub fn seconds_left(&self) -> i64 {
        let now = self.closed.unwrap_or_else(Timestamp::now);
        self.ends.map_or(i64::from(self.minutes) * 60, |ends| ends.as_second() - now.as_second())
    }

    /// What is done after this earns nothing. `None` while there is time.
    pub(super) fn bell(&self) -> Option<Timestamp> {
        self.ends.filter(|ends| *ends < Timestamp::now()).into_iter().chain(self.closed).min()
    }

    /// Neither it nor the namespace has the task's id, which may name the fault.
    pub fn slot(index: usize) -> String {
        format!("mock-exam-{}", index + 1)
    }
}

impl ExamTask {
    pub(super) fn drawn(&self, course: &Course) -> Result<Task> {
        course.task(&self.id)?.varied(Some(self.variant))?.drawn(self.variant)
    }
}
