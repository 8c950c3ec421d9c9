//! `helm ARGS...`

use std::ffi::OsString;
use std::process::Command;

use super::kubectl::become_program;
use crate::cluster::{self, tools};
use crate::engine::Workspace;
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct HelmArgs {
    /// Passed to Helm as they are
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl HelmArgs {
    pub async fn run(self, workspace: &Workspace) -> Result<Exit> {
        let kubeconfig = cluster::open(&workspace.home, &workspace.meter).await?.learner_kubeconfig()?;
        let helm = tools::helm(&workspace.meter).await?;
        workspace.meter.clear();
        Err(become_program(Command::new(helm).args(self.arguments).env("KUBECONFIG", kubeconfig)))
    }
}
