//! A step's brief and a task's handouts, for a script that has the handouts in its own folder.

use super::position::prose_values;
use super::{Sitting, handouts};
use crate::support::error::Result;
use crate::task::{Namespaces, Task, Values, Variables, fill_prose};

impl Sitting<'_> {
    pub fn brief(&self) -> String {
        brief(&self.task, self.step(), &self.namespaces, self.attempt.facts.values.clone())
    }

    /// Each under its name.
    pub async fn handouts(&self) -> Result<Vec<(String, Vec<u8>)>> {
        if self.task.handouts().is_empty() {
            return Ok(Vec::new());
        }
        let (sight, known) = self.look().await?;
        let variables = Variables { namespaces: &self.namespaces, snapshot: &sight.snapshot, known: &known };
        let file =
            |name: &String| Ok((name.clone(), handouts::text(&self.task, name, &variables)?.into_bytes()));
        self.task.handouts().iter().map(file).collect()
    }
}

/// What only a cluster knows stays a variable, unless it is among `values`.
pub fn brief(task: &Task, step: usize, namespaces: &Namespaces, values: Values) -> String {
    fill_prose(task.prose.brief(task.step_id(step)), &prose_values(task, namespaces, values, str::to_owned))
}
