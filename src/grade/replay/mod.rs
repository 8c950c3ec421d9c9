//! Plays a step as `submit` recorded it.

use crate::practice::Sitting;
use crate::source::Api;
use crate::support::error::Result;

pub struct Played {
    /// For a step that asks a question.
    pub answer: Option<String>,
    /// What was done, and what the cluster refused, a line each.
    pub log: String,
}

/// The seed with which the learner's task was drawn.
pub fn draw(_record: &str) -> Option<u64> {
    None
}

/// `holder` has the learner's rights, and makes every change. The outer error is the cluster's fault; the inner
/// completes "fix.json ...".
pub async fn play(
    _record: &str,
    _sitting: &Sitting<'_>,
    _holder: &Api,
) -> Result<std::result::Result<Played, String>> {
    Ok(Err("cannot be played.".to_owned()))
}
