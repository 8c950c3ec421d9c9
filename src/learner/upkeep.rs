//! `clean`, `cluster up` and `cluster down`, which concern both the cluster and the learner's progress.

use super::progress::Progress;
use super::record;
use crate::cluster::{self, Pointing, Removed, Wish};
use crate::engine::{Attempt, Session, Stage, handouts, namespace, scratch};
use crate::support::error::Result;
use crate::support::language::t;

pub struct Cleaned {
    pub tasks: Vec<String>,
}

/// The cluster alone, with kubectl in the current task's namespace if that task is on it.
pub async fn bring_up(session: &Session, wish: &Wish, keep_context: bool) -> Result<Pointing> {
    let lock = session.home.lock(&session.meter).await?;
    let cluster = cluster::up(&session.home, &lock, wish, &session.meter).await?;
    cluster::remember_choice(&session.home, keep_context, &lock, &session.meter)?;
    let progress = Progress::load(session)?;
    if let Ok(sitting) =
        session.attempted(None, &progress).and_then(|attempted| session.sitting(&cluster, attempted))
    {
        sitting.restore().await?;
    }
    let attempt = progress
        .current
        .and_then(|id| progress.attempts.get(&id))
        .filter(|attempt| attempt.cluster == cluster.id());
    cluster
        .point_kubectl_at(attempt.map(|attempt| attempt.namespace.as_str()), keep_context, &session.meter)
        .await
}

/// Takes a task off the cluster, or else every one that is solved as it stands. They stay finished.
pub async fn clean(session: &Session, named: Option<&str>) -> Result<Cleaned> {
    let progress = Progress::load(session)?;
    let tasks: Vec<String> = match named {
        Some(id) if progress.attempts.contains_key(id) => vec![id.to_owned()],
        Some(id) => session.course.folder(id).map(|_| Vec::new())?,
        None => progress
            .attempts
            .into_iter()
            .filter(|(_, attempt)| attempt.stage == Stage::Complete)
            .map(|(id, _)| id)
            .collect(),
    };
    if !tasks.is_empty() {
        let cluster = cluster::open(&session.home, &session.meter).await?;
        let lock = session.home.lock(&session.meter).await?;
        let mut progress = Progress::load(session)?;
        for id in &tasks {
            let Some(attempt) = progress.attempts.remove(id) else { continue };
            if attempt.cluster == cluster.id() {
                ask_about_unfinished(session, [&attempt].into_iter()).await?;
                attempt.remove(&cluster, &session.meter).await?;
            }
            handouts::remove(session, &attempt)?;
            record::close(session, &attempt)?;
            progress.current.take_if(|current| current == id);
            progress.save(session, &lock)?;
        }
        if !progress.all_attempts().any(|attempt| attempt.runs_a_fleet_on(&cluster)) {
            cluster.retire_fleet().await?;
        }
    }
    Ok(Cleaned { tasks })
}

/// The work on the cluster goes with it. What stays is which tasks are finished, if any are.
pub async fn take_down(session: &Session) -> Result<Removed> {
    if !session.home.exists() {
        return Ok(Removed::default());
    }
    scratch::remove_abandoned(session).await?;
    let lock = session.home.lock(&session.meter).await?;
    let mut progress = Progress::load(session)?;
    let id = cluster::id(&session.home, &lock, &session.meter).await?;
    ask_about_unfinished(
        session,
        progress.all_attempts().filter(|attempt| Some(&attempt.cluster) == id.as_ref()),
    )
    .await?;
    let namespaces: Vec<String> =
        progress.all_attempts().flat_map(Attempt::namespaces).map(str::to_owned).collect();
    namespace::release_borrowed(&session.home, &lock, &namespaces, &session.meter).await;
    let removed = cluster::down(&session.home, &lock, &namespaces, &session.meter).await?;
    progress.all_attempts().try_for_each(|attempt| handouts::remove(session, attempt))?;
    progress.all_attempts().try_for_each(|attempt| record::close(session, attempt))?;
    progress.forget_attempts();
    progress.save(session, &lock)?;
    Ok(removed)
}

async fn ask_about_unfinished(session: &Session, going: impl Iterator<Item = &Attempt>) -> Result<()> {
    let tasks: Vec<&str> =
        going.filter(|attempt| attempt.is_under_way()).map(|attempt| attempt.slot.as_str()).collect();
    if tasks.is_empty() {
        return Ok(());
    }
    session.consent.to(&t!("loss-unfinished", tasks = tasks.join(", ")), &session.meter).await
}

/// After an interruption: removes a cluster that was half made, and any throwaway one.
pub async fn tidy(session: &Session) -> Result<()> {
    cluster::abandon(&session.home, &session.meter).await?;
    scratch::remove_abandoned(session).await
}
