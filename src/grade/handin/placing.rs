//! Which task each of a learner's files is for.

use std::collections::{BTreeMap, BTreeSet};

use super::doubt::{Doubt, Steps};
use super::item::{FileOrigin, UploadedFile};
use super::label::{FileKind, Fit, Label, position, short, words};
use super::outline::TaskOutline;
use super::picking::{Picked, pick};
use crate::support::text::some_of;

/// A name this close to one id is a slip, unless the id is too short to tell.
const MOST_SLIPS: usize = 2;
const SHORTEST_SLIP: usize = 8;

pub struct KnownTasks<'a> {
    /// Of the whole course: a file that is named after another task is not a stray.
    pub ids: &'a [&'a str],
    /// Of the whole assignment, so that `--task` moves no file.
    pub tasks: &'a [TaskOutline],
}

#[derive(Default)]
pub struct TaskMatch<'a> {
    /// More than one is no answer.
    pub tasks: Vec<&'a str>,
    is_in_its_folder: bool,
    /// The misspelt name of its folder.
    slip: Option<String>,
}

pub struct Placed {
    /// In the order of the scope's tasks.
    pub tasks: Vec<Picked>,
    pub remarks: BTreeSet<String>,
}

/// By a task's own folder, then by an id within a name, then by a slip.
pub fn claim<'a>(item: &UploadedFile, ids: &[&'a str], assigned: &[TaskOutline]) -> TaskMatch<'a> {
    let folders = if item.is_folder() { item.path.as_slice() } else { item.folder() };
    if let Some(id) = folders.iter().rev().find_map(|name| ids.iter().find(|id| *id == name)) {
        return TaskMatch { tasks: vec![id], is_in_its_folder: true, slip: None };
    }
    let by_name = |name: &String| {
        Some(TaskMatch { tasks: named(name, ids, assigned), ..TaskMatch::default() })
            .filter(|claim| !claim.tasks.is_empty())
    };
    let by_slip = |name: &String| {
        let lower = name.to_lowercase();
        let is_near = |id: &&str| {
            id.len() >= SHORTEST_SLIP
                && id.len().abs_diff(lower.len()) <= MOST_SLIPS
                && strsim::damerau_levenshtein(&lower, id) <= MOST_SLIPS
        };
        let tasks: Vec<_> = ids.iter().copied().filter(is_near).collect();
        (!tasks.is_empty()).then(|| TaskMatch { tasks, is_in_its_folder: false, slip: Some(name.clone()) })
    };
    item.path
        .iter()
        .rev()
        .find_map(by_name)
        .or_else(|| folders.iter().rev().find_map(by_slip))
        .unwrap_or_default()
}

fn named<'a>(name: &str, ids: &[&'a str], assigned: &[TaskOutline]) -> Vec<&'a str> {
    let all = words(name);
    let find = |id: &&'a str| {
        let is_assigned = || assigned.iter().any(|task| task.id == *id);
        Some((*id, position(&all, id).or_else(|| position(&all, short(id)).filter(|_| is_assigned()))?))
    };
    let found: Vec<_> = ids.iter().filter_map(find).collect();
    // One id may be the beginning of another.
    let is_part = |own: &std::ops::Range<usize>| {
        found.iter().any(|(_, other)| other != own && other.start <= own.start && own.end <= other.end)
    };
    found.iter().filter(|(_, place)| !is_part(place)).map(|(id, _)| *id).collect()
}

pub fn place(items: &[UploadedFile], scope: &KnownTasks) -> Placed {
    let claims: Vec<_> = items.iter().map(|item| (item, claim(item, scope.ids, scope.tasks))).collect();
    let has_folders = claims.iter().any(|(_, claim)| claim.is_in_its_folder);
    let is_a_definition = |item: &&UploadedFile| {
        item.name() == "task.yaml" && !item.folder().is_empty() && !item.looks_like_work()
    };
    let definitions: Vec<_> = items.iter().filter(is_a_definition).map(UploadedFile::folder).collect();
    let mut outside = Vec::new();
    let (mut own, mut strays, mut remarks) =
        (BTreeMap::<&str, Vec<&UploadedFile>>::new(), Vec::new(), BTreeSet::new());
    for (item, claim) in claims.iter().filter(|(item, _)| !item.is_folder() && !is_given(item)) {
        let label = Label::of(item.name(), claim.tasks.first().unwrap_or(&""));
        let is_of_a_definition = definitions.iter().any(|folder| {
            item.path.starts_with(folder) && (label.fit != Fit::Named || item.folder() != *folder)
        });
        // Beside the tasks' folders, a repository holds much that is not handed in.
        let may_be_work = label.is_answer.is_some()
            || matches!(label.kind, FileKind::Document | FileKind::Zip | FileKind::OtherArchive);
        if is_of_a_definition {
            continue;
        }
        if claim.tasks.is_empty() && has_folders && !may_be_work {
            outside.extend(item.looks_like_work().then_some((*item, label)));
            continue;
        }
        let fits = |task: &&TaskOutline| {
            if claim.tasks.is_empty() {
                takes(task, item, &label)
            } else {
                claim.tasks.contains(&task.id.as_str())
            }
        };
        let mut tasks: Vec<&str> = scope.tasks.iter().filter(fits).map(|task| task.id.as_str()).collect();
        if tasks.is_empty() && claim.tasks.is_empty() {
            tasks.extend(scope.tasks.iter().map(|task| task.id.as_str()));
        }
        match tasks.as_slice() {
            [] => continue,
            [id] => {
                own.entry(id).or_default().push(item);
                remarks.extend(claim.slip.iter().map(|name| format!("Folder `{name}` is taken for `{id}`.")));
            }
            _ => strays.push((*item, label, tasks)),
        }
        if let FileOrigin::Unreadable(why) = &item.origin {
            remarks.insert(format!("{} {why}.", item.shown()));
        }
    }
    let picked = |task: &TaskOutline| {
        let is_near = |(_, claim): &&(&UploadedFile, TaskMatch)| {
            claim.tasks.is_empty() || claim.tasks.contains(&task.id.as_str())
        };
        let near: Vec<_> = claims.iter().filter(is_near).map(|(item, _)| *item).collect();
        pick(task, own.get(task.id.as_str()).map_or(&[], Vec::as_slice), &near, items)
    };
    let mut tasks: Vec<Picked> = scope.tasks.iter().map(picked).collect();
    let has_work = tasks.iter().any(|task| !task.picks.is_empty());
    outside.retain(|(item, _)| !tasks.iter().any(|task| task.mentions(item)));
    if !has_work {
        let all: Vec<&str> = scope.tasks.iter().map(|task| task.id.as_str()).collect();
        strays.extend(outside.into_iter().map(|(item, label)| (item, label, all.clone())));
    } else if !outside.is_empty() {
        let names = some_of(outside.iter().map(|(item, _)| item.shown()), 3);
        remarks.insert(format!("Not graded, as outside the tasks' folders: {names}."));
    }
    strays.retain(|(item, label, _)| {
        let is_idle = has_work
            && !matches!(item.origin, FileOrigin::Unreadable(_))
            && label.is_answer.is_none()
            && matches!(label.kind, FileKind::Picture | FileKind::Other);
        !is_idle && !tasks.iter().any(|task| task.mentions(item)) && !item.is_report()
    });
    for (task, picked) in scope.tasks.iter().zip(&mut tasks) {
        for (item, label, ids) in strays.iter().filter(|(.., ids)| ids.contains(&task.id.as_str())) {
            let why = Doubt::unusable(item, label).unwrap_or_else(|| {
                format!(
                    "{} may be for {}. Add its task's id to its name.",
                    item.shown(),
                    ids.iter().take(4).copied().collect::<Vec<_>>().join(" or ")
                )
            });
            picked.doubts.push(Doubt { steps: Steps::of(label), why });
        }
        remarks.extend(picked.remarks.drain(..));
    }
    Placed { tasks, remarks }
}

/// Whether a step of the task could take a file of this name.
fn takes(task: &TaskOutline, item: &UploadedFile, label: &Label) -> bool {
    let Some(is_answer) = label.is_answer else { return true };
    // Canvas adds such a number itself.
    let number = label.numbers.first().filter(|_| !item.is_named_by_canvas() || label.numbers.len() > 1);
    let mut steps = (1..).zip(&task.asks);
    steps.any(|(step, asks)| *asks == is_answer && number.is_none_or(|number| *number == step))
}

/// What comes with an assignment, or with any repository, and has not been written into.
fn is_given(item: &UploadedFile) -> bool {
    let name = item.name().to_lowercase();
    let is_about = ["readme", "license"].iter().any(|start| name.starts_with(start))
        && FileKind::of(&name) == FileKind::Text;
    // The briefs that `--init` writes have commands of their own, and name this program.
    let is_ours = || item.text().contains(env!("CARGO_PKG_NAME"));
    let is_rules = name.starts_with("assignment") && FileKind::of(&name) == FileKind::Manifest;
    (is_about && is_ours()) || ((is_about || is_rules) && !item.looks_like_work())
}
