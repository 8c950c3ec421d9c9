//! What ends `grade` as a whole. What keeps one step from its grade is a `GradingFault`.

use crate::support::error::ModuleError;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GradeError {
    #[error("The work could not be opened. {detail}")]
    NotOpened { detail: String },
}

impl ModuleError for GradeError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
