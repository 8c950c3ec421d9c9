//! `hint [TASK]`

use super::options::TaskName;
use crate::engine::Session;
use crate::learner;
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};
use crate::task::Rung;

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    pub name: TaskName,
    /// Show this one of the three instead of the next
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    rung: Option<u8>,
}

impl Hint {
    pub async fn run(self, session: &Session, format: Format) -> Result<Exit> {
        let rung = self.rung.and_then(|number| Rung::ALL.get(usize::from(number) - 1)).copied();
        report::print(
            &learner::hint(session, self.name.task.as_deref(), rung).await?,
            format,
            &session.meter,
        )?;
        Ok(Exit::Passed)
    }
}
