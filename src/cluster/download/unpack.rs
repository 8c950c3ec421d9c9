//! Takes the programs out of a conda package.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

/// Each in a file that has no name yet. `name` is the archive's own.
pub(super) fn programs(
    mut archive: File,
    name: &str,
    programs: &[&'static str],
    cache: &Path,
) -> io::Result<Vec<(&'static str, File)>> {
    archive.rewind()?;
    let archive = BufReader::new(archive);
    let Some(stem) = name.strip_suffix(".conda") else {
        return from_tar(&mut bzip2::bufread::BzDecoder::new(archive), programs, cache);
    };
    let mut outer = zip::ZipArchive::new(archive)?;
    let inner = BufReader::new(outer.by_name(&format!("pkg-{stem}.tar.zst"))?);
    from_tar(&mut ruzstd::decoding::StreamingDecoder::new(inner).map_err(io::Error::other)?, programs, cache)
}

fn from_tar(
    tar: &mut dyn Read,
    programs: &[&'static str],
    cache: &Path,
) -> io::Result<Vec<(&'static str, File)>> {
    let mut found = Vec::new();
    for entry in tar::Archive::new(tar).entries()? {
        let mut entry = entry?;
        let path = entry.path()?.into_owned();
        if let Some(program) = programs.iter().find(|program| path == Path::new("bin").join(program)) {
            let mut file = tempfile::tempfile_in(cache)?;
            io::copy(&mut entry, &mut file)?;
            found.push((*program, file));
        }
        if found.len() == programs.len() {
            return Ok(found);
        }
    }
    Err(io::ErrorKind::InvalidData.into())
}
