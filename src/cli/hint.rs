//! `hint [TASK]`

use super::options::TaskName;
use crate::engine::Workspace;
use crate::learner;
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};
use crate::task::HintLevel;

#[derive(clap::Args)]
pub struct HintArgs {
    #[command(flatten)]
    pub name: TaskName,
    /// Show this one of the three instead of the next
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    rung: Option<u8>,
}

impl HintArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let level = self.rung.and_then(|number| HintLevel::ALL.get(usize::from(number) - 1)).copied();
        report::print(
            &learner::hint(workspace, self.name.task.as_deref(), level).await?,
            format,
            &workspace.meter,
        )?;
        Ok(Exit::Passed)
    }
}
