//! Why a pinned program cannot be had.

use crate::support::error::ModuleError;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DownloadError {
    #[error(
        "Could not download {url}: {detail}. Check the network, or set K8S_PRACTICE_MIRROR to a mirror of conda-forge."
    )]
    DownloadFailed { url: String, detail: String },
    #[error(
        "No build of {program} is pinned for this machine ({platform}). Put kind and kubectl on PATH and use Docker or Podman, or name a cluster with --context."
    )]
    NoBuild { program: &'static str, platform: String },
}

impl ModuleError for DownloadError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
