//! What a task's checks and waits ask of a cluster, told without one.

use super::Read;
use super::dispatch::{kind_of, reads};
use crate::task::{Action, Check, Exec, Permission, Task};

/// Those of every step and of every fault that may be drawn, and the waits of the start.
fn checks(task: &Task) -> Vec<Check> {
    let drawn = task.spec.draw.iter().flat_map(|draw| &draw.faults).flat_map(|fault| &fault.checks);
    let waits = task
        .spec
        .start
        .iter()
        .filter_map(|own| if let Action::Wait(wait) = own { wait.check() } else { None });
    task.spec.steps.iter().flat_map(|step| &step.checks).chain(drawn).cloned().chain(waits).collect()
}

pub fn kinds_read(task: &Task) -> Vec<String> {
    reads(&checks(task)).iter().filter_map(Read::of_kind).map(str::to_owned).collect()
}

/// Besides a snapshot. `to` gives the permission for some verbs on a kind, if the cluster has that kind.
pub fn permissions(task: &Task, to: impl Fn(&[&str], &str) -> Option<Permission>) -> Vec<Permission> {
    let (all, mut wanted) = (checks(task), Vec::new());
    for read in reads(&all) {
        let verb = if matches!(read, Read::Object { .. }) { "get" } else { "list" };
        wanted.extend(read.of_kind().and_then(|kind| to(&[verb], kind)));
        if let Read::Exec(_) = read {
            wanted.extend(Exec::rights().into_iter().filter_map(|(verb, kind)| to(&[verb], &kind)));
        }
    }
    wanted.extend(
        all.iter()
            .flat_map(|check| kind_of(check).rights(task))
            .filter_map(|(verb, kind)| to(&[verb], &kind)),
    );
    wanted
}
