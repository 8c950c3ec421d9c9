//! A share of a task's claims, tried one after another in one namespace.

use std::path::PathBuf;

use super::kubectl::{FixOutcome, FixRunner};
use super::repeat::repeat;
use super::{Claim, ClaimStatus};
use crate::check::{Outcome, Reason, Status, Verdict};
use crate::cluster::NeedError;
use crate::engine::drill::Drills;
use crate::engine::{Scratch, TaskRun};
use crate::support::error::{Error, Exit, Result};
use crate::support::random::random_hex;
use crate::task::{Fix, SOLUTION, Task};

const START: &str = "the start";
const UNTOUCHED: &str = "before its work is done";

pub(super) struct TestCluster<'a> {
    pub scratch: &'a Scratch,
    pub kubectl: PathBuf,
    pub has_kubelets: bool,
}

/// Fixes go with the index of their step.
pub(super) struct Lane {
    pub task: Task,
    /// Go through the solutions, and try these on the way.
    pub walk: Option<Vec<(usize, Fix)>>,
    /// Each of these begins from a reset.
    pub apart: Vec<(usize, Fix)>,
    pub cheats: bool,
}

pub(super) struct Prover<'a> {
    test_cluster: &'a TestCluster<'a>,
    pub task_run: TaskRun<'a>,
    pub kubectl: FixRunner,
    pub claims: Vec<Claim>,
    /// Nothing has been done since the last reset.
    pub is_fresh: bool,
}

impl Lane {
    pub async fn run(&self, test_cluster: &TestCluster<'_>) -> Result<Vec<Claim>> {
        let tag = random_hex::<2>()?;
        let stopped = |error: Error| {
            if let Some(NeedError::NeedsRealNodes { .. }) = error.downcast_ref() {
                let why = "It needs real nodes: add `--cluster kind`.".to_owned();
                return claim(&self.task, 0, START, ClaimStatus::NotChecked, Some(why));
            }
            let status = match error.downcast_ref() {
                Some(NeedError::UnmetNeed { .. } | NeedError::NeedsOutside { .. }) => ClaimStatus::NotChecked,
                _ if error.code() == "missing-tool" => ClaimStatus::NotChecked,
                _ if error.exit() == Exit::BadInput => ClaimStatus::Broken,
                _ => ClaimStatus::Error,
            };
            claim(&self.task, 0, START, status, Some(error.to_string()))
        };
        let task_run = match test_cluster.scratch.task_run(self.task.clone(), Some(&tag)).await {
            Ok(task_run) => task_run,
            Err(error) => return Ok(vec![stopped(error)]),
        };
        let kubectl = FixRunner::new(test_cluster.scratch, &test_cluster.kubectl, &task_run.namespaces.own)?;
        let mut prover = Prover { test_cluster, task_run, kubectl, claims: Vec::new(), is_fresh: true };
        let outcome = prover.prove(self).await;
        prover.claims.extend(outcome.and(prover.task_run.remove().await).err().map(stopped));
        Ok(prover.claims)
    }
}

impl Prover<'_> {
    async fn prove(&mut self, lane: &Lane) -> Result<()> {
        if lane.task.changes_nodes() {
            self.task_run.guard_nodes().await?;
        }
        self.task_run.set_up().await?;
        self.kubectl.sign_in(&self.task_run).await?;
        if let Some(on_the_way) = &lane.walk {
            self.claims.push(claim(&lane.task, 0, START, ClaimStatus::Held, None));
            if !self.walk(on_the_way).await? {
                return Ok(());
            }
        }
        for (step, fix) in &lane.apart {
            if let Some(why) = self.cannot_judge(fix) {
                self.claims.push(claim(
                    &lane.task,
                    *step,
                    &fix.name,
                    ClaimStatus::NotChecked,
                    Some(why.to_owned()),
                ));
            } else if self.go_to(*step).await? {
                self.try_fix(fix).await?;
            }
        }
        if lane.cheats { Box::pin(self.cheat()).await } else { Ok(()) }
    }

    /// False if a solution does not pass.
    async fn walk(&mut self, on_the_way: &[(usize, Fix)]) -> Result<bool> {
        for step in 0..self.task_run.task.spec.steps.len() {
            let task = self.task_run.task.clone();
            let not_checked =
                |name, why: &str| claim(&task, step, name, ClaimStatus::NotChecked, Some(why.to_owned()));
            if task.is_unchecked(step) {
                self.claims.push(not_checked(UNTOUCHED, "It has no verifier."));
                self.solve().await?;
                self.task_run.advance().await?;
                continue;
            }
            let early = self.task_run.judge(None).await?;
            let problem = (early.outcome() != Outcome::Failed)
                .then(|| format!("It should be refused, but {}", told(&early)));
            self.record(UNTOUCHED, Some(&early), problem);
            if !task.has_a_solution(step) {
                // No later step can be reached.
                self.claims.push(not_checked(SOLUTION, "There is none to run. Add one to fixes.yaml."));
                return Ok(false);
            }
            for (_, fix) in on_the_way.iter().filter(|(own, _)| *own == step) {
                self.try_fix(fix).await?;
            }
            if self.task_run.task.asks(step) {
                self.try_fix(&shown_answer()).await?;
            }
            if !self.try_fix(&self.task_run.task.fixes_of(step).solution()).await? {
                return Ok(false);
            }
            self.task_run.advance().await?;
        }
        Ok(true)
    }

    /// From whatever the last fix left, to a step whose work is not done. False if a solution does not pass.
    pub async fn go_to(&mut self, step: usize) -> Result<bool> {
        if !self.is_fresh {
            self.task_run.set_up().await?;
        }
        for earlier in 0..step {
            let task = &self.task_run.task;
            if !(task.has_a_solution(earlier) || task.is_unchecked(earlier)) || !self.solve().await? {
                return Ok(false);
            }
            self.is_fresh = false;
            self.task_run.advance().await?;
        }
        Ok(true)
    }

    /// Does the current step as its solution does. False if that does not pass.
    pub async fn solve(&mut self) -> Result<bool> {
        let solution = self.task_run.task.fixes_of(self.task_run.step()).solution();
        if solution.only_reads() {
            return Ok(true);
        }
        if self.task_run.task.is_unchecked(self.task_run.step()) {
            self.is_fresh = false;
            return self.kubectl.run(&self.task_run, &solution).await.map(|_| true);
        }
        // It has its claim already, unless it fails this time. Its drills need not run again.
        let judge = async |task_run: &TaskRun<'_>, answer: Option<&str>| {
            let mut verdict = task_run.judging(answer)?.verdict().await?;
            if Drills::are_due(&verdict) {
                verdict.findings.retain(|finding| !matches!(finding.status, Status::Deferred(_)));
            }
            Ok(verdict)
        };
        Ok(self.try_judged_by(&solution, judge).await? && self.claims.pop().is_some())
    }

    /// Whether it got the verdict that it should.
    async fn try_fix(&mut self, fix: &Fix) -> Result<bool> {
        self.try_judged_by(fix, async |task_run, answer| task_run.judge(answer).await).await
    }

    async fn try_judged_by(
        &mut self,
        fix: &Fix,
        judge: impl AsyncFnOnce(&TaskRun<'_>, Option<&str>) -> Result<Verdict>,
    ) -> Result<bool> {
        self.is_fresh = false;
        let answer = match self.kubectl.run(&self.task_run, fix).await? {
            FixOutcome::Through { answer } => answer,
            FixOutcome::Failed(problem) => return Ok(self.record(&fix.name, None, Some(problem))),
        };
        let verdict = Box::pin(judge(&self.task_run, answer.as_deref())).await?;
        let code = verdict.objection().map(|objection| objection.reason.code());
        let wanted = fix.code.as_ref().map_or("pass".to_owned(), |code| format!("be refused with {code}"));
        let is_as_claimed =
            code == fix.code.as_deref() && (code.is_some() || verdict.outcome() == Outcome::Passed);
        let problem = (!is_as_claimed).then(|| format!("It should {wanted}, but {}", told(&verdict)));
        Ok(self.record(&fix.name, Some(&verdict), problem))
    }

    fn cannot_judge(&self, fix: &Fix) -> Option<&'static str> {
        if fix.needs_kubelet && !self.test_cluster.has_kubelets {
            Some("Only a real kubelet can judge it.")
        } else {
            (self.test_cluster.scratch.cluster.is_borrowed() && fix.is_about_nodes())
                .then_some("It changes Nodes, and the cluster is not ours.")
        }
    }

    fn record(&mut self, name: &str, verdict: Option<&Verdict>, problem: Option<String>) -> bool {
        let status = match (&problem, verdict.map(Verdict::outcome)) {
            (None, _) => ClaimStatus::Held,
            (Some(_), Some(Outcome::CouldNotCheck)) => ClaimStatus::Error,
            (Some(_), _) => ClaimStatus::Broken,
        };
        let code = verdict.and_then(Verdict::objection).map(|objection| objection.reason.code().to_owned());
        let (task, step) = (&self.task_run.task, self.task_run.step());
        let can_be_repeated = status == ClaimStatus::Broken && [UNTOUCHED, SOLUTION].contains(&name);
        let repeat = if can_be_repeated { repeat(task, step, name == SOLUTION, &[]) } else { Vec::new() };
        self.claims.push(Claim { code, repeat, ..claim(task, step, name, status, problem) });
        status == ClaimStatus::Held
    }
}

fn shown_answer() -> Fix {
    Fix {
        name: "the answer that `solution` shows".to_owned(),
        answer: Some("${truth}".to_owned()),
        ..Fix::default()
    }
}

pub(super) fn claim(
    task: &Task,
    step: usize,
    name: &str,
    status: ClaimStatus,
    message: Option<String>,
) -> Claim {
    let seed = task.deal.as_ref().map(|deal| deal.seed);
    Claim {
        step: task.step_id(step).to_owned(),
        name: name.to_owned(),
        seed,
        variant: task.variant,
        status,
        code: None,
        message,
        commands: None,
        repeat: Vec::new(),
    }
}

fn told(verdict: &Verdict) -> String {
    verdict.objection().map_or("it passes.".to_owned(), |objection| {
        let why = match &objection.reason {
            Reason::RuleBroken { problem, .. } if !problem.is_empty() => {
                format!(" Its rule has no value: {problem}.")
            }
            _ => String::new(),
        };
        format!("it gives {}: {}{why}", objection.reason.code(), objection.reason)
    })
}
