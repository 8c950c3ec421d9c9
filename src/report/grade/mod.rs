//! The result of `grade`, in every format.

mod csv;
mod destinations;
mod earlier;
mod feedback;
mod form;
mod github;
mod gradebook;
mod gradescope;
mod grounds;
mod html;
mod json;
mod junit;
mod outlet;
mod reading;
mod saving;
mod skeleton;
mod table;
mod terminal;

pub use destinations::Destinations;

use crate::grade::{CheckStatus, GradeSheet, Grades, StepGrade, StepMark, TaskGrade};
use crate::support::text::count;

fn step_name(task: &TaskGrade, step: &StepGrade) -> String {
    format!("{}, step {}: {}", task.id, step.number, step.id)
}

/// Why the points were won or lost, a sentence or two on each line.
fn reasons(step: &StepGrade) -> Vec<String> {
    let coded = |text: &str, code: Option<&String>| {
        code.filter(|_| step.mark != StepMark::Missing)
            .map_or_else(|| text.to_owned(), |code| format!("{text} [{code}]"))
    };
    let others = step.checks.iter().filter(|check| !step.reason.contains(&check.message));
    let others = others.filter(|check| step.mark == StepMark::Passed || check.status == CheckStatus::Failed);
    let others = others.map(|check| match check.status {
        CheckStatus::NotChecked => format!("Not checked: {}", check.message),
        _ => coded(&check.message, check.code.as_ref()),
    });
    [coded(&step.reason, step.code.as_ref())].into_iter().chain(others).collect()
}

/// The reasons, and what the learner's file printed.
fn account(step: &StepGrade) -> String {
    let mut lines = reasons(step);
    if let Some(file) = step.file.as_ref().filter(|_| !step.output.is_empty()) {
        lines.push(format!("\nOutput of {file}:\n{}", step.output));
    }
    lines.join("\n")
}

/// One learner's result, without their name.
fn standing(grades: &Grades, sheet: &GradeSheet) -> String {
    let score = sheet.score();
    let Some((points, percent)) = score.points.zip(score.percent()) else {
        let errors = sheet.steps().filter(|(_, step)| step.mark == StepMark::Error).count();
        if errors == 0 {
            return "No grade yet: the late penalty is not known.".to_owned();
        }
        return format!(
            "No grade: {} could not be graded. This says nothing about the work.",
            count(errors, "step")
        );
    };
    let word = if grades.mark(sheet) == StepMark::Passed { "Passed" } else { "Not passed" };
    format!(
        "{word}: {points} of {} points ({percent}%). The pass mark is {}%.",
        score.possible, grades.pass_mark
    )
}

fn headline(grades: &Grades) -> String {
    if let (false, [sheet]) = (grades.is_class, grades.sheets.as_slice()) {
        return standing(grades, sheet);
    }
    let ungraded = match grades.count(StepMark::Error) {
        0 => String::new(),
        number => format!(" {number} could not be graded in full."),
    };
    let (passed, all) = (grades.count(StepMark::Passed), count(grades.sheets.len(), "learner"));
    format!("{passed} of {all} reached the pass mark of {}%.{ungraded}", grades.pass_mark)
}
