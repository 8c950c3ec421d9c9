//! Reads the cluster until a condition holds.

use std::time::{Duration, Instant};

use super::client::TaskClient;
use crate::check::{self, Facts, Patience, Reason};
use crate::snapshot::Snapshot;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::time::Deadline;
use crate::task::{Check, SPEC_FILE, WAIT_SECONDS, Wait};

/// A shorter wait is not worth a line.
pub const WORTH_SHOWING: Duration = Duration::from_millis(300);
const WAIT_LIMIT: Duration = Duration::from_secs(WAIT_SECONDS as u64);

/// `seen` is a snapshot from after the last write, if there is one. Gives the one in which the wait ended.
pub async fn until(task_client: TaskClient<'_>, wait: &Wait, mut seen: Option<Snapshot>) -> Result<Snapshot> {
    let (began, mut deadline) = (Instant::now(), Deadline::after(WAIT_LIMIT));
    let (rules, facts) = (wait.check(), Facts::default());
    let rules: Vec<&Check> = rules.iter().collect();
    loop {
        let snapshot = match seen.take() {
            Some(snapshot) => snapshot,
            None => task_client.snapshot().await?,
        };
        let observations = task_client.look_further(snapshot, &rules).await?;
        let Some(pending) = check::pending(wait, task_client.evidence(&observations, &facts)) else {
            return Ok(observations.snapshot);
        };
        let what = check::awaited(wait);
        if began.elapsed() > WORTH_SHOWING {
            let counted = pending.count.map(|(there, wanted)| t!("awaited-counted", what, there, wanted));
            task_client.meter.stage(&t!("waiting", what = counted.as_ref().unwrap_or(&what)));
        }
        let is_hopeless = pending.obstacle.as_ref().is_some_and(|obstacle| match obstacle.patience {
            Patience::For(limit) => {
                obstacle.reason.is_cluster_fault() && began.elapsed() > limit.max(WAIT_LIMIT / 3)
            }
            Patience::None => matches!(obstacle.reason, Reason::RuleBroken { .. }),
        });
        if is_hopeless || !deadline.pause().await {
            let advice = match pending.obstacle.map(|obstacle| obstacle.reason) {
                Some(Reason::RuleBroken { code, problem, .. }) => {
                    let why = if problem.is_empty() { problem } else { format!(": {problem}") };
                    if is_hopeless {
                        let problem = format!("it waits for `{code}`, which cannot come true{why}");
                        return Err(task_client.task.folder.mistake(SPEC_FILE, problem));
                    }
                    format!("`{code}` did not come true{why}.")
                }
                Some(reason) => reason.to_string(),
                None => "See `k8s-practice cluster status`.".to_owned(),
            };
            return Err(Error::Timeout { what, advice });
        }
    }
}
