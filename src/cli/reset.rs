//! `reset [TASK]`

use super::options::{AttemptOptions, TaskName};
use crate::engine::Session;
use crate::learner;
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct Reset {
    #[command(flatten)]
    pub name: TaskName,
    #[command(flatten)]
    attempt: AttemptOptions,
}

impl Reset {
    pub async fn run(self, session: &Session, format: Format) -> Result<Exit> {
        let started = learner::reset(session, self.name.task.as_deref(), self.attempt.request()).await?;
        report::print(&started, format, &session.meter)?;
        Ok(Exit::Passed)
    }
}
