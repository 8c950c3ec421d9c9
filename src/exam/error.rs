//! Why a command does not fit the state of the exam.

use crate::support::error::{Exit, ModuleError};
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ExamError {
    #[error("{}", t!("error-no-exam"))]
    NoExam,
    #[error("{}", t!("error-exam-under-way"))]
    ExamUnderWay,
    #[error("{}", t!("error-nothing-to-draw", exam))]
    NothingToDraw { exam: String },
    #[error("{}", t!("error-cluster-taken", task))]
    ClusterTaken { task: String },
    #[error("{}", t!("error-step-not-taken"))]
    StepNotTaken,
    /// Its own error would name its fault.
    #[error("{}", t!("error-exam-task-not-set-up", number))]
    NotSetUp { number: usize },
}

impl ModuleError for ExamError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        if matches!(self, Self::StepNotTaken | Self::NotSetUp { .. }) {
            Exit::CouldNotCheck
        } else {
            Exit::BadInput
        }
    }
}
