//! Reads saved objects and manifests into snapshots, as people save them and as repositories hold them.

mod arrange;
mod collection;
mod documents;
mod environment;
mod intake;
mod kustomize;
mod lines;
mod listing;
mod object;
mod outline;
mod overlay;
mod parse;
mod part;
mod prune;
mod refusal;
mod remark;
mod repository;
mod source;
mod strict;
mod tree;
mod walk;

use std::path::PathBuf;

pub use environment::Environment;
pub use remark::{FileCode, FileFinding, Omission, PassedOver, Place, Remarks};
pub use repository::read_all;

use crate::snapshot::Snapshot;
use crate::support::error::Result;

/// The first environment alone, of files that have to be readable to their end.
pub fn read(paths: &[PathBuf], namespace: Option<&str>) -> Result<Snapshot> {
    let (environments, remarks) = read_all(paths, namespace)?;
    match remarks.findings.iter().find(|finding| finding.is_bad_input) {
        Some(finding) => Err(finding.as_error()),
        None => Ok(environments.into_iter().next().unwrap_or_default().snapshot),
    }
}
