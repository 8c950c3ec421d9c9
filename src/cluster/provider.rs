//! The three kinds of cluster.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::daemon::Daemon;
use super::embedded::{Embedded, control_plane};
use super::existing::Existing;
use super::kind::KindCluster;
use super::simulation;

#[derive(Clone, Debug, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Provider {
    Kind(KindCluster),
    Embedded(Embedded),
    Existing(Existing),
}

/// Every background process that a cluster can have, in the order in which to stop them.
pub fn daemons(folder: &Path) -> Vec<Daemon> {
    control_plane::parts(folder).into_iter().chain([simulation::daemon(folder)]).rev().collect()
}
