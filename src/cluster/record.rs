//! What a home remembers of its cluster.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::kubeconfig::{Access, Document};
use crate::snapshot::Version;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::store::{self, Stored};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub provider: Provider,
    /// Absent until the cluster has been made to the end.
    pub made: Option<Made>,
}

impl Stored for Record {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provider {
    Kind(Kind),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Made {
    /// Tells this cluster from an earlier one of the same name.
    pub id: String,
    pub kubernetes: Version,
}

/// The cluster's files in a home. All go when the cluster does.
pub struct Paths {
    pub folder: PathBuf,
    pub record: PathBuf,
    /// For the product's own calls, which no `kubectl config` can redirect.
    pub admin_kubeconfig: PathBuf,
    /// For `kubectl` and `shell`.
    pub learner_kubeconfig: PathBuf,
}

impl Paths {
    pub fn of(home: &Home) -> Self {
        let folder = home.join("cluster");
        Self {
            record: folder.join("cluster.json"),
            admin_kubeconfig: folder.join("admin.kubeconfig"),
            learner_kubeconfig: folder.join("kubeconfig"),
            folder,
        }
    }
}

impl Record {
    pub fn load(home: &Home, meter: &Meter) -> Result<Option<Self>> {
        store::load(&Paths::of(home).record, meter)
    }

    pub fn save(&self, home: &Home) -> Result<()> {
        let paths = Paths::of(home);
        files::create_private_dir(&paths.folder)?;
        store::save(&paths.record, self)
    }

    pub fn access(&self, home: &Home) -> Result<Access> {
        let path = Paths::of(home).admin_kubeconfig;
        let text = String::from_utf8_lossy(&files::read(&path)?.unwrap_or_default()).into_owned();
        Document::parse(&text)
            .ok()
            .and_then(|document| document.access(&self.name))
            .ok_or(Error::CredentialsLost { path })
    }
}
