//! Which of a task's files is for which step, and which others it is run with.

use std::collections::BTreeMap;

use super::candidate::{CandidateFile, StepSlot, mentions, unnamed};
use super::doubt::{Doubt, MOST_FILES, Steps};
use super::form::WorkForm;
use super::item::{FileOrigin, MOST_MIB, UploadedFile};
use super::label::{FileKind, Fit, Label, original};
use super::outline::TaskOutline;
use super::text::said;
use super::work::Pick;
use crate::support::text::some_of;

/// Of the files that are read to choose among them, with all attempts.
const MOST_READ_MIB: u64 = 4 * MOST_MIB;

#[derive(Default)]
pub struct Picked {
    /// By the names under which they are laid out.
    pub files: BTreeMap<String, UploadedFile>,
    pub picks: Vec<Pick>,
    pub doubts: Vec<Doubt>,
    pub remarks: Vec<String>,
    /// The text of those that were picked.
    scripts: String,
}

/// `own` may be for its steps. `near` are not for another task.
pub fn pick(
    task: &TaskOutline,
    own: &[&UploadedFile],
    near: &[&UploadedFile],
    all: &[UploadedFile],
) -> Picked {
    let mut picked = Picked::default();
    let (candidates, mut unused) = picked.read(task, own);
    let mut by_step: BTreeMap<usize, Vec<(&CandidateFile, StepSlot)>> = BTreeMap::new();
    for candidate in &candidates {
        let is_named =
            |other: &CandidateFile| other.is_answer == candidate.is_answer && other.label.fit != Fit::Guessed;
        let is_a_helper =
            candidates.iter().any(|other| other.mentions(candidate.item)) || candidates.iter().any(is_named);
        match candidate.slot(task, &candidates) {
            Ok(_) if candidate.label.fit == Fit::Guessed && is_a_helper => {
                let why = format!("{} {}.", candidate.item.shown(), unnamed(task));
                unused.push((
                    candidate.item,
                    Doubt { steps: Steps::MissingOfKind { is_answer: candidate.is_answer }, why },
                ));
            }
            Ok(slot) => by_step.entry(slot.step).or_default().push((candidate, slot)),
            Err(doubt) => unused.push((candidate.item, doubt)),
        }
    }
    let chosen: Vec<_> =
        by_step.into_iter().flat_map(|(step, rivals)| picked.choose(task, step, rivals)).collect();
    for (candidate, slot) in &chosen {
        picked.take(candidate, *slot);
    }
    for (item, doubt) in unused {
        let is_like_a_step =
            Label::of(item.name(), &task.id).is_answer.is_some() && FileKind::of(item.name()).is_text();
        if is_like_a_step && !chosen.is_empty() && !picked.mentions(item) {
            picked.remarks.push(format!("{} is not graded, as it is not named for a step.", item.shown()));
        }
        let is_idle = matches!(FileKind::of(item.name()), FileKind::Picture | FileKind::Other)
            && doubt.steps == Steps::Missing;
        if !(picked.mentions(item) || item.is_report() || (is_idle && !chosen.is_empty())) {
            picked.doubts.push(doubt);
        }
    }
    let mut folders: Vec<&[String]> = chosen.iter().map(|(candidate, _)| candidate.item.folder()).collect();
    // Blank files come along, so that a missing step can say that its file is empty.
    let is_its_own = |folder: &[String]| folder.last() == Some(&task.id);
    folders
        .extend(own.iter().map(|item| item.folder()).find(|folder| chosen.is_empty() && is_its_own(folder)));
    folders.dedup();
    for folder in folders {
        let around: Vec<&UploadedFile> =
            if is_its_own(folder) { all.iter().collect() } else { near.to_vec() };
        picked.add_helpers(folder, around);
    }
    picked
}

impl Picked {
    pub fn mentions(&self, item: &UploadedFile) -> bool {
        mentions(&self.scripts, item)
    }

    /// With those that cannot be one.
    fn read<'a>(
        &mut self,
        task: &TaskOutline,
        own: &[&'a UploadedFile],
    ) -> (Vec<CandidateFile<'a>>, Vec<(&'a UploadedFile, Doubt)>) {
        let (mut candidates, mut unused, mut bytes) = (Vec::new(), Vec::new(), 0);
        let is_handout = |item: &UploadedFile| {
            task.handouts.iter().any(|(name, given)| {
                name.rsplit('/').next() == Some(item.name()) && said(given).eq(said(&item.text()))
            })
        };
        let mut labelled: Vec<_> = own.iter().map(|item| (*item, Label::of(item.name(), &task.id))).collect();
        labelled.retain(|(item, label)| label.fit == Fit::Named || !is_handout(item));
        labelled.sort_by_key(|(_, label)| label.fit);
        for (count, (item, label)) in labelled.into_iter().enumerate() {
            if let Some(why) = Doubt::unusable(item, &label) {
                unused.push((item, Doubt { steps: Steps::of(&label), why }));
                continue;
            }
            bytes += item.size;
            if count >= MOST_FILES || bytes > MOST_READ_MIB << 20 {
                let why = format!(
                    "There are more than {MOST_FILES} files or {MOST_READ_MIB} MiB of text for {}. Keep only what the fix needs.",
                    task.id
                );
                self.doubts.push(Doubt {
                    steps: if label.fit == Fit::Named { Steps::All } else { Steps::Missing },
                    why,
                });
                break;
            }
            match CandidateFile::read(item, label, task) {
                Ok(candidate) => candidates.extend(candidate),
                Err(doubt) => unused.push((item, doubt)),
            }
        }
        (candidates, unused)
    }

    /// At most one of each form, and all from one folder.
    fn choose<'a, 'c>(
        &mut self,
        task: &TaskOutline,
        step: usize,
        mut rivals: Vec<(&'c CandidateFile<'a>, StepSlot)>,
    ) -> Vec<(&'c CandidateFile<'a>, StepSlot)> {
        let best = rivals.iter().map(|(_, slot)| slot.fit).min();
        rivals.retain(|(_, slot)| Some(slot.fit) == best);
        let mut latest: Vec<(&CandidateFile, StepSlot)> = Vec::new();
        for (own, slot) in &rivals {
            if !rivals.iter().any(|(other, _)| other.replaces(own))
                && !latest.iter().any(|(other, _)| other.text == own.text)
            {
                latest.push((own, *slot));
            }
        }
        let clash = |(one, _): &(&CandidateFile, StepSlot), (other, _): &(&CandidateFile, StepSlot)| {
            !std::ptr::eq(*one, *other)
                && (one.form == other.form || one.item.folder() != other.item.folder())
        };
        let what = format!("step {} of {}", step + 1, task.id);
        let Some((first, _)) =
            latest.first().filter(|_| !latest.iter().any(|one| latest.iter().any(|other| clash(one, other))))
        else {
            let names = some_of(rivals.iter().map(|(own, _)| own.item.shown()), 3);
            let why = format!("{names} may each be {what}, and nothing says which counts. Keep one.");
            self.doubts.push(Doubt { steps: Steps::One(step), why: why.clone() });
            self.doubts.extend(
                task.asks
                    .get(step)
                    .map(|&is_answer| Doubt { steps: Steps::MissingOfKind { is_answer }, why }),
            );
            return Vec::new();
        };
        let earlier: Vec<_> = rivals
            .iter()
            .filter(|(own, _)| !latest.iter().any(|(other, _)| other.text == own.text))
            .map(|(own, _)| own.item.shown())
            .collect();
        if !earlier.is_empty() {
            self.remarks.push(format!(
                "There are several attempts at {what}: {} counts, and not {}.",
                first.item.shown(),
                some_of(earlier, 3)
            ));
        } else if best == Some(Fit::Guessed) {
            self.remarks.push(format!("{} is taken for {what}.", first.item.shown()));
        }
        latest
    }

    fn take(&mut self, candidate: &CandidateFile, slot: StepSlot) {
        let mut name = candidate.item.name().to_owned();
        if self.files.contains_key(&name) {
            name = format!("step-{}-{name}", slot.step + 1);
        }
        if candidate.form == WorkForm::Script {
            self.scripts.extend([&candidate.text, "\n"]);
        }
        self.files.insert(name.clone(), candidate.item.clone());
        let number = slot.is_numbered.then_some(slot.step + 1);
        self.picks.push(Pick { name, form: candidate.form, is_answer: candidate.is_answer, number });
    }

    /// While there is room: first those that a script names, then the smallest.
    fn add_helpers(&mut self, folder: &[String], mut around: Vec<&UploadedFile>) {
        around.retain(|item| {
            item.folder().starts_with(folder)
                && matches!(item.origin, FileOrigin::File(_) | FileOrigin::Zipped(..))
        });
        around.sort_by_cached_key(|item| (!self.mentions(item), std::cmp::Reverse(item.upload), item.size));
        for item in around {
            let is_needed = self.mentions(item);
            let own = item.path.get(folder.len()..).unwrap_or_default().join("/");
            // The script still calls it as the learner did.
            let before = Some(original(&own, item.is_named_by_canvas()))
                .filter(|name| *name != own && self.scripts.contains(name));
            for name in [own].into_iter().chain(before) {
                let is_taken =
                    |other: &String| *other == name || is_inside(other, &name) || is_inside(&name, other);
                let size = item.size + self.files.values().map(|item| item.size).sum::<u64>();
                if self.files.keys().any(is_taken)
                    || (!is_needed && (FileKind::of(&name) == FileKind::Picture || item.is_report()))
                {
                    continue;
                }
                if size <= MOST_MIB << 20 && self.files.len() < MOST_FILES {
                    self.files.insert(name, item.clone());
                } else if is_needed {
                    let why = format!(
                        "A script needs {}, which is past the limit of {MOST_FILES} files or {MOST_MIB} MiB for a task. Keep only what the fix needs.",
                        item.shown()
                    );
                    self.doubts.push(Doubt { steps: Steps::All, why });
                }
            }
        }
    }
}

fn is_inside(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}
