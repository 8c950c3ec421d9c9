//! `kubectl ARGS...`

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use crate::cluster::{self, tools};
use crate::engine::Workspace;
use crate::support::error::{Error, Exit, Result, system_words};

#[derive(clap::Args)]
pub struct KubectlArgs {
    /// Passed to kubectl as they are
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl KubectlArgs {
    pub async fn run(self, workspace: &Workspace) -> Result<Exit> {
        let (kubectl, kubeconfig) = prepare(workspace).await?;
        Err(become_program(Command::new(kubectl).args(self.arguments).env("KUBECONFIG", kubeconfig)))
    }
}

/// A matching kubectl, and a kubeconfig that holds the practice cluster alone.
pub async fn prepare(workspace: &Workspace) -> Result<(PathBuf, PathBuf)> {
    let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
    let kubectl = tools::kubectl(cluster.api.version, &workspace.meter).await?;
    workspace.meter.clear();
    Ok((kubectl, cluster.learner_kubeconfig()?))
}

/// The program takes over this process, with its terminal, signals and exit code.
pub fn become_program(command: &mut Command) -> Error {
    let error = command.exec();
    Error::CommandFailed {
        command: command.get_program().to_string_lossy().into_owned(),
        detail: system_words(&error),
    }
}

/// Keeps `k8s-practice kubectl -o json get pods` from being read as our own `-o`.
pub fn shield_arguments(mut words: Vec<OsString>, ours: &clap::Command) -> Vec<OsString> {
    let takes_a_value = |word: &OsString| {
        ours.get_arguments().filter(|option| option.get_action().takes_values()).any(|option| {
            let long = option.get_long().map(|long| format!("--{long}"));
            long.into_iter()
                .chain(option.get_short().map(|short| format!("-{short}")))
                .any(|name| *word == *name)
        })
    };
    let mut place = 1;
    while let Some(option) = words.get(place).filter(|word| word.as_encoded_bytes().starts_with(b"-")) {
        place += 1 + usize::from(takes_a_value(option));
    }
    if words.get(place).is_some_and(|word| word == "kubectl" || word == "helm")
        && words.get(place + 1).is_none_or(|word| word != "--")
    {
        words.insert(place + 1, "--".into());
    }
    words
}
