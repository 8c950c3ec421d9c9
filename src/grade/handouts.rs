//! A task's handouts as students get them, before any cluster is there.

use crate::snapshot::Snapshot;
use crate::support::yaml;
use crate::task::{Namespaces, Task, Values, Variables};

/// Each name with its text. Those that only a cluster can fill in are left out; a script is given them all the same.
pub fn handouts(task: &Task) -> Vec<(String, String)> {
    let namespaces = Namespaces::new(&task.id, &task.spec.needs);
    let variables =
        Variables { namespaces: &namespaces, snapshot: &Snapshot::default(), known: &Values::new() };
    let text = |document| yaml::for_kubectl(&variables.fill(&document).ok()?).ok();
    let one = |name: &String| {
        let documents = task.documents(name).ok()?.into_iter().map(text).collect::<Option<Vec<_>>>()?;
        Some((name.clone(), documents.join("---\n")))
    };
    task.handouts().iter().filter_map(one).collect()
}
