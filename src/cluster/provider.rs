//! The three kinds of cluster, behind the questions that their life cycle asks.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::daemon::Daemon;
use super::embedded::{Embedded, control_plane};
use super::existing::Existing;
use super::kind::Kind;
use super::kubeconfig::Access;
use super::record::{ADMIN_KUBECONFIG, Record};
use super::{Condition, simulation};
use crate::support::error::Result;

#[derive(Clone, Debug, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Provider {
    Kind(Kind),
    Embedded(Embedded),
    Existing(Existing),
}

impl Record {
    pub fn access(&self, folder: &Path) -> Result<Access> {
        match &self.provider {
            Provider::Kind(_) => Access::load(&folder.join(ADMIN_KUBECONFIG), &self.name),
            Provider::Embedded(embedded) => embedded.access(folder, &self.name),
            Provider::Existing(existing) => existing.access(&self.name),
        }
    }

    /// Whether its parts are up. The API server is not asked.
    pub async fn condition(&self, folder: &Path) -> Result<Condition> {
        match &self.provider {
            _ if !self.made => Ok(Condition::Unfinished),
            Provider::Kind(kind) => kind.condition(&self.name).await,
            Provider::Embedded(_) => Ok(Embedded::condition(folder)),
            Provider::Existing(_) => Ok(Condition::Running),
        }
    }
}

/// Every background process that a cluster can have, in the order in which to stop them.
pub fn daemons(folder: &Path) -> Vec<Daemon> {
    control_plane::parts(folder).into_iter().chain([simulation::daemon(folder)]).rev().collect()
}
