//! Everything that stops a command. Each message names the cause and the next thing to do.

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

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Error {
    #[error("{0}")]
    Usage(String),
    #[error("{}", t!("error-unknown-task", name, nearest))]
    UnknownTask { name: String, nearest: String },
    #[error("{file}: {problem}")]
    BadTask { file: String, problem: String },
    #[error("{file}: {problem}")]
    BadFile { file: String, problem: String },
    #[error("{0}")]
    UnknownService(String),
    #[error("There is no task in {0}. A task is a folder that has a task.yaml; name the folder above it.")]
    EmptyCourse(String),
    #[error("{}", if *is_named { t!("error-not-started", task) } else { t!("error-none-started", task) })]
    NotStarted { task: String, is_named: bool },
    #[error(
        "Task {task} reaches beyond its namespaces: it {reach}. If you have read it and trust it, add --trust-tasks."
    )]
    NeedsConsent { task: String, reach: String },
    #[error(
        "This edition of {task} has no solutions, so it cannot be checked past a lost step. Mend that step, and \
         grade again. Your instructor's copy grades each step by itself."
    )]
    NoSolution { task: String },

    #[error("{}", t!("error-no-cluster-yet", task))]
    NothingStarted { task: String },
    #[error("There is no practice cluster. Run `k8s-practice start TASK` or `k8s-practice cluster up`.")]
    NoCluster,
    #[error("The practice cluster {name} has been deleted. Run `k8s-practice start TASK` to make a new one.")]
    ClusterDeleted { name: String },
    #[error(
        "The cluster's credentials in {path} are missing or damaged. Run `k8s-practice cluster down` and start again."
    )]
    CredentialsLost { path: PathBuf },
    #[error(
        "kubectl has no current context, and there is no practice cluster. Name a cluster with --context."
    )]
    NoContext,
    #[error("{}", t!("error-cluster-stopped", name))]
    ClusterStopped { name: String },
    #[error(
        "The cluster runs, but its API server does not answer: {detail}. Run `k8s-practice cluster stop`, then `k8s-practice cluster up`."
    )]
    ClusterHung { detail: String },
    #[error(
        "The cluster of context {context} cannot be reached: {detail}. Try `kubectl --context {context} version`."
    )]
    ContextUnreachable { context: String, detail: String },
    #[error(
        "{part} exited as it started: {detail}. Its log is {log}; `k8s-practice doctor` checks this machine."
    )]
    PartExited { part: &'static str, detail: String, log: PathBuf },
    #[error("Task {task} was reset while it was being checked. Run `k8s-practice verify` again.")]
    ResetMeanwhile { task: String },
    #[error("The solution names something that is gone: {problem}. `k8s-practice reset` brings it back.")]
    SolutionOutdated { problem: String },
    #[error("{}", t!("error-not-set-up", task))]
    NotSetUp { task: String },
    #[error(
        "kind needs Docker or Podman, and neither can be used: {detail}. Install or start one, or use `--cluster embedded`."
    )]
    NoEngine { detail: String },
    #[error("{engine} runs the practice cluster, and does not answer: {detail}. Start it, then try again.")]
    EngineStopped { engine: String, detail: String },
    #[error(
        "The node image {image} cannot be had: {detail}. Where no registry can be reached, build one with \
         `just node-image` in a checkout of k8s-practice, and name it with --node-image. `--cluster embedded` needs none."
    )]
    NoNodeImage { image: String, detail: String },
    #[error(
        "kind could not make the cluster: {detail}. All that it printed is in {log}. `--cluster embedded` needs no engine."
    )]
    KindFailed { detail: String, log: PathBuf },
    #[error("`{command}` failed: {detail}. Run it yourself to see more.")]
    CommandFailed { command: String, detail: String },
    #[error(
        "Could not download {url}: {detail}. Check the network, or set K8S_PRACTICE_MIRROR to a mirror of conda-forge."
    )]
    DownloadFailed { url: String, detail: String },
    #[error(
        "No build of {program} is pinned for this machine ({platform}). Put kind and kubectl on PATH and use Docker or Podman, or name a cluster with --context."
    )]
    NoBuild { program: &'static str, platform: String },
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
    #[error(
        "Namespace {namespace} exists and was not made by this k8s-practice, so it is left alone. If it is \
         yours and holds nothing of value, run `kubectl delete namespace {namespace}`. On a shared cluster, run \
         `k8s-practice cluster down` and start again with a --namespace-prefix of your own."
    )]
    ForeignNamespace { namespace: String },
    #[error("Could not {action} {path}: {source}. Check the permissions and the free space.")]
    File { action: &'static str, path: PathBuf, source: std::io::Error },
    #[error("{path} has format version {version}, which is newer than this k8s-practice. Upgrade it.")]
    NewerFormat { path: PathBuf, version: u32 },
    #[error(
        "{path} was not made by k8s-practice, and is left as it is. Set K8S_PRACTICE_HOME to a folder of its own, or move that away."
    )]
    ForeignFile { path: PathBuf },
    #[error("The work could not be opened. {detail}")]
    NotOpened { detail: String },
    #[error("{}", t!("error-declined"))]
    Declined,
    #[error("There is no home folder to keep state in. Set HOME.")]
    NoHome,
    #[error("Interrupted. Run the command again to go on.")]
    Interrupted,
}

impl Error {
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Usage(_)
            | Self::UnknownTask { .. }
            | Self::BadTask { .. }
            | Self::BadFile { .. }
            | Self::UnknownService(_)
            | Self::EmptyCourse(_)
            | Self::NeedsConsent { .. }
            | Self::NoSolution { .. }
            | Self::ForeignFile { .. }
            | Self::NotStarted { .. } => Exit::BadInput,
            Self::Interrupted | Self::Declined => Exit::Interrupted,
            _ => Exit::CouldNotCheck,
        }
    }

    /// For `map_err` on a file operation.
    pub fn file(action: &'static str, path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |source| Self::File { action, path: path.to_owned(), source }
    }
}

/// The innermost cause, which is the one that says what happened.
pub fn root_cause(mut error: &dyn std::error::Error) -> String {
    while let Some(source) = error.source() {
        error = source;
    }
    error.to_string()
}
