//! Requests that the API server decides on as if they were meant, and of which it stores nothing.

use serde_json::Value;

use super::Evidence;
use crate::model::rbac::{Identity, Request};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DryRun {
    Create {
        namespace: String,
        object: Value,
    },
    Patch {
        namespace: String,
        kind: String,
        name: String,
        patch: Value,
    },
    Evict {
        namespace: String,
        pod: String,
    },
    /// Only the authorizer is asked.
    Authorize {
        identity: Identity,
        request: Request,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// With the object that it sent back.
    Accepted(Value),
    Refused {
        code: u16,
        message: String,
    },
    /// This and the next are the authorizer's.
    Allowed,
    Denied,
}

impl<'a> Evidence<'a> {
    /// `None` if it was not asked.
    pub(super) fn decision(&self, asked: &DryRun) -> Option<&'a Decision> {
        self.decisions.iter().find(|(request, _)| request == asked).map(|(_, decision)| decision)
    }
}
