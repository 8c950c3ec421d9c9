//! Why a learner's command has no task to work on.

use crate::support::error::{Exit, ModuleError};
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LearnerError {
    #[error("{}", if *is_named { t!("error-not-started", task) } else { t!("error-none-started", task) })]
    NotStarted { task: String, is_named: bool },
    #[error("{}", t!("error-no-cluster-yet", task))]
    NothingStarted { task: String },
    #[error("{}", t!("error-not-set-up", task))]
    NotSetUp { task: String },
    #[error("{}", t!("error-reset-meanwhile", task))]
    ResetMeanwhile { task: String },
    #[error("{}", t!("error-solution-outdated", problem))]
    SolutionOutdated { problem: String },
}

impl ModuleError for LearnerError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        if matches!(self, Self::NotStarted { .. }) { Exit::BadInput } else { Exit::CouldNotCheck }
    }
}
