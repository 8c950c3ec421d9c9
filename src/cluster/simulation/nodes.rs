//! The Node objects.

use k8s_openapi::api::core::v1::{Node, Pod};
use kube::api::{DeleteParams, ListParams, Patch, PatchParams, PostParams};
use serde_json::{Value, json};

use crate::cluster::MANAGED_BY_LABEL;
use crate::cluster::layout::{NODES, NodePlan};
use crate::kube::{Api, failure};
use crate::snapshot::{CONTROL_PLANE_LABEL, FLEET_LABEL, Object, SIMULATED_LABEL, ZONE_LABEL};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::platform::Platform;

const PREFIX: &str = "sim-";
pub(super) const FLEET_NODE: &str = "sim-fleet";
pub(super) const CPUS: u32 = 16;
pub(super) const GIBIBYTES: u32 = 64;
const PODS_PER_NODE: u32 = 2500;
/// Within the addresses that the documentation ranges have.
const PODS_IN_A_FLEET: u32 = 750;

/// Which simulated node a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SimulatedNode {
    Standard(u8),
    Fleet,
}

impl SimulatedNode {
    pub fn of(node: &str) -> Option<Self> {
        let standard = (0..).zip(&NODES).find(|(_, plan)| node.strip_prefix(PREFIX) == Some(plan.name));
        standard.map(|(index, _)| Self::Standard(index)).or((node == FLEET_NODE).then_some(Self::Fleet))
    }
}

pub fn node_name(plan: &NodePlan) -> String {
    format!("{PREFIX}{}", plan.name)
}

pub async fn missing_nodes(api: &Api) -> Result<Vec<String>> {
    let nodes = Api::list(api.all::<Node>()).await?;
    Ok(NODES.iter().map(node_name).filter(|name| nodes.iter().all(|node| node.name() != name)).collect())
}

pub async fn report_ready(api: &Api, node: &str) -> Result<()> {
    let (nodes, ready) =
        (api.all::<Node>(), Patch::Merge(json!({"status": {"conditions": [ready_condition()]}})));
    Api::call(&t!("request-heartbeat"), nodes.patch_status(node, &PatchParams::default(), &ready))
        .await
        .map(drop)
}

pub async fn register_standard_nodes(api: &Api) -> Result<()> {
    for (index, plan) in (0..).zip(&NODES) {
        let place = SimulatedNode::Standard(index);
        let mut node = node(api, &node_name(plan), PODS_PER_NODE);
        node["metadata"]["labels"][ZONE_LABEL] = plan.zone.into();
        node["spec"]["podCIDRs"] = json!(place.ranges());
        node["status"]["addresses"] =
            place.node_addresses().iter().map(|ip| json!({"type": "InternalIP", "address": ip})).collect();
        if plan.control_plane {
            node["metadata"]["labels"][CONTROL_PLANE_LABEL] = "".into();
            node["spec"]["taints"] = json!([{"key": CONTROL_PLANE_LABEL, "effect": "NoSchedule"}]);
        }
        register(api, node, &[("os", "linux"), ("arch", Platform::CURRENT.go_arch())]).await?;
    }
    Ok(())
}

/// It has no address, which a real API server would dial, and no `kubernetes.io/os` label, which would draw a kube-proxy.
pub async fn register_fleet_node(api: &Api) -> Result<()> {
    let mut node = node(api, FLEET_NODE, PODS_IN_A_FLEET);
    node["metadata"]["labels"][FLEET_LABEL] = "true".into();
    node["spec"]["taints"] = json!([{"key": FLEET_LABEL, "effect": "NoSchedule"}]);
    register(api, node, &[("arch", Platform::CURRENT.go_arch())]).await
}

/// It has no zone, so that while it is there the controller gives no Service automatic hints. It stays for a pod that
/// nothing would make again.
pub async fn remove_fleet_node(api: &Api) -> Result<()> {
    let (nodes, action) = (api.all::<Node>(), &t!("request-remove-fleet"));
    if Api::call_if_there(action, nodes.get(FLEET_NODE)).await?.is_none() {
        return Ok(());
    }
    let on_it = ListParams::default().fields(&format!("spec.nodeName={FLEET_NODE}"));
    let (pods, _) = Api::list_as::<_, Vec<Pod>>(api.all::<Pod>(), on_it).await?;
    if pods.iter().all(|pod| pod.is_terminating() || pod.metadata.owner_references.is_some()) {
        Api::call_if_there(action, nodes.delete(FLEET_NODE, &DeleteParams::background())).await?;
    }
    Ok(())
}

fn ready_condition() -> Value {
    json!({"type": "Ready", "status": "True", "reason": "Simulated", "message": "k8s-practice plays this node's kubelet"})
}

fn node(api: &Api, name: &str, pods: u32) -> Value {
    let room = json!({"cpu": CPUS.to_string(), "memory": format!("{GIBIBYTES}Gi"), "ephemeral-storage": "100Gi", "pods": pods.to_string()});
    json!({
        "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name, MANAGED_BY_LABEL: env!("CARGO_PKG_NAME"), SIMULATED_LABEL: "true"}},
        "spec": {},
        "status": {"capacity": room, "allocatable": room, "conditions": [ready_condition()], "nodeInfo": {"kubeletVersion": api.release}},
    })
}

/// A Node that is there gets the labels of its `platform` again, as from a kubelet. Its others may be the learner's work.
async fn register(api: &Api, mut node: Value, platform: &[(&str, &str)]) -> Result<()> {
    let action = &t!("request-register-node");
    let mut labels = json!({});
    for (key, value) in platform {
        for key in [format!("kubernetes.io/{key}"), format!("beta.kubernetes.io/{key}")] {
            (labels[&key], node["metadata"]["labels"][&key]) = ((*value).into(), (*value).into());
        }
    }
    let node: Node = serde_json::from_value(node).map_err(|error| Error::ClusterUnavailable {
        action: action.to_owned(),
        detail: error.to_string(),
    })?;
    match Api::attempt(action, api.all().create(&PostParams::default(), &node)).await? {
        Ok(_) => Ok(()),
        Err(refused) if refused.is_already_exists() => {
            let (nodes, patch) = (api.all::<Node>(), Patch::Merge(json!({"metadata": {"labels": labels}})));
            Api::call(action, nodes.patch(node.name(), &PatchParams::default(), &patch)).await.map(drop)
        }
        Err(refused) => Err(failure(action, &refused)),
    }
}
