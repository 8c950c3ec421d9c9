//! `reset [TASK]`

use super::options::ContextOptions;
use crate::practice::{self, Session};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct Reset {
    /// The task's id; by default, the one that was started last
    task: Option<String>,
    #[command(flatten)]
    context: ContextOptions,
}

impl Reset {
    pub async fn run(self, session: &Session, format: Format) -> Result<Exit> {
        let started = practice::reset(session, self.task.as_deref(), self.context.keep_context).await?;
        report::print(&started, format, &session.meter)?;
        Ok(Exit::Passed)
    }
}
