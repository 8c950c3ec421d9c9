//! Reads what learners handed in.

pub mod manifest;
mod submission;
mod work;

pub use submission::Submission;
pub use work::{Form, Piece, Work, renamed, stem};
