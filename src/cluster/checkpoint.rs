//! The cluster as it was before a task broke it on purpose. The nodes' settings come back without the API server.

use std::collections::BTreeSet;
use std::path::Path;

use k8s_openapi::api::core::v1::Node;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::belongings::has_our_files;
use super::contents::Contents;
use super::damage::Extent;
use super::kind::KindCluster;
use super::paths::{CHECKPOINT, CONTENTS, MACHINE, folder};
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
use crate::task::Task;

#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    /// The slot of the task's run.
    pub namespace: String,
    pub task: String,
    /// From then on the fault may be gone, and not by the learner's doing.
    pub is_being_restored: bool,
    #[serde(flatten)]
    pub(super) extent: Extent,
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

    /// The same, for a command that is about to restore it. It names a file that is damaged, and refuses a newer one.
    pub fn load(home: &Home, meter: &Meter) -> Result<Option<Self>> {
        if has_our_files(home) { store::load(&folder(home).join(CHECKPOINT), meter) } else { Ok(None) }
    }

    /// Can be repeated, wherever it was cut short.
    pub(super) async fn restore(&self, record: &ClusterRecord, folder: &Path, meter: &Meter) -> Result<()> {
        meter.stage(&t!("checkpoint-restoring", task = self.task));
        store::save(&folder.join(CHECKPOINT), &Self { is_being_restored: true, ..self.clone() })?;
        if let (Provider::Kind(kind), true) = (&record.provider, self.extent.nodes) {
            self.restore_nodes(kind, record, folder, meter).await?;
        }
        if self.extent.objects
            && let Some(contents) = store::load::<Contents>(&folder.join(CONTENTS), meter)?
        {
            contents.restore(&record.access(folder)?.connect_when_ready().await?).await?;
        }
        [MACHINE, CONTENTS, CHECKPOINT].iter().try_for_each(|name| files::remove(&folder.join(name)))
    }

    async fn restore_nodes(
        &self,
        kind: &KindCluster,
        record: &ClusterRecord,
        folder: &Path,
        meter: &Meter,
    ) -> Result<()> {
        let access = record.access(folder)?;
        kind.start_nodes(&record.name, meter).await?;
        damage::resume_parts(record, folder).await?;
        kind.restore_settings(&record.name).await?;
        let api = access.connect_when_ready().await?;
        damage::restore_nodes(record, &api, &self.cordoned).await?;
        damage::restore_addons(&api, &self.addons).await?;
        kind.start(&record.name, &access, meter).await?;
        damage::until_untainted(&api).await
    }
}

impl Cluster {
    /// Before a start breaks anything.
    pub async fn save_checkpoint(&self, task: &Task, slot: &str) -> Result<()> {
        let (folder, needs) = (folder(&self.home), &task.spec.needs);
        let mut checkpoint = Checkpoint {
            namespace: slot.to_owned(),
            task: task.id.clone(),
            is_being_restored: false,
            extent: Extent { nodes: needs.node_shell, objects: needs.whole_cluster },
            addons: Vec::new(),
            cordoned: BTreeSet::new(),
        };
        if let (Provider::Kind(kind), true) = (&self.record.provider, needs.node_shell) {
            let (nodes, addons, ()) = tokio::try_join!(
                Api::list(self.api.all::<Node>()),
                damage::read_addons(&self.api),
                kind.save_settings(self.name())
            )?;
            let is_cordoned =
                |node: &&Node| node.spec.as_ref().is_some_and(|spec| spec.unschedulable == Some(true));
            checkpoint.cordoned =
                nodes.iter().filter(is_cordoned).map(|node| node.name().to_owned()).collect();
            checkpoint.addons = addons;
        }
        if needs.whole_cluster {
            files::remove(&folder.join(MACHINE))?;
            store::save(&folder.join(CONTENTS), &Contents::read(&self.api).await?)?;
        }
        store::save(&folder.join(CHECKPOINT), &checkpoint)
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
