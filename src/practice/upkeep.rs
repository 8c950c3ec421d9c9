//! `cluster up` and `cluster down`, which also concern the learner's progress.

use super::Session;
use super::progress::Progress;
use crate::cluster::{self, Pointing, Removed, Wish};
use crate::support::error::Result;

/// The cluster alone, with kubectl in the current task's namespace if that task is on it.
pub async fn bring_up(session: &Session, wish: &Wish, keep_context: bool) -> Result<Pointing> {
    let lock = session.home.lock(&session.meter).await?;
    let cluster = cluster::up(&session.home, &lock, wish, &session.meter).await?;
    let progress = Progress::load(session)?;
    let attempt = progress
        .current
        .and_then(|id| progress.attempts.get(&id))
        .filter(|attempt| attempt.cluster == cluster.id());
    cluster
        .point_kubectl_at(attempt.map(|attempt| attempt.namespace.as_str()), keep_context, &session.meter)
        .await
}

/// The work on the cluster goes with it. What stays is which tasks are finished, if any are.
pub async fn take_down(session: &Session) -> Result<Removed> {
    if !session.home.exists() {
        return Ok(Removed::default());
    }
    let lock = session.home.lock(&session.meter).await?;
    let progress = Progress::load(session)?;
    let namespaces: Vec<String> = progress.attempts.into_values().map(|attempt| attempt.namespace).collect();
    let removed = cluster::down(&session.home, &lock, &namespaces, &session.meter).await?;
    Progress { finished: progress.finished, ..Progress::default() }.save(session, &lock)?;
    Ok(removed)
}
