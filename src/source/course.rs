//! The tasks: those in the binary, or those of a folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::nearest;
use crate::task::{Folder, SPEC_FILE, Task};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/tasks");

/// A task's other files, such as pictures, are not its business.
const TEXT_EXTENSIONS: [&str; 4] = ["yaml", "yml", "json", "md"];

/// A task is parsed when it is asked for, so one broken task does not stop the others.
pub struct Course {
    tasks: BTreeMap<String, Origin>,
}

enum Origin {
    BuiltIn(&'static Dir<'static>),
    Folder(PathBuf),
}

impl Course {
    pub fn built_in() -> Self {
        Self { tasks: BUILT_IN.dirs().map(|dir| (text(dir.path()), Origin::BuiltIn(dir))).collect() }
    }

    pub fn in_folder(path: &Path) -> Result<Self> {
        let folders = entries(path)?.into_iter().filter(|folder| folder.join(SPEC_FILE).is_file());
        let tasks: BTreeMap<_, _> = folders
            .filter_map(|folder| Some((text(Path::new(folder.file_name()?)), Origin::Folder(folder))))
            .collect();
        if tasks.is_empty() { Err(Error::EmptyCourse(text(path))) } else { Ok(Self { tasks }) }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.tasks.keys().map(String::as_str)
    }

    pub fn task(&self, id: &str) -> Result<Task> {
        let mut files = BTreeMap::new();
        let location = match self.tasks.get(id) {
            Some(Origin::BuiltIn(dir)) => {
                read_built_in(dir, dir.path(), &mut files);
                id.to_owned()
            }
            Some(Origin::Folder(path)) => {
                read_folder(path, path, &mut files)?;
                text(path)
            }
            None => {
                let nearest = nearest(id, self.ids()).unwrap_or_default().to_owned();
                return Err(Error::UnknownTask { name: id.to_owned(), nearest });
            }
        };
        Task::parse(id, Folder { location, files })
    }
}

fn read_built_in(dir: &Dir, root: &Path, files: &mut BTreeMap<String, String>) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(inner) => read_built_in(inner, root, files),
            DirEntry::File(file) => files.extend(
                file.contents_utf8().map(|contents| (relative(file.path(), root), contents.to_owned())),
            ),
        }
    }
}

/// Links are not followed: a task reads nothing outside its folder.
fn read_folder(folder: &Path, root: &Path, files: &mut BTreeMap<String, String>) -> Result<()> {
    for path in entries(folder)?.into_iter().filter(|path| !path.is_symlink()) {
        if path.is_dir() {
            read_folder(&path, root, files)?;
        } else if path.is_file()
            && TEXT_EXTENSIONS.iter().any(|known| path.extension().is_some_and(|own| own == *known))
        {
            let bytes = std::fs::read(&path).map_err(unreadable(&path))?;
            let contents = crate::support::text::decode(&bytes);
            files.insert(
                relative(&path, root),
                contents.map_err(|problem| Error::BadTask { file: text(&path), problem })?,
            );
        }
    }
    Ok(())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    files::entries(folder).map_err(unreadable(folder))
}

fn unreadable(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::BadTask { file: text(path), problem: format!("it cannot be read: {error}") }
}

fn relative(path: &Path, root: &Path) -> String {
    text(path.strip_prefix(root).unwrap_or(path))
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
