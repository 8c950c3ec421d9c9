//! The options of `grade` that say where the work runs.

use crate::cli::options::ClusterOptions;
use crate::cluster::OwnKind;
use crate::grade::{Plan, Setting};
use crate::practice::Session;
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
pub struct Place {
    /// How many tasks to grade at once; at most 8 without --context
    #[arg(short, long, default_value_t = 4, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=128))]
    jobs: u8,
    /// Run scripts with your own rights, on a machine that is itself thrown away
    #[arg(long)]
    unconfined: bool,
    /// Play one learner's work on one task, and open a shell on what it left
    #[arg(long, conflicts_with_all = ["init", "reports"])]
    pub open: bool,
    #[command(flatten)]
    cluster: ClusterOptions,
}

impl Place {
    /// A grade never slides to a cluster that checks less.
    pub fn setting(self) -> Setting {
        let mut wish = self.cluster.wish();
        let implied = if wish.kubernetes.is_some() { OwnKind::Embedded } else { OwnKind::Kind };
        wish.kind = wish.kind.or(Some(implied));
        Setting { wish, jobs: self.jobs.into(), is_unconfined: self.unconfined }
    }

    pub async fn open(self, _plan: &Plan, _session: &Session) -> Result<Exit> {
        Ok(Exit::CouldNotCheck)
    }
}
