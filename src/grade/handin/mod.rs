//! Reads what learners handed in.
//!
//! A download is split into uploads, one for each learner. An upload is unpacked into items, which are placed
//! by task and then picked by step. What is picked waits in a spool until it is read as a task's work.

mod archive;
mod candidate;
mod class;
mod clone;
mod doubt;
mod form;
mod groups;
mod item;
mod label;
pub mod manifest;
mod outline;
mod picking;
mod placing;
mod saved;
mod site;
mod spool;
mod submission;
#[cfg(test)]
mod tests;
mod text;
mod upload;
mod version;
mod work;

pub use class::{Class, chosen};
pub use form::WorkForm;
pub use outline::{TaskOutline, stem};
pub use placing::KnownTasks;
pub use spool::Spool;
pub use submission::Submission;
pub use upload::Upload;
pub use work::{StepPiece, Work};
