//! Which task a learner's command means, and their attempt at it.

use super::error::LearnerError;
use super::progress::Progress;
use crate::cluster::{self, Checkpoint, Cluster};
use crate::engine::{Attempt, TaskRun, WorkingCopy, Workspace, compile_ahead, handouts};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::task::Task;

impl Workspace {
    /// The task that was named, or else the one that was started last.
    pub(super) fn begun<'p>(
        &self,
        named: Option<&str>,
        progress: &'p Progress,
    ) -> Result<(Task, &'p Attempt)> {
        let Some(id) = named.or(progress.current.as_deref()) else {
            return Err(match progress.current_elsewhere().map(|origin| (&origin.task, origin.place())) {
                Some((task, Some(place))) => {
                    Error::Usage(t!("usage-other-course", task, folder = place.display()))
                }
                Some((task, None)) => Error::Usage(t!("usage-built-in-course", task)),
                None => self.not_started(false, progress.next(self).unwrap_or("TASK")),
            });
        };
        let task = self.course.task(id)?;
        Ok((task, progress.attempts.get(id).ok_or_else(|| self.not_started(true, id))?))
    }

    /// The same, as it was drawn.
    pub(super) fn attempted(&self, named: Option<&str>, progress: &Progress) -> Result<(Task, Attempt)> {
        let (task, attempt) = self.begun(named, progress)?;
        Ok((attempt.drawn(task)?, attempt.clone()))
    }

    /// The same, parsed on another core meanwhile. Only for a built-in task that has been started: with any other,
    /// there may be a mistake to report before a cluster is touched.
    pub(super) fn attempted_aside(
        &self,
        named: Option<&str>,
        progress: &Progress,
    ) -> Option<impl Future<Output = Result<(Task, Attempt)>> + use<>> {
        let id = named.or(progress.current.as_deref())?.to_owned();
        let attempt = progress.attempts.get(&id)?.clone();
        let folder = self.course.folder(&id).ok().filter(|folder| folder.is_built_in)?;
        let parse = move || {
            let task = attempt.drawn(Task::parse(&id, folder)?)?;
            compile_ahead(attempt.step(&task).into_iter().flat_map(|step| task.checks(step)));
            Ok((task, attempt))
        };
        let parsing = tokio::task::spawn_blocking(parse);
        Some(async { parsing.await.map_err(|_| Error::Interrupted)? })
    }

    /// The same, on the cluster where it is set up.
    pub(super) fn task_run<'a>(
        &'a self,
        cluster: &'a Cluster,
        (task, attempt): (Task, Attempt),
    ) -> Result<TaskRun<'a>> {
        if attempt.cluster != cluster.id() || attempt.step(&task).is_none() || !attempt.parked.is_empty() {
            return Err(LearnerError::NotSetUp { task: task.id }.into());
        }
        let working_copy = WorkingCopy::in_folder(handouts::folder(self, &attempt));
        let mut task_run = TaskRun::resume(cluster, task, attempt, &self.meter);
        // Its own fault has been undone, or another task's would be taken for the learner's.
        let is_anothers =
            Checkpoint::of(&self.home).is_some_and(|own| own.namespace != task_run.namespaces.slot);
        if is_anothers || task_run.was_repaired() {
            return Err(LearnerError::NotSetUp { task: task_run.task.id }.into());
        }
        task_run.working_copy = working_copy;
        Ok(task_run)
    }

    /// With a cluster this is wrong usage; without one there is also nothing to check against.
    pub(super) fn not_started(&self, is_named: bool, task: &str) -> Error {
        match cluster::exists(&self.home, &self.meter) {
            Ok(true) => LearnerError::NotStarted { task: task.to_owned(), is_named }.into(),
            Ok(false) => LearnerError::NothingStarted { task: task.to_owned() }.into(),
            Err(error) => error,
        }
    }
}
