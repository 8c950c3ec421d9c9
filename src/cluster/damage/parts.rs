//! The processes and containers of a cluster. Their state is read, never guessed from how long they take.

use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;

use super::finding::{CONTROLLERS, Damage};
use crate::cluster::error::ClusterError;
use crate::cluster::kind::{KindCluster, NodeProcesses};
use crate::cluster::provider::{Provider, daemons};
use crate::cluster::record::ClusterRecord;
use crate::support::error::Error;

/// A server on this machine answers well within this, so that no process is looked at.
const HEAD_START: Duration = Duration::from_secs(2);
pub const OF_EVERY_NODE: [&str; 2] = ["containerd", "kubelet"];
/// The first two are what an answer takes.
pub const STATIC_PODS: [&str; 4] = ["etcd", "kube-apiserver", CONTROLLERS, "kube-scheduler"];
const ADDONS: [&str; 2] = ["kube-proxy", "coredns"];
/// A node that is younger than these seconds may still be starting its services, or its static pods.
const BOOT: [u64; 2] = [30, 120];
/// What etcd and its libraries say of files that they cannot read.
const SIGNS_OF_CORRUPTION: [&str; 9] = [
    "unexpected fault address",
    "SIGBUS",
    "bbolt.",
    "invalid database",
    "file size too small",
    "crc mismatch",
    "failed to read WAL",
    "failed to open WAL",
    "failed to recover",
];

/// Of this machine's own processes.
pub fn of_daemons(record: &ClusterRecord, folder: &Path) -> Vec<Damage> {
    let is_embedded = matches!(record.provider, Provider::Embedded(_));
    let damage = daemons(folder).into_iter().rev().filter_map(|daemon| {
        let part = daemon.name.to_owned();
        if daemon.is_running() {
            daemon.is_frozen().then_some(Damage::Frozen { part, node: None })
        } else {
            is_embedded.then_some(Damage::Stopped { part })
        }
    });
    damage.collect()
}

/// Nothing is said of what the engine does not show.
pub async fn of_nodes(kind: &KindCluster, cluster: &str) -> Vec<Damage> {
    let nodes = kind.node_states(cluster).await.unwrap_or_default();
    let of = async |(node, is_running): (String, bool)| {
        if !is_running {
            return vec![Damage::Stopped { part: node }];
        }
        kind.processes(&node).await.map(|found| within(&node, &found)).unwrap_or_default()
    };
    join_all(nodes.into_iter().map(of)).await.concat()
}

pub fn within(node: &str, found: &NodeProcesses) -> Vec<Damage> {
    let static_pods = STATIC_PODS.iter().filter(|_| node.ends_with("-control-plane"));
    let damage = OF_EVERY_NODE.iter().chain(static_pods).chain(&ADDONS).filter_map(|name| {
        let (part, node) = ((*name).to_owned(), node.to_owned());
        if found.frozen(name).next().is_some() {
            return Some(Damage::Frozen { part, node: Some(node) });
        }
        // A controller that loses its lease on a busy machine exits, and is started again.
        let is_due = match STATIC_PODS.iter().position(|own| own == name) {
            Some(index) => !found.has_manifest(name) || (index < 2 && found.age > BOOT[1]),
            None => OF_EVERY_NODE.contains(name) && found.age > BOOT[0],
        };
        (is_due && found.has_booted && !found.runs(name)).then_some(Damage::NotRunning { part, node })
    });
    damage.collect()
}

/// Then no request is answered.
pub fn silences_the_api(damage: &Damage) -> bool {
    match damage {
        Damage::Stopped { part } | Damage::Frozen { part, .. } | Damage::NotRunning { part, .. } => {
            STATIC_PODS[..2].contains(&part.as_str()) || part.ends_with("-control-plane")
        }
        _ => false,
    }
}

/// To run beside a connection. It ends only if that can never be answered.
pub async fn until_frozen(record: &ClusterRecord, folder: &Path) -> Vec<Damage> {
    tokio::time::sleep(HEAD_START).await;
    let mut damage = of_daemons(record, folder);
    if let Provider::Kind(kind) = &record.provider {
        damage.extend(of_nodes(kind, &record.name).await);
    }
    damage.retain(|own| matches!(own, Damage::Frozen { .. }));
    if damage.iter().any(silences_the_api) { damage } else { std::future::pending().await }
}

/// If that is why the embedded cluster did not start.
pub fn broken_database(error: &Error) -> Option<Damage> {
    let Some(ClusterError::PartExited { part: "etcd", log, .. }) = error.downcast_ref() else { return None };
    let printed = std::fs::read(log).ok()?;
    tells_of_corruption(&String::from_utf8_lossy(&printed))
        .then(|| Damage::Database { log: log.display().to_string() })
}

/// If that is why its last start failed.
pub fn failed_on_its_database(folder: &Path) -> Option<Damage> {
    let etcd = daemons(folder).into_iter().find(|own| own.name == "etcd" && !own.is_running())?;
    let [_, log] = etcd.files();
    let has_served = String::from_utf8_lossy(&std::fs::read(log).ok()?).contains("ready to serve");
    broken_database(&etcd.exited()).filter(|_| !has_served)
}

pub(super) fn tells_of_corruption(log: &str) -> bool {
    let is_the_machines = ["no space left", "permission denied", "cannot allocate memory"];
    SIGNS_OF_CORRUPTION.iter().any(|sign| log.contains(sign))
        && !is_the_machines.iter().any(|sign| log.contains(sign))
}
