//! Takes the programs out of a conda package.

use std::fs::{self, File, Permissions};
use std::io::{self, BufReader, Read, Seek};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::Package;
use crate::support::error::{Error, Result};

/// A program in a file that has no name yet.
pub(super) type Unpacked = (&'static str, File);

pub(super) fn programs(archive: File, package: &Package, cache: &Path) -> Result<Vec<Unpacked>> {
    open(archive, package, cache).map_err(Error::file("unpack a download in", cache))
}

fn open(mut archive: File, package: &Package, cache: &Path) -> io::Result<Vec<Unpacked>> {
    archive.rewind()?;
    let archive = BufReader::new(archive);
    let Some(stem) = package.file.strip_suffix(".conda") else {
        return from_tar(bzip2::bufread::BzDecoder::new(archive), package, cache);
    };
    let mut outer = zip::ZipArchive::new(archive)?;
    let inner = BufReader::new(outer.by_name(&format!("pkg-{stem}.tar.zst"))?);
    from_tar(ruzstd::decoding::StreamingDecoder::new(inner).map_err(io::Error::other)?, package, cache)
}

fn from_tar(tar: impl Read, package: &Package, cache: &Path) -> io::Result<Vec<Unpacked>> {
    let mut found = Vec::new();
    for entry in tar::Archive::new(tar).entries()? {
        let mut entry = entry?;
        let path = entry.path()?.into_owned();
        if let Some(program) = package.programs.iter().find(|program| path == Path::new("bin").join(program))
        {
            let mut file = tempfile::tempfile_in(cache)?;
            io::copy(&mut entry, &mut file)?;
            found.push((*program, file));
        }
        if found.len() == package.programs.len() {
            return Ok(found);
        }
    }
    Err(io::Error::other(format!("{} lacks one of its programs", package.file)))
}

/// The only part that makes named files. It is short and runs where Ctrl-C cannot cut in.
pub(super) fn install(programs: Vec<Unpacked>, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (name, mut unpacked) in programs {
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        unpacked.rewind()?;
        io::copy(&mut unpacked, draft.as_file_mut())?;
        draft.as_file().set_permissions(Permissions::from_mode(0o755))?;
        draft.as_file().sync_all()?;
        draft.persist(folder.join(name))?;
    }
    Ok(())
}
