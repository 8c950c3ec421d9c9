//! A task's handouts as students get them, before any cluster is there.

use crate::snapshot::Snapshot;
use crate::task::{Namespaces, Task, Values, Variables};

/// Each name with its text. Those that only a cluster can fill in are left out; a script is given them all the same.
pub fn handouts(task: &Task) -> Vec<(String, String)> {
    let namespaces = Namespaces::new(&task.id, &task.spec.needs);
    let variables =
        Variables { namespaces: &namespaces, snapshot: &Snapshot::default(), known: &Values::new() };
    let one = |name: &String| Some((name.clone(), task.text_of(name, &variables).ok()?));
    task.handed_out_files().filter_map(one).collect()
}
