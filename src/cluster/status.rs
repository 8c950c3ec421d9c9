//! How a home's cluster is doing. Nothing here changes it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use k8s_openapi::api::core::v1::Node;
use serde::Serialize;

use super::damage::{self, Damage, Damaged, Depth, Scope};
use super::paths::{LEARNER_KUBECONFIG, folder};
use super::provider::Provider;
use super::reach::hung;
use super::relocation::settled;
use super::{ClusterState, belongings, etcd};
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
    pub damage: Vec<Damage>,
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
        self.state == ClusterState::Running
            && self.damage.is_empty()
            && self.nodes.iter().all(|node| node.ready)
    }
}

/// Of this home's cluster, which is running.
pub async fn damage_of(home: &Home, scope: &dyn Fn(&str) -> Scope, meter: &Meter) -> Result<Damaged> {
    let Some(record) = belongings::made_record(home, meter)? else { return Ok(Damaged::of_ours(Vec::new())) };
    let survey = Box::pin(damage::survey(&record, &folder(home), None, scope, Depth::Thorough)).await;
    match survey.unread {
        Some(error) if record.is_borrowed() && !matches!(error, Error::Forbidden { .. }) => Err(error),
        Some(error) if !record.is_borrowed() && survey.damage.is_empty() => Err(hung(error)),
        _ => Ok(Damaged { damage: survey.damage, is_borrowed: record.is_borrowed() }),
    }
}

pub async fn status(home: &Home, scope: &dyn Fn(&str) -> Scope, meter: &Meter) -> Result<ClusterStatus> {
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

    status.damage = damage_of(home, scope, meter).await?.damage;
    if status.damage.iter().any(damage::silences_the_api) {
        return Ok(status);
    }
    let access = record.access(&folder)?;
    let api = match &record.provider {
        Provider::Existing(existing) => existing.connect(&access).await?,
        _ => access.connect().await.map_err(hung)?,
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
