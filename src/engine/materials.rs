//! A step's brief and a task's handouts, for a script that has the handouts in its own folder.

use super::TaskRun;
use crate::support::error::Result;
use crate::task::{DOMAIN_VARIABLE, Namespaces, Task, Values, Variables, fill_prose};

impl TaskRun<'_> {
    pub fn brief(&self) -> String {
        brief(&self.task, self.step(), &self.namespaces, self.attempt.facts.values.clone())
    }

    /// Each under its name.
    pub async fn handouts(&self) -> Result<Vec<(String, Vec<u8>)>> {
        if self.task.handouts().is_empty() {
            return Ok(Vec::new());
        }
        let (observations, known) = self.look().await?;
        let variables =
            Variables { namespaces: &self.namespaces, snapshot: &observations.snapshot, known: &known };
        let file = |name: &String| Ok((name.clone(), self.task.text_of(name, &variables)?.into_bytes()));
        self.task.handed_out_files().map(file).collect()
    }
}

/// What only a cluster knows stays a variable, unless it is among `values`.
pub fn brief(task: &Task, step: usize, namespaces: &Namespaces, values: Values) -> String {
    fill_prose(task.prose.brief(task.step_id(step)), &prose_values(task, namespaces, values, str::to_owned))
}

/// Adds the variables that need no cluster. `path` says where a handout is.
pub fn prose_values(
    task: &Task,
    namespaces: &Namespaces,
    mut values: Values,
    path: impl Fn(&str) -> String,
) -> Values {
    values.extend(
        ["namespace", "other-namespace"]
            .map(str::to_owned)
            .into_iter()
            .zip(namespaces.all().map(str::to_owned)),
    );
    values.entry(DOMAIN_VARIABLE.to_owned()).or_insert_with(|| namespaces.domain.clone());
    values.extend(task.handouts().iter().map(|name| (format!("file:{name}"), path(name))));
    values
}
