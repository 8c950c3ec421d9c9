//! The files that a course's scripts and its learner share. They last from a start until the cluster is put back.

use std::path::{Path, PathBuf};

use crate::cluster::Cluster;
use crate::sandbox::{Files, MOST_FOLDER_MIB};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::language::t;
use crate::task::PLACES;

/// A hidden file in root's home could set up the next script's tools, and the other is where the sandbox keeps its own.
const NEVER_SHARED: [&str; 2] = ["root/.", "tmp/.grade"];

pub struct Machine(PathBuf);

impl Machine {
    pub fn of(cluster: &Cluster) -> Self {
        Self(cluster.machine_folder())
    }

    /// Links are not followed, so a script is shown nothing else of the learner's.
    pub fn read(&self) -> Result<Files> {
        let (mut found, mut budget) = (Files::new(), (MOST_FOLDER_MIB << 20) / 2);
        let mut names: Vec<String> = PLACES.map(str::to_owned).into();
        while let Some(name) = names.pop() {
            let path = self.0.join(&name);
            let Ok(about) = path.symlink_metadata() else { continue };
            // An archive spends this much on an empty file.
            let size = usize::try_from(about.len()).unwrap_or(usize::MAX).saturating_add(1024);
            budget = budget.checked_sub(size).ok_or_else(|| Error::BadFile {
                file: self.0.display().to_string(),
                problem: t!("machine-too-large", limit = MOST_FOLDER_MIB / 2),
            })?;
            if about.is_dir() {
                let inner = files::entries(&path).map_err(Error::file("read", &path))?;
                names.extend(
                    inner.iter().filter_map(|own| Some(format!("{name}/{}", own.file_name()?.to_str()?))),
                );
                found.insert(name + "/", Vec::new());
            } else if about.is_file() {
                found.extend(files::read(&path)?.map(|bytes| (name, bytes)));
            }
        }
        Ok(found)
    }

    /// Only what a script has changed, since the learner may have saved a file meanwhile.
    pub fn update(&self, before: &Files, after: &Files) -> Result<()> {
        let is_within = |name: &&String| {
            let mut above = Path::new(name).ancestors().filter(|own| !own.as_os_str().is_empty());
            name.split('/').next().is_some_and(|top| PLACES.contains(&top))
                && !NEVER_SHARED.iter().any(|own| name.starts_with(own))
                && above.all(|own| !self.0.join(own.components().collect::<PathBuf>()).is_symlink())
        };
        let is_gone = |name: &&String| !after.contains_key(*name);
        for name in before.keys().rev().filter(is_gone).filter(is_within) {
            match name.strip_suffix('/') {
                Some(folder) => files::remove_if_empty(&self.0.join(folder)),
                None => files::remove(&self.0.join(name))?,
            }
        }
        for (name, bytes) in after {
            if before.get(name) != Some(bytes) && is_within(&name) {
                let (folder, file) = name.rsplit_once('/').unwrap_or_default();
                files::create_private_dir(&self.0.join(folder))?;
                if !file.is_empty() {
                    files::write(&self.0.join(name), bytes)?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_changes_only_its_own_files_and_follows_no_link() {
        let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let machine = Machine(folder.path().to_owned());
        let of =
            |names: &[&str]| names.iter().map(|name| ((*name).to_owned(), Vec::new())).collect::<Files>();
        machine
            .update(&Files::new(), &of(&["opt/empty/", "opt/old", "etc/passwd", "tmp/.grade/work/run"]))
            .unwrap();
        std::fs::write(elsewhere.path().join("private"), "").unwrap();
        std::os::unix::fs::symlink(elsewhere.path(), folder.path().join("root")).unwrap();
        let before = machine.read().unwrap();
        assert_eq!(before, of(&["opt/", "opt/empty/", "opt/old"]));

        std::fs::write(folder.path().join("opt/answer"), "").unwrap();
        machine.update(&before, &of(&["opt/", "opt/new", "root/", "root/planted"])).unwrap();
        assert_eq!(machine.read().unwrap(), of(&["opt/", "opt/answer", "opt/new"]));
        assert!(!elsewhere.path().join("planted").exists());
    }
}
