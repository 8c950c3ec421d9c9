//! `list` and `show`, which need no cluster.

use k8s_openapi::jiff::Timestamp;

use super::Position;
use super::progress::Progress;
use crate::cluster::Offer;
use crate::engine::{Attempt, Stage, Workspace};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::task::{About, CoursePart, Heading, Prose, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskState {
    New,
    /// At this step, of so many.
    Started(usize, usize),
    Finished,
}

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a mark of its own in a list")]
pub struct OverviewEntry {
    pub number: usize,
    pub id: String,
    pub title: String,
    pub part: Option<String>,
    pub topic: Option<String>,
    pub about: About,
    pub state: TaskState,
    pub is_current: bool,
    /// How many have no verifier.
    pub unchecked_steps: usize,
    /// In percent, once it has been solved or given up.
    pub strength: Option<usize>,
    pub is_due: bool,
    /// The home's cluster is known not to run it.
    pub is_ruled_out: bool,
    pub needs_real_nodes: bool,
    /// It needs them, and the home has no cluster yet.
    pub is_in_doubt: bool,
}

pub struct Overview {
    pub entries: Vec<OverviewEntry>,
    /// What `start` would take, of the whole course.
    pub next: Option<String>,
}

/// An empty list lets every task through.
#[derive(Default)]
pub struct ListFilter {
    pub topics: Vec<String>,
    /// Of an exam, or whole exams.
    pub domains: Vec<String>,
}

impl ListFilter {
    fn admits(&self, entry: &OverviewEntry) -> bool {
        let is_its_topic =
            |name: &String| entry.topic.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name));
        let is_its_domain = |name: &String| entry.about.domains.iter().any(|own| own.is_called(name));
        (self.topics.is_empty() || self.topics.iter().any(is_its_topic))
            && (self.domains.is_empty() || self.domains.iter().any(is_its_domain))
    }
}

pub struct Shown {
    pub position: Position,
    pub is_started: bool,
}

pub fn list(workspace: &Workspace, filter: &ListFilter) -> Result<Overview> {
    let known = workspace.course.topics();
    if let Some(name) =
        filter.topics.iter().find(|name| !known.iter().any(|own| own.eq_ignore_ascii_case(name)))
    {
        return Err(Error::Usage(t!(
            "usage-no-such-topic",
            name,
            count = known.len(),
            topics = known.join(", ")
        )));
    }
    let (progress, offer) = (Progress::load(workspace)?, Offer::of(&workspace.home));
    let all = workspace.course.ids().map(|id| entry(workspace, &progress, offer.as_ref(), id));
    let entries = all.filter(|entry| filter.admits(entry)).collect();
    Ok(Overview { entries, next: progress.next(workspace).map(str::to_owned) })
}

pub(super) fn next(workspace: &Workspace, progress: &Progress) -> Option<OverviewEntry> {
    Some(entry(workspace, progress, Offer::of(&workspace.home).as_ref(), progress.next(workspace)?))
}

/// A task with a mistake in it is listed all the same; starting it names the mistake.
fn entry(workspace: &Workspace, progress: &Progress, offer: Option<&Offer>, id: &str) -> OverviewEntry {
    let course = &workspace.course;
    let under_way =
        progress.attempts.get(id).filter(|attempt| attempt.stage != Stage::Complete).and_then(|attempt| {
            let task = course.task(id).ok()?;
            Some(TaskState::Started(attempt.step(&task)? + 1, task.spec.steps.len()))
        });
    let (folder, part) = (course.folder(id).unwrap_or_default(), course.part_of(id));
    let Heading { about, needs } = Heading::of(&folder);
    OverviewEntry {
        number: course.ids().position(|own| own == id).unwrap_or_default() + 1,
        id: id.to_owned(),
        title: Prose::of(&folder).title,
        part: part.and_then(CoursePart::title).map(str::to_owned),
        topic: part.and_then(|part| part.topic.clone()),
        about,
        needs_real_nodes: needs.real_nodes,
        is_in_doubt: needs.real_nodes && offer.is_none(),
        is_ruled_out: Offer::rules_out(offer, &needs),
        unchecked_steps: (needs.whole_cluster.then(|| Task::parse(id, folder).ok()).flatten())
            .map_or(0, |task| (0..task.spec.steps.len()).filter(|step| task.is_unchecked(*step)).count()),
        state: if progress.finished.contains(id) {
            TaskState::Finished
        } else {
            under_way.unwrap_or(TaskState::New)
        },
        strength: progress.card(id).map(|card| card.strength(Timestamp::now())),
        is_due: progress.card(id).is_some_and(|card| card.days_left(Timestamp::now()) == 0),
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
