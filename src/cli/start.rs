//! `start [TASK]`

use super::options::{AttemptOptions, ClusterFlags};
use crate::engine::Workspace;
use crate::learner::{self, ListFilter};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct StartArgs {
    /// The task's id, or its number in `list`; by default, the next unfinished one that the cluster can run
    pub task: Option<String>,
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    attempt: AttemptOptions,
}

impl StartArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        match self.task.map_or_else(|| learner::next_task(workspace), |named| Ok(Some(named)))? {
            Some(task) => {
                let started =
                    learner::start(workspace, &task, &self.cluster.options(), self.attempt.request()).await?;
                report::print(&started, format, &workspace.meter)?;
            }
            None => {
                report::print(&learner::list(workspace, &ListFilter::default())?, format, &workspace.meter)?;
            }
        }
        Ok(Exit::Passed)
    }
}
