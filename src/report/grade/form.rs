//! The formats that hold grades: how each is drawn, and how it is read back so that a later run can add to it.

use std::io;

use serde_json::Value;

use super::earlier::Earlier;
use super::{csv, feedback, github, html, json, junit, reading};
use crate::grade::{GradeSheet, Grades};
use crate::report::document::JSON_VERSION;
use crate::support::store::Versioned;

/// Markup ends with a comment for each learner, which holds their grades as JSON.
const COMMENT: (&str, &str) = ("<!-- k8s-practice ", " -->");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportForm {
    Json,
    Csv,
    Junit,
    Html,
    Summary,
    Feedback,
}

impl ReportForm {
    pub fn draw(self, grades: &Grades) -> io::Result<String> {
        let markup = match self {
            Self::Json => return Ok(serde_json::to_string_pretty(&versioned(grades))? + "\n"),
            Self::Csv => return Ok(csv::document(grades)),
            Self::Junit => junit::document(grades)?,
            Self::Html => html::document(grades),
            Self::Summary => github::summary(grades),
            Self::Feedback => feedback::document(grades),
        };
        let comment = |sheet: &GradeSheet| {
            let text = serde_json::to_string(&versioned(&grades.of_one(sheet)))?;
            // These occur only within strings, where JSON has another spelling for them.
            let inert = text.replace("--", "-\\u002d").replace('<', "\\u003c").replace('>', "\\u003e");
            Ok(format!("{}{inert}{}\n", COMMENT.0, COMMENT.1))
        };
        let comments = grades.sheets.iter().map(comment).collect::<io::Result<String>>()?;
        let fits = self != Self::Summary || markup.len() + comments.len() < github::LARGEST_SUMMARY;
        Ok(if fits { format!("{markup}\n{comments}") } else { markup })
    }

    /// What a CSV file does not say is taken from `now`.
    pub fn read(self, bytes: &[u8], now: &Grades) -> Earlier {
        let text = String::from_utf8_lossy(bytes);
        let has = |parts: &[&str]| parts.iter().all(|part| text.contains(part));
        let is_ours = match self {
            Self::Csv => return csv::read(bytes, now),
            Self::Json => {
                text.trim_start_matches('\u{feff}').starts_with('{') && has(&["\"passMark\"", "\"possible\""])
            }
            Self::Junit => has(&["<testsuites ", "<property name=\"possible\""]),
            Self::Html => has(&["<!doctype html>", html::INVITATION]),
            Self::Summary => has(&["| Points | Result |\n|---|"]),
            Self::Feedback => has(&["<!doctype html>", feedback::BODY]),
        };
        let grades = match self {
            _ if !is_ours => return Earlier::Foreign,
            Self::Json => parsed(&text),
            _ => commented(&text),
        };
        grades.map_or(Earlier::Opaque, Earlier::Grades)
    }
}

impl Grades {
    /// With nothing of anyone else in it.
    pub(super) fn of_one(&self, sheet: &GradeSheet) -> Self {
        Self {
            title: self.title.clone(),
            assignment_digest: self.assignment_digest.clone(),
            notices: Vec::new(),
            sheets: vec![sheet.clone()],
            ..*self
        }
    }
}

fn versioned(grades: &Grades) -> Versioned<Value> {
    Versioned { version: JSON_VERSION, body: json::document(grades) }
}

fn parsed(text: &str) -> Option<Grades> {
    let document: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    reading::grades(&document).filter(|_| document["version"] == JSON_VERSION)
}

/// Only at the very end, where no learner's output can be.
fn commented(text: &str) -> Option<Grades> {
    let comments =
        text.trim_end().lines().rev().map_while(|line| line.strip_prefix(COMMENT.0)?.strip_suffix(COMMENT.1));
    let mut parts = comments.map(parsed).collect::<Option<Vec<_>>>()?;
    let mut grades = parts.pop()?;
    grades.sheets.extend(parts.into_iter().rev().flat_map(|part| part.sheets));
    Some(grades)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::samples::class;
    use crate::grade::{Confinement, GradeBasis, Penalty, Points};

    #[test]
    fn each_form_is_read_back_as_it_was_drawn_and_by_no_other() {
        let mut grades = class(&[("=a; \"b\" --> <c>", "PF PP"), ("bob", "MM RP"), ("cy", "PP PP")]);
        let ann = &mut grades.sheets[0];
        (ann.id, ann.is_late, ann.handed_in) =
            (Some("7".to_owned()), true, "2026-03-01T10:00:00Z".parse().ok());
        (ann.adjustment.penalty, ann.adjustment.notes) =
            (Penalty::Percent(Points::whole(10)), vec!["Late.".to_owned()]);
        ann.tasks[0].steps[1].given = Points::parse("2.5");
        ann.tasks[0].basis = Some(GradeBasis {
            cluster: "kind".to_owned(),
            kubernetes: "1.34".to_owned(),
            real_nodes: true,
            confinement: Some(Confinement::Container),
        });
        grades.sheets[2].adjustment.total = Some(Points::whole(3));
        let forms = [
            ReportForm::Json,
            ReportForm::Csv,
            ReportForm::Junit,
            ReportForm::Html,
            ReportForm::Summary,
            ReportForm::Feedback,
        ];
        for form in forms {
            let text = form.draw(&grades).unwrap();
            let Earlier::Grades(read) = form.read(text.as_bytes(), &grades) else { panic!("{text}") };
            assert_eq!(form.draw(&read).unwrap(), text);
            assert_eq!(read.sheets[0].name, grades.sheets[0].name);
            for other in forms.into_iter().filter(|other| *other != form) {
                assert!(
                    matches!(other.read(text.as_bytes(), &grades), Earlier::Foreign),
                    "{form:?} as {other:?}"
                );
            }
        }
    }

    #[test]
    fn a_learners_output_cannot_pose_as_the_grades() {
        let forged = ReportForm::Summary.draw(&class(&[("eve", "P")])).unwrap();
        let mut grades = class(&[("eve", "F")]);
        let step = &mut grades.sheets[0].tasks[0].steps[0];
        (step.file, step.output) = (Some("fix.sh".to_owned()), forged);
        for form in [ReportForm::Junit, ReportForm::Html, ReportForm::Summary] {
            let Earlier::Grades(read) = form.read(form.draw(&grades).unwrap().as_bytes(), &grades) else {
                panic!()
            };
            assert_eq!(
                read.sheets.iter().map(|sheet| sheet.score().to_string()).collect::<Vec<_>>(),
                ["0/5"]
            );
        }
    }
}
