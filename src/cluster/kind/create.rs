//! Runs `kind create cluster`, and shows its progress.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use super::{CONFIG_FILE, KindCluster, LOG_FILE};
use crate::cluster::ClusterError;
use crate::cluster::layout::{NODES, NodePlan};
use crate::snapshot::ZONE_LABEL;
use crate::support::error::{Error, Result};
use crate::support::meter::Meter;
use crate::support::process::complaint;
use crate::support::{files, secrets};

const CREATE_LIMIT: Duration = Duration::from_mins(10);
/// In what kind prints, the output of a command that failed follows this.
const COMMAND_OUTPUT: &str = "Command Output:";

pub(super) struct Creation<'a> {
    pub kind: &'a KindCluster,
    pub program: &'a Path,
    pub name: &'a str,
    pub folder: &'a Path,
}

impl Creation<'_> {
    /// Whether the engine has IPv6 shows only once kind has tried to make its network.
    pub async fn run(&self, meter: &Meter) -> Result<()> {
        let engine = self.kind.engine;
        let dual_stack = engine.network_has_ipv6().await != Some(false);
        let mut failure = self.attempt(dual_stack, meter).await?;
        if let Some(output) = &failure
            && dual_stack
            && (engine.network_has_ipv6().await == Some(false) || blames_ipv6(output))
        {
            meter.note(&format!("{engine} cannot give the nodes IPv6, so the cluster will have IPv4 only."));
            failure = self.attempt(false, meter).await?;
        }
        let Some(output) = failure else { return Ok(()) };
        let log = self.folder.join(LOG_FILE);
        files::write(&log, secrets::hidden(&output))?;
        Err(ClusterError::KindFailed {
            detail: reason(&output).unwrap_or_else(|| "it gave no reason".to_owned()),
            log,
        }
        .into())
    }

    /// What kind printed, if it failed. It then removes the nodes by itself.
    async fn attempt(&self, dual_stack: bool, meter: &Meter) -> Result<Option<String>> {
        let config_file = self.folder.join(CONFIG_FILE);
        files::write(&config_file, config(dual_stack, &NODES).to_string())?;
        let mut command = self.kind.command(self.program, "create", self.name, self.folder);
        command.args(["--image", &self.kind.image, "--config"]).arg(&config_file);
        let mut child = command
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(Error::file("run", self.program))?;

        let mut output = String::new();
        let follow = async {
            let mut lines = BufReader::new(child.stderr.take()?).lines();
            while let Ok(Some(line)) = lines.next_line().await {
                if let Some(step) = line.trim().strip_prefix('•') {
                    let words: String = step.chars().take_while(char::is_ascii).collect();
                    meter.stage(&format!("kind: {}", words.trim_matches([' ', '.'])));
                }
                output += &line;
                output.push('\n');
            }
            child.wait().await.ok()
        };
        match tokio::time::timeout(CREATE_LIMIT, follow).await {
            Ok(Some(status)) if status.success() => Ok(None),
            Ok(_) => Ok(Some(output)),
            Err(_) => Ok(Some(output + "ERROR: it did not finish in ten minutes\n")),
        }
    }
}

/// kind's error, with a failed command's own complaint in place of its command line. That line names IPv6
/// whatever went wrong, and holds the proxy's password.
fn reason(output: &str) -> Option<String> {
    let (own, of_command) = output.split_once(COMMAND_OUTPUT).unwrap_or((output, ""));
    let error = complaint(own)?;
    let Some((step, _)) = error.split_once("command \"") else { return Some(error) };
    let cause = complaint(&of_command.replace("docker: Error", "Error"));
    Some(format!("{step}{}", cause.as_deref().unwrap_or("a command failed")))
}

fn blames_ipv6(output: &str) -> bool {
    // Not all of it, since kubeadm's log names IPv6 in passing.
    let first_line = output.split_once(COMMAND_OUTPUT).and_then(|(_, rest)| rest.lines().next());
    let mut complaints = reason(output).into_iter().chain(first_line.map(str::to_owned));
    complaints.any(|said| ["ipv6", "ip6tables"].iter().any(|word| said.to_lowercase().contains(word)))
}

fn config(dual_stack: bool, nodes: &[NodePlan]) -> Value {
    let node = |plan: &NodePlan| json!({"role": if plan.control_plane { "control-plane" } else { "worker" }, "labels": {ZONE_LABEL: plan.zone}});
    json!({
        "kind": "Cluster",
        "apiVersion": "kind.x-k8s.io/v1alpha4",
        "networking": {"ipFamily": if dual_stack { "dual" } else { "ipv4" }, "apiServerAddress": "127.0.0.1"},
        "nodes": nodes.iter().map(node).collect::<Value>(),
    })
}

#[cfg(test)]
mod tests {
    use super::{blames_ipv6, reason};

    fn failed_run(output: &str) -> String {
        let run = "run --sysctl=net.ipv6.conf.all.forwarding=1 -e HTTPS_PROXY=http://me:secret@proxy.test";
        format!(
            "ERROR: failed to create cluster: command \"engine {run}\" failed with error: exit status 125\n\nCommand Output: {output}\n"
        )
    }

    #[test]
    fn the_engines_complaint_stands_in_for_its_command_line() {
        for (output, cause) in [
            ("Error: disk full", "disk full"),
            (
                "0a1b\ndocker: Error from daemon: disk full\n\nRun 'docker run --help'",
                "Error from daemon: disk full",
            ),
            ("", "a command failed"),
        ] {
            assert_eq!(reason(&failed_run(output)).unwrap(), format!("failed to create cluster: {cause}"));
            assert!(!blames_ipv6(&failed_run(output)));
        }
    }

    #[test]
    fn ipv6_is_blamed_by_kind_or_by_the_engine() {
        assert!(blames_ipv6(
            "ERROR: failed to create cluster: failed to generate kubeadm config content: failed to get IPv6 address for node a"
        ));
        assert!(blames_ipv6(&failed_run("Error: ip6tables has no table nat")));
        assert!(blames_ipv6(&failed_run(
            "0a1b\ndocker: Error from daemon: open /proc/sys/net/ipv6/conf: no such file"
        )));
        assert!(!blames_ipv6(&failed_run("starting\nchecking IPv6\nerror: the kubelet is not healthy")));
    }
}
