//! Reads one name, with its kind in front and its port behind.

use std::collections::BTreeSet;

use super::lexicon::{ADDRESS_NOUNS, NAME_NOUNS, PORT_NOUNS, PREPOSITIONS, VALUE_NOUNS, is_listed, is_noun};
use super::subject::{AnswerSubject, kind_of};
use super::words::{Word, begins_with, words};
use super::{Given, scalars};
use crate::snapshot::parse_address;
use crate::task::Part;

pub(super) struct Names<'a> {
    /// Each way to write a known value, with that value. These are never taken for harmless words.
    spellings: Vec<(Vec<Word>, String)>,
    /// A true value is itself a kind, so that any other kind is another answer.
    asks_for_kind: bool,
    namespace: &'a str,
}

impl<'a> Names<'a> {
    pub fn new(part: &Part, truth: Option<&BTreeSet<String>>, namespace: &'a str) -> Self {
        let truth = || truth.into_iter().flatten();
        let others = part.also.iter().flat_map(|(value, all)| all.iter().map(move |other| (other, value)));
        let own = part.also.keys().chain(truth()).map(|value| (value, value));
        Self {
            spellings: others.chain(own).map(|(text, value)| (words(text), value.to_lowercase())).collect(),
            asks_for_kind: truth().any(|value| kind_of(&value.to_lowercase()).is_some()),
            namespace,
        }
    }

    /// The known value that the text begins with, and how many words it takes.
    pub fn known(&self, text: &[Word]) -> Option<(Given, usize)> {
        let fitting = self.spellings.iter().filter_map(|(spelling, value)| {
            Some((value, begins_with(text, spelling, |typed, wanted| typed == wanted)?))
        });
        let (value, length) = fitting.max_by_key(|(_, length)| *length)?;
        Some(with_port(value.clone(), text, length))
    }

    /// The first word as a name, whatever it is.
    pub fn any(&self, subject: &AnswerSubject, text: &[Word]) -> (Given, usize) {
        let word = text.first().map_or("", |word| &word.text);
        let host = word.strip_suffix("/32").or(word.strip_suffix("/128")).unwrap_or(word);
        let is_prefix = |prefix: &str| {
            subject.takes_prefix(prefix) || (prefix == self.namespace && *subject != AnswerSubject::Word)
        };
        let name = match (parse_address(host), word.split_once('/')) {
            (Some(address), _) => address.to_string(),
            (None, Some((prefix, name))) if is_prefix(prefix) => name.to_owned(),
            _ => word.to_owned(),
        };
        with_port(name, text, 1)
    }

    pub fn is_harmless(&self, subject: &AnswerSubject, word: &str) -> bool {
        let is_in = |lists: &[&str]| lists.iter().any(|list| is_noun(word, list));
        word == "+"
            || (subject.takes_kind(word) && !self.asks_for_kind)
            || match subject {
                AnswerSubject::Object(_) => is_in(&[NAME_NOUNS]) || is_listed(word, PREPOSITIONS),
                AnswerSubject::PodAddress => is_in(&[NAME_NOUNS, ADDRESS_NOUNS]) || is_listed(word, PREPOSITIONS),
                AnswerSubject::Port => is_in(&[PORT_NOUNS]),
                AnswerSubject::Field | AnswerSubject::Word => is_in(&[VALUE_NOUNS]),
            }
            // "endpoints" is a kind, though it looks like the plural of a noun.
            && kind_of(word).is_none()
    }
}

/// The name is the first `length` words. `:8080` or `:8080/TCP` may follow.
fn with_port(value: String, text: &[Word], length: usize) -> (Given, usize) {
    let port = || {
        text.get(length.checked_sub(1)?).filter(|last| last.is_label)?;
        let next = &text.get(length)?.text;
        Some(match next.split_once('/') {
            Some((port, protocol)) => (port.parse().ok()?, Some(scalars::protocol(protocol)?)),
            None => (next.parse().ok()?, None),
        })
    };
    match port() {
        Some((port, protocol)) => (Given { value, port: Some(port), protocol }, length + 1),
        None => (Given::bare(value), length),
    }
}
