//! `watch`: judges the current step whenever the cluster says that something changed.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use tokio::time::{Instant, sleep, sleep_until};

use super::error::LearnerError;
use super::lookout::Lookout;
use super::overview::{self, OverviewEntry};
use super::progress::Progress;
use super::{Position, verify};
use crate::check::{CheckResult, Objection, Outcome, Patience, Verdict, Waiting};
use crate::cluster::{self, Work};
use crate::engine::drill::Repeat;
use crate::engine::{Attempt, Stage, TaskRun, Workspace};
use crate::kube::WatchSignal;
use crate::snapshot::Snapshot;
use crate::support::error::{Exit, Result};
use crate::support::language::t;

/// A change comes with those that the controllers make of it.
const GATHER: Duration = Duration::from_millis(10);
const RECONNECT: Duration = Duration::from_millis(500);
/// After a verdict that the cluster could not reach, which no object's change may follow.
const TRY_AGAIN: Duration = Duration::from_secs(5);
/// Another command's work shows in a file on this machine.
const PROGRESS_LOOK: Duration = Duration::from_millis(50);
/// Longer than the API server keeps a watch open, so one that is older has stalled.
const STALLED: Duration = Duration::from_secs(310);

#[derive(Clone)]
pub struct Frame {
    pub position: Position,
    /// Counts up with each reset.
    pub attempt: u64,
    pub view: WatchView,
}

#[derive(Clone)]
pub enum WatchView {
    Judged(Verdict),
    Solved {
        next: Option<OverviewEntry>,
    },
    /// With what stands in the way for now.
    Blind(String),
}

impl WatchView {
    fn is_undecided(&self) -> bool {
        !matches!(self, Self::Judged(verdict) if verdict.findings.iter().any(CheckResult::has_failed))
    }
}

/// Follows the named task, or else whichever is current. It ends only for bad input.
pub async fn follow(
    workspace: &Workspace,
    named: Option<&str>,
    publish: &dyn Fn(Frame),
) -> Result<Infallible> {
    let mut is_first = true;
    loop {
        let mut progress = Progress::load(workspace)?;
        if !is_first && workspace.attempted(named, &progress).is_err() {
            // A start that has cleared the solved task away is about to note the next.
            let _held = workspace.home.lock(&workspace.meter).await?;
            progress = Progress::load(workspace)?;
        }
        let (task, attempt) = workspace.attempted(named, &progress)?;
        let position = Position::of(workspace, &task, &attempt);
        let show = |view| publish(Frame { position: position.clone(), attempt: attempt.number, view });
        let watching = async {
            if position.is_complete {
                show(WatchView::Solved { next: overview::next(workspace, &progress) });
                return std::future::pending().await;
            }
            if attempt.stage == Stage::SettingUp {
                show(WatchView::Blind(t!("watch-starting", task = task.id)));
                return std::future::pending().await;
            }
            // A cluster that is stopped later on was stopped on purpose.
            let (home, meter) = (&workspace.home, &workspace.meter);
            let cluster = if is_first {
                cluster::open(home, meter).await?
            } else {
                cluster::connect(home, meter).await?
            };
            let (mut task_run, is_waiting) =
                (workspace.task_run(&cluster, (task, attempt.clone()))?, Cell::new(true));
            let show_and_note = |view: WatchView| {
                is_waiting.set(view.is_undecided());
                show(view);
            };
            let work = judge_changes(workspace, &mut task_run, &show_and_note);
            let lookout = Lookout { workspace, cluster: &cluster, work: Work::Judging };
            lookout.beside_a_watch(work, &is_waiting, |damage| show(WatchView::Blind(damage))).await
        };
        let outcome = tokio::select! {
            outcome = watching => outcome,
            moved = moves_on(workspace, named, &position.task.id, &attempt) => moved,
        };
        match outcome {
            Ok(()) => {}
            Err(error) if matches!(error.downcast_ref(), Some(LearnerError::ResetMeanwhile { .. })) => {}
            Err(error) if error.exit() == Exit::BadInput => return Err(error),
            Err(error) => {
                show(WatchView::Blind(error.to_string()));
                sleep(RECONNECT).await;
            }
        }
        is_first = false;
    }
}

/// Returns once another command has changed the step, or the task.
async fn moves_on(workspace: &Workspace, named: Option<&str>, id: &str, attempt: &Attempt) -> Result<()> {
    let mut seen = None;
    loop {
        let stamp = Progress::stamp(workspace);
        if seen.replace(stamp) != Some(stamp) {
            let progress = Progress::load(workspace)?;
            let is_followed = named.or(progress.current.as_deref()) == Some(id);
            if !is_followed || !progress.attempts.get(id).is_some_and(|now| now.is_at(attempt)) {
                return Ok(());
            }
        }
        sleep(PROGRESS_LOOK).await;
    }
}

/// Returns when the step has passed, or the watches have to be made again.
async fn judge_changes(
    workspace: &Workspace,
    task_run: &mut TaskRun<'_>,
    show: &dyn Fn(WatchView),
) -> Result<()> {
    let namespaces = task_run.namespaces.clone();
    let further = task_run.task_client().further_kinds(&task_run.task.checks(task_run.step())).await?;
    let mut changes =
        task_run.task_client().api.changes(&namespaces.all().collect::<Vec<_>>(), &further).await?;
    let (began, mut waiting) = (Instant::now(), Waiting::default());
    let stalled = began + STALLED;
    // What requests or trials found against a snapshot, and when to try them again.
    let mut tried: Option<(Snapshot, Verdict, Instant)> = None;
    task_run.restore().await?;
    loop {
        let mut is_lost = false;
        while let Some(change) = changes.next().now_or_never().filter(|_| !is_lost) {
            is_lost = change != Some(WatchSignal::Happened);
        }
        let judge = task_run.judging(None)?;
        let observations = judge.observe().await?;
        let (mut verdict, mut wake) = (judge.judge(&observations), stalled);
        let (objection, has_outputs) =
            (verdict.objection().cloned(), !observations.snapshot.outputs.is_empty());
        if objection.as_ref().is_none_or(|objection| !waiting.is_for(&objection.reason)) {
            waiting = Waiting::default();
        }
        match objection {
            Some(Objection { patience: Patience::None, .. }) => {}
            Some(Objection { reason, patience: Patience::For(limit) }) => {
                match judge
                    .bear_with(&mut waiting, &reason, limit, &observations.snapshot, began.into())
                    .await?
                {
                    Ok(until) => wake = wake.min(until.into()),
                    Err(reason) => verdict.overrule(&reason),
                }
                // Nothing tells when admission or the authorizer has caught up.
                if !observations.decisions.is_empty()
                    && verdict.objection().is_some_and(|own| own.patience != Patience::None)
                {
                    wake = wake.min(Instant::now() + RECONNECT);
                }
            }
            None => {
                // A trial's own pod comes and goes, which is no reason for another.
                tried.take_if(|(then, ..)| !then.is_same_moment(&observations.snapshot));
                if tried.is_none() {
                    show(WatchView::Judged(verdict));
                }
                let (_, found, again) = match tried.take() {
                    Some(recent) if Instant::now() < recent.2 => tried.insert(recent),
                    _ => {
                        let found =
                            verify::conclude(workspace, task_run, None, Repeat::IfChanged).await?.verdict;
                        if found.outcome() == Outcome::Passed {
                            show(WatchView::Judged(found));
                            return Ok(());
                        }
                        tried.insert((observations.snapshot, found, Instant::now() + TRY_AGAIN))
                    }
                };
                (verdict, wake) = (found.clone(), wake.min(*again));
            }
        }
        // Nothing tells when a command would give something else.
        if has_outputs {
            wake = wake.min(Instant::now() + TRY_AGAIN);
        }
        show(WatchView::Judged(verdict));
        is_lost = is_lost
            || tokio::select! {
                change = changes.next() => change != Some(WatchSignal::Happened),
                () = sleep_until(wake) => wake == stalled,
            };
        if is_lost {
            sleep(RECONNECT).await;
            return Ok(());
        }
        sleep(GATHER).await;
    }
}
