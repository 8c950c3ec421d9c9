//! One task's folder of a submission, and which of its files belongs to which step.

use std::collections::BTreeMap;
use std::path::Path;

use crate::support::files;
use crate::support::text::{sha256, some_of};

const MOST_MIB: u64 = 2;
const MOST_ENTRIES: usize = 200;
const TEXT_EXTENSIONS: [&str; 6] = ["sh", "bash", "yaml", "yml", "json", "txt"];

/// Read once, before any script runs, so that none can change another's work.
#[derive(Clone, Debug, Default)]
pub struct Work {
    pub files: BTreeMap<String, Vec<u8>>,
    links: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Script,
    /// As `submit` writes it.
    Recorded,
    Manifest,
    Text,
}

/// What a learner handed in for one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    File {
        name: String,
        form: Form,
    },
    /// A fix without a number, which ran at an earlier step, is meant for this one too.
    Earlier {
        name: String,
        form: Form,
    },
    /// With the reason.
    Missing(String),
}

impl Work {
    /// The error completes "The folder ...".
    pub fn read(folder: &Path) -> Result<Self, String> {
        let mut work = Self::default();
        let (mut pending, mut seen) = (vec![folder.to_owned()], 0);
        while let Some(inner) = pending.pop() {
            for path in files::entries(&inner).map_err(|error| format!("cannot be read: {error}."))? {
                let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned();
                if is_hidden(&path) {
                    continue;
                }
                if path.is_symlink() {
                    // It could lead to the grader's own files, or to another learner's.
                    work.links.push(name);
                } else if path.is_dir() {
                    pending.push(path);
                } else if path.is_file() {
                    let bytes = files::read_input(&path, MOST_MIB);
                    let bytes = bytes.map_err(|problem| format!("holds {name}, and {problem}"))?;
                    work.files.insert(name, as_unix_text(&path, bytes));
                }
                seen += 1;
                if seen > MOST_ENTRIES || work.size() > MOST_MIB << 20 {
                    return Err(format!(
                        "holds more than {MOST_ENTRIES} files or {MOST_MIB} MiB. Keep only what the fix needs."
                    ));
                }
            }
        }
        Ok(work)
    }

    fn size(&self) -> u64 {
        self.files.values().map(|bytes| bytes.len() as u64).sum()
    }

    pub fn text(&self, name: &str) -> String {
        self.files.get(name).map(|bytes| String::from_utf8_lossy(bytes).into_owned()).unwrap_or_default()
    }

    /// The file without its comments and blank lines. That of a skeleton is empty.
    pub fn substance(&self, name: &str) -> String {
        let text = self.text(name);
        let said = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        said.collect::<Vec<_>>().join("\n")
    }

    /// What an answer's file says, as `k8s-practice answer` would get it.
    pub fn answer(&self, name: &str) -> String {
        self.substance(name)
    }

    /// A sentence on what saving or pasting did to the file, where that may be why its step failed.
    pub fn damage(&self, _name: &str) -> Option<String> {
        None
    }

    pub fn digest(&self) -> String {
        let parts: Vec<_> = self.files.iter().map(|(name, bytes)| (name, sha256(bytes))).collect();
        sha256(format!("{parts:?} {:?}", self.links).as_bytes())
    }

    /// A learner writes the namespace in which they practised; a class is graded in others.
    pub fn moved(&self, from: &str, to: &str) -> Self {
        let mut moved = self.clone();
        for bytes in moved.files.values_mut() {
            if let Ok(text) = std::str::from_utf8(bytes) {
                *bytes = renamed(text, from, to).into_bytes();
            }
        }
        moved
    }

    /// One for each step. `asks` says which steps are questions.
    pub fn pieces(&self, asks: &[bool], prefer_script: bool) -> Vec<Piece> {
        let find = |is_answer: bool, number: Option<usize>| {
            let found = self.files.keys().filter_map(|name| {
                let role =
                    Role::of(name).filter(|role| (role.is_answer, role.number) == (is_answer, number))?;
                (!self.substance(name).is_empty()).then_some((name.clone(), role.form))
            });
            // A script may apply the manifest that lies beside it.
            found.min_by_key(|(_, form)| (*form == Form::Script) != prefer_script)
        };
        let piece = |(step, &is_answer): (usize, &bool)| {
            let first = asks.iter().position(|other| *other == is_answer).unwrap_or(step);
            let shared = find(is_answer, None).filter(|_| find(is_answer, Some(first + 1)).is_none());
            match (find(is_answer, Some(step + 1)), shared) {
                (Some((name, form)), _) => Piece::File { name, form },
                (None, Some((name, form))) if step == first => Piece::File { name, form },
                (None, Some((name, form))) if !is_answer => Piece::Earlier { name, form },
                _ => Piece::Missing(self.absence(asks, step)),
            }
        };
        asks.iter().enumerate().map(piece).collect()
    }

    fn absence(&self, asks: &[bool], step: usize) -> String {
        let base = stem(asks, step);
        let names = [format!("{base}.sh"), format!("{base}.{}", if asks[step] { "txt" } else { "yaml" })];
        if let Some(name) = names.iter().find(|name| self.links.contains(name)) {
            return format!("{name} is a link, and links are not followed. Put the file itself there.");
        }
        let fits =
            |role: Role| role.number.is_none_or(|n| asks.get(n.wrapping_sub(1)) == Some(&role.is_answer));
        let is_astray = |name: &&String| {
            let lower = name.to_lowercase();
            !Role::of(name).is_some_and(fits)
                && ["fix", "answer", ".sh"].iter().any(|part| lower.contains(part))
        };
        let astray: Vec<_> = self.files.keys().filter(is_astray).collect();
        let hint = match astray.as_slice() {
            [] => String::new(),
            _ => format!(" No step takes {}.", some_of(astray, 3)),
        };
        match names.iter().find(|name| self.files.contains_key(*name)) {
            Some(name) => format!("{name} is empty, or has only comments.{hint}"),
            None => format!("There is no {} or {}.{hint}", names[0], names[1]),
        }
    }
}

/// The name of a step's file, without its extension.
pub fn stem(asks: &[bool], step: usize) -> String {
    let word = if asks[step] { "answer" } else { "fix" };
    if asks.len() == 1 { word.to_owned() } else { format!("{word}-{}", step + 1) }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

/// Whether a file of this name is a fix or an answer.
pub fn is_piece(name: &str) -> bool {
    Role::of(name).is_some()
}

/// Replaces `from` where it begins a name, so that a namespace named after it follows.
pub fn renamed(text: &str, from: &str, to: &str) -> String {
    let mut parts = text.split(from);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // `-nNAME` is kubectl's flag, with its value attached.
        let before = result.strip_suffix(" -n").map_or(result.as_str(), |_| "");
        let is_inside =
            before.ends_with(|c: char| c.is_alphanumeric()) || part.starts_with(char::is_alphanumeric);
        result = result + if is_inside { from } else { to } + part;
    }
    result
}

/// Windows saves a byte order mark or UTF-16, and ends lines with a CR that a shell takes for a letter.
fn as_unix_text(path: &Path, bytes: Vec<u8>) -> Vec<u8> {
    let is_text = |own: &std::ffi::OsStr| TEXT_EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known));
    if !path.extension().is_some_and(is_text) && !bytes.starts_with(b"#!") {
        return bytes;
    }
    encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n").into_bytes()
}

#[derive(Clone, Copy)]
struct Role {
    is_answer: bool,
    number: Option<usize>,
    form: Form,
}

impl Role {
    fn of(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let (stem, extension) = name.rsplit_once('.')?;
        let word = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = stem[word.len()..].parse().ok();
        let (is_answer, form) = match (word.trim_end_matches(['-', '_', '.']), extension) {
            ("fix", "sh") => (false, Form::Script),
            ("fix", "yaml" | "yml") => (false, Form::Manifest),
            ("fix", "json") => (false, Form::Recorded),
            ("answer", "json") => (true, Form::Recorded),
            ("answer", "sh") => (true, Form::Script),
            ("answer", "txt") => (true, Form::Text),
            _ => return None,
        };
        Some(Self { is_answer, number, form })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(names: &[&str], asks: &[bool], prefer_script: bool) -> Vec<String> {
        let files = names.iter().map(|name| ((*name).to_owned(), b"x".to_vec())).collect();
        let name = |piece| match piece {
            Piece::File { name, .. } | Piece::Missing(name) => name,
            Piece::Earlier { name, .. } => format!("after {name}"),
        };
        Work { files, links: Vec::new() }.pieces(asks, prefer_script).into_iter().map(name).collect()
    }

    #[test]
    fn files_find_their_steps() {
        let steps = [true, false, false];
        assert_eq!(pieces(&["answer.txt", "fix.sh"], &steps, true), ["answer.txt", "fix.sh", "after fix.sh"]);
        assert_eq!(
            pieces(&["Answer1.TXT", "fix-1.sh", "fix_03.yml"], &steps, true),
            ["Answer1.TXT", "There is no fix-2.sh or fix-2.yaml. No step takes fix-1.sh.", "fix_03.yml"]
        );
        assert_eq!(pieces(&["fix.sh", "fix.yaml"], &[false], true), ["fix.sh"]);
        assert_eq!(pieces(&["fix.sh", "fix.yaml"], &[false], false), ["fix.yaml"]);
    }

    #[test]
    fn a_namespace_is_renamed_only_as_a_name() {
        assert_eq!(
            renamed("-n web -nweb db.web-2.svc cobweb webs", "web", "g1-web"),
            "-n g1-web -ng1-web db.g1-web-2.svc cobweb webs"
        );
    }
}
