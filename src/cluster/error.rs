//! Why the practice cluster cannot be made, found or reached.

use std::path::PathBuf;

use crate::support::error::ModuleError;
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ClusterError {
    #[error("There is no practice cluster. Run `k8s-practice start TASK` or `k8s-practice cluster up`.")]
    NoCluster,
    #[error(
        "kubectl has no current context, and there is no practice cluster. Name a cluster with --context."
    )]
    NoContext,
    #[error("The practice cluster {name} has been deleted. Run `k8s-practice start TASK` to make a new one.")]
    ClusterDeleted { name: String },
    #[error("{}", t!("error-cluster-stopped", name))]
    ClusterStopped { name: String },
    #[error(
        "The cluster runs, but its API server does not answer: {detail}. Run `k8s-practice cluster stop`, then `k8s-practice cluster up`."
    )]
    ClusterHung { detail: String },
    #[error(
        "{part} exited as it started: {detail}. Its log is {log}; `k8s-practice doctor` checks this machine."
    )]
    PartExited { part: &'static str, detail: String, log: PathBuf },
    #[error(
        "kind needs Docker or Podman, and neither can be used: {detail}. Install or start one, or use `--cluster embedded`."
    )]
    NoEngine { detail: String },
    #[error("{engine} runs the practice cluster, and does not answer: {detail}. Start it, then try again.")]
    EngineStopped { engine: String, detail: String },
    #[error(
        "The node image {image} cannot be had: {detail}. Where no registry can be reached, build one with \
         `just node-image` in a checkout of k8s-practice, and name it with --node-image. `--cluster embedded` needs none."
    )]
    NoNodeImage { image: String, detail: String },
    #[error(
        "kind could not make the cluster: {detail}. All that it printed is in {log}. `--cluster embedded` needs no engine."
    )]
    KindFailed { detail: String, log: PathBuf },
}

impl ClusterError {
    pub fn names_a_log(&self) -> bool {
        matches!(self, Self::KindFailed { .. } | Self::PartExited { .. })
    }
}

impl ModuleError for ClusterError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
