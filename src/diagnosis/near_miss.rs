//! The pods that a selector was probably meant for, and the labels in which it misses them.

use super::Case;
use super::group::Group;
use super::labels::{IDENTITY_KEYS, is_flag, is_release, is_role};
use super::likeness::{is_similar, is_typo};
use crate::snapshot::{GENERATED_LABELS, Labels, Object, ServiceExt};

#[derive(Debug)]
pub(super) enum Miss<'a> {
    Value {
        key: &'a str,
        wanted: &'a str,
        found: &'a str,
    },
    /// `instead` is a label of the pods that was probably meant.
    Key {
        key: &'a str,
        wanted: &'a str,
        instead: Option<(&'a str, &'a str)>,
    },
}

pub(super) struct NearMiss<'a> {
    pub group: &'a Group<'a>,
    pub misses: Vec<Miss<'a>>,
    /// Other pods are as near.
    has_rival: bool,
}

impl NearMiss<'_> {
    /// All that the pods lack is a role, which something may give them once they run.
    pub fn lacks_only_a_role(&self) -> bool {
        let is_unset =
            |miss: &Miss| matches!(miss, Miss::Key { key, wanted, instead: None } if is_role(key, wanted));
        self.misses.iter().all(is_unset)
    }

    /// Whether the selector can only be a mistake for these pods. If not, the pods that it asks for may be missing.
    pub fn is_the_only_reading(&self, case: &Case) -> bool {
        let (name, group) = (case.service.name(), self.group);
        let is_namesake = group.name == name;
        let is_anothers = |key: &str| {
            let mut others = case.here().claimants(group.labels()).take(super::index::MOST_TRIED);
            others.any(|other| other.selector().is_some_and(|selector| selector.contains_key(key)))
        };
        // As `web-canary` asks for `track=canary`.
        let is_intended =
            |wanted: &str| !is_namesake && (name == wanted || name.split('-').any(|word| word == wanted));
        let is_mistake = |miss: &Miss| match *miss {
            Miss::Value { key, wanted, found } if IDENTITY_KEYS.contains(&key) => {
                is_namesake
                    || (is_typo(wanted, found)
                        && !is_intended(wanted)
                        && (found == name || !is_anothers(key)))
            }
            Miss::Value { key, wanted, found } => {
                let is_outdated = key.contains("hash") || (is_release(key) && is_similar(wanted, found));
                (is_typo(wanted, found) || (is_outdated && is_namesake))
                    && !(is_role(key, wanted) || is_intended(wanted) || is_anothers(key))
            }
            Miss::Key { key, wanted, instead: Some((other, found)) } => {
                // In `replica=true` and `primary=true`, it is the key that tells them apart.
                let is_in_the_key = is_flag(wanted) || is_role(key, "") || is_role(other, "");
                is_typo(wanted, found) && (is_typo(key, other) || !is_in_the_key)
            }
            Miss::Key { key, wanted, instead: None } => {
                is_namesake
                    && group.kind != "StatefulSet"
                    && !is_role(key, wanted)
                    && !GENERATED_LABELS.contains(&key)
            }
        };
        !self.has_rival && self.misses.iter().all(is_mistake)
    }

    /// The selector with each miss put right.
    pub fn mended(&self, selector: &Labels) -> Labels {
        let mut mended = selector.clone();
        for miss in &self.misses {
            let (Miss::Value { key, .. } | Miss::Key { key, .. }) = miss;
            mended.remove(*key);
            let pair = match miss {
                Miss::Value { key, found, .. } => Some((*key, *found)),
                Miss::Key { instead, .. } => *instead,
            };
            mended.extend(
                pair.filter(|(key, _)| !GENERATED_LABELS.contains(key))
                    .map(|(key, value)| (key.to_owned(), value.to_owned())),
            );
        }
        if mended.is_empty() { self.group.lasting_labels() } else { mended }
    }
}

/// `None` when nothing is near enough to be more than a bystander.
pub(super) fn nearest<'a>(case: &Case<'a>, selector: &'a Labels) -> Option<NearMiss<'a>> {
    let candidates =
        case.here().groups_near(case.service.name(), selector).into_iter().filter(|own| own.is_live());
    let near = candidates
        .map(|group| NearMiss { group, misses: misses(selector, group.labels()), has_rival: false })
        .filter(|near| !near.misses.is_empty());
    let mut ranked: Vec<_> =
        near.filter_map(|near| Some((likelihood(&near, selector, case)?, near))).collect();
    ranked.sort_by_key(|(likelihood, _)| *likelihood);
    let (best, near) = ranked.pop()?;
    Some(NearMiss { has_rival: ranked.last().is_some_and(|(second, _)| *second == best), ..near })
}

pub(super) fn misses<'a>(selector: &'a Labels, labels: &'a Labels) -> Vec<Miss<'a>> {
    let miss = |(key, wanted): (&'a String, &'a String)| match labels.get(key) {
        Some(found) if found == wanted => None,
        Some(found) => Some(Miss::Value { key, wanted, found }),
        None => {
            let unasked = labels.iter().filter(|(other, value)| {
                !selector.contains_key(*other)
                    && (*value == wanted || (is_similar(other, key) && is_similar(value, wanted)))
            });
            let instead = unasked.max_by_key(|(other, value)| {
                (*value == wanted, is_similar(other, key), IDENTITY_KEYS.contains(&other.as_str()))
            });
            Some(Miss::Key {
                key,
                wanted,
                instead: instead.map(|(key, value)| (key.as_str(), value.as_str())),
            })
        }
    };
    selector.iter().filter_map(miss).collect()
}

fn likelihood(near: &NearMiss, selector: &Labels, case: &Case) -> Option<(bool, bool, usize, usize, bool)> {
    let (name, labels) = (case.service.name(), near.group.labels());
    let is_slip = |miss: &&Miss| match miss {
        Miss::Value { wanted, found, .. } => is_similar(wanted, found),
        Miss::Key { instead, .. } => instead.is_some(),
    };
    let is_another_app = near.misses.iter().any(|miss| {
        matches!(miss, Miss::Value { key, .. } if IDENTITY_KEYS.contains(key)) && !is_slip(&miss)
    });
    let (matched, slips) = (selector.len() - near.misses.len(), near.misses.iter().filter(is_slip).count());
    let is_namesake = near.group.name == name
        || IDENTITY_KEYS.iter().any(|key| labels.get(*key).is_some_and(|value| value == name));
    let is_alike = !is_another_app && matched + slips > 0;
    if !is_namesake && !is_alike && !is_similar(near.group.name, name) {
        return None;
    }
    // Pods that another Service selects by the very label in question are that Service's.
    let claimant = case.here().claimant(labels, case.service);
    let is_theirs = claimant.is_some_and(|other| {
        near.group.name != name
            && (matched == 0 || other.name() == near.group.name)
            && !is_slip_of_a_sibling(other.name(), name, is_alike)
    });
    (!is_theirs).then_some((
        is_namesake && is_alike,
        claimant.is_none(),
        matched + slips,
        matched,
        near.group.name == name,
    ))
}

/// `web` and `web-headless` select the same pods, so one that works says nothing against a slip in the other.
fn is_slip_of_a_sibling(claimant: &str, name: &str, is_alike: bool) -> bool {
    is_alike && name.starts_with(claimant)
}
