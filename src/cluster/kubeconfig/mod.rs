//! The one context that is added to the user's kubeconfig, and taken out again.

mod access;
mod comments;
mod document;
mod error;
mod file;
mod memory;
mod own_file;
mod reading;
mod shape;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use access::{ClusterAccess, Entries, KubeconfigEntry};
use document::KubeconfigDocument;
pub use error::KubeconfigError;
use memory::ContextMemory;
pub use memory::{attached_name, disown, is_attached, keeps_context, remember_choice};
pub use reading::{current_context_in, merged, namespace_in, user_files};

use super::paths::{self, LEARNER_KUBECONFIG};
use crate::support::error::Result;
use crate::support::files;
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;

/// Where the user's own kubectl now points.
#[derive(Clone, Debug)]
pub enum KubectlContext {
    /// `earlier` is the context that was current until now, if another one was.
    Here {
        file: PathBuf,
        earlier: Option<String>,
    },
    Elsewhere {
        why: String,
    },
}

/// Where the user's kubeconfig takes this context's token from.
pub fn token_files(home: &Home, name: &str, meter: &Meter) -> Result<Vec<PathBuf>> {
    let token_file = |path: &PathBuf| {
        Some(file::read(path).ok()?.borrow(name, name).ok()?.user["tokenFile"].as_str()?.into())
    };
    Ok(ContextMemory::load(home, meter)?.files.keys().filter_map(token_file).collect())
}

/// Gives the cluster's new address to every file that has its context, and changes no current context.
pub async fn refresh(home: &Home, access: &ClusterAccess, meter: &Meter) -> Result<()> {
    let own = paths::folder(home).join(LEARNER_KUBECONFIG);
    access.save_alone(&own, namespace_in(&own).as_deref())?;
    let memory = ContextMemory::load(home, meter)?;
    for path in memory
        .files
        .keys()
        .filter(|path| file::read(path).is_ok_and(|document| document.has_context(&access.name)))
    {
        let updated = file::edit(path, |document| {
            document.put_entries(access);
            Ok(())
        });
        if let Err(problem) = updated.await {
            meter.warn(&t!("kubeconfig-old-address", path = path.display(), problem));
        }
    }
    Ok(())
}

/// Trouble with the user's files is never an error: the cluster is there, and `shell` reaches it.
pub async fn attach(
    home: &Home,
    access: &ClusterAccess,
    namespace: Option<&str>,
    keep_context: bool,
    meter: &Meter,
) -> Result<KubectlContext> {
    let files = user_files();
    if let [file] = files.as_slice()
        && files::is_same(file, &paths::folder(home).join(LEARNER_KUBECONFIG))
    {
        return Ok(KubectlContext::Here { file: file.clone(), earlier: None });
    }
    if let KubeconfigEntry::Theirs(cluster) = &access.shared.cluster
        && !files.iter().any(|path| file::read(path).is_ok_and(|document| document.has_cluster(cluster)))
    {
        return Ok(KubectlContext::Elsewhere { why: t!("kubeconfig-cluster-gone", cluster) });
    }
    let current = files.iter().find_map(|path| file::read(path).ok()?.current_context().map(str::to_owned));
    let earlier = current.clone().filter(|name| *name != access.name);
    if keep_context && current.as_ref() != Some(&access.name) {
        return Ok(KubectlContext::Elsewhere { why: t!("kubeconfig-kept") });
    }

    let mut memory = ContextMemory::load(home, meter)?;
    memory.context = Some(access.name.clone());
    memory.beside.extend(files.iter().filter(|path| path.to_str().is_some()).cloned());
    let mut why = t!("kubeconfig-nowhere");
    for path in candidates(&files) {
        let added = file::edit(path, |document| {
            let before = document.current_context().map(str::to_owned);
            if before.as_ref() != Some(&access.name) || !memory.files.contains_key(path) {
                memory.files.insert(path.clone(), before.filter(|name| *name != access.name));
                // First, so that an interruption cannot lose what there was to restore.
                memory.save(home).map_err(|error| error.to_string())?;
            }
            document.add(access, namespace);
            Ok(())
        });
        match added.await {
            Ok(()) => return Ok(KubectlContext::Here { file: path.clone(), earlier }),
            Err(problem) => why = t!("kubeconfig-left", path = path.display(), problem),
        }
        // Nothing in a later file can outrank this one's current context.
        if !file::read(path).is_ok_and(|document| document.current_context().is_none()) {
            break;
        }
    }
    Ok(KubectlContext::Elsewhere { why })
}

/// As kubectl chooses: the files that exist, or if none does, the last.
fn candidates(files: &[PathBuf]) -> Vec<&PathBuf> {
    let existing: Vec<&PathBuf> = files.iter().filter(|path| path.exists()).collect();
    if existing.is_empty() { Vec::from_iter(files.last()) } else { existing }
}

/// Gives the context that is current again, if there is one.
pub async fn detach(home: &Home, name: Option<&str>, meter: &Meter) -> Result<Option<String>> {
    let mut memory = ContextMemory::load(home, meter)?;
    let Some(name) = name else { return ContextMemory::default().save(home).map(|()| None) };
    for path in user_files() {
        memory.files.entry(path).or_default();
    }
    let known = memory.files.keys().chain(&memory.beside);
    let documents: BTreeMap<PathBuf, KubeconfigDocument> =
        known.filter_map(|path| Some((path.clone(), file::read(path).ok()?))).collect();
    // Where it is not known which files were merged, one that cannot be seen from here may have it.
    let still_exists = |context: &String| {
        memory.beside.is_empty() || documents.values().any(|document| document.has_context(context))
    };

    let mut restored = None;
    let mut left = ContextMemory {
        context: Some(name.to_owned()),
        beside: memory.beside.clone(),
        ..ContextMemory::default()
    };
    for (path, before) in memory.files {
        if !documents.get(&path).is_some_and(|document| document.mentions(name)) {
            continue;
        }
        let before = before.filter(still_exists);
        let removed = file::edit(&path, |document| {
            if document.remove(name, before.as_deref()) {
                restored = restored.take().or_else(|| before.clone());
            }
            Ok(())
        });
        if let Err(problem) = removed.await {
            meter.warn(&t!("kubeconfig-context-stays", name, path = path.display(), problem));
            left.files.insert(path, before);
        }
    }
    left.save(home)?;
    Ok(restored)
}
