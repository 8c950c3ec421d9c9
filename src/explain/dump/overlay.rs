//! What kustomize does to one file of resources, as far as that is modelled: labels and the namespace.

use serde_json::Value;

use super::outline::{Role, way_to_pods};
use crate::snapshot::Labels;

#[derive(Clone, Default)]
pub(super) struct Overlay {
    pub namespace: Option<String>,
    pub selectors: Labels,
    pub pods: Labels,
    /// A step that is not modelled may set the number of replicas.
    pub may_scale: bool,
}

impl Overlay {
    /// `outer` comes later, and so has the last word.
    pub fn put_under(&mut self, outer: &Self) {
        self.namespace = outer.namespace.clone().or(self.namespace.take());
        self.selectors.extend(outer.selectors.clone());
        self.pods.extend(outer.pods.clone());
        self.may_scale |= outer.may_scale;
    }

    pub fn apply(&self, kind: &str, object: &mut Value) {
        if let (Some(namespace), Some(metadata)) = (&self.namespace, object.get_mut("metadata")) {
            add(metadata, &[], &[("namespace".to_owned(), namespace.clone())].into());
        }
        match Role::of(kind, object) {
            Some(Role::Service) => add(object, &["spec", "selector"], &self.selectors),
            Some(Role::Workload) => {
                add(object, &[way_to_pods(kind), &["labels"]].concat(), &self.pods);
                if let Some(Value::Object(spec)) = object.get_mut("spec").filter(|_| self.may_scale) {
                    spec.remove("replicas");
                }
            }
            Some(Role::Policy) => self.narrow_pod_selectors(object),
            _ => {}
        }
    }

    fn narrow_pod_selectors(&self, part: &mut Value) {
        if let Some(labels) = part.pointer_mut("/podSelector/matchLabels") {
            add(labels, &[], &self.selectors);
        }
        match part {
            Value::Array(items) => items.iter_mut().for_each(|item| self.narrow_pod_selectors(item)),
            Value::Object(fields) => fields.values_mut().for_each(|value| self.narrow_pod_selectors(value)),
            _ => {}
        }
    }
}

fn add(part: &mut Value, way: &[&str], labels: &Labels) {
    if labels.is_empty() || !(part.is_object() || part.is_null()) {
        return;
    }
    match way.split_first() {
        Some((key, rest)) => add(&mut part[key], rest, labels),
        None => labels.iter().for_each(|(key, value)| part[key] = value.as_str().into()),
    }
}
