//! The kinds of object that a task's namespaces can hold, if only a graded learner's permissions are used there.

use crate::cluster::is_ordinary;
use crate::kube::{Catalog, Resource};
use crate::support::error::Result;
use crate::task::Task;

const MADE_BY_CONTROLLERS: [&str; 1] = ["ControllerRevision"];

/// Without custom resources, half of the catalog.
pub fn possible_kinds(task: &Task, all: &Catalog) -> Result<Catalog> {
    let mut manifests = task.start_manifests()?;
    for path in task.spec.steps.iter().flat_map(|step| &step.restore) {
        manifests.extend(task.manifests(path)?);
    }
    let permissions = task.learners_permissions();
    let writing = permissions.iter().filter(|permission| !permission.only_reads());
    let written: Vec<&String> = writing.flat_map(|permission| &permission.resources).collect();
    let can_be_there = |resource: &Resource| {
        resource.is_one_of(&MADE_BY_CONTROLLERS)
            || is_ordinary(&resource.full_name())
            || manifests.iter().any(|manifest| manifest.kind == resource.kind())
            || written.iter().any(|name| name.contains('*') || is_named(resource, name))
    };
    Ok(all.only(|resource| can_be_there(resource) && !resource.is_one_of(&["Event"])))
}

/// A Role's rule gives the plural without its group.
fn is_named(resource: &Resource, name: &str) -> bool {
    let full = resource.full_name();
    full == name || full.split('.').next() == Some(name)
}
