//! `verify` and `answer`: judge the current step, and on a pass move to the next.

use super::Position;
use super::overview::{self, Entry};
use super::progress::Progress;
use super::record::Pass;
use crate::check::{Outcome, Verdict};
use crate::cluster;
use crate::engine::{Session, Sitting};
use crate::support::error::{Error, Result};
use crate::support::language::t;

#[derive(Clone)]
pub struct Verified {
    /// The step that was judged.
    pub step: usize,
    pub verdict: Verdict,
    /// Where that leaves the learner.
    pub position: Position,
    /// After a task is solved, unless it was the last.
    pub next: Option<Entry>,
}

impl Verified {
    pub fn is_complete(&self) -> bool {
        self.verdict.outcome() == Outcome::Passed && self.step + 1 == self.position.task.spec.steps.len()
    }
}

pub async fn verify(session: &Session, named: Option<&str>, answer: Option<&str>) -> Result<Verified> {
    let progress = Progress::load(session)?;
    let open = cluster::open(&session.home, &session.meter);
    let aside = answer.is_none().then(|| session.attempted_aside(named, &progress)).flatten();
    let (cluster, attempted) = if let Some(parsing) = aside {
        (open.await?, parsing.await?)
    } else {
        let (task, attempt) = session.attempted(named, &progress)?;
        if answer.is_some() && attempt.step(&task).is_some_and(|step| !task.asks(step)) {
            return Err(Error::Usage(t!("usage-no-question")));
        }
        (open.await?, (task, attempt))
    };
    conclude(session, &mut session.sitting(&cluster, attempted)?, answer).await
}

pub(super) async fn conclude(
    session: &Session,
    sitting: &mut Sitting<'_>,
    answer: Option<&str>,
) -> Result<Verified> {
    let (step, before) = (sitting.step(), sitting.attempt.clone());
    let verdict = sitting.judge(answer).await?;
    let advances = verdict.outcome() == Outcome::Passed && !sitting.is_complete();
    let pass = if advances { Some(Pass::of(sitting, answer).await) } else { None };
    if advances {
        sitting.advance().await?;
    } else if verdict.outcome() == Outcome::Failed {
        sitting.restore().await?;
    }

    let lock = if advances { Some(session.home.lock(&session.meter).await?) } else { None };
    let (mut latest, task) = (Progress::load(session)?, &sitting.task);
    let same = latest
        .attempts
        .get_mut(&task.id)
        .filter(|now| (now.number, &now.cluster) == (before.number, &before.cluster));
    let same = same.ok_or_else(|| Error::ResetMeanwhile { task: task.id.clone() })?;
    // Another `verify` may have passed this step in the meantime.
    if let Some((lock, pass)) = lock.zip(pass).filter(|_| same.stage == before.stage) {
        pass.keep(session, &lock, sitting);
        same.clone_from(&sitting.attempt);
        latest.finished.extend(sitting.is_complete().then(|| task.id.clone()));
        latest.save(session, &lock)?;
    }
    let next = sitting.is_complete().then(|| overview::next(session, &latest)).flatten();
    Ok(Verified { step, verdict, position: Position::of(session, task, &sitting.attempt), next })
}
