//! All that one learner sent, before any of it is opened.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use super::archive::Limits;
use super::groups::{grouped, learners_in, without_extension};
use super::item::{FileOrigin, UploadedFile, decoded};
use super::site::SiteName;
use super::{placing, version};
use crate::grade::plain;

const MOST_ZIPS: usize = 50;
const DEEPEST_ZIP: usize = 3;

pub struct Upload {
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    pub place: PathBuf,
    pub(super) parts: Vec<UploadedFile>,
}

impl Upload {
    pub(super) fn new(site: &SiteName, place: PathBuf) -> Self {
        Self {
            name: plain::line(&site.learner),
            id: site.id.clone(),
            is_late: site.is_late,
            place,
            parts: Vec::new(),
        }
    }

    /// One learner's folder, zip or file. The error completes "PATH: it ...".
    pub fn open(path: &Path, ids: &[&str]) -> Result<Self, String> {
        let mut root = UploadedFile::root(path).map_err(|why| format!("{why}. Check the path."))?;
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let name = decoded(path.file_name().or(real.file_name()).unwrap_or_default().as_encoded_bytes());
        let site = SiteName::of(&name).unwrap_or_else(|| {
            let learner = if root.is_folder() { &name } else { without_extension(&name) };
            SiteName { learner: learner.to_owned(), rest: root.name().to_owned(), ..SiteName::default() }
        });
        let own = if ids.contains(&name.as_str()) { &name } else { &site.rest };
        (root.path, root.upload) =
            (Some(own.clone()).into_iter().filter(|own| !own.is_empty()).collect(), site.upload);
        let upload = Self { parts: vec![root.clone()], ..Self::new(&site, path.to_owned()) };
        if root.is_folder() || root.is_zip() {
            let top = UploadedFile { path: Vec::new(), ..root }.open(&Limits::LEARNER);
            let top = top
                .map_err(|why| format!("{why}. Pack only the tasks' folders, or add --class for a class."))?;
            if learners_in(&grouped(top.clone())) > 1
                || version::are_rivals(&unpacked(top).unwrap_or_default(), ids)
            {
                return Err(
                    "holds the work of several learners. Name one of them, or add --class.".to_owned()
                );
            }
        }
        Ok(upload)
    }

    /// The tasks that its files and folders are named after.
    pub fn tasks<'a>(&self, ids: &[&'a str]) -> BTreeSet<&'a str> {
        self.items().iter().flat_map(|item| placing::claim(item, ids, &[]).tasks).collect()
    }

    /// Every file and folder, with the zips opened.
    pub(super) fn items(&self) -> Vec<UploadedFile> {
        unpacked(self.parts.clone()).unwrap_or_else(|why| {
            vec![UploadedFile {
                path: vec![self.name.clone()],
                size: 0,
                upload: None,
                origin: FileOrigin::Unreadable(why),
            }]
        })
    }
}

impl std::fmt::Display for Upload {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.id {
            Some(id) => write!(f, "{} ({id})", self.name),
            None => f.write_str(&self.name),
        }
    }
}

/// What cannot be opened stays as an item that says why. An error is about the whole.
pub fn unpacked(parts: Vec<UploadedFile>) -> Result<Vec<UploadedFile>, String> {
    let limits = Limits::LEARNER;
    let mut pending: VecDeque<_> = parts.into_iter().map(|item| (item, 0)).collect();
    let (mut items, mut zips, mut bytes) = (Vec::new(), 0, 0_u64);
    while let Some((mut item, depth)) = pending.pop_front() {
        let is_zip = item.is_zip();
        zips += usize::from(is_zip);
        let opened = if is_zip && (depth == DEEPEST_ZIP || zips > MOST_ZIPS) {
            Err(format!("is past the limit of {MOST_ZIPS} zips, {DEEPEST_ZIP} deep"))
        } else if is_zip || item.is_folder() {
            item.open(&limits)
        } else {
            Ok(Vec::new())
        };
        match opened {
            Ok(inner) => {
                if is_zip {
                    bytes += inner.iter().map(|item| item.size).sum::<u64>();
                }
                if is_zip || item.is_folder() {
                    item.origin = FileOrigin::Folder(None);
                }
                pending.extend(inner.into_iter().map(|item| (item, depth + usize::from(is_zip))));
            }
            Err(why) => item.origin = FileOrigin::Unreadable(why),
        }
        items.push(item);
        limits.admit(bytes).and(limits.admit_files(items.len() + pending.len()))?;
    }
    items.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(items)
}
