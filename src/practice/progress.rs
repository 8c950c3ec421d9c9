//! The learner's progress, in `progress.json`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Session;
use super::baseline::Baseline;
use crate::check::Facts;
use crate::support::error::Result;
use crate::support::files::{self, Lock};
use crate::support::store::{self, Stored};
use crate::task::Task;

const FILE: &str = "progress.json";

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The task that was started last.
    pub current: Option<String>,
    /// Tasks that have been solved at least once. Neither a reset nor a new cluster takes that away.
    pub finished: BTreeSet<String>,
    pub attempts: BTreeMap<String, Attempt>,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
}

/// One go at a task, from a start or a reset.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    /// Counts up with each reset.
    pub number: u64,
    pub cluster: String,
    pub namespace: String,
    pub stage: Stage,
    pub facts: Facts,
    pub baseline: Baseline,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    SettingUp,
    /// By id, so that a later release may add steps.
    Step(String),
    Complete,
}

impl Attempt {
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
        Ok(store::load(&session.home.join(FILE), &session.meter)?.unwrap_or_default())
    }

    pub fn save(&self, session: &Session, _held: &Lock) -> Result<()> {
        let is_empty = self.finished.is_empty() && self.attempts.is_empty();
        if is_empty {
            files::remove(&session.home.join(FILE))
        } else {
            store::save(&session.home.join(FILE), self)
        }
    }
}
