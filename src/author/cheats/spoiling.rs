//! Cheats on a check that reads only the first of several: of what the solution changed, all but the first is undone.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Cheat, Found, remove, set};
use crate::snapshot::intent;
use crate::task::CheatKind;

const NOT_THE_LEARNERS: [&str; 4] = ["apiVersion", "kind", "metadata", "status"];

/// In each list of one object.
pub(super) fn items(found: &Found, before: &[Found]) -> Vec<Cheat> {
    let then = found.among(before).map_or(&Value::Null, |own| &own.object);
    let mut patches = Vec::new();
    // Their lists cannot be changed.
    for (key, now) in own_fields(&found.object).filter(|_| !matches!(found.kind(), "Pod" | "Job")) {
        lists(&format!("/{key}"), &then[key], now, &mut patches);
    }
    patches.iter().map(|operations| found.patched(CheatKind::SpoilRest, operations)).collect()
}

/// Among the objects of one kind.
pub(super) fn objects(made: &[&Found], before: &[Found]) -> Vec<Cheat> {
    let mut changed: BTreeMap<&str, Vec<&Found>> = BTreeMap::new();
    for found in made
        .iter()
        .filter(|found| found.among(before).is_none_or(|then| intent(&then.object) != intent(&found.object)))
    {
        changed.entry(found.kind()).or_default().push(found);
    }
    let undo = |found: &&Found| match found.among(before) {
        None => found.command(&["delete", "--wait=false"]),
        Some(then) => {
            let mut operations = Vec::new();
            for path in own_fields(&then.object)
                .map(|(key, _)| format!("/{key}"))
                .chain(["/metadata/labels".to_owned()])
            {
                let own = |found: &Found| found.object.pointer(&path).cloned().unwrap_or_default();
                undoing(&path, &own(then), &own(found), &mut operations);
            }
            found.patch(&operations)
        }
    };
    let spoil = |mut all: Vec<&Found>| {
        all.sort_by_key(|found| found.name());
        let rest = all.get(1..)?;
        Some(Cheat {
            kind: CheatKind::SpoilRest,
            object: rest.first()?.reference(),
            commands: rest.iter().map(undo).collect(),
        })
    };
    changed.into_values().filter_map(spoil).collect()
}

fn own_fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten().filter(|(key, _)| !NOT_THE_LEARNERS.contains(&key.as_str()))
}

fn inside(path: &str, key: &str) -> String {
    format!("{path}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// Field by field, since the others, such as a cluster IP, are new after each reset.
fn undoing(path: &str, then: &Value, now: &Value, operations: &mut Vec<Value>) {
    match (then, now) {
        _ if then == now => {}
        (Value::Object(old), Value::Object(new)) => {
            for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                undoing(&inside(path, key), &then[key], &now[key], operations);
            }
        }
        (Value::Null, _) => operations.push(remove(path)),
        _ => operations.push(set(path, then)),
    }
}

/// Adds a patch for each list in which the first item and some other were changed or added.
fn lists(path: &str, then: &Value, now: &Value, patches: &mut Vec<Vec<Value>>) {
    match now {
        Value::Object(fields) => {
            for (key, field) in fields {
                lists(&inside(path, key), &then[key], field, patches);
            }
        }
        Value::Array(items) => {
            let mut undone = Vec::new();
            // Where an item was taken out, the others have only moved.
            let old = then.as_array().map_or(&[][..], Vec::as_slice);
            let changed: Vec<_> = items.iter().enumerate().filter(|(_, item)| !old.contains(item)).collect();
            // The API server keeps a volume that is mounted.
            let may_go = |index: usize| index < old.len() || !path.ends_with("/volumes");
            for (index, _) in changed.iter().skip(1).rev().filter(|(index, _)| may_go(*index)) {
                let own = format!("{path}/{index}");
                undone.push(remove(&own));
                undone
                    .extend(old.get(*index).filter(|item| !items.contains(item)).map(|item| set(&own, item)));
            }
            patches.extend(Some(undone).filter(|operations| !operations.is_empty()));
            for (index, item) in changed {
                lists(&format!("{path}/{index}"), &then[index], item, patches);
            }
        }
        _ => {}
    }
}
