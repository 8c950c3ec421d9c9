//! A task's files, and the mistakes in them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::error::Error;
use crate::support::text::nearest;
use crate::support::yaml;

const FORMAT_VERSION: u64 = 1;

/// Its files' text, by their paths within it.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// For messages.
    pub location: String,
    pub files: BTreeMap<String, String>,
    /// It is built in, or the user has let it reach beyond its namespaces.
    pub is_trusted: bool,
    /// The tests have found no mistake in it, so a command need not look for one.
    pub is_built_in: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Mistake {
    pub file: String,
    pub line: Option<usize>,
    /// What stands on that line.
    pub text: Option<String>,
    pub problem: String,
    pub suggestion: Option<String>,
}

impl Mistake {
    pub fn suggest(self, suggestion: impl Into<String>) -> Self {
        Self { suggestion: Some(suggestion.into()), ..self }
    }

    pub fn nearest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let guess = nearest(word, known).map(|name| format!("Did you mean `{name}`?"));
        Self { suggestion: guess.or(self.suggestion), ..self }
    }
}

impl From<Mistake> for Error {
    fn from(Mistake { file, line, problem, suggestion, .. }: Mistake) -> Self {
        let place = line.map(|line| format!(" (line {line})")).unwrap_or_default();
        let advice = suggestion.map(|suggestion| format!(". {suggestion}")).unwrap_or_default();
        Self::BadTask { file, problem: format!("{problem}{place}{advice}") }
    }
}

impl Folder {
    pub fn get(&self, path: &str) -> Option<&str> {
        self.files.get(path.trim_start_matches("./")).map(String::as_str)
    }

    pub fn text(&self, path: &str) -> Result<&str, Mistake> {
        self.get(path).ok_or_else(|| {
            let problem = "the task's folder has no such YAML, JSON or Markdown file";
            self.at(path, &[], problem).suggest("Add it; a link does not count.")
        })
    }

    pub fn mistake(&self, path: &str, problem: impl Into<String>) -> Error {
        self.at(path, &[], problem).into()
    }

    /// On the line of the last of these words, each looked for after the one before.
    pub fn at(&self, path: &str, trail: &[&str], problem: impl Into<String>) -> Mistake {
        let text = self.get(path).unwrap_or_default();
        let mut end = None;
        for word in trail {
            let from = end.unwrap_or(0);
            end = find_word(&text[from..], word).map(|at| from + at + word.len()).or(end);
        }
        self.on_line(path, end.map(|end| text[..end].matches('\n').count() + 1), problem.into())
    }

    /// Takes the line, and the names that would have been right, from a parser's message.
    pub(super) fn misread(&self, path: &str, message: &str) -> Mistake {
        let (problem, place) = message.split_once(" at line ").unwrap_or((message, ""));
        let line = place.split([' ', ',']).next().and_then(|number| number.parse().ok());
        let mut quoted = problem.split('`').skip(1).step_by(2);
        let word = quoted.next();
        let mistake = if line.is_some() {
            self.on_line(path, line, problem.to_owned())
        } else {
            self.at(path, word.as_slice(), problem)
        };
        match word {
            Some(word) if problem.contains("unknown ") => mistake.nearest(word, quoted),
            Some(word) if problem.contains("missing field") => mistake.suggest(format!("Add `{word}`.")),
            _ => mistake.suggest("Check the spelling, the indentation and the quotes; `k8s-practice task schema` has every key."),
        }
    }

    fn on_line(&self, path: &str, line: Option<usize>, problem: String) -> Mistake {
        let text = line.and_then(|line| self.get(path)?.lines().nth(line.checked_sub(1)?)).map(str::to_owned);
        Mistake { file: format!("{}/{path}", self.location), line, text, problem, suggestion: None }
    }

    /// The version comes first, since a newer format's keys would only be reported as unknown.
    pub fn versioned<T: DeserializeOwned>(&self, path: &str) -> Result<T, Mistake> {
        let text = self.text(path)?;
        let stated = if self.is_built_in { Ok(FORMAT_VERSION) } else { yaml::version(text) };
        let version = stated.map_err(|problem| self.misread(path, &problem))?;
        if version != FORMAT_VERSION {
            let problem = format!(
                "it has format version {version}, and this k8s-practice reads version {FORMAT_VERSION}"
            );
            return Err(self.at(path, &["version"], problem).suggest("Upgrade k8s-practice."));
        }
        yaml::typed_after_version(text).map_err(|problem| self.misread(path, &problem))
    }
}

/// Where it stands by itself, and not as a part of a longer name.
fn find_word(text: &str, word: &str) -> Option<usize> {
    let is_inner = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let stands_alone =
        |at: &usize| !text[..*at].ends_with(is_inner) && !text[at + word.len()..].starts_with(is_inner);
    text.match_indices(word).map(|(at, _)| at).find(stands_alone)
}
