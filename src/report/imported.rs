//! The result of `task import`.

use serde_json::{Value, json};

use super::page::{BOLD, GOOD, PLAIN, UNSURE};
use super::{Page, Report};
use crate::author::import::{Imported, ImportedTask, Remark};
use crate::support::text::count;

/// Of the places with the same remark.
const PLACES_SHOWN: usize = 3;

impl Report for Imported {
    fn text(&self, page: &mut Page) {
        let indent = self.tasks.iter().map(|task| task.id.len()).max().unwrap_or(0).min(page.width() / 2) + 2;
        for task in &self.tasks {
            page.labelled(BOLD, &task.id, indent, &marks(task).join(", "));
        }
        let own = self.tasks.iter().flat_map(|task| &task.remarks);
        let mut remarks: Vec<&Remark> = self.skipped.iter().chain(&self.unreadable).chain(own).collect();
        remarks.sort_by_key(|remark| remark.loss);
        for equal in remarks.chunk_by(|one, other| one.loss == other.loss) {
            page.blank();
            page.paragraph(UNSURE, equal[0].loss.why());
            for remark in equal.iter().take(PLACES_SHOWN) {
                page.labelled(PLAIN, "", 2, &remark.place);
            }
            if let more @ 1.. = equal.len().saturating_sub(PLACES_SHOWN) {
                page.labelled(PLAIN, "", 2, &format!("and {more} more, which `-o json` lists"));
            }
        }
        page.blank();
        if self.credit.has_licence() {
            page.paragraph(
                PLAIN,
                &format!("The tasks keep the course's terms: {}.", self.credit.licences.join(", ")),
            );
        } else {
            page.paragraph(
                UNSURE,
                "No licence was found in the course. Ask its authors before you pass the tasks on.",
            );
        }
        let (out, written) =
            (self.out.to_string_lossy(), self.tasks.iter().filter(|task| task.is_written).count());
        let old = self.tasks.len() - written;
        let kept: Vec<String> =
            (old > 0).then(|| count(old, "task")).into_iter().chain(self.kept.clone()).collect();
        if !kept.is_empty() {
            page.paragraph(PLAIN, &format!("There already, and left unchanged: {}.", kept.join(", ")));
        }
        let found = count(self.tasks.len() + self.skipped.len(), "task");
        page.paragraph(GOOD, &format!("Wrote {written} of {found} to {out}. Next:"));
        page.blank();
        for command in ["task check", "list --tasks", "task test"] {
            page.command(
                2,
                &format!("k8s-practice {command} {}", shlex::try_quote(&out).unwrap_or_default()),
            );
        }
    }

    fn json(&self) -> Value {
        let remarks = |all: &[Remark]| -> Value {
            all.iter()
                .map(|own| json!({"code": own.loss, "place": own.place, "message": own.loss.why()}))
                .collect()
        };
        let task = |task: &ImportedTask| {
            json!({
                "id": task.id, "source": task.source, "written": task.is_written, "steps": task.steps,
                "checkedSteps": task.checked_steps, "solution": task.is_solvable, "needs": task.needs,
                "remarks": remarks(&task.remarks),
            })
        };
        json!({
            "folder": self.out.to_string_lossy(), "course": self.credit.course, "origin": self.credit.origin,
            "licences": self.credit.licences, "tasks": self.tasks.iter().map(task).collect::<Value>(),
            "skipped": remarks(&self.skipped), "unreadable": remarks(&self.unreadable), "kept": self.kept,
        })
    }
}

fn marks(task: &ImportedTask) -> Vec<String> {
    if !task.is_written {
        return vec!["there already".to_owned()];
    }
    let mut marks = vec![match task.checked_steps {
        0 => "not checked".to_owned(),
        all if all == task.steps => "checked".to_owned(),
        some => format!("{some} of {} steps checked", task.steps),
    }];
    marks.extend(task.is_solvable.then(|| "solution".to_owned()));
    marks.extend(task.needs.real_nodes.then(|| "real nodes".to_owned()));
    marks.extend(task.needs.programs.iter().map(|program| format!("needs {program}")));
    marks.extend(
        task.needs.outside.iter().map(|(outside, place)| format!("cannot start: {outside} at {place}")),
    );
    marks
}
