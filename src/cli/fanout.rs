//! `fanout SERVICE`

use super::options::{TargetOptions, service_name};
use crate::cluster::TargetCluster;
use crate::engine::Workspace;
use crate::explain;
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct FanoutArgs {
    /// The Service
    #[arg(value_parser = service_name)]
    service: String,
    #[command(flatten)]
    target: TargetOptions,
    /// How many nodes watch it; by default, as many as the cluster has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    nodes: Option<u64>,
    /// The controller manager's limit, for the projection, if it is not the default
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1000))]
    max_endpoints_per_slice: Option<u64>,
}

impl FanoutArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let (target, api) =
            TargetCluster::open(self.target.context.as_deref(), &workspace.home, &workspace.meter).await?;
        let mut fanout =
            explain::measure(&target, &api, self.target.namespace.as_deref(), &self.service, self.nodes)
                .await?;
        fanout.slice_limit = self.max_endpoints_per_slice;
        report::print(&fanout, format, &workspace.meter)?;
        Ok(Exit::Passed)
    }
}
