//! `list` and `show`, which need no cluster.

use super::Position;
use super::progress::Progress;
use crate::engine::{Attempt, Stage, Workspace};
use crate::support::error::Result;
use crate::task::Prose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskState {
    New,
    /// At this step, of so many.
    Started(usize, usize),
    Finished,
}

#[derive(Clone, Debug)]
pub struct OverviewEntry {
    pub number: usize,
    pub id: String,
    pub title: String,
    pub part: Option<String>,
    pub state: TaskState,
    pub is_current: bool,
}

pub struct Overview {
    pub entries: Vec<OverviewEntry>,
    /// What `start` would take.
    pub next: Option<String>,
}

pub struct Shown {
    pub position: Position,
    pub is_started: bool,
}

pub fn list(workspace: &Workspace) -> Result<Overview> {
    let progress = Progress::load(workspace)?;
    let entries = workspace.course.ids().map(|id| entry(workspace, &progress, id)).collect();
    Ok(Overview { entries, next: progress.next(&workspace.course).map(str::to_owned) })
}

pub(super) fn next(workspace: &Workspace, progress: &Progress) -> Option<OverviewEntry> {
    Some(entry(workspace, progress, progress.next(&workspace.course)?))
}

/// A task with a mistake in it is listed all the same; starting it names the mistake.
fn entry(workspace: &Workspace, progress: &Progress, id: &str) -> OverviewEntry {
    let course = &workspace.course;
    let under_way =
        progress.attempts.get(id).filter(|attempt| attempt.stage != Stage::Complete).and_then(|attempt| {
            let task = course.task(id).ok()?;
            Some(TaskState::Started(attempt.step(&task)? + 1, task.spec.steps.len()))
        });
    OverviewEntry {
        number: course.ids().position(|own| own == id).unwrap_or_default() + 1,
        id: id.to_owned(),
        title: course.folder(id).map(|folder| Prose::of(&folder).title).unwrap_or_default(),
        part: course.part_of(id).map(str::to_owned),
        state: if progress.finished.contains(id) {
            TaskState::Finished
        } else {
            under_way.unwrap_or(TaskState::New)
        },
        is_current: progress.current.as_deref() == Some(id),
    }
}

/// A task that has not been started shows its first step.
pub fn show(workspace: &Workspace, named: Option<&str>) -> Result<Shown> {
    let progress = Progress::load(workspace)?;
    let (is_started, (task, attempt)) = match named.filter(|id| !progress.attempts.contains_key(*id)) {
        Some(id) => (false, (workspace.course.task(id)?, Attempt::new("", &progress.slot(id)))),
        None => (true, workspace.attempted(named, &progress)?),
    };
    Ok(Shown { position: Position::of(workspace, &task, &attempt), is_started })
}
