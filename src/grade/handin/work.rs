//! One task's files of a submission, ready to run.

use std::collections::BTreeMap;
use std::path::Path;

use lazy_regex::regex_is_match;

use super::archive::Limits;
use super::candidate::role;
use super::doubt::Doubt;
use super::form::WorkForm;
use super::item::UploadedFile;
use super::label::{FileKind, Fit, Label};
use super::outline::stem;
use super::text::{self, Ready};
use crate::support::language::t;

#[derive(Clone, Debug, Default)]
pub struct Work {
    pub files: BTreeMap<String, Vec<u8>>,
    picks: Vec<Pick>,
    damage: BTreeMap<String, String>,
    /// A file that holds objects, be it only in a fence.
    manifest: Option<String>,
}

/// A file that is for a step.
#[derive(Clone, Debug)]
pub struct Pick {
    pub name: String,
    pub form: WorkForm,
    pub is_answer: bool,
    /// From 1.
    pub number: Option<usize>,
}

/// What a learner handed in for one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepPiece {
    File {
        name: String,
        form: WorkForm,
    },
    /// A fix without a number, which ran at an earlier step, is meant for this one too.
    Earlier {
        name: String,
        form: WorkForm,
    },
    /// With the reason.
    Missing(String),
}

impl Work {
    /// From the bytes as they were handed in.
    pub(super) fn new(files: Vec<(String, Vec<u8>)>, picks: Vec<Pick>) -> Self {
        let mut work = Self { picks, ..Self::default() };
        for (name, mut bytes) in files {
            let picked = work.picks.iter().find(|pick| pick.name == name).map(|pick| pick.form);
            if let Some(form) = picked.or_else(|| helpers_form(&name, &bytes)) {
                if text::has_objects(&text::encoding::text(&bytes).0) {
                    work.manifest.get_or_insert_with(|| name.clone());
                }
                let Ready { text, damage } = Ready::of(&bytes, form);
                work.damage.extend(damage.map(|damage| (name.clone(), format!("{name} {damage}."))));
                bytes = text.into_bytes();
            }
            work.files.insert(name, bytes);
        }
        work.split_answers();
        work
    }

    /// Only the files of one task's folder that are named for a step. The error completes "The folder ...".
    pub fn read(folder: &Path) -> Result<Self, String> {
        let (mut files, mut picks) = (Vec::new(), Vec::new());
        for item in UploadedFile::root(folder)?.open(&Limits::LEARNER)? {
            let (name, label) = (item.name().to_owned(), Label::of(item.name(), ""));
            if label.fit != Fit::Named || item.is_folder() || Doubt::unusable(&item, &label).is_some() {
                continue;
            }
            let bytes = item.read()?;
            let plain = text::encoding::text(&bytes).0;
            if let Some((is_answer, form)) = role(&label, &plain).filter(|_| text::has_substance(&plain)) {
                picks.push(Pick {
                    name: name.clone(),
                    form,
                    is_answer,
                    number: label.numbers.first().copied(),
                });
            }
            files.push((name, bytes));
        }
        Ok(Self::new(files, picks))
    }

    /// One file may answer several steps, each under its number.
    fn split_answers(&mut self) {
        for pick in std::mem::take(&mut self.picks) {
            let sections = if pick.form == WorkForm::Text {
                text::answer::sections(&self.text(&pick.name))
            } else {
                Vec::new()
            };
            if sections.len() < 2 {
                self.picks.insert(0, pick);
                continue;
            }
            for (number, answer) in sections {
                let name = format!("{} (step {number})", pick.name);
                self.files.insert(name.clone(), answer.into_bytes());
                self.picks.push(Pick { name, number: Some(number), ..pick.clone() });
            }
        }
    }

    pub fn text(&self, name: &str) -> String {
        self.files.get(name).map(|bytes| String::from_utf8_lossy(bytes).into_owned()).unwrap_or_default()
    }

    /// The file without its comments and blank lines.
    pub fn substance(&self, name: &str) -> String {
        text::said(&self.text(name)).collect::<Vec<_>>().join("\n")
    }

    /// What an answer's file says, as `k8s-practice answer` would get it.
    pub fn answer(&self, name: &str) -> String {
        text::answer::of(&self.text(name))
    }

    /// A sentence on what saving or pasting did to the file, where that may be why its step failed.
    pub fn damage(&self, name: &str) -> Option<String> {
        self.damage.get(name).cloned()
    }

    /// Why a step that failed with this code and output may hold the right work, in a form that only a person can read.
    pub fn doubt(&self, name: &str, form: WorkForm, code: &str, printed: &str) -> Option<String> {
        let is_lost = || regex_is_match!(r#"the path "[^"]*" does not exist"#, printed);
        match form {
            WorkForm::Text => {
                let (answer, is_unreadable) = (self.answer(name), code == "answer-unreadable");
                ((is_unreadable || code == "wrong-answer")
                    && text::prose::is_a_sentence(&answer, is_unreadable))
                .then(|| t!("grading-sentence", name))
            }
            WorkForm::Script if code == "script-needs-editor" || is_lost() => {
                self.manifest.as_ref().map(|file| t!("grading-fix-in-manifest", name, file))
            }
            _ => None,
        }
    }

    /// One for each step. `asks` says which steps are questions.
    pub fn pieces(&self, asks: &[bool], prefer_script: bool) -> Vec<StepPiece> {
        let find = |is_answer: bool, number: Option<usize>| {
            let found = self.picks.iter().filter(|pick| (pick.is_answer, pick.number) == (is_answer, number));
            // A script may apply the manifest that lies beside it.
            let best =
                found.min_by_key(|pick| ((pick.form == WorkForm::Script) != prefer_script, pick.form))?;
            Some((best.name.clone(), best.form))
        };
        let piece = |(step, &is_answer): (usize, &bool)| {
            let first = asks.iter().position(|other| *other == is_answer).unwrap_or(step);
            let shared = find(is_answer, None).filter(|_| find(is_answer, Some(first + 1)).is_none());
            match (find(is_answer, Some(step + 1)), shared) {
                (Some((name, form)), _) => StepPiece::File { name, form },
                (None, Some((name, form))) if step == first => StepPiece::File { name, form },
                (None, Some((name, form))) if !is_answer => StepPiece::Earlier { name, form },
                _ => StepPiece::Missing(self.absence(asks, step)),
            }
        };
        asks.iter().enumerate().map(piece).collect()
    }

    fn absence(&self, asks: &[bool], step: usize) -> String {
        let base = stem(asks, step);
        let names = [format!("{base}.sh"), format!("{base}.{}", if asks[step] { "txt" } else { "yaml" })];
        match names.iter().find(|name| self.files.contains_key(*name)) {
            Some(name) => t!("grading-empty", name),
            None => t!("grading-no-file", script = names[0], other = names[1]),
        }
    }
}

/// How to read a file that a script may use. `None` leaves its bytes alone.
fn helpers_form(name: &str, bytes: &[u8]) -> Option<WorkForm> {
    match Label::of(name, "").kind {
        _ if text::encoding::is_binary(bytes) => None,
        _ if bytes.starts_with(b"#!") => Some(WorkForm::Script),
        FileKind::Script => Some(WorkForm::Script),
        FileKind::Manifest => Some(WorkForm::Manifest),
        FileKind::Json | FileKind::Text => Some(WorkForm::Recorded),
        _ => None,
    }
}
