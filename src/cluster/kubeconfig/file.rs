//! Changes one of the user's kubeconfig files: under kubectl's lock, atomically, through links.
//! Each error completes "... because".

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{KubeconfigDocument, comments};
use crate::support::files::{absent_as_none, create_private_dir, write_atomically};
use crate::support::language::t;
use crate::support::text::decode;
use crate::support::time::Deadline;
use crate::support::yaml;

/// kubectl holds its lock for milliseconds.
const LOCK_LIMIT: Duration = Duration::from_secs(2);
const MOST_LINKS: usize = 40;

/// Like kubectl, it also reads a file of which a rewrite would lose a part, and which [`edit`] therefore refuses.
pub(super) fn read(path: &Path) -> Result<KubeconfigDocument, String> {
    let text = text(path)?;
    KubeconfigDocument::parse(&text)
        .or_else(|problem| KubeconfigDocument::from_value(yaml::first_as_kubectl(&text).ok_or(problem)?))
}

fn text(path: &Path) -> Result<String, String> {
    let bytes = absent_as_none(fs::read(path))
        .map_err(|error| t!("kubeconfig-unreadable", detail = error.to_string()))?;
    decode(&bytes.unwrap_or_default()).map_err(|_| t!("kubeconfig-not-text"))
}

pub(super) async fn edit(
    path: &Path,
    change: impl FnOnce(&mut KubeconfigDocument) -> Result<(), String>,
) -> Result<(), String> {
    let target = follow_links(path);
    if !is_writable(&target) {
        return Err(t!("kubeconfig-read-only"));
    }
    for folder in [path.parent(), target.parent()].into_iter().flatten() {
        create_private_dir(folder).map_err(|_| t!("kubeconfig-no-folder"))?;
    }
    let _lock = Lock::take(path).await?;
    let text = text(&target)?;
    let before = KubeconfigDocument::parse(&text)?;
    let mut after = before.clone();
    change(&mut after)?;
    if after == before {
        return Ok(());
    }
    write_atomically(&target, comments::kept(&text, &before, &after)?.as_bytes())
        .map_err(|error| t!("kubeconfig-unwritable", detail = error.to_string()))
}

/// A rename would replace a read-only file, and root may write to one, so the mode is asked too.
fn is_writable(path: &Path) -> bool {
    fs::metadata(path).map_or(true, |file| {
        file.is_file() && !file.permissions().readonly() && File::options().append(true).open(path).is_ok()
    })
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// The convention of kubectl and kind: whoever created `FILE.lock` may write `FILE`.
struct Lock(PathBuf);

impl Lock {
    async fn take(file: &Path) -> Result<Self, String> {
        let path = file.with_added_extension("lock");
        let mut deadline = Deadline::after(LOCK_LIMIT);
        loop {
            match File::create_new(&path) {
                Ok(_) => return Ok(Self(path)),
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(t!("kubeconfig-unlockable", detail = error.to_string()));
                }
                Err(_) if deadline.pause().await => {}
                Err(_) => {
                    return Err(t!("kubeconfig-locked", path = path.display()));
                }
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
