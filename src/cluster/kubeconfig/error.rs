//! Why a kubeconfig does not lead to its cluster.

use std::path::PathBuf;

use crate::support::error::ModuleError;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum KubeconfigError {
    #[error(
        "The cluster's credentials in {path} are missing or damaged. Run `k8s-practice cluster down` and start again."
    )]
    CredentialsLost { path: PathBuf },
    #[error(
        "The cluster of context {context} cannot be reached: {detail}. Try `kubectl --context {context} version`."
    )]
    ContextUnreachable { context: String, detail: String },
}

impl ModuleError for KubeconfigError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
