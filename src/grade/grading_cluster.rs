//! A throwaway cluster with its walls up, and the means to run learners' files against it.

use std::path::PathBuf;

use super::fault::GradingFault;
use super::handin::{StepPiece, WorkForm};
use super::task_submission::TaskSubmission;
use super::{GradeBasis, GradingOptions};
use crate::cluster::tools;
use crate::engine::{Scratch, Workspace};
use crate::sandbox::{Confinement, Sandbox};

pub struct GradingCluster<'a> {
    pub workspace: &'a Workspace,
    pub scratch: &'a Scratch,
    pub kubectl: PathBuf,
    /// Or why scripts cannot be run.
    pub sandbox: Result<Sandbox, String>,
    pub is_unconfined: bool,
    /// The means that was asked for.
    pub confinement: Option<Confinement>,
    /// With no script run.
    pub basis: GradeBasis,
}

impl<'a> GradingCluster<'a> {
    pub async fn open(
        workspace: &'a Workspace,
        scratch: &'a Scratch,
        options: &GradingOptions,
        submissions: &[&TaskSubmission<'_>],
    ) -> Result<Self, GradingFault> {
        let (cluster, meter) = (&scratch.cluster, &workspace.meter);
        let real_nodes = cluster.has_kubelets().await?;
        if !real_nodes && submissions.iter().any(|submission| submission.plan.rules.require_traffic) {
            return Err(GradingFault::no_traffic());
        }
        let kubectl = tools::standalone_kubectl(cluster.api.version, meter).await?;
        let is_script = |piece: &StepPiece| matches!(piece, StepPiece::File { form: WorkForm::Script, .. });
        let runs_scripts = submissions.iter().any(|submission| {
            !submission.plan.rules.manifests_only && submission.pieces.iter().any(is_script)
        });
        let sandbox = async {
            if runs_scripts {
                Sandbox::find(options.confinement, cluster, &kubectl, meter).await
            } else {
                Err("none was looked for".to_owned())
            }
        };
        let mut tasks = submissions.iter().map(|submission| &submission.assigned.task);
        let walls = cluster
            .raise_walls(tasks.any(|task| task.changes_nodes() || !task.written_cluster_kinds().is_empty()));
        let (sandbox, walls) = tokio::join!(sandbox, walls);
        walls?;
        let basis = GradeBasis {
            cluster: cluster.kind().to_owned(),
            kubernetes: cluster.api.release.clone(),
            real_nodes,
            confinement: None,
        };
        let is_unconfined = options.confinement == Some(Confinement::Waived);
        let confinement = options.confinement.filter(|_| !is_unconfined);
        Ok(Self { workspace, scratch, kubectl, sandbox, is_unconfined, confinement, basis })
    }
}
