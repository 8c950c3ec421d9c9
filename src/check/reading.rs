//! Reads an answer as people type it. Every word counts: it is a value, a part's name, or known to be harmless.

mod lexicon;
mod names;
mod placing;
mod reader;
mod scalars;
mod sizes;
mod subject;
mod words;

use self::lexicon::{is_filler, is_listed};
use self::names::Names;
use self::placing::Piece;
use self::reader::Reader;
use self::subject::kind_of;
use self::words::{Word, words};
use super::facts::Answer;
use crate::snapshot::Protocol;
use crate::task::{Question, Reads};

/// One value of an answer, with what else the learner said of it.
#[derive(Clone, Debug)]
pub(super) struct Given {
    pub value: String,
    pub port: Option<u16>,
    pub protocol: Option<Protocol>,
}

impl Given {
    fn bare(value: String) -> Self {
        Self { value, port: None, protocol: None }
    }
}

#[derive(Debug)]
pub(super) enum Unreadable {
    /// This word is neither a value nor harmless.
    Word(String),
    /// This stands where a part's name would, and is none.
    Key(String),
    /// It has no value, or its values cannot be told apart.
    Shape,
}

/// The values given for each part. With `truth`, a true value is known as one however odd it looks.
pub(super) fn read(
    question: &Question,
    typed: &str,
    truth: Option<&Answer>,
    namespace: &str,
) -> Result<Vec<Vec<Given>>, Unreadable> {
    let has = |reads| question.parts.iter().any(|part| part.reads == reads);
    let all = if has(Reads::Bytes) { words(&sizes::with_plain_numerals(typed)) } else { words(typed) };
    let all = if has(Reads::Names) { all } else { all.iter().flat_map(cut_at_slashes).collect() };
    let reader = |(index, part)| {
        Reader::new(part, Names::new(part, truth.and_then(|own| own.get(index)), namespace), &all)
    };
    let readers: Vec<Reader> = question.parts.iter().enumerate().map(reader).collect();
    let mut pieces = pieces(&readers, &all)?;
    // Where a name is asked for, a harmless word by itself was meant as one.
    if pieces.is_empty() && readers.len() == 1 && has(Reads::Names) {
        pieces.extend(all.iter().map(|word| Piece::Value(Given::bare(word.text.clone()))));
    }
    placing::place(question, &pieces).ok_or(Unreadable::Shape)
}

fn pieces(readers: &[Reader], all: &[Word]) -> Result<Vec<Piece>, Unreadable> {
    let (mut pieces, mut rest, mut current) = (Vec::new(), all, 0);
    while let (Some(word), Some(reader)) = (rest.first(), readers.get(current)) {
        let goes_by_keys = matches!(pieces.first(), Some(Piece::Key { .. }));
        let (follows_key, is_assigned) = match pieces.last() {
            Some(Piece::Key { is_label, .. }) => (true, *is_label),
            _ => (false, false),
        };
        // After `name=` comes a value, and the kind in "largest slice" names no other part.
        let can_be_key = word.is_label || !(is_assigned || (follows_key && kind_of(&word.text).is_some()));
        let (piece, length) = if let Some((part, length)) = key(readers, rest).filter(|_| can_be_key) {
            let is_label = rest.iter().take(length).any(|word| word.is_label);
            (Some(Piece::Key { part, is_label }), length)
        } else if let Some((given, length)) = reader.value(rest) {
            (Some(Piece::Value(given)), length)
        } else if let Some(length) = harmless(readers, current, rest, rest.len() == all.len()) {
            (None, length)
        } else {
            let name = reader.any_name(rest);
            let has_port = name.as_ref().is_some_and(|(given, _)| given.port.is_some());
            if readers.len() > 1 && word.is_label && !has_port {
                return Err(Unreadable::Key(word.typed.clone()));
            }
            let (given, length) = name.ok_or_else(|| Unreadable::Word(word.typed.clone()))?;
            (Some(Piece::Value(given)), length)
        };
        match &piece {
            Some(Piece::Key { part, .. }) if goes_by_keys || pieces.is_empty() => current = *part,
            Some(Piece::Value(_)) if !goes_by_keys => current = (current + 1).min(readers.len() - 1),
            _ => {}
        }
        pieces.extend(piece);
        rest = rest.get(length..).unwrap_or_default();
    }
    Ok(pieces)
}

/// `80/TCP` and `false/true` are two words each. Of `registry.k8s.io/etcd:`, only the image's name is left.
fn cut_at_slashes(word: &Word) -> Vec<Word> {
    let registry = word.text.split_once('/').filter(|(host, _)| word.is_label && is_host(host));
    let mut cut: Vec<Word> = word.typed.rsplit('/').map(Word::new).collect();
    cut.truncate(if registry.is_some() { 1 } else { usize::MAX });
    cut.reverse();
    if let Some(last) = cut.last_mut() {
        last.is_label = word.is_label;
    }
    if cut.iter().any(|piece| piece.text.is_empty()) { vec![word.clone()] } else { cut }
}

fn is_host(text: &str) -> bool {
    text.contains('.')
        && text.starts_with(|c: char| c.is_ascii_alphabetic())
        && scalars::version(text).is_none()
}

/// The part of several that the text begins by naming, and in how many words.
fn key(readers: &[Reader], text: &[Word]) -> Option<(usize, usize)> {
    let of_object = text.first()?.text.split_once('/').filter(|(kind, _)| kind_of(kind).is_some());
    let length = |reader: &Reader| {
        reader.called(text).or(of_object.filter(|(_, name)| *name == reader.part.name).map(|_| 1))
    };
    let named = readers.iter().enumerate().filter_map(|(part, reader)| Some((part, length(reader)?)));
    named.max_by_key(|(_, length)| *length).filter(|_| readers.len() > 1)
}

/// How many words at the head of `text` can be passed over.
fn harmless(readers: &[Reader], current: usize, text: &[Word], is_first: bool) -> Option<usize> {
    let (word, after) = text.split_first()?;
    let reader = readers.get(current)?;
    // A dash before a lone number is its sign, not a bullet.
    if readers.len() == 1 && reader.part.reads == Reads::Number && is_first && is_listed(&word.text, "- – —")
    {
        return None;
    }
    // A noun may trail the value of the part before.
    let trailed = current.checked_sub(1).and_then(|index| readers.get(index));
    let is_harmless = is_filler(&word.text)
        || reader.is_harmless(word)
        || trailed.is_some_and(|own| own.part.reads != Reads::Names && own.is_harmless(word))
        || (kind_of(&word.text).is_some() && key(readers, after).is_some());
    reader.called(text).filter(|_| readers.len() == 1).or(is_harmless.then_some(1))
}
