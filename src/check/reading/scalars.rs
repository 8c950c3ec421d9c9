//! Reads one number, version, or yes or no. A word is taken whole or not at all.

use super::lexicon::{NO, YES, is_listed, is_noun};
use crate::snapshot::Protocol;

/// The digits that a word begins with, with their point, and the rest of it.
pub(super) fn numeral(word: &str) -> Option<(f64, &str)> {
    let end = word.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(word.len());
    let (digits, rest) = word.split_at(end);
    Some((digits.parse().ok().filter(|_| !digits.ends_with('.'))?, rest))
}

/// One of `units` may follow it, as in `30s`.
pub(super) fn number(word: &str, units: &str) -> Option<String> {
    let (sign, unsigned) = word.strip_prefix('-').map_or(("", word), |rest| ("-", rest));
    let (number, unit) = numeral(unsigned).filter(|_| !unsigned.starts_with('.'))?;
    (unit.is_empty() || is_noun(unit, units)).then(|| format!("{sign}{number}"))
}

pub(super) fn protocol(word: &str) -> Option<Protocol> {
    [Protocol::Tcp, Protocol::Udp, Protocol::Sctp]
        .into_iter()
        .find(|own| own.to_string().eq_ignore_ascii_case(word))
}

/// Without its `v`, and without a build such as `-0` or `+k3s1`.
pub(super) fn version(word: &str) -> Option<String> {
    let word = word.strip_prefix('v').unwrap_or(word);
    let (core, build) = word.split_once(['-', '+']).map_or((word, None), |(core, build)| (core, Some(build)));
    let is_digits = |piece: &str| !piece.is_empty() && piece.bytes().all(|byte| byte.is_ascii_digit());
    let is_dotted = |text: &str| text.contains('.') && text.split('.').all(is_digits);
    // A second version after the dash makes a range.
    let is_build = |build: &str| {
        core.split('.').count() > 2
            && build.contains(|c: char| c.is_ascii_digit())
            && build.chars().all(|c| c.is_ascii_alphanumeric() || ".-+".contains(c))
            && !is_dotted(build.trim_start_matches('v'))
    };
    let numbers = core.strip_suffix(".x").unwrap_or(core);
    (is_dotted(numbers) && build.is_none_or(is_build)).then(|| numbers.to_owned())
}

pub(super) fn yes_or_no(word: &str) -> Option<String> {
    [(YES, true), (NO, false)].into_iter().find(|(all, _)| is_listed(word, all)).map(|(_, is)| is.to_string())
}
