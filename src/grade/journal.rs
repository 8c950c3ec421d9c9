//! A class's grades so far, kept in the home until all are in, so that a second run goes on from there.

use std::path::{Path, PathBuf};

use super::TaskGrade;
use crate::support::error::Result;
use crate::support::files;
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::store::{self, Stored};
use crate::support::text::sha256;

impl Stored for TaskGrade {
    const VERSION: u32 = 1;
}

/// A file for each grade, named by a digest of all that went into it.
pub struct Journal(PathBuf);

impl Journal {
    pub fn of(class: &Path, home: &Home) -> Self {
        let real = class.canonicalize().unwrap_or_else(|_| class.to_owned());
        Self(home.join("grading").join(&sha256(real.as_os_str().as_encoded_bytes())[..16]))
    }

    pub fn recall(&self, key: &str, meter: &Meter) -> Result<Option<TaskGrade>> {
        store::load(&self.file(key), meter)
    }

    pub fn keep(&self, key: &str, grade: &TaskGrade) -> Result<()> {
        files::create_private_dir(&self.0)?;
        store::save(&self.file(key), grade)
    }

    pub fn discard(&self) -> Result<()> {
        files::remove(&self.0)
    }

    /// The grades of the other learners and tasks stay.
    pub fn forget(&self, keys: impl Iterator<Item = String>) -> Result<()> {
        keys.into_iter().try_for_each(|key| files::remove(&self.file(&key)))?;
        files::remove_if_empty(&self.0);
        Ok(())
    }

    fn file(&self, key: &str) -> PathBuf {
        self.0.join(key).with_extension("json")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_that_was_kept_without_a_basis_or_a_record_opens() {
        let folder = tempfile::tempdir().unwrap();
        let journal = Journal(folder.path().to_owned());
        let kept = r#"{"version": 1, "id": "a", "title": "A", "steps": [{"id": "fix", "number": 1, "worth": 1000,
            "mark": "passed", "code": null, "reason": "Fine.", "checks": [], "file": "fix.sh", "output": "",
            "took": {"secs": 1, "nanos": 0}}]}"#;
        std::fs::write(journal.file("key"), kept).unwrap();
        let grade = journal.recall("key", &Meter::silent()).unwrap().unwrap();
        assert_eq!(grade.score().to_string(), "10/10");
    }
}
