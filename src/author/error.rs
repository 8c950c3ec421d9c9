//! Why a step cannot be solved for its learner.

use crate::support::error::{Exit, ModuleError};
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AuthorError {
    #[error("{}", t!("error-no-solution", task))]
    NoSolution { task: String },
}

impl ModuleError for AuthorError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        Exit::BadInput
    }
}
