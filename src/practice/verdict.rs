//! Reads the cluster until a step's verdict is certain, and no longer.

use std::time::{Duration, Instant};

use super::setup::WORTH_SHOWING;
use super::site::Site;
use super::{health, requests};
use crate::check::{self, Facts, Objection, Patience, Reason, Scene, Status, Verdict, traffic};
use crate::snapshot::Snapshot;
use crate::support::error::Result;
use crate::support::time::Deadline;
use crate::task::{Check, Expect, Traffic};

const VERDICT_LIMIT: Duration = Duration::from_mins(10);
/// After the controllers have been shown to work, for their delayed answer to a hand edit.
const LAST_CHANCE: Duration = Duration::from_millis(1200);

pub struct Judge<'a> {
    pub site: Site<'a>,
    pub checks: Vec<&'a Check>,
    pub facts: &'a Facts,
}

/// An objection that has stood unchanged since some time.
struct Standing {
    reason: Reason,
    deadline: Deadline,
    cluster_is_healthy: bool,
}

impl Judge<'_> {
    pub async fn verdict(&self) -> Result<Verdict> {
        let began = Instant::now();
        let mut standing: Option<Standing> = None;
        let mut snapshot = self.site.snapshot().await?;
        loop {
            let mut verdict = self.judge(&snapshot);
            if began.elapsed() > VERDICT_LIMIT {
                verdict.overrule(&Reason::NeverSettled { seconds: VERDICT_LIMIT.as_secs() });
                return Ok(verdict);
            }
            let objection = verdict.objection().cloned();
            match &objection {
                None => self.send_requests(&mut verdict, &snapshot).await?,
                Some(Objection { patience: Patience::None, .. }) => {}
                Some(Objection { reason, patience: Patience::For(limit) }) => {
                    if began.elapsed() > WORTH_SHOWING {
                        self.site.meter.stage(&format!("Waiting for {}", reason.awaited()));
                    }
                    let fresh = || Standing {
                        reason: reason.clone(),
                        deadline: Deadline::after(*limit),
                        cluster_is_healthy: false,
                    };
                    standing.take_if(|standing| standing.reason != *reason);
                    let standing = standing.get_or_insert_with(fresh);
                    if let Some(reason) = self.wait(standing, &snapshot).await? {
                        verdict.overrule(&reason);
                        return Ok(verdict);
                    }
                    snapshot = self.site.snapshot().await?;
                    continue;
                }
            }

            // The lists of one read can be of different moments, so nothing is final until read twice.
            let again = self.site.snapshot().await?;
            let is_refused_alike = || {
                verdict.objection().is_some()
                    && self.judge(&again).objection() == objection.as_ref()
                    && self.plans(&snapshot) == self.plans(&again)
            };
            if snapshot.is_same_moment(&again) || is_refused_alike() {
                return Ok(verdict);
            }
            snapshot = again;
        }
    }

    /// Pauses once. Gives the final reason when the time is up.
    async fn wait(&self, standing: &mut Standing, snapshot: &Snapshot) -> Result<Option<Reason>> {
        if standing.deadline.pause().await {
            return Ok(None);
        }
        if standing.cluster_is_healthy {
            return Ok(Some(standing.reason.clone()));
        }
        (standing.deadline, standing.cluster_is_healthy) = (Deadline::after(LAST_CHANCE), true);
        health::cluster_fault(self.site, &standing.reason, snapshot).await
    }

    async fn send_requests(&self, verdict: &mut Verdict, snapshot: &Snapshot) -> Result<()> {
        let scene = self.scene(snapshot);
        for (check, finding) in self.checks.iter().zip(&mut verdict.findings) {
            let Expect::Traffic(wanted) = &check.expect else { continue };
            let (plan, client) =
                (self.plan(wanted, snapshot), requests::client(wanted, self.site.namespace, snapshot));
            if plan.is_simulated || client.is_some_and(|client| snapshot.is_on_simulated_node(client)) {
                finding.status = Status::Unsupported(
                    "The pods are on simulated nodes, so no request was sent.".to_owned(),
                );
            } else if let Some(client) = client {
                finding.status = requests::send(self.site, client, &plan, scene).await?;
            } else {
                return requests::restore_client(self.site, wanted, snapshot).await;
            }
        }
        Ok(())
    }

    fn judge(&self, snapshot: &Snapshot) -> Verdict {
        check::judge(&self.checks, self.scene(snapshot))
    }

    fn plan(&self, wanted: &Traffic, snapshot: &Snapshot) -> traffic::Plan {
        traffic::plan(wanted, &self.checks, self.scene(snapshot))
    }

    fn plans(&self, snapshot: &Snapshot) -> Vec<traffic::Plan> {
        let plan = |check: &&Check| match &check.expect {
            Expect::Traffic(wanted) => Some(self.plan(wanted, snapshot)),
            Expect::BackedBy(_) => None,
        };
        self.checks.iter().filter_map(plan).collect()
    }

    fn scene<'s>(&'s self, snapshot: &'s Snapshot) -> Scene<'s> {
        Scene { namespace: self.site.namespace, snapshot, facts: self.facts }
    }
}
