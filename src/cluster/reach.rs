//! Connects to a recorded cluster, and brings back the parts of it that are down.

use std::path::Path;
use std::pin::pin;
use std::time::Duration;

use rustix::process::Pid;

use super::daemon::Daemon;
use super::damage::{self, Damaged};
use super::embedded::Embedded;
use super::error::ClusterError;
use super::kind::KindCluster;
use super::kubeconfig::{self, ClusterAccess};
use super::paths::{CHECKPOINT, folder};
use super::provider::{Provider, daemons};
use super::record::ClusterRecord;
use super::{ClusterState, simulation};
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::files::Lock;
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;

/// An API server on this machine answers well within this, so the engine is rarely asked.
const HEAD_START: Duration = Duration::from_millis(500);
/// For the parts that work to come back after their API server has.
const RECOVERY: Duration = Duration::from_secs(30);

/// `None` if a part is down. It starts nothing, and so needs no lock.
pub(super) async fn connect(record: &ClusterRecord, folder: &Path) -> Result<Option<Api>> {
    tokio::select! {
        biased;
        outcome = Box::pin(try_to_connect(record, folder)) => outcome,
        damage = Box::pin(damage::until_frozen(record, folder)) => Err(Damaged::of_ours(damage).into()),
    }
}

async fn try_to_connect(record: &ClusterRecord, folder: &Path) -> Result<Option<Api>> {
    let deleted = || ClusterError::ClusterDeleted { name: record.name.clone() }.into();
    match &record.provider {
        Provider::Existing(existing) => existing.connect(&record.access(folder)?).await.map(Some),
        Provider::Embedded(_) => match Embedded::condition(folder) {
            // A part that was killed a moment ago still looks alive.
            ClusterState::Running => Ok(record.access(folder)?.connect().await.ok()),
            ClusterState::Stopped => Ok(None),
            _ => Err(deleted()),
        },
        Provider::Kind(kind) => match connect_to_kind(kind, &record.name, &record.access(folder)?).await? {
            Ok(api) => Ok((!record.has_fleet || simulation::daemon(folder).is_running()).then_some(api)),
            Err(ClusterState::Stopped) => Ok(None),
            Err(_) => Err(deleted()),
        },
    }
}

/// The connection, or the state of the nodes that explains why there is none.
async fn connect_to_kind(
    kind: &KindCluster,
    name: &str,
    access: &ClusterAccess,
) -> Result<std::result::Result<Api, ClusterState>> {
    let mut connecting = pin!(access.connect());
    let asking = async {
        tokio::time::sleep(HEAD_START).await;
        kind.condition(name).await
    };
    let (failure, condition) = tokio::select! {
        connected = &mut connecting => match connected {
            Ok(api) => return Ok(Ok(api)),
            Err(failure) => (Some(failure), kind.condition(name).await?),
        },
        condition = asking => (None, condition?),
    };
    match (condition, failure) {
        (ClusterState::Running, Some(failure)) => Err(hung(failure)),
        (ClusterState::Running, None) => connecting.await.map(Ok).map_err(hung),
        (other, _) => Ok(Err(other)),
    }
}

/// For a cluster of ours whose parts are up.
pub(super) fn hung(error: Error) -> Error {
    match error {
        Error::ClusterUnavailable { detail, .. } => ClusterError::ClusterHung { detail }.into(),
        other => other,
    }
}

pub(super) async fn revive(
    record: &mut ClusterRecord,
    home: &Home,
    _held: &Lock,
    meter: &Meter,
) -> Result<Api> {
    let folder = &folder(home);
    if let Provider::Embedded(embedded) = &mut record.provider
        && embedded.secure_port(folder)?
    {
        meter.note(&t!("cluster-note-port-moved", port = embedded.port));
        record.save(home)?;
        kubeconfig::refresh(home, &record.access(folder)?, meter).await?;
    }
    let undo = Rollback::begin(folder);
    let starting = async {
        match &record.provider {
            Provider::Embedded(embedded) => embedded.start(folder, meter).await,
            // A task has broken it, so it may never be whole.
            Provider::Kind(kind) if folder.join(CHECKPOINT).exists() => {
                kind.start_nodes(&record.name, meter).await?;
                let access = record.access(folder)?;
                let api = access.connect_when_ready().await?;
                let _ = tokio::time::timeout(RECOVERY, kind.start(&record.name, &access, meter)).await;
                Ok(api)
            }
            Provider::Kind(kind) => kind.start(&record.name, &record.access(folder)?, meter).await,
            Provider::Existing(existing) => existing.connect(&record.access(folder)?).await,
        }
    };
    let api = tokio::select! {
        started = Box::pin(starting) => started.map_err(|error| match damage::broken_database(&error) {
            Some(damage) => Damaged::of_ours(vec![damage]).into(),
            None => error,
        })?,
        damage = Box::pin(damage::outlasting_a_start(record, folder)) => return Err(Damaged::of_ours(damage).into()),
    };
    if record.has_fleet {
        simulation::ensure_running(folder)?;
    }
    undo.keep();
    Ok(api)
}

/// Ends the background processes that were started since it began, unless the start is seen through.
pub(super) struct Rollback(Vec<(Daemon, Option<Pid>)>);

impl Rollback {
    pub fn begin(folder: &Path) -> Self {
        let with_pid = |daemon: Daemon| {
            let pid = daemon.pid().filter(|_| daemon.is_running());
            (daemon, pid)
        };
        Self(daemons(folder).into_iter().map(with_pid).collect())
    }

    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Rollback {
    fn drop(&mut self) {
        for (daemon, _) in
            self.0.iter().filter(|(daemon, before)| before.is_none() || daemon.pid() != *before)
        {
            let _ = daemon.kill();
        }
    }
}
