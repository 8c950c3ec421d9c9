//! Reads the cluster until a step's verdict is certain, and no longer.

use std::time::Instant;

use super::client::{Observations, TaskClient};
use super::setup::WORTH_SHOWING;
use super::{health, requests, trials};
use crate::check::service::{traffic, trial};
use crate::check::{self, Evidence, Facts, Objection, Patience, Reason, Status, VERDICT_LIMIT, Verdict};
use crate::snapshot::{PodExt, Snapshot, find};
use crate::support::error::Result;
use crate::support::language::t;
use crate::support::time::Deadline;
use crate::task::Check;

pub struct Judge<'a> {
    pub task_client: TaskClient<'a>,
    pub checks: Vec<Check>,
    pub facts: &'a Facts,
    pub answer: Option<&'a str>,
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
        let mut observations = self.task_client.look(&self.checks).await?;
        loop {
            let mut verdict = self.judge(&observations);
            if began.elapsed() > VERDICT_LIMIT {
                verdict.overrule(&Reason::NeverSettled { seconds: VERDICT_LIMIT.as_secs() });
                return Ok(verdict);
            }
            let objection = verdict.objection().cloned();
            let mut has_acted = false;
            match &objection {
                None => {
                    has_acted = self.run_trials(&mut verdict, &observations).await?;
                    if verdict.objection().is_none() {
                        has_acted |= self.send_requests(&mut verdict, &observations).await?;
                    }
                    check::doubt_policies(&mut verdict, &self.checks, self.evidence(&observations));
                }
                Some(Objection { patience: Patience::None, .. }) => {}
                Some(Objection { reason, patience: Patience::For(limit) }) => {
                    if began.elapsed() > WORTH_SHOWING {
                        self.task_client.meter.stage(&t!("waiting", what = reason.awaited()));
                    }
                    let fresh = || Standing {
                        reason: reason.clone(),
                        deadline: Deadline::after(*limit),
                        cluster_is_healthy: false,
                    };
                    standing.take_if(|standing| standing.reason != *reason);
                    let standing = standing.get_or_insert_with(fresh);
                    if let Some(reason) = self.wait(standing, &observations.snapshot).await? {
                        verdict.overrule(&reason);
                        return Ok(verdict);
                    }
                    observations = self.task_client.look(&self.checks).await?;
                    continue;
                }
            }

            if let Some(moment) = &observations.snapshot.moment
                && (!has_acted
                    || self.task_client.api.is_still_at(moment, self.task_client.namespace).await?)
            {
                return Ok(verdict);
            }
            // Lists of different moments, or a write between them and a request, are final only once read again.
            let again = self.task_client.look(&self.checks).await?;
            let is_refused_alike = || {
                verdict.objection().is_some()
                    && self.judge(&again).objection() == objection.as_ref()
                    && self.plans(&observations) == self.plans(&again)
            };
            if observations.snapshot.is_same_moment(&again.snapshot) || is_refused_alike() {
                return Ok(verdict);
            }
            observations = again;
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
        let fault = health::cluster_fault(self.task_client, &standing.reason, snapshot).await?;
        (standing.deadline, standing.cluster_is_healthy) =
            (Deadline::after(health::last_chance(&standing.reason)), true);
        Ok(fault)
    }

    /// Whether there were any.
    async fn run_trials(&self, verdict: &mut Verdict, observations: &Observations) -> Result<bool> {
        let mut has_tried = false;
        for (check, finding) in self.checks.iter().zip(&mut verdict.findings) {
            for trial in trial::trials(check, self.evidence(observations)) {
                has_tried = true;
                if let Some(reason) = trials::run(self.task_client, trial).await? {
                    finding.status = Status::Objected(reason.into());
                    return Ok(true);
                }
            }
        }
        Ok(has_tried)
    }

    /// Whether it did anything on the cluster.
    async fn send_requests(&self, verdict: &mut Verdict, observations: &Observations) -> Result<bool> {
        let mut has_sent = false;
        let (evidence, snapshot) = (self.evidence(observations), &observations.snapshot);
        for (check, finding) in self.checks.iter().zip(&mut verdict.findings) {
            let Some((wanted, plan)) = check.requests().zip(traffic::plan(check, &self.checks, evidence))
            else {
                continue;
            };
            let client =
                find(&snapshot.pods, self.task_client.namespace, &wanted.from).filter(|pod| pod.is_live());
            if let Some(reason) = client.and_then(|client| traffic::unfit(client, evidence)) {
                finding.status = Status::Objected(reason.into());
                continue;
            }
            let Some(client) = client.filter(|client| client.holds("ContainersReady")) else {
                return requests::restore_client(self.task_client, wanted, snapshot).await.map(|()| true);
            };
            if plan.is_simulated || snapshot.is_on_simulated_node(client) {
                finding.status = plan.unsent();
            } else {
                finding.status = requests::send(self.task_client, client, &plan, evidence).await?;
                has_sent = true;
            }
        }
        Ok(has_sent)
    }

    /// All that one read can show.
    pub fn judge(&self, observations: &Observations) -> Verdict {
        check::judge(&self.checks, self.evidence(observations))
    }

    fn plans(&self, observations: &Observations) -> Vec<traffic::TrafficPlan> {
        self.checks
            .iter()
            .filter_map(|check| traffic::plan(check, &self.checks, self.evidence(observations)))
            .collect()
    }

    fn evidence<'s>(&'s self, observations: &'s Observations) -> Evidence<'s> {
        Evidence { answer: self.answer, ..self.task_client.evidence(observations, self.facts) }
    }
}
