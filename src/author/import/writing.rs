//! The imported course on disk. Nothing that is there already is touched.

use std::fs;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::credit::Credit;
use super::task_files::yaml_text;
use crate::support::error::{Error, Result};
use crate::support::files;

const RUN: &str = "#!/bin/sh\n\
    # Keeps the course's lessons true: ./run.sh start ID, ./run.sh verify ID.\n\
    exec k8s-practice --tasks \"$(dirname \"$0\")\" --trust-tasks \"$@\"\n";

/// False if its name is taken.
pub fn task(folder: &Path, texts: &[(String, String)]) -> Result<bool> {
    if folder.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let texts: Vec<(&str, String)> = texts.iter().map(|(path, text)| (path.as_str(), text.clone())).collect();
    files::create_folder_with(folder, &texts).map(|()| true)
}

/// `tasks` has each one's part and id. Gives the names of the files that were there already.
pub fn course(out: &Path, credit: &Credit, tasks: &[(String, String)]) -> Result<Vec<String>> {
    let mut all = vec![
        ("course.yaml", syllabus(tasks).into_bytes(), 0o666),
        ("run.sh", RUN.into(), 0o755),
        ("CREDIT.md", credit.text().into_bytes(), 0o666),
    ];
    for (name, path) in credit.licences.iter().zip(&credit.files) {
        all.push((name, fs::read(path).map_err(Error::file("read", path))?, 0o666));
    }
    let mut kept = Vec::new();
    for (name, bytes, mode) in all {
        let path = out.join(name);
        if path.symlink_metadata().is_ok()
            || !create(&path, &bytes, mode).map_err(Error::file("write", &path))?
        {
            kept.push(name.to_owned());
        }
    }
    Ok(kept)
}

fn create(path: &Path, bytes: &[u8], mode: u32) -> std::io::Result<bool> {
    let mut draft = tempfile::Builder::new()
        .prefix(files::DRAFT_PREFIX)
        .permissions(fs::Permissions::from_mode(mode))
        .tempfile_in(path.parent().unwrap_or(path))?;
    draft.write_all(bytes)?;
    match draft.persist_noclobber(path) {
        Err(refused) if refused.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        other => other.map(|_| true).map_err(|refused| refused.error),
    }
}

fn syllabus(tasks: &[(String, String)]) -> String {
    let mut lines = vec!["version: 1\nremembered: true\nparts:\n".to_owned()];
    let mut titles: Vec<&String> = Vec::new();
    for (title, _) in tasks {
        if !titles.contains(&title) {
            titles.push(title);
            lines.push(format!("- title: {{en: {}}}\n  tasks:\n", yaml_text(title)));
            lines.extend(
                tasks
                    .iter()
                    .filter(|(part, _)| part == title)
                    .map(|(_, id)| format!("  - {}\n", yaml_text(id))),
            );
        }
    }
    lines.concat()
}
