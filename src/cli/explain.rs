//! `explain [SERVICE] [-n NS | -A] [-f FILE|DIR|-]...`

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use super::options::{TargetOptions, service_name};
use crate::engine::Workspace;
use crate::explain::{ExplainInput, ExplainRequest};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct ExplainArgs {
    /// The Service; by default, all in the namespace or in the files
    #[arg(value_parser = service_name)]
    service: Option<String>,
    #[command(flatten)]
    target: TargetOptions,
    /// Sweep every namespace, and list only what is wrong
    #[arg(short = 'A', long, conflicts_with = "namespace")]
    all_namespaces: bool,
    /// Read saved objects or manifests instead of a cluster; - is standard input
    #[arg(short, long = "filename", value_name = "FILE|DIR|-", conflicts_with = "context")]
    files: Vec<PathBuf>,
    /// Route as for a client on this node, with its zone hints and Local policies
    #[arg(long, value_name = "NODE")]
    from_node: Option<String>,
    /// Also write the findings to this file as SARIF, for code scanning
    #[arg(long, value_name = "FILE", requires = "files")]
    sarif: Option<PathBuf>,
}

impl ExplainArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let Self {
            service,
            target: TargetOptions { namespace, context },
            all_namespaces,
            files,
            from_node,
            sarif,
        } = self;
        let question = ExplainRequest { service, namespace, all_namespaces, files, context, from_node };
        // It is left to the end of the process, which frees it at no cost.
        let input =
            ManuallyDrop::new(ExplainInput::gather(question, &workspace.home, &workspace.meter).await?);
        input.explain(|explanation| {
            report::deliver_explanation(explanation, format, sarif.as_deref(), &workspace.meter)?;
            Ok(explanation.exit())
        })
    }
}
