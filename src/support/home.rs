//! Where state and downloads live.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::error::{Error, Result};
use super::files::{self, Lock};
use super::meter::Meter;
use super::text::sha256;

const NAME: &str = "k8s-practice";

/// One home is one cluster and one learner's progress.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn locate() -> Result<Self> {
        let path = match std::env::var_os("K8S_PRACTICE_HOME").filter(|path| !path.is_empty()) {
            Some(path) => PathBuf::from(path),
            None => base()?.data_dir().join(NAME),
        };
        std::path::absolute(&path).map(Self).map_err(Error::file("find", &path))
    }

    /// A home of its own, in a folder of this one.
    pub fn inner(&self, path: impl AsRef<Path>) -> Self {
        Self(self.0.join(path))
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    /// Commands that change the cluster or the progress take turns.
    pub async fn lock(&self, meter: &Meter) -> Result<Lock> {
        files::lock(&self.0, meter).await
    }

    pub fn try_lock(&self) -> Option<Lock> {
        files::try_lock(&self.0)
    }

    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    /// The same for every spelling of this folder's path.
    pub fn real_path(&self) -> PathBuf {
        self.0.canonicalize().unwrap_or_else(|_| self.0.clone())
    }

    /// It follows from the path.
    pub fn name(&self) -> String {
        format!("{NAME}-{}", &sha256(self.real_path().as_os_str().as_encoded_bytes())[..8])
    }
}

/// Shared by all homes.
pub fn cache_dir() -> Result<PathBuf> {
    Ok(base()?.cache_dir().join(NAME))
}

fn base() -> Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().map_err(|_| Error::NoHome)
}
