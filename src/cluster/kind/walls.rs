//! What keeps a stranger's pods from kind's nodes, and from the machine that they run on.

use std::time::Duration;

use futures_util::future::try_join_all;

use super::KindCluster;
use super::error::KindError;
use crate::support::error::Result;
use crate::support::process::{command, try_run};

const LIMIT: Duration = Duration::from_mins(1);
const FIREWALL: &str = include_str!("firewall");
const NODE_LIMITS: [&str; 6] = ["--memory", "4g", "--memory-swap", "4g", "--pids-limit", "8192"];
const KILL: &str = r#"all=$(ctr -n k8s.io containers list -q "$1") || exit
for id in $all; do ctr -n k8s.io tasks kill -a -s KILL "$id"; done; true"#;

impl KindCluster {
    /// `server` has the addresses of the control plane.
    pub async fn wall_nodes(&self, nodes: &[&str], server: &[&str]) -> Result<()> {
        let wall = async |node: &&str| {
            // An engine without root may have no cgroup to set them in.
            let _ = try_run(command(self.engine.program()).arg("update").args(NODE_LIMITS).arg(node), LIMIT)
                .await;
            self.on_node(node, FIREWALL, server).await
        };
        try_join_all(nodes.iter().map(wall)).await.map(drop)
    }

    /// Kills the node's containers but those of these pods and of the cluster's own.
    pub async fn kill_all_but(&self, node: &str, pods: impl Iterator<Item = &str>) -> Result<()> {
        let others =
            r#"labels."io.cri-containerd.kind"==container,labels."io.kubernetes.pod.namespace"!=kube-system"#;
        let filter = pods
            .fold(others.to_owned(), |all, uid| format!(r#"{all},labels."io.kubernetes.pod.uid"!={uid}"#));
        self.on_node(node, KILL, &[&filter]).await
    }

    async fn on_node(&self, node: &str, script: &str, arguments: &[&str]) -> Result<()> {
        let ran = self.engine.on_node(node, script, arguments, LIMIT).await;
        ran.map(drop).map_err(|detail| KindError::NotWalled { node: node.to_owned(), detail }.into())
    }
}
