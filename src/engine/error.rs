//! Why a task cannot be found, or has no room on the cluster.

use crate::support::error::{Exit, ModuleError};
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EngineError {
    #[error("{}", t!("error-unknown-task", name, nearest))]
    UnknownTask { name: String, nearest: String },
    #[error("{}", t!("error-empty-course", folder))]
    EmptyCourse { folder: String },
    #[error("{}", t!("error-foreign-namespace", namespace))]
    ForeignNamespace { namespace: String },
    #[error("{}", t!("error-foreign-object", kind, name))]
    ForeignObject { kind: String, name: String },
}

impl ModuleError for EngineError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        match self {
            Self::UnknownTask { .. } | Self::EmptyCourse { .. } => Exit::BadInput,
            Self::ForeignNamespace { .. } | Self::ForeignObject { .. } => Exit::CouldNotCheck,
        }
    }
}
