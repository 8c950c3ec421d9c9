//! Waits until a kind cluster that has just been made or restarted can carry traffic.

use std::collections::BTreeMap;
use std::time::Duration;

use k8s_openapi::api::core::v1::{Node, Pod};
use k8s_openapi::jiff::Timestamp;

use super::engine::Engine;
use super::error::KindError;
use super::failure::Shortage;
use super::kindnet;
use crate::cluster::kubeconfig::ClusterAccess;
use crate::kube::Api;
use crate::snapshot::{Object, PodExt, is_node_ready};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::time::Deadline;

const READY_LIMIT: Duration = Duration::from_mins(3);
/// After this, the nodes' logs are read for a cause.
const USUAL_WAIT: Duration = Duration::from_secs(45);

/// `started` has the time at which each node's container started.
pub(super) async fn wait(
    engine: Engine,
    access: &ClusterAccess,
    started: &BTreeMap<String, Timestamp>,
    meter: &Meter,
) -> Result<Api> {
    meter.stage(&t!("kind-waiting"));
    let (mut deadline, mut usual) = (Deadline::after(READY_LIMIT), Some(Deadline::after(USUAL_WAIT)));
    let mut kindnet_is_replaced = false;
    let mut look = async || {
        let api = access.connect().await?;
        // The learner may have a webhook that refuses it, and the cluster works without.
        kindnet_is_replaced = kindnet_is_replaced || kindnet::lift_limits(&api).await.unwrap_or(false);
        let (nodes, pods) = (Api::list(api.all()).await?, Api::list(api.all()).await?);
        let is_capped = |node: &&String| kindnet_is_replaced && !kindnet::runs_unlimited_on(node, &pods);
        let capped = started.keys().find(is_capped).map(|name| t!("kind-late-node", name));
        Ok::<_, Error>((laggard(&nodes, &pods, started).or(capped), api))
    };
    let shortage = async || {
        let logs = engine.node_logs(started.keys().map(String::as_str)).await;
        Shortage::in_output(&logs)
            .map(|shortage| t!("kind-likely", cause = shortage.advice(engine.program())))
    };
    loop {
        let what = match look().await {
            Ok((Some(laggard), _)) => laggard,
            Ok((None, api)) => return Ok(api),
            Err(_) => t!("kind-late-server"),
        };
        if !deadline.pause().await {
            let advice = shortage().await.unwrap_or_else(|| t!("kind-start-over"));
            return Err(KindError::NotReady { what, advice }.into());
        }
        if usual.take_if(|usual| usual.has_passed()).is_some()
            && let Some(advice) = shortage().await
        {
            meter.warn(&t!("kind-slow", advice));
        }
    }
}

fn laggard(nodes: &[Node], pods: &[Pod], started: &BTreeMap<String, Timestamp>) -> Option<String> {
    for name in started.keys() {
        let has_proxy = pods
            .iter()
            .any(|pod| pod.label("k8s-app") == Some("kube-proxy") && pod.node_name() == Some(name));
        if !has_proxy || !nodes.iter().any(|node| node.name() == name && is_node_ready(node)) {
            return Some(t!("kind-late-node", name));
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
    Some(t!("kind-late-pod", name = late.name(), namespace = late.namespace()))
}

/// One that kind installed. What the learner put beside them may never become ready.
fn is_system(pod: &Pod) -> bool {
    pod.namespace() == "kube-system"
        && (pod.label("tier") == Some("control-plane")
            || matches!(pod.label("k8s-app"), Some("kube-proxy" | "kube-dns" | "kindnet")))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::json;

    #[test]
    fn only_kinds_own_pods_are_waited_for() {
        for (key, value, is_waited_for) in [
            ("k8s-app", "kube-dns", true),
            ("tier", "control-plane", true),
            ("k8s-app", "metrics-server", false),
        ] {
            let metadata = json!({"name": "a", "namespace": "kube-system", "labels": {key: value}});
            let pod = serde_json::from_value(json!({"metadata": metadata, "status": {"phase": "Pending"}}));
            let laggard = super::laggard(&[], &[pod.unwrap()], &BTreeMap::new());
            assert_eq!(laggard.is_some(), is_waited_for, "{value}");
        }
    }
}
