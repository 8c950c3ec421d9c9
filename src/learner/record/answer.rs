//! Answers that are numbers or versions, where those depend on the cluster.

use std::collections::BTreeMap;

use super::format::SLICES;
use super::state::{RecordedState, Seen};
use super::words;
use crate::model::membership::SERVICE_NAME_LABEL;
use crate::task::{Question, Reads, Truth};

/// Without the patch level of a version, which no question asks for, and in which two clusters of one release differ.
pub fn lasting(question: &Question, typed: &str) -> String {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || ".-+".contains(c);
    let shorten = |piece: &str| {
        let word = piece.trim_end_matches(|c| !is_in_word(c));
        let is_number = |part: &str| part.parse::<u32>().is_ok();
        match *word.splitn(3, '.').collect::<Vec<_>>() {
            [major, minor, _] if is_number(major.trim_start_matches('v')) && is_number(minor) => {
                piece.replacen(word, &format!("{major}.{minor}"), 1)
            }
            _ => piece.to_owned(),
        }
    };
    if question.parts.iter().any(|part| part.reads == Reads::Version) {
        typed.trim().split_inclusive(|c| !is_in_word(c)).map(shorten).collect()
    } else {
        typed.trim().to_owned()
    }
}

/// Empty unless the question counts a Service's slices or their endpoints.
pub fn slice_sizes(question: &Question, state: &RecordedState) -> Vec<usize> {
    let service = question.parts.iter().find_map(|part| match &part.truth {
        Truth::Count(query) | Truth::Longest(query) if query.kind.eq_ignore_ascii_case("endpointslice") => {
            query.labels.get(SERVICE_NAME_LABEL)
        }
        _ => None,
    });
    let is_its = |slice: &&Seen| service.is_some_and(|name| slice.label(SERVICE_NAME_LABEL) == Some(name));
    state.all(SLICES).filter(is_its).map(Seen::size).collect()
}

/// The same endpoints fall into slices differently each time. A number that was read rightly off the slices of then
/// becomes the one that is read off those of now, and any other stays wrong.
pub fn recounted(answer: &str, then: &[usize], now: &[usize]) -> String {
    let total = |sizes: &[usize]| sizes.iter().try_fold(0_usize, |sum, size| sum.checked_add(*size));
    let figures = |sizes: &[usize]| [sizes.iter().copied().max().unwrap_or_default(), sizes.len()];
    if then.is_empty() || total(then) != total(now) {
        return answer.to_owned();
    }
    let numbers: BTreeMap<String, usize> =
        figures(then).map(|own| own.to_string()).into_iter().zip(figures(now)).collect();
    words::replace(answer, &numbers, |_, here| here.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_that_was_read_rightly_is_counted_again() {
        let now = [100, 60, 50, 46];
        assert_eq!(recounted("slices=3 largest=97", &[97, 96, 63], &now), "slices=4 largest=100");
        assert_eq!(recounted("slices=2 largest=96", &[97, 96, 63], &now), "slices=2 largest=96");
        assert_eq!(recounted("slices=1 largest=7", &[7], &now), "slices=1 largest=7");
        assert_eq!(recounted("2", &[usize::MAX, 257], &now), "2");
    }

    #[test]
    fn a_version_loses_its_patch_level() {
        let question = serde_json::json!({"parts": [{"reads": "version", "truth": "etcdVersion"}]});
        let typed = "Server Version: v1.34.3\nregistry.k8s.io/etcd:3.6.4-0, 1.30";
        assert_eq!(
            lasting(&serde_json::from_value(question).unwrap(), typed),
            "Server Version: v1.34\nregistry.k8s.io/etcd:3.6, 1.30"
        );
    }
}
