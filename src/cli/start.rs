//! `start [TASK]` and `review`

use super::options::{AttemptOptions, ClusterFlags, ContextOptions};
use crate::cluster::NeedError;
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

#[derive(clap::Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    context: ContextOptions,
}

impl ReviewArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let started =
            Box::pin(learner::review(workspace, &self.cluster.options(), self.context.keep_context)).await?;
        report::print(&started, format, &workspace.meter).map(|()| Exit::Passed)
    }
}

impl StartArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let (is_named, options, request) =
            (self.task.is_some(), self.cluster.options(), self.attempt.request());
        match self.task.map_or_else(|| learner::next_task(workspace), |named| Ok(Some(named)))? {
            Some(task) => {
                let mut started = learner::start(workspace, &task, &options, request).await;
                // Only the attempt to make a cluster shows that there is no engine.
                if let (false, Err(error)) = (is_named, &started)
                    && let Some(NeedError::NeedsKind { .. }) = error.downcast_ref()
                    && let Some(other) = learner::next_without_real_nodes(workspace)?
                {
                    started = Box::pin(learner::start(workspace, &other, &options, request)).await;
                }
                report::print(&started?, format, &workspace.meter)?;
            }
            None => {
                report::print(&learner::list(workspace, &ListFilter::default())?, format, &workspace.meter)?;
            }
        }
        Ok(Exit::Passed)
    }
}
