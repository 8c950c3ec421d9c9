//! What a learner does while the clock runs. Nothing here says whether their work is right.

use k8s_openapi::jiff::{SignedDuration, Timestamp};

use super::draw::ExamRequest;
use super::error::ExamError;
use super::paper::{Exam, Glance};
use super::{clock, finish, marking};
use crate::cluster::{self, Checkpoint, Cluster, ClusterOptions, KubectlContext, tools};
use crate::engine::{Attempt, Stage, TaskRun, Workspace, handouts};
use crate::learner::{Position, Progress};
use crate::support::error::{Error, ModuleError, Result};
use crate::support::files::Lock;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::process::on_path;

pub enum Move {
    Stay,
    /// By its number, from 1.
    To(usize),
    /// Hands in the current step if the task has another, and otherwise goes on to the next task.
    Next,
}

pub struct Opened {
    pub exam: Exam,
    pub position: Position,
    pub context: String,
    pub namespace: String,
    pub pointing: KubectlContext,
    pub is_new: bool,
    pub kubectl_on_path: bool,
}

pub async fn start(workspace: &Workspace, request: &ExamRequest, options: &ClusterOptions) -> Result<Opened> {
    let Workspace { home, meter, .. } = workspace;
    let syllabus = request.syllabus(workspace)?;
    let lock = home.lock(meter).await?;
    if Exam::under_way(home, meter)?.is_some() {
        return Err(ExamError::ExamUnderWay.into());
    }
    // Undoing either would cost the learner their practice work.
    let progress = Progress::load(workspace)?;
    let closes_nodes = progress.all_attempts().find(|own| !own.footprint.nodes.taints.is_empty());
    if let Some(task) = Checkpoint::of(home).map(|own| own.task).or(closes_nodes.map(|own| own.slot.clone()))
    {
        return Err(ExamError::ClusterTaken { task }.into());
    }
    let cluster = cluster::up(home, &lock, options, meter).await?;
    let offers = cluster.offers().await?;
    let mut exam = request.draw(&syllabus, workspace, &offers, cluster.is_borrowed())?;
    finish::clear(workspace, &lock, &cluster, |_| true).await?;
    if on_path("kubectl").is_none() {
        tools::kubectl(cluster.api.version, meter).await?;
    }
    cluster::remember_choice(home, request.keep_context, &lock, meter)?;
    exam.save(home, &lock)?;
    open(workspace, &lock, &cluster, &mut exam).await
}

pub async fn go(workspace: &Workspace, wanted: Move) -> Result<Opened> {
    let Workspace { home, meter, .. } = workspace;
    let total = Exam::require(home, meter)?.tasks.len();
    if let Move::To(number) = wanted
        && !(1..=total).contains(&number)
    {
        return Err(Error::Usage(t!("usage-no-such-exam-task", number, total)));
    }
    let cluster = cluster::open(home, meter).await;
    let lock = home.lock(meter).await?;
    let mut exam = Exam::require(home, meter)?;
    let was_in_time = exam.bell().is_none();
    let opened = async { make_move(workspace, &lock, &cluster?, &mut exam, wanted).await }.await;
    if was_in_time {
        exam.is_cut_off = opened.as_ref().is_err_and(|error| error.code() != ExamError::StepNotTaken.code());
    }
    exam.save(home, &lock)?;
    opened
}

async fn make_move(
    workspace: &Workspace,
    lock: &Lock,
    cluster: &Cluster,
    exam: &mut Exam,
    wanted: Move,
) -> Result<Opened> {
    let Workspace { home, meter, .. } = workspace;
    let (index, own) = (exam.current, &exam.tasks[exam.current]);
    // After a command that was killed, the learner has not seen this step yet.
    let is_behind = marking::task_run(workspace, cluster, exam, index, meter)?
        .is_some_and(|run| run.step() < own.marks.len());
    match wanted {
        Move::Stay => {}
        Move::Next if is_behind => {}
        Move::To(number) => exam.current = number - 1,
        Move::Next if own.is_opened && own.marks.len() + 1 < own.worth.len() => {
            meter.stage(&t!("exam-handing-in"));
            let began = Timestamp::now();
            let handed_in = Box::pin(marking::hand_in(workspace, lock, cluster, exam, index)).await;
            give_back(exam, began);
            handed_in?;
        }
        Move::Next => exam.current = (index + 1) % exam.tasks.len(),
    }
    exam.save(home, lock)?;
    open(workspace, lock, cluster, exam).await
}

/// Puts the current task on the cluster, unless it is there, and points kubectl at it.
async fn open(workspace: &Workspace, lock: &Lock, cluster: &Cluster, exam: &mut Exam) -> Result<Opened> {
    let (index, began, is_new) = (exam.current, Timestamp::now(), exam.ends.is_none());
    let (slot, task, quiet) =
        (Exam::slot(index), exam.tasks[index].drawn(&workspace.course)?, Meter::silent());
    let stored = Progress::load(workspace)?.attempts.remove(&slot).filter(|own| own.cluster == cluster.id());
    let namespace = cluster.namespace_for(&format!("exam-{}", index + 1));
    let attempt = stored.unwrap_or_else(|| Attempt { slot, ..Attempt::new(cluster.id(), &namespace) });
    // What a start waits for would name its fault.
    let mut task_run = TaskRun::resume(cluster, task, attempt, &quiet);
    if task_run.attempt.stage == Stage::SettingUp || !task_run.is_intact().await? {
        workspace.meter.stage(&t!("exam-setting-up", number = index + 1));
        let at_the_bell = exam.bell().map(|_| Glance::Refused);
        let own = &mut exam.tasks[index];
        (own.marks, own.answer, own.at_the_bell, own.is_cut_off) = (Vec::new(), None, at_the_bell, false);
        exam.save(&workspace.home, lock)?;
        let played = Box::pin(set_up(workspace, lock, &mut task_run)).await;
        // Also if it failed, since the learner then had no chance.
        exam.tasks[index].is_opened = true;
        give_back(exam, began);
        exam.save(&workspace.home, lock)?;
        match played {
            Err(error) if matches!(error.code(), "bad-task" | "timeout") => {
                return Err(ExamError::NotSetUp { number: index + 1 }.into());
            }
            other => other?,
        }
        marking::store(workspace, lock, &task_run.attempt)?;
    } else if task_run.step() < exam.tasks[index].marks.len() {
        // A command was killed between marking a step and beginning the next.
        marking::begin_next(workspace, lock, &mut task_run).await?;
    } else {
        task_run.restore().await?;
    }
    handouts::offer_all(workspace, &task_run).await?;
    if is_new {
        exam.ends = Some(Timestamp::now() + SignedDuration::from_mins(exam.minutes.into()));
        exam.save(&workspace.home, lock)?;
    }
    clock::ensure_running(&workspace.home);
    let namespace = task_run.namespaces.own.clone();
    Ok(Opened {
        exam: exam.clone(),
        position: Position::of(workspace, &task_run.task, &task_run.attempt),
        context: cluster.name().to_owned(),
        pointing: cluster.point_kubectl_at(Some(&namespace), exam.keeps_context, &workspace.meter).await?,
        namespace,
        is_new,
        kubectl_on_path: on_path("kubectl").is_some(),
    })
}

async fn set_up(workspace: &Workspace, lock: &Lock, task_run: &mut TaskRun<'_>) -> Result<()> {
    task_run.cluster.provide(&task_run.task, lock).await?;
    task_run.cluster.preload_images(&task_run.task, &workspace.meter).await?;
    handouts::set_aside(workspace, &task_run.attempt)?;
    task_run.prepare().await?;
    marking::store(workspace, lock, &task_run.attempt)?;
    task_run.play().await
}

/// The time that the learner has had to wait for us is not theirs.
fn give_back(exam: &mut Exam, since: Timestamp) {
    if let Some(ends) = exam.ends.as_mut().filter(|ends| **ends > since) {
        *ends += Timestamp::now().duration_since(since);
    }
}

/// Sets the flag of a task, by default the current one, or takes it off.
pub async fn flag(workspace: &Workspace, number: Option<usize>) -> Result<Exam> {
    change(workspace, |exam| {
        let (number, total) = (number.unwrap_or(exam.current + 1), exam.tasks.len());
        let task = number.checked_sub(1).and_then(|index| exam.tasks.get_mut(index));
        task.ok_or_else(|| Error::Usage(t!("usage-no-such-exam-task", number, total)))?.is_flagged ^= true;
        Ok(())
    })
    .await
}

/// Notes it for the current step, in place of an earlier one.
pub async fn answer(workspace: &Workspace, text: String) -> Result<Exam> {
    change(workspace, |exam| {
        let (bell, own) = (exam.bell(), &mut exam.tasks[exam.current]);
        if own.answer.as_ref().zip(bell).is_some_and(|((_, given), bell)| *given <= bell) {
            return Err(Error::Usage(t!("usage-exam-answered-in-time")));
        } else if !own.drawn(&workspace.course)?.asks(own.marks.len()) {
            return Err(Error::Usage(t!("usage-exam-no-question")));
        }
        own.answer = Some((text, Timestamp::now()));
        Ok(())
    })
    .await
}

async fn change(workspace: &Workspace, edit: impl FnOnce(&mut Exam) -> Result<()>) -> Result<Exam> {
    let Workspace { home, meter, .. } = workspace;
    Exam::require(home, meter)?;
    let lock = home.lock(meter).await?;
    let mut exam = Exam::require(home, meter)?;
    edit(&mut exam)?;
    clock::ensure_running(home);
    exam.save(home, &lock).map(|()| exam)
}
