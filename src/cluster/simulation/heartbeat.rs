//! Keeps the fleet's node Ready where a node lifecycle controller watches it, as on kind.

use std::time::Duration;

use k8s_openapi::api::coordination::v1::Lease;
use k8s_openapi::api::core::v1::Node;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::MicroTime;
use k8s_openapi::jiff::Timestamp;
use kube::api::{Patch, PatchParams};
use serde_json::json;

use super::nodes::{FLEET_NODE, report_ready};
use crate::kube::Api;
use crate::snapshot::{Object, is_node_ready};
use crate::support::error::Result;
use crate::support::language::t;

const PERIOD: Duration = Duration::from_secs(10);

pub(super) async fn keep_up(api: &Api) {
    loop {
        // One that fails is made up for by the next.
        let _ = beat(api).await;
        tokio::time::sleep(PERIOD).await;
    }
}

async fn beat(api: &Api) -> Result<()> {
    let (nodes, action) = (api.all::<Node>(), &t!("request-heartbeat"));
    let Some(node) = Api::call_if_there(action, nodes.get(FLEET_NODE)).await? else { return Ok(()) };
    let lease = json!({
        "apiVersion": "coordination.k8s.io/v1",
        "kind": "Lease",
        "metadata": {"name": FLEET_NODE, "ownerReferences": [{"apiVersion": "v1", "kind": "Node", "name": FLEET_NODE, "uid": node.uid()}]},
        "spec": {"holderIdentity": FLEET_NODE, "leaseDurationSeconds": 40, "renewTime": MicroTime(Timestamp::now())},
    });
    let own = PatchParams::apply(env!("CARGO_PKG_NAME")).force();
    Api::call(action, api.within::<Lease>("kube-node-lease").patch(FLEET_NODE, &own, &Patch::Apply(lease)))
        .await?;
    if !is_node_ready(&node) {
        report_ready(api, FLEET_NODE).await?;
    }
    Ok(())
}
