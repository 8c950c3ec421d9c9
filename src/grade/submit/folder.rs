//! Writes a file for each recorded step, but over none that the learner has written or changed.

use std::fs;
use std::path::Path;

use crate::grade::handin::stem;
use crate::grade::replay::file;
use crate::learner::record::Achieved;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::task::Task;

/// Gives the files that now hold a record, as `TASK/NAME`.
pub fn write(folder: &Path, achieved: &[Achieved]) -> Result<Vec<String>> {
    fs::create_dir_all(folder).map_err(Error::file("create", folder))?;
    let mut written = Vec::new();
    for one in achieved {
        let (task, inner) = (&one.task, folder.join(&one.task.id));
        for step in 0..task.spec.steps.len() {
            let (name, Some(record)) = (name(task, step), one.record(step)) else { continue };
            let path = inner.join(&name);
            if is_free(&path) {
                fs::create_dir_all(&inner).map_err(Error::file("create", &inner))?;
                files::write_shared(&path, file::text(record).as_bytes())
                    .map_err(Error::file("write", &path))?;
                written.push(format!("{}/{name}", task.id));
            }
        }
    }
    Ok(written)
}

fn name(task: &Task, step: usize) -> String {
    base(task, step) + ".json"
}

/// The name of a step's files, without their extension.
pub fn base(task: &Task, step: usize) -> String {
    stem(&(0..task.spec.steps.len()).map(|step| task.asks(step)).collect::<Vec<_>>(), step)
}

fn is_free(path: &Path) -> bool {
    let is_ours =
        || files::read_input(path, 4).is_ok_and(|bytes| file::is_untouched(&String::from_utf8_lossy(&bytes)));
    path.symlink_metadata().map_or(true, |found| found.is_file() && is_ours())
}
