//! The way onto a node of our own kind cluster.

use std::process::Command;

use super::error::ClusterError;
use super::kind::KindCluster;
use super::layout::NODES;
use super::provider::Provider;
use super::record::ClusterRecord;
use super::{Cluster, belongings};
use crate::kube::Ran;
use crate::support::error::{Error, Result};
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;

impl Cluster {
    /// As root. The error says why it did not run.
    pub async fn run_on_node(&self, node: &str, words: &[String]) -> std::result::Result<Ran, String> {
        let (kind, container) = container(&self.record, node).map_err(|error| error.to_string())?;
        kind.run_on(&container, words).await
    }
}

/// It asks nothing of the API server, which may be what is to be mended.
pub async fn node_shell(home: &Home, node: &str, has_terminal: bool, meter: &Meter) -> Result<Command> {
    let record = belongings::made_record(home, meter)?.ok_or(ClusterError::NoCluster)?;
    let (kind, container) = container(&record, node)?;
    if !kind.node_states(&record.name).await?.contains(&(container.clone(), true)) {
        return Err(ClusterError::ClusterStopped { name: record.name }.into());
    }
    Ok(kind.shell_on(&container, has_terminal))
}

/// A node goes by its name, with or without the cluster's. No other container can be named.
fn container<'a>(record: &'a ClusterRecord, node: &str) -> Result<(&'a KindCluster, String)> {
    let Provider::Kind(kind) = &record.provider else { return Err(ClusterError::NoNodeShell.into()) };
    let (prefix, names) = (format!("{}-", record.name), NODES.map(|plan| plan.name));
    let name = node.strip_prefix("node/").unwrap_or(node);
    match name.strip_prefix(&prefix).unwrap_or(name) {
        own if names.contains(&own) => Ok((kind, format!("{prefix}{own}"))),
        _ => Err(Error::Usage(t!("usage-no-such-node", node, nodes = names.join(", ")))),
    }
}
