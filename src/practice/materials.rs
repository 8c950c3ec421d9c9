//! A step's brief and a task's handouts, for a script that has the handouts in its own folder.

use std::path::Path;

use super::position::prose_values;
use super::{Sitting, handouts};
use crate::support::error::Result;
use crate::task::{Namespaces, Task, Values, Variables, fill_prose};

impl Sitting<'_> {
    pub fn brief(&self) -> String {
        brief(&self.task, self.step(), &self.namespaces, self.attempt.facts.values.clone())
    }

    pub async fn hand_out(&self, folder: &Path) -> Result<()> {
        if self.task.handouts().is_empty() {
            return Ok(());
        }
        let (sight, known) = self.look().await?;
        let variables = Variables { namespaces: &self.namespaces, snapshot: &sight.snapshot, known: &known };
        for name in self.task.handouts() {
            handouts::write(&self.task, name, &variables, folder)?;
        }
        Ok(())
    }
}

/// What only a cluster knows stays a variable, unless it is among `values`.
pub fn brief(task: &Task, step: usize, namespaces: &Namespaces, values: Values) -> String {
    fill_prose(task.prose.brief(task.step_id(step)), &prose_values(task, namespaces, values, str::to_owned))
}
