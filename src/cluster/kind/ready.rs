//! Waits until a kind cluster that has just been made or restarted can carry traffic.

use std::collections::BTreeMap;
use std::time::Duration;

use k8s_openapi::api::core::v1::{Node, Pod};
use k8s_openapi::jiff::Timestamp;

use crate::cluster::kubeconfig::ClusterAccess;
use crate::kube::Api;
use crate::snapshot::{Object, PodExt, is_node_ready};
use crate::support::error::{Error, Result};
use crate::support::meter::Meter;
use crate::support::time::Deadline;

const READY_LIMIT: Duration = Duration::from_mins(3);

/// `started` has the time at which each node's container started.
pub(super) async fn wait(
    access: &ClusterAccess,
    started: &BTreeMap<String, Timestamp>,
    meter: &Meter,
) -> Result<Api> {
    meter.stage("Waiting for the nodes, kube-proxy and DNS");
    let mut deadline = Deadline::after(READY_LIMIT);
    let look = async || {
        let api = access.connect().await?;
        let (nodes, pods) = (Api::list(api.all()).await?, Api::list(api.all()).await?);
        Ok::<_, Error>((laggard(&nodes, &pods, started), api))
    };
    loop {
        let what = match look().await {
            Ok((Some(laggard), _)) => laggard,
            Ok((None, api)) => return Ok(api),
            Err(_) => "the API server".to_owned(),
        };
        if !deadline.pause().await {
            return Err(Error::Timeout {
                what,
                advice: "Run `k8s-practice cluster down` and start again.".to_owned(),
            });
        }
    }
}

fn laggard(nodes: &[Node], pods: &[Pod], started: &BTreeMap<String, Timestamp>) -> Option<String> {
    let is_system = |pod: &Pod| pod.namespace() == "kube-system";
    for name in started.keys() {
        let has_proxy = pods
            .iter()
            .any(|pod| pod.label("k8s-app") == Some("kube-proxy") && pod.node_name() == Some(name));
        if !has_proxy || !nodes.iter().any(|node| node.name() == name && is_node_ready(node)) {
            return Some(format!("node {name}"));
        }
    }
    // After a restart, a pod's status is the old one until its kubelet reports.
    let is_stale = |pod: &Pod| {
        let Some(node_start) = pod.node_name().and_then(|node| started.get(node)) else { return false };
        let mut running = pod
            .container_statuses()
            .filter_map(|status| status.state.as_ref()?.running.as_ref()?.started_at.as_ref());
        running.any(|since| since.0.as_second() < node_start.as_second())
    };
    let late =
        pods.iter().find(|pod| pod.is_live() && (is_stale(pod) || (is_system(pod) && !pod.is_ready())))?;
    Some(format!("pod {} in namespace {}", late.name(), late.namespace()))
}
