//! A task that has broken the cluster itself gives it back before anything else is done there.

use super::progress::Progress;
use crate::cluster::{self, Checkpoint};
use crate::engine::Workspace;
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;

/// It comes before the cluster is opened, since the API server may be down. `except` is the task that the command is
/// about, whose work is lost in any case.
pub(super) async fn restore(workspace: &Workspace, lock: &Lock, except: &str) -> Result<()> {
    let Some(checkpoint) = Checkpoint::of(&workspace.home) else { return Ok(()) };
    let progress = Progress::load(workspace)?;
    let is_lost =
        |own: &crate::engine::Attempt| own.namespace() == checkpoint.namespace && own.is_under_way();
    if !is_broken_for(workspace, &progress, except) && progress.all_attempts().any(is_lost) {
        workspace.consent.to(&t!("loss-checkpoint", task = checkpoint.task), &workspace.meter).await?;
    }
    cluster::restore_checkpoint(&workspace.home, lock, &workspace.meter).await
}

pub(super) fn is_broken_for(workspace: &Workspace, progress: &Progress, id: &str) -> bool {
    let both = Checkpoint::of(&workspace.home).zip(progress.attempts.get(id));
    both.is_some_and(|(checkpoint, attempt)| attempt.namespace() == checkpoint.namespace)
}
