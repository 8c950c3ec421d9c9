//! Options that several commands share.

use crate::cluster::Wish;

#[derive(Clone, Copy, clap::ValueEnum)]
enum ClusterKind {
    Kind,
}

#[derive(clap::Args)]
pub struct ClusterOptions {
    /// The kind of cluster to make
    #[arg(long, value_enum, env = "K8S_PRACTICE_CLUSTER", value_name = "KIND")]
    cluster: Option<ClusterKind>,
    /// The image for kind's nodes, instead of kind's own
    #[arg(long, env = "K8S_PRACTICE_NODE_IMAGE", value_name = "IMAGE")]
    node_image: Option<String>,
}

impl ClusterOptions {
    pub fn wish(&self) -> Wish {
        Wish { node_image: self.node_image.clone().filter(|image| !image.is_empty()) }
    }
}

#[derive(clap::Args)]
pub struct ContextOptions {
    /// Leave your kubeconfig and its current context as they are
    #[arg(long)]
    pub keep_context: bool,
}
