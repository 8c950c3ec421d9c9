//! The background process: lists pods, watches them, and does each one's duty.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::jiff::Timestamp;
use kube::api::{DeleteParams, ListParams, Patch, PatchParams, Preconditions, WatchEvent, WatchParams};
use serde_json::json;

use super::addresses::Allocator;
use super::heartbeat;
use super::kubelet::{Duty, Kubelet};
use super::nodes::Place;
use crate::cluster::kubeconfig::Access;
use crate::cluster::paths::ADMIN_KUBECONFIG;
use crate::snapshot::{Object, PodExt};
use crate::source::Api;
use crate::support::error::Result;

const RECONNECT: Duration = Duration::from_millis(200);
const TICK: Duration = Duration::from_millis(250);
const WRITES_AT_ONCE: usize = 8;

/// Runs in the cluster's folder, until it is signalled or the folder is gone.
pub async fn run() -> Result<()> {
    let mut pods = Pods::default();
    loop {
        if let Ok(api) = Access::load(Path::new(ADMIN_KUBECONFIG), "admin")?.connect().await {
            pods = Pods { allocator: pods.allocator.emptied(), ..Pods::default() };
            tokio::select! {
                _ = pods.follow(&api) => {}
                () = heartbeat::keep_up(&api) => {}
            }
        }
        tokio::time::sleep(RECONNECT).await;
    }
}

/// The pods on simulated nodes, by UID.
#[derive(Default)]
struct Pods {
    all: BTreeMap<String, Pod>,
    changed: BTreeSet<String>,
    being_written: BTreeSet<String>,
    wakes: BTreeSet<(i64, String)>,
    allocator: Allocator,
}

impl Pods {
    /// Returns when the watch ends, for whatever reason; a new list makes up for what is missed.
    async fn follow(&mut self, api: &Api) -> Result<()> {
        let (listed, version) = Api::list_as::<_, Vec<Pod>>(api.all::<Pod>(), ListParams::default()).await?;
        for pod in listed {
            self.update(pod);
        }
        let pods = api.all::<Pod>();
        let mut events = pin!(Api::call("watch pods", pods.watch(&WatchParams::default(), &version)).await?);
        let (mut writes, mut ticks) = (FuturesUnordered::new(), tokio::time::interval(TICK));
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            while writes.len() < WRITES_AT_ONCE
                && let Some((pod, duty)) = self.next_duty()
            {
                writes.push(perform(api, pod, duty));
            }
            tokio::select! {
                event = events.next() => match event {
                    Some(Ok(WatchEvent::Added(pod) | WatchEvent::Modified(pod))) => self.update(pod),
                    Some(Ok(WatchEvent::Deleted(pod))) => self.forget(pod.uid()),
                    Some(Ok(WatchEvent::Bookmark(_))) => {}
                    _ => return Ok(()),
                },
                Some((uid, done)) = writes.next() => {
                    self.being_written.remove(&uid);
                    if !done {
                        self.wakes.insert((Timestamp::now().as_second() + 1, uid));
                    }
                }
                _ = ticks.tick(), if !self.wakes.is_empty() => {
                    let later = self.wakes.split_off(&(Timestamp::now().as_second() + 1, String::new()));
                    self.changed.extend(std::mem::replace(&mut self.wakes, later).into_iter().map(|(_, uid)| uid));
                }
            }
        }
    }

    fn update(&mut self, mut pod: Pod) {
        if pod.node_name().and_then(Place::of).is_some() {
            pod.metadata.managed_fields = None;
            self.allocator.observe(&pod);
            self.changed.insert(pod.uid().to_owned());
            self.all.insert(pod.uid().to_owned(), pod);
        }
    }

    fn forget(&mut self, uid: &str) {
        self.all.remove(uid);
        self.allocator.release(uid);
    }

    fn next_duty(&mut self) -> Option<(Pod, Duty)> {
        loop {
            let uid = self.changed.difference(&self.being_written).next()?.clone();
            self.changed.remove(&uid);
            let Some(duty) = self.duty(&uid) else { continue };
            self.wakes.extend(duty.wake.map(|at| (at, uid.clone())));
            if duty.status.is_some() || duty.delete {
                let pod = self.all.get(&uid)?.clone();
                self.being_written.insert(uid);
                return Some((pod, duty));
            }
        }
    }

    fn duty(&mut self, uid: &str) -> Option<Duty> {
        let pod = self.all.get(uid)?;
        let place = Place::of(pod.node_name()?)?;
        let addresses = &self.allocator.addresses(pod, place)?;
        let host = *place.node_addresses().first()?;
        Some(Kubelet { pod, spec: pod.spec.as_ref()?, addresses, host, now: Timestamp::now() }.duty())
    }
}

/// Each write holds only for the pod as it was seen. Gives the UID, and whether it went through.
async fn perform(api: &Api, pod: Pod, duty: Duty) -> (String, bool) {
    let (pods, uid) = (api.within::<Pod>(pod.namespace()), pod.uid().to_owned());
    let done = if let Some(status) = duty.status {
        let patch = Patch::Strategic(
            json!({"metadata": {"resourceVersion": pod.metadata.resource_version}, "status": status}),
        );
        Api::call("take a pod's status", pods.patch_status(pod.name(), &PatchParams::default(), &patch))
            .await
            .is_ok()
    } else {
        let now = DeleteParams::default()
            .grace_period(0)
            .preconditions(Preconditions { uid: Some(uid.clone()), resource_version: None });
        Api::call("delete a pod", pods.delete(pod.name(), &now)).await.is_ok()
    };
    (uid, done)
}
