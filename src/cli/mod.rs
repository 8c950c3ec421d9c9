//! The command line: one short file for each command.

mod act;
mod bundle;
mod cluster;
mod completions;
mod dispatch;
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
mod parsing;
mod reset;
mod shell;
mod signals;
mod start;
mod submit;
mod task;
mod verify;
mod watch;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::cluster::simulation;
use crate::exam::CLOCK_COMMAND;
use crate::report::{self, Format};
use crate::support::error::{Error, Exit};
use crate::support::language::Language;
use crate::support::meter::Meter;
use exam::ExamCommand;
use options::TaskName;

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
    let cli = match parsing::parse() {
        Ok(cli) => cli,
        Err(error) => return parsing::refuse(error),
    };
    cli.lang.unwrap_or_else(|| Language::of_environment(|name| std::env::var(name).ok())).choose();
    let (meter, format) = (Meter::default(), cli.output);
    let outcome = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(Error::file("start", "k8s-practice".as_ref()))
        .and_then(|runtime| {
            let outcome = runtime.block_on(dispatch::execute(cli, meter.clone()));
            // A download may still be blocked in a read.
            runtime.shutdown_background();
            outcome
        });
    outcome.unwrap_or_else(|error| {
        report::print_error(&error, format, &meter);
        error.exit()
    })
}
