//! `cluster repair`, which asks first and keeps the learner's progress.

use super::lookout::scope;
use super::progress::Progress;
use crate::cluster::{self, ClusterError, Proposal, Repaired};
use crate::engine::Workspace;
use crate::support::error::{Error, Result};
use crate::support::language::t;

pub async fn repair(workspace: &Workspace) -> Result<Repaired> {
    let Workspace { home, meter, consent, .. } = workspace;
    if !home.exists() {
        return Err(ClusterError::NoCluster.into());
    }
    let lock = home.lock(meter).await?;
    let agree = async |proposal: Proposal<'_>| {
        meter.clear();
        let warning = match proposal {
            Proposal::Undo(all) => {
                for damage in all {
                    meter.note(&format!("- {damage} {}", damage.remedy()));
                }
                t!("repair-ask-undo")
            }
            Proposal::Remake(all) => {
                for damage in all {
                    meter.note(&format!("- {damage}"));
                }
                let progress = Progress::load(workspace)?;
                let unfinished = progress.all_attempts().filter(|attempt| attempt.is_under_way());
                let tasks = unfinished.map(|attempt| attempt.slot.as_str()).collect::<Vec<_>>().join(", ");
                let loss = if tasks.is_empty() { tasks } else { t!("repair-ask-loss", tasks) };
                format!("{} {loss}", t!("repair-ask-remake"))
            }
        };
        if consent.has_nobody_to_ask() {
            meter.warn(&warning);
            return Err(Error::Usage(t!("repair-needs-yes")));
        }
        consent.to(&warning, meter).await
    };
    let repaired = cluster::repair(home, &lock, &|id| scope(workspace, id), &agree, meter).await?;
    if let Some(cluster) = &repaired.remade {
        cluster.point_kubectl_at(None, cluster::keeps_context(home), meter).await?;
    }
    Ok(repaired)
}
