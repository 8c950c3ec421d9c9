//! `exam start|status|next|go|flag|finish|abandon`

use super::options::{ClusterFlags, ContextOptions};
use crate::engine::Workspace;
use crate::exam::{self, Exam, ExamError, ExamRequest, Move};
use crate::report::{self, Abandoned, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Subcommand)]
pub enum ExamCommand {
    /// Draw the tasks, start the clock, and show the first task
    Start(StartExam),
    /// List the tasks, with your flags and the time left
    Status,
    /// Go on to the task's next step, or else to the next task
    Next,
    /// Go to a task, and point kubectl at it
    Go {
        /// Its number in `exam status`
        number: usize,
    },
    /// Mark a task to come back to, or take the mark off
    Flag {
        /// Its number; by default, the current one
        number: Option<usize>,
    },
    /// Stop the clock, and get your score with the reason for each lost point
    Finish,
    /// End the exam with no score
    Abandon,
}

#[derive(clap::Args)]
pub struct StartExam {
    /// ckad, cka, or an instructor's assignment file
    exam: String,
    /// The time that you get
    #[arg(long, default_value_t = 120, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1440))]
    minutes: u16,
    /// Draw the same exam as this number did before
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    context: ContextOptions,
}

impl ExamCommand {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let Workspace { home, meter, .. } = workspace;
        match self {
            Self::Start(StartExam { exam, minutes, seed, cluster, context }) => {
                let request = ExamRequest { exam, seed, minutes, keep_context: context.keep_context };
                report::print(
                    &Box::pin(exam::start(workspace, &request, &cluster.options())).await?,
                    format,
                    meter,
                )
            }
            Self::Status => {
                report::print(&Exam::under_way(home, meter)?.ok_or(ExamError::NoExam)?, format, meter)
            }
            Self::Next => return show(Move::Next, workspace, format).await,
            Self::Go { number } => return show(Move::To(number), workspace, format).await,
            Self::Flag { number } => report::print(&exam::flag(workspace, number).await?, format, meter),
            Self::Finish => {
                let score = Box::pin(exam::finish(workspace)).await?;
                return report::print(&score, format, meter).map(|()| score.exit());
            }
            Self::Abandon => {
                exam::abandon(workspace).await.and_then(|()| report::print(&Abandoned, format, meter))
            }
        }
        .map(|()| Exit::Passed)
    }
}

pub async fn show(wanted: Move, workspace: &Workspace, format: Format) -> Result<Exit> {
    report::print(&Box::pin(exam::go(workspace, wanted)).await?, format, &workspace.meter)
        .map(|()| Exit::Passed)
}
