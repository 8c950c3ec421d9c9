//! Simulated nodes: Node objects, and one background process that plays the kubelet for them.

mod addresses;
mod container;
mod heartbeat;
mod images;
mod kubelet;
mod nodes;
mod resize;
mod runner;
mod sync;
#[cfg(test)]
mod tests;
mod warning;

use std::path::Path;

pub use images::provide_images;
pub use nodes::{
    missing_nodes, node_name, register_fleet_node, register_standard_nodes, remove_fleet_node, report_ready,
};
pub use runner::run;

use super::daemon::Daemon;
use crate::support::error::{Error, Result};

/// The hidden command with which this program becomes that process.
pub const COMMAND: &str = "simulate-nodes";

pub fn daemon(folder: &Path) -> Daemon {
    Daemon::new(folder, "simulated-nodes")
}

pub fn ensure_running(folder: &Path) -> Result<()> {
    let daemon = daemon(folder);
    if daemon.is_running() {
        return Ok(());
    }
    daemon.start(
        &std::env::current_exe().map_err(Error::file("find", Path::new("k8s-practice")))?,
        &[COMMAND.to_owned()],
    )
}
