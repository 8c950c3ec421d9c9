//! `cluster up|status|repair|stop|down`

use super::options::{ClusterFlags, ContextOptions};
use crate::cluster;
use crate::engine::Workspace;
use crate::exam::Exam;
use crate::learner;
use crate::report::{self, Format, Up};
use crate::support::error::{Exit, Result};

#[derive(clap::Subcommand)]
pub enum ClusterCommand {
    /// Make the cluster, or start it again, without starting a task
    Up {
        #[command(flatten)]
        cluster: ClusterFlags,
        #[command(flatten)]
        context: ContextOptions,
    },
    /// Show the cluster and its nodes; exits 3 unless all are up
    Status,
    /// Undo what keeps tasks from working, such as a cordon or a dead webhook; asks first
    Repair,
    /// Free the memory and keep your work
    Stop,
    /// Delete the cluster and its context; finished tasks stay finished
    Down,
}

impl ClusterCommand {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let Workspace { home, meter, .. } = workspace;
        let scope = |cluster: &str| learner::scope(workspace, cluster);
        let status = || cluster::status(home, &scope, meter);
        match self {
            Self::Up { cluster, context } => {
                let exam = Exam::under_way(&workspace.home, &workspace.meter)?;
                let slot = exam.map(|own| Exam::slot(own.current));
                let pointing =
                    learner::bring_up(workspace, &cluster.options(), context.keep_context, slot.as_deref())
                        .await?;
                let up = Up { status: status().await?, pointing };
                report::print(&up, format, meter)?;
                if !up.status.damage.is_empty() {
                    return Ok(Exit::CouldNotCheck);
                }
            }
            Self::Status => {
                let status = status().await?;
                report::print(&status, format, meter)?;
                return Ok(if status.is_healthy() { Exit::Passed } else { Exit::CouldNotCheck });
            }
            Self::Repair => {
                let repaired = Box::pin(learner::repair(workspace)).await?;
                report::print(&repaired, format, meter)?;
                if !repaired.left.is_empty() {
                    return Ok(Exit::CouldNotCheck);
                }
            }
            Self::Stop => {
                cluster::stop(home, meter).await?;
                report::print(&status().await?, format, meter)?;
            }
            Self::Down => report::print(&learner::take_down(workspace).await?, format, meter)?,
        }
        Ok(Exit::Passed)
    }
}
