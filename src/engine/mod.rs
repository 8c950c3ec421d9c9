//! One run of a task on a cluster: set up, observe, act, wait, restore.

pub mod act;
mod apply;
mod attempt;
pub mod baseline;
pub mod client;
mod commands;
mod course;
mod custody;
mod domain;
pub mod drill;
mod dry_run;
pub mod fleet;
mod footprint;
pub mod handouts;
pub mod health;
pub mod judge;
pub mod materials;
pub mod namespace;
mod nodes;
mod observe;
mod packets;
mod requests;
pub mod scratch;
mod setup;
mod sweep;
mod task_run;
mod trials;
pub mod wait;
mod workspace;

pub use attempt::{Attempt, Stage};
pub use course::Course;
pub use materials::brief;
pub use scratch::{Scratch, lanes};
pub use task_run::TaskRun;
pub use workspace::Workspace;
