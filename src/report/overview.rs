//! The results of `list` and `clean`.

use serde_json::{Value, json};

use super::page::{BOLD, DIM, PLAIN, UNSURE, row};
use super::{Page, Report};
use crate::learner::{Cleaned, Overview, OverviewEntry, TaskState};
use crate::support::language::t;

const TITLE_COLUMN: usize = 3;

impl Report for Overview {
    fn text(&self, page: &mut Page) {
        let cells = |entry: &OverviewEntry| {
            let (style, state) = match entry.state {
                TaskState::New => (PLAIN, String::new()),
                TaskState::Started(step, _) => (UNSURE, t!("list-step", step)),
                TaskState::Finished => (DIM, t!("list-done")),
            };
            let number = format!("{}{:>2}", if entry.is_current { ">" } else { " " }, entry.number);
            row(style, [&number, &state, &entry.id, &entry.title])
        };
        // One table, so that the columns of all parts line up.
        let mut table = Page::like(page);
        table.table_within(self.entries.iter().map(cells).collect(), &[TITLE_COLUMN]);
        let mut part = None;
        for (entry, line) in self.entries.iter().zip(table.into_lines()) {
            if part.replace(&entry.part) != Some(&entry.part) {
                page.blank();
                entry.part.iter().for_each(|title| page.paragraph(BOLD, title));
            }
            page.verbatim(line);
        }
        page.blank();
        let finished = self.entries.iter().filter(|entry| entry.state == TaskState::Finished).count();
        let next = self.next.as_ref().map_or_else(|| t!("course-finished"), |task| t!("list-next", task));
        page.labelled(BOLD, &t!("list-progress", finished, total = self.entries.len()), 0, &next);
    }

    fn json(&self) -> Value {
        let task = |entry: &OverviewEntry| {
            let (state, step) = match entry.state {
                TaskState::New => ("new", None),
                TaskState::Started(number, of) => ("started", Some(json!({"number": number, "of": of}))),
                TaskState::Finished => ("finished", None),
            };
            json!({"id": entry.id, "number": entry.number, "title": entry.title, "part": entry.part, "state": state, "step": step, "current": entry.is_current})
        };
        json!({"tasks": self.entries.iter().map(task).collect::<Value>(), "next": self.next})
    }
}

impl Report for Cleaned {
    fn text(&self, page: &mut Page) {
        page.paragraph(
            PLAIN,
            &if self.tasks.is_empty() {
                t!("clean-nothing")
            } else {
                t!("clean-removed", tasks = self.tasks.join(", "))
            },
        );
    }

    fn json(&self) -> Value {
        json!({"removed": self.tasks})
    }
}
