//! `cluster repair`: undoes the damage piece by piece, and makes the cluster again only if that does not do.

use std::path::Path;
use std::time::Duration;

use super::damage::{self, Damage, Damaged, Depth, Scope, Survey};
use super::error::ClusterError;
use super::paths::folder;
use super::provider::{Provider, daemons};
use super::reach::revive;
use super::record::ClusterRecord;
use super::relocation::settle;
use super::{Checkpoint, Cluster, ClusterState, KindError, lifecycle, simulation};
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::files::Lock;
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::time::Deadline;

/// Admission goes on for a second with a rule that has been deleted.
const ADMISSION_LAG: Duration = Duration::from_millis(1500);
/// For what was undone to show as undone, even on a busy machine.
const RECOVERY_LIMIT: Duration = Duration::from_mins(2);
const RECOVERY_PAUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Repaired {
    pub name: String,
    pub is_borrowed: bool,
    pub undone: Vec<Damage>,
    /// On a borrowed cluster, all that was found.
    pub left: Vec<Damage>,
    /// The one that has taken its place.
    pub remade: Option<Cluster>,
}

/// What is about to be done.
pub enum Proposal<'a> {
    Undo(&'a [Damage]),
    /// With what could not be undone.
    Remake(&'a [Damage]),
}

impl Cluster {
    pub async fn survey(&self, scope: &dyn Fn(&str) -> Scope, depth: Depth) -> Survey {
        Box::pin(damage::survey(&self.record, &folder(&self.home), Some(&self.api), scope, depth)).await
    }

    /// A simulated node holds nobody's work, so it comes back unasked. Whether any did.
    pub async fn restore_nodes(&self, meter: &Meter) -> Result<bool> {
        if !matches!(self.record.provider, Provider::Embedded(_)) {
            return Ok(false);
        }
        let missing = simulation::missing_nodes(&self.api).await?;
        if !missing.is_empty() {
            simulation::register_standard_nodes(&self.api).await?;
        }
        for node in &missing {
            meter.note(&t!("repair-node-back", node));
        }
        Ok(!missing.is_empty())
    }
}

/// Nothing is changed before `agree` has been asked. One rule of admission may hide another, so it may be asked again.
pub async fn repair(
    home: &Home,
    lock: &Lock,
    scope: &dyn Fn(&str) -> Scope,
    agree: &impl AsyncFn(Proposal<'_>) -> Result<()>,
    meter: &Meter,
) -> Result<Repaired> {
    let record = settle(home, lock, meter).await?.filter(|record| record.made);
    let mut repair = Repair { record: record.ok_or(ClusterError::NoCluster)?, home, lock, scope, meter };
    let mut repaired = Repaired {
        name: repair.record.name.clone(),
        is_borrowed: repair.record.is_borrowed(),
        ..Repaired::default()
    };
    let mut found = repair.find(None).await?;
    if repaired.is_borrowed {
        return Ok(Repaired { left: found, ..repaired });
    }
    while !found.is_empty() {
        let new: Vec<Damage> = found.iter().filter(|own| !is_among(own, &repaired.undone)).cloned().collect();
        if new.is_empty() || found.iter().any(Damage::is_fatal) {
            agree(Proposal::Remake(&found)).await?;
            repaired.remade = Some(lifecycle::remake(home, &repair.record, meter).await?);
            repaired.undone = found;
            break;
        }
        // What is new may be why the rest is still there.
        agree(Proposal::Undo(&found)).await?;
        meter.stage(&t!("repair-working"));
        let failure = Box::pin(repair.undo(&found)).await.err();
        repaired.undone.extend(new);
        found = match failure {
            Some(error) => repair.after_failure(error).await?,
            None => repair.recover(&repaired.undone).await?,
        };
    }
    Ok(repaired)
}

fn is_among(damage: &Damage, all: &[Damage]) -> bool {
    all.iter().any(|own| own.remedy() == damage.remedy())
}

struct Repair<'a> {
    record: ClusterRecord,
    home: &'a Home,
    lock: &'a Lock,
    scope: &'a dyn Fn(&str) -> Scope,
    meter: &'a Meter,
}

impl Repair<'_> {
    async fn find(&self, refusal: Option<String>) -> Result<Vec<Damage>> {
        let folder = &folder(self.home);
        let scope = |cluster: &str| Scope { refusal: refusal.clone(), ..(self.scope)(cluster) };
        if self.record.condition(folder).await? == ClusterState::Deleted {
            return Ok(vec![Damage::Deleted]);
        }
        // It hides all else that is wrong with the nodes.
        if let Some(Checkpoint { task, .. }) = Checkpoint::load(self.home, self.meter)? {
            return Ok(vec![Damage::OnPurpose { task }]);
        }
        if let Some(database) = damage::failed_on_its_database(folder) {
            return Ok(vec![database]);
        }
        let Survey { mut damage, unread, .. } =
            Box::pin(damage::survey(&self.record, folder, None, &scope, Depth::Thorough)).await;
        match unread {
            Some(error) if self.record.is_borrowed() => return Err(error),
            Some(Error::ClusterUnavailable { detail, .. } | Error::Forbidden { detail })
                if damage.is_empty() =>
            {
                damage.push(Damage::Unanswered { detail });
            }
            Some(error) if damage.is_empty() => damage.push(Damage::Unanswered { detail: error.to_string() }),
            _ => {}
        }
        Ok(damage)
    }

    async fn undo(&mut self, all: &[Damage]) -> Result<()> {
        let folder = &folder(self.home);
        if Checkpoint::of(self.home).is_some() {
            return lifecycle::restore_checkpoint(self.home, self.lock, self.meter).await;
        }
        let is_unanswered = all.iter().any(|own| matches!(own, Damage::Unanswered { .. }));
        if is_unanswered {
            self.stop(folder).await?;
        }
        for damage in all {
            damage::undo_in_parts(damage, &self.record, folder).await?;
        }
        let api = if is_unanswered || all.iter().any(|own| matches!(own, Damage::Stopped { .. })) {
            match &self.record.provider {
                // It would wait for the pods that the rest of the damage holds up.
                Provider::Kind(_) if !is_unanswered => self.answering(folder).await?,
                _ => revive(&mut self.record, self.home, self.lock, self.meter).await?,
            }
        } else {
            self.answering(folder).await?
        };
        let (of_admission, rest): (Vec<_>, Vec<_>) = all.iter().partition(|own| own.is_of_admission());
        for damage in &of_admission {
            damage::undo_in_api(damage, &self.record, &api).await?;
        }
        if !of_admission.is_empty() {
            tokio::time::sleep(ADMISSION_LAG).await;
        }
        for damage in rest {
            damage::undo_in_api(damage, &self.record, &api).await?;
        }
        Ok(())
    }

    async fn stop(&self, folder: &Path) -> Result<()> {
        for daemon in daemons(folder) {
            daemon.stop().await?;
        }
        match &self.record.provider {
            Provider::Kind(kind) => kind.stop(&self.record.name, self.meter).await,
            _ => Ok(()),
        }
    }

    async fn answering(&self, folder: &Path) -> Result<Api> {
        self.record.access(folder)?.connect_when_ready().await
    }

    /// What is left. A fault of this machine, such as a full disk, is no reason for a new cluster.
    async fn after_failure(&self, error: Error) -> Result<Vec<Damage>> {
        if let Some(Damaged { damage, .. }) = error.downcast_ref() {
            return Ok(damage.clone());
        }
        if let Some(ClusterError::PartExited { part, detail, .. }) = error.downcast_ref() {
            return Ok(vec![Damage::CannotStart { detail: format!("{part}: {detail}") }]);
        }
        let is_of_the_cluster = matches!(
            error,
            Error::ClusterUnavailable { .. }
                | Error::Forbidden { .. }
                | Error::Timeout { .. }
                | Error::CommandFailed { .. }
        ) || matches!(
            error.downcast_ref(),
            Some(KindError::NotReady { .. } | KindError::NodeSettings { .. })
        );
        if !is_of_the_cluster && self.record.access(&folder(self.home)).is_ok() {
            return Err(error);
        }
        let found = self.find(Some(error.to_string())).await?;
        if !found.iter().any(Damage::is_of_admission) {
            self.meter.warn(&error.to_string());
        }
        Ok(found)
    }

    /// Waits until what was undone shows as such. Gives what is left, or has come to light.
    async fn recover(&self, undone: &[Damage]) -> Result<Vec<Damage>> {
        let (folder, deadline) = (&folder(self.home), Deadline::after(RECOVERY_LIMIT));
        // It is refused while another rule is in the way, and done again after that one.
        let _ =
            damage::wake_controllers(&self.answering(folder).await?, &(self.scope)(&self.record.id)).await;
        // A node that has just come back is not Ready yet.
        let is_passing = |own: &Damage| {
            is_among(own, undone) || matches!(own, Damage::NodeNotReady { .. } | Damage::Unanswered { .. })
        };
        let found = loop {
            let found = self.find(None).await?;
            if found.is_empty() || !found.iter().all(is_passing) || deadline.has_passed() {
                break found;
            }
            tokio::time::sleep(RECOVERY_PAUSE).await;
        };
        if let (Provider::Kind(kind), true) = (&self.record.provider, found.is_empty())
            && let Err(error) = kind.start(&self.record.name, &self.record.access(folder)?, self.meter).await
        {
            return Ok(vec![Damage::CannotStart { detail: error.to_string() }]);
        }
        Ok(found)
    }
}
