//! Submissions to grades: one learner's, or a class's.
//!
//! A plan says who is graded on what. Each learner's work on a task is a paper, which an exam takes
//! through its steps in that task's seat. A round runs the exams on one cluster, and a paper gets up to three tries.

mod adjusting;
mod assignment;
mod bench;
mod exam;
mod fault;
mod grading;
mod habits;
mod handin;
mod handouts;
mod journal;
mod lateness;
mod marking;
mod merging;
mod names;
mod open;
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
mod seat;
mod skeleton;
mod submit;
mod tries;
mod workshop;

pub use crate::sandbox::Confinement;
pub use assignment::LONGEST_TIME_LIMIT;
pub use grading::Grading;
pub use lateness::Receipt;
pub use merging::Scope;
pub use names::Name;
pub use open::{Opened, open};
pub use plan::{Chooser, Plan, Request};
pub use points::Points;
pub use record::Record;
pub use result::{
    Adjustment, Basis, CheckLine, CheckStatus, Grades, Mark, Penalty, Score, Sheet, StepGrade, TaskGrade,
};
pub use skeleton::{Autograder, Extras, Published, Skeleton, init};
pub use submit::{Matter, Note, Submitted, submit};
pub use tries::Setting;
