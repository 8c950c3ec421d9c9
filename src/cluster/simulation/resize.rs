//! The sizes that a kubelet reports of containers, and what it makes of a resize in place.

use k8s_openapi::api::core::v1::{Container, ResourceRequirements};
use serde_json::{Value, json};

use super::nodes::{CPUS, GIBIBYTES};
use super::sync::Kubelet;
use crate::snapshot::{MEBI, PodExt, Version, amount, serving_containers};

/// An earlier API server drops these fields.
const SINCE: Version = Version::v1(33);
const PENDING: &str = "PodResizePending";

impl Kubelet<'_> {
    /// What the container has. `None` where that is not reported.
    pub fn size(&self, container: &Container) -> Option<ResourceRequirements> {
        let kept = self.size_before(container).filter(|_| self.lack_of_room().is_some());
        (self.version >= SINCE).then(|| kept.or(container.resources.as_ref()).cloned().unwrap_or_default())
    }

    /// Whether it is now given another amount of something that its `resizePolicy` wants a restart for.
    pub fn restarts_to_resize(&self, container: &Container) -> bool {
        let Some((before, now)) = self.size_before(container).zip(self.size(container)) else { return false };
        let mut policies = container.resize_policy.iter().flatten();
        self.first_start(container).is_some()
            && policies.any(|policy| {
                let amounts = |size: &ResourceRequirements| {
                    [&size.requests, &size.limits]
                        .map(|all| amount(all.as_ref()?.get(&policy.resource_name)?))
                };
                policy.restart_policy == "RestartContainer" && amounts(before) != amounts(&now)
            })
    }

    /// As an item of a strategic merge patch. `None` if the pod has no such condition and needs none.
    pub fn resize_condition(&self) -> Option<Value> {
        let before = self.pod.condition(PENDING);
        let is_resized = |own| self.size_before(own).is_some_and(|size| Some(size) != own.resources.as_ref());
        match self.lack_of_room().filter(|_| serving_containers(self.spec).any(is_resized)) {
            Some(message) => {
                let mut condition = self.condition(PENDING, None);
                (condition["reason"], condition["message"]) = ("Infeasible".into(), message.into());
                Some(condition)
            }
            None => before.map(|_| json!({"type": PENDING, "$patch": "delete"})),
        }
    }

    fn size_before(&self, container: &Container) -> Option<&ResourceRequirements> {
        self.status_of(container)?.resources.as_ref()
    }

    fn lack_of_room(&self) -> Option<String> {
        let memory = f64::from(GIBIBYTES) * 1024.0 * MEBI;
        [("memory", memory, 1.0), ("cpu", f64::from(CPUS), 1000.0)].into_iter().find_map(|(name, room, scale)| {
            let request = |own: &Container| amount(own.resources.as_ref()?.requests.as_ref()?.get(name)?);
            let wanted: f64 = serving_containers(self.spec).filter_map(request).sum();
            let (wanted, room) = (wanted * scale, room * scale);
            (wanted > room).then(|| {
                format!("Node didn't have enough capacity: {name}, requested: {wanted:.0}, capacity: {room:.0}")
            })
        })
    }
}
