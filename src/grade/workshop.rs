//! A throwaway cluster with its walls up, and the means to run learners' files against it.

use std::path::PathBuf;

use super::fault::Fault;
use super::handin::{Form, Piece};
use super::paper::Paper;
use super::{Basis, Setting};
use crate::cluster::tools;
use crate::engine::{Scratch, Workspace};
use crate::sandbox::{Confinement, Sandbox};

pub struct Workshop<'a> {
    pub workspace: &'a Workspace,
    pub scratch: &'a Scratch,
    pub kubectl: PathBuf,
    /// Or why scripts cannot be run.
    pub sandbox: Result<Sandbox, String>,
    pub is_unconfined: bool,
    /// With no script run.
    pub basis: Basis,
}

impl<'a> Workshop<'a> {
    pub async fn open(
        workspace: &'a Workspace,
        scratch: &'a Scratch,
        setting: &Setting,
        papers: &[&Paper<'_>],
    ) -> Result<Self, Fault> {
        let (cluster, meter) = (&scratch.cluster, &workspace.meter);
        let real_nodes = cluster.has_kubelets().await?;
        if !real_nodes && papers.iter().any(|paper| paper.plan.rules.require_traffic) {
            return Err(Fault::no_traffic());
        }
        let kubectl = tools::standalone_kubectl(cluster.api.version, meter).await?;
        let is_script = |piece: &Piece| matches!(piece, Piece::File { form: Form::Script, .. });
        let runs_scripts =
            papers.iter().any(|paper| !paper.plan.rules.manifests_only && paper.pieces.iter().any(is_script));
        let sandbox = async {
            if runs_scripts {
                Sandbox::find(setting.confinement, cluster, &kubectl, meter).await
            } else {
                Err("none was looked for".to_owned())
            }
        };
        let walls = cluster.raise_walls(papers.iter().any(|paper| paper.assigned.task.changes_nodes()));
        let (sandbox, walls) = tokio::join!(sandbox, walls);
        walls?;
        let basis = Basis {
            cluster: cluster.kind().to_owned(),
            kubernetes: cluster.api.release.clone(),
            real_nodes,
            confinement: None,
        };
        let is_unconfined = setting.confinement == Some(Confinement::Waived);
        Ok(Self { workspace, scratch, kubectl, sandbox, is_unconfined, basis })
    }
}
