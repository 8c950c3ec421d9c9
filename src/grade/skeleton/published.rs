//! What is on GitHub: the Action, the instructor's copy of the assignment, and the workflow that uses them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{COURSE, OwnTasks};
use crate::grade::assignment;

pub(super) const WORKFLOW_FILE: &str = ".github/workflows/grade.yml";
pub(super) const PLACEHOLDER: &str = "OWNER/k8s-practice@VERSION";
/// It ends with the Action's step.
const WORKFLOW: &str = include_str!("../../../examples/grade.yml");
/// Where the workflow checks out the instructor's copy.
const RULES: &str = ".instructor";

/// `OWNER/REPO@REF`, with nothing in it that a shell or YAML would read.
#[derive(Clone, Debug)]
pub struct PublishedAction {
    pub(super) repository: String,
    pub(super) reference: String,
}

impl PublishedAction {
    /// The release workflow sets it.
    pub(super) fn own() -> Option<Self> {
        option_env!("K8S_PRACTICE_ACTION")?.parse().ok()
    }
}

impl FromStr for PublishedAction {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c))
        };
        text.split_once('@')
            .filter(|(repository, reference)| {
                repository.contains('/') && is_plain(repository) && is_plain(reference)
            })
            .map(|(repository, reference)| Self {
                repository: repository.into(),
                reference: reference.into(),
            })
            .ok_or("write it as OWNER/REPO@REF")
    }
}

impl fmt::Display for PublishedAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.repository, self.reference)
    }
}

pub(super) struct Workflow<'a> {
    pub action: Option<&'a PublishedAction>,
    pub rules_from: Option<&'a PublishedAction>,
    pub own: &'a OwnTasks<'a>,
}

impl Workflow<'_> {
    pub fn text(&self) -> String {
        let step = |action: &str| format!("      - uses: {action}\n");
        let mut text = WORKFLOW.replace("\r\n", "\n").replace(&step(PLACEHOLDER), "");
        let (mut inputs, mut course) = (Vec::new(), COURSE.to_owned());
        if let Some(PublishedAction { repository, reference }) = self.rules_from {
            text += &step("actions/checkout@v7");
            text += &with(&[
                format!("repository: {repository}"),
                format!("ref: \"{reference}\""),
                format!("path: {RULES}"),
                "token: ${{ secrets.ASSIGNMENT_TOKEN || github.token }}".to_owned(),
                "persist-credentials: false".to_owned(),
            ]);
            inputs.push(format!("assignment: {RULES}/{}", assignment::FILE));
            course = format!("{RULES}/{COURSE}");
        }
        inputs.extend((!self.own.is_empty()).then(|| format!("course: {course}")));
        inputs.extend(self.own.need_trust().then(|| "trust-tasks: true".to_owned()));
        text + &step(&self.action.map_or(PLACEHOLDER.to_owned(), PublishedAction::to_string)) + &with(&inputs)
    }
}

fn with(inputs: &[String]) -> String {
    let mut text = if inputs.is_empty() { String::new() } else { "        with:\n".to_owned() };
    for input in inputs {
        let _ = writeln!(text, "          {input}");
    }
    text
}
