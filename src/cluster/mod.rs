//! The cluster that tasks run on. Only this module knows what kind it is.

pub mod download;
mod kind;
mod kubeconfig;
mod layout;
mod lifecycle;
mod needs;
mod reach;
mod record;
mod status;
pub mod tools;

use std::path::PathBuf;

pub use kubeconfig::Pointing;
pub use lifecycle::{Removed, Wish, down, open, up};
pub use status::{Status, status};

use crate::snapshot::Version;
use crate::source::Api;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::home::Home;
use crate::support::meter::Meter;
use kubeconfig::Access;
use record::{Paths, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Running,
    Stopped,
    /// Removed by something other than `cluster down`.
    Deleted,
    /// Its making was interrupted.
    Unfinished,
    /// Never made, or taken down.
    Absent,
}

pub struct Cluster {
    pub api: Api,
    /// Differs between two clusters that had the same name.
    pub id: String,
    /// Pods run, so requests can be sent.
    pub has_traffic: bool,
    access: Access,
}

impl Cluster {
    /// Also that of its context.
    pub fn name(&self) -> &str {
        &self.access.name
    }

    /// Points `shell` at the namespace, and the user's own kubectl too where that is allowed.
    pub async fn point_kubectl_at(
        &self,
        home: &Home,
        namespace: Option<&str>,
        keep_context: bool,
        meter: &Meter,
    ) -> Result<Pointing> {
        self.write_learner_kubeconfig(home, namespace)?;
        kubeconfig::attach(home, &self.access, namespace, keep_context, meter).await
    }

    /// A kubeconfig that holds this cluster alone.
    pub fn learner_kubeconfig(&self, home: &Home) -> Result<PathBuf> {
        let path = Paths::of(home).learner_kubeconfig;
        if !path.exists() {
            self.write_learner_kubeconfig(home, None)?;
        }
        Ok(path)
    }

    fn write_learner_kubeconfig(&self, home: &Home, namespace: Option<&str>) -> Result<()> {
        let path = Paths::of(home).learner_kubeconfig;
        let text = self
            .access
            .alone(namespace)
            .to_yaml()
            .map_err(|problem| Error::file("write", &path)(std::io::Error::other(problem)))?;
        if files::read(&path)?.as_deref() == Some(text.as_bytes()) {
            Ok(())
        } else {
            files::write(&path, text)
        }
    }
}

/// The version of this home's cluster, without asking it.
pub fn known_version(home: &Home, meter: &Meter) -> Result<Option<Version>> {
    Ok(Record::load(home, meter)?.and_then(|record| record.made).map(|made| made.kubernetes))
}
