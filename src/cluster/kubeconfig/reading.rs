//! Finds and reads kubeconfig files as kubectl does.

use std::os::unix::fs::FileTypeExt;
use std::path::{Component, Path, PathBuf};

use serde_json::{Value, json};

use super::document::LISTS;
use super::shape::{Shape, typed};
use super::{KubeconfigDocument, file};
use crate::support::error::{Error, Result};
use crate::support::language::t;

/// Within an entry. Each is relative to the file that has it.
const PATHS: [&str; 4] =
    ["/cluster/certificate-authority", "/user/client-certificate", "/user/client-key", "/user/tokenFile"];
/// So is this, unless it is a bare name.
const COMMAND: &str = "/user/exec/command";

/// The files that kubectl merges; the first to set a value wins.
pub fn user_files() -> Vec<PathBuf> {
    let listed = std::env::var_os("KUBECONFIG").unwrap_or_default();
    if listed.is_empty() {
        Vec::from_iter(std::env::home_dir().map(|home| home.join(".kube/config")))
    } else {
        std::env::split_paths(&listed).filter_map(|path| std::path::absolute(path).ok()).collect()
    }
}

/// What kubectl sees in these files, with paths in them made absolute.
pub fn merged(files: &[PathBuf]) -> Result<KubeconfigDocument> {
    // A pipe is what `KUBECONFIG=<(...)` gives.
    let is_there =
        |path: &&PathBuf| path.metadata().is_ok_and(|file| file.is_file() || file.file_type().is_fifo());
    let (mut lists, mut current) = (LISTS.map(|_| Vec::new()), None);
    for path in files.iter().filter(is_there) {
        let unusable = |problem| Error::Usage(t!("kubeconfig-unusable", path = path.display(), problem));
        let document = file::read(path).map_err(unusable)?;
        let mut fields = document.to_value();
        typed::<Shape>(&fields).map_err(unusable)?;
        current = current.or(document.current_context().map(str::to_owned));
        // A name is looked up from the front, so a later entry of the same name is never seen.
        for (list, all) in LISTS.iter().zip(&mut lists) {
            let entries = fields[list].as_array_mut().into_iter().flatten();
            all.extend(entries.map(|entry| anchored(entry.take(), path.parent().unwrap_or(path))));
        }
    }
    let mut all = json!({"current-context": current});
    for (list, entries) in LISTS.iter().zip(lists) {
        all[list] = entries.into();
    }
    Ok(KubeconfigDocument::from_value(all).unwrap_or_default())
}

fn anchored(mut entry: Value, folder: &Path) -> Value {
    for pointer in PATHS.into_iter().chain([COMMAND]) {
        if let Some(Value::String(path)) = entry.pointer_mut(pointer)
            && !path.is_empty()
            && !path.starts_with('/')
            && (pointer != COMMAND || path.contains('/'))
        {
            *path = cleaned(&folder.join(&path)).to_string_lossy().into_owned();
        }
    }
    entry
}

/// Go takes `..` off the text, even where the folder is a link.
fn cleaned(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut so_far, part| {
        if part == Component::ParentDir {
            so_far.pop();
        } else {
            so_far.push(part);
        }
        so_far
    })
}

pub fn namespace_in(path: &Path) -> Option<String> {
    let document = file::read(path).ok()?;
    document.namespace_of(document.current_context()?).map(str::to_owned)
}

pub fn current_context_in(path: &Path) -> Option<String> {
    file::read(path).ok()?.current_context().map(str::to_owned)
}
