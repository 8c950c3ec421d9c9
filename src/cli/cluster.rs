//! `cluster up|status|stop|down`

use super::options::{ClusterFlags, ContextOptions};
use crate::cluster;
use crate::engine::Workspace;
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
    /// Free the memory and keep your work
    Stop,
    /// Delete the cluster and its context; finished tasks stay finished
    Down,
}

impl ClusterCommand {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let Workspace { home, meter, .. } = workspace;
        match self {
            Self::Up { cluster, context } => {
                let pointing = learner::bring_up(workspace, &cluster.options(), context.keep_context).await?;
                report::print(&Up { status: cluster::status(home, meter).await?, pointing }, format, meter)?;
            }
            Self::Status => {
                let status = cluster::status(home, meter).await?;
                report::print(&status, format, meter)?;
                return Ok(if status.is_healthy() { Exit::Passed } else { Exit::CouldNotCheck });
            }
            Self::Stop => {
                cluster::stop(home, meter).await?;
                report::print(&cluster::status(home, meter).await?, format, meter)?;
            }
            Self::Down => report::print(&learner::take_down(workspace).await?, format, meter)?,
        }
        Ok(Exit::Passed)
    }
}
