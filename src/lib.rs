//! Puts a broken Kubernetes scenario on a real cluster, and verifies the learner's fix.
//!
//! The public surface is [`run`]. A module uses only those that are listed after it in
//! `docs/architecture.md`.

mod author;
mod check;
mod cli;
mod cluster;
mod diagnosis;
mod doctor;
mod engine;
mod exam;
mod explain;
mod grade;
mod kube;
mod learner;
mod model;
mod report;
mod sandbox;
mod snapshot;
mod support;
mod task;

/// Runs the command line of this process.
pub fn run() -> std::process::ExitCode {
    (cli::run() as u8).into()
}

/// For this repository's own tests. Not part of the public API: any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::check::{Evidence, Facts, Reason, compare as compare_answer, judge, kinds_read, spell};
    pub use crate::cluster::download::{Package, Pin, pins};
    pub use crate::cluster::embedded::control_plane::{ControlPlane, free_port, parts};
    pub use crate::diagnosis::metrics::Metrics;
    pub use crate::diagnosis::range_stream::RangeStream;
    pub use crate::diagnosis::{Code, Index, diagnose};
    pub use crate::engine::Course;
    pub use crate::explain::dump::{FileCode, Omission, read as read_dump};
    pub use crate::kube::Api;
    pub use crate::model::membership::*;
    pub use crate::model::network_policy::{Connection, Peer, Permit, Variety};
    pub use crate::model::placement::{Obstacle, obstacles};
    pub use crate::model::workload::{Environment, Files};
    pub use crate::snapshot::*;
    pub use crate::support::error::Exit;
    pub use crate::support::meter::Meter;
    pub use crate::support::platform::Platform;
    pub use crate::task::{Check, HintLevel, Namespaces, Prose, Question, Task, Variables, review};
}
