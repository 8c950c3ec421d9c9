//! What the started tasks own, and what their lessons ask for. None of that is damage.

use std::collections::BTreeSet;

use serde_json::Value;

#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub tasks: Vec<StartedTask>,
    /// The current task's namespace.
    pub namespace: Option<String>,
    /// What the current task's start applies.
    pub manifests: Vec<Value>,
    /// The words with which a write has just been refused. No dry run may be like it.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct StartedTask {
    pub namespaces: Vec<String>,
    /// Those of them that its start may have deleted.
    pub deleted: Vec<String>,
    /// The kind and name of each cluster-wide object.
    pub objects: Vec<(String, String)>,
    /// The node and key of each taint that its start sets.
    pub taints: Vec<(String, String)>,
    /// Of what its start left in its namespaces. `None` while it is being set up.
    pub uids: Option<BTreeSet<String>>,
    /// `VERB RESOURCE` for each write that solving it takes. Empty once the learner has moved on.
    pub writes: BTreeSet<String>,
}

impl Scope {
    pub(super) fn lesson_may(&self, verbs: &[&str], resource: &str) -> bool {
        self.tasks.iter().any(|task| task.may(verbs, resource))
    }

    /// Whether the current task is still being set up.
    pub(super) fn is_starting(&self) -> bool {
        self.namespace.as_deref().and_then(|own| self.task_in(own)).is_some_and(|task| task.uids.is_none())
    }

    pub(super) fn forget_lessons_about_nodes(&mut self) {
        for task in &mut self.tasks {
            task.writes.retain(|write| !write.ends_with(" nodes"));
        }
    }

    pub(super) fn owns(&self, kind: &str, name: &str) -> bool {
        self.tasks.iter().flat_map(|task| &task.objects).any(|own| own.0 == kind && own.1 == name)
    }

    pub(super) fn sets_taint(&self, node: &str, key: &str) -> bool {
        self.tasks.iter().flat_map(|task| &task.taints).any(|own| own.0 == node && own.1 == key)
    }

    pub(super) fn task_in(&self, namespace: &str) -> Option<&StartedTask> {
        self.tasks.iter().find(|task| task.namespaces.iter().any(|own| own == namespace))
    }
}

impl StartedTask {
    pub(super) fn may(&self, verbs: &[&str], resource: &str) -> bool {
        self.writes.iter().filter_map(|write| write.split_once(' ')).any(|(verb, own)| {
            (verb == "*" || verbs.contains(&verb)) && own.split('.').next() == Some(resource)
        })
    }
}
