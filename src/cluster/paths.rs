//! Where a home keeps its cluster's files.

use std::path::PathBuf;

use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::home::{Home, cache_dir};
use crate::support::language::t;

pub const RECORD: &str = "cluster.json";
pub const CHECKPOINT: &str = "checkpoint.json";
/// Of a checkpoint that covers every object.
pub const CONTENTS: &str = "checkpoint-contents.json";
pub const MACHINE: &str = "script-machine";
/// For the product's own calls, which no `kubectl config` can redirect.
pub const ADMIN_KUBECONFIG: &str = "admin.kubeconfig";
/// For `kubectl` and `shell`.
pub const LEARNER_KUBECONFIG: &str = "kubeconfig";

/// All of the cluster's files are in it, and go when the cluster does.
pub fn folder(home: &Home) -> PathBuf {
    home.join("cluster")
}

/// The folder as `KUBECONFIG` can name it. That is a list, which no colon can be kept in, so such a path gets a link.
pub fn listable_folder(home: &Home) -> Result<PathBuf> {
    let folder = folder(home);
    if std::env::join_paths([&folder]).is_ok() {
        return Ok(folder);
    }
    let link = link(home)?;
    if std::env::join_paths([&link]).is_err() {
        return Err(Error::Usage(t!("usage-colon-in-home", folder = folder.display())));
    }
    link.parent().map_or(Ok(()), files::create_private_dir)?;
    match std::os::unix::fs::symlink(home.real_path().join("cluster"), &link) {
        Err(error) if !files::is_same(&link, &folder) => Err(Error::file("create", &link)(error)),
        _ => Ok(link),
    }
}

pub fn remove_link(home: &Home) -> Result<()> {
    link(home).ok().filter(|link| link.is_symlink()).map_or(Ok(()), |link| files::remove(&link))
}

fn link(home: &Home) -> Result<PathBuf> {
    Ok(cache_dir()?.join("homes").join(home.name()))
}
