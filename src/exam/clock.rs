//! A process that waits for the end of the time, and then takes one look at each task. A deletion leaves no time behind,
//! so nothing else could tell later whether it came before the end.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use futures_util::future::join_all;

use super::marking;
use super::paper::{Exam, FOLDER, Glance};
use crate::check::{CheckResult, Outcome};
use crate::cluster;
use crate::engine::Workspace;
use crate::support::error::Result;
use crate::support::files;
use crate::support::home::Home;
use crate::support::meter::Meter;

pub const COMMAND: &str = "exam-clock";
const TICK: Duration = Duration::from_millis(500);

/// If it cannot be started, the times in the objects have to do.
pub(super) fn ensure_running(home: &Home) {
    let has_time = Exam::under_way(home, &Meter::silent())
        .is_ok_and(|exam| exam.is_some_and(|own| own.bell().is_none()));
    if has_time
        && files::try_lock(&home.join(FOLDER)).is_some()
        && let Ok(program) = std::env::current_exe()
    {
        let mut clock = Command::new(program);
        clock
            .arg(COMMAND)
            .env("K8S_PRACTICE_HOME", home.real_path())
            .env_remove("K8S_PRACTICE_TASKS")
            .current_dir("/");
        let _ =
            clock.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0).spawn();
    }
}

/// It ends with the exam.
pub async fn run(workspace: &Workspace) -> Result<()> {
    let Workspace { home, meter, .. } = workspace;
    let Some(_alone) = files::try_lock(&home.join(FOLDER)) else { return Ok(()) };
    loop {
        let Some(exam) = Exam::under_way(home, meter)? else { return Ok(()) };
        if exam.bell().is_some() {
            // A command that is setting a task up is about to give that time back.
            let lock = home.lock(meter).await?;
            if let Some(mut exam) = Exam::under_way(home, meter)?.filter(|own| own.bell().is_some()) {
                let workspace = Workspace {
                    course: exam.course()?,
                    home: home.clone(),
                    meter: meter.clone(),
                    ..*workspace
                };
                return Box::pin(look(&workspace, &mut exam)).await.and_then(|()| exam.save(home, &lock));
            }
        }
        tokio::time::sleep(TICK).await;
    }
}

async fn look(workspace: &Workspace, exam: &mut Exam) -> Result<()> {
    let cluster = cluster::connect(&workspace.home, &workspace.meter).await?;
    let glance = async |index: usize| {
        let task_run = marking::task_run(workspace, &cluster, exam, index, &workspace.meter).ok()??;
        let judge = task_run.judging(None).ok().filter(|_| !task_run.task.asks(task_run.step()))?;
        let observations = judge.observe().await.ok()?;
        let verdict = judge.judge(&observations);
        Some(match verdict.outcome() {
            Outcome::Passed if judge.takes_one_read(&observations) => Glance::Passing,
            _ if verdict.findings.iter().any(CheckResult::has_failed) => Glance::Refused,
            _ => Glance::Undecided,
        })
    };
    let seen = join_all((0..exam.tasks.len()).map(glance)).await;
    exam.tasks.iter_mut().zip(seen).for_each(|(task, glance)| task.at_the_bell = glance);
    Ok(())
}
