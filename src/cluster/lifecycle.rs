//! Makes, opens, stops and removes a home's cluster.

use super::kind::Kind;
use super::paths::folder;
use super::provider::{Provider, daemons};
use super::reach::{self, Undo, revive};
use super::record::Record;
use super::{Cluster, Condition, Wish, kubeconfig};
use crate::support::error::{Error, Result};
use crate::support::files::{self, Lock};
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::random::random_hex;

#[derive(Default)]
pub struct Removed {
    /// `None` if there was no cluster.
    pub name: Option<String>,
    /// The context of a cluster that was only borrowed, and is still there.
    pub borrowed: Option<String>,
    pub restored_context: Option<String>,
}

/// Reuses the cluster, restarts it or makes it, whichever it takes.
pub async fn up(home: &Home, lock: &Lock, wish: &Wish, meter: &Meter) -> Result<Cluster> {
    let Some(mut record) = Record::load(home, meter)? else { return create(home, wish, meter).await };
    let condition = record.condition(&folder(home)).await?;
    if !matches!(condition, Condition::Running | Condition::Stopped) {
        if condition == Condition::Deleted {
            meter.note(&format!("Cluster {} has been deleted, so a new one takes its place.", record.name));
        }
        destroy(&record, home, meter).await?;
        return create(home, &if record.made { wish.or_like(&record) } else { wish.clone() }, meter).await;
    }
    wish.agrees_with(&record, meter)?;
    match reach::connect(&record, &folder(home)).await {
        Ok(Some(api)) if condition == Condition::Running => Ok(Cluster::new(api, record, home)),
        Err(error) if record.is_borrowed() => Err(error),
        _ => Ok(Cluster::restarted(revive(&mut record, home, lock, meter).await?, record, home)),
    }
}

/// Connects to the cluster that is there, restarting what is down. It never makes one.
pub async fn open(home: &Home, meter: &Meter) -> Result<Cluster> {
    let load = || Record::load_made(home, meter)?.ok_or(Error::NoCluster);
    let record = load()?;
    if let Some(api) = reach::connect(&record, &folder(home)).await? {
        return Ok(Cluster::new(api, record, home));
    }
    let lock = home.lock(meter).await?;
    let mut record = load()?;
    Ok(Cluster::restarted(revive(&mut record, home, &lock, meter).await?, record, home))
}

/// Connects to the cluster as it is, starting nothing.
pub async fn connect(home: &Home, meter: &Meter) -> Result<Cluster> {
    let record = Record::load_made(home, meter)?.ok_or(Error::NoCluster)?;
    let api = reach::connect(&record, &folder(home)).await?;
    Ok(Cluster::new(api.ok_or_else(|| Error::ClusterStopped { name: record.name.clone() })?, record, home))
}

pub fn is_borrowed(home: &Home, meter: &Meter) -> bool {
    matches!(Record::load(home, meter), Ok(Some(record)) if record.is_borrowed())
}

pub fn exists(home: &Home, meter: &Meter) -> Result<bool> {
    Ok(Record::load_made(home, meter)?.is_some())
}

/// Frees the memory and keeps the work. Can be repeated.
pub async fn stop(home: &Home, meter: &Meter) -> Result<()> {
    if !home.exists() {
        return Ok(());
    }
    let _lock = home.lock(meter).await?;
    for daemon in daemons(&folder(home)) {
        daemon.stop().await?;
    }
    match Record::load(home, meter)? {
        Some(Record { provider: Provider::Kind(kind), name, .. }) => kind.stop(&name, meter).await,
        Some(Record { provider: Provider::Existing(existing), .. }) => Err(Error::Usage(format!(
            "The cluster of context {} is not k8s-practice's to stop. `k8s-practice cluster down` lets go of it.",
            existing.context
        ))),
        _ => Ok(()),
    }
}

/// Can be repeated. `namespaces` are those that tasks were started in.
pub async fn down(home: &Home, _held: &Lock, namespaces: &[String], meter: &Meter) -> Result<Removed> {
    let record = Record::load(home, meter)?;
    let mut borrowed = None;
    match &record {
        Some(record @ Record { provider: Provider::Existing(existing), .. }) => {
            borrowed = Some(existing.context.clone());
            // A cluster that is gone for good must not tie this home to it.
            let cleared =
                async { existing.clear(&record.access(&folder(home))?, &record.id, namespaces, meter).await };
            if let (Err(error), false) = (cleared.await, namespaces.is_empty()) {
                meter.warn(&format!(
                    "These namespaces may be left on the cluster: {}. {error}",
                    namespaces.join(", ")
                ));
            }
        }
        Some(record) => destroy(record, home, meter).await?,
        None if folder(home).exists() => Kind::delete_unrecorded(&home.name(), &folder(home), meter).await?,
        None => {}
    }
    let name = record.map(|record| record.name);
    let restored_context =
        kubeconfig::detach(home, &name.clone().unwrap_or_else(|| home.name()), meter).await?;
    clear_folder(home)?;
    Ok(Removed { name, borrowed, restored_context })
}

/// Removes a cluster whose making was cut short. If another command has the lock, it is still being made.
pub async fn abandon(home: &Home, meter: &Meter) -> Result<()> {
    if let Some(_lock) = home.try_lock()
        && let Some(record) = Record::load(home, meter)?.filter(|record| !record.made)
    {
        destroy(&record, home, meter).await?;
        clear_folder(home)?;
    }
    Ok(())
}

async fn create(home: &Home, wish: &Wish, meter: &Meter) -> Result<Cluster> {
    let folder = &folder(home);
    let provider = wish.choose(folder, meter).await?;
    clear_folder(home)?;
    let namespace_prefix = wish.namespace_prefix.clone();
    let mut record = Record {
        name: home.name(),
        id: random_hex::<8>()?,
        provider,
        namespace_prefix,
        made: false,
        has_fleet: false,
    };
    let undo = Undo::begin(folder);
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

async fn destroy(record: &Record, home: &Home, meter: &Meter) -> Result<()> {
    match &record.provider {
        Provider::Kind(kind) => kind.delete(&record.name, &folder(home), meter).await,
        Provider::Embedded(_) | Provider::Existing(_) => Ok(()),
    }
}

/// The processes go first, since their pid files are what leads to them.
fn clear_folder(home: &Home) -> Result<()> {
    let folder = folder(home);
    daemons(&folder).iter().try_for_each(super::daemon::Daemon::kill)?;
    files::remove(&folder)
}
