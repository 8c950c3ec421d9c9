//! `verify [TASK]`

use crate::check::Outcome;
use crate::practice::{self, Session};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct Verify {
    /// The task's id; by default, the one that was started last
    task: Option<String>,
}

impl Verify {
    pub async fn run(self, session: &Session, format: Format) -> Result<Exit> {
        let verified = practice::verify(session, self.task.as_deref()).await?;
        report::print(&verified, format, &session.meter)?;
        Ok(match verified.verdict.outcome() {
            Outcome::Passed => Exit::Passed,
            Outcome::Failed => Exit::NotSolved,
            Outcome::CouldNotCheck => Exit::CouldNotCheck,
        })
    }
}
