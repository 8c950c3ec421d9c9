//! The files of the course that is imported. Nothing is read through a link.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::paths::{self, child};
use super::remark::{Loss, Remark};
use crate::support::error::{Error, Result};
use crate::support::{files, text};

const LARGEST: u64 = 1 << 20;

pub struct Source {
    pub root: PathBuf,
    pub folders: BTreeSet<String>,
    /// Each with what keeps it from being read, as far as a listing shows.
    files: BTreeMap<String, Option<Loss>>,
    pub unreadable: Vec<Remark>,
}

impl Source {
    /// Hidden folders and `out` are passed over.
    pub fn open(root: &Path, out: &Path) -> Result<Self> {
        let root = root.canonicalize().map_err(Error::file("read", root))?;
        let mut source =
            Self { root, folders: BTreeSet::new(), files: BTreeMap::new(), unreadable: Vec::new() };
        let mut waiting = vec![String::new()];
        while let Some(folder) = waiting.pop() {
            let entries = files::entries(&source.root.join(&folder));
            if entries.is_err() {
                source.unreadable.push(Loss::Unreadable.at(&folder));
            }
            for entry in entries.unwrap_or_default() {
                let name = entry.file_name().unwrap_or_default();
                let path = child(&folder, &name.to_string_lossy());
                let loss = match entry.symlink_metadata() {
                    Ok(_) if name.to_str().is_none_or(|name| name.contains(char::is_control)) => {
                        source.unreadable.push(Loss::Unreadable.at(path));
                        continue;
                    }
                    Ok(found) if found.is_dir() => {
                        if !paths::name(&path).starts_with('.') && !files::is_same(&entry, out) {
                            waiting.push(path);
                        }
                        continue;
                    }
                    Ok(found) if found.is_symlink() => Some(Loss::Link),
                    Ok(found) if !found.is_file() => Some(Loss::NotText),
                    Ok(found) => (found.len() > LARGEST).then_some(Loss::TooLarge),
                    Err(_) => Some(Loss::Unreadable),
                };
                source.files.insert(path, loss);
            }
            source.folders.insert(folder);
        }
        Ok(source)
    }

    /// Of a folder, or of the course.
    pub fn name_of(&self, folder: &str) -> String {
        let whole = self.root.join(folder);
        whole.file_name().map_or_else(|| "course".to_owned(), |name| name.to_string_lossy().into_owned())
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// At any depth and in natural order, without the hidden ones.
    pub fn under(&self, folder: &str) -> Vec<&str> {
        let prefix = child(folder, "");
        let all = self.files.range(prefix.clone()..).map(|(path, _)| path.as_str());
        let mut found: Vec<&str> = all
            .take_while(|path| path.starts_with(&prefix))
            .filter(|path| !paths::name(path).starts_with('.'))
            .collect();
        found.sort_by_cached_key(|path| paths::natural(path));
        found
    }

    /// With LF line ends.
    pub fn text(&self, path: &str) -> std::result::Result<String, Remark> {
        if let Some(loss) = self.files.get(path).copied().unwrap_or(Some(Loss::Missing)) {
            return Err(loss.at(path));
        }
        let bytes = fs::read(self.root.join(path)).map_err(|_| Loss::Unreadable.at(path))?;
        let text = text::decode(&bytes).ok().filter(|text| !text.contains('\0'));
        text.map(|text| text.replace("\r\n", "\n").replace('\r', "\n")).ok_or_else(|| Loss::NotText.at(path))
    }
}
