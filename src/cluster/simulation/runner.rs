//! The background process: lists pods, watches them, and does each one's duty.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::path::Path;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use k8s_openapi::api::core::v1::{Event, EventSource, Pod};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use k8s_openapi::jiff::Timestamp;
use kube::Resource;
use kube::api::{
    DeleteParams, ListParams, Patch, PatchParams, PostParams, Preconditions, WatchEvent, WatchParams,
};
use serde_json::json;

use super::addresses::Allocator;
use super::heartbeat;
use super::images::unknown_images;
use super::nodes::SimulatedNode;
use super::sync::Kubelet;
use super::warning::Warning;
use crate::cluster::kubeconfig::ClusterAccess;
use crate::cluster::paths::ADMIN_KUBECONFIG;
use crate::kube::Api;
use crate::model::workload::{configs_of, is_switched_off};
use crate::snapshot::{Object, PodExt};
use crate::support::error::Result;

const RECONNECT: Duration = Duration::from_millis(200);
const TICK: Duration = Duration::from_millis(250);
const WRITES_AT_ONCE: usize = 8;

/// Runs in the cluster's folder, until it is signalled or the folder is gone.
pub async fn run() -> Result<()> {
    let mut pods = Pods::default();
    loop {
        if let Ok(api) = ClusterAccess::load(Path::new(ADMIN_KUBECONFIG), "admin")?.connect().await {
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
    memories: BTreeMap<String, Memory>,
    changed: BTreeSet<String>,
    being_written: BTreeSet<String>,
    wakes: BTreeSet<(i64, String)>,
    allocator: Allocator,
}

/// What a pod's status does not hold.
#[derive(Clone, Default)]
struct Memory {
    flipped: Option<i64>,
    warned: BTreeSet<Warning>,
}

/// One look at a pod.
struct Turn {
    pod: Pod,
    addresses: Vec<IpAddr>,
    host: IpAddr,
    memory: Memory,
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
                && let Some(mut turn) = self.next_turn()
            {
                writes.push(async move {
                    let wake =
                        turn.take(api).await.unwrap_or_else(|_| Some(Timestamp::now().as_second() + 1));
                    (turn, wake)
                });
            }
            tokio::select! {
                event = events.next() => match event {
                    Some(Ok(WatchEvent::Added(pod) | WatchEvent::Modified(pod))) => self.update(pod),
                    Some(Ok(WatchEvent::Deleted(pod))) => self.forget(pod.uid()),
                    Some(Ok(WatchEvent::Bookmark(_))) => {}
                    _ => return Ok(()),
                },
                Some((turn, wake)) = writes.next() => {
                    let uid = turn.pod.uid();
                    self.being_written.remove(uid);
                    self.wakes.extend(wake.map(|at| (at, uid.to_owned())));
                    if let Some(memory) = self.memories.get_mut(uid) {
                        memory.warned = turn.memory.warned;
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
        if pod.node_name().and_then(SimulatedNode::of).is_some() {
            pod.metadata.managed_fields = None;
            self.allocator.observe(&pod);
            self.changed.insert(pod.uid().to_owned());
            let memory = self.memories.entry(pod.uid().to_owned()).or_default();
            let before = self.all.get(pod.uid());
            if before
                .is_some_and(|before| is_switched_off(&before.metadata) != is_switched_off(&pod.metadata))
            {
                memory.flipped = Some(Timestamp::now().as_second());
            }
            self.all.insert(pod.uid().to_owned(), pod);
        }
    }

    fn forget(&mut self, uid: &str) {
        self.all.remove(uid);
        self.memories.remove(uid);
        self.allocator.release(uid);
    }

    fn next_turn(&mut self) -> Option<Turn> {
        loop {
            let uid = self.changed.difference(&self.being_written).next()?.clone();
            self.changed.remove(&uid);
            if let Some(turn) = self.turn(&uid) {
                self.being_written.insert(uid);
                return Some(turn);
            }
        }
    }

    fn turn(&mut self, uid: &str) -> Option<Turn> {
        let pod = self.all.get(uid)?.clone();
        let place = SimulatedNode::of(pod.node_name()?)?;
        let (addresses, host) = (self.allocator.addresses(&pod, place)?, *place.node_addresses().first()?);
        Some(Turn { pod, addresses, host, memory: self.memories.get(uid)?.clone() })
    }
}

impl Turn {
    /// Each write holds only for the pod as it was seen. Gives the second at which to look again.
    async fn take(&mut self, api: &Api) -> Result<Option<i64>> {
        let Self { pod, addresses, host, memory } = self;
        let Some(spec) = &pod.spec else { return Ok(None) };
        let wanted = configs_of(spec).filter(|_| pod.phase() == "Pending").collect();
        let (configs, unknown_images) =
            &(api.configs(pod.namespace(), wanted).await?, unknown_images(api, spec).await?);
        let (now, flipped, version) = (Timestamp::now(), memory.flipped, api.version);
        let duty =
            Kubelet { pod, spec, addresses, host: *host, configs, unknown_images, flipped, now, version }
                .duty();
        let pods = api.within::<Pod>(pod.namespace());
        if let Some(status) = duty.status {
            let patch =
                json!({"metadata": {"resourceVersion": pod.metadata.resource_version}, "status": status});
            let (patch, params) = (Patch::Strategic(patch), PatchParams::default());
            Api::call("take a pod's status", pods.patch_status(pod.name(), &params, &patch)).await?;
        } else if duty.delete {
            let only_this = Preconditions { uid: pod.metadata.uid.clone(), resource_version: None };
            let at_once = DeleteParams::default().grace_period(0).preconditions(only_this);
            Api::call("delete a pod", pods.delete(pod.name(), &at_once)).await?;
        }
        for warning in duty.warnings {
            if memory.warned.insert(warning.clone()) {
                let (events, event) = (api.within::<Event>(pod.namespace()), event(pod, warning, now));
                Api::call("take an event", events.create(&PostParams::default(), &event)).await?;
            }
        }
        Ok(duty.wake)
    }
}

fn event(pod: &Pod, Warning { reason, message }: Warning, now: Timestamp) -> Event {
    Event {
        metadata: ObjectMeta { generate_name: Some("kubelet-".to_owned()), ..ObjectMeta::default() },
        involved_object: pod.object_ref(&()),
        type_: Some("Warning".to_owned()),
        reason: Some(reason.to_owned()),
        message: Some(message),
        source: Some(EventSource {
            component: Some("kubelet".to_owned()),
            host: pod.node_name().map(str::to_owned),
        }),
        first_timestamp: Some(Time(now)),
        last_timestamp: Some(Time(now)),
        count: Some(1),
        ..Event::default()
    }
}
