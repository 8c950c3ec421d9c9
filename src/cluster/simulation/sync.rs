//! What a simulated kubelet knows when it syncs a pod, and what comes of it.

use std::collections::BTreeSet;
use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Pod, PodSpec};
use k8s_openapi::jiff::Timestamp;
use serde_json::Value;

use super::warning::Warning;
use crate::snapshot::{Configs, Version};

#[derive(Debug, Default, PartialEq)]
pub(super) struct PodUpdate {
    /// A strategic merge patch of the status, which leaves others' conditions alone.
    pub status: Option<Value>,
    pub delete: bool,
    pub warnings: Vec<Warning>,
    /// The second at which to look again, even if nothing has changed.
    pub wake: Option<i64>,
}

impl PodUpdate {
    pub fn wake_at(&mut self, second: i64) {
        self.wake = Some(self.wake.map_or(second, |earlier| earlier.min(second)));
    }

    /// What is missing may be made, and no change of the pod would tell.
    pub fn warn_and_retry(&mut self, warning: Warning, now: i64) {
        self.warnings.push(warning);
        self.wake_at(now + 1);
    }
}

pub(super) struct Kubelet<'a> {
    pub pod: &'a Pod,
    pub spec: &'a PodSpec,
    pub addresses: &'a [IpAddr],
    pub host: IpAddr,
    pub configs: &'a Configs,
    pub unknown_images: &'a BTreeSet<String>,
    /// The second at which the pod was last switched on or off.
    pub flipped: Option<i64>,
    pub now: Timestamp,
    pub version: Version,
}
