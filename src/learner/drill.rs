//! A learner's drills. They run under the lock on the home, so an undo that is found there belongs to a command
//! that has ended.

use super::error::LearnerError;
use super::progress::Progress;
use super::record;
use crate::check::Verdict;
use crate::cluster;
use crate::engine::drill::{DrillLog, Drills, Repeat};
use crate::engine::{TaskRun, Workspace};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;

/// The current step's verdict, with its drills.
pub(super) async fn judge(
    workspace: &Workspace,
    task_run: &mut TaskRun<'_>,
    answer: Option<&str>,
    repeat: Repeat,
) -> Result<Verdict> {
    if task_run.attempt.drills.is_pending() {
        let lock = workspace.home.lock(&workspace.meter).await?;
        with_log(workspace, &lock, task_run, async |_| Ok(())).await?;
    }
    let mut verdict = task_run.judging(answer)?.verdict().await?;
    if Drills::are_due(&verdict) {
        let lock = workspace.home.lock(&workspace.meter).await?;
        with_log(workspace, &lock, task_run, async |drills| drills.run(&mut verdict, answer, repeat).await)
            .await?;
    }
    Ok(verdict)
}

/// Undoes each drill that was cut short, unless another command is at work. A failure is only a warning, since
/// `verify` tries again and `reset` has to stay possible.
pub async fn undo_drills(workspace: &Workspace) {
    let undone = async {
        let progress = Progress::load(workspace)?;
        for (id, _) in progress.attempts.iter().filter(|(_, attempt)| attempt.drills.is_pending()) {
            let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
            let Some(lock) = workspace.home.try_lock() else { break };
            let mut task_run = workspace.task_run(&cluster, workspace.attempted(Some(id), &progress)?)?;
            let undone = with_log(workspace, &lock, &mut task_run, async |_| Ok(())).await;
            if let Err(problem) = undone {
                workspace.meter.warn(&t!("note-drill-not-undone", problem = problem.to_string()));
            }
        }
        Result::Ok(())
    };
    // The command itself is about to meet whatever keeps the home or the cluster from being opened.
    let _ = Box::pin(undone).await;
}

/// Does the work with the stored log, after undoing what that still holds.
async fn with_log(
    workspace: &Workspace,
    lock: &Lock,
    task_run: &mut TaskRun<'_>,
    work: impl AsyncFnOnce(&mut Drills<'_>) -> Result<()>,
) -> Result<()> {
    let (id, attempt) = (&task_run.task.id, &task_run.attempt);
    let mut stored = Progress::load(workspace)?.attempts.remove(id);
    stored.take_if(|now| (now.number, &now.cluster) != (attempt.number, &attempt.cluster));
    let log = stored.ok_or_else(|| LearnerError::ResetMeanwhile { task: id.clone() })?.drills;
    let store = |log: &DrillLog| {
        let mut progress = Progress::load(workspace)?;
        if let Some(stored) = progress.attempts.get_mut(id) {
            stored.drills.clone_from(log);
        }
        progress.save(workspace, lock)
    };
    let mut drills = Drills { task_run, log, store: &store };
    drills.undo().await?;
    let outcome = Box::pin(work(&mut drills)).await;
    let mut log = drills.log;
    if !log.is_pending() && !log.pods.is_empty() {
        record::excuse_pods(workspace, lock, task_run, &std::mem::take(&mut log.pods)).await;
        store(&log)?;
    }
    task_run.attempt.drills = log;
    outcome
}
