//! Why the practice cluster cannot be made, found or reached.

use std::path::PathBuf;

use crate::support::error::ModuleError;
use crate::support::language::t;
use crate::support::platform::Platform;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ClusterError {
    #[error("{}", t!("cluster-error-none"))]
    NoCluster,
    #[error("{}", t!("cluster-error-no-context"))]
    NoContext,
    #[error("{}", t!("cluster-error-no-node-shell"))]
    NoNodeShell,
    #[error("{}", t!("cluster-error-deleted", name))]
    ClusterDeleted { name: String },
    #[error("{}", t!("error-cluster-stopped", name))]
    ClusterStopped { name: String },
    #[error("{}", t!("cluster-error-hung", detail))]
    ClusterHung { detail: String },
    #[error("{}", t!("cluster-error-part-exited", part, detail, log = log.display()))]
    PartExited { part: &'static str, detail: String, log: PathBuf },
    #[error("{}", or_embedded(t!("cluster-error-no-engine", detail)))]
    NoEngine { detail: String },
    #[error("{}", t!("cluster-error-engine-stopped", engine, detail))]
    EngineStopped { engine: String, detail: String },
    #[error("{}", or_embedded(t!("cluster-error-no-node-image", image, detail)))]
    NoNodeImage { image: String, detail: String },
    #[error("{}", or_embedded(t!("cluster-error-kind-failed", detail, log = log.display())))]
    KindFailed { detail: String, log: PathBuf },
}

fn or_embedded(message: String) -> String {
    if Platform::CURRENT.has_embedded_cluster() { t!("cluster-error-or-embedded", message) } else { message }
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
