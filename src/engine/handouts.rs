//! A task's manifests as files that kubectl can read. One that the learner has changed is theirs.

use std::path::{Path, PathBuf};

use super::{Attempt, TaskRun, Workspace};
use crate::snapshot::Snapshot;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::language::t;
use crate::support::text::sha256;
use crate::task::{KubectlLine, Namespaces, Task, Values, Variables};

const FOLDER: &str = "files";
/// A file's first line goes on with a digest of its name and of the rest, so it shows by itself whether it was changed.
const SEAL: &str = "# k8s-practice keeps this file once you have changed it. ";

/// Where the learner finds them.
pub fn folder(workspace: &Workspace, attempt: &Attempt) -> PathBuf {
    workspace.home.join(FOLDER).join(&attempt.slot)
}

/// Into a throwaway folder.
pub fn write(task: &Task, name: &str, variables: &Variables, folder: &Path) -> Result<()> {
    put(&folder.join(name), &task.text_of(name, variables)?)
}

/// Gives the snapshot that filled them in.
pub async fn offer_all(workspace: &Workspace, task_run: &TaskRun<'_>) -> Result<Snapshot> {
    let snapshot = task_run.task_client().snapshot().await?;
    let variables =
        Variables { namespaces: &task_run.namespaces, snapshot: &snapshot, known: &Values::new() };
    for name in task_run.task.handed_out_files() {
        offer(&task_run.task, name, &variables, &folder(workspace, &task_run.attempt), workspace)?;
    }
    Ok(snapshot)
}

/// Under its own name, unless the learner's version has that.
fn offer(task: &Task, name: &str, variables: &Variables, folder: &Path, workspace: &Workspace) -> Result<()> {
    let (path, text) = (folder.join(name), task.text_of(name, variables)?);
    if is_free(&path, &text) {
        return put(&path, &sealed(&path, &text));
    }
    workspace.meter.note(&t!("note-handout-kept", path = path.display()));
    Ok(())
}

/// As the task has it, beside the learner's version if there is one. Gives its path.
pub fn fresh(task: &Task, name: &str, variables: &Variables, folder: &Path) -> Result<PathBuf> {
    let (own, text) = (folder.join(name), task.text_of(name, variables)?);
    let beside = (2..u32::MAX).map(|number| own.with_extension(format!("{number}.yaml")));
    let path = [own.clone()].into_iter().chain(beside).find(|path| is_free(path, &text)).unwrap_or_default();
    put(&path, &sealed(&path, &text)).map(|()| path)
}

/// Those that are as they were handed out. The others are named.
pub fn remove(workspace: &Workspace, attempt: &Attempt) -> Result<()> {
    let (folder, task) = (folder(workspace, attempt), workspace.course.task(&attempt.slot).ok());
    // The first release sealed nothing.
    let is_as_in_the_task = |path: &Path| {
        let (task, name) = (task.as_ref()?, path.strip_prefix(&folder).ok()?.to_str()?);
        let namespaces = &Namespaces::new(attempt.namespace(), &task.spec.needs);
        let variables =
            Variables { namespaces, snapshot: &Snapshot::default(), known: &attempt.facts.values };
        task.folder.get(name)?;
        Some(is_free(path, &task.text_of(name, &variables).ok()?))
    };
    if folder.is_dir() {
        remove_within(&folder, &|path| is_sealed(path) || is_as_in_the_task(path) == Some(true))?;
        files::remove_if_empty(&workspace.home.join(FOLDER));
    }
    if attempt.variant.is_some() {
        // They have names that the next go will not have.
        set_aside(workspace, attempt)?;
    } else if folder.exists() {
        workspace.meter.note(&t!("note-files-kept", path = folder.display()));
    }
    Ok(())
}

/// Before a go that must not begin from the files of the last one. Those that were changed are kept beside the folder.
pub fn set_aside(workspace: &Workspace, attempt: &Attempt) -> Result<()> {
    let own = folder(workspace, attempt);
    remove_within(&own, &is_sealed)?;
    let mut names = (1..u32::MAX).map(|number| own.with_added_extension(format!("earlier-{number}")));
    if let Some(aside) = own.is_dir().then(|| names.find(|name| !name.exists())).flatten() {
        std::fs::rename(&own, &aside).map_err(Error::file("set aside", &own))?;
        workspace.meter.note(&t!("note-files-kept", path = aside.display()));
    }
    Ok(())
}

fn remove_within(folder: &Path, is_ours: &dyn Fn(&Path) -> bool) -> Result<()> {
    for path in files::entries(folder).unwrap_or_default().iter().filter(|path| !path.is_symlink()) {
        if path.is_dir() {
            remove_within(path, is_ours)?;
        } else if path.is_file() && is_ours(path) {
            files::remove(path)?;
        }
    }
    files::remove_if_empty(folder);
    Ok(())
}

fn put(path: &Path, text: &str) -> Result<()> {
    path.parent().map_or(Ok(()), files::create_private_dir)?;
    files::write(path, text)
}

fn sealed(path: &Path, text: &str) -> String {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    format!("{SEAL}{}\n{text}", &sha256(&[name, text.as_bytes()].concat())[..16])
}

fn is_sealed(path: &Path) -> bool {
    let is_whole = |all: String| all.split_once('\n').is_some_and(|(_, text)| sealed(path, text) == all);
    std::fs::read_to_string(path).is_ok_and(is_whole)
}

/// Whether writing `text` there loses nothing.
fn is_free(path: &Path, text: &str) -> bool {
    let holds_the_same = || std::fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
    path.symlink_metadata().ok().is_none_or(|found| found.is_file() && (is_sealed(path) || holds_the_same()))
}

/// The words of a command that are files of the task.
pub fn named_in<'a>(task: &'a Task, line: &'a KubectlLine) -> impl Iterator<Item = &'a String> {
    line.arguments.iter().filter(|word| task.folder.get(word).is_some())
}
