//! `variants.yaml`: other names, ports and numbers for a task, so that a remembered command does not work.

use std::collections::{BTreeMap, BTreeSet};

use lazy_regex::regex;
use pulldown_cmark::{Event, Parser, Tag};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Folder, Mistake};
use crate::support::text::sha256;

pub const VARIANTS_FILE: &str = "variants.yaml";
/// Short enough to be read out to a class.
pub const VARIANT_NUMBERS: u64 = 10_000;
const FEWEST_PROVED: usize = 3;
const NUMBERS_TO_TRY: u64 = 60;

/// The words of a task of k8s-practice that a variant replaces.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Variants {
    #[expect(dead_code, reason = "it is checked before the rest is read")]
    version: u32,
    /// Each entry is drawn by itself. The words of one entry change together: all to their first, or all to their second.
    words: Vec<BTreeMap<String, Vec<String>>>,
}

/// A learner's own number. Spaces, case and order do not count, since each course site writes a name in its own way.
pub fn variant_for(name: &str) -> u64 {
    let composed = icu_normalizer::ComposingNormalizerBorrowed::new_nfc().normalize(name).to_lowercase();
    let mut letters: Vec<char> = composed.chars().filter(|own| own.is_alphanumeric()).collect();
    letters.sort_unstable();
    lot(&String::from_iter(letters)) % VARIANT_NUMBERS
}

/// By a hash, so that it is the same on every machine and in every release.
pub fn lot(text: &str) -> u64 {
    u64::from_str_radix(&sha256(text.as_bytes())[..12], 16).unwrap_or_default()
}

impl Variants {
    pub fn of(folder: &Folder) -> Result<Option<Self>, Mistake> {
        let Some(all) =
            folder.get(VARIANTS_FILE).map(|_| folder.versioned::<Self>(VARIANTS_FILE)).transpose()?
        else {
            return Ok(None);
        };
        let mut taken = BTreeSet::new();
        for entry in &all.words {
            let size = entry.values().map(Vec::len).max().unwrap_or_default();
            for (word, others) in entry {
                let mistake = |word: &str, problem: String| folder.at(VARIANTS_FILE, &[word], problem);
                if others.is_empty() || others.len() != size {
                    let advice = "Give each word of an entry the same number, and at least one.";
                    return Err(mistake(word, format!("`{word}` has too few replacements")).suggest(advice));
                }
                let own: BTreeSet<&String> = others.iter().chain([word]).collect();
                if let Some(odd) =
                    own.into_iter().find(|own| words_in(own).ne([own.as_str()]) || !taken.insert(*own))
                {
                    let advice = "Use letters, digits, `_` and `-`, and each word for one purpose.";
                    return Err(mistake(odd, format!("`{odd}` is no single word, or stands there twice"))
                        .suggest(advice));
                }
            }
        }
        Ok(Some(all))
    }

    fn replacements(&self, number: u64) -> BTreeMap<&str, &str> {
        let mut all = BTreeMap::new();
        for entry in &self.words {
            let drawn = lot(&format!("{number}/{}", entry.keys().next().map_or("", String::as_str)));
            for (word, others) in entry {
                let other =
                    usize::try_from(drawn % others.len().max(1) as u64).ok().and_then(|at| others.get(at));
                all.extend(other.map(|other| (word.as_str(), other.as_str())));
            }
        }
        all
    }

    /// Several numbers that between them draw every replacement.
    pub fn covering_numbers(&self) -> Vec<u64> {
        let (mut met, mut numbers) = (BTreeSet::new(), Vec::new());
        loop {
            let gain = |number: &u64| {
                self.replacements(*number).into_iter().filter(|own| !met.contains(own)).count()
            };
            let best = (1..=NUMBERS_TO_TRY).rev().filter(|own| !numbers.contains(own)).max_by_key(gain);
            let Some(number) = best.filter(|own| gain(own) > 0 || numbers.len() < FEWEST_PROVED) else {
                return numbers;
            };
            met.extend(self.replacements(number));
            numbers.push(number);
        }
    }

    /// Those that the task's other files do not have, and replacements that they have already.
    pub(super) fn idle_words(&self, folder: &Folder) -> Vec<Mistake> {
        let others = folder.files.iter().filter(|(path, _)| *path != VARIANTS_FILE && !is_prose(path));
        let present: BTreeSet<&str> = others.flat_map(|(_, text)| words_in(text)).collect();
        let mistake = |word: &str, problem: &str| {
            folder.at(VARIANTS_FILE, &[word], format!("`{word}` {problem}")).suggest("Choose another word.")
        };
        let mut found = Vec::new();
        for (word, others) in self.words.iter().flatten() {
            found.extend(
                (!present.contains(word.as_str())).then(|| mistake(word, "is in no file of the task")),
            );
            let clashes = others.iter().filter(|own| present.contains(own.as_str()) && !is_a_number(own));
            found.extend(clashes.map(|own| mistake(own, "means something else in the task already")));
        }
        found
    }

    pub(super) fn apply(&self, folder: &Folder, number: u64) -> Folder {
        let all = self.replacements(number);
        let file = |(path, text): (&String, &String)| match path.rsplit_once('.') {
            _ if is_prose(path) => (path.clone(), in_prose(text, &all)),
            // The files at the top have fixed names.
            Some((stem, end)) if stem.contains('/') => {
                (format!("{}.{end}", replaced(stem, &all)), replaced(text, &all))
            }
            _ => (replaced(path, &all), replaced(text, &all)),
        };
        Folder {
            files: folder.files.iter().filter(|(path, _)| *path != VARIANTS_FILE).map(file).collect(),
            ..folder.clone()
        }
    }
}

fn is_prose(path: &str) -> bool {
    path.rsplit('.').next() == Some("md")
}

fn is_a_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

fn word() -> &'static lazy_regex::Regex {
    regex!(r"[A-Za-z0-9_]+(?:-[A-Za-z0-9_]+)*")
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    word().find_iter(text).map(|own| own.as_str())
}

fn replaced(text: &str, all: &BTreeMap<&str, &str>) -> String {
    word()
        .replace_all(text, |found: &lazy_regex::Captures| {
            all.get(&found[0]).copied().unwrap_or(&found[0]).to_owned()
        })
        .into_owned()
}

/// A name may also be a word of the language, so it changes only in code and in variables.
fn in_prose(text: &str, all: &BTreeMap<&str, &str>) -> String {
    let is_code = |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code = Parser::new(text).into_offset_iter().filter(|(event, _)| is_code(event)).map(|(_, span)| span);
    let spans: Vec<_> = code.chain(regex!(r"\$\{[^}]*\}").find_iter(text).map(|own| own.range())).collect();
    let here = |found: &lazy_regex::Captures| {
        let (own, at) = (&found[0], found.get(0).map_or(0, |whole| whole.start()));
        let changes = |_: &&&str| is_a_number(own) || spans.iter().any(|span| span.contains(&at));
        all.get(own).filter(changes).copied().unwrap_or(own).to_owned()
    };
    word().replace_all(text, here).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(variants: &str, files: &[(&str, &str)]) -> Folder {
        let variants = format!("{{version: 1, words: {variants}}}");
        let all = files.iter().copied().chain([(VARIANTS_FILE, variants.as_str())]);
        Folder {
            files: all.map(|(path, text)| (path.to_owned(), text.to_owned())).collect(),
            ..Folder::default()
        }
    }

    #[test]
    fn whole_words_change_and_in_prose_only_names_in_code_and_numbers() {
        let files = [
            ("start/web.yaml", "web: web-0 web-x cobweb web.shop:80 8080 -web"),
            ("en.md", "The web `web` on 80번, ${pod:deployment/web:1}\n\n    get web\n"),
        ];
        let own = folder("[{web: [api], web-0: [api-0]}, {80: [81]}]", &files);
        let varied = Variants::of(&own).unwrap().unwrap().apply(&own, 1);
        assert_eq!(varied.files["start/api.yaml"], "api: api-0 web-x cobweb api.shop:81 8080 -api");
        assert_eq!(varied.files["en.md"], "The web `api` on 81번, ${pod:deployment/api:1}\n\n    get api\n");
    }

    #[test]
    fn linked_words_stay_together_and_a_few_numbers_meet_every_replacement() {
        let own = folder("[{a: [b, c, d, e], a-0: [b-0, c-0, d-0, e-0]}, {x: [y, z]}]", &[]);
        let all = Variants::of(&own).unwrap().unwrap();
        let drawn: Vec<_> =
            all.covering_numbers().into_iter().map(|number| all.replacements(number)).collect();
        assert!(drawn.iter().all(|own| own["a-0"] == format!("{}-0", own["a"])));
        assert_eq!((drawn.len(), drawn.iter().flatten().collect::<BTreeSet<_>>().len()), (4, 10));
    }

    #[test]
    fn a_list_that_could_confuse_two_words_is_refused() {
        for words in
            ["[{a: []}]", "[{a: [b], c: [d, e]}]", "[{a: [b]}, {c: [b]}]", "[{a: ['b c']}]", "[{a.b: [c]}]"]
        {
            assert!(Variants::of(&folder(words, &[])).is_err(), "{words}");
        }
    }

    #[test]
    fn a_name_gives_one_number_however_a_site_writes_it() {
        assert_eq!(["Zoe\u{308} Lee", "LEE, Zoë", "leezoë"].map(variant_for), [variant_for("Zoë Lee"); 3]);
        assert_ne!(variant_for("Zoë Lee"), variant_for("Ann Lee"));
    }
}
