//! Grades for GitHub Actions: the step summary, annotations and the step's outputs.
//!
//! In the summary, a learner's text is always code, since GitHub links mentions and addresses even when escaped.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::grounds::{grounds, notes};
use super::{account, headline, reasons, step_name};
use crate::grade::{GradeSheet, Grades, StepGrade, StepMark, TaskGrade, plain};
use crate::report::workflow::{data, property};
use crate::support::text::wrap;

/// GitHub drops a larger one.
pub const LARGEST_SUMMARY: usize = 1 << 20;
const SUMMARY_BUDGET: usize = 900 << 10;
/// GitHub shows no more of one level for a step.
const MOST_ANNOTATIONS: usize = 10;
const BLOCK_WIDTH: usize = 100;

pub fn summary(grades: &Grades) -> String {
    let mut parts = vec![format!("## {}\n\n**{}**\n\n", escaped(&grades.title), headline(grades))];
    parts.extend(grounds(grades).iter().map(|line| escaped(line) + "\n\n"));
    parts.extend(grades.notices.iter().map(|notice| block(notice) + "\n"));
    if grades.is_class {
        parts.push("| Learner | Points | Result |\n|---|--:|---|\n".to_owned());
        let row = |sheet: &GradeSheet| {
            format!("| {} | {} | {} |\n", cell(&sheet.label()), sheet.score(), grades.mark(sheet))
        };
        parts.extend(grades.sheets.iter().map(row));
    } else {
        parts.push("| Task | Step | Points | Result |\n|---|---|--:|---|\n".to_owned());
        parts.extend(grades.sheets.iter().flat_map(GradeSheet::steps).map(|(task, step)| {
            format!("| {} | {} | {} | {} |\n", cell(&task.id), cell(&step.id), step.score(), step.mark)
        }));
    }
    for sheet in &grades.sheets {
        let whose = if grades.is_class { format!("{}: ", sheet.label()) } else { String::new() };
        parts.extend(notes(sheet).iter().map(|remark| block(&format!("{whose}{remark}"))));
        let told = sheet.steps().filter(|(_, step)| !grades.is_class || step.mark != StepMark::Passed);
        parts.extend(told.map(|(task, step)| {
            let open = if step.mark == StepMark::Passed || grades.is_class { "" } else { " open" };
            let name = super::html::escaped(&format!("{whose}{}", step_name(task, step)));
            let (score, body) = (step.score(), block(&account(step)));
            format!("\n<details{open}><summary>{score} <code>{name}</code></summary>\n{body}\n</details>\n")
        }));
    }
    let mut text = String::new();
    for part in parts {
        if text.len() + part.len() > SUMMARY_BUDGET {
            return text
                + "\nThe rest does not fit into a summary. The HTML and JSON reports have all of it.\n";
        }
        text += &part;
    }
    text
}

fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect()
}

/// More backticks than the text has in a row.
fn fence(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).max().unwrap_or_default().max(least))
}

/// A bar ends a cell even inside code, and how it is escaped there differs among parsers.
fn cell(text: &str) -> String {
    format!("{0} {1} {0}", fence(text, 1), text.replace('|', "¦"))
}

fn block(text: &str) -> String {
    format!("\n{0}text\n{1}\n{0}\n", fence(text, 3), wrap(text, BLOCK_WIDTH, "", ""))
}

/// Workflow commands, a line each. `workspace` is what the paths are relative to.
pub fn annotations(grades: &Grades, workspace: &Path) -> String {
    let lost =
        grades.sheets.iter().flat_map(|sheet| sheet.steps().map(move |(task, step)| (sheet, task, step)));
    let lost = lost.filter(|(_, _, step)| step.mark != StepMark::Passed);
    // Work that was tried comes before work that was not.
    let (missing, tried): (Vec<_>, Vec<_>) = lost.partition(|(_, _, step)| step.mark == StepMark::Missing);
    let mut text = String::new();
    for (sheet, task, step) in tried.into_iter().chain(missing).take(MOST_ANNOTATIONS) {
        let level = if step.mark == StepMark::Failed { "error" } else { "warning" };
        let file = place(sheet, task, step, workspace).filter(|_| step.mark != StepMark::Error);
        let file = file.map(|path| format!("file={},", property(&plain::line(&path.to_string_lossy()))));
        let whose = if grades.is_class { format!("{}: ", sheet.name) } else { String::new() };
        let title = property(&format!("{whose}{} ({})", step_name(task, step), step.score()));
        let _ = writeln!(
            text,
            "::{level} {}title={title}::{}",
            file.unwrap_or_default(),
            data(&reasons(step).join("\n"))
        );
    }
    let _ = writeln!(text, "::notice title={}::{}", property(&grades.title), data(&headline(grades)));
    text
}

fn place(sheet: &GradeSheet, task: &TaskGrade, step: &StepGrade, workspace: &Path) -> Option<PathBuf> {
    let path = sheet.folder.join(&task.id).join(step.file.as_ref()?).canonicalize().ok()?;
    Some(path.strip_prefix(workspace.canonicalize().ok()?).ok()?.to_owned())
}

/// For the file that `GITHUB_OUTPUT` names.
pub fn outputs(grades: &Grades) -> String {
    let mut text = format!("result={}\n", grades.overall());
    if let (false, [sheet]) = (grades.is_class, grades.sheets.as_slice()) {
        let points = sheet.score().points.map(|points| points.to_string()).unwrap_or_default();
        let _ = write!(text, "points={points}\npossible={}\n", sheet.score().possible);
    }
    text
}
