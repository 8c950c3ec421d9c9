//! Runs `kind create cluster`, shows its progress, and tries again where that helps.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use super::engine::NodeContainerState;
use super::failure::{Cause, Failure, Shortage};
use super::{CONFIG_FILE, KindCluster, LOG_FILE, PODMAN_FILE};
use crate::cluster::ClusterError;
use crate::cluster::layout::{NODES, NodePlan};
use crate::snapshot::ZONE_LABEL;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::{files, secrets};

const CREATE_LIMIT: Duration = Duration::from_mins(10);
const PODMAN_OVERRIDE: &str = "CONTAINERS_CONF_OVERRIDE";
/// kind waits for a line in each node's log, and a user often cannot read the journal.
const PODMAN_SETTINGS: &str = "[containers]\nlog_driver = \"k8s-file\"\n";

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
        let mut dual_stack = engine.network_has_ipv6().await != Some(false);
        let (logs_to_journal, mut tries) = (engine.info().await.logs_to_journal, 1);
        while let Some(output) = self.attempt(dual_stack, logs_to_journal, meter).await? {
            let failure = Failure { logs_to_journal, ..self.examine(output).await };
            let (cause, cleared) = (failure.cause(), self.kind.delete(self.name, self.folder, meter).await);
            let may_go_on = cleared.is_ok() && !matches!(cause, Cause::Short(_));
            if may_go_on
                && dual_stack
                && (engine.network_has_ipv6().await == Some(false) || failure.blames_ipv6())
            {
                meter.note(&t!("kind-ipv4-only", engine));
                dual_stack = false;
            } else if may_go_on && tries < cause.tries() {
                tries += 1;
                meter.note(&match cause {
                    Cause::PortTaken => t!("kind-again-port", tries, most = cause.tries()),
                    _ => t!("kind-again-slow", tries, most = cause.tries()),
                });
            } else {
                return self.give_up(&failure, &cause);
            }
        }
        Ok(())
    }

    fn give_up(&self, failure: &Failure, cause: &Cause) -> Result<()> {
        let log = self.folder.join(LOG_FILE);
        let written =
            files::write(&log, secrets::hidden(&format!("{}{}", failure.output, failure.node_logs)));
        // A full disk is the thing to say, also where it leaves no room for the log.
        if *cause != Cause::Short(Shortage::Disk) {
            written?;
        }
        Err(ClusterError::KindFailed { detail: cause.in_words(self.kind.engine.program()), log }.into())
    }

    /// What kind printed, if it failed. It then leaves the nodes, so that their logs can be read.
    async fn attempt(
        &self,
        dual_stack: bool,
        logs_to_journal: bool,
        meter: &Meter,
    ) -> Result<Option<String>> {
        let config_file = self.folder.join(CONFIG_FILE);
        files::write(&config_file, config(dual_stack, &NODES).to_string())?;
        let mut command = self.kind.command(self.program, "create", self.name, self.folder);
        command
            .args(["--retain", "--image", &self.kind.image_reference().await, "--config"])
            .arg(&config_file);
        if logs_to_journal && std::env::var_os(PODMAN_OVERRIDE).is_none_or(|own| own.is_empty()) {
            files::write(&self.folder.join(PODMAN_FILE), PODMAN_SETTINGS)?;
            command.env(PODMAN_OVERRIDE, self.folder.join(PODMAN_FILE));
        }
        let mut child = command
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(Error::file("run", self.program))?;

        let mut output = String::new();
        let follow = async {
            let mut lines = BufReader::new(child.stderr.take()?).lines();
            while let Ok(Some(line)) = lines.next_line().await {
                if let Some(stage) = stage(&line) {
                    meter.stage(&stage);
                }
                output += &line;
                output.push('\n');
            }
            child.wait().await.ok()
        };
        match tokio::time::timeout(CREATE_LIMIT, follow).await {
            Ok(Some(status)) if status.success() => Ok(None),
            Ok(_) => Ok(Some(output)),
            Err(_) => {
                let late = t!("kind-too-long", minutes = CREATE_LIMIT.as_secs() / 60);
                Ok(Some(format!("{output}ERROR: {late}\n")))
            }
        }
    }

    async fn examine(&self, output: String) -> Failure {
        let engine = self.kind.engine;
        let nodes = engine.containers(self.name).await.unwrap_or_default();
        let mut ended_with = None;
        if let Some(node) = nodes.iter().find(|node| node.state == NodeContainerState::Stopped) {
            let console = secrets::hidden(&engine.console(&node.name).await);
            ended_with = console.lines().map(str::trim).rfind(|line| !line.is_empty()).map(str::to_owned);
        }
        let node_logs = engine.node_logs(nodes.iter().map(|node| node.name.as_str())).await;
        Failure { output, node_logs, ended_with, ..Failure::default() }
    }
}

/// For the steps of kind that take a while.
fn stage(line: &str) -> Option<String> {
    match line.trim().strip_prefix('•')?.split_whitespace().next()? {
        "Preparing" => Some(t!("kind-stage-nodes")),
        "Starting" => Some(t!("kind-stage-control-plane")),
        "Joining" => Some(t!("kind-stage-workers")),
        _ => None,
    }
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
