//! When the work in a git clone was last changed.

use std::path::Path;
use std::process::{Command, Stdio};

use k8s_openapi::jiff::Timestamp;

/// Of the last commit that touched one of these folders. `None` without a whole clone, such a commit, or git.
pub fn last_change(clone: &Path, folders: &[&str]) -> Option<Timestamp> {
    let repository = clone.join(".git");
    repository.symlink_metadata().ok().filter(std::fs::Metadata::is_dir)?;
    // The oldest commit of a shallow clone seems to have touched everything.
    (!repository.join("shallow").exists()).then_some(())?;
    // Plumbing, with no way to fetch, runs no program that the clone's configuration names.
    let listed = Command::new("git")
        .env_clear()
        .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
        .envs([("GIT_ALLOW_PROTOCOL", "none"), ("GIT_NO_LAZY_FETCH", "1")])
        .env("GIT_DIR", repository)
        .args(["--no-pager", "-c", "core.fsmonitor=false", "rev-list", "-1", "--timestamp", "HEAD", "--"])
        .args(folders)
        .stdin(Stdio::null())
        .output()
        .ok()?;
    Timestamp::from_second(std::str::from_utf8(&listed.stdout).ok()?.split(' ').next()?.parse().ok()?).ok()
}
