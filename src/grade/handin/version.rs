//! Which of two files for one step counts.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use lazy_regex::regex_replace;

use super::item::UploadedFile;
use super::label::{Label, take_attempt, words};

/// A folder's path, without what tells one attempt from another.
#[derive(Clone, PartialEq, Eq)]
struct Series(Vec<String>);

pub struct FileVersion {
    upload: Option<u64>,
    series: Series,
    attempt: (usize, usize),
    /// What holds the task's folder, if the file lies right in that.
    top: Option<Vec<String>>,
    folder: Vec<String>,
}

impl FileVersion {
    pub fn of(item: &UploadedFile, label: &Label, id: &str) -> Self {
        let (series, attempt) = series(item.folder());
        let top = item.folder().split_last().filter(|(own, _)| *own == id).map(|(_, top)| top.to_vec());
        // `fix-1.sh` says more than `fix.sh`, and `fix-1-2.sh` was sent again.
        let own = label.attempt + label.numbers.len().min(1) + label.numbers.iter().skip(1).sum::<usize>();
        Self { upload: item.upload, series, attempt: (attempt, own), top, folder: item.folder().to_vec() }
    }

    /// Times in a zip have no zone and change with every copy, so only names decide.
    pub fn replaces(&self, other: &Self) -> bool {
        let by_upload = self.upload.zip(other.upload).map_or(Ordering::Equal, |(own, other)| own.cmp(&other));
        let by_name =
            if self.series == other.series { self.attempt.cmp(&other.attempt) } else { Ordering::Equal };
        let is_in_place =
            self.top.as_ref().is_some_and(|top| other.folder.starts_with(top)) && self.folder != other.folder;
        by_upload.then(by_name).then(is_in_place.cmp(&false)).is_gt()
    }
}

fn series(folder: &[String]) -> (Series, usize) {
    let path = folder.iter().map(|name| regex_replace!(r"(?i)(?:-([1-7]))?\.zip$", name, " ($1)"));
    let mut all = words(&path.collect::<Vec<_>>().join("/"));
    let attempt = take_attempt(&mut all);
    (Series(all), attempt)
}

/// Whether folders at the top hold the same task and are not attempts at it, as in a class.
pub fn are_rivals(items: &[UploadedFile], ids: &[&str]) -> bool {
    let (mut holders, mut are_rivals) = (BTreeMap::new(), false);
    for item in items {
        match item.path.iter().enumerate().find(|(_, name)| ids.contains(&name.as_str())) {
            Some((0, _)) => return false,
            Some((_, id)) => {
                let (own, _) = series(item.path.get(..1).unwrap_or_default());
                are_rivals |= *holders.entry(id).or_insert_with(|| own.clone()) != own;
            }
            None => {}
        }
    }
    are_rivals
}
