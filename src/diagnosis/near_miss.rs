//! The pods that a selector was probably meant for, and the labels in which it misses them.

use super::Case;
use super::group::Group;
use crate::snapshot::{GENERATED_LABELS, Labels, Object};

/// Keys that say which application a pod is, so that another value means another application.
pub(super) const IDENTITY_KEYS: [&str; 5] = ["app", "app.kubernetes.io/name", "k8s-app", "name", "run"];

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
}

impl NearMiss<'_> {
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

/// Whether one could be a slip for the other.
pub(super) fn is_similar(a: &str, b: &str) -> bool {
    let plain = |text: &str| {
        text.chars().filter(char::is_ascii_alphanumeric).take(128).collect::<String>().to_ascii_lowercase()
    };
    let (a, b) = (plain(a), plain(b));
    let (shorter, longer) = if a.len() < b.len() { (&a, &b) } else { (&b, &a) };
    let is_affix =
        shorter.len() >= 3 && (longer.starts_with(shorter.as_str()) || longer.ends_with(shorter.as_str()));
    let slips = (shorter.len() / 4).clamp(1, 3);
    !shorter.is_empty()
        && (is_affix
            || (longer.len() > 1
                && longer.len() - shorter.len() <= slips
                && strsim::osa_distance(&a, &b) <= slips))
}

/// `None` when nothing is near enough to be more than a bystander.
pub(super) fn nearest<'a>(case: &Case<'a>, selector: &'a Labels) -> Option<NearMiss<'a>> {
    let candidates = case.here().groups.iter().filter(|group| group.is_live());
    let near = candidates
        .map(|group| NearMiss { group, misses: misses(selector, group.labels()) })
        .filter(|near| !near.misses.is_empty());
    near.filter_map(|near| Some((likelihood(&near, selector, case)?, near)))
        .max_by_key(|(likelihood, _)| *likelihood)
        .map(|(_, near)| near)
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

fn likelihood(near: &NearMiss, selector: &Labels, case: &Case) -> Option<(bool, bool, usize, usize)> {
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
    (!is_theirs).then_some((is_namesake && is_alike, claimant.is_none(), matched + slips, matched))
}

/// `web` and `web-headless` select the same pods, so one that works says nothing against a slip in the other.
fn is_slip_of_a_sibling(claimant: &str, name: &str, is_alike: bool) -> bool {
    is_alike && name.starts_with(claimant)
}

#[cfg(test)]
mod tests {
    use super::is_similar;

    #[test]
    fn slips_are_similar_and_other_names_are_not() {
        for (a, b) in [
            ("aip", "api"),
            ("Web", "web"),
            ("my_app", "my-app"),
            ("2.4.0", "2.5.0"),
            ("shop", "shop-web"),
            ("legacydb", "legacy-db"),
        ] {
            assert!(is_similar(a, b), "{a} {b}");
        }
        for (a, b) in [("api", "web"), ("ledger", "bystander"), ("a", "b"), ("", "x"), ("cart", "mail")] {
            assert!(!is_similar(a, b), "{a} {b}");
        }
    }
}
