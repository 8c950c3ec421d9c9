//! The learner's loop: start, verify and reset, and the progress between them.

mod baseline;
mod health;
mod namespace;
mod progress;
mod requests;
mod setup;
mod site;
mod start;
mod sweep;
mod upkeep;
mod verdict;
mod verify;

pub use start::{Begin, Started, reset, start};
pub use upkeep::{bring_up, take_down};
pub use verify::{Verified, verify};

use crate::source::Course;
use crate::support::error::{Error, Result};
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::task::Task;
use progress::Progress;

/// What every command works with.
pub struct Session {
    pub home: Home,
    pub course: Course,
    pub meter: Meter,
}

impl Session {
    /// The task that was named, or else the one that was started last.
    fn task(&self, named: Option<&str>, progress: &Progress) -> Result<Task> {
        if let Some(id) = named.or(progress.current.as_deref()) {
            return self.course.task(id);
        }
        Err(self.not_started("No task has been started", self.course.ids().next().unwrap_or("TASK")))
    }

    /// With a cluster this is wrong usage; without one there is also nothing to check against.
    fn not_started(&self, what: &str, task: &str) -> Error {
        match crate::cluster::exists(&self.home, &self.meter) {
            Ok(true) => Error::NotStarted { what: what.to_owned(), task: task.to_owned() },
            Ok(false) => Error::NothingStarted { task: task.to_owned() },
            Err(error) => error,
        }
    }
}
