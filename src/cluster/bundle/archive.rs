//! A bundle is a tar: `bundle.json`, its SHA-256, and then each file that it lists. No name in it is used as a path.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;

use indicatif::ProgressBar;
use ring::digest::{Context, SHA256};

use super::error::BundleError;
use super::manifest::{BundleContent, BundleFile, BundleManifest};
use crate::cluster::kind::scratch_file;
use crate::support::error::{Error, Result, system_words};
use crate::support::home::cache_dir;
use crate::support::store::{Stored, Versioned};
use crate::support::text::{hex, sha256};

const MANIFEST: &str = "bundle.json";
const CHECKSUM: &str = "bundle.json.sha256";
const LONGEST_MANIFEST: u64 = 1 << 20;
const PIECE: usize = 1 << 18;

pub(super) fn describe(content: BundleContent, mut file: &File) -> io::Result<BundleFile> {
    file.rewind()?;
    let mut sink = Hashing::of(io::sink());
    let size = io::copy(&mut io::BufReader::with_capacity(PIECE, file), &mut sink)?;
    Ok(BundleFile { content, size, sha256: sink.sha256() })
}

pub(super) fn write(
    out: &File,
    manifest: &BundleManifest,
    files: &[File],
    bar: &ProgressBar,
) -> io::Result<()> {
    let mut tar = tar::Builder::new(BufWriter::with_capacity(PIECE, out));
    let mut append = |path: &str, size: u64, data: &mut dyn Read| {
        let mut header = tar::Header::new_gnu();
        header.set_size(size);
        header.set_mode(0o644);
        tar.append_data(&mut header, path, data.take(size))
    };
    let json = serde_json::to_string_pretty(&Versioned { version: BundleManifest::VERSION, body: manifest })?;
    for (path, text) in [(MANIFEST, &json), (CHECKSUM, &sha256(json.as_bytes()))] {
        append(path, text.len() as u64, &mut text.as_bytes())?;
    }
    for (number, (listed, mut file)) in manifest.files.iter().zip(files).enumerate() {
        let path = match &listed.content {
            BundleContent::Program { name, .. } => format!("programs/{number}-{name}"),
            BundleContent::Image { .. } => format!("images/{number}.tar"),
        };
        file.rewind()?;
        append(&path, listed.size, &mut bar.wrap_read(file))?;
    }
    tar.into_inner()?.flush()?;
    out.sync_all()
}

pub(super) fn is_bundle(path: &Path) -> bool {
    let begins_as_one = |file| {
        let mut tar = tar::Archive::new(file);
        text_of(tar.entries().ok()?.next(), MANIFEST)
    };
    path.is_file() && File::open(path).ok().and_then(begins_as_one).is_some()
}

/// Gives a checked copy of each file, without a name. `accept` may refuse the bundle before they are read.
pub(super) fn read(
    path: &Path,
    accept: impl Fn(&BundleManifest) -> Result<()>,
    bar: &ProgressBar,
) -> Result<(BundleManifest, Vec<File>)> {
    let unreadable =
        |error: io::Error| BundleError::Unreadable { path: path.into(), detail: system_words(&error) };
    let damaged = |part: &str| BundleError::BundleDamaged { path: path.into(), part: part.to_owned() };
    let mut tar = tar::Archive::new(bar.wrap_read(File::open(path).map_err(unreadable)?));
    let mut entries = tar.entries().map_err(unreadable)?;

    let json =
        text_of(entries.next(), MANIFEST).ok_or_else(|| BundleError::NotABundle { path: path.into() })?;
    if let Ok(Versioned { version, body: Anything {} }) = serde_json::from_slice(&json)
        && version > BundleManifest::VERSION
    {
        return Err(Error::NewerFormat { path: path.into(), version });
    }
    let is_whole = text_of(entries.next(), CHECKSUM) == Some(sha256(&json).into());
    let stored = serde_json::from_slice::<Versioned<BundleManifest>>(&json).ok().filter(|_| is_whole);
    let manifest = stored.ok_or_else(|| damaged(MANIFEST))?.body;
    accept(&manifest)?;

    let (cache, mut buffer, mut files) = (cache_dir()?, vec![0; PIECE], Vec::new());
    for listed in &manifest.files {
        let damaged = || damaged(listed.content.name());
        let entry = entries.next().and_then(io::Result::ok).filter(|entry| entry.size() == listed.size);
        let (mut entry, file) = (entry.ok_or_else(damaged)?, scratch_file()?);
        let mut copy = Hashing::of(&file);
        // Not `io::copy`, which would not tell a bad stick from a full disk.
        while let length @ 1.. = entry.read(&mut buffer).map_err(unreadable)? {
            copy.write_all(&buffer[..length]).map_err(Error::file("write in", &cache))?;
        }
        if copy.sha256() != listed.sha256 {
            return Err(damaged().into());
        }
        files.push(file);
    }
    Ok((manifest, files))
}

#[derive(serde::Deserialize)]
struct Anything {}

fn text_of(entry: Option<io::Result<tar::Entry<impl Read>>>, name: &str) -> Option<Vec<u8>> {
    let (entry, mut text) =
        (entry?.ok().filter(|entry| *entry.path_bytes() == *name.as_bytes())?, Vec::new());
    entry.take(LONGEST_MANIFEST).read_to_end(&mut text).ok().map(|_| text)
}

struct Hashing<W>(W, Context);

impl<W> Hashing<W> {
    fn of(inner: W) -> Self {
        Self(inner, Context::new(&SHA256))
    }

    fn sha256(self) -> String {
        hex(self.1.finish().as_ref())
    }
}

impl<W: Write> Write for Hashing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|length| self.1.update(&bytes[..*length]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
