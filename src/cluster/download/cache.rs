//! A package's folder in the cache: whether its programs are whole, and how they get there.

use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Seek};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};

use super::package::{Build, Checksum, Package};
use crate::support::files;
use crate::support::text::hex;

const RECEIPT: &str = "checked.json";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CacheState {
    Absent,
    Whole,
    /// A program is missing, changed or cannot be run.
    Damaged,
}

/// How each program looked when it was last read through, so that not every command has to do that.
#[derive(PartialEq, Serialize, Deserialize)]
struct Receipt {
    version: u32,
    programs: BTreeMap<String, Checked>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Checked {
    sha256: String,
    size: u64,
    modified: (i64, i64),
}

pub(super) struct CacheEntry {
    pub folder: PathBuf,
    programs: &'static [&'static str],
    /// Without them, the receipt says what each program's checksum was when it was downloaded.
    pinned: Option<&'static [&'static str]>,
}

impl CacheEntry {
    pub fn new(cache: &Path, package: &Package, build: &Build) -> Self {
        let pinned = match build.checksum {
            Checksum::Pinned(pin) => Some(pin.unpacked),
            Checksum::Published { .. } => None,
        };
        Self { folder: cache.join(&build.folder), programs: package.programs, pinned }
    }

    /// It writes nothing.
    pub fn state(&self) -> CacheState {
        if self.check(self.receipt().as_ref()).is_some() {
            CacheState::Whole
        } else if self.folder.symlink_metadata().is_ok() {
            CacheState::Damaged
        } else {
            CacheState::Absent
        }
    }

    pub fn is_whole(&self) -> bool {
        let old = self.receipt();
        let Some(new) = self.check(old.as_ref()) else { return false };
        if old.as_ref() != Some(&new) {
            // A cache that is only to be read costs the reading each time.
            let _ = self.save(&new);
        }
        true
    }

    /// The only part that makes named files. It is short and runs where Ctrl-C cannot cut in.
    pub fn install(&self, programs: Vec<(&'static str, File)>) -> io::Result<()> {
        if !self.folder.is_dir() {
            files::absent_as_none(fs::remove_file(&self.folder))?;
        }
        fs::create_dir_all(&self.folder)?;
        let mut receipt = Receipt { version: VERSION, programs: BTreeMap::new() };
        for (name, mut unpacked) in programs {
            let (path, mut draft) = (self.folder.join(name), tempfile::NamedTempFile::new_in(&self.folder)?);
            unpacked.rewind()?;
            io::copy(&mut unpacked, draft.as_file_mut())?;
            draft.as_file().set_permissions(Permissions::from_mode(0o755))?;
            draft.as_file().sync_all()?;
            let _ = fs::remove_dir(&path);
            draft.persist(&path)?;
            receipt.programs.insert(name.to_owned(), look_at(&path, None)?);
        }
        self.check(Some(&receipt)).ok_or(io::ErrorKind::InvalidData)?;
        self.save(&receipt)
    }

    /// Today's receipt, if every program is the right one.
    fn check(&self, old: Option<&Receipt>) -> Option<Receipt> {
        let one = |(at, name): (usize, &&str)| {
            let before = old.and_then(|receipt| receipt.programs.get(*name));
            let wanted = match self.pinned {
                Some(pinned) => pinned.get(at)?,
                None => before?.sha256.as_str(),
            };
            let before = before.filter(|before| before.sha256 == wanted);
            let now = look_at(&self.folder.join(name), before).ok()?;
            (now.sha256 == wanted).then(|| ((*name).to_owned(), now))
        };
        let programs = self.programs.iter().enumerate().map(one).collect::<Option<_>>()?;
        Some(Receipt { version: VERSION, programs })
    }

    fn receipt(&self) -> Option<Receipt> {
        let receipt: Receipt = serde_json::from_slice(&fs::read(self.folder.join(RECEIPT)).ok()?).ok()?;
        (receipt.version == VERSION).then_some(receipt)
    }

    fn save(&self, receipt: &Receipt) -> io::Result<()> {
        files::write_shared(&self.folder.join(RECEIPT), &serde_json::to_vec(receipt)?)
    }
}

fn look_at(program: &Path, before: Option<&Checked>) -> io::Result<Checked> {
    let file = fs::metadata(program)?;
    if !file.is_file() || file.mode() & 0o100 == 0 {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let (size, modified) = (file.len(), (file.mtime(), file.mtime_nsec()));
    let sha256 = match before.filter(|before| (before.size, before.modified) == (size, modified)) {
        Some(before) => before.sha256.clone(),
        None => sha256_of(&File::open(program)?)?,
    };
    Ok(Checked { sha256, size, modified })
}

pub(super) fn sha256_of(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    let (mut digest, mut buffer) = (Context::new(&SHA256), vec![0; 1 << 16]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hex(digest.finish().as_ref())),
            length => digest.update(&buffer[..length]),
        }
    }
}
