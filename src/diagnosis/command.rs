//! Suggested commands. Text from objects stays one word of one command, or no command is given.

use serde_json::Value;

use crate::snapshot::Labels;
use crate::support::text::{printable, selector_text};

#[derive(Clone, Debug)]
pub(super) struct KubectlPrefix {
    /// `None` once something unsafe was offered.
    line: Option<String>,
    /// The flags that say where, which close each command.
    place: String,
}

impl KubectlPrefix {
    /// `verb` is our own text, such as `set selector svc`.
    pub fn new(verb: &str, namespace: &str, context: Option<&str>) -> Self {
        let context =
            context.map_or(Some(String::new()), |name| Some(format!(" --context={}", quoted(name)?)));
        let place = context.filter(|_| is_name(namespace)).map(|context| format!(" -n {namespace}{context}"));
        Self { line: place.as_ref().map(|_| format!("kubectl {verb}")), place: place.unwrap_or_default() }
    }

    /// Our own text.
    pub fn flag(self, text: &str) -> Self {
        self.push(Some(text.to_owned()))
    }

    /// The name of an object, or a label's `key=value`.
    pub fn name(self, name: &str) -> Self {
        let is_safe = name
            .splitn(2, '=')
            .enumerate()
            .all(|(index, part)| is_name(part) || (index == 1 && part.is_empty()));
        self.push(is_safe.then(|| name.to_owned()))
    }

    pub fn selector(self, selector: &Labels) -> Self {
        let is_safe = !selector.is_empty()
            && selector.iter().all(|(key, value)| is_name(key) && (value.is_empty() || is_name(value)));
        self.push(is_safe.then(|| selector_text(selector)))
    }

    pub fn json(self, flag: &str, value: &Value) -> Self {
        self.flag(flag).push(quoted(&value.to_string()))
    }

    pub fn merge(self, patch: &Value) -> Self {
        self.json("--type=merge -p", patch)
    }

    pub fn operations(self, patch: &Value) -> Self {
        self.json("--type=json -p", patch)
    }

    /// `joint` is `&&` or `|`.
    pub fn then(self, joint: &str, next: Self) -> Self {
        Self {
            line: self.line().zip(next.line).map(|(first, next)| format!("{first} {joint} {next}")),
            place: next.place,
        }
    }

    pub fn writes(&self) -> bool {
        let verb = self.line.as_deref().and_then(|line| line.split(' ').nth(1));
        verb.is_some_and(|verb| !["get", "describe", "logs"].contains(&verb))
    }

    pub fn line(self) -> Option<String> {
        self.line.map(|line| line + &self.place)
    }

    fn push(self, word: Option<String>) -> Self {
        Self { line: self.line.zip(word).map(|(line, word)| line + " " + &word), ..self }
    }
}

/// As the API server would accept, so it is neither an option nor special to a shell.
fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-._/".contains(c))
}

/// Within single quotes, shells differ only on quotes and backslashes, so text with either is refused.
fn quoted(text: &str) -> Option<String> {
    if is_name(text) {
        return Some(text.to_owned());
    }
    (printable(text) == text && !text.contains(['\'', '\\', '\u{2018}', '\u{2019}']))
        .then(|| format!("'{text}'"))
}
