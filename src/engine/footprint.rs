//! All that a task owns or has changed on a cluster. It is stored before anything is written, so that whatever ends a
//! command, the next one can undo it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::baseline::Baseline;
use super::client::{NamespaceClient, TaskClient};
use super::cluster_wide::{self, ClusterObject};
use super::namespace;
use super::nodes::{LabelValues, NodeUndo, Taints};
use crate::cluster::{self, Cluster};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::task::Task;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "StoredFootprint", into = "StoredFootprint")]
pub struct Footprint {
    /// The task's own comes first.
    pub namespaces: Vec<OwnedNamespace>,
    pub objects: BTreeSet<ClusterObject>,
    pub nodes: NodeUndo,
    /// Of the start that the baselines were taken after.
    start_digest: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct OwnedNamespace {
    pub name: String,
    pub baseline: Baseline,
}

impl Footprint {
    pub fn of<'a>(namespaces: impl IntoIterator<Item = &'a str>) -> Self {
        let owned = |name: &str| OwnedNamespace { name: name.to_owned(), baseline: Baseline::default() };
        Self { namespaces: namespaces.into_iter().map(owned).collect(), ..Self::default() }
    }

    pub fn namespace(&self) -> &str {
        self.names().next().unwrap_or_default()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.namespaces.iter().map(|own| own.name.as_str())
    }

    /// An empty one for a namespace that it does not have.
    pub fn baseline(&self, name: &str) -> &Baseline {
        static NONE: Baseline = Baseline::NONE;
        self.namespaces.iter().find(|own| own.name == name).map_or(&NONE, |own| &own.baseline)
    }

    /// Adds all that the task's start is about to touch. It only reads the cluster.
    pub async fn claim(&mut self, task_client: TaskClient<'_>) -> Result<()> {
        let objects = ClusterObject::claim(task_client, &self.objects).await?;
        self.objects.extend(objects);
        self.nodes.claim(task_client).await?;
        let owned =
            |name: &str| OwnedNamespace { name: name.to_owned(), baseline: self.baseline(name).clone() };
        self.namespaces = task_client.namespaces.all().map(owned).collect();
        self.keep_only_what_fits(task_client.task)
    }

    /// What is untouched can stay only if the same start made it, in one go.
    fn keep_only_what_fits(&mut self, task: &Task) -> Result<()> {
        let digest = Some(task.start_digest()?);
        if self.start_digest != digest || task.has_a_history()? {
            self.keep_nothing();
        }
        self.start_digest = digest;
        Ok(())
    }

    /// The next reset makes every object again.
    pub fn keep_nothing(&mut self) {
        self.namespaces.iter_mut().for_each(|own| own.baseline.objects.clear());
    }

    /// Puts back all that is outside the namespaces as it was before the start.
    pub async fn restore(&self, cluster: &Cluster, meter: &Meter) -> Result<()> {
        cluster.restore_checkpoint(self.namespace(), meter).await?;
        let own = NamespaceClient { api: &cluster.api, namespace: self.namespace(), meter };
        for object in &self.objects {
            object.remove(own, cluster).await?;
        }
        cluster_wide::remove_additions(own, cluster, &self.objects).await?;
        self.nodes.restore(&cluster.api).await
    }

    /// The same, and the namespaces go too.
    pub async fn remove(&self, cluster: &Cluster, meter: &Meter) -> Result<()> {
        self.restore(cluster, meter).await?;
        for OwnedNamespace { name, baseline } in &self.namespaces {
            namespace::remove(
                NamespaceClient { api: &cluster.api, namespace: name, meter },
                cluster,
                baseline,
            )
            .await?;
        }
        Ok(())
    }
}

/// A cluster that is only borrowed outlives us, so nothing of a task's may stay on it or hold a namespace there.
/// Whatever fails here fails again when the namespaces are deleted, and is reported then.
pub async fn release_borrowed(home: &Home, lock: &Lock, footprints: &[&Footprint], meter: &Meter) {
    if footprints.iter().any(|own| !own.namespaces.is_empty())
        && cluster::is_borrowed(home, lock, meter).await
        && let Ok(cluster) = cluster::connect(home, meter).await
    {
        for footprint in footprints {
            if let Err(error) = footprint.restore(&cluster, meter).await {
                meter.warn(&error.to_string());
            }
            for namespace in footprint.names() {
                let _ = namespace::release_if_ours(
                    NamespaceClient { api: &cluster.api, namespace, meter },
                    &cluster,
                )
                .await;
            }
        }
    }
}

/// With the keys of format 1.
#[derive(Serialize, Deserialize)]
struct StoredFootprint {
    namespace: String,
    baseline: Baseline,
    other_namespace: Option<String>,
    #[serde(default)]
    other_baseline: Baseline,
    #[serde(default)]
    node_labels: BTreeMap<String, LabelValues>,
    #[serde(default)]
    node_taints: BTreeMap<String, Taints>,
    #[serde(default)]
    cluster_objects: BTreeSet<ClusterObject>,
    start_digest: Option<String>,
}

impl From<StoredFootprint> for Footprint {
    fn from(stored: StoredFootprint) -> Self {
        let own = OwnedNamespace { name: stored.namespace, baseline: stored.baseline };
        let other =
            stored.other_namespace.map(|name| OwnedNamespace { name, baseline: stored.other_baseline });
        Self {
            namespaces: [own].into_iter().chain(other).collect(),
            objects: stored.cluster_objects,
            nodes: NodeUndo { labels: stored.node_labels, taints: stored.node_taints, whole: None },
            start_digest: stored.start_digest,
        }
    }
}

impl From<Footprint> for StoredFootprint {
    fn from(Footprint { namespaces, objects, nodes, start_digest }: Footprint) -> Self {
        let mut namespaces = namespaces.into_iter();
        let (own, other) = (namespaces.next().unwrap_or_default(), namespaces.next());
        Self {
            namespace: own.name,
            baseline: own.baseline,
            other_namespace: other.as_ref().map(|other| other.name.clone()),
            other_baseline: other.unwrap_or_default().baseline,
            node_labels: nodes.labels,
            node_taints: nodes.taints,
            cluster_objects: objects,
            start_digest,
        }
    }
}
