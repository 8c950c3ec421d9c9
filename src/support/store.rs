//! JSON files that carry a format version.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::files;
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

/// A damaged file is set aside and named, and counts as absent.
pub fn load<T: Stored>(path: &Path, meter: &Meter) -> Result<Option<T>> {
    let Some(bytes) = files::read(path)? else { return Ok(None) };
    if let Ok(Versioned::<serde_json::Value> { version, .. }) = serde_json::from_slice(&bytes)
        && version > T::VERSION
    {
        return Err(Error::NewerFormat { path: path.to_owned(), version });
    }
    match serde_json::from_slice::<Versioned<T>>(&bytes) {
        Ok(stored) => Ok(Some(stored.body)),
        Err(problem) => {
            let aside = set_aside(path)?;
            meter.warn(&format!(
                "{} is damaged ({problem}). It is kept as {}.",
                path.display(),
                aside.display()
            ));
            Ok(None)
        }
    }
}

pub fn save<T: Stored>(path: &Path, value: &T) -> Result<()> {
    let json = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, body: value });
    files::write(path, json.map_err(|error| Error::file("write", path)(error.into()))?)
}

fn set_aside(path: &Path) -> Result<PathBuf> {
    let names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &aside).map_err(Error::file("set aside", path))?;
    Ok(aside)
}
