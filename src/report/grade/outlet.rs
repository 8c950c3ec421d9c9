//! One file that a report is written to.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use crate::grade::{GradingPlan, plain};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::meter::Meter;

const LARGEST_MIB: u64 = 512;
/// Also where one of them is redirected to a file.
const STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

pub struct Outlet {
    /// As the user gave it.
    pub name: PathBuf,
    /// With its links resolved.
    pub path: PathBuf,
    /// Such as `/dev/stdout`, which is written to, and never read or replaced.
    pub is_stream: bool,
}

pub fn mistake(path: &Path, problem: &str) -> Error {
    Error::BadFile { file: plain::line(&path.display().to_string()), problem: plain::line(problem) }
}

impl Outlet {
    pub fn at(name: &Path) -> Result<Self> {
        if name.is_dir() {
            return Err(mistake(name, "it is a folder. Name a file in it."));
        }
        let is_stream = STREAMS.iter().any(|stream| name.starts_with(stream))
            || name.metadata().is_ok_and(|found| !found.is_file());
        let path = if is_stream { name.to_owned() } else { resolved(name) };
        Ok(Self { name: name.to_owned(), path, is_stream })
    }

    pub fn is(&self, other: &Path) -> bool {
        !self.is_stream && (self.path == resolved(other) || files::is_same(&self.path, other))
    }

    /// A new file in a task's folder would change the hand-in.
    pub fn is_among_the_work(&self, plan: &GradingPlan) -> bool {
        let is_task = |part: Component| plan.tasks.iter().any(|one| part.as_os_str() == one.task.id.as_str());
        self.path.strip_prefix(resolved(&plan.folder)).is_ok_and(|rest| rest.components().any(is_task))
    }

    /// Finds a wrong path before an hour of grading does.
    pub fn prepare(&self) -> Result<()> {
        // An empty folder that was left in a class's would be taken for a learner's.
        let nearest = self.path.ancestors().skip(1).find(|folder| folder.exists());
        let Some(folder) = nearest.filter(|_| !self.is_stream) else { return Ok(()) };
        tempfile::tempfile_in(folder).map(drop).map_err(|error| {
            mistake(&self.name, &format!("it cannot be written: {error}. Name another place."))
        })
    }

    /// `None` if there is nothing to lose.
    pub fn contents(&self) -> Result<Option<Vec<u8>>> {
        if self.is_stream || !self.path.exists() {
            return Ok(None);
        }
        let bytes = files::read_input(&self.path, LARGEST_MIB).map_err(|_| self.foreign())?;
        Ok(Some(bytes).filter(|bytes| !bytes.trim_ascii().is_empty()))
    }

    pub fn foreign(&self) -> Error {
        mistake(
            &self.name,
            "it exists and is not a report of this kind, so it is left as it is. Name another file, or remove it.",
        )
    }

    pub fn set_aside(&self, meter: &Meter) -> Result<()> {
        let name = |number| {
            let name = self.path.with_extension(format!("earlier-{number}"));
            self.path
                .extension()
                .map_or_else(|| name.clone(), |extension| name.with_added_extension(extension))
        };
        let aside = (1..u32::MAX).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(&self.path, &aside).map_err(Error::file("set aside", &self.name))?;
        meter.warn(&plain::line(&format!(
            "{} held grades that do not fit with this run's. It is kept as {}.",
            self.name.display(),
            aside.file_name().unwrap_or_default().display()
        )));
        Ok(())
    }

    pub fn write(&self, text: io::Result<String>) -> Result<()> {
        let save = |text: String| {
            if self.is_stream {
                OpenOptions::new().append(true).open(&self.path)?.write_all(text.as_bytes())
            } else {
                self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
                files::write_shared(&self.path, text.as_bytes())
            }
        };
        text.and_then(save).map_err(Error::file("write", &self.name))
    }

    pub fn remove(&self) -> Result<()> {
        if self.is_stream { Ok(()) } else { files::remove(&self.path) }
    }
}

/// The same for every way to name a file, which need not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}
