//! Small things done to text.

use std::collections::BTreeMap;
use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::invocation::respell;
use super::language::t;

/// Keeps a span on one line while text is wrapped.
pub const GLUE: &str = "\u{a0}";

/// UTF-8, or what a byte order mark says.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged { Err(t!("input-not-utf8")) } else { Ok(text.into_owned()) }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn selector_text(selector: &BTreeMap<String, String>) -> String {
    selector.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(",")
}

/// `a, b and 3 more`
pub fn some_of<T: std::fmt::Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => t!("list-more", count = more),
    };
    if shown.is_empty() { last } else { t!("list-and", first = shown.join(", "), last) }
}

pub fn is_dns_label(text: &str) -> bool {
    let inner = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    (1..=63).contains(&text.len())
        && text.chars().all(inner)
        && !text.starts_with('-')
        && !text.ends_with('-')
}

pub fn sha256(bytes: &[u8]) -> String {
    hex(ring::digest::digest(&ring::digest::SHA256, bytes).as_ref())
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}

/// Text from objects, files and other programs must not be able to drive the terminal.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let is_direction_mark = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        '\n' | '\t' | '\r' => ' ',
        c if c.is_control() || is_direction_mark(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(shown).collect()
}

/// To so many columns, with `…` for what is left out.
pub fn shortened(text: &str, columns: usize) -> String {
    let mut text = printable(text);
    if text.width() > columns {
        while text.width() >= columns && text.pop().is_some() {}
        text = text.trim_end().to_owned() + "…";
    }
    text
}

/// Names and paths are never split, so that they can be copied.
pub fn wrap(text: &str, width: usize, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(first)
        .subsequent_indent(rest);
    textwrap::fill(text, options).replace(GLUE, " ")
}

/// Wraps a message, keeping each command in backticks on one line.
pub fn wrap_message(message: &str, width: usize, first: &str, rest: &str) -> String {
    let safe = printable(&respell(message));
    let glued =
        |(index, part): (usize, &str)| if index % 2 == 1 { part.replace(' ', GLUE) } else { part.to_owned() };
    wrap(&safe.split('`').enumerate().map(glued).collect::<Vec<_>>().join("`"), width, first, rest)
}

/// A name that holds the text is nearest; after that, the one with the fewest edits.
pub fn nearest<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let text = text.to_lowercase();
    names.into_iter().min_by_key(|name| (!name.contains(&text), strsim::damerau_levenshtein(&text, name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_cannot_drive_the_terminal_or_split_a_command() {
        let wrapped = wrap_message("\u{1b}[2Jrun `kubectl get pods` \u{9b}now", 20, "", "");
        assert_eq!(wrapped, "\u{fffd}[2Jrun\n`kubectl get pods`\n\u{fffd}now");
    }

    #[test]
    fn a_part_of_a_name_finds_it() {
        let names = ["port", "a-long-name-with-selector"];
        assert_eq!(nearest("Selector", names), Some(names[1]));
        assert_eq!(nearest("prot", names), Some(names[0]));
    }
}
