//! The zip that the learner uploads.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::sha256;

/// Packs the tasks' folders, without hidden files and links, into `FOLDER.zip`. If that is there and is not as an
/// earlier `submit` left it, the name gets a number.
pub fn pack(folder: &Path, tasks: &[&str]) -> Result<PathBuf> {
    let bytes = zipped(folder, tasks).map_err(Error::file("pack", folder))?;
    let named = match folder.file_name() {
        Some(name) => folder.with_file_name(name),
        // The parent of `.` is no place of the learner's choosing.
        None => folder.join("handin"),
    };
    let numbered = |number: u32| {
        let mut name = named.clone().into_os_string();
        name.push(if number == 1 { ".zip".to_owned() } else { format!("-{number}.zip") });
        PathBuf::from(name)
    };
    let is_free =
        |path: &PathBuf| path.symlink_metadata().map_or(true, |found| found.is_file() && is_ours(path));
    let path = (1..u32::MAX).map(numbered).find(is_free).unwrap_or_default();
    let whole = std::path::absolute(&path).map_err(Error::file("find", &path))?;
    files::write_shared(&whole, &bytes).map_err(Error::file("write", &path))?;
    Ok(path)
}

fn zipped(folder: &Path, tasks: &[&str]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut pending: Vec<PathBuf> = tasks.iter().rev().map(|task| folder.join(task)).collect();
    while let Some(path) = pending.pop() {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if is_hidden || path.is_symlink() {
            continue;
        }
        if path.is_dir() {
            pending.extend(files::entries(&path)?.into_iter().rev());
        } else if path.is_file() {
            zip.start_file(
                path.strip_prefix(folder).unwrap_or(&path).to_string_lossy(),
                SimpleFileOptions::default(),
            )?;
            io::copy(&mut File::open(&path)?, &mut zip)?;
        }
    }
    zip.flush()?;
    let mut packed = zip.finish()?;
    let seal = seal(&mut ZipArchive::new(&mut packed)?)?;
    let mut zip = ZipWriter::new_append(packed)?;
    zip.set_comment(seal)?;
    Ok(zip.finish()?.into_inner())
}

/// An archiver keeps the comment when it adds a file, so the comment says what the archive held.
fn seal(zip: &mut ZipArchive<impl Read + Seek>) -> io::Result<String> {
    let mut contents = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        contents.extend(entry.name_raw().iter().copied().chain(entry.crc32().to_le_bytes()));
    }
    Ok(format!("k8s-practice submit {}", sha256(&contents)))
}

fn is_ours(path: &Path) -> bool {
    let zip = File::open(path).ok().and_then(|file| ZipArchive::new(file).ok());
    zip.is_some_and(|mut zip| seal(&mut zip).is_ok_and(|seal| seal.as_bytes() == zip.comment()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_archive_that_is_as_it_was_packed_is_replaced() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("week.3/");
        for name in ["a/fix.json", "a/.secret", "b/fix.json"] {
            std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            std::fs::write(folder.join(name), name).unwrap();
        }
        let first = pack(&folder, &["a", "absent"]).unwrap();
        assert_eq!((&first, &pack(&folder, &["a"]).unwrap()), (&root.path().join("week.3.zip"), &first));
        let open = || File::options().read(true).write(true).open(&first).unwrap();
        let mut packed = ZipArchive::new(open()).unwrap();
        assert_eq!((packed.len(), packed.by_name("a/fix.json").unwrap().size()), (1, 10));

        let mut added = ZipWriter::new_append(open()).unwrap();
        added.start_file("essay.txt", SimpleFileOptions::default()).unwrap();
        added.finish().unwrap();
        assert_eq!(pack(&folder, &["a"]).unwrap(), root.path().join("week.3-2.zip"));
        assert_eq!(ZipArchive::new(open()).unwrap().len(), 2);
    }
}
