//! The result of `submit`.

use serde_json::{Value, json};

use super::page::{BAD, BOLD, DIM, GOOD, PLAIN, UNSURE};
use super::{Page, Report};
use crate::grade::{Note, NoteKind, StepGrade, StepMark, Submitted};
use crate::support::language::t;

const INDENT: usize = 4;

fn sentence(Note { task, step, matter }: &Note) -> String {
    match matter {
        NoteKind::NotRecorded => t!("submit-not-recorded", step, task),
        NoteKind::OwnFile(file) => t!("submit-own-file", step, file),
        NoteKind::NeedsScript(script) => t!("submit-needs-script", step, script),
    }
}

/// `None` for one that passed.
fn trouble(grade: &StepGrade) -> Option<String> {
    let (step, reason) = (grade.number, &grade.reason);
    match grade.mark {
        StepMark::Passed => None,
        StepMark::Missing => Some(t!("submit-step-missing", step)),
        StepMark::Failed => Some(t!("submit-step-failed", step, reason)),
        StepMark::Error => Some(t!("submit-step-ungraded", step, reason)),
    }
}

impl Report for Submitted {
    fn text(&self, page: &mut Page) {
        for task in self.grades.sheets.iter().flat_map(|sheet| &sheet.tasks) {
            let style = if task.mark() == StepMark::Passed { GOOD } else { BOLD };
            page.paragraph(style, &format!("{}  {}", task.id, task.score()));
            for step in &task.steps {
                let note = self.notes.iter().find(|note| note.task == task.id && note.step == step.number);
                let trouble = trouble(step).filter(|_| step.mark != StepMark::Missing || note.is_none());
                for line in trouble.into_iter().chain(note.map(sentence)) {
                    page.labelled(PLAIN, "  -", INDENT, &line);
                }
                for line in step.output.lines().filter(|_| step.mark == StepMark::Failed) {
                    page.command(INDENT, &format!("| {line}"));
                }
            }
        }
        page.blank();
        if self.grades.partly_checked() > 0 {
            page.paragraph(DIM, &t!("submit-partly-checked"));
        }
        for sheet in &self.grades.sheets {
            let (score, mark) = (sheet.score().to_string(), self.grades.pass_mark.to_string());
            match self.grades.mark(sheet) {
                StepMark::Passed => page.paragraph(GOOD, &t!("submit-passed", score)),
                StepMark::Error => page.paragraph(UNSURE, &t!("submit-ungraded")),
                StepMark::Failed | StepMark::Missing => {
                    page.paragraph(BAD, &t!("submit-not-passed", score, mark));
                }
            }
        }
        match &self.zip {
            Some(zip) => page
                .paragraph(BOLD, &t!("submit-hand-in", zip = zip.display(), folder = self.folder.display())),
            None => page.paragraph(BOLD, &t!("submit-nothing-packed")),
        }
    }

    fn json(&self) -> Value {
        let note = |note: &Note| {
            let code: &str = (&note.matter).into();
            json!({"task": note.task, "step": note.step, "code": code, "message": sentence(note)})
        };
        json!({
            "folder": self.folder.to_string_lossy(),
            "written": self.written,
            "zip": self.zip.as_ref().map(|zip| zip.to_string_lossy()),
            "notes": self.notes.iter().map(note).collect::<Value>(),
            "grade": self.grades.json(),
        })
    }
}
