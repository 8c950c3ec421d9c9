//! Lists and reads a zip, within limits. No path of it is ever made on the disk.

use std::cell::RefCell;
use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::rc::Rc;

use zip::ZipArchive;
use zip::read::Config;
use zip::unstable::read::ZipIterable;

use super::text::encoding;

/// In bytes. No file system takes more.
const LONGEST_NAME: usize = 255;
const LONGEST_PATH: usize = 900;

pub struct Limits {
    pub files: usize,
    /// Unpacked.
    pub mib: u64,
}

impl Limits {
    pub const CLASS: Self = Self { files: 100_000, mib: 16 << 10 };
    pub const LEARNER: Self = Self { files: 5000, mib: 256 };

    pub fn admit(&self, bytes: u64) -> Result<(), String> {
        if bytes > self.mib << 20 { Err(format!("unpacks to more than {} MiB", self.mib)) } else { Ok(()) }
    }

    pub fn admit_files(&self, count: usize) -> Result<(), String> {
        if count > self.files { Err(format!("holds more than {} files", self.files)) } else { Ok(()) }
    }
}

pub struct ZipEntry {
    pub path: Vec<String>,
    pub size: u64,
    pub content: ZipContent,
}

pub enum ZipContent {
    /// With its index in the zip.
    File(usize),
    Folder,
    Link,
    Encrypted,
}

#[derive(Clone)]
pub struct Archive(Rc<RefCell<ZipArchive<BufReader<File>>>>);

impl Archive {
    /// Only its directory is read, so a refusal is quick.
    pub fn list(file: File, limits: &Limits) -> Result<(Self, Vec<ZipEntry>), String> {
        let broken = |error| format!("is damaged, or is no zip ({error})");
        let mut reader = BufReader::new(file);
        limits.admit_files(ZipIterable::try_new(&mut reader, Config::default()).map_err(broken)?.len())?;
        let archive = Self(Rc::new(ZipArchive::new(reader).map_err(broken)?.into()));
        let zip = archive.0.borrow();
        limits.admit_files(zip.len())?;
        if zip.has_duplicate_names() {
            return Err("holds two files of one name".to_owned());
        }
        let (mut items, mut total) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(broken)?;
            total = total.saturating_add(entry.size());
            limits.admit(total)?;
            let content = if entry.is_dir() || entry.name_raw().ends_with(b"\\") {
                ZipContent::Folder
            } else if entry.is_symlink() {
                ZipContent::Link
            } else if entry.encrypted() {
                ZipContent::Encrypted
            } else {
                ZipContent::File(index)
            };
            let path = parts(entry.name_raw(), &entry.name().unwrap_or_default())?;
            if !path.is_empty() {
                items.push(ZipEntry { path, size: entry.size(), content });
            }
        }
        items.sort_by(|one, other| one.path.cmp(&other.path));
        Ok((archive.clone(), items))
    }

    pub fn copy(&self, index: usize, most: u64, sink: &mut impl Write) -> Result<u64, String> {
        let mut zip = self.0.borrow_mut();
        let file = zip.by_index(index).map_err(unreadable)?;
        std::io::copy(&mut file.take(most), sink).map_err(unreadable)
    }
}

pub fn unreadable(error: impl std::fmt::Display) -> String {
    format!("cannot be read: {error}")
}

/// `as_stated` is the name by the format's own rule, which knows only UTF-8 and CP437.
fn parts(raw: &[u8], as_stated: &str) -> Result<Vec<String>, String> {
    let mut stated = as_stated.split(['/', '\\']);
    let mut path: Vec<String> =
        raw.split(|byte| b"/\\".contains(byte)).map(|name| encoding::name(name, stated.next())).collect();
    let is_absolute = matches!(raw, [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]);
    path.retain(|name| !name.is_empty() && name != ".");
    if (is_absolute && !path.is_empty()) || path.iter().any(|name| name == "..") {
        Err(format!(
            "has the path `{}`, which leaves its folder",
            as_stated.chars().take(100).collect::<String>()
        ))
    } else if raw.len() > LONGEST_PATH
        || raw.contains(&0)
        || path.iter().any(|name| name.len() > LONGEST_NAME)
    {
        Err("has a path that no file can have".to_owned())
    } else {
        Ok(path)
    }
}
