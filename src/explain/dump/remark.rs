//! What is said about the files themselves, and where in them a thing is.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::diagnosis::Severity;
use crate::support::error::Error;
use crate::support::language::t;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Place {
    /// As the user named it; `-` is standard input.
    #[serde(serialize_with = "as_text")]
    pub file: Arc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

fn as_text<S: serde::Serializer>(text: &str, writer: S) -> Result<S::Ok, S::Error> {
    writer.serialize_str(text)
}

impl Place {
    pub(super) fn of(path: &Path) -> Self {
        let short = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
        Self { file: if short.is_empty() { ".".into() } else { short.into() }, line: None }
    }

    pub(super) fn at(&self, line: usize) -> Self {
        Self { file: self.file.clone(), line: Some(line) }
    }

    pub fn is_standard_input(&self) -> bool {
        &*self.file == "-"
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_standard_input() {
            f.write_str(&t!("files-standard-input"))?;
        } else {
            f.write_str(&self.file)?;
        }
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display, strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FileCode {
    InvalidDocument,
    UnknownKind,
    WrongApiVersion,
    UnknownField,
    WrongValue,
}

/// What kubectl would refuse. A note where that depends on the cluster's release.
#[derive(Clone, Debug, Serialize)]
pub struct FileFinding {
    pub code: FileCode,
    pub severity: Severity,
    pub message: String,
    #[serde(flatten)]
    pub place: Place,
    /// The name of the object, if it could be read.
    #[serde(skip)]
    pub name: Option<String>,
    /// It kept a part of a file that the user named from being read.
    #[serde(skip)]
    pub is_bad_input: bool,
}

impl FileFinding {
    pub(super) fn error(code: FileCode, place: Place, message: String) -> Self {
        Self { code, severity: Severity::Error, message, place, name: None, is_bad_input: false }
    }

    pub fn as_error(&self) -> Error {
        Error::BadFile { file: self.place.to_string(), problem: self.message.clone() }
    }
}

/// In the order in which they are listed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display, strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Omission {
    NotJudged,
    Chart,
    Kustomization,
    Unlisted,
    Template,
    Unreadable,
    Replaced,
    Patch,
    Data,
}

#[derive(Clone, Debug, Serialize)]
pub struct PassedOver {
    pub reason: Omission,
    pub message: String,
    #[serde(flatten)]
    pub place: Place,
    /// What renders it and explains the result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

impl PassedOver {
    pub fn new(reason: Omission, place: Place, message: String) -> Self {
        Self { reason, message, place, command: None }
    }
}

#[derive(Default)]
pub struct Remarks {
    pub findings: Vec<FileFinding>,
    pub passed_over: Vec<PassedOver>,
}

/// `renderer FOLDER | k8s-practice explain -f -`, unless the folder's name cannot be shown as it is.
pub(super) fn rendering(renderer: &str, folder: &Path) -> Option<String> {
    let name = Place::of(folder).file;
    // Helm takes `a/b` for a repository's chart, and a leading dash would make a flag.
    let path = if name.starts_with(['/', '.']) { name.to_string() } else { format!("./{name}") };
    let word = shlex::try_quote(&path).ok().filter(|_| !path.contains(char::is_control))?;
    Some(format!("{renderer} {word} | k8s-practice explain -f -"))
}
