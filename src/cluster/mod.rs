//! The cluster that tasks run on. Only this module knows what kind it is.

mod belongings;
pub mod bundle;
mod checkpoint;
mod contents;
mod daemon;
mod damage;
pub mod download;
pub mod embedded;
mod error;
mod etcd;
mod existing;
mod grant;
mod images;
mod kind;
mod kubeconfig;
mod layout;
mod lifecycle;
mod likeness;
mod needs;
mod node_shell;
mod options;
mod pass;
mod paths;
mod permissions;
mod provider;
mod reach;
mod record;
mod relocation;
mod repair;
pub mod simulation;
mod status;
mod target;
pub mod tools;
mod unmet;
mod walls;
mod wide_pass;

use std::path::PathBuf;

use tokio::sync::OnceCell;

pub use belongings::has_our_files;
pub use checkpoint::Checkpoint;
pub use contents::SYSTEM_NAMESPACES;
pub use damage::{Damage, Damaged, Depth, Scope, StartedTask, Survey, Work, silences_the_api};
pub use download::DownloadError;
pub use error::ClusterError;
pub use grant::{GRANT_LABEL, Grant, QUOTA};
pub use kind::{Engine, KindError};
pub use kubeconfig::KubeconfigError;
pub use kubeconfig::{KubectlContext, is_attached, keeps_context, remember_choice};
pub use lifecycle::{
    Removed, abandon, connect, down, exists, id, is_borrowed, open, restore_checkpoint, stop, up,
};
pub use likeness::ClusterFidelity;
pub use needs::{Offer, require_nothing_outside};
pub use node_shell::node_shell;
pub use options::{ClusterOptions, OwnKind};
pub use pass::{LearnerAccount, ROLE as LEARNER_ROLE, is_ordinary};
pub use repair::{Proposal, Repaired, repair};
pub use status::{ClusterStatus, NodeStatus, damage_of, status};
pub use target::TargetCluster;
pub use unmet::{Need, NeedError};
pub use walls::KindNetwork;

use crate::kube::{Api, Catalog};
use crate::support::error::Result;
use crate::support::home::Home;
use crate::support::meter::Meter;
use kubeconfig::ClusterAccess;
use paths::LEARNER_KUBECONFIG;
use record::ClusterRecord;

pub const MANAGED_BY_LABEL: &str = "app.kubernetes.io/managed-by";
/// On a namespace, it holds the id of the one cluster record whose commands may change it.
pub const OWNER_LABEL: &str = "k8s-practice/owner";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ClusterState {
    Running,
    /// Wholly or in part.
    Stopped,
    /// Removed by something other than `cluster down`.
    Deleted,
    /// Its making failed or was killed.
    Unfinished,
    /// Never made, or taken down.
    #[default]
    Absent,
}

pub struct Cluster {
    pub api: Api,
    /// By this command, so its controllers may not have begun their work yet.
    pub was_restarted: bool,
    record: ClusterRecord,
    home: Home,
    catalog: OnceCell<Catalog>,
}

impl Cluster {
    fn new(api: Api, record: ClusterRecord, home: &Home) -> Self {
        Self { api, was_restarted: false, record, home: home.clone(), catalog: OnceCell::new() }
    }

    fn restarted(api: Api, record: ClusterRecord, home: &Home) -> Self {
        Self { was_restarted: true, ..Self::new(api, record, home) }
    }

    fn access(&self) -> Result<ClusterAccess> {
        self.record.access(&paths::folder(&self.home))
    }

    /// Also that of its context.
    pub fn name(&self) -> &str {
        &self.record.name
    }

    /// `kind`, `embedded` or `existing`, for a report.
    pub fn kind(&self) -> &'static str {
        (&self.record.provider).into()
    }

    pub fn id(&self) -> &str {
        &self.record.id
    }

    pub fn namespace_for(&self, task: &str) -> String {
        self.record
            .namespace_prefix
            .as_ref()
            .map_or_else(|| task.to_owned(), |prefix| format!("{prefix}-{task}"))
    }

    pub async fn catalog(&self) -> Result<&Catalog> {
        self.catalog.get_or_try_init(|| Catalog::discover(&self.api)).await
    }

    pub async fn etcd_version(&self) -> Option<String> {
        etcd::version(Some(&self.record), &self.api).await
    }

    /// It is somebody else's, so nothing outside our namespaces may be changed.
    pub fn is_borrowed(&self) -> bool {
        self.record.is_borrowed()
    }

    /// Points `shell` at the namespace, and the user's own kubectl too where that is allowed.
    pub async fn point_kubectl_at(
        &self,
        namespace: Option<&str>,
        keep_context: bool,
        meter: &Meter,
    ) -> Result<KubectlContext> {
        let access = self.access()?;
        access.save_alone(&self.learner_kubeconfig_path(), namespace)?;
        kubeconfig::attach(&self.home, &access, namespace, keep_context, meter).await
    }

    /// A kubeconfig that holds this cluster alone, with today's address and credentials. `KUBECONFIG` can name it.
    pub fn learner_kubeconfig(&self) -> Result<PathBuf> {
        self.save_learner_kubeconfig(kubeconfig::namespace_in(&self.learner_kubeconfig_path()).as_deref())
    }

    /// The same, pointed at this namespace.
    pub fn save_learner_kubeconfig(&self, namespace: Option<&str>) -> Result<PathBuf> {
        self.access()?.save_alone(&self.learner_kubeconfig_path(), namespace)?;
        Ok(paths::listable_folder(&self.home)?.join(LEARNER_KUBECONFIG))
    }

    /// For a program that acts with our own rights.
    pub fn save_kubeconfig(&self, path: &std::path::Path) -> Result<()> {
        self.access()?.save_alone(path, None)
    }

    /// Where the files are kept that a course's scripts share with its learner.
    pub fn machine_folder(&self) -> PathBuf {
        paths::folder(&self.home).join(paths::MACHINE)
    }

    fn learner_kubeconfig_path(&self) -> PathBuf {
        paths::folder(&self.home).join(LEARNER_KUBECONFIG)
    }
}
