//! The processes inside kind's nodes: what state they are in, and how to bring them back.

use std::time::Duration;

use super::KindCluster;
use super::engine::NodeContainerState;
use crate::support::error::Result;
use crate::support::process::{ProcessStat, command, run};

const LOOK_LIMIT: Duration = Duration::from_secs(6);
const WORK_LIMIT: Duration = Duration::from_mins(2);
/// A process may end between the listing and the reading.
const LOOK: &str = "systemctl is-system-running; ls /etc/kubernetes/manifests; cat /proc/[0-9]*/stat; true";
/// kind leaves the settings that it made the node with there.
const KUBEADM_SETTINGS: &str = "--config=/kind/kubeadm.conf";
const TICKS_A_SECOND: u64 = 100;

#[derive(Debug, Default)]
pub struct NodeProcesses {
    all: Vec<ProcessStat>,
    manifests: Vec<String>,
    /// Of the node's container, in seconds.
    pub age: u64,
    /// Its services have all been started once.
    pub has_booted: bool,
}

impl NodeProcesses {
    pub fn parse(printed: &str) -> Self {
        let all: Vec<ProcessStat> = printed.lines().filter_map(ProcessStat::parse).collect();
        // The oldest is the node's init, and the youngest is this look.
        let starts = || all.iter().map(|own| own.started);
        let age = starts().max().zip(starts().min()).map_or(0, |(now, then)| (now - then) / TICKS_A_SECOND);
        let manifests =
            printed.lines().filter_map(|line| line.strip_suffix(".yaml")).map(str::to_owned).collect();
        let has_booted = printed.lines().any(|line| ["running", "degraded"].contains(&line));
        Self { all, manifests, age, has_booted }
    }

    pub fn runs(&self, program: &str) -> bool {
        self.all.iter().any(|own| own.is_of(program))
    }

    pub fn frozen(&self, program: &str) -> impl Iterator<Item = u32> {
        self.all.iter().filter(move |own| own.is_of(program) && own.is_frozen).map(|own| own.pid)
    }

    pub fn has_manifest(&self, program: &str) -> bool {
        self.manifests.iter().any(|own| own == program)
    }
}

impl KindCluster {
    /// Each node's container, and whether it runs.
    pub async fn node_states(&self, cluster: &str) -> Result<Vec<(String, bool)>> {
        let all = self.engine.containers(cluster).await?.into_iter();
        Ok(all.map(|own| (own.name, own.state == NodeContainerState::Running)).collect())
    }

    pub async fn start_node(&self, cluster: &str, node: &str) -> Result<()> {
        match self.engine.containers(cluster).await?.iter().find(|own| own.name == node) {
            Some(found) if found.state != NodeContainerState::Running => self.engine.start(found).await,
            _ => Ok(()),
        }
    }

    pub async fn processes(&self, node: &str) -> Result<NodeProcesses> {
        Ok(NodeProcesses::parse(&self.exec(node, &["sh", "-c", LOOK], LOOK_LIMIT).await?))
    }

    pub async fn resume(&self, node: &str, program: &str) -> Result<()> {
        for pid in self.processes(node).await?.frozen(program) {
            self.exec(node, &["sh", "-c", &format!("kill -CONT {pid}")], WORK_LIMIT).await?;
        }
        Ok(())
    }

    pub async fn restart_service(&self, node: &str, service: &str) -> Result<()> {
        let script = r#"systemctl unmask "$0"; systemctl enable "$0"; systemctl restart "$0""#;
        self.exec(node, &["sh", "-c", script, service], WORK_LIMIT).await.map(drop)
    }

    pub async fn write_static_pod(&self, node: &str, program: &str) -> Result<()> {
        match program.trim_start_matches("kube-") {
            "etcd" => self.kubeadm(node, &["etcd", "local"]).await,
            part => self.kubeadm(node, &["control-plane", part]).await,
        }
    }

    pub async fn mark_control_plane(&self, node: &str) -> Result<()> {
        self.kubeadm(node, &["mark-control-plane"]).await
    }

    pub async fn install_addon(&self, cluster: &str, addon: &str) -> Result<()> {
        self.kubeadm(&format!("{cluster}-control-plane"), &["addon", addon]).await
    }

    async fn kubeadm(&self, node: &str, phase: &[&str]) -> Result<()> {
        let words = [&["kubeadm", "init", "phase"], phase, &[KUBEADM_SETTINGS]].concat();
        self.exec(node, &words, WORK_LIMIT).await.map(drop)
    }

    async fn exec(&self, node: &str, words: &[&str], limit: Duration) -> Result<String> {
        run(command(self.engine.program()).args(["exec", node]).args(words), limit).await
    }
}
