//! `progress.json`: the progress of every course. Each task is in a slot, whose name is its id unless another has that.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::spacing::Card;
use crate::engine::{Attempt, Course, Workspace};
use crate::support::error::Result;
use crate::support::files;
use crate::support::store::{self, Stored, StoredPath};
use crate::support::text::sha256;

pub const FILE: &str = "progress.json";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Register {
    pub current: Option<String>,
    pub finished: BTreeSet<String>,
    pub attempts: BTreeMap<String, Attempt>,
    /// A slot without one is for any course that has a task of its name, until one of them starts it.
    #[serde(default)]
    pub origins: BTreeMap<String, SlotOrigin>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cards: BTreeMap<String, Card>,
}

impl Stored for Register {
    const VERSION: u32 = 1;
}

/// Whose a slot is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlotOrigin {
    pub task: String,
    /// `None` for the built-in one.
    pub course: Option<StoredPath>,
    /// Of the task's files, by which it is known again once its course has been moved.
    digest: Option<String>,
}

impl SlotOrigin {
    /// `None` if the course has no such task.
    pub fn of(id: &str, course: &Course) -> Option<Self> {
        let place = course.place_of(id);
        let digest = place.as_ref().and_then(|_| digest(id, course));
        let origin = Self { task: id.to_owned(), course: place.as_deref().map(StoredPath::of), digest };
        course.known_ids().any(|own| own == id).then_some(origin)
    }

    pub fn place(&self) -> Option<&Path> {
        self.course.as_ref().map(StoredPath::path)
    }

    fn has_moved_to(&self, course: &Course) -> bool {
        self.place().is_some_and(|place| !place.join(&self.task).exists())
            && self.digest.is_some()
            && self.digest == digest(&self.task, course)
    }
}

fn digest(id: &str, course: &Course) -> Option<String> {
    Some(sha256(&serde_json::to_vec(&course.folder(id).ok()?.files).ok()?))
}

impl Register {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        let mut all: Self = store::load(&workspace.home.join(FILE), &workspace.meter)?.unwrap_or_default();
        for (slot, attempt) in &mut all.attempts {
            attempt.slot.clone_from(slot);
        }
        Ok(all)
    }

    pub fn has(&self, slot: &str) -> bool {
        self.finished.contains(slot) || self.attempts.contains_key(slot) || self.cards.contains_key(slot)
    }

    /// By the id of the task. A course's own slot outranks any that it could take over.
    pub fn slots_of(&self, course: &Course) -> BTreeMap<String, String> {
        let mut slots = BTreeMap::new();
        for slot in self.finished.iter().chain(self.attempts.keys()).chain(self.cards.keys()) {
            let id = match self.origins.get(slot) {
                Some(origin) if course.takes_from(&origin.task, origin.place()) => {
                    slots.insert(origin.task.clone(), slot.clone());
                    continue;
                }
                Some(origin) if origin.has_moved_to(course) => &origin.task,
                Some(_) => continue,
                None => slot,
            };
            slots.entry(id.clone()).or_insert_with(|| slot.clone());
        }
        slots
    }

    pub fn save(mut self, workspace: &Workspace) -> Result<()> {
        let origins = std::mem::take(&mut self.origins);
        self.origins = origins.into_iter().filter(|(slot, _)| self.has(slot)).collect();
        let path = workspace.home.join(FILE);
        if self.finished.is_empty() && self.attempts.is_empty() && self.cards.is_empty() {
            files::remove(&path)
        } else {
            store::save(&path, &self)
        }
    }
}
