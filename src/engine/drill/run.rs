//! A drill's actions, and the watch on what they lead to.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use futures_util::{StreamExt, stream};
use k8s_openapi::jiff::Timestamp;
use tokio::time::{timeout, timeout_at};

use super::load::{Load, LoadFailure};
use crate::check::drill::{DrillResult, DrillRules, commands, followed_kinds, unbegun_pod};
use crate::check::{self, Evidence, Patience, Reason};
use crate::engine::act::{Actor, Performed, perform};
use crate::engine::client::TaskClient;
use crate::engine::health;
use crate::engine::judge::Judge;
use crate::engine::observe::Observations;
use crate::kube::{Api, ObjectChanges};
use crate::support::error::Result;
use crate::support::language::t;
use crate::support::time::Deadline;
use crate::task::{Action, Check, Drill, Values};

/// For the watches to deliver all that a read has shown.
const CATCH_UP: Duration = Duration::from_secs(5);
/// For the reads that are under way when the time is up. A command among them may hang.
const LAST_READS: Duration = Duration::from_secs(20);
/// With no change for this long, the watches have nothing more for now.
const QUIET: Duration = Duration::from_millis(10);
/// Nodes learn of the last change only after it, so requests go on this long at least.
const NODES_LAG: Duration = Duration::from_secs(2);

pub struct DrillRun<'a> {
    pub task_client: TaskClient<'a>,
    pub judge: &'a Judge<'a>,
    pub check: &'a Check,
    pub drill: &'a Drill,
    /// With their variables still in them, and the values of those.
    pub actions: &'a [Action],
    pub known: &'a Values,
    pub load: Option<Load<'a>>,
}

/// The cluster as the watches have shown it so far.
struct Followed {
    changes: ObjectChanges,
    state: Observations,
}

/// `Some` with what ends the drill.
type Ending = Result<Option<Reason>>;

impl DrillRun<'_> {
    pub async fn run(&self) -> Result<DrillResult> {
        let mut followed = self.follow().await?;
        let rules = DrillRules::begin(self.check, self.drill, self.evidence(&followed.state));
        let api = self.task_client.api;
        let sending = async {
            if let Some(load) = &self.load {
                load.send(api).await;
            }
        };
        let judging = async {
            let ending = self.act_and_watch(&rules, &mut followed).await;
            self.load.iter().for_each(Load::stop);
            ending
        };
        let ((), ending) = tokio::join!(sending, judging);
        let evidence = self.evidence(&followed.state);
        match ending?.or_else(|| self.lost_request(&rules, evidence)) {
            None => Ok(rules.passed(self.load.as_ref().map_or(0, Load::answered), evidence)),
            Some(reason) => Ok(self.blame(reason).await?.into()),
        }
    }

    /// The watches begin before the read, so no change falls between the two.
    async fn follow(&self) -> Result<Followed> {
        let TaskClient { api, namespace, .. } = self.task_client;
        let watch = async |kind: String| {
            Api::follow(self.task_client.readable(&kind).await?.within(api, namespace)).await
        };
        let watches = try_join_all(followed_kinds(self.drill).into_iter().map(watch)).await?;
        let changes = stream::select_all(watches).chain(stream::pending()).boxed_local();
        Ok(Followed { changes, state: self.look().await? })
    }

    async fn look(&self) -> Result<Observations> {
        let mut reads = check::reads([self.check]);
        reads.extend(commands(self.drill));
        self.task_client.look_for(&reads).await
    }

    async fn act_and_watch(&self, rules: &DrillRules<'_>, followed: &mut Followed) -> Ending {
        if let Some(load) = &self.load
            && let Err(detail) = load.has_begun().await
        {
            return Ok(spoiled(detail));
        }
        if let Some(reason) = rules.breach(self.evidence(&followed.state)) {
            return Ok(Some(reason));
        }
        let within = Duration::from_secs(self.drill.within.into());
        let deadline = Deadline::after(within);
        let latest = Instant::now() + within + Duration::from_secs(self.drill.lasting.into()) + LAST_READS;
        // The changes queue up meanwhile.
        match timeout(within, Box::pin(self.act())).await {
            Ok(Ok(None)) => {
                let watched =
                    timeout_at(latest.into(), Box::pin(self.watch(rules, followed, deadline))).await;
                watched.unwrap_or_else(|_| Ok(spoiled(t!("detail-drill-late"))))
            }
            Ok(ending) => ending,
            Err(_) => Ok(spoiled(t!("detail-drill-late"))),
        }
    }

    async fn act(&self) -> Ending {
        let actor = Actor { known: self.known, ..self.task_client.into() };
        for action in self.actions {
            // That a budget holds a pod is an outcome, which the rules judge.
            if let Performed::Refused(detail) = perform(actor, action).await?
                && !matches!(action, Action::Evict(_))
            {
                return Ok(spoiled(detail));
            }
        }
        Ok(None)
    }

    /// `eventually` is judged on fresh reads, since the watches may not have shown the actions yet.
    async fn watch(&self, rules: &DrillRules<'_>, followed: &mut Followed, mut deadline: Deadline) -> Ending {
        let lasting = Duration::from_secs(self.drill.lasting.into());
        let lasting = if self.load.is_some() { lasting.max(NODES_LAG) } else { lasting };
        let (kinds, namespace) = (followed_kinds(self.drill), self.task_client.namespace);
        let mut end: Option<Instant> = None;
        loop {
            let (is_last, now) = (deadline.has_passed(), Instant::now());
            let fresh =
                if end.is_none() { self.look().await? } else { self.task_client.look([self.check]).await? };
            let ending = self.catch_up(rules, followed).await;
            if let Some(reason) = ending.or_else(|| self.lost_request(rules, self.evidence(&fresh))) {
                return Ok(Some(reason));
            }
            if end.is_none() {
                match rules.eventually(self.evidence(&fresh)) {
                    Ok(()) => (end, deadline) = (Some(now + lasting), Deadline::after(lasting + CATCH_UP)),
                    Err(objection) if objection.patience == Patience::None => {
                        return Ok(Some(objection.reason));
                    }
                    Err(objection) if is_last => {
                        return Ok(self.stuck_pod().await?.or(Some(objection.reason)));
                    }
                    Err(_) => {}
                }
            }
            let is_seen = |kind: &String| {
                followed.state.snapshot.versions(kind, namespace) == fresh.snapshot.versions(kind, namespace)
            };
            if end.is_some_and(|end| now >= end) {
                if kinds.iter().all(is_seen) {
                    return Ok(None);
                } else if deadline.has_passed() {
                    return Ok(spoiled(t!("detail-drill-watch")));
                }
            }
            deadline.pause().await;
        }
    }

    /// Judges the state after each change that has arrived.
    async fn catch_up(&self, rules: &DrillRules<'_>, followed: &mut Followed) -> Option<Reason> {
        let deadline = Deadline::after(CATCH_UP);
        while !deadline.has_passed()
            && let Ok(change) = timeout(QUIET, followed.changes.next()).await
        {
            if change.flatten().is_none_or(|change| followed.state.snapshot.follow(change).is_err()) {
                return spoiled(t!("detail-drill-watch"));
            }
            if let Some(reason) = rules.breach(self.evidence(&followed.state)) {
                return Some(reason);
            }
        }
        None
    }

    fn lost_request(&self, rules: &DrillRules, evidence: Evidence) -> Option<Reason> {
        Some(match self.load.as_ref()?.failure()? {
            LoadFailure::Dropped(detail) => rules.dropped(&detail, evidence),
            LoadFailure::NotSent(detail) => Reason::DrillSpoiled { detail },
        })
    }

    /// Time that runs out on a sound pod which does not even start is not the learner's, unless the nodes are.
    async fn stuck_pod(&self) -> Ending {
        if self.task_client.task.spec.needs.node_shell {
            return Ok(None);
        }
        let now = self.judge.observe().await?;
        if let Some(reason) = unbegun_pod(self.evidence(&now), Timestamp::now()) {
            return Ok(Some(reason));
        }
        let verdict = self.judge.judge(&now);
        let mut reasons = verdict.objections().map(|objection| &objection.reason);
        let is_stuck = |own: &&Reason| {
            matches!(own, Reason::ClusterCannotStartPod { .. } | Reason::ClusterCannotMakePod { .. })
        };
        Ok(reasons.find(is_stuck).cloned())
    }

    /// A refusal stands only if the cluster did its part.
    async fn blame(&self, reason: Reason) -> Result<Reason> {
        if reason.is_cluster_fault() {
            return Ok(reason);
        }
        let now = self.judge.observe().await?;
        Ok(health::cluster_fault(self.task_client, &reason, &now.snapshot).await?.unwrap_or(reason))
    }

    fn evidence<'s>(&'s self, observations: &'s Observations) -> Evidence<'s> {
        self.judge.evidence(observations)
    }
}

#[expect(clippy::unnecessary_wraps, reason = "it is always an ending")]
fn spoiled(detail: String) -> Option<Reason> {
    Some(Reason::DrillSpoiled { detail })
}
