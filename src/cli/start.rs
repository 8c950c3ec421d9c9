//! `start TASK`

use super::options::{ClusterOptions, ContextOptions};
use crate::practice::{self, Session};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct Start {
    /// The task's id
    task: String,
    #[command(flatten)]
    cluster: ClusterOptions,
    #[command(flatten)]
    context: ContextOptions,
}

impl Start {
    pub async fn run(self, session: &Session, format: Format) -> Result<Exit> {
        let started =
            practice::start(session, &self.task, &self.cluster.wish(), self.context.keep_context).await?;
        report::print(&started, format, &session.meter)?;
        Ok(Exit::Passed)
    }
}
