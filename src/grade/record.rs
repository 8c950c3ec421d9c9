//! What a task's grade was given for, and on what.

use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A part is `None` where it is not known.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct GradeRecord {
    /// Of the learner's files for this task.
    pub files_digest: Option<String>,
    /// Of the task's own files.
    pub task_digest: Option<String>,
    pub graded_at: Option<Timestamp>,
    /// The version of k8s-practice.
    pub program: Option<String>,
    /// It was asked for again, and an earlier run's grade stands in.
    #[serde(rename = "reused")]
    pub is_reused: bool,
}
