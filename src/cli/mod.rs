//! The command line: one short file for each command.

mod act;
mod bundle;
mod cluster;
mod completions;
mod doctor;
mod exam;
mod explain;
mod fanout;
mod grade;
mod helm;
mod help;
mod hint;
mod kubectl;
mod list;
mod misuse;
mod options;
mod reset;
mod shell;
mod signals;
mod start;
mod submit;
mod task;
mod verify;
mod watch;

use std::io::Write;
use std::path::PathBuf;

use clap::builder::Styles;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::cluster::simulation;
use crate::engine::{Course, Workspace};
use crate::exam::{CLOCK_COMMAND, Exam, ExamError, Move, run_clock};
use crate::learner;
use crate::report::{self, Format, Report};
use crate::support::consent::Consent;
use crate::support::error::{Error, Exit, Result};
use crate::support::home::Home;
use crate::support::invocation;
use crate::support::language::{Language, t};
use crate::support::meter::Meter;
use crate::support::text::printable;
use exam::ExamCommand;
use options::TaskName;
use signals::{tidy, until_interrupted};

/// Mend broken Kubernetes scenarios on a real cluster, with your own kubectl.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Entry,
    /// How to print the result
    #[arg(short, long, global = true, value_enum, default_value_t, value_name = "FORMAT")]
    output: Format,
    /// Take the course from this folder; can be repeated. Built-in tasks can still be named
    #[arg(long, global = true, env = "K8S_PRACTICE_TASKS", value_name = "DIR")]
    tasks: Vec<PathBuf>,
    /// Let tasks from a folder change Nodes, run pods with access to a node, and ask for rights in the whole cluster
    #[arg(long, global = true)]
    trust_tasks: bool,
    /// Do not ask before unfinished work is removed
    #[arg(short, long, global = true)]
    yes: bool,
    /// The language of lessons and messages: en, ru or ko; by default, the locale's
    #[arg(long, global = true, env = "K8S_PRACTICE_LANG", value_parser = options::language)]
    lang: Option<Language>,
    /// `--tasks` was typed.
    #[arg(skip)]
    names_tasks: bool,
}

#[derive(Subcommand)]
enum Entry {
    #[command(flatten)]
    Command(Command),
    #[command(name = simulation::COMMAND, hide = true)]
    SimulateNodes,
    #[command(name = CLOCK_COMMAND, hide = true)]
    ExamClock,
    #[command(hide = true)]
    Confine { words: Vec<String> },
}

#[derive(Subcommand)]
enum Command {
    /// Put a task's broken state on the cluster, or go on where you left it
    Start(start::StartArgs),
    /// Check the current step
    Verify(TaskName),
    /// Answer the question that the current step asks
    Answer(verify::AnswerArgs),
    /// Show the verdict live, while you work in another terminal
    Watch(TaskName),
    /// Get the next of three hints: where to look, what is wrong, and how
    Hint(hint::HintArgs),
    /// Show the commands that solve the current step
    Solution(TaskName),
    /// Perform one action on a task, as `solution` may tell you to
    #[command(hide = true)]
    Act(act::ActArgs),
    /// Show the current step again
    Show(TaskName),
    /// List the course, with your progress
    List(list::ListArgs),
    /// Get a task's broken state back
    Reset(reset::ResetArgs),
    /// Take solved tasks off the cluster; they stay finished
    Clean {
        /// Only this one, solved or not
        task: Option<String>,
    },
    /// Start the task that is most due again, with other names and numbers if it has variants
    Review(start::ReviewArgs),
    /// Sit a mock CKAD or CKA: drawn tasks, a clock, and no verdict before the end
    #[command(subcommand)]
    Exam(ExamCommand),
    /// Write a hand-in from your solved steps, grade it as your instructor will, and pack it
    Submit(submit::SubmitArgs),
    /// Say why a Service has the endpoints that it has, live or from files
    Explain(explain::ExplainArgs),
    /// Show what one pod's change costs under Endpoints and under EndpointSlices
    Fanout(fanout::FanoutArgs),
    /// Make, inspect, repair, stop or remove the practice cluster
    #[command(subcommand)]
    Cluster(cluster::ClusterCommand),
    /// Prepare a class on one machine, and start on the others with no network
    #[command(subcommand)]
    Bundle(bundle::BundleCommand),
    /// Run a matching kubectl against the practice cluster
    #[command(disable_help_flag = true)]
    Kubectl(kubectl::KubectlArgs),
    /// Run Helm against the practice cluster
    #[command(disable_help_flag = true)]
    Helm(helm::HelmArgs),
    /// Open a shell in which kubectl sees only the practice cluster
    Shell(shell::ShellArgs),
    /// Check this machine and the current cluster, and whether etcd RangeStream is in use
    Doctor(doctor::DoctorArgs),
    /// Write, check and prove tasks of your own
    #[command(subcommand)]
    Task(task::TaskCommand),
    /// Grade a submission or a whole class, on a cluster made for the run
    Grade(Box<grade::GradeArgs>),
    /// Print a shell's completions, which know the task ids
    Completions(completions::CompletionsArgs),
}

impl Command {
    /// It gives no verdict and no cause, and leaves the practice tasks alone.
    fn fits_an_exam(&self) -> bool {
        matches!(
            self,
            Self::Exam(_)
                | Self::Answer(verify::AnswerArgs { task: None, .. })
                | Self::Show(TaskName { task: None })
                | Self::Cluster(_)
                | Self::Bundle(_)
                | Self::Kubectl(_)
                | Self::Helm(_)
                | Self::Shell(_)
                | Self::Doctor(_)
                | Self::Completions(_)
        )
    }

    /// The task that the learner has named.
    fn task(&mut self) -> Option<&mut String> {
        match self {
            Self::Verify(name)
            | Self::Watch(name)
            | Self::Solution(name)
            | Self::Show(name)
            | Self::Hint(hint::HintArgs { name, .. })
            | Self::Reset(reset::ResetArgs { name, .. }) => name.task.as_mut(),
            Self::Start(start::StartArgs { task, .. })
            | Self::Answer(verify::AnswerArgs { task, .. })
            | Self::Clean { task } => task.as_mut(),
            _ => None,
        }
    }
}

pub fn run() -> Exit {
    let cli = match parse() {
        Ok(cli) => cli,
        Err(error) => return refuse(error),
    };
    cli.lang.unwrap_or_else(|| Language::of_environment(|name| std::env::var(name).ok())).choose();
    let (meter, format) = (Meter::default(), cli.output);
    let outcome = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(Error::file("start", "k8s-practice".as_ref()))
        .and_then(|runtime| {
            let outcome = runtime.block_on(execute(cli, meter.clone()));
            // A download may still be blocked in a read.
            runtime.shutdown_background();
            outcome
        });
    outcome.unwrap_or_else(|error| {
        report::print_error(&error, format, &meter);
        error.exit()
    })
}

/// Under the name by which it was called.
fn command() -> clap::Command {
    let mut command = without_empty_variables(Cli::command());
    if let Some(name) = std::env::args_os().next().and_then(|program| invocation::link_name(program.as_ref()))
    {
        command = command.bin_name(&name);
        invocation::choose(
            name,
            command.get_subcommands().map(|inner| inner.get_name().to_owned()).collect(),
        );
    }
    command
}

fn read_line(command: clap::Command) -> clap::error::Result<clap::ArgMatches> {
    let words = kubectl::shield_arguments(std::env::args_os().collect(), &command);
    command.try_get_matches_from(words)
}

fn parse() -> clap::error::Result<Cli> {
    let matches = read_line(command())?;
    // A variable holds for the next command too.
    let names_tasks = matches.value_source("tasks") == Some(ValueSource::CommandLine);
    Ok(Cli { names_tasks, ..Cli::from_arg_matches(&matches)? })
}

/// A CI template sets a variable to nothing when it has no value for it.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |option: &clap::Arg| {
        option.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty())
    };
    command
        .mut_args(|option| if is_empty(&option) { option.env(None) } else { option })
        .mut_subcommands(without_empty_variables)
}

/// Shows the help that was asked for, or what is wrong with the line.
fn refuse(error: clap::Error) -> Exit {
    let arguments: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    options::language_in(&arguments).choose();
    // Only now is the language known, so the line is read once more.
    let error = read_line(help::worded(command())).err().unwrap_or(error);
    let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    let message = if is_help || Language::current() == Language::En {
        let _ = error.print();
        error.render().to_string()
    } else {
        let (label, style, text) =
            (t!("label-error"), *Styles::default().get_error(), misuse::describe(&error));
        let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
        format!("{label}: {text}")
    };
    if !error.use_stderr() {
        return Exit::Passed;
    }
    let joined = arguments.join(" ") + " ";
    if [" -o json ", " -ojson ", " -o=json ", " --output json ", " --output=json "]
        .iter()
        .any(|spelling| joined.contains(spelling))
    {
        let _ = report::print_error_json(&Error::Usage(message.trim().to_owned()));
    }
    Exit::BadInput
}

async fn execute(cli: Cli, meter: Meter) -> Result<Exit> {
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
