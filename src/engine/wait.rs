//! Reads the cluster until a condition holds.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::client::TaskClient;
use crate::check::{self, Facts, Patience, Pending, Read, Reason};
use crate::snapshot::Snapshot;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::time::Deadline;
use crate::task::{SPEC_FILE, WAIT_SECONDS, Wait};

/// A shorter wait is not worth a line.
pub const WORTH_SHOWING: Duration = Duration::from_millis(300);
const WAIT_LIMIT: Duration = Duration::from_secs(WAIT_SECONDS as u64);
/// The lists of a snapshot and the count of a quota may be this far apart, so a rollout has to stand still for as long.
const STALL: Duration = Duration::from_millis(300);

/// `seen` is a snapshot from after the last write, if there is one. Gives the one in which the wait ended.
pub async fn until(task_client: TaskClient<'_>, wait: &Wait, mut seen: Option<Snapshot>) -> Result<Snapshot> {
    let (began, mut deadline) = (Instant::now(), Deadline::after(WAIT_LIMIT));
    let (mut stalled_since, reads) = (None, reads(task_client, wait)?);
    loop {
        // Most pods are made within a moment, and then admission need not be asked.
        let (snapshot, pending) =
            look(task_client, wait, &reads, seen.take(), began.elapsed() > WORTH_SHOWING).await?;
        stalled_since =
            pending.as_ref().filter(|own| own.is_stalled).map(|_| stalled_since.unwrap_or_else(Instant::now));
        let Some(pending) = pending.filter(|_| stalled_since.is_none_or(|since| since.elapsed() < STALL))
        else {
            return Ok(snapshot);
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
                        let problem = t!("cluster-wait-hopeless", code, why);
                        return Err(task_client.task.folder.mistake(SPEC_FILE, problem));
                    }
                    t!("cluster-wait-unmet", code, why)
                }
                Some(reason) => reason.to_string(),
                None => t!("cluster-advice-status"),
            };
            return Err(Error::Timeout { what, advice });
        }
    }
}

/// Whether every pod and rollout has come as far as it will, and the controllers have caught up.
pub async fn has_settled(task_client: TaskClient<'_>) -> Result<bool> {
    let reads = reads(task_client, &Wait::Settled)?;
    Ok(look(task_client, &Wait::Settled, &reads, None, true)
        .await?
        .1
        .is_none_or(|pending| pending.is_stalled))
}

fn reads(task_client: TaskClient<'_>, wait: &Wait) -> Result<BTreeSet<Read>> {
    if !matches!(wait, Wait::Settled) {
        return Ok(check::reads(&wait.check()));
    }
    // A borrowed cluster need not let anyone list a kind that the start does not apply.
    let manifests = task_client.task.start_manifests()?;
    let applied = check::POD_MAKERS.into_iter().filter(|kind| manifests.iter().any(|own| own.kind == *kind));
    Ok(applied.map(Read::kind).collect())
}

async fn look(
    task_client: TaskClient<'_>,
    wait: &Wait,
    reads: &BTreeSet<Read>,
    seen: Option<Snapshot>,
    asks_admission: bool,
) -> Result<(Snapshot, Option<Pending>)> {
    let facts = Facts::default();
    let snapshot = match seen {
        Some(snapshot) => snapshot,
        None => task_client.snapshot().await?,
    };
    let mut observations = task_client.look_at(snapshot, reads).await?;
    if asks_admission && matches!(wait, Wait::Settled) {
        for request in check::wanted_pods(task_client.evidence(&observations, &facts)) {
            // Without an answer, the wait goes on.
            if let Ok(decision) = Box::pin(task_client.decide(&request)).await {
                observations.decisions.push((request, decision));
            }
        }
    }
    let pending = check::pending(wait, task_client.evidence(&observations, &facts));
    Ok((observations.snapshot, pending))
}
