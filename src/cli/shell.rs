//! `shell`

use std::ffi::OsString;
use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;
use std::process::Command;

use super::kubectl::{become_program, prepare};
use crate::cluster::{self, tools};
use crate::engine::Workspace;
use crate::support::error::{Exit, Result};
use crate::support::language::t;
use crate::support::process::on_path;

#[derive(clap::Args)]
pub struct ShellArgs {
    /// Open it on this node of the kind cluster, as root: `control-plane`, `worker` or `worker2`
    #[arg(long, value_name = "NAME")]
    node: Option<String>,
    /// Passed to your shell, as in `shell -- -c 'kubectl get pods'`
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl ShellArgs {
    pub async fn run(self, workspace: &Workspace) -> Result<Exit> {
        if let Some(node) = &self.node {
            let has_terminal = stdin().is_terminal() && stdout().is_terminal();
            let mut shell =
                cluster::node_shell(&workspace.home, node, has_terminal, &workspace.meter).await?;
            if self.arguments.is_empty() {
                workspace.meter.note(&t!("note-node-shell", node));
            }
            return Err(become_program(shell.args(&self.arguments)));
        }
        let (kubectl, kubeconfig) = prepare(workspace).await?;
        let mut shell = shell_with(&kubectl, &kubeconfig);
        shell.args(&self.arguments);
        if self.arguments.is_empty() {
            workspace.meter.note(&t!("note-shell"));
        }
        Err(become_program(&mut shell))
    }
}

/// The user's own shell.
pub fn shell_with(kubectl: &Path, kubeconfig: &Path) -> Command {
    let program =
        std::env::var_os("SHELL").filter(|shell| !shell.is_empty()).unwrap_or_else(|| "/bin/sh".into());
    let mut shell = Command::new(program);
    shell.env("KUBECONFIG", kubeconfig).env("K8S_PRACTICE_SHELL", "1");
    let of_kubectl = kubectl.parent().filter(|_| on_path("kubectl").as_deref() != Some(kubectl));
    let added: Vec<_> = of_kubectl.map(Into::into).into_iter().chain(tools::missing_helm()).collect();
    if !added.is_empty() {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let folders = added.into_iter().chain(std::env::split_paths(&inherited));
        shell.env("PATH", std::env::join_paths(folders).unwrap_or_else(|_| inherited.clone()));
    }
    shell
}
