//! Finds and reads kubeconfig files as kubectl does.

use std::path::{Path, PathBuf};

use kube::config::{Kubeconfig, KubeconfigError};

use super::{KubeconfigDocument, file};
use crate::support::error::{Error, Result};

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
    let mut all = Kubeconfig::default();
    for path in files.iter().filter(|path| path.is_file()) {
        let unusable = |problem: String| {
            Error::Usage(format!(
                "The kubeconfig {} cannot be used: {problem}. Mend it, or set KUBECONFIG.",
                path.display()
            ))
        };
        let document = file::read(path).map_err(unusable)?;
        all = Kubeconfig::read_from(path)
            .and_then(|mut next| {
                // kubectl takes an empty one for none, and writes such. For kube it would hide a later file's.
                next.current_context.take_if(|name| name.is_empty());
                all.merge(next)
            })
            .map_err(|error| match error {
                KubeconfigError::Parse(_) => unusable(wrong_value(&document)),
                other => unusable(other.to_string()),
            })?;
    }
    Ok(serde_json::to_value(all)
        .ok()
        .and_then(|value| KubeconfigDocument::from_value(value).ok())
        .unwrap_or_default())
}

/// Only its place: kube quotes the lines around it, which may hold a token.
fn wrong_value(document: &KubeconfigDocument) -> String {
    match serde_path_to_error::deserialize::<_, Kubeconfig>(document.to_value()) {
        Err(error) => format!("it has a wrong value at {}", error.path()),
        Ok(_) => "it is not a kubeconfig".to_owned(),
    }
}

pub fn namespace_in(path: &Path) -> Option<String> {
    let document = file::read(path).ok()?;
    document.namespace_of(document.current_context()?).map(str::to_owned)
}

pub fn current_context_in(path: &Path) -> Option<String> {
    file::read(path).ok()?.current_context().map(str::to_owned)
}
