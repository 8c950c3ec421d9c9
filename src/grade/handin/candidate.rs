//! A file that may be the one for a step: what form it has, and which step it means.

use super::doubt::{Doubt, Steps};
use super::form::WorkForm;
use super::item::UploadedFile;
use super::label::{FileKind, Fit, Label, original, words};
use super::outline::{TaskOutline, stem};
use super::text;
use super::version::FileVersion;

pub struct CandidateFile<'a> {
    pub item: &'a UploadedFile,
    pub label: Label,
    pub form: WorkForm,
    pub is_answer: bool,
    /// Ready to run.
    pub text: String,
    version: FileVersion,
}

/// Where a candidate goes.
#[derive(Clone, Copy)]
pub struct StepSlot {
    pub step: usize,
    /// Without a number, a fix is meant for the later steps too.
    pub is_numbered: bool,
    pub fit: Fit,
}

impl<'a> CandidateFile<'a> {
    /// `None` if it says nothing, as a skeleton's file does.
    pub fn read(item: &'a UploadedFile, label: Label, task: &TaskOutline) -> Result<Option<Self>, Doubt> {
        let doubt = |why: &str| Doubt { steps: Steps::of(&label), why: format!("{} {why}.", item.shown()) };
        let bytes = item.read().map_err(|why| doubt(&why))?;
        if text::encoding::is_binary(&bytes) {
            return Err(doubt(
                "is not plain text: a word processor may have saved it. Copy its text into a plain file",
            ));
        }
        let plain = text::encoding::text(&bytes).0;
        if !text::has_substance(&plain) {
            return Ok(None);
        }
        let (is_answer, form) = role(&label, &plain).ok_or_else(|| doubt(&unnamed(task)))?;
        let text = text::Ready::of(&bytes, form).text;
        let version = FileVersion::of(item, &label, &task.id);
        Ok(text::has_substance(&text).then_some(Self { item, label, form, is_answer, text, version }))
    }

    /// `others` are all the candidates of the task.
    pub fn slot(&self, task: &TaskOutline, others: &[Self]) -> Result<StepSlot, Doubt> {
        let steps: Vec<usize> = (0..)
            .zip(&task.asks)
            .filter(|(_, asks)| **asks == self.is_answer)
            .map(|(step, _)| step)
            .collect();
        let doubt = |steps, why: &str| Doubt { steps, why: format!("{} {why}.", self.item.shown()) };
        let Some(&first) = steps.first() else { return Err(doubt(Steps::Missing, &unnamed(task))) };
        let of_its_kind = Steps::MissingOfKind { is_answer: self.is_answer };
        let shared = StepSlot { step: first, is_numbered: false, fit: self.label.fit };
        let Some(number) = self.number() else { return Ok(shared) };
        let step = number.checked_sub(1).filter(|step| steps.contains(step));
        let numbered = |step| StepSlot { step, is_numbered: true, ..shared };
        let mut beside = others.iter().filter(|other| !std::ptr::eq(*other, self));
        // Canvas makes `fix-2.sh` of the third `fix.sh` that it is sent, and `fix-2-1.sh` of the second `fix-2.sh`.
        let may_be_resent = self.item.is_named_by_canvas() && self.label.numbers.len() == 1;
        match step {
            Some(step) if !may_be_resent => Ok(numbered(step)),
            Some(step) if step == first => Ok(shared),
            Some(step)
                if beside.any(|other| other.is_answer == self.is_answer || other.number().is_some()) =>
            {
                Ok(numbered(step))
            }
            Some(_) => Err(doubt(
                of_its_kind,
                &format!(
                    "may be for step {number}, or be a file without a number that Canvas was sent again. Make `-{number}-1` of its number if it is for that step, and take the number out if not"
                ),
            )),
            None if may_be_resent => Ok(shared),
            None if steps.len() == 1 => Ok(StepSlot { fit: Fit::Guessed, ..shared }),
            None => Err(doubt(of_its_kind, &unnamed(task))),
        }
    }

    /// In its name, or in that of a folder such as `step-2`.
    fn number(&self) -> Option<usize> {
        self.label.numbers.first().copied().or_else(|| match words(self.item.folder().last()?).as_slice() {
            [word, number] if word == "step" => number.parse().ok(),
            _ => None,
        })
    }

    pub fn replaces(&self, other: &Self) -> bool {
        let name = |own: &Self| original(own.item.name(), own.item.is_named_by_canvas()).to_lowercase();
        // A script may apply the manifest that lies beside it, and two manifests may both be meant.
        let is_beside = self.item.folder() == other.item.folder()
            && (self.form != other.form || (self.label.fit == Fit::Guessed && name(self) != name(other)));
        !is_beside && self.version.replaces(&other.version)
    }

    pub fn mentions(&self, item: &UploadedFile) -> bool {
        self.form == WorkForm::Script && !std::ptr::eq(self.item, item) && mentions(&self.text, item)
    }
}

/// Whether a script has the file's name, outside its comments.
pub fn mentions(script: &str, item: &UploadedFile) -> bool {
    let names = [item.name().to_owned(), original(item.name(), item.is_named_by_canvas())];
    let mut lines = script.lines().filter(|line| !line.trim_start().starts_with('#'));
    lines.any(|line| names.iter().any(|name| name.contains('.') && line.contains(name)))
}

/// Whether it is an answer, and its form.
pub fn role(label: &Label, text: &str) -> Option<(bool, WorkForm)> {
    let is_object =
        || serde_json::from_str::<serde_json::Value>(text).is_ok_and(|value| value["apiVersion"].is_string());
    Some(match (label.is_answer, label.kind) {
        (is_answer, FileKind::Script) => (is_answer == Some(true), WorkForm::Script),
        (Some(true), FileKind::Json) => (true, WorkForm::Recorded),
        (Some(true), _) => (true, WorkForm::Text),
        (_, FileKind::Json) if is_object() => (false, WorkForm::Manifest),
        (Some(false), FileKind::Json) | (_, FileKind::Manifest) => {
            (false, if label.kind == FileKind::Json { WorkForm::Recorded } else { WorkForm::Manifest })
        }
        (_, FileKind::Text) if text::has_commands(text) => (false, WorkForm::Script),
        (_, FileKind::Text) if text::has_objects(text) => (false, WorkForm::Manifest),
        (None, FileKind::Text) if label.fit == Fit::Bare => (true, WorkForm::Text),
        _ => return None,
    })
}

pub fn unnamed(task: &TaskOutline) -> String {
    let name = |(step, asks): (usize, &bool)| {
        format!("{}.{}", stem(&task.asks, step), if *asks { "txt" } else { "sh" })
    };
    let names: Vec<_> = task.asks.iter().enumerate().map(name).collect();
    format!(
        "is not clearly for a step of {}, which takes {}. Rename it, if it is for one",
        task.id,
        names.join(", ")
    )
}
