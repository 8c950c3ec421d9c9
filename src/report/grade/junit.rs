//! Grades as JUnit XML: a suite for each task of each learner, and a case for each step.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::grounds::{notes, record};
use super::reasons;
use crate::grade::{GradeSheet, Grades, StepGrade, StepMark, TaskGrade};

pub fn document(grades: &Grades) -> std::io::Result<String> {
    let mut report = Report::new(&grades.title);
    for sheet in &grades.sheets {
        let name = |task: &TaskGrade| {
            if grades.is_class { format!("{}/{}", sheet.label(), task.id) } else { task.id.clone() }
        };
        report.add_test_suites(sheet.tasks.iter().map(|task| suite(&name(task), grades, sheet, task)));
    }
    // Jenkins' schema has no such attribute on the root.
    Ok(report.to_string().map_err(std::io::Error::other)?.replacen(r#" skipped="0""#, "", 1))
}

/// The points are the suite's properties, since Jenkins' schema allows none on a case.
fn suite(name: &str, grades: &Grades, sheet: &GradeSheet, task: &TaskGrade) -> TestSuite {
    let (mut suite, score) = (TestSuite::new(name), task.score());
    if let Some(points) = score.points {
        suite.add_property(("points", points.to_string().as_str()));
    }
    suite.add_property(("possible", score.possible.to_string().as_str()));
    suite.add_property(("record", record(task).as_str()));
    if grades.rules_are_the_learners {
        suite.add_property(("self-check", "true"));
    }
    for note in notes(sheet) {
        suite.add_property(("note", note.as_str()));
    }
    suite.set_time(task.steps.iter().map(|step| step.took).sum());
    suite.add_test_cases(task.steps.iter().map(|step| case(name, step)));
    suite
}

fn case(suite: &str, step: &StepGrade) -> TestCase {
    let mut status = match step.mark {
        StepMark::Passed => TestCaseStatus::success(),
        StepMark::Failed | StepMark::Missing => TestCaseStatus::non_success(NonSuccessKind::Failure),
        StepMark::Error if step.is_uncounted() => TestCaseStatus::skipped(),
        StepMark::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_message(&step.reason).set_description(reasons(step).join("\n"));
    if let Some(code) = &step.code {
        status.set_type(code);
    }
    let mut case = TestCase::new(&step.id, status);
    case.set_classname(suite).set_time(step.took);
    case.set_system_out(format!("{} points\n{}", step.score(), super::account(step)));
    case
}
