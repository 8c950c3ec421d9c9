//! What follows from a task's start as a whole.

use std::collections::BTreeSet;

use serde_json::json;

use super::{Action, Manifest, Namespaces, Task};
use crate::snapshot::{DEFINITION, kind_named};
use crate::support::error::Result;
use crate::support::text::sha256;

/// A reset makes these again in any case. They have histories that their fields do not show, and cost almost nothing.
pub const ALWAYS_REMADE: [&str; 3] = ["Service", "Endpoints", "EndpointSlice"];

impl Task {
    /// Whether what it leaves depends on the order of its actions. Played over objects that were kept, it would end
    /// elsewhere.
    pub fn has_a_history(&self) -> Result<bool> {
        let is_remade = |kind: &str| ALWAYS_REMADE.contains(&kind_named(kind));
        let (mut has_waited, mut applied) = (false, BTreeSet::new());
        for action in &self.spec.start {
            let is_history = match action {
                Action::Wait(_) => {
                    has_waited = true;
                    false
                }
                Action::Apply(path) => self.manifests(path)?.into_iter().any(|own| {
                    // What is bound to a cluster-wide object would lose it, since that is made again.
                    !is_remade(&own.kind)
                        && (has_waited
                            || own.is_cluster_wide()
                            || !applied.insert((own.is_elsewhere(), own.kind, own.name)))
                }),
                Action::Patch(patch) if patch.is_of_a_namespace() => has_waited || !applied.is_empty(),
                Action::Patch(patch) => !is_remade(&patch.object.kind),
                Action::Delete(object) => !is_remade(&object.kind) && kind_named(&object.kind) != "Pod",
                Action::LabelNodes { .. } | Action::TaintNodes { .. } => has_waited || !applied.is_empty(),
                Action::Roll(_)
                | Action::Evict(_)
                | Action::Exec(_)
                | Action::OnNode(_)
                | Action::Script(_)
                | Action::Helm(_)
                | Action::Kustomize(_)
                | Action::Copy { .. } => true,
            };
            if is_history {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// It differs after any edit that would make the start leave something else.
    pub fn start_digest(&self) -> Result<String> {
        let mut objects: Vec<_> = self.start_manifests()?.into_iter().map(|manifest| manifest.body).collect();
        if self.spec.start.iter().any(Action::is_of_a_tool) {
            let read = self.handed_out_files().cloned().chain(self.start_values());
            objects.extend(read.map(|path| json!(self.folder.get(&path))));
        }
        Ok(sha256(json!([self.spec.start, objects]).to_string().as_bytes())[..16].to_owned())
    }

    pub fn cluster_wide_manifests(&self) -> Vec<Manifest> {
        self.start_manifests().unwrap_or_default().into_iter().filter(Manifest::is_cluster_wide).collect()
    }

    /// The definitions of custom resources among them.
    pub fn definitions(&self) -> impl Iterator<Item = Manifest> {
        self.cluster_wide_manifests().into_iter().filter(|own| own.kind == DEFINITION)
    }

    /// Nothing can be made in its second namespace then, and that may be gone.
    pub fn deletes_other_namespace(&self) -> bool {
        self.spec.start.iter().any(Action::deletes_other_namespace)
    }

    /// Those that stay for as long as the task does.
    pub fn lasting<'a>(&self, namespaces: &'a Namespaces) -> impl Iterator<Item = &'a str> + use<'a> {
        namespaces.all().take(if self.deletes_other_namespace() { 1 } else { 2 })
    }

    /// Whether two copies of it would want one cluster-wide object.
    pub fn has_a_fixed_cluster_wide_name(&self) -> bool {
        self.cluster_wide_manifests().iter().any(|manifest| !manifest.name.contains("namespace}"))
    }
}
