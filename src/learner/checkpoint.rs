//! A task that has broken the cluster itself gives it back before anything else is done there.

use super::progress::Progress;
use crate::cluster::{self, Checkpoint};
use crate::engine::{Attempt, Workspace};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;

/// It comes before the cluster is opened, since the API server may be down. `except` is the task that the command is
/// about, whose work is lost in any case.
pub(super) async fn restore(workspace: &Workspace, lock: &Lock, except: &str) -> Result<()> {
    let Some(checkpoint) = Checkpoint::load(&workspace.home, &workspace.meter)? else { return Ok(()) };
    let progress = Progress::load(workspace)?;
    let is_lost = |own: &Attempt| own.namespace() == checkpoint.namespace && own.is_under_way();
    if !checkpoint.is_being_restored
        && !is_broken_for(workspace, &progress, except)
        && progress.all_attempts().any(is_lost)
    {
        workspace.consent.to(&t!("loss-checkpoint", task = checkpoint.task), &workspace.meter).await?;
    }
    cluster::restore_checkpoint(&workspace.home, lock, &workspace.meter).await
}

pub(super) fn is_broken_for(workspace: &Workspace, progress: &Progress, id: &str) -> bool {
    let both = Checkpoint::of(&workspace.home).zip(progress.attempts.get(id));
    both.is_some_and(|(checkpoint, attempt)| attempt.namespace() == checkpoint.namespace)
}

/// Whether a `start` of this task would find its own fault as the learner left it.
pub(super) fn can_go_on(workspace: &Workspace, id: &str) -> Result<bool> {
    let is_whole = Checkpoint::of(&workspace.home).is_some_and(|own| !own.is_being_restored);
    Ok(is_whole && is_broken_for(workspace, &Progress::load(workspace)?, id))
}

/// Before a task breaks the cluster under others: a node that stays silent loses its pods.
pub(super) async fn ask_about_others(
    workspace: &Workspace,
    progress: &Progress,
    own: &Attempt,
) -> Result<()> {
    // One that broke the cluster itself has lost its work already.
    let was_undone =
        |id: &str| workspace.course.task(id).is_ok_and(|task| task.spec.needs.has_a_checkpoint());
    let is_at_risk = |other: &&Attempt| {
        other.cluster == own.cluster
            && other.slot != own.slot
            && other.is_under_way()
            && !was_undone(&other.slot)
            // One that had the whole cluster has no namespace, whatever its course.
            && other.footprint.baseline(other.namespace()).namespace.is_some()
    };
    let tasks: Vec<&str> =
        progress.all_attempts().filter(is_at_risk).map(|other| other.slot.as_str()).collect();
    if tasks.is_empty() {
        return Ok(());
    }
    workspace.consent.to(&t!("loss-pods-of-others", tasks = tasks.join(", ")), &workspace.meter).await
}
