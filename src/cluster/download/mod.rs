//! Programs from conda-forge: pinned by name and SHA-256, and unpacked into the shared cache.

mod error;
mod fetch;
pub mod pins;
mod unpack;

use std::path::{Path, PathBuf};

use rattler_conda_types::{Channel, ChannelConfig, Subdir};

pub use self::error::DownloadError;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::home::cache_dir;
use crate::support::meter::Meter;

/// The one platform for which checksums are pinned.
const PLATFORM: Subdir = Subdir::Linux64;
const CHANNEL: &str = "conda-forge";
const MIRROR_VARIABLE: &str = "K8S_PRACTICE_MIRROR";

#[derive(Clone, Copy, Debug)]
pub struct Package {
    /// For people: `kind 0.31.0`.
    pub title: &'static str,
    pub file: &'static str,
    pub sha256: &'static str,
    pub size: u64,
    /// What is taken from its `bin/`.
    pub programs: &'static [&'static str],
}

impl Package {
    /// The folder that holds the programs, if they have been downloaded.
    pub fn cached(&self) -> Option<PathBuf> {
        Some(self.folder(&cache_dir().ok()?)).filter(|folder| self.is_whole(folder))
    }

    pub async fn ensure(self, meter: &Meter) -> Result<PathBuf> {
        self.ensure_in(&cache_dir()?, meter).await
    }

    pub async fn ensure_in(self, cache: &Path, meter: &Meter) -> Result<PathBuf> {
        let folder = self.folder(cache);
        if self.is_whole(&folder) {
            return Ok(folder);
        }
        if Subdir::current() != Some(PLATFORM) {
            let platform = format!("{} on {}", std::env::consts::OS, std::env::consts::ARCH);
            return Err(DownloadError::NoBuild { program: self.title, platform }.into());
        }
        let url = format!("{}/{PLATFORM}/{}", channel_url().trim_end_matches('/'), self.file);
        let _lock = files::lock(cache, meter).await?;
        if !self.is_whole(&folder) {
            let (cache, bar) =
                (cache.to_owned(), meter.bytes(&format!("Downloading {}", self.title), self.size));
            let unpacked = tokio::task::spawn_blocking(move || {
                unpack::programs(fetch::verified(&url, &self, &cache, &bar)?, &self, &cache)
            });
            let programs = unpacked.await.map_err(|_| Error::Interrupted)??;
            unpack::install(programs, &folder).map_err(Error::file("write", &folder))?;
        }
        Ok(folder)
    }

    fn folder(&self, cache: &Path) -> PathBuf {
        cache.join(self.file.trim_end_matches(".conda").trim_end_matches(".tar.bz2"))
    }

    fn is_whole(&self, folder: &Path) -> bool {
        self.programs.iter().all(|program| folder.join(program).is_file())
    }
}

fn channel_url() -> String {
    std::env::var(MIRROR_VARIABLE).ok().filter(|url| !url.is_empty()).unwrap_or_else(|| {
        Channel::from_name(CHANNEL, &ChannelConfig::default_with_root_dir(PathBuf::from("/")))
            .base_url
            .to_string()
    })
}
