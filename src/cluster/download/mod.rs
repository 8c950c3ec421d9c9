//! Programs from conda-forge or from their makers: checked by SHA-256, and kept in the shared cache.

mod cache;
mod error;
mod fetch;
mod job;
mod package;
pub mod pins;
#[cfg(test)]
mod tests;
mod unpack;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rattler_conda_types::{Channel, ChannelConfig};

use self::cache::CacheEntry;
pub use self::cache::CacheState;
pub use self::error::DownloadError;
use self::job::DownloadJob;
use self::package::Origin;
pub use self::package::{Package, Pin};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::home::cache_dir;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::platform::Platform;

const CHANNEL: &str = "conda-forge";

impl Package {
    /// The folder that holds the programs, if they have been downloaded and are whole.
    pub fn cached(&self) -> Option<PathBuf> {
        self.entry(&cache_dir().ok()?).filter(CacheEntry::is_whole).map(|entry| entry.folder)
    }

    /// It writes nothing.
    pub fn state_in(&self, cache: &Path) -> CacheState {
        self.entry(cache).map_or(CacheState::Absent, |entry| entry.state())
    }

    /// The folder that holds the programs. What is missing or damaged is downloaded.
    pub async fn ensure(self, meter: &Meter) -> Result<PathBuf> {
        self.ensure_in(&cache_dir()?, meter).await
    }

    pub async fn ensure_in(self, cache: &Path, meter: &Meter) -> Result<PathBuf> {
        Downloader { cache, platform: Platform::CURRENT, address: &address, patience: fetch::PATIENCE }
            .ensure(self, meter)
            .await
    }

    /// For programs that came by another way than a download.
    pub async fn install(self, programs: Vec<(&'static str, std::fs::File)>, meter: &Meter) -> Result<()> {
        let cache = cache_dir()?;
        let no_build = DownloadError::NoBuild { program: self.title, platform: Platform::CURRENT };
        let (entry, _lock) = (self.entry(&cache).ok_or(no_build)?, files::lock(&cache, meter).await?);
        if !entry.is_whole() {
            entry.install(programs).map_err(DownloadError::cache(&entry.folder))?;
        }
        Ok(())
    }

    /// Of the program at this place in [`Self::programs`], if this platform's build is pinned.
    pub fn pinned_sha256(&self, at: usize) -> Option<&'static str> {
        self.pin.zip(Platform::CURRENT.conda_folder())?.0.unpacked.get(at).copied()
    }

    fn entry(&self, cache: &Path) -> Option<CacheEntry> {
        Some(CacheEntry::new(cache, self, &self.build_for(Platform::CURRENT)?))
    }
}

struct Downloader<'a> {
    cache: &'a Path,
    platform: Platform,
    address: &'a dyn Fn(Origin) -> String,
    patience: Duration,
}

impl Downloader<'_> {
    async fn ensure(&self, package: Package, meter: &Meter) -> Result<PathBuf> {
        let (title, platform) = (package.title, self.platform);
        let build = package.build_for(platform).ok_or(DownloadError::NoBuild { program: title, platform })?;
        let entry = CacheEntry::new(self.cache, &package, &build);
        if entry.is_whole() {
            return Ok(entry.folder);
        }
        let _lock = files::lock(self.cache, meter).await?;
        match entry.state() {
            CacheState::Whole => return Ok(entry.folder),
            CacheState::Damaged => meter.note(&t!("download-damaged", title)),
            CacheState::Absent => {}
        }
        let job = DownloadJob {
            package,
            address: (self.address)(build.origin),
            build,
            cache: self.cache.to_owned(),
            patience: self.patience,
            meter: meter.clone(),
        };
        let programs =
            tokio::task::spawn_blocking(move || job.run()).await.map_err(|_| Error::Interrupted)??;
        entry.install(programs).map_err(DownloadError::cache(&entry.folder))?;
        Ok(entry.folder)
    }
}

fn address(origin: Origin) -> String {
    let mirror = std::env::var(origin.mirror_variable()).ok().filter(|url| !url.is_empty());
    mirror.unwrap_or_else(|| match origin {
        Origin::CondaForge => {
            let config = ChannelConfig::default_with_root_dir(PathBuf::from("/"));
            Channel::from_name(CHANNEL, &config).base_url.to_string()
        }
        Origin::Maker(maker) => maker.site().to_owned(),
    })
}
