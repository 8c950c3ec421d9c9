//! JSON files that carry a format version.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::files;
use super::language::t;
use super::meter::Meter;

pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
pub struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub body: T,
}

#[derive(Deserialize)]
struct Head {
    version: u32,
}

/// A path in JSON, which has no way to write one that is not UTF-8.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredPath {
    Text(String),
    Bytes(Vec<u8>),
}

impl StoredPath {
    pub fn of(path: &Path) -> Self {
        path.to_str().map_or_else(
            || Self::Bytes(path.as_os_str().as_bytes().to_vec()),
            |text| Self::Text(text.to_owned()),
        )
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Text(text) => Path::new(text),
            Self::Bytes(bytes) => Path::new(OsStr::from_bytes(bytes)),
        }
    }
}

/// Changes nothing, so it may be another home's file, or not ours at all.
pub fn peek<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice::<Versioned<T>>(&std::fs::read(path).ok()?).ok().map(|stored| stored.body)
}

/// A damaged file is set aside and named, and counts as absent. Whole JSON without a version is somebody else's.
pub fn load<T: Stored>(path: &Path, meter: &Meter) -> Result<Option<T>> {
    let Some(bytes) = files::read(path)? else { return Ok(None) };
    if let Ok(Head { version }) = serde_json::from_slice(&bytes)
        && version > T::VERSION
    {
        return Err(Error::NewerFormat { path: path.to_owned(), version });
    }
    match serde_json::from_slice::<Versioned<T>>(&bytes) {
        Ok(stored) => Ok(Some(stored.body)),
        Err(_) if is_foreign(&bytes) => Err(Error::ForeignFile { path: path.to_owned() }),
        Err(problem) => {
            let aside = set_aside(path)?;
            meter.warn(&t!(
                "note-damaged-file",
                path = path.display(),
                problem = problem.to_string(),
                aside = aside.display()
            ));
            Ok(None)
        }
    }
}

pub fn save<T: Stored>(path: &Path, value: &T) -> Result<()> {
    let json = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, body: value });
    files::write(path, json.map_err(|error| Error::file("write", path)(error.into()))?)
}

fn is_foreign(bytes: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Value>(bytes).is_ok_and(|whole| !whole["version"].is_u64())
}

fn set_aside(path: &Path) -> Result<PathBuf> {
    let names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &aside).map_err(Error::file("set aside", path))?;
    Ok(aside)
}
