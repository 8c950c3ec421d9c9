//! Finds and replaces whole names and addresses in text.

use std::collections::BTreeMap;

use serde_json::Value;

/// Between dots and colons. An IPv6 address has eight.
const MOST_PARTS: usize = 10;

/// Replaces each whole word that is a key, the longest first. What was put in is not read again.
pub fn replace<T>(
    text: &str,
    words: &BTreeMap<String, T>,
    mut with: impl FnMut(&str, &T) -> String,
) -> String {
    let lower = text.to_ascii_lowercase();
    let bytes = lower.as_bytes();
    let end_of_part = |from: usize| {
        from + bytes
            .iter()
            .skip(from)
            .take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'-')
            .count()
    };
    let (mut result, mut copied, mut at) = (String::new(), 0, 0);
    while at < bytes.len() {
        let next = |end: &usize| matches!(bytes.get(*end), Some(b'.' | b':')).then(|| end_of_part(end + 1));
        let first = end_of_part(at);
        let ends = std::iter::successors(Some(first).filter(|end| *end > at), next).take(MOST_PARTS);
        let found = ends.filter_map(|end| words.get_key_value(lower.get(at..end)?)).last();
        if let Some((word, meaning)) = found {
            result += text.get(copied..at).unwrap_or_default();
            result += &with(word, meaning);
            copied = at + word.len();
        }
        at = copied.max(first) + 1;
    }
    result + text.get(copied..).unwrap_or_default()
}

/// Changes every string in a value, keys too.
pub fn in_strings(value: &Value, change: &mut impl FnMut(&str) -> String) -> Value {
    match value {
        Value::String(text) => change(text).into(),
        Value::Array(items) => items.iter().map(|item| in_strings(item, change)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (change(key), in_strings(field, change))).collect()
        }
        other => other.clone(),
    }
}

/// The keys that a text holds.
pub fn found<T>(text: &str, words: &BTreeMap<String, T>) -> Vec<String> {
    let mut all = Vec::new();
    replace(text, words, |word, _| {
        all.push(word.to_owned());
        String::new()
    });
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_replaced_and_only_once() {
        let words =
            [("ns", "a"), ("ns-shop", "ns"), ("10.0.0.1", "B"), ("fd00::1", "C"), ("cluster.local", "D")];
        let words = words.into_iter().map(|(word, new)| (word.to_owned(), new)).collect();
        for (text, wanted) in [
            ("db.ns-shop.svc.cluster.local. ns/pool dns ns-2", "db.ns.svc.D. a/pool dns ns-2"),
            ("10.0.0.1:80,10.0.0.12 110.0.0.1 10.0.0.1.", "B:80,10.0.0.12 110.0.0.1 B."),
            ("[FD00::1]:80 fd00::12", "[C]:80 fd00::12"),
            ("в NS, ns에서 ${ns}", "в a, a에서 ${a}"),
            ("", ""),
        ] {
            assert_eq!(replace(text, &words, |_, new| (*new).to_owned()), wanted);
        }
    }
}
