//! How a home's cluster is doing. Nothing here changes it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use k8s_openapi::api::core::v1::Node;
use serde::Serialize;

use super::error::ClusterError;
use super::paths::{LEARNER_KUBECONFIG, folder};
use super::provider::Provider;
use super::relocation::settled;
use super::{ClusterState, etcd};
use crate::kube::Api;
use crate::snapshot::{Family, Object, is_node_ready, is_simulated, zone_of};
use crate::support::error::{Error, Result};
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::secrets;

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClusterStatus {
    pub state: ClusterState,
    pub name: Option<String>,
    pub kind: Option<&'static str>,
    pub engine: Option<&'static str>,
    pub node_image: Option<String>,
    /// Of an existing cluster.
    pub context: Option<String>,
    pub namespace_prefix: Option<String>,
    pub kubernetes: Option<String>,
    pub etcd: Option<String>,
    pub server: Option<String>,
    pub kubeconfig: Option<PathBuf>,
    pub ip_families: BTreeSet<Family>,
    pub nodes: Vec<NodeStatus>,
}

#[derive(Debug, Serialize)]
pub struct NodeStatus {
    pub name: String,
    pub zone: Option<String>,
    pub ready: bool,
    pub simulated: bool,
}

impl ClusterStatus {
    pub fn is_healthy(&self) -> bool {
        self.state == ClusterState::Running && self.nodes.iter().all(|node| node.ready)
    }
}

pub async fn status(home: &Home, meter: &Meter) -> Result<ClusterStatus> {
    let Some(record) = settled(home, meter).await? else { return Ok(ClusterStatus::default()) };
    let folder = folder(home);
    let mut status = ClusterStatus {
        state: record.condition(&folder).await?,
        name: Some(record.name.clone()),
        kind: Some((&record.provider).into()),
        namespace_prefix: record.namespace_prefix.clone(),
        ..ClusterStatus::default()
    };
    match &record.provider {
        Provider::Kind(kind) => {
            (status.engine, status.node_image) = (Some(kind.engine.program()), Some(kind.image.clone()));
        }
        Provider::Existing(existing) => status.context = Some(existing.context.clone()),
        Provider::Embedded(_) => {}
    }
    if status.state != ClusterState::Running {
        return Ok(status);
    }

    let access = record.access(&folder)?;
    let api = match &record.provider {
        Provider::Existing(existing) => existing.connect(&access).await?,
        _ => access.connect().await.map_err(|error| match error {
            Error::ClusterUnavailable { detail, .. } => ClusterError::ClusterHung { detail }.into(),
            other => other,
        })?,
    };
    let nodes = Api::list(api.all::<Node>()).await?;
    let ranges = nodes.iter().filter_map(|node| node.spec.as_ref()?.pod_cidrs.as_ref()).flatten();
    status.ip_families =
        ranges.map(|range| if range.contains(':') { Family::IPv6 } else { Family::IPv4 }).collect();
    let node = |node: &Node| NodeStatus {
        name: node.name().to_owned(),
        zone: zone_of(node).map(str::to_owned),
        ready: is_node_ready(node),
        simulated: is_simulated(node),
    };
    status.nodes = nodes.iter().map(node).collect();
    status.etcd = etcd::version(Some(&record), &api).await;
    status.kubernetes = Some(api.release);
    status.server = access.server().map(secrets::hidden);
    status.kubeconfig = Some(folder.join(LEARNER_KUBECONFIG));
    Ok(status)
}
