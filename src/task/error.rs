//! Why a task may not be run.

use crate::support::error::{Exit, ModuleError};
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TaskError {
    /// `reach` is one of the `reach-*` messages.
    #[error("{}", t!("error-needs-consent", task, reach))]
    NeedsConsent { task: String, reach: String },
}

impl ModuleError for TaskError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        Exit::BadInput
    }
}
