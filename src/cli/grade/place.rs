//! The options of `grade` that say where the work runs.

use crate::cli::options::ClusterFlags;
use crate::cli::shell::shell_with;
use crate::cli::signals::{tidy, until_interrupted};
use crate::cluster::OwnKind;
use crate::engine::Workspace;
use crate::grade::{self, GradingOptions, GradingPlan, Opened};
use crate::sandbox::Confinement;
use crate::support::error::{Error, Exit, Result};

#[derive(clap::Args)]
pub struct GradingFlags {
    /// How many of a learner's tasks to grade at once
    #[arg(short, long, default_value_t = 4, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=128))]
    jobs: u8,
    /// What confines scripts; by default the first that works here
    #[arg(long, value_enum, env = "K8S_PRACTICE_CONFINEMENT", value_name = "MEANS")]
    confinement: Option<Confinement>,
    /// Run scripts with your own rights, on a machine that is itself thrown away
    #[arg(long)]
    pub unconfined: bool,
    /// Play one learner's work on one task, and open a shell on what it left
    #[arg(long, conflicts_with_all = ["init", "reports"])]
    pub open: bool,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl GradingFlags {
    /// A grade never slides to a cluster that checks less.
    pub fn grading_options(self) -> GradingOptions {
        let mut cluster_options = self.cluster.options();
        let implied = if cluster_options.kubernetes.is_some() { OwnKind::Embedded } else { OwnKind::Kind };
        cluster_options.kind = cluster_options.kind.or(Some(implied));
        let confinement = if self.unconfined { Some(Confinement::Waived) } else { self.confinement };
        GradingOptions { cluster_options, jobs: self.jobs.into(), confinement }
    }

    pub async fn open(self, plan: &GradingPlan, workspace: &Workspace) -> Result<Exit> {
        let visit = async |Opened { grade, kubectl, kubeconfig }| {
            for step in &grade.steps {
                workspace.meter.note(&format!("Step {}, {}: {}", step.number, step.mark, step.reason));
            }
            workspace.meter.note("In this shell kubectl sees what the work left. `exit` removes it.");
            let mut shell = tokio::process::Command::from(shell_with(&kubectl, &kubeconfig));
            shell
                .kill_on_drop(true)
                .status()
                .await
                .map(drop)
                .map_err(Error::file("run", "your shell".as_ref()))
        };
        let outcome = until_interrupted(grade::open(plan, workspace, &self.grading_options(), visit)).await;
        if matches!(outcome, Err(Error::Interrupted)) {
            tidy(workspace).await;
        }
        outcome.map(|()| Exit::Passed)
    }
}
