//! `grade --init`

use std::path::PathBuf;

use crate::engine::Workspace;
use crate::grade::{self, Extras, GradingRequest, PublishedAction};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
#[group(skip)]
pub struct InitFlags {
    /// Write the folder that learners get: the assignment, your tasks without solutions, and a GitHub workflow
    #[arg(long, conflicts_with_all = ["class", "reports"])]
    pub init: bool,
    #[command(flatten)]
    extras: ExtraOptions,
}

#[derive(Clone, clap::Args)]
#[group(skip)]
struct ExtraOptions {
    /// With --init, also write Gradescope's autograder into this new folder
    #[arg(long, value_name = "DIR", requires = "init")]
    autograder: Option<PathBuf>,
    /// Where k8s-practice is published, for the workflow and the autograder that --init writes
    #[arg(long, value_name = "OWNER/REPO@REF", requires = "init")]
    action: Option<PublishedAction>,
    /// Where you publish the folder of --init: its workflow takes the assignment and the tasks from there
    #[arg(long, value_name = "OWNER/REPO@REF", requires = "init")]
    rules_from: Option<PublishedAction>,
}

impl InitFlags {
    pub fn run(
        &self,
        request: &GradingRequest,
        is_unconfined: bool,
        workspace: &Workspace,
        format: Format,
    ) -> Result<Exit> {
        let ExtraOptions { autograder, action, rules_from } = self.extras.clone();
        let extras = Extras { action, rules_from, autograder, is_unconfined };
        report::print(&grade::init(request, &extras, workspace)?, format, &workspace.meter)?;
        Ok(Exit::Passed)
    }
}
