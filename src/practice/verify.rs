//! `verify`: judges the current step, and on a pass moves to the next.

use super::Session;
use super::progress::{Progress, Stage};
use super::site::Site;
use super::verdict::Judge;
use crate::check::{Outcome, Verdict};
use crate::cluster;
use crate::support::error::{Error, Result};
use crate::task::Task;

pub struct Verified {
    pub task: Task,
    pub step: usize,
    pub verdict: Verdict,
}

impl Verified {
    pub fn is_complete(&self) -> bool {
        self.verdict.outcome() == Outcome::Passed && self.step + 1 == self.task.spec.steps.len()
    }
}

pub async fn verify(session: &Session, named: Option<&str>) -> Result<Verified> {
    let progress = Progress::load(session)?;
    let task = session.task(named, &progress)?;
    let Some(attempt) = progress.attempts.get(&task.id) else {
        return Err(session.not_started(&format!("Task {} has not been started", task.id), &task.id));
    };
    let cluster = cluster::open(&session.home, &session.meter).await?;
    let step = attempt
        .step(&task)
        .filter(|_| attempt.cluster == cluster.id())
        .ok_or_else(|| Error::NotSetUp { task: task.id.clone() })?;

    let site = Site { api: &cluster.api, task: &task, namespace: &attempt.namespace, meter: &session.meter };
    let judge = Judge { site, checks: task.checks(step), facts: &attempt.facts };
    let verdict = judge.verdict().await?;

    let advances = verdict.outcome() == Outcome::Passed && attempt.stage != Stage::Complete;
    let lock = if advances { Some(session.home.lock(&session.meter).await?) } else { None };
    let mut latest = Progress::load(session)?;
    let same = latest
        .attempts
        .get_mut(&task.id)
        .filter(|now| (now.number, &now.cluster) == (attempt.number, &attempt.cluster));
    let same = same.ok_or_else(|| Error::ResetMeanwhile { task: task.id.clone() })?;
    // Another `verify` may have passed this step in the meantime.
    if let Some(lock) = lock.filter(|_| same.stage == attempt.stage) {
        same.stage = Stage::at(&task, step + 1);
        latest.finished.extend((same.stage == Stage::Complete).then(|| task.id.clone()));
        latest.save(session, &lock)?;
    }
    Ok(Verified { task, step, verdict })
}
