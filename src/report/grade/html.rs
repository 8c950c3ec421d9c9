//! Grades as one page that needs no other file and runs no script: learners by tasks, each cell opening its reasons.

use std::fmt::{self, Write};

use super::grounds::{for_the_instructor, grounds, record};
use super::{headline, reasons};
use crate::grade::{GradeSheet, Grades, Points, StepMark, TaskGrade};

pub const INVITATION: &str = "Choose a cell to see why.";
const STYLE: &str = include_str!("page.css");

pub fn document(grades: &Grades) -> String {
    let mut page = head(&grades.title);
    // Writing to a string cannot fail.
    let _ = draw(grades, &mut page);
    page
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(super) fn head(title: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{STYLE}</style>
"#,
        escaped(title)
    )
}

pub(super) fn paragraphs(class: &str, lines: &[String], page: &mut String) -> fmt::Result {
    lines.iter().try_for_each(|line| writeln!(page, r#"<p class="{class}">{}</p>"#, escaped(line)))
}

fn draw(grades: &Grades, page: &mut String) -> fmt::Result {
    writeln!(page, "<h1>{}</h1>\n<p>{} {INVITATION}</p>", escaped(&grades.title), headline(grades))?;
    paragraphs("quiet", &grounds(grades), page)?;
    paragraphs("", &grades.notices, page)?;
    table(grades, page)?;
    for (row, sheet) in grades.sheets.iter().enumerate() {
        for line in for_the_instructor(sheet) {
            writeln!(page, "<p><b>{}</b>: {}</p>", escaped(&sheet.label()), escaped(&line))?;
        }
        for (column, task) in sheet.tasks.iter().enumerate() {
            panel(&format!("c{row}-{column}"), sheet, task, page)?;
        }
    }
    writeln!(page, "</html>")
}

fn table(grades: &Grades, page: &mut String) -> fmt::Result {
    let tasks = grades.tasks();
    page.push_str(r#"<div class="grid"><table><thead><tr><th scope="col">Learner<th scope="col">Total<th scope="col">Result"#);
    for task in tasks {
        write!(
            page,
            r#"<th scope="col" class="task" title="{}">{}"#,
            escaped(&task.title),
            escaped(&task.id)
        )?;
    }
    page.push_str("\n<tbody>\n");
    for (row, sheet) in grades.sheets.iter().enumerate() {
        let (score, mark) = (sheet.score(), grades.mark(sheet));
        let percent = score.percent().map(|percent| format!(" {percent}%")).unwrap_or_default();
        write!(
            page,
            r#"<tr><th scope="row">{}<td>{score}<td class="{mark}">{mark}{percent}"#,
            escaped(&sheet.label())
        )?;
        for (column, task) in sheet.tasks.iter().enumerate() {
            let (class, text) = match task.mark() {
                StepMark::Failed if task.score().points > Some(Points::default()) => {
                    ("partial".to_owned(), task.score().to_string())
                }
                mark @ (StepMark::Missing | StepMark::Error) => (mark.to_string(), mark.to_string()),
                mark => (mark.to_string(), task.score().to_string()),
            };
            write!(page, r##"<td class="cell {class}"><a href="#c{row}-{column}">{text}</a>"##)?;
        }
        page.push('\n');
    }
    page.push_str(r#"<tfoot><tr><th scope="row">Solved by<td><td>"#);
    for column in 0..tasks.len() {
        let marks = grades.sheets.iter().filter_map(|sheet| sheet.tasks.get(column)).map(TaskGrade::mark);
        write!(
            page,
            "<td>{} of {}",
            marks.filter(|mark| *mark == StepMark::Passed).count(),
            grades.sheets.len()
        )?;
    }
    writeln!(page, "</table></div>")
}

fn panel(id: &str, sheet: &GradeSheet, task: &TaskGrade, page: &mut String) -> fmt::Result {
    let (name, title, score) = (escaped(&sheet.label()), escaped(&task.title), task.score());
    writeln!(page, r##"<section id="{id}"><a class="close" href="#closed">Close</a><h2>{name}</h2>"##)?;
    writeln!(page, r#"<p class="quiet">{title} ({}), {score}</p>"#, escaped(&task.id))?;
    steps(task, page)?;
    writeln!(page, "</section>")
}

pub(super) fn steps(task: &TaskGrade, page: &mut String) -> fmt::Result {
    for step in &task.steps {
        let (mark, name) = (step.mark, escaped(&step.id));
        writeln!(
            page,
            r#"<h3><span class="{mark}">{mark} {}</span> Step {}: {name}</h3>"#,
            step.score(),
            step.number
        )?;
        for reason in reasons(step) {
            writeln!(page, "<p>{}</p>", escaped(&reason))?;
        }
        if let Some(file) = step.file.as_ref().filter(|_| !step.output.is_empty()) {
            writeln!(
                page,
                r#"<p class="quiet">Output of {}</p><pre>{}</pre>"#,
                escaped(file),
                escaped(&step.output)
            )?;
        }
    }
    paragraphs("record", &[record(task)], page)
}
