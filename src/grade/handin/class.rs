//! Splits a class's download, or its folder, into what each learner sent.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::archive::Limits;
use super::groups::{Groups, grouped, learners_in, without_extension};
use super::item::{FileOrigin, UploadedFile};
use super::label::FileKind;
use super::site::SiteName;
use super::text::encoding::composed;
use super::upload::Upload;
use crate::grade::plain;
use crate::support::text::some_of;

/// A download may lie in a folder, in a zip, in a folder.
const MOST_WRAPPINGS: usize = 3;

pub struct Class {
    /// By name, then by id.
    pub uploads: Vec<Upload>,
    /// Names at the top that may be somebody's work, and are taken for nobody's.
    pub passed_over: Vec<String>,
}

impl Class {
    /// The error completes "PATH: it ...".
    pub fn open(path: &Path, ids: &[&str]) -> Result<Self, String> {
        let root = UploadedFile::root(path).map_err(|why| format!("{why}. Check the path."))?;
        let top = inside(std::slice::from_ref(&root))
            .map_err(|why| format!("{why}. Download it again, or unpack it and name the folder."))?;
        let (mut groups, mut place) = (grouped(top), path.to_owned());
        follow_links(&mut groups, path);
        if groups.keys().any(|name| ids.contains(&name.as_str())) {
            return Err("holds a task's folder, so it is one submission. Leave out --class.".to_owned());
        }
        for _ in 0..MOST_WRAPPINGS {
            let Some((name, inner)) = unwrapped(&groups, ids, !root.is_folder()) else { break };
            place.push(name);
            groups = inner;
        }
        let class = Self::of(&groups, &place);
        match (class.uploads.as_slice(), class.passed_over.as_slice()) {
            ([], []) => Err("holds no learner's folder. Name the zip that Moodle or Canvas gave, or a folder with a folder or a zip for each learner.".to_owned()),
            ([], names) => Err(format!("holds no learner's folder or zip, only {}. Name one download, or give each learner a folder.", some_of(names, 3))),
            _ => Ok(class),
        }
    }

    fn of(groups: &Groups, place: &Path) -> Self {
        let by_site = SiteName::of_all(groups.keys().map(String::as_str));
        let (mut uploads, mut passed_over) = (BTreeMap::new(), Vec::new());
        for (name, items) in groups {
            let site = match by_site.get(name.as_str()) {
                Some(site) => site.clone(),
                None if is_container(items) && holds_only_reports(items) => continue,
                None if is_container(items)
                    && learners_in(&grouped(inside(items).unwrap_or_default())) < 2 =>
                {
                    plain_name(name, items)
                }
                None => {
                    let is_a_note = matches!(FileKind::of(name), FileKind::Manifest | FileKind::Json)
                        || name.to_lowercase().ends_with(".md");
                    let is_the_instructors = |item: &UploadedFile| {
                        item.is_report()
                            || name.to_lowercase().starts_with("readme")
                            || (is_a_note && !item.looks_like_work())
                    };
                    if is_container(items) || !items.iter().all(is_the_instructors) {
                        passed_over.push(format!("`{name}`"));
                    }
                    continue;
                }
            };
            let upload = uploads
                .entry((site.learner.clone(), site.id.clone()))
                .or_insert_with(|| Upload::new(&site, place.join(name)));
            upload.is_late |= site.is_late;
            upload.parts.extend(items.iter().map(|item| {
                let own = Some(site.rest.clone()).filter(|rest| !rest.is_empty());
                let path = own.into_iter().chain(item.path.iter().skip(1).cloned()).collect();
                UploadedFile { path, upload: site.upload, ..item.clone() }
            }));
        }
        Self { uploads: uploads.into_values().collect(), passed_over }
    }
}

/// Those whom `--learner` names, or all; and the rest. The error is a whole message.
pub fn chosen(uploads: Vec<Upload>, wanted: &[String]) -> Result<(Vec<Upload>, Vec<Upload>), String> {
    let indexes = wanted.iter().map(|text| find(&uploads, text)).collect::<Result<BTreeSet<_>, _>>()?;
    let mut places = 0..;
    Ok(uploads
        .into_iter()
        .partition(|_| places.next().is_some_and(|index| wanted.is_empty() || indexes.contains(&index))))
}

fn find(uploads: &[Upload], text: &str) -> Result<usize, String> {
    let folded = |name: &str| composed(name).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let (text, wanted) = (plain::line(&composed(text.trim())), folded(text));
    let matching = |is_meant: &dyn Fn(&Upload) -> bool| -> Vec<_> {
        uploads.iter().enumerate().filter(|(_, upload)| is_meant(upload)).collect()
    };
    let mut found = matching(&|upload| upload.name == text || upload.id.as_ref() == Some(&text));
    if found.is_empty() {
        found = matching(&|upload| !wanted.is_empty() && folded(&upload.name) == wanted);
    }
    match found.as_slice() {
        [(index, _)] => Ok(*index),
        [] => {
            let mut nearest: Vec<_> = uploads.iter().collect();
            nearest.sort_by_cached_key(|upload| {
                let name = folded(&upload.name);
                let edits = |own: &str| strsim::damerau_levenshtein(&wanted, own);
                (!name.contains(&wanted), edits(&name).min(upload.id.as_deref().map_or(usize::MAX, edits)))
            });
            Err(format!(
                "There is no learner `{text}`. Nearest: {}.",
                some_of(nearest.into_iter().take(3), 3)
            ))
        }
        _ => {
            let all = some_of(found.iter().map(|(_, upload)| upload), 5);
            Err(format!("`{text}` fits several learners: {all}. Give the id, or the name exactly."))
        }
    }
}

/// With paths that begin below the group's name.
fn inside(group: &[UploadedFile]) -> Result<Vec<UploadedFile>, String> {
    match group {
        [one] if one.path.len() <= 1 => UploadedFile { path: Vec::new(), ..one.clone() }.open(&Limits::CLASS),
        _ => Ok(group
            .iter()
            .map(|item| UploadedFile { path: item.path.iter().skip(1).cloned().collect(), ..item.clone() })
            .collect()),
    }
}

/// A link at the top of a class's folder is the instructor's own.
fn follow_links(groups: &mut Groups, folder: &Path) {
    for (name, items) in groups {
        if let [item] = items.as_mut_slice()
            && matches!(item.origin, FileOrigin::Unreadable(_))
            && let Ok(target) = UploadedFile::root(&folder.join(name))
        {
            (item.size, item.origin) = (target.size, target.origin);
        }
    }
}

/// The one folder or zip that has the class in it. Beside others it could be a learner's, who would then name classmates.
fn unwrapped(groups: &Groups, ids: &[&str], is_zip: bool) -> Option<(String, Groups)> {
    let mut containers = groups.iter().filter(|(_, items)| is_container(items) && !holds_only_reports(items));
    let (name, items) =
        containers.next().filter(|_| containers.next().is_none() && learners_in(groups) == 0)?;
    let inner = grouped(inside(items).ok()?);
    let is_class = is_zip
        && inner.values().any(|items| is_container(items))
        && !inner.keys().any(|name| ids.iter().any(|id| name.contains(id)));
    (is_class || learners_in(&inner) > 0).then(|| (name.clone(), inner))
}

fn is_container(group: &[UploadedFile]) -> bool {
    let holds_files =
        |item: &UploadedFile| matches!(FileKind::of(item.name()), FileKind::Zip | FileKind::OtherArchive);
    group.iter().any(|item| item.is_folder() || item.path.len() > 1 || holds_files(item))
}

fn holds_only_reports(group: &[UploadedFile]) -> bool {
    fn reports(item: &UploadedFile, depth: usize) -> Option<usize> {
        if item.is_folder() || item.is_zip() {
            let inner = item.open(&Limits::LEARNER).ok().filter(|_| depth < MOST_WRAPPINGS)?;
            inner.iter().map(|item| reports(item, depth + 1)).sum()
        } else {
            item.is_report().then_some(1)
        }
    }
    group.iter().map(|item| reports(item, 0)).sum::<Option<usize>>().is_some_and(|count| count > 0)
}

/// `ann` and `ann.zip` are one learner.
fn plain_name(name: &str, group: &[UploadedFile]) -> SiteName {
    match group {
        [file] if !file.is_folder() && file.path.len() == 1 => SiteName {
            learner: without_extension(name).to_owned(),
            rest: name.to_owned(),
            ..SiteName::default()
        },
        _ => SiteName { learner: name.to_owned(), ..SiteName::default() },
    }
}
