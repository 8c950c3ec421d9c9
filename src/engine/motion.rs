//! Whether anything in the whole cluster is still on its way, for a verifier of which nothing is known.

use k8s_openapi::api::apps::v1::{Deployment, StatefulSet};
use k8s_openapi::api::core::v1::{Pod, Service};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::jiff::Timestamp;

use crate::kube::Api;
use crate::model::workload::{WorkloadKind, WorkloadRef};
use crate::snapshot::{Object, PodExt};
use crate::support::error::Result;
use crate::support::language::t;

/// The controllers act on a write within this. Its time is stored in whole seconds.
const FRESH_SECONDS: i64 = 2;
/// A pod that has run for this long and is not ready is taken to stay so.
const WARMING_SECONDS: i64 = 20;
const STARTING: [&str; 2] = ["ContainerCreating", "PodInitializing"];

pub async fn awaited(api: &Api) -> Result<Option<String>> {
    let (pods, deployments, sets, services) = tokio::try_join!(
        Api::list(api.all::<Pod>()),
        Api::list(api.all::<Deployment>()),
        Api::list(api.all::<StatefulSet>()),
        Api::list(api.all::<Service>()),
    )?;
    let now = Timestamp::now().as_second();
    if let Some(pod) = pods.iter().find(|pod| is_on_its_way(pod, now)) {
        return Ok(Some(t!("awaited-ready", subject = WorkloadRef::new(WorkloadKind::Pod, pod.name()))));
    }
    let mut written = (pods.iter().map(|own| &own.metadata))
        .chain(deployments.iter().map(|own| &own.metadata))
        .chain(sets.iter().map(|own| &own.metadata))
        .chain(services.iter().map(|own| &own.metadata));
    Ok(written.any(|own| is_fresh(own, now)).then(|| t!("awaited-controllers")))
}

fn is_fresh(metadata: &ObjectMeta, now: i64) -> bool {
    let mut times = metadata.managed_fields.iter().flatten().filter_map(|entry| entry.time.as_ref());
    times.any(|time| (0..FRESH_SECONDS).contains(&(now - time.0.as_second())))
}

fn is_on_its_way(pod: &Pod, now: i64) -> bool {
    if pod.is_terminating() {
        return pod.metadata.finalizers.is_none();
    }
    if pod.is_finished() || pod.holds("Ready") || pod.node_name().is_none() {
        return false;
    }
    let own = pod.status.iter().flat_map(|own| [&own.init_container_statuses, &own.container_statuses]);
    let containers: Vec<_> = own.flatten().flatten().collect();
    let states = || containers.iter().filter_map(|own| own.state.as_ref());
    let mut reasons = states().filter_map(|state| state.waiting.as_ref()?.reason.as_deref());
    let started = states().filter_map(|state| state.running.as_ref()?.started_at.as_ref()).max();
    // Until its first container runs, an image may be on its way.
    reasons.all(|reason| STARTING.contains(&reason))
        && started.is_none_or(|time| now - time.0.as_second() < WARMING_SECONDS)
}
