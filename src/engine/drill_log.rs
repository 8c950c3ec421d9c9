//! What is stored of a task's drills.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::drill_undo::Undo;
use crate::check::drill::DrillResult;

/// What has to outlast a command.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillLog {
    /// Of a drill that has begun and has not been undone.
    pub(super) pending: Option<Undo>,
    /// By step and check: a digest of the learner's specs, and what the drill came to with them.
    pub(super) kept: BTreeMap<String, (String, DrillResult)>,
    /// The UIDs of the pods that drills found. It is not the learner's doing if these have gone.
    pub pods: BTreeSet<String>,
}

impl DrillLog {
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.pending.is_none() && self.kept.is_empty() && self.pods.is_empty()
    }
}
