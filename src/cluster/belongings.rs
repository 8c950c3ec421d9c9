//! Which files of a home's `cluster/` are ours. The home may be a project's folder that has one of its own.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use super::daemon::Daemon;
use super::kubeconfig::current_context_in;
use super::paths::{
    self, ADMIN_KUBECONFIG, CHECKPOINT, CONTENTS, LEARNER_KUBECONFIG, MACHINE, RECORD, folder,
};
use super::provider::{Provider, daemons};
use super::record::ClusterRecord;
use super::{embedded, kind};
use crate::support::error::{Error, Result};
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::{files, store};

pub(super) const NAME_PREFIX: &str = "k8s-practice-";
/// The bits of a mode that let anyone but the owner in.
const OTHERS: u32 = 0o077;

/// Enough of a record to tell it from a project's own file of that name.
#[derive(serde::Deserialize)]
struct Named {
    name: String,
    #[serde(rename = "hasFleet")]
    _has_fleet: bool,
}

/// By its record or, if that is lost, by what else only we write.
pub fn has_our_files(home: &Home) -> bool {
    let folder = folder(home);
    let has_keys = || embedded::has_our_keys(&folder);
    let has_set_aside = || folder.join(RECORD).with_added_extension("damaged-1").exists();
    let has_record = || {
        fs::read(folder.join(RECORD))
            .is_ok_and(|bytes| bytes.is_empty() || String::from_utf8_lossy(&bytes).contains(NAME_PREFIX))
    };
    // The very first write was killed.
    let has_only_a_draft =
        || files::entries(&folder).is_ok_and(|all| matches!(&all[..], [only] if is_left_over(only)));
    recorded_name(&folder).is_some()
        || has_only_a_draft()
        || has_keys()
        || name_by_kind(&folder).is_some()
        || (name_for_learner(&folder).is_some() && (has_set_aside() || has_record()))
}

pub(super) fn record(home: &Home, meter: &Meter) -> Result<Option<ClusterRecord>> {
    if has_our_files(home) { store::load(&folder(home).join(RECORD), meter) } else { Ok(None) }
}

/// `None` also for a cluster that was not made to the end.
pub(super) fn made_record(home: &Home, meter: &Meter) -> Result<Option<ClusterRecord>> {
    Ok(record(home, meter)?.filter(|record| record.made))
}

pub(super) fn recorded_name(folder: &Path) -> Option<String> {
    store::peek::<Named>(&folder.join(RECORD)).map(|record| record.name)
}

/// Of a cluster whose record is lost.
pub(super) fn unrecorded_name(home: &Home) -> Option<String> {
    let folder = folder(home);
    name_by_kind(&folder).or_else(|| name_for_learner(&folder)).filter(|_| has_our_files(home))
}

fn name_by_kind(folder: &Path) -> Option<String> {
    let context = current_context_in(&folder.join(ADMIN_KUBECONFIG))?;
    context.strip_prefix("kind-").filter(|name| name.starts_with(NAME_PREFIX)).map(str::to_owned)
}

fn name_for_learner(folder: &Path) -> Option<String> {
    current_context_in(&folder.join(LEARNER_KUBECONFIG)).filter(|name| name.starts_with(NAME_PREFIX))
}

/// A cluster's files may replace nothing, and only the folder's mode keeps other users from its etcd.
pub(super) fn require_room(home: &Home) -> Result<()> {
    let folder = folder(home);
    if has_our_files(home) {
        return Ok(());
    }
    files::remove_if_empty(&folder);
    let is_private = |found: fs::Metadata| found.is_dir() && found.permissions().mode() & OTHERS == 0;
    let is_shared = fs::metadata(&folder).is_ok_and(|found| !is_private(found));
    let in_the_way = own_paths(&folder).find(|path| path.symlink_metadata().is_ok());
    in_the_way.or(is_shared.then_some(folder)).map_or(Ok(()), |path| Err(Error::ForeignFile { path }))
}

/// The processes go first, since their pid files are what leads to them, and the record last, so that this can be repeated.
pub(super) fn clear(home: &Home) -> Result<()> {
    let folder = folder(home);
    if has_our_files(home) {
        daemons(&folder).iter().try_for_each(Daemon::kill)?;
        let left_over =
            files::entries(&folder).unwrap_or_default().into_iter().filter(|path| is_left_over(path));
        left_over.chain(own_paths(&folder)).try_for_each(|path| files::remove(&path))?;
        files::remove_if_empty(&folder);
    }
    paths::remove_link(home)
}

fn own_paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let of_daemons = daemons(folder).into_iter().flat_map(|daemon| daemon.files());
    let kubeconfigs = [ADMIN_KUBECONFIG, LEARNER_KUBECONFIG];
    let locks = kubeconfigs.map(|name| folder.join(name).with_added_extension("lock"));
    let of_provider: Vec<&str> =
        match store::peek::<ClusterRecord>(&folder.join(RECORD)).map(|record| record.provider) {
            Some(Provider::Kind(_)) => kind::FILES.to_vec(),
            Some(Provider::Embedded(_)) => embedded::files().collect(),
            Some(Provider::Existing(_)) => Vec::new(),
            None => kind::FILES.into_iter().chain(embedded::files()).collect(),
        };
    let names = of_provider.into_iter().chain(kubeconfigs).chain([MACHINE, CONTENTS, CHECKPOINT, RECORD]);
    of_daemons.chain(locks).chain(names.map(|name| folder.join(name)))
}

/// A record that was set aside, or the draft of a write that was killed.
fn is_left_over(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(files::DRAFT_PREFIX)
        || name.strip_prefix(RECORD).is_some_and(|rest| rest.starts_with(".damaged-"))
}
