//! `doctor [--metrics FILE]`

use std::path::PathBuf;

use crate::doctor;
use crate::engine::Workspace;
use crate::learner;
use crate::report::{self, Format};
use crate::support::error::{Error, Exit, Result};

#[derive(clap::Args)]
pub struct DoctorArgs {
    /// Judge only these saved metrics, from `kubectl get --raw /metrics`; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "context")]
    metrics: Option<PathBuf>,
    /// The kubeconfig context to look at, instead of the current one
    #[arg(long, value_name = "NAME")]
    context: Option<String>,
}

impl DoctorArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let scope = |cluster: &str| learner::scope(workspace, cluster);
        let checkup = match self.metrics {
            // On another thread, so that Ctrl-C still works while standard input is awaited.
            Some(path) => tokio::task::spawn_blocking(move || doctor::examine_saved(&path))
                .await
                .map_err(|_| Error::Interrupted)??,
            None => {
                doctor::examine(self.context.as_deref(), &workspace.home, &scope, &workspace.meter).await?
            }
        };
        report::print(&checkup, format, &workspace.meter)?;
        Ok(checkup.exit())
    }
}
