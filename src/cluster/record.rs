//! What a home remembers of its cluster.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::provider::Provider;
use crate::support::error::Result;
use crate::support::files;
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::store::{self, Stored};

/// For the product's own calls, which no `kubectl config` can redirect.
pub const ADMIN_KUBECONFIG: &str = "admin.kubeconfig";
/// For `kubectl` and `shell`.
pub const LEARNER_KUBECONFIG: &str = "kubeconfig";
const FILE: &str = "cluster.json";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub name: String,
    /// Random: it tells this cluster from an earlier one, and its namespaces from another learner's.
    pub id: String,
    pub provider: Provider,
    pub namespace_prefix: Option<String>,
    /// False until it has been made to the end.
    pub made: bool,
    /// A simulated node for fleets has been added.
    pub has_fleet: bool,
}

impl Stored for Record {
    const VERSION: u32 = 1;
}

/// All of the cluster's files are in it, and go when the cluster does.
pub fn folder(home: &Home) -> PathBuf {
    home.join("cluster")
}

impl Record {
    pub fn load(home: &Home, meter: &Meter) -> Result<Option<Self>> {
        store::load(&folder(home).join(FILE), meter)
    }

    pub fn save(&self, home: &Home) -> Result<()> {
        files::create_private_dir(&folder(home))?;
        store::save(&folder(home).join(FILE), self)
    }
}
