//! Why there is nothing to explain.

use crate::support::error::{Exit, ModuleError};

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ExplainError {
    #[error("{0}")]
    UnknownService(String),
}

impl ModuleError for ExplainError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        Exit::BadInput
    }
}
