//! `bundle create|load FILE`

use std::path::PathBuf;

use super::options::release;
use crate::cluster::{ClusterOptions, OwnKind, bundle};
use crate::engine::Workspace;
use crate::report::{self, Bundled, Format};
use crate::snapshot::Version;
use crate::support::error::{Exit, Result};

#[derive(clap::Subcommand)]
pub enum BundleCommand {
    /// Write the programs and images that the course needs into one file
    Create {
        /// The bundle
        file: PathBuf,
        /// Only for this cluster; by default for each that this machine can make
        #[arg(long, value_enum, env = "K8S_PRACTICE_CLUSTER", value_name = "KIND")]
        cluster: Option<OwnKind>,
        /// The image for kind's nodes, instead of kind's own
        #[arg(long, env = "K8S_PRACTICE_NODE_IMAGE", value_name = "IMAGE")]
        node_image: Option<String>,
        /// The embedded cluster's release: 1.34 or 1.30
        #[arg(long, value_parser = release, value_name = "VERSION")]
        kubernetes: Option<Version>,
    },
    /// Check a bundle, and put its programs into the cache and its images into the engine
    Load {
        /// The bundle
        file: PathBuf,
    },
}

impl BundleCommand {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let Workspace { course, meter, .. } = workspace;
        let bundled = match self {
            Self::Create { file, cluster, node_image, kubernetes } => {
                let options = ClusterOptions { kind: cluster, node_image, kubernetes, ..Default::default() };
                let tasks = course.ids().map(|id| course.task(id)).collect::<Result<Vec<_>>>()?;
                Bundled {
                    manifest: bundle::create(&file, &options, &tasks, meter).await?,
                    file,
                    is_loaded: false,
                }
            }
            Self::Load { file } => {
                Bundled { manifest: bundle::load(&file, meter).await?, file, is_loaded: true }
            }
        };
        report::print(&bundled, format, meter).map(|()| Exit::Passed)
    }
}
