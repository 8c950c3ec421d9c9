//! Gives a command its home and its course, and runs it.

use super::exam::{self, ExamCommand};
use super::signals::{tidy, until_interrupted};
use super::{Cli, Command, Entry, task, verify, watch};
use crate::cluster::simulation;
use crate::engine::{Course, Workspace};
use crate::exam::{Exam, ExamError, Move, run_clock};
use crate::learner;
use crate::report::{self, Format, Report};
use crate::support::consent::Consent;
use crate::support::error::{Error, Exit, Result};
use crate::support::home::Home;
use crate::support::invocation;
use crate::support::meter::Meter;
use crate::support::text::printable;

pub async fn execute(cli: Cli, meter: Meter) -> Result<Exit> {
    // It runs with an empty environment, so it has no home to look for.
    let mut command = match cli.command {
        Entry::SimulateNodes => return simulation::run().await.map(|()| Exit::Passed),
        Entry::Confine { words } => {
            let code = crate::sandbox::init::run(&words)
                .await
                .map_err(Error::file("start", "a sandbox".as_ref()))?;
            std::process::exit(code);
        }
        Entry::ExamClock => {
            let (course, consent) = (Course::built_in(), Consent::Withheld);
            let workspace = Workspace { home: Home::locate()?, course, meter: Meter::silent(), consent };
            return Box::pin(run_clock(&workspace)).await.map(|()| Exit::Passed);
        }
        // The folder of --tasks need not hold a task yet.
        Entry::Command(Command::Task(task::TaskCommand::New { folder })) => {
            return task::create(
                &cli.tasks.first().cloned().unwrap_or_default().join(folder),
                cli.output,
                &meter,
            );
        }
        Entry::Command(Command::Task(task::TaskCommand::Import { source, out })) => {
            return task::import(&source, &out, cli.output, &meter);
        }
        Entry::Command(command) => command,
    };
    let home = Home::locate()?;
    let exam = Exam::load(&home, &meter)?;
    let is_sitting = exam.as_ref().is_some_and(|own| own.closed.is_none());
    if is_sitting && !command.fits_an_exam() {
        return Err(ExamError::ExamUnderWay.into());
    }
    let course = match (&command, exam) {
        // The other two have to work even if the last exam's course is gone.
        (Command::Exam(own), Some(exam)) if !matches!(own, ExamCommand::Start(_) | ExamCommand::Abandon) => {
            exam.course()?
        }
        (Command::Answer(_) | Command::Show(_), Some(exam)) if is_sitting => exam.course()?,
        _ => Course::chosen(&cli.tasks, cli.trust_tasks, &home, &meter)?,
    };
    let is_learning = matches!(
        command,
        Command::List(_) | Command::Show(_) | Command::Start(_) | Command::Verify(_) | Command::Reset(_)
    );
    if !(is_learning && !is_sitting && course.remember(&home, &meter)?) {
        let typed = if cli.names_tasks { &cli.tasks[..] } else { &[] };
        invocation::carry(printable(&invocation::course_options(typed, cli.trust_tasks)));
    }
    if let Some(name) = command.task() {
        *name = course.id_of(name)?;
    }
    let consent = match command {
        _ if cli.yes => Consent::Given,
        Command::Watch(_) => Consent::Withheld,
        _ => Consent::Ask,
    };
    let workspace = &Workspace { home, course, meter, consent };
    let meets_signals_itself = matches!(command, Command::Grade(_));
    let work = Box::pin(async {
        match command {
            Command::Show(_) if is_sitting => exam::show(Move::Stay, workspace, cli.output).await,
            Command::Answer(own) if is_sitting => own.note(workspace, cli.output).await,
            other => Box::pin(dispatch(other, workspace, cli.trust_tasks, cli.output)).await,
        }
    });
    let outcome = if meets_signals_itself { work.await } else { until_interrupted(work).await };
    if matches!(outcome, Err(Error::Interrupted)) {
        tidy(workspace).await;
    }
    outcome
}

async fn dispatch(command: Command, workspace: &Workspace, consent: bool, format: Format) -> Result<Exit> {
    // `verify` and `answer` see to it themselves, and wait for a drill that is still running.
    if matches!(
        command,
        Command::Start(_)
            | Command::Review(_)
            | Command::Reset(_)
            | Command::Watch(_)
            | Command::Hint(_)
            | Command::Solution(_)
            | Command::Kubectl(_)
            | Command::Helm(_)
            | Command::Shell(_)
    ) {
        learner::undo_drills(workspace).await;
    }
    match command {
        Command::Start(command) => command.run(workspace, format).await,
        Command::Verify(name) => verify::run(&name, None, workspace, format).await,
        Command::Answer(command) => command.run(workspace, format).await,
        Command::Watch(name) => watch::run(&name, workspace, format).await,
        Command::Hint(command) => command.run(workspace, format).await,
        Command::Solution(name) => {
            print(&learner::solution(workspace, name.task.as_deref()).await?, workspace, format)
        }
        Command::Act(command) => command.run(workspace).await,
        Command::Show(name) => print(&learner::show(workspace, name.task.as_deref())?, workspace, format),
        Command::List(command) => command.run(workspace, format),
        Command::Clean { task } => {
            print(&learner::clean(workspace, task.as_deref()).await?, workspace, format)
        }
        Command::Review(command) => command.run(workspace, format).await,
        Command::Exam(command) => command.run(workspace, format).await,
        Command::Task(command) => command.run(workspace, consent, format).await,
        Command::Reset(command) => command.run(workspace, format).await,
        Command::Cluster(command) => command.run(workspace, format).await,
        Command::Bundle(command) => command.run(workspace, format).await,
        Command::Explain(command) => command.run(workspace, format).await,
        Command::Fanout(command) => command.run(workspace, format).await,
        Command::Doctor(command) => command.run(workspace, format).await,
        Command::Grade(command) => command.run(workspace, format).await,
        Command::Submit(command) => command.run(workspace, format).await,
        Command::Completions(command) => command.run(workspace),
        Command::Kubectl(command) => command.run(workspace).await,
        Command::Helm(command) => command.run(workspace).await,
        Command::Shell(command) => command.run(workspace).await,
    }
}

fn print(result: &impl Report, workspace: &Workspace, format: Format) -> Result<Exit> {
    report::print(result, format, &workspace.meter).map(|()| Exit::Passed)
}
