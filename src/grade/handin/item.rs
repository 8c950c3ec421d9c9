//! One file of a hand-in, on the disk or in a zip. Its errors complete a sentence that begins with its name.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::archive::{Archive, Limits, ZipContent, ZipEntry, unreadable};
use super::label::FileKind;
use super::text::encoding;
use crate::support::files;

/// Systems and tools leave these; no learner means them.
const CLUTTER: [&str; 5] = ["__macosx", "thumbs.db", "desktop.ini", "node_modules", "__pycache__"];
/// How the summary, the pages, the JUnit file and the JSON documents of `grade` begin.
const SIGNS_OF_A_REPORT: [&str; 6] = [
    "| Points | Result |",
    "content=\"default-src 'none';",
    "<testsuites",
    "\"passMark\"",
    "\"max_score\"",
    "\"test_output_format\"",
];
/// Of all the files that one task is run with.
pub const MOST_MIB: u64 = 2;
const LINK: &str = "is a link, and links are not followed";

#[derive(Clone)]
pub struct UploadedFile {
    /// From the top of the hand-in, with each zip as a folder.
    pub path: Vec<String>,
    pub size: u64,
    /// Canvas's number for the file that it came in. A later upload has a higher one.
    pub upload: Option<u64>,
    pub origin: FileOrigin,
}

#[derive(Clone)]
pub enum FileOrigin {
    File(PathBuf),
    Zipped(Archive, usize),
    /// One on the disk is still to be listed; a zip lists all at once.
    Folder(Option<PathBuf>),
    Unreadable(String),
}

impl UploadedFile {
    /// What the user named, so a link is followed. A folder adds nothing to the paths of what it holds.
    pub fn root(path: &Path) -> Result<Self, String> {
        let found = fs::metadata(path).map_err(unreadable)?;
        let names = path.file_name().filter(|_| !found.is_dir()).map(|name| decoded(name.as_encoded_bytes()));
        Ok(Self {
            path: names.into_iter().collect(),
            size: found.len(),
            upload: None,
            origin: on_disk(path, &found),
        })
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn folder(&self) -> &[String] {
        self.path.split_last().map_or(&[], |(_, folder)| folder)
    }

    pub fn shown(&self) -> String {
        format!("`{}`", self.path.join("/"))
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.origin, FileOrigin::Folder(_))
    }

    pub fn is_zip(&self) -> bool {
        matches!(self.origin, FileOrigin::File(_) | FileOrigin::Zipped(..))
            && FileKind::of(self.name()) == FileKind::Zip
    }

    /// Canvas renames the file that it is sent, but nothing inside it.
    pub fn is_named_by_canvas(&self) -> bool {
        self.upload.is_some() && self.path.len() == 1
    }

    /// Nothing for what is not text, or is too large to be work.
    pub fn text(&self) -> String {
        let is_text = FileKind::of(self.name()).is_text() && self.size <= MOST_MIB << 20;
        let bytes = is_text.then(|| self.read().ok()).flatten().unwrap_or_default();
        super::text::encoding::text(&bytes).0
    }

    /// Whether it has kubectl's commands or Kubernetes objects.
    pub fn looks_like_work(&self) -> bool {
        super::text::looks_like_work(&self.text())
    }

    /// Whether it is a file that `grade` wrote, or a gradebook.
    pub fn is_report(&self) -> bool {
        let name = self.name().to_lowercase();
        match name.rsplit_once('.').map(|(_, extension)| extension) {
            Some("csv") => true,
            Some("html" | "xml" | "json" | "md") => self.begins_with_any(&SIGNS_OF_A_REPORT),
            _ => false,
        }
    }

    fn begins_with_any(&self, signs: &[&str]) -> bool {
        let mut head = Vec::new();
        self.copy(4096, &mut head).is_ok()
            && signs.iter().any(|sign| String::from_utf8_lossy(&head).contains(sign))
    }

    /// One level of a folder, or all of a zip. Hidden files are left out.
    pub fn open(&self, limits: &Limits) -> Result<Vec<Self>, String> {
        let inner = match &self.origin {
            FileOrigin::Folder(Some(folder)) => listed(folder)?,
            FileOrigin::Folder(None) => Vec::new(),
            FileOrigin::File(path) => unzipped(File::open(path).map_err(unreadable)?, limits)?,
            FileOrigin::Zipped(..) => {
                limits.admit(self.size)?;
                let mut copy = tempfile::tempfile().map_err(unreadable)?;
                self.copy_whole(&mut copy)?;
                unzipped(copy, limits)?
            }
            FileOrigin::Unreadable(why) => return Err(why.clone()),
        };
        let within =
            |item: Self| Self { path: [self.path.clone(), item.path].concat(), upload: self.upload, ..item };
        Ok(inner
            .into_iter()
            .filter(|item| !item.path.iter().any(|name| is_hidden(name)))
            .map(within)
            .collect())
    }

    /// Never more than `size` bytes.
    pub fn read(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        self.copy_whole(&mut bytes).map(|()| bytes)
    }

    fn copy_whole(&self, sink: &mut impl Write) -> Result<(), String> {
        let length = self.copy(self.size.saturating_add(1), sink)?;
        if length == self.size {
            Ok(())
        } else {
            Err("is damaged: it has not the size that is stated".to_owned())
        }
    }

    fn copy(&self, most: u64, sink: &mut impl Write) -> Result<u64, String> {
        match &self.origin {
            FileOrigin::File(path) => File::open(path)
                .and_then(|file| std::io::copy(&mut file.take(most), sink))
                .map_err(unreadable),
            FileOrigin::Zipped(archive, index) => archive.copy(*index, most, sink),
            FileOrigin::Folder(_) => Err("is a folder".to_owned()),
            FileOrigin::Unreadable(why) => Err(why.clone()),
        }
    }
}

fn unzipped(file: File, limits: &Limits) -> Result<Vec<UploadedFile>, String> {
    let (archive, entries) = Archive::list(file, limits)?;
    let item = |ZipEntry { path, size, content }| {
        let origin = match content {
            ZipContent::Folder => FileOrigin::Folder(None),
            ZipContent::Link => FileOrigin::Unreadable(LINK.to_owned()),
            ZipContent::Encrypted => FileOrigin::Unreadable("is locked with a password".to_owned()),
            ZipContent::File(index) => FileOrigin::Zipped(archive.clone(), index),
        };
        UploadedFile { path, size, upload: None, origin }
    };
    Ok(entries.into_iter().map(item).collect())
}

fn listed(folder: &Path) -> Result<Vec<UploadedFile>, String> {
    let item = |path: PathBuf| {
        let (size, origin) = match path.symlink_metadata() {
            Ok(found) => (found.len(), on_disk(&path, &found)),
            Err(error) => (0, FileOrigin::Unreadable(unreadable(error))),
        };
        let name = decoded(path.file_name().unwrap_or_default().as_encoded_bytes());
        UploadedFile { path: vec![name], size, upload: None, origin }
    };
    Ok(files::entries(folder).map_err(unreadable)?.into_iter().map(item).collect())
}

fn on_disk(path: &Path, found: &fs::Metadata) -> FileOrigin {
    if found.is_dir() {
        FileOrigin::Folder(Some(path.to_owned()))
    } else if found.is_file() {
        FileOrigin::File(path.to_owned())
    } else if found.is_symlink() {
        // It could lead to the grader's own files, or to another learner's.
        FileOrigin::Unreadable(LINK.to_owned())
    } else {
        FileOrigin::Unreadable("is not an ordinary file".to_owned())
    }
}

pub fn decoded(name: &[u8]) -> String {
    encoding::name(name, None)
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || CLUTTER.iter().any(|own| name.eq_ignore_ascii_case(own))
}
