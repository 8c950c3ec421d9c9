//! The results of `list` and `clean`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::page::{BOLD, DIM, PLAIN, Row, UNSURE, row};
use super::{Page, Report};
use crate::learner::{Cleaned, Overview, OverviewEntry, TaskState};
use crate::support::language::t;
use crate::support::text::shortened;
use crate::task::Difficulty;

/// With less room than this, the titles are left out.
const SHORTEST_TITLE: usize = 12;
/// The minutes and the difficulty.
const OPTIONAL_COLUMNS: [usize; 2] = [3, 4];

fn cells(entry: &OverviewEntry) -> Row {
    let (style, state) = match entry.state {
        TaskState::New if entry.is_ruled_out => (DIM, t!("list-ruled-out")),
        TaskState::New if entry.is_in_doubt => (PLAIN, t!("list-real-nodes")),
        TaskState::New => (PLAIN, String::new()),
        TaskState::Started(step, _) => (UNSURE, t!("list-step", step)),
        TaskState::Finished if entry.unchecked_steps > 0 => (DIM, t!("mark-not-checked")),
        TaskState::Finished => (DIM, t!("list-done")),
    };
    let number = format!("{}{:>2}", if entry.is_current { ">" } else { " " }, entry.number);
    let difficulty = entry.about.difficulty.map(|own| match own {
        Difficulty::Easy => t!("list-easy"),
        Difficulty::Medium => t!("list-medium"),
        Difficulty::Hard => t!("list-hard"),
    });
    let minutes = entry.about.minutes.map(|minutes| t!("list-minutes", minutes = format!("{minutes:>2}")));
    row(style, [&number, &state, &entry.id, &difficulty.unwrap_or_default(), &minutes.unwrap_or_default()])
}

/// One table, so that the columns of all parts line up. A title gets the room that is left.
fn lines(entries: &[OverviewEntry], page: &Page) -> Vec<String> {
    let mut rows: Vec<Row> = entries.iter().map(cells).collect();
    let room = page.room_beside(&rows);
    for ((_, cells), entry) in rows.iter_mut().zip(entries).filter(|_| room >= SHORTEST_TITLE) {
        cells.push(shortened(&entry.title, room));
    }
    let mut table = Page::like(page);
    table.table_within(rows, &OPTIONAL_COLUMNS);
    table.into_lines()
}

fn finished(entries: &[OverviewEntry]) -> usize {
    entries.iter().filter(|entry| entry.state == TaskState::Finished).count()
}

/// The mean of those that have been practised.
fn strength<'a>(entries: impl Iterator<Item = &'a OverviewEntry>) -> Option<usize> {
    let all: Vec<usize> = entries.filter_map(|entry| entry.strength).collect();
    all.iter().sum::<usize>().checked_div(all.len())
}

fn heading(part: &[OverviewEntry]) -> Option<String> {
    let first = part.first()?;
    let topic = first.topic.as_ref().map(|topic| format!(" ({topic})")).unwrap_or_default();
    let strength = strength(part.iter())
        .map(|percent| format!(", {}", t!("list-strength", percent)))
        .unwrap_or_default();
    Some(format!("{}{topic}: {}/{}{strength}", first.part.as_ref()?, finished(part), part.len()))
}

impl Report for Overview {
    fn text(&self, page: &mut Page) {
        if self.entries.is_empty() {
            return page.paragraph(PLAIN, &t!("list-none"));
        }
        let mut lines = lines(&self.entries, page).into_iter();
        for part in self.entries.chunk_by(|one, next| one.part == next.part) {
            page.blank();
            if let Some(heading) = &heading(part) {
                page.paragraph(BOLD, heading);
            }
            lines.by_ref().take(part.len()).for_each(|line| page.verbatim(line));
        }
        page.blank();
        if self.entries.iter().any(|entry| entry.is_ruled_out && entry.state == TaskState::New) {
            page.paragraph(DIM, &t!("list-ruled-out-means"));
        }
        if self.entries.iter().any(|entry| entry.is_in_doubt && entry.state == TaskState::New) {
            page.paragraph(DIM, &t!("list-real-nodes-means"));
        }
        if let count @ 1.. = self.entries.iter().filter(|entry| entry.is_due).count() {
            page.paragraph(PLAIN, &t!("list-due", count));
        }
        let (finished, total) = (finished(&self.entries), self.entries.len());
        let next = self.next.as_ref().map_or_else(|| t!("course-finished"), |task| t!("list-next", task));
        page.labelled(BOLD, &t!("list-progress", finished, total), 0, &next);
    }

    fn json(&self) -> Value {
        let task = |entry: &OverviewEntry| {
            let (state, step) = match entry.state {
                TaskState::New => ("new", None),
                TaskState::Started(number, of) => ("started", Some(json!({"number": number, "of": of}))),
                TaskState::Finished => ("finished", None),
            };
            json!({
                "id": entry.id,
                "number": entry.number,
                "title": entry.title,
                "part": entry.part,
                "topic": entry.topic,
                "difficulty": entry.about.difficulty,
                "minutes": entry.about.minutes,
                "domains": entry.about.domains,
                "state": state,
                "step": step,
                "current": entry.is_current,
                "realNodes": entry.needs_real_nodes,
                "ruledOut": entry.is_ruled_out,
                "uncheckedSteps": entry.unchecked_steps,
                "strength": entry.strength,
                "due": entry.is_due,
            })
        };
        let topics: BTreeSet<&String> =
            self.entries.iter().filter_map(|entry| entry.topic.as_ref()).collect();
        let topic = |name| json!({"topic": name, "strength": strength(self.entries.iter().filter(|own| own.topic.as_ref() == Some(name)))});
        json!({"tasks": self.entries.iter().map(task).collect::<Value>(), "next": self.next, "topics": topics.into_iter().map(topic).collect::<Value>()})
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
