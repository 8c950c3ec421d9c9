//! The end of an exam: its marks, and its tasks off the cluster.

use std::cell::RefCell;

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::jiff::Timestamp;

use super::error::ExamError;
use super::marking::{self, marked};
use super::paper::{Exam, ExamTask, Mark, MarkedStep};
use super::score::Score;
use crate::cluster::{self, Cluster};
use crate::engine::{Attempt, Workspace, handouts};
use crate::learner::{self, Progress};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;
use crate::support::meter::Meter;

const SIDE_BY_SIDE: usize = 4;
const NOT_SET_UP: &str = "not-set-up";
const CUT_OFF: &str = "cut-off";
/// No exam has more tasks.
const SLOTS: usize = 20;

/// Each mark is stored as it is given, so this can be repeated. It then tries again what was not graded.
pub async fn finish(workspace: &Workspace) -> Result<Score> {
    let Workspace { home, meter, .. } = workspace;
    let earlier = Exam::load(home, meter)?.ok_or(ExamError::NoExam)?;
    if earlier.closed.is_none() && earlier.bell().is_none() {
        let minutes = (earlier.seconds_left() + 59) / 60;
        workspace.consent.to(&t!("loss-exam-time", minutes = minutes.to_string()), meter).await?;
    }
    let has_work =
        Progress::load(workspace)?.attempts.keys().any(|own| (0..SLOTS).any(|at| *own == Exam::slot(at)));
    let cluster =
        if has_work || earlier.closed.is_none() { Some(cluster::open(home, meter).await) } else { None };
    let lock = home.lock(meter).await?;
    let mut exam = Exam::load(home, meter)?.ok_or(ExamError::NoExam)?;
    if exam.bell().is_none() {
        exam.is_cut_off = matches!(cluster, Some(Err(_)));
    }
    exam.closed.get_or_insert_with(Timestamp::now);
    exam.save(home, &lock)?;
    let Some(cluster) = cluster.or_else(|| {
        (!exam.tasks.iter().all(is_marked)).then(|| Err(cluster::ClusterError::NoCluster.into()))
    }) else {
        return Ok(Score::of(exam, workspace));
    };

    let (stored, total) = (RefCell::new(exam.clone()), exam.tasks.len());
    let grade = async |index: usize| {
        let marks =
            Box::pin(marks_of(workspace, &lock, cluster.as_ref().map_err(ToString::to_string), &exam, index))
                .await?;
        let mut stored = stored.borrow_mut();
        stored.tasks[index].marks = marks;
        meter.stage(&t!(
            "exam-grading",
            done = stored.tasks.iter().filter(|own| is_marked(own)).count(),
            total
        ));
        stored.save(home, &lock)
    };
    stream::iter(0..total).map(grade).buffer_unordered(SIDE_BY_SIDE).try_collect::<()>().await?;
    let exam = stored.into_inner();
    let is_final = |step: &MarkedStep| step.mark != Mark::NotGraded || step.code.as_deref() == Some(CUT_OFF);
    let is_graded = |index: usize| exam.tasks.get(index).is_none_or(|own| own.marks.iter().all(is_final));
    if let Ok(cluster) = &cluster {
        leave(workspace, &lock, cluster, &exam, is_graded).await;
    }
    Ok(Score::of(exam, workspace))
}

fn is_marked(task: &ExamTask) -> bool {
    task.marks.len() == task.worth.len()
}

/// One for each step.
async fn marks_of(
    workspace: &Workspace,
    lock: &Lock,
    cluster: std::result::Result<&Cluster, String>,
    exam: &Exam,
    index: usize,
) -> Result<Vec<MarkedStep>> {
    let (mut exam, quiet) = (exam.clone(), Meter::silent());
    let task = exam.tasks[index].drawn(&workspace.course)?;
    let task_run = cluster.and_then(|own| {
        marking::task_run(workspace, own, &exam, index, &quiet).map_err(|error| error.to_string())
    });
    let is_cut_off = exam.is_cut_off || exam.tasks[index].is_cut_off;
    let cut_off = |step| marked(&task, step, Mark::NotGraded, CUT_OFF, t!("exam-cut-off"));
    let own = &mut exam.tasks[index];
    if let Ok(Some(task_run)) = &task_run
        && own.marks.get(task_run.step()).is_some_and(|own| own.mark == Mark::NotGraded)
    {
        own.marks.truncate(task_run.step());
    }
    let step = own.marks.len();
    let unseen = |why: String| marked(&task, step, Mark::NotGraded, "cluster-unavailable", why);
    let current = match task_run {
        _ if is_marked(own) => None,
        _ if !own.is_opened && is_cut_off => Some(cut_off(step)),
        _ if !own.is_opened => Some(marked(&task, step, Mark::Failed, "not-opened", t!("exam-not-opened"))),
        Err(why) => Some(unseen(why)),
        Ok(None) => Some(marked(&task, step, Mark::NotGraded, NOT_SET_UP, t!("exam-work-lost"))),
        Ok(Some(task_run)) if task_run.step() != step => None,
        Ok(Some(mut task_run)) => Some(
            marking::mark(workspace, lock, &mut task_run, &exam, index)
                .await
                .unwrap_or_else(|error| unseen(error.to_string())),
        ),
    };
    let own = &mut exam.tasks[index];
    own.marks.extend(current);
    while !is_marked(own) {
        let step = own.marks.len();
        let is_lost =
            marking::by_earlier_steps(own, &task, step).is_some_and(|own| own.mark != Mark::NotGraded);
        let unreached = || {
            if is_cut_off && !is_lost {
                cut_off(step)
            } else {
                marked(&task, step, Mark::Failed, "not-reached", t!("exam-not-reached"))
            }
        };
        // A task that was never before the learner has one fate for all its steps.
        let shared =
            own.marks.last().filter(|last| matches!(last.code.as_deref(), Some("not-opened" | NOT_SET_UP)));
        own.marks.push(
            shared.map_or_else(unreached, |last| MarkedStep {
                id: task.step_id(step).to_owned(),
                ..last.clone()
            }),
        );
    }
    Ok(std::mem::take(&mut own.marks))
}

/// Ends it with no marks.
pub async fn abandon(workspace: &Workspace) -> Result<()> {
    let Workspace { home, meter, .. } = workspace;
    if Exam::load(home, meter)?.ok_or(ExamError::NoExam)?.closed.is_none() {
        workspace.consent.to(&t!("loss-exam"), meter).await?;
    }
    let cluster = cluster::open(home, meter).await;
    let lock = home.lock(meter).await?;
    let exam = Exam::load(home, meter)?.ok_or(ExamError::NoExam)?;
    if let Ok(cluster) = &cluster {
        leave(workspace, &lock, cluster, &exam, |_| true).await;
    }
    Exam::remove(home, &lock)
}

/// Gives kubectl back to the task that was being practised. A failure is a warning, since the next exam tries again.
async fn leave(
    workspace: &Workspace,
    lock: &Lock,
    cluster: &Cluster,
    exam: &Exam,
    goes: impl Fn(usize) -> bool,
) {
    let left = async {
        clear(workspace, lock, cluster, goes).await?;
        let namespace = learner::current_namespace(workspace, cluster)?;
        cluster.point_kubectl_at(namespace.as_deref(), exam.keeps_context, &workspace.meter).await
    };
    if let Err(error) = left.await {
        workspace.meter.warn(&error.to_string());
    }
}

/// Takes the tasks with these indexes off the cluster.
pub(super) async fn clear(
    workspace: &Workspace,
    lock: &Lock,
    cluster: &Cluster,
    goes: impl Fn(usize) -> bool,
) -> Result<()> {
    let mut progress = Progress::load(workspace)?;
    let going: Vec<_> = (0..SLOTS)
        .filter(|at| goes(*at))
        .filter_map(|at| progress.attempts.remove(&Exam::slot(at)))
        .collect();
    let quiet = Meter::silent();
    let remove = async |attempt: &Attempt| {
        if cluster.id() == attempt.cluster {
            attempt.footprint.remove(cluster, &quiet).await?;
        }
        handouts::remove(workspace, attempt)
    };
    if going.is_empty() {
        return Ok(());
    }
    workspace.meter.stage(&t!("exam-clearing"));
    stream::iter(&going).map(remove).buffer_unordered(SIDE_BY_SIDE).try_collect::<()>().await?;
    progress.save(workspace, lock)
}
