//! The files of a task's handed-out folders, as whoever works on the task has them now.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::model::kustomization::TextFiles;
use crate::snapshot::Snapshot;
use crate::support::error::Result;
use crate::support::{files, text};
use crate::task::{Namespaces, Task, Values, Variables};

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

    pub fn files(&self, task: &Task, namespaces: &Namespaces) -> Result<TextFiles> {
        if let Some(root) = &self.folder {
            let (mut found, mut budget) = (TextFiles::new(), MOST_BYTES);
            task.handed_out_folders().for_each(|name| read(root, name, &mut found, &mut budget));
            return Ok(found);
        }
        let given = task.handed_out_files().filter(|path| task.is_in_a_handed_out_folder(path));
        let fresh = || given.map(|path| Ok((path.clone(), original(task, namespaces, path)?))).collect();
        self.replaced.borrow().clone().map_or_else(fresh, Ok)
    }

    pub(super) fn copy(&self, task: &Task, namespaces: &Namespaces, from: &str, to: &str) -> Result<()> {
        let mut all = self.files(task, namespaces)?;
        all.insert(to.to_owned(), original(task, namespaces, from)?);
        self.replace(Some(all));
        Ok(())
    }
}

/// A file of the task, as it would be handed out.
pub(super) fn original(task: &Task, namespaces: &Namespaces, path: &str) -> Result<String> {
    task.text_of(path, &Variables { namespaces, snapshot: &Snapshot::default(), known: &Values::new() })
}

/// Links, hidden files and what is not text are passed over.
fn read(root: &Path, name: &str, found: &mut TextFiles, budget: &mut usize) {
    let path = root.join(name);
    let Ok(about) = path.symlink_metadata() else { return };
    if about.is_dir() {
        for entry in files::entries(&path).unwrap_or_default() {
            if let Some(inner) =
                entry.file_name().and_then(|own| own.to_str()).filter(|own| !own.starts_with('.'))
            {
                read(root, &format!("{name}/{inner}"), found, budget);
            }
        }
    } else if about.is_file()
        && let Some(left) = usize::try_from(about.len()).ok().and_then(|size| budget.checked_sub(size))
        && let Ok(bytes) = std::fs::read(&path)
        && let Ok(text) = text::decode(&bytes)
    {
        *budget = left;
        found.insert(name.to_owned(), text);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        const TEXT: &str = "\u{feff}name: я\n";
        let root = tempfile::tempdir().unwrap();
        let wide = |bytes: fn(u16) -> [u8; 2]| TEXT.encode_utf16().flat_map(bytes).collect();
        let all: [Vec<u8>; 4] =
            [TEXT[3..].into(), TEXT.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
        for bytes in all {
            std::fs::write(root.path().join("a.yaml"), bytes).unwrap();
            let mut found = super::TextFiles::new();
            super::read(root.path(), "a.yaml", &mut found, &mut 100);
            assert_eq!(found["a.yaml"], TEXT[3..]);
        }
    }
}
