//! Grades for unit tests.

use super::{GradeSheet, Grades, Points, StepGrade, StepMark, TaskGrade};

/// Each learner has a word for each of the tasks `a`, `b`, ..., and in it a letter for each step of five points:
/// passed, failed, missing, error, or to be reviewed. A task that is `-` is left out.
pub fn class(learners: &[(&str, &str)]) -> Grades {
    let step = |(number, letter): (usize, char)| {
        let (mark, code) = match letter {
            'P' => (StepMark::Passed, None),
            'F' => (StepMark::Failed, Some("wrong-answer")),
            'M' => (StepMark::Missing, Some("missing")),
            'R' => (StepMark::Error, Some("needs-review")),
            'I' => (StepMark::Error, Some("interrupted")),
            _ => (StepMark::Error, Some("cluster-unavailable")),
        };
        let (id, reason) = (format!("step-{number}"), format!("Because <{letter}>."));
        let code = code.map(str::to_owned);
        StepGrade { id, number, worth: Points::whole(5), mark, code, reason, ..StepGrade::default() }
    };
    let task = |(id, word): (char, &str)| TaskGrade {
        id: id.to_string(),
        steps: (1..).zip(word.chars()).map(step).collect(),
        ..TaskGrade::default()
    };
    let sheet = |(name, words): &(&str, &str)| GradeSheet {
        name: (*name).to_owned(),
        tasks: ('a'..='z').zip(words.split(' ')).filter(|(_, word)| *word != "-").map(task).collect(),
        ..GradeSheet::default()
    };
    let (title, sheets) = ("Week 3".to_owned(), learners.iter().map(sheet).collect());
    Grades { title, pass_mark: Points::whole(50), is_class: true, sheets, ..Grades::default() }
}
