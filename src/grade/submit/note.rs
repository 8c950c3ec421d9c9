//! What the learner should know of a step, beside its grade.

use super::folder::base;
use crate::grade::{GradeSheet, Grades, StepGrade, StepMark};
use crate::learner::record::Achieved;

pub struct Note {
    pub task: String,
    /// From 1.
    pub step: usize,
    pub matter: NoteKind,
}

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoteKind {
    /// It passed under an older release, or its record could not be saved.
    NotRecorded,
    /// This file of the learner's was graded instead of the record.
    OwnFile(String),
    /// What made it pass in practice is not in its record. With the script's name.
    NeedsScript(String),
}

pub fn all(grades: &Grades, achieved: &[Achieved], written: &[String]) -> Vec<Note> {
    let steps = grades.sheets.iter().flat_map(GradeSheet::steps);
    let notes = steps.filter_map(|(task, step)| {
        let matter = matter(achieved.iter().find(|one| one.task.id == task.id)?, step, written)?;
        Some(Note { task: task.id.clone(), step: step.number, matter })
    });
    notes.collect()
}

fn matter(achieved: &Achieved, grade: &StepGrade, written: &[String]) -> Option<NoteKind> {
    let (task, step) = (&achieved.task, grade.number.checked_sub(1)?);
    if achieved.record(step).is_none() {
        return (grade.mark == StepMark::Missing && step < achieved.passed).then_some(NoteKind::NotRecorded);
    }
    let (file, script) = (grade.file.as_ref()?, base(task, step) + ".sh");
    if written.contains(&format!("{}/{file}", task.id)) {
        (grade.mark == StepMark::Failed).then_some(NoteKind::NeedsScript(script))
    } else {
        Some(NoteKind::OwnFile(file.clone()))
    }
}
