//! What the flags of `grade` say about the cluster and the sandbox.

use crate::cluster::ClusterOptions;
use crate::sandbox::Confinement;

/// Where and how submissions are graded.
#[derive(Clone, Debug)]
pub struct GradingOptions {
    pub cluster_options: ClusterOptions,
    pub jobs: usize,
    /// `None` for the first that works.
    pub confinement: Option<Confinement>,
}

impl GradingOptions {
    /// All of it that could change a grade.
    pub fn key(&self) -> String {
        format!("{:?}", (&self.cluster_options, self.confinement))
    }
}
