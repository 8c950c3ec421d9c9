//! Looks for damage beside a learner's command, so that a broken cluster is named instead of waited for.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::progress::Progress;
use crate::cluster::{Cluster, Damage, Damaged, Depth, Scope, StartedTask, Survey, Work};
use crate::engine::{Attempt, Stage, Workspace, health};
use crate::support::error::{Error, Exit, Result};

/// Most commands end before this, and pay nothing.
const FIRST_LOOK: Duration = Duration::from_secs(7);
/// What the command itself is about to undo, or a service that is restarting, is gone within this.
const SECOND_LOOK: Duration = Duration::from_secs(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// What the tasks on the cluster of this id own.
pub fn scope(workspace: &Workspace, cluster: &str) -> Scope {
    let progress = Progress::load(workspace).unwrap_or_default();
    let current = progress.current.as_ref().and_then(|id| progress.attempts.get(id));
    let current = current.filter(|attempt| attempt.cluster == cluster);
    let started = |attempt: &Attempt| {
        let (footprint, is_set_up) = (&attempt.footprint, attempt.stage != Stage::SettingUp);
        let is_at_work =
            attempt.is_under_way() || (is_set_up && current.is_some_and(|own| own.slot == attempt.slot));
        let taints = footprint.nodes.taints.iter();
        let uids = footprint.namespaces.iter().flat_map(|own| own.baseline.objects.keys());
        StartedTask {
            namespaces: footprint.names().map(str::to_owned).collect(),
            deleted: (footprint.namespaces.iter().skip(1))
                .filter(|own| own.baseline.namespace.is_none())
                .map(|own| own.name.clone())
                .collect(),
            objects: footprint.objects.iter().map(|own| (own.kind.clone(), own.name.clone())).collect(),
            taints: taints
                .flat_map(|(node, keys)| keys.keys().map(|key| (node.clone(), key.clone())))
                .collect(),
            uids: is_set_up.then(|| uids.cloned().collect()),
            writes: attempt.writes.iter().filter(|_| is_at_work).cloned().collect(),
        }
    };
    let manifests = current.and_then(|_| workspace.attempted(None, &progress).ok()?.0.start_manifests().ok());
    Scope {
        tasks: progress.all_attempts().filter(|attempt| attempt.cluster == cluster).map(started).collect(),
        namespace: current.map(|attempt| attempt.namespace().to_owned()),
        manifests: manifests.into_iter().flatten().map(|manifest| manifest.body).collect(),
        refusal: None,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lookout<'a> {
    pub workspace: &'a Workspace,
    pub cluster: &'a Cluster,
    pub work: Work,
}

impl Lookout<'_> {
    /// Damage that stops the work takes the place of its outcome. Other damage is a warning.
    pub async fn beside<T>(self, work: impl Future<Output = Result<T>>) -> Result<T> {
        // A start on closed nodes may well come to rest, with no pod running. A verdict has its own word for that.
        let looks_at_once = self.work != Work::Judging && !self.cluster.is_borrowed();
        let (sender, glance) = tokio::sync::oneshot::channel();
        let watching = async {
            let began = Instant::now();
            let mut first = if looks_at_once { self.look(Depth::Quick).await } else { Survey::default() };
            let _ = sender.send(!first.damage.is_empty());
            // A process that is suspended for a moment is waited for.
            first.damage.retain(|own| !matches!(own, Damage::Frozen { .. }));
            self.until_stopped(first, began, &Cell::new(true)).await
        };
        let working = async {
            let outcome = Box::pin(work).await;
            let has_failed = outcome.as_ref().is_err_and(may_be_the_clusters);
            (has_failed || (outcome.is_ok() && glance.await.unwrap_or_default()), outcome)
        };
        let raced = tokio::select! {
            ended = Box::pin(working) => Ok(ended),
            survey = Box::pin(watching) => Err(survey),
        };
        let (outcome, survey) = match raced {
            Ok((false, outcome)) => return outcome,
            Ok((true, outcome)) => {
                let depth = if outcome.is_ok() { Depth::Quick } else { Depth::Thorough };
                (outcome, self.look_briefly(depth).await)
            }
            Err(survey) => return Err(self.give_up(survey).await.into()),
        };
        if survey.stopping(self.work).next().is_some() && !(outcome.is_ok() && self.work == Work::Removing) {
            return Err(self.damaged(survey).into());
        }
        self.warn_of(survey);
        outcome
    }

    /// After a verdict that the cluster could not reach.
    pub async fn explain(self) {
        self.warn_of(self.look_briefly(Depth::Thorough).await);
    }

    /// For work that goes on and on. Damage ends it and is told, and this returns once that is gone.
    pub async fn beside_a_watch(
        self,
        work: impl Future<Output = Result<()>>,
        is_waiting: &Cell<bool>,
        tell: impl Fn(String),
    ) -> Result<()> {
        let survey = tokio::select! {
            outcome = Box::pin(work) => return outcome,
            survey = Box::pin(self.until_stopped(Survey::default(), Instant::now(), is_waiting)) => survey,
        };
        tell(self.give_up(survey).await.to_string());
        while self.look(Depth::Thorough).await.stopping(self.work).next().is_some() {
            tokio::time::sleep(SECOND_LOOK).await;
        }
        Ok(())
    }

    async fn give_up(self, survey: Survey) -> Damaged {
        if let Some(namespace) = scope(self.workspace, self.cluster.id()).namespace {
            health::remove_canaries(&self.cluster.api, &namespace).await;
        }
        self.damaged(survey)
    }

    /// `seen` is the look that began at `began`.
    async fn until_stopped(self, mut seen: Survey, mut began: Instant, is_waiting: &Cell<bool>) -> Survey {
        let mut pause = FIRST_LOOK;
        loop {
            let suspects: Vec<Damage> = seen.stopping(self.work).cloned().collect();
            // A webhook that has let a dry run time out has been waited for once already.
            if began.elapsed() > SECOND_LOOK && suspects.iter().any(Damage::is_of_admission) {
                return seen;
            }
            if suspects.is_empty() {
                tokio::time::sleep(pause).await;
                pause = LONGEST_PAUSE.min(pause * 2);
            } else {
                tokio::time::sleep(SECOND_LOOK).await;
            }
            began = Instant::now();
            if !is_waiting.get() {
                (seen, pause) = (Survey::default(), FIRST_LOOK);
                continue;
            }
            seen = self.look(Depth::Thorough).await;
            // A borrowed cluster has rules and taints by design, and the work may get past them.
            if self.cluster.is_borrowed() {
                seen.damage.retain(|own| !own.may_be_by_design());
            }
            if seen.stopping(self.work).any(|own| suspects.contains(own)) {
                return seen;
            }
        }
    }

    async fn look(self, depth: Depth) -> Survey {
        let scope = |cluster: &str| scope(self.workspace, cluster);
        let look = || self.cluster.survey(&scope, depth);
        let survey = look().await;
        let lacks_a_node = survey.damage.iter().any(|own| matches!(own, Damage::NodeMissing { .. }));
        if lacks_a_node && self.cluster.restore_nodes(&self.workspace.meter).await.unwrap_or_default() {
            return look().await;
        }
        survey
    }

    /// The command has its outcome, and a cluster that does not answer must not hold that back.
    async fn look_briefly(self, depth: Depth) -> Survey {
        tokio::time::timeout(Duration::from_secs(4), self.look(depth)).await.unwrap_or_default()
    }

    fn damaged(self, survey: Survey) -> Damaged {
        let stopping: Vec<Damage> = survey.stopping(self.work).cloned().collect();
        let mut damage = survey.damage;
        damage.sort_by_key(|own| !stopping.contains(own));
        Damaged { damage, is_borrowed: self.cluster.is_borrowed() }
    }

    fn warn_of(self, survey: Survey) {
        if !survey.damage.is_empty() {
            self.workspace.meter.warn(&self.damaged(survey).to_string());
        }
    }
}

/// A task's start is also blamed when the cluster refuses it, or keeps its symptom from showing.
fn may_be_the_clusters(error: &Error) -> bool {
    error.exit() == Exit::CouldNotCheck || error.code() == "bad-task"
}
