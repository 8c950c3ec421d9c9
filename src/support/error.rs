//! What stops a command: the errors that several modules share, and a place for each module's own.
//! Each message names the cause and the next thing to do.

use std::any::Any;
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
    #[error("{0}")]
    Usage(String),
    #[error("{}", t!("error-unknown-task", name, nearest))]
    UnknownTask { name: String, nearest: String },
    #[error("{file}: {problem}")]
    BadTask { file: String, problem: String },
    #[error("{file}: {problem}")]
    BadFile { file: String, problem: String },
    #[error("There is no task in {0}. A task is a folder that has a task.yaml; name the folder above it.")]
    EmptyCourse(String),
    #[error(
        "Task {task} reaches beyond its namespaces: it {reach}. If you have read it and trust it, add --trust-tasks."
    )]
    NeedsConsent { task: String, reach: String },
    #[error(
        "This edition of {task} has no solutions, so it cannot be checked past a lost step. Mend that step, and \
         grade again. Your instructor's copy grades each step by itself."
    )]
    NoSolution { task: String },

    #[error("`{command}` failed: {detail}. Run it yourself to see more.")]
    CommandFailed { command: String, detail: String },
    #[error("The cluster could not {action}: {detail}. See `k8s-practice cluster status`.")]
    ClusterUnavailable { action: String, detail: String },
    #[error("Permission is missing: {detail}. Ask the cluster's administrator.")]
    Forbidden { detail: String },
    #[error("Gave up waiting for {what}. {advice}")]
    Timeout { what: String, advice: String },
    #[error(
        "Task {task} needs {need}, which this cluster does not offer. Use one that k8s-practice makes, with its default settings."
    )]
    UnmetNeed { task: String, need: String },
    #[error("{}", t!("error-needs-real-nodes", task))]
    NeedsRealNodes { task: String },
    #[error(
        "Namespace {namespace} exists and was not made by this k8s-practice, so it is left alone. If it is \
         yours and holds nothing of value, run `kubectl delete namespace {namespace}`. On a shared cluster, run \
         `k8s-practice cluster down` and start again with a --namespace-prefix of your own."
    )]
    ForeignNamespace { namespace: String },
    #[error(
        "{kind} {name} exists and was not made for this task, so it is left alone. If it is yours and of no value, run \
         `kubectl delete {kind} {name}`. If it is another task's, `k8s-practice clean` that task."
    )]
    ForeignObject { kind: String, name: String },
    #[error("Could not {action} {path}: {source}. Check the permissions and the free space.")]
    File { action: &'static str, path: PathBuf, source: std::io::Error },
    #[error("{path} has format version {version}, which is newer than this k8s-practice. Upgrade it.")]
    NewerFormat { path: PathBuf, version: u32 },
    #[error(
        "{path} was not made by k8s-practice, and is left as it is. Set K8S_PRACTICE_HOME to a folder of its own, or move that away."
    )]
    ForeignFile { path: PathBuf },
    #[error("{}", t!("error-declined"))]
    Declined,
    #[error("There is no home folder to keep state in. Set HOME.")]
    NoHome,
    #[error("Interrupted. Run the command again to go on.")]
    Interrupted,
}

impl Error {
    pub fn code(&self) -> &'static str {
        if let Self::Module(own) = self { own.code() } else { self.into() }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Module(own) => own.exit(),
            Self::Usage(_)
            | Self::UnknownTask { .. }
            | Self::BadTask { .. }
            | Self::BadFile { .. }
            | Self::EmptyCourse(_)
            | Self::NeedsConsent { .. }
            | Self::NoSolution { .. }
            | Self::ForeignFile { .. } => Exit::BadInput,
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
    pub fn file(action: &'static str, path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |source| Self::File { action, path: path.to_owned(), source }
    }
}

impl<E: ModuleError> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Module(Box::new(error))
    }
}

/// The innermost cause, which is the one that says what happened.
pub fn root_cause(mut error: &dyn std::error::Error) -> String {
    while let Some(source) = error.source() {
        error = source;
    }
    error.to_string()
}
