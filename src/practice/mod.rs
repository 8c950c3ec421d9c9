//! The learner's loop, the progress that it keeps, and the same steps run for a proof.

mod baseline;
mod custody;
mod domain;
mod fleet;
mod footprint;
mod handouts;
mod health;
mod help;
mod materials;
mod namespace;
mod nodes;
mod overview;
mod position;
mod progress;
pub mod proof;
pub mod record;
mod register;
mod requests;
mod scratch;
mod setup;
mod site;
mod sitting;
mod start;
mod sweep;
mod trials;
mod upkeep;
mod verdict;
mod verify;
pub mod watch;

pub use help::{Hint, Solution, hint, solution};
pub use materials::brief;
pub use overview::{Entry, Overview, Shown, State, list, show};
pub use position::Position;
pub use scratch::{Scratch, lanes};
pub use sitting::Sitting;
pub use start::{Begin, Request, Started, next_task, reset, start};
pub use upkeep::{Cleaned, bring_up, clean, take_down, tidy};
pub use verify::{Verified, verify};

use crate::cluster::{self, Cluster};
use crate::source::Course;
use crate::support::consent::Consent;
use crate::support::error::{Error, Result};
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::task::Task;
use progress::{Attempt, Progress};

/// What every command works with.
pub struct Session {
    pub home: Home,
    pub course: Course,
    pub meter: Meter,
    /// To the loss of unfinished work.
    pub consent: Consent,
}

impl Session {
    /// The task that was named, or else the one that was started last.
    fn begun<'p>(&self, named: Option<&str>, progress: &'p Progress) -> Result<(Task, &'p Attempt)> {
        let Some(id) = named.or(progress.current.as_deref()) else {
            return Err(match progress.current_elsewhere().map(|origin| (&origin.task, origin.place())) {
                Some((task, Some(place))) => {
                    Error::Usage(t!("usage-other-course", task, folder = place.display()))
                }
                Some((task, None)) => Error::Usage(t!("usage-built-in-course", task)),
                None => self.not_started(false, progress.next(&self.course).unwrap_or("TASK")),
            });
        };
        let task = self.course.task(id)?;
        Ok((task, progress.attempts.get(id).ok_or_else(|| self.not_started(true, id))?))
    }

    /// The same, as it was drawn.
    fn attempted(&self, named: Option<&str>, progress: &Progress) -> Result<(Task, Attempt)> {
        let (task, attempt) = self.begun(named, progress)?;
        Ok((task.drawn(attempt.seed.unwrap_or_default())?, attempt.clone()))
    }

    /// The same, parsed on another core meanwhile. Only for a built-in task that has been started: with any other,
    /// there may be a mistake to report before a cluster is touched.
    fn attempted_aside(
        &self,
        named: Option<&str>,
        progress: &Progress,
    ) -> Option<impl Future<Output = Result<(Task, Attempt)>> + use<>> {
        let id = named.or(progress.current.as_deref())?.to_owned();
        let attempt = progress.attempts.get(&id)?.clone();
        let folder = self.course.folder(&id).ok().filter(|folder| folder.is_built_in)?;
        let parse = move || Ok((Task::parse(&id, folder)?.drawn(attempt.seed.unwrap_or_default())?, attempt));
        let parsing = tokio::task::spawn_blocking(parse);
        Some(async { parsing.await.map_err(|_| Error::Interrupted)? })
    }

    /// The same, on the cluster where it is set up.
    fn sitting<'a>(&'a self, cluster: &'a Cluster, (task, attempt): (Task, Attempt)) -> Result<Sitting<'a>> {
        if attempt.cluster != cluster.id() || attempt.step(&task).is_none() || !attempt.parked.is_empty() {
            return Err(Error::NotSetUp { task: task.id });
        }
        Ok(Sitting::resume(cluster, task, attempt, &self.meter))
    }

    /// With a cluster this is wrong usage; without one there is also nothing to check against.
    fn not_started(&self, is_named: bool, task: &str) -> Error {
        match cluster::exists(&self.home, &self.meter) {
            Ok(true) => Error::NotStarted { task: task.to_owned(), is_named },
            Ok(false) => Error::NothingStarted { task: task.to_owned() },
            Err(error) => error,
        }
    }
}
