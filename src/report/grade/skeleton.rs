//! The result of `grade --init`.

use std::path::Path;

use serde_json::{Value, json};

use crate::grade::{Autograder, Skeleton};
use crate::report::page::PLAIN;
use crate::report::{Page, Report};
use crate::support::text::{count, some_of};

impl Report for Skeleton {
    fn text(&self, page: &mut Page) {
        let (files, tasks) = (count(self.written.len(), "file"), count(self.tasks.len(), "task"));
        page.paragraph(PLAIN, &format!("Wrote {files} for {tasks} into {}.", self.folder.display()));
        if !self.kept.is_empty() {
            page.paragraph(PLAIN, &format!("Left as they were: {}.", some_of(&self.kept, 3)));
        }
        if !self.editions.is_empty() {
            let own = some_of(&self.editions, 3);
            page.paragraph(PLAIN, &format!("It has a students' edition, without the solutions, of {own}."));
        }
        page.blank();
        page.paragraph(
            PLAIN,
            "Give learners a copy of it: its README.md says what to do. To grade the folder itself:",
        );
        page.command(2, &format!("k8s-practice grade {}", word(&self.folder)));
        page.paragraph(PLAIN, "To grade what a class hands in, with its zip or folder for HANDINS:");
        page.command(
            2,
            &format!("k8s-practice grade --class HANDINS --assignment {}", word(&self.assignment)),
        );
        if let Some(Autograder { zip, settings }) = &self.autograder {
            page.blank();
            page.paragraph(
                PLAIN,
                &format!("Upload {} to Gradescope, and keep it from learners.", zip.display()),
            );
            if settings.is_empty() {
                page.paragraph(PLAIN, "The default 0.5 CPU, 768 MB and ten minutes are enough.");
            } else {
                page.paragraph(PLAIN, &format!("In its Autograder Settings: {}", settings.join(" ")));
            }
        }
    }

    fn json(&self) -> Value {
        let autograder =
            |own: &Autograder| json!({"zip": own.zip.to_string_lossy(), "settings": own.settings});
        json!({
            "folder": self.folder.to_string_lossy(),
            "tasks": self.tasks,
            "written": self.written,
            "kept": self.kept,
            "editions": self.editions,
            "autograder": self.autograder.as_ref().map(autograder),
        })
    }
}

/// For a shell, and not to be read as an option.
fn word(path: &Path) -> String {
    let path = path.to_string_lossy();
    let start = if path.starts_with('-') { "./" } else { "" };
    shlex::try_quote(&format!("{start}{path}")).unwrap_or_default().into_owned()
}
