//! `start [TASK]`

use super::options::{AttemptOptions, ClusterOptions};
use crate::engine::Session;
use crate::learner;
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct Start {
    /// The task's id, or its number in `list`; by default, the next one that is not finished
    pub task: Option<String>,
    #[command(flatten)]
    cluster: ClusterOptions,
    #[command(flatten)]
    attempt: AttemptOptions,
}

impl Start {
    pub async fn run(self, session: &Session, format: Format) -> Result<Exit> {
        match self.task.map_or_else(|| learner::next_task(session), |named| Ok(Some(named)))? {
            Some(task) => {
                let started =
                    learner::start(session, &task, &self.cluster.wish(), self.attempt.request()).await?;
                report::print(&started, format, &session.meter)?;
            }
            None => report::print(&learner::list(session)?, format, &session.meter)?,
        }
        Ok(Exit::Passed)
    }
}
