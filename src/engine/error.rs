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
    #[error("{}", t!("error-not-confined", task, why))]
    NotConfined { task: String, why: String },
    #[error("{}", t!("error-script-not-run", task, why))]
    MissingTool { task: String, why: String },
    #[error("{}", t!("error-script-not-run", task, why))]
    ScriptNotRun { task: String, why: String },
    #[error("{}", t!("error-script-failed", task, script, said))]
    ScriptFailed { task: String, script: String, said: String },
}

impl ModuleError for EngineError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        match self {
            Self::UnknownTask { .. } | Self::EmptyCourse { .. } => Exit::BadInput,
            _ => Exit::CouldNotCheck,
        }
    }
}
