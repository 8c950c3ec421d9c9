//! The kinds of object that a task's namespaces can hold, if only its declared permissions are used there.

use crate::source::{Catalog, Resource};
use crate::support::error::Result;
use crate::task::Task;

const MADE_BY_CONTROLLERS: [&str; 6] =
    ["Pod", "ReplicaSet", "ControllerRevision", "PersistentVolumeClaim", "Endpoints", "EndpointSlice"];

/// A quarter of the catalog, as a rule.
pub fn footprint(task: &Task, all: &Catalog) -> Result<Catalog> {
    let mut manifests = task.start_manifests()?;
    for path in task.spec.steps.iter().flat_map(|step| &step.restore) {
        manifests.extend(task.manifests(path)?);
    }
    let writing = task.spec.permissions.iter().filter(|permission| !permission.only_reads());
    let written: Vec<&String> = writing.flat_map(|permission| &permission.resources).collect();
    let can_be_there = |resource: &Resource| {
        resource.is_one_of(&MADE_BY_CONTROLLERS)
            || manifests.iter().any(|manifest| manifest.kind == resource.kind())
            || written.iter().any(|name| name.contains('*') || **name == resource.full_name())
    };
    Ok(all.only(can_be_there))
}
