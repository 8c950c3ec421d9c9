//! The learner's progress in one course.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;

use k8s_openapi::jiff::Timestamp;

use super::register::{FILE, Register, SlotOrigin};
use super::spacing::{Card, Recall};
use crate::cluster::Offer;
use crate::engine::{Attempt, Stage, Workspace};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::task::Heading;

/// That of the workspace's course, by the ids of its tasks.
#[derive(Debug, Default)]
pub struct Progress {
    /// The task that was started last, if it is of this course.
    pub current: Option<String>,
    /// Tasks that have been solved at least once. Neither a reset nor a new cluster takes that away.
    pub finished: BTreeSet<String>,
    pub attempts: BTreeMap<String, Attempt>,
    cards: BTreeMap<String, Card>,
    slots: BTreeMap<String, String>,
    /// What is left of the file, without the above.
    others: Register,
}

impl Progress {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        let mut progress = Self { others: Register::load(workspace)?, ..Self::default() };
        progress.slots = progress.others.slots_of(&workspace.course);
        for (id, slot) in &progress.slots {
            progress.finished.extend(progress.others.finished.take(slot).map(|_| id.clone()));
            progress
                .attempts
                .extend(progress.others.attempts.remove(slot).map(|attempt| (id.clone(), attempt)));
            progress.cards.extend(progress.others.cards.remove(slot).map(|card| (id.clone(), card)));
            if progress.others.current.take_if(|current| current == slot).is_some() {
                progress.current = Some(id.clone());
            }
        }
        Ok(progress)
    }

    /// It differs after every save.
    pub fn stamp(workspace: &Workspace) -> Option<(u64, i64, i64)> {
        std::fs::metadata(workspace.home.join(FILE))
            .ok()
            .map(|file| (file.ino(), file.mtime(), file.mtime_nsec()))
    }

    /// The current task if it is under way, or else the first unfinished one from there on, going round.
    /// Those that the cluster cannot run come last.
    pub fn next<'a>(&self, workspace: &'a Workspace) -> Option<&'a str> {
        let (course, offer) = (&workspace.course, Offer::of(&workspace.home));
        let is_ruled_out = |id: &str| {
            course
                .folder(id)
                .is_ok_and(|folder| Offer::rules_out(offer.as_ref(), &Heading::of(&folder).needs))
        };
        self.open(workspace).find(|id| !is_ruled_out(id)).or_else(|| self.open(workspace).next())
    }

    /// In that order, whatever the cluster can run. Some come twice.
    pub fn open<'a>(&self, workspace: &'a Workspace) -> impl Iterator<Item = &'a str> {
        let is_current = |id: &str| self.current.as_deref() == Some(id);
        let is_under_way = move |id: &str| {
            is_current(id) && self.attempts.get(id).is_some_and(|attempt| attempt.stage != Stage::Complete)
        };
        let round =
            workspace.course.ids().skip_while(move |id| !is_current(id)).chain(workspace.course.ids());
        round.filter(move |id| is_under_way(id) || !self.finished.contains(*id))
    }

    /// The name of the task's namespace and of the folder of its handouts: its id, unless another course has that.
    pub fn slot(&self, id: &str) -> String {
        let is_free = |slot: &String| !self.others.has(slot) && self.slots.values().all(|own| own != slot);
        let numbered = (2..u32::MAX).map(|number| format!("{id}-{number}"));
        let free = || [id.to_owned()].into_iter().chain(numbered).find(is_free);
        self.slots.get(id).cloned().or_else(free).unwrap_or_default()
    }

    /// `None` for a task that has been neither solved nor given up.
    pub(super) fn card(&self, id: &str) -> Option<Card> {
        self.cards.get(id).copied().or(self.finished.contains(id).then_some(Card::UNRATED))
    }

    pub(super) fn rate(&mut self, id: &str, recall: Recall) {
        let card = self.cards.entry(id.to_owned()).or_insert(Card::UNRATED);
        *card = card.after(recall, Timestamp::now());
    }

    /// One that is no go at a task of the course, such as an exam's. It goes by its slot.
    pub fn keep_beside(&mut self, attempt: Attempt) {
        self.attempts.insert(attempt.slot.clone(), attempt);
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
    pub fn current_elsewhere(&self) -> Option<&SlotOrigin> {
        self.others.origins.get(self.others.current.as_ref()?)
    }

    /// Of every course. What is finished stays.
    pub fn forget_attempts(&mut self) {
        (self.current, self.others.current) = (None, None);
        self.attempts.clear();
        self.others.attempts.clear();
    }

    pub fn save(&self, workspace: &Workspace, _held: &Lock) -> Result<()> {
        let mut all = self.others.clone();
        all.finished.extend(self.finished.iter().map(|id| self.slot(id)));
        all.attempts.extend(self.attempts.iter().map(|(id, attempt)| (self.slot(id), attempt.clone())));
        all.cards.extend(self.cards.iter().map(|(id, card)| (self.slot(id), *card)));
        all.current = self.current.as_ref().map(|id| self.slot(id)).or(all.current);
        let has_moved = |id: &&String| {
            let origin = self.others.origins.get(&self.slot(id));
            origin.is_some_and(|origin| !workspace.course.takes_from(id, origin.place()))
        };
        for id in self.slots.keys().filter(has_moved).chain(&self.current) {
            all.origins.extend(SlotOrigin::of(id, &workspace.course).map(|origin| (self.slot(id), origin)));
        }
        all.save(workspace)
    }
}
