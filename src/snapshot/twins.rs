//! Holds the containers of pods that are alike only once, since they are nearly half of a trimmed pod.

use std::collections::HashMap;

use k8s_openapi::api::core::v1::{Pod, PodSpec};

use super::{Object, PodExt};

#[derive(Clone, Debug, Default)]
pub struct Twins {
    /// Each has containers, `hostNetwork` and nothing else.
    shapes: Vec<PodSpec>,
    /// By the pod's UID.
    shape_of: HashMap<Box<str>, usize>,
}

impl Twins {
    /// Takes the containers out of a ready pod. A list is in the order of names, so twins come one after another.
    pub fn share(&mut self, pod: &mut Pod) {
        let uid = Box::from(pod.uid());
        let may_share = pod.is_ready() && pod.metadata.uid.is_some();
        let Some(spec) = pod.spec.as_mut().filter(|_| may_share) else { return };
        let shape = PodSpec {
            containers: std::mem::take(&mut spec.containers),
            init_containers: spec.init_containers.take(),
            host_network: spec.host_network,
            ..PodSpec::default()
        };
        if self.shapes.last() != Some(&shape) {
            self.shapes.push(shape);
        }
        self.shape_of.insert(uid, self.shapes.len() - 1);
    }

    pub(super) fn shape(&self, pod: &Pod) -> Option<&PodSpec> {
        self.shapes.get(*self.shape_of.get(pod.uid())?)
    }
}
