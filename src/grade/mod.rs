//! Submissions to grades: one learner's, or a class's.
//!
//! A plan says who is graded on what. A grader takes each learner's submission for a task through its steps, in a
//! run of the task that learners share in turn. A batch is graded on one cluster, and a submission gets up to three tries.

mod adjusting;
mod assignment;
mod batch;
mod error;
mod fault;
mod file_runner;
mod grader;
mod grading;
mod grading_cluster;
mod handin;
mod handouts;
mod journal;
mod lateness;
mod loaded_submission;
mod marking;
mod merging;
mod names;
mod needs;
mod open;
mod options;
pub mod plain;
mod plan;
mod points;
mod policy;
mod queue;
mod record;
mod replay;
mod result;
mod retries;
#[cfg(test)]
pub mod samples;
mod shared_run;
mod skeleton;
mod submit;
mod task_submission;

pub use crate::sandbox::Confinement;
pub use assignment::{Assignment, LONGEST_TIME_LIMIT};
pub use grading::Grading;
pub use lateness::Receipt;
pub use merging::RunScope;
pub use names::Name;
pub use open::{Opened, open};
pub use options::GradingOptions;
pub use plan::{ChosenBy, GradingPlan, GradingRequest};
pub use points::Points;
pub use record::GradeRecord;
pub use result::{
    Adjustment, CheckLine, CheckStatus, GradeBasis, GradeSheet, Grades, Penalty, Score, StepGrade, StepMark,
    TaskGrade,
};
pub use skeleton::{Autograder, Extras, PublishedAction, Skeleton, init};
pub use submit::{Note, NoteKind, Submitted, submit};
