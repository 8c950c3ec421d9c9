//! Grades as terminal text: every step for one learner, a line each for a class.

use anstyle::Style;
use serde_json::Value;

use super::grounds::{advice, for_the_instructor, grounds, notes};
use super::{headline, json, reasons};
use crate::grade::{GradeSheet, Grades, StepMark};
use crate::report::page::{BAD, BOLD, DIM, GOOD, PLAIN, UNSURE, row};
use crate::report::{Page, Report};
use crate::support::text::some_of;

const LABEL_WIDTH: usize = 9;
const LAST_LINES: usize = 10;

fn style(mark: StepMark) -> Style {
    match mark {
        StepMark::Passed => GOOD,
        StepMark::Failed | StepMark::Missing => BAD,
        StepMark::Error => UNSURE,
    }
}

impl Report for Grades {
    fn text(&self, page: &mut Page) {
        if self.is_class {
            class(self, page);
        } else {
            self.sheets.iter().for_each(|sheet| learner(sheet, page));
        }
        page.blank();
        self.notices.iter().for_each(|notice| page.paragraph(UNSURE, notice));
        page.blank();
        for line in grounds(self) {
            page.paragraph(DIM, &line);
        }
        page.paragraph(style(self.overall()), &headline(self));
    }

    fn json(&self) -> Value {
        json::document(self)
    }
}

fn learner(sheet: &GradeSheet, page: &mut Page) {
    for task in &sheet.tasks {
        page.blank();
        page.paragraph(BOLD, &format!("{}  {}", task.id, task.score()));
        for (index, step) in task.steps.iter().enumerate() {
            // A missing folder or a broken cluster is one reason for all the steps.
            if task.steps[..index]
                .last()
                .is_some_and(|last| last.file.is_none() && last.reason == step.reason)
            {
                continue;
            }
            let is_shared = step.file.is_none() && task.steps.iter().all(|other| other.reason == step.reason);
            let name =
                if is_shared { String::new() } else { format!("Step {} ({}): ", step.number, step.score()) };
            for (index, reason) in reasons(step).iter().enumerate() {
                let (label, name) =
                    if index == 0 { (step.mark.to_string(), name.as_str()) } else { (String::new(), "") };
                page.labelled(style(step.mark), &label, LABEL_WIDTH, &format!("{name}{reason}"));
            }
            let output: Vec<&str> = step.output.lines().filter(|_| step.mark != StepMark::Passed).collect();
            for line in &output[output.len().saturating_sub(LAST_LINES)..] {
                page.command(LABEL_WIDTH, &format!("| {line}"));
            }
        }
    }
    page.blank();
    for note in notes(sheet) {
        page.paragraph(UNSURE, &note);
    }
}

fn class(grades: &Grades, page: &mut Page) {
    let line = |sheet: &GradeSheet| {
        let (score, mark) = (sheet.score(), grades.mark(sheet));
        let lost = sheet.tasks.iter().filter(|task| task.mark() != StepMark::Passed).map(|task| &task.id);
        let percent = score.percent().map(|percent| format!("{percent}%")).unwrap_or_default();
        row(PLAIN, [&sheet.label(), &score.to_string(), &percent, &mark.to_string(), &some_of(lost, 1)])
    };
    let header = row(DIM, ["LEARNER", "POINTS", "SHARE", "RESULT", "NOT SOLVED"]);
    page.table_within([header].into_iter().chain(grades.sheets.iter().map(line)).collect(), &[4]);
    page.blank();
    for sheet in &grades.sheets {
        for line in for_the_instructor(sheet) {
            page.paragraph(UNSURE, &format!("{}: {line}", sheet.name));
        }
    }
    if let Some(advice) = advice(grades) {
        page.paragraph(PLAIN, advice);
    }
}
