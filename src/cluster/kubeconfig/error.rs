//! Why a kubeconfig does not lead to its cluster.

use std::path::PathBuf;

use crate::support::error::ModuleError;
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum KubeconfigError {
    #[error("{}", t!("kubeconfig-credentials-lost", path = path.display()))]
    CredentialsLost { path: PathBuf },
    #[error("{}", t!("kubeconfig-unreachable", context, detail))]
    ContextUnreachable { context: String, detail: String },
}

impl ModuleError for KubeconfigError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
