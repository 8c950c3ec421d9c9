//! Takes one paper through its steps on a cluster.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Instant;

use super::bench::{Bench, Tools};
use super::fault::{Fault, deserves_another_try};
use super::handin::{Form, Piece, Work, manifest, renamed};
use super::paper::{Paper, sentence};
use super::script::{Ending, MOST_OUTPUT_MIB, Ran};
use super::{CheckLine, CheckStatus, Mark, StepGrade, plain};
use crate::check::{Finding, Outcome, Reason, Status, Verdict};
use crate::cluster::Grant;
use crate::practice::{Scratch, Sitting, proof};
use crate::source::Api;
use crate::support::error::Error;

const LONGEST_OUTPUT: usize = 4000;

pub struct Exam<'a, 's> {
    paper: &'a Paper<'a>,
    scratch: &'s Scratch,
    sitting: &'a mut Sitting<'s>,
    kubectl: &'a Path,
    /// With this sitting's namespaces in it.
    work: Work,
}

/// Why a step fails without a look at the cluster.
struct Refusal(&'static str, String);

impl<'a, 's> Exam<'a, 's> {
    pub fn new(
        paper: &'a Paper,
        scratch: &'s Scratch,
        sitting: &'a mut Sitting<'s>,
        kubectl: &'a Path,
    ) -> Self {
        let work = paper.work().unwrap_or_default();
        Self { paper, scratch, sitting, kubectl, work }
    }

    /// Fills in the steps as it goes, so that a fault leaves those before it graded.
    pub async fn take(&mut self, steps: &mut [StepGrade]) -> Result<(), Fault> {
        self.sitting.set_up().await?;
        let bench = self.bench().await?;
        let last = self.paper.last_attempted().unwrap_or_default();
        let (mut is_touched, mut is_solved, mut is_reset) = (false, true, false);
        for (index, (piece, grade)) in self.paper.pieces.iter().zip(&mut *steps).enumerate().take(last + 1) {
            if let Piece::File { name, form } | Piece::Earlier { name, form } = piece {
                let began = Instant::now();
                if !is_solved {
                    self.catch_up(index, is_touched).await?;
                    (is_solved, is_reset) = (true, true);
                }
                grade.file = Some(plain::line(name));
                let has_run = matches!(piece, Piece::Earlier { .. }) && !is_reset;
                let done = if has_run { Ok(None) } else { self.perform(&bench, name, *form, grade).await? };
                self.mark(done, grade).await?;
                if let Some(damage) = self.work.damage(name).filter(|_| grade.mark == Mark::Failed) {
                    grade.reason = sentence(&format!("{damage} {}", grade.reason));
                }
                grade.took = began.elapsed();
                is_touched |= *form != Form::Text;
                is_reset &= self.sitting.task.asks(index);
            }
            is_solved &= grade.mark == Mark::Passed || self.sitting.task.asks(index);
            if is_solved && index < last {
                self.sitting.advance().await?;
            }
        }
        self.settle_complaints(steps).await
    }

    /// Anyone can print that the cluster failed. If it did, the course's own solution is likely to fail too.
    async fn settle_complaints(&mut self, steps: &mut [StepGrade]) -> Result<(), Fault> {
        let mut doubted: Vec<_> =
            steps.iter_mut().enumerate().filter(|(_, own)| deserves_another_try(own)).collect();
        for (_, grade) in &mut doubted {
            grade.mark = Mark::Error;
        }
        for (index, grade) in doubted {
            self.catch_up(index, true).await?;
            self.solve().await?;
            grade.mark = Mark::Failed;
        }
        Ok(())
    }

    /// To this step by the course's own solutions, so that one lost step does not cost the later ones.
    async fn catch_up(&mut self, step: usize, is_touched: bool) -> Result<(), Fault> {
        if is_touched {
            self.sitting.set_up().await?;
        }
        while self.sitting.step() < step {
            if !self.sitting.task.asks(self.sitting.step()) {
                self.solve().await?;
            }
            self.sitting.advance().await?;
        }
        Ok(())
    }

    async fn solve(&self) -> Result<(), Fault> {
        let Some(problem) = proof::solve(self.scratch, self.kubectl, self.sitting).await? else {
            return Ok(());
        };
        Err(Fault::passing("solution-failed", &format!("The course's own solution did not work. {problem}")))
    }

    async fn bench(&self) -> Result<Bench, Fault> {
        let namespaces = &self.sitting.namespaces;
        let names = ["NAMESPACE", "OTHER_NAMESPACE"].into_iter().zip(namespaces.all().map(OsString::from));
        let tools = Tools {
            kubectl: self.kubectl,
            variables: names.collect(),
            limit: self.paper.plan.rules.time_limit(),
        };
        let bench = Bench::new(tools).map_err(unusable)?;
        self.sitting.credentials(Grant::Declared, &bench.kubeconfig()).await?;
        self.sitting.hand_out(&bench.folder()).await?;
        bench.lay_out(&self.work).map_err(unusable)?;
        Ok(bench)
    }

    /// Gives the answer, if the file is one.
    async fn perform(
        &self,
        bench: &Bench,
        name: &str,
        form: Form,
        grade: &mut StepGrade,
    ) -> Result<Result<Option<String>, Refusal>, Fault> {
        let (rules, asks) = (&self.paper.plan.rules, self.sitting.task.asks(self.sitting.step()));
        let ran = match form {
            Form::Text => return Ok(Ok(Some(self.work.answer(name)))),
            Form::Recorded => {
                let holder =
                    Api::connect(kube::config::Kubeconfig::read_from(bench.kubeconfig()).unwrap_or_default())
                        .await?;
                let played = super::replay::play(&self.work.text(name), self.sitting, &holder).await?;
                return Ok(played.map_err(|problem| Refusal("bad-record", format!("{name} {problem}"))).map(
                    |played| {
                        grade.output = played.log;
                        played.answer
                    },
                ));
            }
            Form::Script if rules.manifests_only => {
                let instead = if asks { "the answer in a .txt file" } else { "manifests in a .yaml file" };
                return Ok(Err(Refusal(
                    "script-refused",
                    format!("No script is run here. Hand in {instead}."),
                )));
            }
            Form::Script => bench.script(name, &self.work.text(name), &self.sitting.brief(), !asks).await,
            Form::Manifest => match self.manifests(name) {
                Ok(list) => bench.apply(&list).await,
                Err(refusal) => return Ok(Err(refusal)),
            },
        };
        let Ran { ending, stdout, stderr } = ran.map_err(unusable)?;
        let mut output =
            plain::shortened(&self.as_practised(&[stdout.trim_end(), &stderr].join("\n")), LONGEST_OUTPUT);
        let done = match ending {
            Ending::Exited(status) => {
                if !status.success() {
                    output = format!("{}\n({status})", output.trim_end());
                }
                Ok(asks.then(|| stdout.trim().to_owned()))
            }
            Ending::TooSlow => {
                // A script also hangs when the cluster does.
                let verdict = self.sitting.judge(None).await?;
                if let Some(reason) = verdict
                    .objection()
                    .map(|objection| &objection.reason)
                    .filter(|reason| reason.is_cluster_fault())
                {
                    return Err(fault(reason));
                }
                Err(Refusal("script-timeout", format!("{name} did not end within {} s.", rules.time_limit)))
            }
            Ending::TooLoud => Err(Refusal(
                "script-output-limit",
                format!("{name} printed more than {MOST_OUTPUT_MIB} MiB."),
            )),
        };
        grade.output = plain::lines(output.trim_start_matches('\n'));
        Ok(done)
    }

    fn manifests(&self, name: &str) -> Result<serde_json::Value, Refusal> {
        let list = manifest::list(&self.work.text(name))
            .map_err(|problem| Refusal("bad-manifest", format!("{name} cannot be read: {problem}.")))?;
        match manifest::reaches_the_node(&list).filter(|_| self.paper.plan.rules.manifests_only) {
            Some(field) => {
                Err(Refusal("manifest-refused", format!("{name} sets `{field}`, which is not allowed here.")))
            }
            None => Ok(list),
        }
    }

    async fn mark(&self, done: Result<Option<String>, Refusal>, grade: &mut StepGrade) -> Result<(), Fault> {
        let answer = match done {
            Ok(answer) => answer,
            Err(Refusal(code, reason)) => {
                grade.settle(Mark::Failed, Some(code), &self.as_practised(&reason));
                return Ok(());
            }
        };
        let verdict = self.sitting.judge(answer.as_deref()).await?;
        grade.checks = verdict.findings.iter().map(|finding| self.check_line(finding)).collect();
        let objection = verdict.objection().map(|objection| &objection.reason);
        match (
            verdict.outcome(),
            objection.map(|reason| (reason.code(), self.as_practised(&reason.to_string()))),
        ) {
            (Outcome::Passed, _) if self.paper.plan.rules.require_traffic && self.skips_traffic(&verdict) => {
                return Err(Fault::no_traffic());
            }
            (Outcome::Passed, _) => {
                let first = grade.checks.iter().find(|check| check.status == CheckStatus::Passed);
                let seen = first.map(|check| check.message.clone()).unwrap_or_default();
                grade.settle(Mark::Passed, None, &seen);
            }
            (Outcome::Failed, Some((code, reason))) => grade.settle(Mark::Failed, Some(code), &reason),
            _ => {
                return Err(
                    objection.map_or_else(|| Fault::passing("request-not-sent", Verdict::NOT_SENT), fault)
                );
            }
        }
        Ok(())
    }

    fn skips_traffic(&self, verdict: &Verdict) -> bool {
        let checks = self.sitting.task.checks(self.sitting.step());
        verdict
            .findings
            .iter()
            .filter(|finding| matches!(finding.status, Status::Unsupported(_)))
            .any(|finding| checks.iter().any(|check| check.id == finding.check && check.requests().is_some()))
    }

    fn check_line(&self, finding: &Finding) -> CheckLine {
        let status = match &finding.status {
            Status::Passed(_) => CheckStatus::Passed,
            _ if finding.has_failed() => CheckStatus::Failed,
            _ => CheckStatus::NotChecked,
        };
        CheckLine {
            id: finding.check.clone(),
            status,
            code: finding.reason().map(|reason| reason.code().to_owned()),
            message: sentence(&self.as_practised(&finding.message())),
        }
    }

    /// With the namespace that the learner knows, so that a report reads the same alone and in a class.
    fn as_practised(&self, text: &str) -> String {
        renamed(text, &self.sitting.namespaces.own, &self.sitting.task.id)
    }
}

/// What only a kubelet can judge stays so on a new cluster of the same kind.
fn fault(reason: &Reason) -> Fault {
    Fault {
        may_pass: !matches!(reason, Reason::NeedsKubelet { .. }),
        ..Fault::passing(reason.code(), &reason.to_string())
    }
}

fn unusable(error: io::Error) -> Fault {
    Error::file("run a script in", &std::env::temp_dir())(error).into()
}
