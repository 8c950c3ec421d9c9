//! Takes one learner's submission for one task through its steps on a cluster.

use std::time::Instant;

use super::fault::{GradingFault, OnComplaint};
use super::file_runner::FileRunner;
use super::grading_cluster::GradingCluster;
use super::handin::{StepPiece, Work, WorkForm, manifest};
use super::loaded_submission::LoadedSubmission;
use super::marking::{self, FileOutcome};
use super::task_submission::{NEEDS_REVIEW, TaskSubmission, sentence};
use super::{GradeBasis, StepGrade, StepMark, TaskGrade, plain, replay};
use crate::author;
use crate::check::Reason;
use crate::cluster::{LEARNER_ROLE, LearnerAccount};
use crate::engine::TaskRun;
use crate::sandbox::{Ending, MOST_OUTPUT_MIB, Sandbox, ScriptRun};
use crate::support::language::t;

const LONGEST_OUTPUT: usize = 4000;
const TIMEOUT: &str = "script-timeout";

pub struct Grader<'a, 's> {
    submission: &'a TaskSubmission<'a>,
    work: &'a Work,
    grading_cluster: &'a GradingCluster<'a>,
    task_run: &'a mut TaskRun<'s>,
    runner: FileRunner<'a>,
    on_complaint: OnComplaint,
    /// All that the current step's file printed, of which its grade keeps only a part.
    printed: String,
}

/// Why a step gets its mark without a look at the cluster.
enum Refusal {
    Fails(&'static str, String),
    NotGraded(GradingFault),
}

impl<'a, 's> Grader<'a, 's> {
    /// The task run is at its start.
    pub fn new(
        loaded: &'a LoadedSubmission,
        grading_cluster: &'a GradingCluster,
        task_run: &'a mut TaskRun<'s>,
        pass: &'a LearnerAccount,
    ) -> Self {
        let LoadedSubmission { submission, work, on_complaint, .. } = loaded;
        Self {
            submission,
            work,
            grading_cluster,
            task_run,
            runner: FileRunner::new(grading_cluster, pass, work, submission.plan.rules.time_limit()),
            on_complaint: *on_complaint,
            printed: String::new(),
        }
    }

    /// Fills in the steps as it goes, so that a fault leaves those before it graded.
    pub async fn run(mut self, task: &mut TaskGrade) -> Result<(), GradingFault> {
        let sandbox = self.grading_cluster.sandbox.as_ref().ok().filter(|_| self.has_a_script_from(0));
        task.basis = Some(GradeBasis {
            confinement: sandbox.map(Sandbox::confinement),
            ..self.grading_cluster.basis.clone()
        });
        let last = self.submission.last_attempted().unwrap_or_default();
        let (mut is_touched, mut is_solved, mut is_reset) = (false, true, false);
        for (index, (piece, grade)) in
            self.submission.pieces.iter().zip(&mut task.steps).enumerate().take(last + 1)
        {
            if let StepPiece::File { name, form } | StepPiece::Earlier { name, form } = piece {
                let began = Instant::now();
                if !is_solved {
                    self.catch_up(index, is_touched).await?;
                    (is_solved, is_reset) = (true, true);
                }
                self.printed.clear();
                grade.file = Some(plain::line(name));
                let has_run = matches!(piece, StepPiece::Earlier { .. }) && !is_reset;
                let done = if has_run {
                    Ok(FileOutcome::default())
                } else {
                    self.perform(name, *form, grade).await?
                };
                let mut marked = self.marked(done, grade, name).await?;
                match (self.complaint(&marked, name, *form), self.on_complaint) {
                    (Some(complaint), OnComplaint::Believe) => return Err(complaint),
                    (Some(_), OnComplaint::Test) if !self.task_run.has_the_cluster() => {
                        self.catch_up(index, true).await?;
                        self.solve().await?;
                        (is_touched, is_solved) = (true, false);
                    }
                    _ => {}
                }
                self.excuse(&mut marked, name, *form);
                *grade = StepGrade { took: began.elapsed(), ..marked };
                is_touched |= *form != WorkForm::Text;
                is_reset &= self.task_run.task.asks(index);
            }
            let task = &self.task_run.task;
            is_solved &= grade.mark == StepMark::Passed || task.asks(index) || task.is_unchecked(index);
            if is_solved && index < last {
                self.task_run.advance().await?;
            }
        }
        Ok(())
    }

    fn has_a_script_from(&self, step: usize) -> bool {
        self.submission
            .pieces
            .iter()
            .skip(step)
            .any(|piece| matches!(piece, StepPiece::File { form: WorkForm::Script, .. }))
    }

    /// To this step by the course's own solutions, so that one lost step does not cost the later ones.
    async fn catch_up(&mut self, step: usize, is_touched: bool) -> Result<(), GradingFault> {
        // A reset would take the learner's rights and files, and a script course may have no solution.
        while self.task_run.has_the_cluster() && self.task_run.step() < step {
            if self.task_run.task.has_solutions() && self.task_run.task.has_a_solution(self.task_run.step()) {
                author::solve(self.grading_cluster.scratch, &self.grading_cluster.kubectl, self.task_run)
                    .await?;
            }
            self.task_run.advance().await?;
        }
        if is_touched && !self.task_run.has_the_cluster() {
            // The learner still has their rights, so this start is no ground for the next learner's.
            self.task_run.taint();
            self.task_run.set_up().await?;
        }
        while self.task_run.step() < step {
            if !self.task_run.task.asks(self.task_run.step()) {
                self.solve().await?;
            }
            self.task_run.advance().await?;
        }
        Ok(())
    }

    async fn solve(&self) -> Result<(), GradingFault> {
        let Some(problem) =
            author::solve(self.grading_cluster.scratch, &self.grading_cluster.kubectl, self.task_run).await?
        else {
            return Ok(());
        };
        Err(GradingFault::transient("solution-failed", &t!("grading-solution-failed", problem)))
    }

    async fn perform(
        &mut self,
        name: &str,
        form: WorkForm,
        grade: &mut StepGrade,
    ) -> Result<Result<FileOutcome, Refusal>, GradingFault> {
        let (rules, step) = (&self.submission.plan.rules, self.task_run.step());
        let ran = match (form, &self.grading_cluster.sandbox) {
            (WorkForm::Text, _) => {
                return Ok(Ok(FileOutcome { answer: Some(self.work.answer(name)), error: None }));
            }
            (WorkForm::Recorded, _) => return self.replay(name, grade).await,
            (WorkForm::Script, _) if rules.manifests_only => {
                let asks = self.task_run.task.asks(step);
                let instead =
                    if asks { t!("grading-instead-answer") } else { t!("grading-instead-manifests") };
                let reason = t!("grading-no-scripts", instead);
                return Ok(Err(Refusal::Fails("script-refused", reason)));
            }
            (WorkForm::Script, Err(why)) => {
                let fault = GradingFault::not_confined(&t!("grading-not-run", name, why));
                return Ok(Err(Refusal::NotGraded(fault)));
            }
            (WorkForm::Script, Ok(sandbox)) => {
                let keeps = self.has_a_script_from(step + 1);
                self.runner.script(sandbox, self.task_run, name, keeps).await?
            }
            (WorkForm::Manifest, _) => match self.manifests(name) {
                Ok(list) => self.runner.apply(self.task_run, &list).await?,
                Err(refusal) => return Ok(Err(refusal)),
            },
        };
        self.printed = [ran.answer.trim_end(), &ran.output].join("\n");
        self.conclude(name, ran, grade).await
    }

    async fn replay(
        &self,
        name: &str,
        grade: &mut StepGrade,
    ) -> Result<Result<FileOutcome, Refusal>, GradingFault> {
        Ok(match replay::play(&self.work.text(name), self.task_run, &self.runner.pass.api).await? {
            Ok(played) => {
                grade.output = plain::lines(&plain::shortened(&played.log, LONGEST_OUTPUT));
                Ok(FileOutcome { answer: played.answer, error: None })
            }
            Err(problem) => Err(Refusal::Fails("bad-record", format!("{name} {problem}"))),
        })
    }

    async fn conclude(
        &self,
        name: &str,
        ran: ScriptRun,
        grade: &mut StepGrade,
    ) -> Result<Result<FileOutcome, Refusal>, GradingFault> {
        let mut output = plain::shortened(&self.printed, LONGEST_OUTPUT);
        let done = match ran.ending {
            Ending::Exited(status) => {
                if !status.success() {
                    output = format!("{}\n({status})", output.trim_end());
                }
                let answer =
                    self.task_run.task.asks(self.task_run.step()).then(|| ran.answer.trim().to_owned());
                Ok(FileOutcome { answer, error: marking::error_in(&ran.output, status.success()) })
            }
            Ending::TooSlow => {
                // A script also hangs when the cluster does.
                let verdict = self.task_run.judge(None).await?;
                let reason = verdict.objection().map(|objection| &objection.reason);
                if let Some(reason) = reason.filter(|reason| reason.is_cluster_fault()) {
                    return Err(reason.into());
                }
                let limit = self.submission.plan.rules.time_limit;
                Err(Refusal::Fails(TIMEOUT, t!("grading-too-slow", name, limit)))
            }
            Ending::TooLoud => Err(Refusal::Fails(
                "script-output-limit",
                t!("grading-too-loud", name, limit = MOST_OUTPUT_MIB),
            )),
        };
        grade.output = plain::lines(output.trim_start_matches('\n'));
        Ok(done)
    }

    fn manifests(&self, name: &str) -> Result<serde_json::Value, Refusal> {
        let list = manifest::list(&self.work.text(name))
            .map_err(|problem| Refusal::Fails("bad-manifest", t!("grading-unreadable", name, problem)))?;
        match manifest::reaches_the_node(&list).filter(|_| self.submission.plan.rules.manifests_only) {
            Some(field) => Err(Refusal::Fails("manifest-refused", t!("grading-field-refused", name, field))),
            None => Ok(list),
        }
    }

    /// A copy, so that the step has no mark until it is sure whose failure it is.
    async fn marked(
        &self,
        done: Result<FileOutcome, Refusal>,
        grade: &StepGrade,
        name: &str,
    ) -> Result<StepGrade, GradingFault> {
        let mut marked = grade.clone();
        match done {
            Ok(_) if self.task_run.task.is_unchecked(self.task_run.step()) => {
                GradingFault::from(&Reason::NoVerifier {}).settle(&mut marked);
            }
            Ok(done) => {
                marking::judge(self.task_run, &self.submission.plan.rules, name, done, &mut marked).await?;
            }
            Err(Refusal::Fails(code, reason)) => marked.settle(StepMark::Failed, Some(code), &reason),
            Err(Refusal::NotGraded(fault)) => fault.settle(&mut marked),
        }
        Ok(marked)
    }

    /// How a failed step blames the cluster.
    fn complaint(&self, marked: &StepGrade, name: &str, form: WorkForm) -> Option<GradingFault> {
        // No wait of the learner's own is in a manifest.
        if form == WorkForm::Manifest && marked.code.as_deref() == Some(TIMEOUT) {
            return Some(GradingFault::unconfirmed(&t!("grading-not-applied", name)));
        }
        let said = [&*self.printed, &marked.output, &marked.reason].join("\n");
        GradingFault::complained_of(&said, self.work).filter(|_| marked.mark == StepMark::Failed)
    }

    /// A failure that may come of the grader's machine, or of how the file was read, is no zero.
    fn excuse(&self, marked: &mut StepGrade, name: &str, form: WorkForm) {
        if marked.mark != StepMark::Failed {
            return;
        }
        if let Some(tool) =
            self.grading_cluster.sandbox.as_ref().ok().and_then(|sandbox| sandbox.lacks(&self.printed))
        {
            GradingFault::missing_tool(name, tool).settle(marked);
        } else if let Some(line) =
            self.printed.lines().find(|line| self.task_run.has_the_cluster() && line.contains(LEARNER_ROLE))
        {
            GradingFault::not_confined(&t!("grading-met-wall", name, line = plain::shortened(line, 400)))
                .settle(marked);
        } else if let Some(why) =
            self.work.doubt(name, form, marked.code.as_deref().unwrap_or_default(), &self.printed)
        {
            GradingFault::permanent(NEEDS_REVIEW, &why).settle(marked);
        } else if let Some(damage) = self.work.damage(name) {
            marked.reason = sentence(&format!("{damage} {}", marked.reason));
        }
    }
}
