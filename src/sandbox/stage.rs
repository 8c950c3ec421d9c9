//! A private folder for what a sandbox needs from outside. Root's scripts run as nobody, who cannot reach root's files.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, chown};
use std::path::{Path, PathBuf};

pub const NOBODY: u32 = 65534;

pub struct StagingDir(tempfile::TempDir);

/// The user that scripts run as, unless it is the grader's own.
pub fn other_user() -> Option<u32> {
    rustix::process::geteuid().is_root().then_some(NOBODY)
}

impl StagingDir {
    /// Not under `TMPDIR`, which may be closed to nobody, or too long for a socket's path.
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        let folder =
            builder.prefix("k8s-practice-").permissions(Permissions::from_mode(0o700)).tempdir_in("/tmp")?;
        // Root stays the owner, so that nobody else can put another program there.
        if let Some(group) = other_user() {
            chown(folder.path(), None, Some(group))?;
            fs::set_permissions(folder.path(), Permissions::from_mode(0o710))?;
        }
        Ok(Self(folder))
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Where the scripts' user finds this program.
    pub fn program(&self, path: &Path, name: &str) -> io::Result<PathBuf> {
        if other_user().is_none() {
            return path.canonicalize();
        }
        let copy = self.join(name);
        fs::copy(path, &copy)?;
        fs::set_permissions(&copy, Permissions::from_mode(0o755)).map(|()| copy)
    }
}
