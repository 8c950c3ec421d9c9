//! The course that is meant where no `--tasks` names one.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Course;
use crate::support::error::Result;
use crate::support::files;
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::store::{self, Stored, StoredPath};

const FILE: &str = "remembered-course.json";

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Remembered {
    folder: StoredPath,
    is_trusted: bool,
}

impl Stored for Remembered {
    const VERSION: u32 = 1;
}

impl Course {
    /// That of the folders; without any, the one that is remembered, or else the built-in one.
    pub fn chosen(folders: &[PathBuf], is_trusted: bool, home: &Home, meter: &Meter) -> Result<Self> {
        let stored: Option<Remembered> = store::load(&home.join(FILE), meter)?;
        let Some(Remembered { folder, is_trusted: was_trusted }) = stored else {
            return Ok(Self::in_folders(folders)?.trusting(is_trusted));
        };
        let own = [folder.path().to_owned()];
        match folders {
            [] if own[0].is_dir() => Ok(Self::in_folders(&own)?.trusting(is_trusted || was_trusted)),
            [] => {
                meter.warn(&t!("warn-course-gone", folder = own[0].display()));
                Self::forget(home).map(|()| Self::built_in())
            }
            // The consent was for that folder alone.
            _ => Ok(Self::in_folders(folders)?
                .trusting(is_trusted || (was_trusted && is_alone(folders, &own[0])))),
        }
    }

    /// If it is one folder whose `course.yaml` asks for that. Whether it does.
    pub fn remember(&self, home: &Home, meter: &Meter) -> Result<bool> {
        let ([folder], true) = (self.sources(), self.wants_to_be_remembered()) else { return Ok(false) };
        let Ok(folder) = folder.canonicalize() else { return Ok(false) };
        let now = Remembered { folder: StoredPath::of(&folder), is_trusted: self.is_trusted() };
        let earlier: Option<Remembered> = store::load(&home.join(FILE), meter)?;
        if earlier.as_ref().is_none_or(|earlier| earlier.folder != now.folder) {
            let first = Self::built_in().ids().next().unwrap_or_default().to_owned();
            meter.note(&t!("note-course-remembered", folder = folder.display(), task = first));
        }
        if earlier.as_ref() == Some(&now) {
            return Ok(true);
        }
        files::create_private_dir(&home.join(""))?;
        store::save(&home.join(FILE), &now).map(|()| true)
    }

    pub fn forget(home: &Home) -> Result<()> {
        let is_ours = store::peek::<Remembered>(&home.join(FILE)).is_some();
        if is_ours { files::remove(&home.join(FILE)) } else { Ok(()) }
    }
}

fn is_alone(folders: &[PathBuf], own: &Path) -> bool {
    folders.iter().all(|folder| files::is_same(folder, own))
}
