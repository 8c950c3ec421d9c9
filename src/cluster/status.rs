//! How a home's cluster is doing. Nothing here changes it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use k8s_openapi::api::core::v1::Node;
use serde::Serialize;

use super::Condition;
use super::reach::connect;
use super::record::{Paths, Provider, Record};
use crate::snapshot::{Family, Object, is_node_ready, zone_of};
use crate::source::Api;
use crate::support::error::Result;
use crate::support::home::Home;
use crate::support::meter::Meter;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub state: Condition,
    pub name: Option<String>,
    pub kind: Option<&'static str>,
    pub engine: Option<&'static str>,
    pub node_image: Option<String>,
    pub kubernetes: Option<String>,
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
}

impl Status {
    pub fn is_healthy(&self) -> bool {
        self.state == Condition::Running && self.nodes.iter().all(|node| node.ready)
    }
}

pub async fn status(home: &Home, meter: &Meter) -> Result<Status> {
    let mut status = Status {
        state: Condition::Absent,
        name: None,
        kind: None,
        engine: None,
        node_image: None,
        kubernetes: None,
        server: None,
        kubeconfig: None,
        ip_families: BTreeSet::new(),
        nodes: Vec::new(),
    };
    let Some(record) = Record::load(home, meter)? else { return Ok(status) };
    let Provider::Kind(kind) = &record.provider;
    status.name = Some(record.name.clone());
    (status.kind, status.engine, status.node_image) =
        (Some("kind"), Some(kind.engine.program()), Some(kind.image.clone()));
    status.state =
        if record.made.is_some() { kind.condition(&record.name).await? } else { Condition::Unfinished };
    if status.state != Condition::Running {
        return Ok(status);
    }

    let access = record.access(home)?;
    let api = connect(&access).await?;
    let nodes = Api::list(api.all::<Node>()).await?;
    let ranges = nodes.iter().filter_map(|node| node.spec.as_ref()?.pod_cidrs.as_ref()).flatten();
    status.ip_families =
        ranges.map(|range| if range.contains(':') { Family::IPv6 } else { Family::IPv4 }).collect();
    let node = |node: &Node| NodeStatus {
        name: node.name().to_owned(),
        zone: zone_of(node).map(str::to_owned),
        ready: is_node_ready(node),
    };
    status.nodes = nodes.iter().map(node).collect();
    status.kubernetes = Some(api.release);
    status.server = access.cluster["server"].as_str().map(str::to_owned);
    status.kubeconfig = Some(Paths::of(home).learner_kubeconfig);
    Ok(status)
}
