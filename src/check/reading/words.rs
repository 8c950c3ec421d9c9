//! Cuts an answer into words. Only punctuation that cannot change its meaning is lost.

use crate::snapshot::parse_address;

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// In lower case.
    pub text: String,
    pub typed: String,
    /// It is followed by `=` or `:`.
    pub is_label: bool,
}

impl Word {
    pub fn new(typed: &str) -> Self {
        Self { text: typed.to_lowercase(), typed: typed.to_owned(), is_label: false }
    }
}

pub(super) fn words(text: &str) -> Vec<Word> {
    let (text, mut found) = (spaced(&text.replace("입니다", " ")), Vec::<Word>::new());
    for mut rest in text.split(is_separator).flat_map(|chunk| chunk.split_inclusive('=')) {
        while !rest.is_empty() {
            let whole = without_full_stop(rest);
            let is_address = whole.split('/').next().and_then(parse_address).is_some();
            let cut = rest.split_once([':', '=']).filter(|_| !is_address);
            let (word, after) = cut.unwrap_or((whole, ""));
            found.extend((!word.is_empty()).then(|| Word::new(word)));
            if let Some(last) = found.last_mut() {
                last.is_label |= cut.is_some();
            }
            rest = after;
        }
    }
    found
}

/// How many words the phrase has, if `text` begins with it.
pub(super) fn begins_with(text: &[Word], phrase: &[Word], is_same: fn(&str, &str) -> bool) -> Option<usize> {
    let mut pairs = text.get(..phrase.len()).filter(|_| !phrase.is_empty())?.iter().zip(phrase);
    pairs.all(|(word, wanted)| is_same(&word.text, &wanted.text)).then_some(phrase.len())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'`«»“”‘’()[]{}，、\u{feff}".contains(c)
}

/// Only one, since an ellipsis hedges. A `!` by itself negates.
fn without_full_stop(word: &str) -> &str {
    word.strip_suffix(['.', '。']).or(word.strip_suffix('!').filter(|rest| !rest.is_empty())).unwrap_or(word)
}

/// With a space where the script changes, as in `80번` and `TCP-порт`, and for the `+` of `probe+gate`.
fn spaced(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let at = |index: Option<usize>| index.and_then(|index| letters.get(index)).copied().unwrap_or(' ');
    let differ =
        |a: char, b: char| a.is_alphanumeric() && b.is_alphanumeric() && a.is_ascii() != b.is_ascii();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let (before, after) = (at(index.checked_sub(1)), at(Some(index + 1)));
        // The `+` of `v1.34.3+k3s1` belongs to the version.
        let joins = letter == '+' && before.is_alphanumeric() && after.is_alphanumeric();
        let ends_version = || {
            let numeral = spaced.chars().rev().take_while(|c| c.is_ascii_digit() || *c == '.');
            numeral.filter(|c| *c == '.').count() == 2
        };
        if (joins && !ends_version()) || (letter == '-' && differ(before, after)) {
            spaced.push(' ');
        } else {
            spaced.extend(differ(before, letter).then_some(' ').into_iter().chain([letter]));
        }
    }
    spaced
}
