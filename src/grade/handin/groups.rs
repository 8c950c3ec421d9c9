//! The files at the top of a download, gathered by name.

use std::collections::{BTreeMap, BTreeSet};

use super::item::UploadedFile;
use super::site::SiteName;

/// What has one name at the top: a file, a folder on the disk, or the entries of a folder in a zip.
pub type Groups = BTreeMap<String, Vec<UploadedFile>>;

pub fn grouped(items: Vec<UploadedFile>) -> Groups {
    let mut groups = Groups::new();
    for item in items {
        if let Some(name) = item.path.first() {
            groups.entry(name.clone()).or_default().push(item);
        }
    }
    groups
}

/// How many learners a site has named here.
pub fn learners_in(groups: &Groups) -> usize {
    let named = SiteName::of_all(groups.keys().map(String::as_str));
    named.values().map(|site| (&site.learner, &site.id)).collect::<BTreeSet<_>>().len()
}

pub fn without_extension(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem.strip_suffix(".tar").unwrap_or(stem))
}
