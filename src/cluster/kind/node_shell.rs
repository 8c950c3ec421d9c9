//! Commands on kind's nodes, for the tasks whose lesson is there. None of it takes the API server.

use std::process::Command;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::error::KindError;
use super::{KindCluster, course_image};
use crate::kube::Ran;
use crate::support::error::{Result, system_words};
use crate::support::language::t;
use crate::support::process::complaint;

const SETTINGS: &str = include_str!("settings");
const TOOLBOX: &str = include_str!("toolbox");
const COMMAND_LIMIT: Duration = Duration::from_mins(1);
/// An engine's own failures have the same exit codes as a command's, so the node tells that.
const TELL_EXIT: &str = r#""$@"; printf '\n%s' $?"#;

impl KindCluster {
    /// The error says why it did not run.
    pub async fn run_on(&self, node: &str, words: &[String]) -> std::result::Result<Ran, String> {
        let mut command = self.engine.command(&["exec", node, "sh", "-c", TELL_EXIT, "sh"]);
        let output = tokio::time::timeout(COMMAND_LIMIT, command.args(words).output())
            .await
            .map_err(|_| t!("cause-no-answer", seconds = COMMAND_LIMIT.as_secs()))?
            .map_err(|error| system_words(&error))?;
        let (printed, stderr) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        match printed.rsplit_once('\n').and_then(|(stdout, code)| Some((stdout, code.parse().ok()?))) {
            Some((stdout, code)) if output.status.success() => Ok(Ran {
                succeeded: code == 0,
                code: Some(code),
                stdout: stdout.to_owned(),
                stderr: stderr.into_owned(),
            }),
            _ => Err(complaint(&stderr).unwrap_or_else(|| output.status.to_string())),
        }
    }

    /// Each node keeps its own copy.
    pub async fn save_settings(&self, cluster: &str) -> Result<()> {
        self.settings(cluster, "save").await
    }

    pub async fn restore_settings(&self, cluster: &str) -> Result<()> {
        self.settings(cluster, "restore").await
    }

    async fn settings(&self, cluster: &str, verb: &str) -> Result<()> {
        let on = async |(node, _): (String, bool)| {
            let ran = self.engine.on_node(&node, SETTINGS, &[verb], COMMAND_LIMIT).await;
            ran.map_err(|detail| KindError::NodeSettings { node, detail })
        };
        try_join_all(self.node_states(cluster).await?.into_iter().map(on)).await?;
        Ok(())
    }

    /// The shell's own arguments can be added.
    pub fn shell_on(&self, node: &str, has_terminal: bool) -> Command {
        let mut shell = Command::new(self.engine.program());
        shell.args(["exec", if has_terminal { "-it" } else { "-i" }, node, "sh", "-c", TOOLBOX, "sh"]);
        shell.arg(course_image().as_str());
        shell
    }
}
