//! Describes an object whose name a cluster made up, so that its like can be found on another.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::diff::chosen_labels;
use super::format::{NODES, ObjectDescription, ObjectMark, PODS, SLICES};
use super::state::{RecordedState, Seen};
use crate::model::membership::SLICE_MANAGER_LABEL;
use crate::task::Values;

#[derive(Clone, Copy)]
pub struct Census<'a> {
    pub state: &'a RecordedState,
    /// The variables for pods in the step's checks, with their values.
    pub named_pods: &'a Values,
}

impl<'a> Census<'a> {
    /// `None` for an object that has the same name on every cluster.
    pub fn describe(self, seen: &Seen) -> Option<ObjectDescription> {
        Some(ObjectDescription {
            resource: seen.target.resource.clone(),
            of: family(seen)?.to_owned(),
            in_other_namespace: seen.target.in_other_namespace,
            marks: self.marks(seen),
        })
    }

    /// Those that it could mean.
    pub fn siblings(self, wanted: &ObjectDescription) -> Vec<&'a Seen> {
        let is_sibling = |seen: &&Seen| {
            seen.target.is(&wanted.resource)
                && seen.target.in_other_namespace == wanted.in_other_namespace
                && family(seen) == Some(&wanted.of)
        };
        self.state.objects.iter().filter(is_sibling).collect()
    }

    pub fn marks(self, seen: &Seen) -> BTreeMap<ObjectMark, Value> {
        let metadata = &seen.body["metadata"];
        let named = |is_meant: &dyn Fn(&str) -> bool| -> Value {
            self.named_pods.iter().filter(|(_, pod)| is_meant(pod)).map(|(name, _)| name.as_str()).collect()
        };
        let slices = || self.state.all(SLICES);
        let name = seen.target.name.as_str();
        let marks = match seen.target.resource.as_str() {
            PODS => vec![
                (ObjectMark::Terminating, json!(seen.is_terminating)),
                (ObjectMark::Owned, json!(seen.controller.is_some())),
                (ObjectMark::Labels, chosen_labels(metadata)),
                (ObjectMark::Annotations, metadata["annotations"].clone()),
                (ObjectMark::Conditions, json!(seen.conditions)),
                (ObjectMark::Ready, json!(seen.is_ready)),
                (ObjectMark::NamedPods, named(&|pod| pod == name)),
                (
                    ObjectMark::SliceSize,
                    json!(slices().find(|own| own.members().any(|pod| pod == name)).map(Seen::size)),
                ),
                (ObjectMark::Node, json!(seen.node.as_deref().and_then(|node| self.place(node)))),
            ],
            SLICES => {
                let is_later = |own: &&Seen| own.stem == seen.stem && own.version > seen.version;
                vec![
                    (ObjectMark::Labels, json!({SLICE_MANAGER_LABEL: seen.label(SLICE_MANAGER_LABEL)})),
                    (ObjectMark::AddressType, seen.body["addressType"].clone()),
                    (ObjectMark::NamedPods, named(&|pod| seen.members().any(|own| own == pod))),
                    (ObjectMark::WrittenBefore, json!(slices().filter(is_later).count())),
                ]
            }
            _ => {
                let is_unready =
                    |pod: &&Seen| pod.node.as_deref() == Some(name) && !pod.is_ready && !pod.is_terminating;
                let unready: BTreeSet<&str> = self
                    .state
                    .all(PODS)
                    .filter(is_unready)
                    .map(|pod| family(pod).unwrap_or(&pod.target.name))
                    .collect();
                vec![
                    (ObjectMark::UnreadyPods, json!(unready)),
                    (ObjectMark::Worker, json!(seen.is_ready)),
                    (ObjectMark::Node, json!(self.place(name))),
                ]
            }
        };
        let says_something = |value: &Value| !value.is_null() && *value != json!([]) && *value != json!({});
        marks.into_iter().filter(|(_, value)| says_something(value)).collect()
    }

    /// Counted as a task's own `${worker:N}` is.
    fn place(self, name: &str) -> Option<String> {
        let node = self.state.all(NODES).find(|node| node.target.name == name)?;
        let is_earlier =
            |other: &&Seen| other.is_ready == node.is_ready && other.target.name.as_str() <= name;
        let number = self.state.all(NODES).filter(is_earlier).count();
        Some(format!("{}:{number}", if node.is_ready { "worker" } else { "other" }))
    }
}

/// Greater for a better likeness.
pub fn likeness(wanted: &BTreeMap<ObjectMark, Value>, found: &BTreeMap<ObjectMark, Value>) -> Vec<bool> {
    // That a pod has no annotation tells it from one that has. That a Node runs no unready pod is chance.
    let marks: BTreeSet<ObjectMark> =
        wanted.keys().copied().chain([ObjectMark::Annotations, ObjectMark::Conditions]).collect();
    marks.iter().map(|mark| wanted.get(mark) == found.get(mark)).collect()
}

/// What it was made for, without the hash of a Deployment's revision.
fn family(seen: &Seen) -> Option<&str> {
    if seen.target.is(NODES) {
        return Some("");
    }
    let stem = seen.stem.as_deref().filter(|_| seen.label("statefulset.kubernetes.io/pod-name").is_none())?;
    let of_deployment = || stem.strip_suffix(seen.label("pod-template-hash")?)?.strip_suffix('-');
    Some(of_deployment().unwrap_or(stem))
}
