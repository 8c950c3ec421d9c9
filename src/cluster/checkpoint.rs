//! The cluster as it was before a task broke it on purpose. The nodes' settings come back without the API server.

use std::collections::BTreeSet;
use std::path::Path;

use k8s_openapi::api::core::v1::Node;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::paths::{CHECKPOINT, folder};
use super::provider::Provider;
use super::record::ClusterRecord;
use super::{Cluster, damage};
use crate::kube::Api;
use crate::snapshot::Object;
use crate::support::error::Result;
use crate::support::files;
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::store::{self, Stored};

#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    /// That of the task.
    pub namespace: String,
    pub task: String,
    /// From then on the fault may be gone, and not by the learner's doing.
    pub is_being_restored: bool,
    addons: Vec<Value>,
    cordoned: BTreeSet<String>,
}

impl Stored for Checkpoint {
    const VERSION: u32 = 1;
}

impl Checkpoint {
    /// There is one for as long as the cluster may be broken.
    pub fn of(home: &Home) -> Option<Self> {
        store::peek(&folder(home).join(CHECKPOINT))
    }

    /// Can be repeated, wherever it was cut short.
    pub(super) async fn restore(&self, record: &ClusterRecord, folder: &Path, meter: &Meter) -> Result<()> {
        let Provider::Kind(kind) = &record.provider else { return files::remove(&folder.join(CHECKPOINT)) };
        meter.stage(&t!("checkpoint-restoring", task = self.task));
        let access = record.access(folder)?;
        store::save(&folder.join(CHECKPOINT), &Self { is_being_restored: true, ..self.clone() })?;
        kind.start_nodes(&record.name, meter).await?;
        damage::resume_parts(record, folder).await?;
        kind.restore_settings(&record.name).await?;
        let api = access.connect_when_ready().await?;
        damage::restore_nodes(record, &api, &self.cordoned).await?;
        damage::restore_addons(&api, &self.addons).await?;
        kind.start(&record.name, &access, meter).await?;
        damage::until_untainted(&api).await?;
        files::remove(&folder.join(CHECKPOINT))
    }
}

impl Cluster {
    /// Before a start breaks anything.
    pub async fn save_checkpoint(&self, task: &str, namespace: &str) -> Result<()> {
        let Provider::Kind(kind) = &self.record.provider else { return Ok(()) };
        let (nodes, addons, ()) = tokio::try_join!(
            Api::list(self.api.all::<Node>()),
            damage::read_addons(&self.api),
            kind.save_settings(self.name())
        )?;
        let is_cordoned =
            |node: &&Node| node.spec.as_ref().is_some_and(|spec| spec.unschedulable == Some(true));
        let cordoned = nodes.iter().filter(is_cordoned).map(|node| node.name().to_owned()).collect();
        let checkpoint = Checkpoint {
            namespace: namespace.to_owned(),
            task: task.to_owned(),
            is_being_restored: false,
            addons,
            cordoned,
        };
        store::save(&folder(&self.home).join(CHECKPOINT), &checkpoint)
    }

    /// Whether the task in this namespace has broken the cluster, and nothing has undone that.
    pub fn is_broken_for(&self, namespace: &str) -> bool {
        Checkpoint::of(&self.home).is_some_and(|own| own.namespace == namespace && !own.is_being_restored)
    }

    pub async fn restore_checkpoint(&self, namespace: &str, meter: &Meter) -> Result<()> {
        match Checkpoint::of(&self.home).filter(|own| own.namespace == namespace) {
            Some(checkpoint) => Box::pin(checkpoint.restore(&self.record, &folder(&self.home), meter)).await,
            None => Ok(()),
        }
    }
}
