//! Where a learner is in a task, and the prose for that place.

use crate::engine::materials::prose_values;
use crate::engine::{Attempt, Stage, Workspace, handouts};
use crate::task::{HintLevel, Namespaces, Task, Values, fill_prose};

#[derive(Clone)]
pub struct Position {
    pub task: Task,
    /// The last one, once the task is complete.
    pub step: usize,
    pub is_complete: bool,
    values: Values,
}

impl Position {
    pub fn of(workspace: &Workspace, task: &Task, attempt: &Attempt) -> Self {
        let path = |name: &str| {
            let path = handouts::folder(workspace, attempt).join(name).to_string_lossy().into_owned();
            shlex::try_quote(&path).unwrap_or_default().into_owned()
        };
        let values = prose_values(
            task,
            &Namespaces::new(attempt.namespace(), &task.spec.needs),
            attempt.facts.values.clone(),
            path,
        );
        Self {
            task: task.clone(),
            step: attempt.step(task).unwrap_or_default(),
            is_complete: attempt.stage == Stage::Complete,
            values,
        }
    }

    pub fn brief(&self) -> String {
        fill_prose(self.task.prose.brief(self.task.step_id(self.step)), &self.values)
    }

    pub fn hint(&self, level: HintLevel) -> String {
        fill_prose(self.task.prose.hint(self.task.step_id(self.step), level), &self.values)
    }

    pub fn debrief(&self) -> String {
        fill_prose(self.task.prose.debrief(), &self.values)
    }

    pub fn asks(&self) -> bool {
        self.task.asks(self.step)
    }
}
