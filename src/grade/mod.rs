//! Submissions to grades: one learner's, or a class's.
//!
//! A plan says who is graded on what. Each learner's work on a task is a paper, which an exam takes
//! through its steps. A round runs the exams on one cluster, and a grading is up to three rounds.

mod adjusting;
mod assignment;
mod bench;
mod exam;
mod fault;
mod grading;
mod handin;
mod journal;
mod lateness;
mod merging;
mod names;
mod paper;
pub mod plain;
mod plan;
mod points;
mod policy;
mod record;
mod replay;
mod result;
mod round;
#[cfg(test)]
pub mod samples;
mod script;
mod skeleton;
mod submit;
mod tries;

pub use assignment::LONGEST_TIME_LIMIT;
pub use grading::Grading;
pub use lateness::Receipt;
pub use merging::Scope;
pub use names::Name;
pub use plan::{Plan, Request};
pub use points::Points;
pub use record::Record;
pub use result::{
    Adjustment, Basis, CheckLine, CheckStatus, Confinement, Grades, Mark, Penalty, Score, Sheet, StepGrade,
    TaskGrade,
};
pub use skeleton::{Autograder, Extras, Published, Skeleton, init};
pub use submit::{Matter, Note, Submitted, submit};
pub use tries::Setting;
