//! Plays a step as `submit` recorded it.

pub(super) mod file;
mod player;

use std::time::Duration;

use super::plain;
use crate::engine::TaskRun;
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use player::Player;

/// A record's waits and requests are bounded, so only a cluster that crawls takes this long.
const LIMIT: Duration = Duration::from_mins(4);
const LONGEST_LOG: usize = 4000;

pub struct Played {
    /// For a step that asks a question.
    pub answer: Option<String>,
    /// What was done, and what the cluster refused, a line each.
    pub log: String,
}

/// The seed with which the learner's task was drawn.
pub fn draw(record: &str) -> Option<u64> {
    file::read(record).ok()?.draw
}

/// `holder` has the learner's rights, and makes every change. The outer error is the cluster's fault; the inner
/// completes "fix.json ...".
pub async fn play(
    record: &str,
    task_run: &TaskRun<'_>,
    holder: &Api,
) -> Result<std::result::Result<Played, String>> {
    let record =
        match file::read(record).and_then(|record| file::fitting(record, &task_run.task, task_run.step())) {
            Ok(record) => record,
            Err(problem) => return Ok(Err(plain::line(&problem))),
        };
    task_run.working_copy.replace(record.files.clone());
    let played = tokio::time::timeout(LIMIT, Box::pin(Player::play(&record, task_run, holder))).await;
    let (answer, log) = played.map_err(|_| Error::ClusterUnavailable {
        action: t!("request-replay"),
        detail: t!("cause-replay-slow", seconds = LIMIT.as_secs()),
    })??;
    Ok(Ok(Played { answer, log: plain::lines(&plain::shortened(&log.join("\n"), LONGEST_LOG)) }))
}
