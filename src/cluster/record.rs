//! What a home remembers of its cluster.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::ClusterState;
use super::embedded::Embedded;
use super::kubeconfig::ClusterAccess;
use super::paths::{ADMIN_KUBECONFIG, RECORD, folder};
use super::provider::Provider;
use crate::support::error::Result;
use crate::support::files;
use crate::support::home::Home;
use crate::support::store::{self, Stored, StoredPath};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ClusterRecord {
    pub name: String,
    /// Random: it tells this cluster from an earlier one, and its namespaces from another learner's.
    pub id: String,
    pub provider: Provider,
    pub namespace_prefix: Option<String>,
    /// False until it has been made to the end.
    pub made: bool,
    /// A simulated node for fleets has been added.
    pub has_fleet: bool,
    /// Where the home was when it last used the cluster. The first release named the cluster after that instead.
    #[serde(default)]
    pub home: Option<StoredPath>,
}

impl Stored for ClusterRecord {
    const VERSION: u32 = 1;
}

impl ClusterRecord {
    pub fn save(&self, home: &Home) -> Result<()> {
        files::create_private_dir(&folder(home))?;
        store::save(&folder(home).join(RECORD), self)
    }

    pub fn is_borrowed(&self) -> bool {
        matches!(self.provider, Provider::Existing(_))
    }

    pub fn access(&self, folder: &Path) -> Result<ClusterAccess> {
        match &self.provider {
            Provider::Kind(_) => ClusterAccess::load(&folder.join(ADMIN_KUBECONFIG), &self.name),
            Provider::Embedded(embedded) => embedded.access(folder, &self.name),
            Provider::Existing(existing) => existing.access(&self.name),
        }
    }

    /// Whether its parts are up. The API server is not asked.
    pub async fn condition(&self, folder: &Path) -> Result<ClusterState> {
        match &self.provider {
            _ if !self.made => Ok(ClusterState::Unfinished),
            Provider::Kind(kind) => kind.condition(&self.name).await,
            Provider::Embedded(_) => Ok(Embedded::condition(folder)),
            Provider::Existing(_) => Ok(ClusterState::Running),
        }
    }
}
