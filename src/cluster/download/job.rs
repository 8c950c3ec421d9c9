//! One build's way from its origin to programs that have been checked.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

use super::cache::sha256_of;
use super::error::DownloadError;
use super::fetch::{Failure, Transfer};
use super::package::{Build, Checksum, Package};
use super::unpack;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::secrets::bare_url;

/// kubectl has about 60 MB.
const LARGEST_PROGRAM: u64 = 512 << 20;
const LARGEST_CHECKSUM: u64 = 1 << 10;

pub(super) struct DownloadJob {
    pub package: Package,
    pub build: Build,
    /// The origin's, or its mirror's.
    pub address: String,
    pub cache: PathBuf,
    pub patience: Duration,
    pub meter: Meter,
}

impl DownloadJob {
    /// The files have no names, so whatever ends this process leaves nothing behind.
    pub fn run(&self) -> Result<Vec<(&'static str, File)>, DownloadError> {
        let stage = t!("download-stage", title = self.package.title);
        match &self.build.checksum {
            Checksum::Pinned(pin) => {
                let archive =
                    self.get(&self.build.path, pin.size + 1, &self.meter.bytes(&stage, pin.size))?;
                self.require(&archive, pin.sha256, t!("download-not-pinned"))?;
                unpack::programs(archive, pin.file, self.package.programs, &self.cache)
                    .map_err(DownloadError::cache(&self.cache))
            }
            Checksum::Published { path } => {
                let bar = self.meter.bytes(&stage, 0);
                let sha256 = self.published_checksum(path)?;
                let program = self.get(&self.build.path, LARGEST_PROGRAM, &bar)?;
                self.require(&program, &sha256, t!("download-not-published"))?;
                Ok(self.package.programs.iter().copied().zip([program]).collect())
            }
        }
    }

    /// kind's file has a name after it, and kubectl's has not.
    fn published_checksum(&self, path: &str) -> Result<String, DownloadError> {
        let (mut file, mut bytes) = (self.get(path, LARGEST_CHECKSUM, &ProgressBar::hidden())?, Vec::new());
        file.rewind()
            .and_then(|()| file.read_to_end(&mut bytes))
            .map_err(DownloadError::cache(&self.cache))?;
        let is_sha256 = |word: &&str| word.len() == 64 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
        let first = String::from_utf8_lossy(&bytes)
            .split_whitespace()
            .next()
            .filter(is_sha256)
            .map(str::to_lowercase);
        first.ok_or_else(|| self.failed(path, t!("download-no-checksum")))
    }

    fn get(&self, path: &str, most: u64, bar: &ProgressBar) -> Result<File, DownloadError> {
        let file = tempfile::tempfile_in(&self.cache).map_err(DownloadError::cache(&self.cache))?;
        let transfer =
            Transfer { url: &self.url(path), most, patience: self.patience, bar, meter: &self.meter };
        match transfer.save_in(&file) {
            Ok(()) => Ok(file),
            Err(Failure::Passing(detail, _) | Failure::Lasting(detail)) => Err(self.failed(path, detail)),
            Err(Failure::Disk(error)) => Err(DownloadError::cache(&self.cache)(error)),
        }
    }

    fn require(&self, file: &File, sha256: &str, otherwise: String) -> Result<(), DownloadError> {
        let found = sha256_of(file).map_err(DownloadError::cache(&self.cache))?;
        if found == sha256 { Ok(()) } else { Err(self.failed(&self.build.path, otherwise)) }
    }

    fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.address.trim_end_matches('/'))
    }

    fn failed(&self, path: &str, detail: String) -> DownloadError {
        let (title, origin) = (self.package.title, self.build.origin);
        DownloadError::DownloadFailed { url: bare_url(&self.url(path)), detail, title, origin }
    }
}
