//! Reads the words that are meant for one part of a question.

use super::lexicon::{
    NUMBER_NOUNS, PORT_NOUNS, PREPOSITIONS, SIZE_WORDS, VERSION_NOUNS, is_declined, is_listed, is_noun,
};
use super::names::Names;
use super::subject::{AnswerSubject, kind_of, own_nouns};
use super::words::{Word, begins_with, words};
use super::{Given, scalars, sizes};
use crate::snapshot::Protocol;
use crate::task::{Part, Reads};

pub(super) struct Reader<'a> {
    pub part: &'a Part,
    subject: AnswerSubject,
    own_nouns: String,
    keys: Vec<Vec<Word>>,
    names: Names<'a>,
    /// The first that the answer names. Any other then contradicts it.
    protocol: Option<Protocol>,
    /// The answer says what it counts. "80 pods" is no port, but "port 80 of the pods" is one.
    has_subject: bool,
}

impl<'a> Reader<'a> {
    pub fn new(part: &'a Part, names: Names<'a>, answer: &[Word]) -> Self {
        let subject = AnswerSubject::of(&part.truth);
        Self {
            part,
            own_nouns: own_nouns(&part.truth),
            keys: [&part.name].into_iter().chain(&part.called).map(|name| words(name)).collect(),
            names,
            protocol: answer.iter().find_map(|word| scalars::protocol(&word.text)),
            has_subject: answer.iter().any(|word| is_counted(&subject, &word.text)),
            subject,
        }
    }

    /// In how many words the text begins by naming this part.
    pub fn called(&self, text: &[Word]) -> Option<usize> {
        self.keys.iter().filter_map(|key| begins_with(text, key, is_declined)).max()
    }

    /// The value that the text plainly begins with, and how many words it takes.
    pub fn value(&self, text: &[Word]) -> Option<(Given, usize)> {
        let word = &text.first()?.text;
        let value = match self.part.reads {
            Reads::Names => return self.names.known(text),
            Reads::Bytes => return sizes::size(text).map(|(bytes, length)| (Given::bare(bytes), length)),
            Reads::Number => scalars::number(
                word,
                &format!("{} {}", self.own_nouns, self.part.called.join(" ").to_lowercase()),
            )?,
            Reads::Version => scalars::version(word)?,
            Reads::YesNo => scalars::yes_or_no(word)?,
        };
        let protocol = self.protocol.filter(|_| self.subject == AnswerSubject::Port);
        Some((Given { value, port: None, protocol }, 1))
    }

    /// Where names are asked for, any word can be one.
    pub fn any_name(&self, text: &[Word]) -> Option<(Given, usize)> {
        (self.part.reads == Reads::Names).then(|| self.names.any(&self.subject, text))
    }

    pub fn is_harmless(&self, Word { text: word, is_label, .. }: &Word) -> bool {
        let is_in = |list: &str| is_noun(word, list) || is_listed(word, PREPOSITIONS);
        let is_own = is_noun(word, &self.own_nouns);
        match self.part.reads {
            // A label's key can be another label's value, so it takes `app=web` to tell.
            Reads::Names if self.subject == AnswerSubject::Field && is_own && *is_label => true,
            Reads::Names => {
                self.names.is_harmless(&self.subject, word)
                    || (is_own && self.subject != AnswerSubject::Field)
            }
            _ if is_own => true,
            Reads::YesNo => false,
            Reads::Version => is_in(VERSION_NOUNS),
            Reads::Bytes => is_in(SIZE_WORDS) || word == "endpoint" || kind_of(word).is_some(),
            Reads::Number if is_counted(&self.subject, word) => true,
            Reads::Number if kind_of(word).is_some() => self.has_subject,
            Reads::Number => {
                is_in(NUMBER_NOUNS) || scalars::protocol(word).is_some_and(|own| Some(own) == self.protocol)
            }
        }
    }
}

/// Whether a number about this subject can be of such things.
fn is_counted(subject: &AnswerSubject, word: &str) -> bool {
    subject.takes_kind(word) || (!matches!(subject, AnswerSubject::Object(_)) && is_noun(word, PORT_NOUNS))
}
