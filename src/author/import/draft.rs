//! A task as any layout gives it, with the paths that its files have in the course.

use std::collections::BTreeMap;

use lazy_regex::regex_captures;

use super::lesson::Lesson;
use super::markdown::Piece;
use super::paths;
use super::remark::{Loss, Remark};
use super::source::Source;

/// The learner's home, where the platforms run every script.
pub const HOME: &str = "/root";

#[derive(Default)]
pub struct Draft {
    pub folder: String,
    pub title: String,
    pub difficulty: Option<&'static str>,
    pub minutes: Option<u16>,
    pub namespace: Option<String>,
    /// The task's own, whatever they are for.
    pub files: Vec<String>,
    /// Those that a generated script uses.
    pub materials: Vec<String>,
    pub steps: Vec<Step>,
    pub debrief: Vec<Piece>,
    /// Its scripts run in [`HOME`], and not beside their files.
    pub runs_at_home: bool,
    /// The start leaves files in [`HOME`] for the learner.
    pub hands_out: bool,
    /// The scripts that the import writes, by the path that they would have in the course.
    pub generated: BTreeMap<String, String>,
    pub remarks: Vec<Remark>,
}

#[derive(Default)]
pub struct Step {
    /// For remarks: where its text or its solution comes from.
    pub origin: String,
    pub lesson: Lesson,
    pub start: Vec<SetUp>,
    pub verifiers: Vec<String>,
    pub solution_script: Option<String>,
    pub solution_manifests: Vec<String>,
}

pub struct SetUp {
    pub path: String,
    pub may_fail: bool,
}

impl Draft {
    /// The path and the text of a file that the task names; a remark if there is none.
    pub fn named(&mut self, source: &Source, name: &str) -> Option<(String, String)> {
        let path = paths::resolve(&self.folder, name)
            .ok_or_else(|| Loss::Missing.at(paths::child(&self.folder, name)));
        let found = path.and_then(|path| Ok((source.text(&path)?, path)));
        found.map(|(text, path)| (path, text)).map_err(|remark| self.remarks.push(remark)).ok()
    }

    /// The error keeps the task out, since it would start in another state than its author meant.
    pub fn set_up(&self, source: &Source, name: &str, may_fail: bool) -> Result<SetUp, Remark> {
        let path = paths::resolve(&self.folder, name).filter(|path| source.text(path).is_ok());
        path.map(|path| SetUp { path, may_fail })
            .ok_or_else(|| Loss::NoSetUp.at(paths::child(&self.folder, name)))
    }

    /// Adds a script in the task's folder under a name that is free there, and gives its path.
    pub fn generate(&mut self, source: &Source, stem: &str, purpose: &str, body: &str) -> String {
        let mut path = paths::child(&self.folder, &format!("{stem}.sh"));
        while source.has(&path) || source.folders.contains(&path) || self.generated.contains_key(&path) {
            path.insert_str(path.len() - ".sh".len(), "-imported");
        }
        self.generated.insert(path.clone(), format!("#!/bin/bash\n# {purpose}\n{body}"));
        path
    }

    pub fn rate(&mut self, difficulty: &str, time: &str) {
        self.difficulty = match difficulty.trim().to_lowercase().as_str() {
            "easy" | "beginner" | "basic" => Some("easy"),
            "medium" | "intermediate" => Some("medium"),
            "hard" | "advanced" | "expert" => Some("hard"),
            _ => None,
        };
        // Of a range, the upper end.
        self.minutes = regex_captures!(r"([0-9]+) *(h|m|$)"i, time).and_then(|(_, number, unit)| {
            number
                .parse::<u16>()
                .ok()?
                .checked_mul(if unit.eq_ignore_ascii_case("h") { 60 } else { 1 })
                .filter(|minutes| *minutes > 0)
        });
    }
}
