//! Why a person must look at a hand-in before some of its steps have a grade.

use super::item::{FileOrigin, MOST_MIB, UploadedFile};
use super::label::{FileKind, Label};

/// That one task is run with.
pub const MOST_FILES: usize = 200;

#[derive(Clone, Debug)]
pub struct Doubt {
    pub steps: Steps,
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    /// Those that have no file.
    Missing,
    /// Of those, the questions, or else the fixes.
    MissingOfKind {
        is_answer: bool,
    },
    /// Whatever else there is for it.
    One(usize),
    All,
}

impl Steps {
    /// Those that a file of this name may be for.
    pub fn of(label: &Label) -> Self {
        let by_kind = (label.kind == FileKind::Manifest).then_some(false);
        label.is_answer.or(by_kind).map_or(Self::Missing, |is_answer| Self::MissingOfKind { is_answer })
    }

    pub fn has(self, step: usize, asks: bool, is_missing: bool) -> bool {
        match self {
            Self::Missing => is_missing,
            Self::MissingOfKind { is_answer } => is_missing && is_answer == asks,
            Self::One(own) => own == step,
            Self::All => true,
        }
    }
}

impl Doubt {
    /// Why the file could not be graded, whichever step it is for.
    pub fn unusable(item: &UploadedFile, label: &Label) -> Option<String> {
        let why = match (&item.origin, label.kind) {
            (FileOrigin::Unreadable(why), _) => format!("{why}. Ask for the files again"),
            (_, FileKind::OtherArchive) => "is an archive other than a zip. Unpack it where it lies".to_owned(),
            (_, FileKind::Document) => "is a document or a web page, which cannot be run. Copy its commands and answers into text files".to_owned(),
            (_, FileKind::Picture) => "is a picture, which cannot be run. Grade it by eye, or ask for the text".to_owned(),
            (_, kind) if !kind.is_text() => "is not a script, a manifest or an answer. Rename it, if it is one".to_owned(),
            _ if item.size > MOST_MIB << 20 => format!("is larger than {MOST_MIB} MiB. Keep only what the fix needs"),
            _ => return None,
        };
        Some(format!("{} {why}.", item.shown()))
    }
}
