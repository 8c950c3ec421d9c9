//! The files of a task's handed-out folders, as whoever works on the task has them now.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::client::TaskClient;
use super::handouts;
use crate::model::kustomization::TextFiles;
use crate::snapshot::Snapshot;
use crate::support::error::Result;
use crate::support::files;
use crate::task::{Values, Variables};

/// More would not fit into a record.
const MOST_BYTES: usize = 256 << 10;

/// By default they are as they were handed out.
#[derive(Default)]
pub struct WorkingCopy {
    /// Where a learner edits them.
    folder: Option<PathBuf>,
    /// What a fix, a script or a record has made of them.
    replaced: RefCell<Option<TextFiles>>,
    /// What kustomize made of some files. A check that waits asks again and again.
    pub(super) built: RefCell<BTreeMap<(String, TextFiles), Built>>,
}

/// The objects, or why there are none.
pub(super) type Built = std::result::Result<Vec<Value>, String>;

impl WorkingCopy {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub fn replace(&self, files: Option<TextFiles>) {
        self.replaced.replace(files);
    }
}

impl TaskClient<'_> {
    pub fn working_files(&self) -> Result<TextFiles> {
        if let Some(root) = &self.working_copy.folder {
            let (mut found, mut room) = (TextFiles::new(), MOST_BYTES);
            self.task.handed_out_folders().for_each(|name| read(root, name, &mut found, &mut room));
            return Ok(found);
        }
        let given = self.task.handed_out_files().filter(|path| self.task.is_in_a_handed_out_folder(path));
        let replaced = self.working_copy.replaced.borrow().clone();
        replaced.map_or_else(|| given.map(|path| Ok((path.clone(), self.file(path)?))).collect(), Ok)
    }

    /// One of the task's own, as it would be handed out.
    pub(super) fn file(&self, path: &str) -> Result<String> {
        let variables =
            Variables { namespaces: self.namespaces, snapshot: &Snapshot::default(), known: &Values::new() };
        handouts::text(self.task, path, &variables)
    }

    pub(super) fn copy(&self, from: &str, to: &str) -> Result<()> {
        let mut all = self.working_files()?;
        all.insert(to.to_owned(), self.file(from)?);
        self.working_copy.replace(Some(all));
        Ok(())
    }
}

/// Links, hidden files and what is not text are passed over.
fn read(root: &Path, name: &str, found: &mut TextFiles, room: &mut usize) {
    let path = root.join(name);
    let Ok(about) = path.symlink_metadata() else { return };
    if about.is_dir() {
        for entry in files::entries(&path).unwrap_or_default() {
            if let Some(inner) =
                entry.file_name().and_then(|own| own.to_str()).filter(|own| !own.starts_with('.'))
            {
                read(root, &format!("{name}/{inner}"), found, room);
            }
        }
    } else if about.is_file()
        && let Some(left) = usize::try_from(about.len()).ok().and_then(|size| room.checked_sub(size))
        && let Ok(text) = std::fs::read_to_string(&path)
    {
        *room = left;
        found.insert(name.to_owned(), text);
    }
}
