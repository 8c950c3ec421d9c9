//! Where records are kept in the home. They outlast the cluster.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::format::StepRecord;
use super::state::RecordedState;
use crate::cluster::ClusterFidelity;
use crate::engine::{Attempt, Stage, Workspace};
use crate::learner::progress::Progress;
use crate::support::error::Result;
use crate::support::files;
use crate::support::store::{self, Stored};
use crate::task::Task;

const FOLDER: &str = "records";

/// The steps of one go at a task: the go that came furthest, or the last of those. Each step builds on the one before,
/// so those of two goes are not mixed.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Solved {
    pub cluster: ClusterFidelity,
    pub steps: Vec<StepRecord>,
}

/// The go that is under way.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct CurrentAttempt {
    pub cluster: String,
    pub number: u64,
    /// From when its step began.
    pub state: RecordedState,
    pub steps: Vec<StepRecord>,
}

impl Stored for Solved {
    const VERSION: u32 = StepRecord::VERSION;
}

impl Stored for CurrentAttempt {
    const VERSION: u32 = 1;
}

impl Solved {
    pub(super) fn load(workspace: &Workspace, slot: &str) -> Result<Self> {
        Ok(store::load(&path(workspace, slot, "json"), &workspace.meter)?.unwrap_or_default())
    }

    pub(super) fn save(&self, workspace: &Workspace, slot: &str) -> Result<()> {
        files::create_private_dir(&workspace.home.join(FOLDER))?;
        store::save(&path(workspace, slot, "json"), self)
    }
}

impl CurrentAttempt {
    /// `None` also if it is another go's.
    pub fn load(workspace: &Workspace, attempt: &Attempt) -> Result<Option<Self>> {
        let stored: Option<Self> = store::load(&Self::path(workspace, attempt), &workspace.meter)?;
        Ok(stored.filter(|own| own.cluster == attempt.cluster && own.number == attempt.number))
    }

    pub fn save(&self, workspace: &Workspace, attempt: &Attempt) -> Result<()> {
        files::create_private_dir(&workspace.home.join(FOLDER))?;
        store::save(&Self::path(workspace, attempt), self)
    }

    fn path(workspace: &Workspace, attempt: &Attempt) -> PathBuf {
        path(workspace, &attempt.slot, "going.json")
    }
}

fn path(workspace: &Workspace, slot: &str, extension: &str) -> PathBuf {
    workspace.home.join(FOLDER).join(format!("{slot}.{extension}"))
}

/// For a go that has ended. Its solved steps stay.
pub(in crate::learner) fn close(workspace: &Workspace, attempt: &Attempt) -> Result<()> {
    let path = CurrentAttempt::path(workspace, attempt);
    if store::peek::<CurrentAttempt>(&path).is_some() {
        files::remove(&path)?;
        files::remove_if_empty(&workspace.home.join(FOLDER));
    }
    Ok(())
}

/// What the learner has done of one task.
pub struct Achieved {
    pub task: Task,
    /// How many of its steps have passed, with or without a record.
    pub passed: usize,
    pub solved: Solved,
}

impl Achieved {
    pub fn record(&self, step: usize) -> Option<&StepRecord> {
        self.solved.steps.iter().find(|record| record.step == self.task.step_id(step))
    }
}

/// Each task of the course in which a step has passed.
pub fn achieved(workspace: &Workspace) -> Result<Vec<Achieved>> {
    let (progress, mut all) = (Progress::load(workspace)?, Vec::new());
    for id in workspace.course.known_ids() {
        let (solved, attempt) = (Solved::load(workspace, &progress.slot(id))?, progress.attempts.get(id));
        let is_finished = progress.finished.contains(id);
        if solved.steps.is_empty() && !is_finished && attempt.is_none_or(|own| own.stage == Stage::SettingUp)
        {
            continue;
        }
        let task = workspace.course.task(id)?;
        let passed =
            if is_finished { Some(task.spec.steps.len()) } else { attempt.and_then(|own| own.step(&task)) };
        let one = Achieved { passed: passed.unwrap_or_default(), task, solved };
        if one.passed > 0 || (0..one.task.spec.steps.len()).any(|step| one.record(step).is_some()) {
            all.push(one);
        }
    }
    Ok(all)
}
