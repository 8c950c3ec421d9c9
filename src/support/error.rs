//! What stops a command: the errors that several modules share, and a place for each module's own.
//! Each message names the cause and the next thing to do.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::language::t;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Passed = 0,
    NotSolved = 1,
    BadInput = 2,
    CouldNotCheck = 3,
    Interrupted = 130,
}

/// An error type that stands beside the module which raises it. `?` makes an [`Error`] of it.
pub trait ModuleError: std::error::Error + Any + Send + Sync {
    /// For JSON. It never changes.
    fn code(&self) -> &'static str;

    fn exit(&self) -> Exit {
        Exit::CouldNotCheck
    }
}

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Error {
    #[error("{0}")]
    Module(Box<dyn ModuleError>),
    /// A sentence in the reader's language.
    #[error("{0}")]
    Usage(String),
    #[error("{file}: {problem}")]
    BadTask { file: String, problem: String },
    #[error("{file}: {problem}")]
    BadFile { file: String, problem: String },
    #[error("{}", t!("error-command-failed", command, detail))]
    CommandFailed { command: String, detail: String },
    /// `action` is one of the `request-*` messages, or is worded like them.
    #[error("{}", t!("error-cluster-unavailable", action, detail))]
    ClusterUnavailable { action: String, detail: String },
    #[error("{}", t!("error-forbidden", detail))]
    Forbidden { detail: String },
    /// `what` is one of the `awaited-*` messages, or is worded like them.
    #[error("{}", t!("error-timeout", what, advice))]
    Timeout { what: String, advice: String },
    /// `action` is an English verb, which has its message: `file-set-aside` for "set aside".
    #[error("{}", t!("error-file", action = file_action(action), path = path.display(), cause = system_words(source)))]
    File { action: &'static str, path: PathBuf, source: io::Error },
    #[error("{}", t!("error-newer-format", path = path.display(), version))]
    NewerFormat { path: PathBuf, version: u32 },
    #[error("{}", t!("error-foreign-file", path = path.display()))]
    ForeignFile { path: PathBuf },
    #[error("{}", t!("error-declined"))]
    Declined,
    #[error("{}", t!("error-no-home"))]
    NoHome,
    #[error("{}", t!("error-interrupted"))]
    Interrupted,
}

impl Error {
    pub fn code(&self) -> &'static str {
        if let Self::Module(own) = self { own.code() } else { self.into() }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Module(own) => own.exit(),
            Self::Usage(_) | Self::BadTask { .. } | Self::BadFile { .. } | Self::ForeignFile { .. } => {
                Exit::BadInput
            }
            Self::Interrupted | Self::Declined => Exit::Interrupted,
            _ => Exit::CouldNotCheck,
        }
    }

    /// The module's own error, if it is one of that type.
    pub fn downcast_ref<E: ModuleError>(&self) -> Option<&E> {
        let Self::Module(own) = self else { return None };
        (own.as_ref() as &dyn Any).downcast_ref()
    }

    /// For `map_err` on a file operation.
    pub fn file(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::File { action, path: path.to_owned(), source }
    }
}

impl<E: ModuleError> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Module(Box::new(error))
    }
}

/// The innermost cause, which is the one that says what happened.
pub fn root_cause(error: &dyn std::error::Error) -> String {
    match std::iter::successors(error.source(), |cause| cause.source()).last() {
        Some(cause) => cause.downcast_ref().map_or_else(|| cause.to_string(), system_words),
        None => error.to_string(),
    }
}

fn file_action(verb: &str) -> String {
    t!(&format!("file-{}", verb.replace(' ', "-")))
}

/// The system speaks English to a Rust program, so its commonest complaints have messages here.
pub fn system_words(error: &io::Error) -> String {
    let Some(number) = error.raw_os_error() else { return error.to_string() };
    match error.kind() {
        ErrorKind::NotFound => t!("system-not-found", number),
        ErrorKind::PermissionDenied => t!("system-denied", number),
        ErrorKind::AlreadyExists => t!("system-exists", number),
        ErrorKind::NotADirectory => t!("system-no-folder", number),
        ErrorKind::IsADirectory => t!("system-is-folder", number),
        ErrorKind::ReadOnlyFilesystem => t!("system-read-only", number),
        ErrorKind::StorageFull => t!("system-full", number),
        ErrorKind::ConnectionRefused => t!("system-refused", number),
        ErrorKind::ConnectionReset => t!("system-reset", number),
        _ => error.to_string(),
    }
}
