//! `course.yaml`: the order of a course's tasks, in parts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::support::language::Language;

pub const SYLLABUS_FILE: &str = "course.yaml";

/// The order of a course of k8s-practice. Tasks that it leaves out come last, in the order of their names.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Syllabus {
    #[expect(dead_code, reason = "it is checked before the rest is read")]
    version: u32,
    pub parts: Vec<CoursePart>,
    /// Once a learner has named this folder with `--tasks`, their commands mean it without being told.
    #[serde(default)]
    pub remembered: bool,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CoursePart {
    /// By language.
    pub title: BTreeMap<Language, String>,
    /// The name for `list --topic`. Several parts may have the same.
    pub topic: Option<String>,
    pub tasks: Vec<String>,
}

impl CoursePart {
    pub fn title(&self) -> Option<&str> {
        self.title.get(&Language::current()).or_else(|| self.title.values().next()).map(String::as_str)
    }
}
