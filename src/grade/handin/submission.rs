//! A learner's folder, and a class's folder of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use k8s_openapi::jiff::Timestamp;

use super::work::{Work, is_hidden, is_piece};
use crate::grade::plain;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::nearest;

/// A name this close to an id is a slip, whatever its folder holds.
const MOST_SLIPS: usize = 2;

pub struct Submission {
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    pub handed_in: Option<Timestamp>,
    pub folder: PathBuf,
    /// By the ids of the course.
    tasks: BTreeMap<String, PathBuf>,
    /// Folders that look like work and have no task's name, with the nearest id.
    misspelt: Vec<(String, String)>,
    /// A folder further down that has the tasks, as an unpacked archive leaves it.
    nested: Option<String>,
}

impl Submission {
    pub fn read(folder: &Path, ids: &[&str]) -> Result<Self> {
        let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let mut submission = Self {
            name: plain::line(&name_of(if folder.file_name().is_some() { folder } else { &real })),
            id: None,
            is_late: false,
            handed_in: None,
            folder: folder.to_owned(),
            tasks: BTreeMap::new(),
            misspelt: Vec::new(),
            nested: None,
        };
        for path in folders(folder)? {
            let name = name_of(&path);
            if ids.contains(&name.as_str()) {
                submission.tasks.insert(name, path);
            } else if ids.iter().any(|id| path.join(id).is_dir()) {
                submission.nested = Some(name);
            } else if let Some(id) = nearest(&name, ids.iter().copied())
                && (strsim::damerau_levenshtein(&name.to_lowercase(), id) <= MOST_SLIPS || holds_work(&path))
            {
                submission.misspelt.push((name, id.to_owned()));
            }
        }
        Ok(submission)
    }

    pub fn read_class(folder: &Path, ids: &[&str]) -> Result<Vec<Self>> {
        let learners = folders(folder)?;
        let problem = if learners.is_empty() {
            "it holds no learner's folder. Put each submission into a folder named after its learner."
        } else if learners.iter().any(|path| ids.contains(&name_of(path).as_str())) {
            "it holds a task's folder, so it is one submission. Leave out --class."
        } else {
            return learners.iter().map(|path| Self::read(path, ids)).collect();
        };
        Err(Error::BadFile { file: folder.display().to_string(), problem: problem.to_owned() })
    }

    /// Whether it has a folder that was meant for this task.
    pub fn attempts(&self, id: &str) -> bool {
        self.tasks.contains_key(id) || self.misspelt.iter().any(|(_, meant)| meant == id)
    }

    pub fn is_nested(&self) -> bool {
        self.nested.is_some() && self.tasks.is_empty()
    }

    /// The error is why there is nothing to grade.
    pub fn work(&self, id: &str) -> std::result::Result<Work, String> {
        let slip = self.misspelt.iter().find(|(_, meant)| meant == id);
        match (self.tasks.get(id), slip, &self.nested) {
            (Some(path), ..) if path.is_symlink() => Err(format!(
                "Folder {id} is a link, and links are not followed. Put the folder itself there."
            )),
            (Some(path), ..) => Work::read(path).map_err(|problem| format!("Folder {id} {problem}")),
            (None, Some((name, _)), _) => {
                Err(format!("There is no folder {id}. If `{name}` is meant for it, rename that."))
            }
            (None, None, Some(inner)) if self.is_nested() => {
                Err(format!("There is no folder {id}. Move the tasks' folders up, out of `{inner}`."))
            }
            _ => Err(format!("There is no folder {id}.")),
        }
    }

    pub fn remarks(&self) -> Vec<String> {
        let remark = |(name, id): &(String, String)| {
            plain::line(&format!("Folder `{name}` is not named after a task. Did you mean `{id}`?"))
        };
        self.misspelt.iter().map(remark).collect()
    }
}

fn folders(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = files::entries(folder).map_err(|error| Error::BadFile {
        file: plain::line(&folder.display().to_string()),
        problem: format!("it cannot be read as a folder: {error}. Check the path."),
    })?;
    Ok(entries.into_iter().filter(|path| path.is_dir() && !is_hidden(path)).collect())
}

fn holds_work(folder: &Path) -> bool {
    files::entries(folder).unwrap_or_default().iter().any(|path| is_piece(&name_of(path)))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
