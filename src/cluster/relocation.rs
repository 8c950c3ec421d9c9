//! A home that is not where its cluster was made. Moved, it keeps the cluster; copied, it leaves it to the original.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::belongings::{self, NAME_PREFIX};
use super::daemon::Daemon;
use super::kubeconfig;
use super::paths::{LEARNER_KUBECONFIG, RECORD, folder};
use super::provider::{Provider, daemons};
use super::record::ClusterRecord;
use crate::support::error::Result;
use crate::support::files::{self, Lock};
use crate::support::home::{Home, cache_dir};
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::random::random_hex;
use crate::support::store::{self, Stored, StoredPath};

/// A few small files are copied within this. Making a cluster and starting a task take longer.
const COPYING: Duration = Duration::from_secs(1);

/// Where a home has moved to. It is kept outside, since a copy made before the move has to find it.
#[derive(Serialize, Deserialize)]
struct Forwarding {
    home: StoredPath,
}

impl Stored for Forwarding {
    const VERSION: u32 = 1;
}

impl Forwarding {
    fn path(cluster: &str) -> Result<PathBuf> {
        Ok(cache_dir()?.join(format!("{cluster}.moved.json")))
    }
}

/// Not after the home's path, where another home may be made once this one has moved.
pub(super) fn new_name() -> Result<String> {
    Ok(format!("{NAME_PREFIX}{}", random_hex::<4>()?))
}

/// As [`settle`], which takes the lock only if there is something to do.
pub(super) async fn settled(home: &Home, meter: &Meter) -> Result<Option<ClusterRecord>> {
    match belongings::record(home, meter)? {
        Some(record) if !is_in_place(&record, home) => settle(home, &home.lock(meter).await?, meter).await,
        other => Ok(other),
    }
}

/// The record of a cluster that is this home's alone.
pub(super) async fn settle(home: &Home, _held: &Lock, meter: &Meter) -> Result<Option<ClusterRecord>> {
    let Some(mut record) = belongings::record(home, meter)? else { return Ok(None) };
    if is_in_place(&record, home) {
        return Ok(Some(record));
    }
    let folder = &folder(home);
    if is_a_copy(&record, home, meter)? {
        kubeconfig::disown(home, meter)?;
        // They may be hard links to the original's, whose locks would lead to its processes.
        daemons(folder).iter().flat_map(Daemon::files).try_for_each(|path| files::remove(&path))?;
        let Provider::Embedded(embedded) = &mut record.provider else {
            meter.note(&t!("note-copy-without-cluster", name = record.name));
            return belongings::clear(home).map(|()| None);
        };
        embedded.leave_port(folder)?;
        record.name = new_name()?;
        meter.note(&t!("note-copy-with-cluster", name = record.name));
    } else {
        files::create_private_dir(&cache_dir()?)?;
        store::save(
            &Forwarding::path(&record.name)?,
            &Forwarding { home: StoredPath::of(&home.real_path()) },
        )?;
    }
    if let Ok(access) = record.access(folder) {
        kubeconfig::refresh(home, &access, meter).await?;
    }
    record.home = Some(StoredPath::of(&home.real_path()));
    record.save(home)?;
    Ok(Some(record))
}

fn is_in_place(record: &ClusterRecord, home: &Home) -> bool {
    record
        .home
        .as_ref()
        .map_or_else(|| record.name == home.name(), |was| files::is_same(was.path(), &home.join("")))
}

fn is_a_copy(record: &ClusterRecord, home: &Home, meter: &Meter) -> Result<bool> {
    let own = folder(home);
    let moved = store::peek::<Forwarding>(&Forwarding::path(&record.name)?).map(|found| found.home);
    let recorded = record.home.iter().chain(&moved).map(|was| folder(&home.inner(was.path())));
    let signed_in = kubeconfig::token_files(home, &record.name, meter)?;
    let earlier: Vec<PathBuf> =
        recorded.chain(signed_in.iter().filter_map(|file| file.parent().map(Path::to_owned))).collect();
    let has_it_too = |other: &PathBuf| {
        !files::is_same(other, &own) && belongings::recorded_name(other).as_ref() == Some(&record.name)
    };
    Ok(match record.provider {
        _ if !earlier.is_empty() => earlier.iter().any(has_it_too),
        // It loses nothing by being taken for a copy.
        Provider::Embedded(_) => !daemons(&own).iter().any(Daemon::is_running),
        _ => !has_grown_in_place(&own),
    })
}

/// All that tells a move from a copy, for a record that does not say where it was: a copy's folder is no older than its files.
fn has_grown_in_place(folder: &Path) -> bool {
    let age_at_write = |name: &&str| {
        let written = folder.join(name).metadata().ok()?.modified().ok()?;
        written.duration_since(folder.metadata().ok()?.created().ok()?).ok()
    };
    [RECORD, LEARNER_KUBECONFIG].iter().filter_map(age_at_write).any(|age| age > COPYING)
}
