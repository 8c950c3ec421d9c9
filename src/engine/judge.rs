//! Reads the cluster until a step's verdict is certain, and no longer.

use std::time::{Duration, Instant};

use super::client::TaskClient;
use super::observe::Observations;
use super::wait::WORTH_SHOWING;
use super::{commands, health, packets, requests, trials};
use crate::check::service::{traffic, trial};
use crate::check::{
    self, Evidence, Facts, Next, Objection, Patience, Reason, Status, VERDICT_LIMIT, Verdict, Waiting,
    connects,
};
use crate::snapshot::{PodExt, Snapshot, find};
use crate::support::error::Result;
use crate::support::language::t;
use crate::support::time::Deadline;
use crate::task::{Check, Expression, Rule};

/// As much as the main thread has.
const PARSER_STACK: usize = 8 << 20;

pub struct Judge<'a> {
    pub task_client: TaskClient<'a>,
    pub checks: Vec<Check>,
    pub facts: &'a Facts,
    pub answer: Option<&'a str>,
}

impl Judge<'_> {
    pub async fn verdict(&self) -> Result<Verdict> {
        let mut verdict = self.without_scripts().await?;
        // Only once, since a script may itself change the cluster.
        Box::pin(self.task_client.run_verifiers(&self.checks, &mut verdict)).await?;
        Ok(verdict)
    }

    async fn without_scripts(&self) -> Result<Verdict> {
        let began = Instant::now();
        compile_ahead(&self.checks);
        let (mut waiting, mut pauses) = (Waiting::default(), Deadline::after(VERDICT_LIMIT));
        let mut observations = self.observe().await?;
        loop {
            let mut verdict = self.judge(&observations);
            if began.elapsed() > VERDICT_LIMIT {
                verdict.overrule(&Reason::NeverSettled { seconds: VERDICT_LIMIT.as_secs() });
                return Ok(verdict);
            }
            let objection = verdict.objection().cloned();
            // These were asked for after the lists.
            let Snapshot { configs, outputs, .. } = &observations.snapshot;
            let mut has_acted =
                !(observations.decisions.is_empty() && configs.is_empty() && outputs.is_empty());
            match &objection {
                None => {
                    has_acted |= self.run_trials(&mut verdict, &observations).await?;
                    if verdict.objection().is_none() {
                        has_acted |= self.send_requests(&mut verdict, &observations).await?;
                    }
                    has_acted |= Box::pin(self.run_commands(&mut verdict, &observations)).await;
                    has_acted |= self.send_packets(&mut verdict, &observations).await;
                    has_acted |= self.see_it_last(&mut verdict).await?;
                    check::doubt_policies(&mut verdict, &self.checks, self.evidence(&observations));
                }
                Some(Objection { patience: Patience::None, .. }) => {}
                Some(Objection { reason, patience: Patience::For(limit) }) => {
                    if began.elapsed() > WORTH_SHOWING {
                        let (what, seconds) = (reason.awaited(), limit.as_secs());
                        self.task_client.meter.stage(&t!("waiting-up-to", what, seconds));
                    }
                    if !waiting.is_for(reason) {
                        pauses = Deadline::after(VERDICT_LIMIT);
                    }
                    let snapshot = &observations.snapshot;
                    if let Err(reason) = self.bear_with(&mut waiting, reason, *limit, snapshot, began).await?
                    {
                        verdict.overrule(&reason);
                        return Ok(verdict);
                    }
                    pauses.pause().await;
                    observations = self.observe().await?;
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
            let mut again = self.task_client.look(&self.checks).await?;
            if observations.snapshot.is_same_moment(&again.snapshot) {
                return Ok(verdict);
            }
            again.decisions = self.task_client.ask(&again, &self.checks, self.facts).await?;
            let is_refused_alike = || {
                verdict.objection().is_some()
                    && self.judge(&again).objection() == objection.as_ref()
                    && self.plans(&observations) == self.plans(&again)
            };
            if is_refused_alike() {
                return Ok(verdict);
            }
            observations = again;
        }
    }

    /// All that the checks look at.
    pub async fn observe(&self) -> Result<Observations> {
        self.task_client.look_and_ask(&self.checks, self.facts).await
    }

    /// Until when an objection may still go away, or else the final reason. `waiting` counts from `began`.
    pub async fn bear_with(
        &self,
        waiting: &mut Waiting,
        reason: &Reason,
        patience: Duration,
        snapshot: &Snapshot,
        began: Instant,
    ) -> Result<std::result::Result<Instant, Reason>> {
        loop {
            match waiting.saw(reason, patience, began.elapsed()) {
                Next::WaitUntil(end) => return Ok(Ok(began + end)),
                Next::Final(reason) => return Ok(Err(reason)),
                Next::AskCluster => {
                    let fault = health::cluster_fault(self.task_client, reason, snapshot).await?;
                    waiting.cluster_answered(fault, began.elapsed());
                }
            }
        }
    }

    /// Goes on judging the checks that have to stay true for a time. Whether there were any.
    async fn see_it_last(&self, verdict: &mut Verdict) -> Result<bool> {
        let longest = self.checks.iter().map(check::lasting).max().unwrap_or_default();
        if longest.is_zero() || verdict.objection().is_some() {
            return Ok(false);
        }
        self.task_client.meter.stage(&t!("note-lasting", seconds = longest.as_secs()));
        let (began, mut deadline) = (Instant::now(), Deadline::after(longest));
        let mut passed = Duration::ZERO;
        while deadline.pause().await {
            let now = self.judge(&self.observe().await?);
            for ((check, result), own) in self.checks.iter().zip(&mut verdict.findings).zip(now.findings) {
                if let (true, Status::Objected(objection)) = (passed < check::lasting(check), own.status) {
                    result.status = Status::Objected(objection.reason.into());
                    return Ok(true);
                }
            }
            passed = began.elapsed();
        }
        Ok(true)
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

    /// Whether there were any.
    async fn run_commands(&self, verdict: &mut Verdict, observations: &Observations) -> bool {
        let mut has_run = false;
        for (index, check) in self.checks.iter().enumerate() {
            if verdict.objection().is_none()
                && let Some(status) =
                    commands::run(self.task_client.api, check, self.evidence(observations)).await
                && let Some(finding) = verdict.findings.get_mut(index)
            {
                (finding.status, has_run) = (status, true);
            }
        }
        has_run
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

    /// Whether any were sent.
    async fn send_packets(&self, verdict: &mut Verdict, observations: &Observations) -> bool {
        let (evidence, mut has_sent) = (self.evidence(observations), false);
        if verdict.objection().is_some() {
            return false;
        }
        for (check, finding) in self.checks.iter().zip(&mut verdict.findings) {
            let samples = connects::samples(check, evidence);
            if !samples.is_empty() {
                let packets = Box::pin(packets::send(self.task_client.api, &samples)).await;
                finding.status = connects::concluded(&check.id, &packets, evidence);
                has_sent = true;
            }
        }
        has_sent
    }

    /// No check has to last, or to be tried.
    pub fn takes_one_read(&self, observations: &Observations) -> bool {
        let is_simple =
            |own| check::lasting(own).is_zero() && trial::trials(own, self.evidence(observations)).is_empty();
        self.checks.iter().all(is_simple)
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

    pub(super) fn evidence<'s>(&'s self, observations: &'s Observations) -> Evidence<'s> {
        Evidence { answer: self.answer, ..self.task_client.evidence(observations, self.facts) }
    }
}

/// On another thread, while this one waits for the cluster. Without that thread, a rule is compiled when it is needed.
pub fn compile_ahead<'a>(checks: impl IntoIterator<Item = &'a Check>) {
    let rules = checks.into_iter().flat_map(Check::rules);
    // One with a variable in it is another expression once that is filled in.
    let is_final = |own: &&Expression| !own.text().contains("${");
    let all: Vec<Expression> = rules.flat_map(Rule::expressions).filter(is_final).cloned().collect();
    if !all.is_empty() {
        let thread = std::thread::Builder::new().stack_size(PARSER_STACK);
        drop(thread.spawn(move || all.iter().all(|own| own.compile().is_ok())));
    }
}
