//! Files that are either whole or as they were, and locks that end with their process.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{Error, Result, system_words};
use super::language::t;
use super::meter::Meter;

/// Of a file that is being written.
pub const DRAFT_PREFIX: &str = ".k8s-practice-draft-";
const LOCK_RETRY: Duration = Duration::from_millis(25);

/// A new file is readable by its owner alone; one that exists keeps its mode and owner.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_with_mode(path, contents, 0o600)
}

/// As [`write_atomically`], for a file that is not a secret: the umask decides who can read a new one.
pub fn write_shared(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_with_mode(path, contents, 0o666)
}

fn write_with_mode(path: &Path, contents: &[u8], mode: u32) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .permissions(fs::Permissions::from_mode(mode))
        .tempfile_in(folder)?;
    draft.write_all(contents)?;
    if let Ok(old) = fs::metadata(path) {
        // Only root may give a file away, and anyone else is almost always its owner already.
        let _ = std::os::unix::fs::fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_atomically(path, contents.as_ref()).map_err(Error::file("write", path))
}

/// `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    absent_as_none(fs::read(path)).map_err(Error::file("read", path))
}

/// A file that the user named, where `-` is standard input. The error completes "FILE: ...".
pub fn read_input(path: &Path, limit_mib: u64) -> std::result::Result<Vec<u8>, String> {
    let limit = limit_mib << 20;
    let too_large = || t!("input-too-large", limit = limit_mib);
    let size = fs::metadata(path).map_or(0, |file| file.len());
    if size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or_default());
    let mut read = || {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        source.take(limit + 1).read_to_end(&mut bytes)
    };
    let length = read().map_err(|error| t!("input-unreadable", cause = system_words(&error)))?;
    if length as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// What a folder holds, in the order of the names.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn absent_as_none<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// It appears whole or not at all.
pub fn create_folder_with(folder: &Path, files: &[(&str, String)]) -> Result<()> {
    let draft = folder.with_extension("draft");
    let write = |(name, text): &(&str, String)| {
        let path = draft.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&draft)).and_then(|()| fs::write(&path, text))
    };
    fs::create_dir_all(folder.parent().unwrap_or(folder))
        .and_then(|()| fs::create_dir(&draft))
        .map_err(Error::file("create", &draft))?;
    let written = files.iter().try_for_each(write).and_then(|()| fs::rename(&draft, folder));
    written.or_else(|error| remove(&draft).and(Err(Error::file("write", folder)(error))))
}

pub fn create_private_dir(path: &Path) -> Result<()> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(path).map_err(Error::file("create", path))
}

/// A file, or a folder with all that it holds. It need not exist.
pub fn remove(path: &Path) -> Result<()> {
    let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    absent_as_none(removed).map(drop).map_err(Error::file("remove", path))
}

/// It stays if it holds anything.
pub fn remove_if_empty(folder: &Path) {
    let _ = fs::remove_dir(folder);
}

/// By whatever links or mounts each is reached.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let identity = |path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    identity(one).is_some_and(|one| Some(one) == identity(other))
}

/// Held until it is dropped. The lock is on the folder itself, so it leaves no file behind.
pub struct Lock(#[expect(dead_code, reason = "closing the file releases the lock")] File);

pub fn try_lock(folder: &Path) -> Option<Lock> {
    File::open(folder).ok().filter(|file| file.try_lock().is_ok()).map(Lock)
}

pub async fn lock(folder: &Path, meter: &Meter) -> Result<Lock> {
    create_private_dir(folder)?;
    let file = File::open(folder).map_err(Error::file("open", folder))?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Lock(file)),
            Err(TryLockError::WouldBlock) => {
                meter.stage(&t!("waiting-for-lock"));
            }
            Err(TryLockError::Error(error)) => return Err(Error::file("lock", folder)(error)),
        }
        tokio::time::sleep(LOCK_RETRY).await;
    }
}
