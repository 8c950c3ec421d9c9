//! Requests that the API server decides on as if they were meant, and of which it stores nothing.

use serde_json::Value;

use super::Evidence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DryRun {
    Create { namespace: String, object: Value },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// With the object that it sent back.
    Accepted(Value),
    Refused {
        code: u16,
        message: String,
    },
}

impl<'a> Evidence<'a> {
    /// `None` if it was not asked.
    pub(super) fn decision(&self, asked: &DryRun) -> Option<&'a Decision> {
        self.decisions.iter().find(|(request, _)| request == asked).map(|(_, decision)| decision)
    }
}
