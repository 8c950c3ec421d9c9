//! Where a home keeps its cluster's files.

use std::path::PathBuf;

use crate::support::home::Home;

/// For the product's own calls, which no `kubectl config` can redirect.
pub const ADMIN_KUBECONFIG: &str = "admin.kubeconfig";
/// For `kubectl` and `shell`.
pub const LEARNER_KUBECONFIG: &str = "kubeconfig";

/// All of the cluster's files are in it, and go when the cluster does.
pub fn folder(home: &Home) -> PathBuf {
    home.join("cluster")
}
