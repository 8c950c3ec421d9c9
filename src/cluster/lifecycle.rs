//! Makes, opens, stops and removes a home's cluster.

use super::damage::Damaged;
use super::error::ClusterError;
use super::kind::KindCluster;
use super::paths::folder;
use super::provider::{Provider, daemons};
use super::reach::{self, Rollback, revive};
use super::record::ClusterRecord;
use super::relocation::{new_name, settle, settled};
use super::{Checkpoint, Cluster, ClusterOptions, ClusterState, OwnKind, belongings, kubeconfig};
use crate::support::error::{Error, Result};
use crate::support::files::Lock;
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::random::random_hex;
use crate::support::store::StoredPath;

#[derive(Default)]
pub struct Removed {
    /// `None` if there was no cluster.
    pub name: Option<String>,
    /// The context of a cluster that was only borrowed, and is still there.
    pub borrowed: Option<String>,
    pub restored_context: Option<String>,
}

/// Reuses the cluster, restarts it or makes it, whichever it takes.
pub async fn up(
    home: &Home,
    lock: &Lock,
    cluster_options: &ClusterOptions,
    meter: &Meter,
) -> Result<Cluster> {
    let Some(mut record) = settle(home, lock, meter).await? else {
        return create(home, former_name(home, meter)?, cluster_options, meter).await;
    };
    let condition = record.condition(&folder(home)).await?;
    if !matches!(condition, ClusterState::Running | ClusterState::Stopped) {
        if condition == ClusterState::Deleted {
            meter.note(&t!("cluster-note-replaced", name = record.name));
        }
        destroy(&record, home, meter).await?;
        let cluster_options =
            if record.made { cluster_options.or_like(&record) } else { cluster_options.clone() };
        return create(home, Some(record.name), &cluster_options, meter).await;
    }
    cluster_options.agrees_with(&record, meter)?;
    if record.home.is_none() {
        record.home = Some(StoredPath::of(&home.real_path()));
        record.save(home)?;
    }
    match reach::connect(&record, &folder(home)).await {
        Ok(Some(api)) if condition == ClusterState::Running => Ok(Cluster::new(api, record, home)),
        Err(error) if record.is_borrowed() || error.downcast_ref::<Damaged>().is_some() => Err(error),
        _ => Ok(Cluster::restarted(revive(&mut record, home, lock, meter).await?, record, home)),
    }
}

/// Connects to the cluster that is there, restarting what is down. It never makes one.
pub async fn open(home: &Home, meter: &Meter) -> Result<Cluster> {
    let record = made(settled(home, meter).await?)?;
    if let Some(api) = reach::connect(&record, &folder(home)).await? {
        return Ok(Cluster::new(api, record, home));
    }
    let lock = home.lock(meter).await?;
    let mut record = made(belongings::record(home, meter)?)?;
    Ok(Cluster::restarted(revive(&mut record, home, &lock, meter).await?, record, home))
}

/// Undoes what a task has broken on purpose, whether or not the API server answers.
pub async fn restore_checkpoint(home: &Home, lock: &Lock, meter: &Meter) -> Result<()> {
    let Some((mut record, checkpoint)) = settle(home, lock, meter).await?.zip(Checkpoint::of(home)) else {
        return Ok(());
    };
    match record.condition(&folder(home)).await? {
        ClusterState::Deleted => return Ok(()),
        ClusterState::Stopped if !checkpoint.extent.nodes => {
            revive(&mut record, home, lock, meter).await?;
        }
        _ => {}
    }
    Box::pin(checkpoint.restore(&record, &folder(home), meter)).await
}

/// Connects to the cluster as it is, starting nothing.
pub async fn connect(home: &Home, meter: &Meter) -> Result<Cluster> {
    let record = made(settled(home, meter).await?)?;
    let api = reach::connect(&record, &folder(home)).await?;
    Ok(Cluster::new(
        api.ok_or_else(|| ClusterError::ClusterStopped { name: record.name.clone() })?,
        record,
        home,
    ))
}

fn made(record: Option<ClusterRecord>) -> Result<ClusterRecord> {
    record.filter(|record| record.made).ok_or_else(|| ClusterError::NoCluster.into())
}

pub async fn is_borrowed(home: &Home, lock: &Lock, meter: &Meter) -> bool {
    matches!(settle(home, lock, meter).await, Ok(Some(record)) if record.is_borrowed())
}

/// That of [`Cluster::id`], without connecting.
pub async fn id(home: &Home, lock: &Lock, meter: &Meter) -> Result<Option<String>> {
    Ok(settle(home, lock, meter).await?.map(|record| record.id))
}

pub fn exists(home: &Home, meter: &Meter) -> Result<bool> {
    Ok(belongings::made_record(home, meter)?.is_some())
}

/// Frees the memory and keeps the work. Can be repeated.
pub async fn stop(home: &Home, meter: &Meter) -> Result<()> {
    if !home.exists() {
        return Ok(());
    }
    let lock = home.lock(meter).await?;
    let record = settle(home, &lock, meter).await?;
    if belongings::has_our_files(home) {
        for daemon in daemons(&folder(home)) {
            daemon.stop().await?;
        }
    }
    match record {
        Some(ClusterRecord { provider: Provider::Kind(kind), name, .. }) => kind.stop(&name, meter).await,
        Some(ClusterRecord { provider: Provider::Existing(existing), .. }) => {
            Err(Error::Usage(t!("cluster-error-not-ours-to-stop", context = existing.context)))
        }
        _ => Ok(()),
    }
}

/// Can be repeated. `namespaces` are those that tasks were started in.
pub async fn down(home: &Home, lock: &Lock, namespaces: &[String], meter: &Meter) -> Result<Removed> {
    let record = settle(home, lock, meter).await?;
    let former = former_name(home, meter)?;
    let mut borrowed = None;
    match &record {
        Some(record @ ClusterRecord { provider: Provider::Existing(existing), .. }) => {
            borrowed = Some(existing.context.clone());
            // A cluster that is gone for good must not tie this home to it.
            let cleared =
                async { existing.clear(&record.access(&folder(home))?, &record.id, namespaces, meter).await };
            if let (Err(error), false) = (cleared.await, namespaces.is_empty()) {
                meter.warn(&t!(
                    "cluster-note-left",
                    namespaces = namespaces.join(", "),
                    problem = error.to_string()
                ));
            }
        }
        Some(record) => destroy(record, home, meter).await?,
        None if let Some(name) = belongings::unrecorded_name(home) => {
            KindCluster::delete_unrecorded(&name, &folder(home), meter).await?;
        }
        None => {}
    }
    let name = record.map(|record| record.name);
    let restored_context = kubeconfig::detach(home, name.as_deref().or(former.as_deref()), meter).await?;
    belongings::clear(home)?;
    Ok(Removed { name, borrowed, restored_context })
}

/// Removes a cluster whose making was cut short. If another command has the lock, it is still being made.
pub async fn abandon(home: &Home, meter: &Meter) -> Result<()> {
    if let Some(lock) = home.try_lock()
        && belongings::record(home, meter)?.is_some_and(|record| !record.made)
        && let Some(record) = settle(home, &lock, meter).await?
    {
        destroy(&record, home, meter).await?;
        belongings::clear(home)?;
    }
    Ok(())
}

/// An empty one of the same kind and name. The caller holds the home's lock.
pub(super) async fn remake(home: &Home, record: &ClusterRecord, meter: &Meter) -> Result<Cluster> {
    let kind = matches!(record.provider, Provider::Kind(_)).then_some(OwnKind::Kind);
    let cluster_options = ClusterOptions { kind, ..ClusterOptions::default() }.or_like(record);
    destroy(record, home, meter).await?;
    create(home, Some(record.name.clone()), &cluster_options, meter).await
}

/// With the name of the one that it replaces, so that its context is replaced too.
async fn create(
    home: &Home,
    name: Option<String>,
    cluster_options: &ClusterOptions,
    meter: &Meter,
) -> Result<Cluster> {
    let folder = &folder(home);
    belongings::require_room(home)?;
    let provider = cluster_options.choose(folder, meter).await?;
    belongings::clear(home)?;
    let namespace_prefix = cluster_options.namespace_prefix.clone();
    let mut record = ClusterRecord {
        name: name.map_or_else(new_name, Ok)?,
        id: random_hex::<8>()?,
        provider,
        namespace_prefix,
        made: false,
        has_fleet: false,
        home: Some(StoredPath::of(&home.real_path())),
    };
    let undo = Rollback::begin(folder);
    let api = match &record.provider {
        Provider::Existing(existing) => existing.connect(&record.access(folder)?).await?,
        Provider::Kind(kind) => {
            // Recorded first, so that `cluster down` finds what a kill leaves.
            record.save(home)?;
            kind.create(&record.name, folder, meter).await?;
            kind.start(&record.name, &record.access(folder)?, meter).await?
        }
        Provider::Embedded(embedded) => {
            record.save(home)?;
            embedded.create(folder, meter).await?
        }
    };
    record.made = true;
    record.save(home)?;
    undo.keep();
    Ok(Cluster::new(api, record, home))
}

async fn destroy(record: &ClusterRecord, home: &Home, meter: &Meter) -> Result<()> {
    match &record.provider {
        Provider::Kind(kind) => kind.delete(&record.name, &folder(home), meter).await,
        Provider::Embedded(_) | Provider::Existing(_) => Ok(()),
    }
}

/// Of a cluster that this home had, and has lost the record of.
fn former_name(home: &Home, meter: &Meter) -> Result<Option<String>> {
    Ok(belongings::unrecorded_name(home).or(kubeconfig::attached_name(home, meter)?))
}
