//! `reset [TASK]`

use super::options::{AttemptOptions, TaskName};
use crate::engine::Workspace;
use crate::learner;
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct ResetArgs {
    #[command(flatten)]
    pub name: TaskName,
    #[command(flatten)]
    attempt: AttemptOptions,
}

impl ResetArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let started = learner::reset(workspace, self.name.task.as_deref(), self.attempt.request()).await?;
        report::print(&started, format, &workspace.meter)?;
        Ok(Exit::Passed)
    }
}
