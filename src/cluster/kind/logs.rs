//! Reads the nodes' own logs, which hold the causes that kind does not see.

use std::time::Duration;

use futures_util::future::join_all;

use super::engine::Engine;

const LIMIT: Duration = Duration::from_secs(15);
/// Only what is recent, since a shortage of last week explains nothing.
const INSIDE: &str = "journalctl --no-pager -q --since=-2min -n 40 -u kubelet -u containerd
find -L /var/log/containers -name '*_kube-system_*' -mmin -3 -exec tail -qn 3 {} +; true";

impl Engine {
    /// The end of what its init has printed, on either stream.
    pub(super) async fn console(self, node: &str) -> String {
        let mut logs = self.command(&["logs", "--since", "15m", "--tail", "20", node]);
        let Ok(Ok(printed)) = tokio::time::timeout(LIMIT, logs.output()).await else { return String::new() };
        String::from_utf8_lossy(&[printed.stdout, printed.stderr].concat()).into_owned()
    }

    pub(super) async fn node_logs(self, nodes: impl Iterator<Item = &str>) -> String {
        let of = async |node: &str| {
            let inside = self.on_node(node, INSIDE, &[], LIMIT).await.unwrap_or_default();
            format!("\n== {node}\n{}{inside}", self.console(node).await)
        };
        join_all(nodes.map(of)).await.concat()
    }
}
