//! `act`

use crate::engine::Workspace;
use crate::engine::act::Performed;
use crate::learner;
use crate::report;
use crate::support::error::{Error, Exit, Result};
use crate::support::language::t;
use crate::support::yaml;
use crate::task::Action;

#[derive(clap::Args)]
pub struct ActArgs {
    /// The task's id
    task: String,
    /// In YAML or JSON, as in a task's files
    action: String,
}

impl ActArgs {
    pub async fn run(self, workspace: &Workspace) -> Result<Exit> {
        let action: Action = yaml::typed_after_version(&self.action)
            .map_err(|problem| Error::Usage(t!("usage-no-action", problem)))?;
        if action.file().is_some() || action.is_of_a_tool() {
            return Err(Error::Usage(t!("usage-action-file")));
        }
        match learner::act(workspace, &self.task, &action).await? {
            Performed::Done(printed) => report::write(&printed).map(|_| Exit::Passed),
            Performed::Refused(why) => {
                workspace.meter.warn(&t!("note-not-done", why));
                Ok(Exit::NotSolved)
            }
        }
    }
}
