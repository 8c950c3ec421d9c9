//! Which folders of a course are tasks, in what order, and under what ids.

use std::collections::BTreeSet;

use lazy_regex::{regex, regex_is_match};
use serde_json::Value;

use super::draft::Draft;
use super::folder::{self, Listing};
use super::paths::{self, below, child, parent};
use super::remark::{Loss, Remark};
use super::source::Source;
use super::{roles, scenario};

const LONGEST_ID: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Scenario,
    Folder,
    Ours,
}

pub struct Found {
    pub id: String,
    pub folder: String,
    layout: Layout,
}

/// In the course's order.
pub fn tasks(source: &Source) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    // From the bottom up, since a folder that holds tasks is a part of the course, whatever scripts it has.
    for folder in source.folders.iter().rev() {
        let by_names = || {
            let is_task = match found.iter().filter(|task| below(folder, &task.folder).is_some()).count() {
                _ if roles::is_part(folder) => false,
                0 => Listing::of(source, folder).is_task(),
                // Such as a variant, kept within the task that it varies.
                1 => !folder.is_empty() && Listing::of(source, folder).is_whole(),
                _ => false,
            };
            is_task.then_some(Layout::Folder)
        };
        if let Some(layout) = described(source, folder).or_else(by_names) {
            found.push(Found { id: String::new(), folder: folder.clone(), layout });
        }
    }
    found.sort_by_cached_key(|task| order(source, &task.folder));
    name(source, &mut found);
    found
}

fn described(source: &Source, folder: &str) -> Option<Layout> {
    let text = |name| source.text(&child(folder, name)).unwrap_or_default();
    let spec = text("task.yaml");
    if regex_is_match!("^version:"m, &spec) && regex_is_match!("^steps:"m, &spec) {
        Some(Layout::Ours)
    } else if text(scenario::INDEX).contains("\"details\"") {
        Some(Layout::Scenario)
    } else {
        regex_is_match!("^(setup|verifier|script|prompt|promptFile):"m, &spec).then_some(Layout::Folder)
    }
}

impl Found {
    pub fn read(&self, source: &Source, all: &[Self]) -> Result<Draft, Remark> {
        let inner: Vec<&Self> = all
            .iter()
            .filter(|other| below(&self.folder, &other.folder).is_some_and(|rest| !rest.is_empty()))
            .collect();
        let is_own = |path: &&str| !inner.iter().any(|task| below(&task.folder, path).is_some());
        let files = source.under(&self.folder).into_iter().filter(is_own).map(str::to_owned).collect();
        let draft = Draft { folder: self.folder.clone(), files, ..Draft::default() };
        match self.layout {
            Layout::Scenario => scenario::read(source, draft),
            Layout::Folder => folder::read(source, draft),
            Layout::Ours => Err(Loss::AlreadyOurs.at(&self.folder)),
        }
    }

    /// The title of the part of the course that it belongs to.
    pub fn part(&self, source: &Source) -> String {
        let folder = parent(&self.folder);
        structure(source, folder)["title"].as_str().map_or_else(|| source.name_of(folder), str::to_owned)
    }
}

fn structure(source: &Source, folder: &str) -> Value {
    let text = source.text(&child(folder, "structure.json")).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}

/// At each level, what a `structure.json` lists comes first.
fn order(source: &Source, folder: &str) -> Vec<(usize, String)> {
    let rank = |path: &str| {
        let is_it = |item: &Value| {
            item["path"].as_str().and_then(|own| paths::resolve(parent(path), own)).as_deref() == Some(path)
        };
        let listed = structure(source, parent(path))["items"]
            .as_array()
            .and_then(|items| items.iter().position(is_it));
        (listed.unwrap_or(usize::MAX), paths::natural(paths::name(path)))
    };
    let mut ranks: Vec<_> = paths::upwards(folder).filter(|path| !path.is_empty()).map(rank).collect();
    ranks.reverse();
    ranks
}

fn name(source: &Source, found: &mut [Found]) {
    let plain: Vec<String> =
        found.iter().map(|task| slug(&source.name_of(&task.folder), LONGEST_ID)).collect();
    let is_shared = |id: &String| plain.iter().filter(|other| *other == id).count() > 1;
    // A name that is a task's alone is never given to another.
    let mut taken: BTreeSet<String> = plain.iter().filter(|id| !is_shared(id)).cloned().collect();
    for (index, (task, own)) in found.iter_mut().zip(&plain).enumerate() {
        if !own.is_empty() && !is_shared(own) {
            task.id.clone_from(own);
            continue;
        }
        let stem = match own.as_str() {
            "" => format!("task-{}", index + 1),
            own => slug(&format!("{}-{own}", source.name_of(parent(&task.folder))), LONGEST_ID),
        };
        task.id.clone_from(&stem);
        let mut number = 1;
        while !taken.insert(task.id.clone()) {
            number += 1;
            let suffix = format!("-{number}");
            task.id = slug(&stem, LONGEST_ID - suffix.len()) + &suffix;
        }
    }
}

fn slug(name: &str, longest: usize) -> String {
    let dashed = regex!("[^a-z0-9]+").replace_all(&name.to_lowercase(), "-").into_owned();
    dashed.trim_start_matches('-').chars().take(longest).collect::<String>().trim_end_matches('-').to_owned()
}
