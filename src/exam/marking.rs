//! Judges a step of an exam by its usual checks, and says nothing while it does.

use super::error::ExamError;
use super::late;
use super::paper::{Exam, ExamTask, Glance, Mark, MarkedStep};
use crate::check::{Outcome, Verdict};
use crate::cluster::Cluster;
use crate::engine::drill::{DrillLog, Drills, Repeat};
use crate::engine::{Attempt, Stage, TaskRun, WorkingCopy, Workspace, handouts};
use crate::learner::Progress;
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::task::Task;

pub(super) fn store(workspace: &Workspace, lock: &Lock, attempt: &Attempt) -> Result<()> {
    let mut progress = Progress::load(workspace)?;
    progress.keep_beside(attempt.clone());
    progress.save(workspace, lock)
}

/// `None` unless it has been set up on this cluster.
pub(super) fn task_run<'a>(
    workspace: &Workspace,
    cluster: &'a Cluster,
    exam: &Exam,
    index: usize,
    quiet: &'a Meter,
) -> Result<Option<TaskRun<'a>>> {
    let attempt = Progress::load(workspace)?.attempts.remove(&Exam::slot(index));
    let Some(attempt) = attempt.filter(|own| own.cluster == cluster.id() && own.stage != Stage::SettingUp)
    else {
        return Ok(None);
    };
    let working_copy = WorkingCopy::in_folder(handouts::folder(workspace, &attempt));
    let mut task_run = TaskRun::resume(cluster, exam.tasks[index].drawn(&workspace.course)?, attempt, quiet);
    task_run.working_copy = working_copy;
    Ok(Some(task_run))
}

/// A step that is not the task's last. If the cluster fails, it stays open.
pub(super) async fn hand_in(
    workspace: &Workspace,
    lock: &Lock,
    cluster: &Cluster,
    exam: &mut Exam,
    index: usize,
) -> Result<()> {
    let (quiet, is_over) = (Meter::silent(), exam.bell().is_some());
    let Some(mut task_run) = task_run(workspace, cluster, exam, index, &quiet)? else { return Ok(()) };
    if task_run.step() == exam.tasks[index].marks.len() {
        let marked = mark(workspace, lock, &mut task_run, exam, index).await?;
        let own = &mut exam.tasks[index];
        if marked.mark == Mark::NotGraded {
            own.is_cut_off |= !is_over;
            return Err(ExamError::StepNotTaken.into());
        }
        own.is_cut_off = false;
        own.marks.push(marked);
        (own.answer, own.at_the_bell) = (None, is_over.then_some(Glance::Refused));
        exam.save(&workspace.home, lock)?;
    }
    begin_next(workspace, lock, &mut task_run).await
}

pub(super) async fn begin_next(workspace: &Workspace, lock: &Lock, task_run: &mut TaskRun<'_>) -> Result<()> {
    let next = Stage::at(&task_run.task, task_run.step() + 1);
    match task_run.advance().await {
        // What it names is not there, since the step before is wrong. An error would tell that.
        Err(error) if error.code() == "bad-task" => task_run.attempt.stage = next,
        other => other?,
    }
    store(workspace, lock, &task_run.attempt)
}

/// The current step, as the cluster is now.
pub(super) async fn mark(
    workspace: &Workspace,
    lock: &Lock,
    task_run: &mut TaskRun<'_>,
    exam: &Exam,
    index: usize,
) -> Result<MarkedStep> {
    let (own, step) = (&exam.tasks[index], task_run.step());
    if let Some(marked) = by_earlier_steps(own, &task_run.task, step).filter(|own| own.mark != Mark::Late) {
        return Ok(marked);
    }
    if !task_run.is_intact().await? {
        return Ok(marked(&task_run.task, step, Mark::Failed, "namespace-gone", t!("exam-namespace-gone")));
    }
    task_run.restore().await?;
    let answer = own.answer.as_ref().map(|(text, _)| text.as_str());
    // Before a drill writes anything.
    let is_late = match (exam.bell(), &own.answer) {
        (None, _) => false,
        (Some(bell), Some((_, given))) => *given > bell,
        (Some(_), None) if own.at_the_bell == Some(Glance::Passing) => false,
        (Some(bell), None) => {
            own.at_the_bell == Some(Glance::Refused)
                || late::was_written_after(workspace, task_run, bell).await?
        }
    };
    let was_spoiled =
        async |task_run: &TaskRun<'_>| match exam.bell().filter(|_| own.at_the_bell == Some(Glance::Passing))
        {
            Some(bell) => late::was_written_after(workspace, task_run, bell).await,
            None => Ok(false),
        };
    let verdict = judge(workspace, lock, task_run, answer).await?;
    let reason = verdict.objection().map(|objection| &objection.reason);
    let (code, why) = reason.map_or_else(
        || ("request-not-sent", Verdict::NOT_SENT.to_string()),
        |own| (own.code(), own.to_string()),
    );
    let (task, passed) = (&task_run.task, |why| MarkedStep {
        code: None,
        ..marked(&task_run.task, step, Mark::Passed, "", why)
    });
    Ok(match verdict.outcome() {
        Outcome::Passed
            if is_late || own.marks.iter().any(|own| own.mark == Mark::Late && !task.asks(step - 1)) =>
        {
            marked(task, step, Mark::Late, "late", t!("exam-late"))
        }
        Outcome::Passed => passed(String::new()),
        Outcome::Failed if was_spoiled(task_run).await? => passed(t!("exam-spoiled-later")),
        Outcome::Failed => marked(task, step, Mark::Failed, code, why),
        Outcome::CouldNotCheck => marked(task, step, Mark::NotGraded, code, why),
    })
}

/// In practice nobody reaches a step before the earlier fixes pass, so its checks take those for granted.
pub(super) fn by_earlier_steps(own: &ExamTask, task: &Task, step: usize) -> Option<MarkedStep> {
    let mut fixes = own.marks.iter().zip(0..step).filter(|(_, earlier)| !task.asks(*earlier));
    let (cause, earlier) = fixes.find(|(own, _)| own.mark != Mark::Passed)?;
    Some(marked(task, step, cause.mark, "earlier-step", t!("exam-earlier-step", number = earlier + 1)))
}

pub(super) fn marked(task: &Task, step: usize, mark: Mark, code: &str, reason: String) -> MarkedStep {
    MarkedStep { id: task.step_id(step).to_owned(), mark, code: Some(code.to_owned()), reason }
}

/// A drill's undo is stored first, so that a command that is killed changes no mark.
async fn judge(
    workspace: &Workspace,
    lock: &Lock,
    task_run: &mut TaskRun<'_>,
    answer: Option<&str>,
) -> Result<Verdict> {
    let keep =
        |log: &DrillLog| store(workspace, lock, &Attempt { drills: log.clone(), ..task_run.attempt.clone() });
    let mut drills = Drills { task_run, log: task_run.attempt.drills.clone(), store: &keep };
    Box::pin(drills.undo()).await?;
    let mut verdict = task_run.judging(answer)?.verdict().await?;
    if Drills::are_due(&verdict) {
        Box::pin(drills.run(&mut verdict, answer, Repeat::Always)).await?;
    }
    task_run.attempt.drills = drills.log;
    Ok(verdict)
}
