//! The `exec` check: a command in every pod of a workload.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::workload::WorkloadRef;

/// What the sentence of a refusal may name.
pub(super) const EXEC_VALUES: [&str; 2] = ["pod", "exit"];
const LONGEST_WAIT: u16 = 90;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExecCheck {
    /// It runs in every pod of this workload.
    #[serde(rename = "in")]
    pub workload: WorkloadRef,
    pub container: String,
    /// The program and its arguments; no shell reads them.
    pub command: Vec<String>,
    /// Its exit code. Any but 0 takes a `control`.
    #[serde(default)]
    pub exits: u8,
    /// All that it prints on standard output, apart from blanks at either end.
    pub prints: Option<String>,
    /// A part of what it prints there.
    pub contains: Option<String>,
    /// The code of the refusal. Its sentence is the section `## refused: CODE`, and may have `${pod}` and `${exit}`.
    #[serde(rename = "else")]
    pub code: String,
    pub control: Option<Control>,
    /// Seconds for which it is tried again; by default none.
    #[serde(default)]
    pub within: u16,
}

/// A like command that has to succeed in the same container, so that the other fails for the intended reason.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Control {
    pub command: Vec<String>,
    /// The code of the refusal if it fails.
    #[serde(rename = "else")]
    pub code: String,
}

impl ExecCheck {
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        [&self.code].into_iter().chain(self.control.as_ref().map(|own| &own.code)).map(String::as_str)
    }

    pub(super) fn problem(&self) -> Option<(String, &'static str)> {
        let (problem, advice) =
            if self.command.is_empty() || self.control.as_ref().is_some_and(|own| own.command.is_empty()) {
                ("has an empty command", "Name a program.")
            } else if self.exits != 0 && self.control.is_none() {
                (
                    "expects a failure, which a broken container would give too",
                    "Add a `control`: a like command that has to succeed.",
                )
            } else if self.contains.as_deref() == Some("") {
                ("looks for an empty text, which any output has", "Name a text, or remove `contains`.")
            } else if self.within > LONGEST_WAIT {
                ("waits too long", "Ask for 90 seconds at most.")
            } else {
                return None;
            };
        Some((problem.to_owned(), advice))
    }
}
