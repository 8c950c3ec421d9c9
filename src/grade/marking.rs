//! A verdict as a step's mark and its reason.

use super::assignment::Assignment;
use super::fault::GradingFault;
use super::task_submission::sentence;
use super::{CheckLine, CheckStatus, StepGrade, StepMark, plain};
use crate::check::{CheckResult, Outcome, Status, Verdict};
use crate::engine::TaskRun;
use crate::sandbox::EDITOR_REFUSAL;
use crate::support::language::t;

const LONGEST_ERROR: usize = 400;

/// What a step's file came to.
#[derive(Default)]
pub struct FileOutcome {
    pub answer: Option<String>,
    /// The line of its output that says what went wrong.
    pub error: Option<String>,
}

/// kubectl's first error or the shell's; or else the last words of a script that failed.
pub fn error_in(output: &str, has_succeeded: bool) -> Option<String> {
    let lines = || output.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_error = |line: &&str| {
        *line == EDITOR_REFUSAL
            || line.to_lowercase().starts_with("error")
            || [" is invalid", "command not found", "syntax error"].iter().any(|words| line.contains(words))
    };
    lines().find(is_error).or_else(|| lines().next_back().filter(|_| !has_succeeded)).map(str::to_owned)
}

pub async fn judge(
    task_run: &TaskRun<'_>,
    rules: &Assignment,
    file: &str,
    done: FileOutcome,
    grade: &mut StepGrade,
) -> Result<(), GradingFault> {
    let verdict = task_run.judge(done.answer.as_deref()).await?;
    grade.checks = verdict.findings.iter().map(check_line).collect();
    match (verdict.outcome(), verdict.objection().map(|objection| &objection.reason), done.error) {
        (Outcome::Passed, ..) if rules.require_traffic && skips_traffic(task_run, &verdict) => {
            return Err(GradingFault::no_traffic());
        }
        (Outcome::Passed, ..) => {
            let first = grade.checks.iter().find(|check| check.status == CheckStatus::Passed);
            let seen = first.map(|check| check.message.clone()).unwrap_or_default();
            grade.settle(StepMark::Passed, None, &seen);
        }
        (Outcome::Failed, _, Some(error)) if error == EDITOR_REFUSAL => {
            let reason = t!("grading-editor", file);
            grade.settle(StepMark::Failed, Some("script-needs-editor"), &reason);
        }
        (Outcome::Failed, Some(reason), error) => {
            let lead = error.map(|error| {
                t!("grading-met-error", file, error = plain::shortened(&error, LONGEST_ERROR)) + " "
            });
            grade.settle(
                StepMark::Failed,
                Some(reason.code()),
                &format!("{}{reason}", lead.unwrap_or_default()),
            );
        }
        (_, reason, _) => {
            return Err(reason.map_or_else(
                || GradingFault::transient("request-not-sent", &Verdict::NOT_SENT.to_string()),
                GradingFault::from,
            ));
        }
    }
    Ok(())
}

fn skips_traffic(task_run: &TaskRun, verdict: &Verdict) -> bool {
    let checks = task_run.task.checks(task_run.step());
    verdict
        .findings
        .iter()
        .filter(|finding| matches!(finding.status, Status::Unsupported(_)))
        .any(|finding| checks.iter().any(|check| check.id == finding.check && check.requests().is_some()))
}

fn check_line(finding: &CheckResult) -> CheckLine {
    let status = match &finding.status {
        Status::Passed(_) => CheckStatus::Passed,
        _ if finding.has_failed() => CheckStatus::Failed,
        _ => CheckStatus::NotChecked,
    };
    CheckLine {
        id: finding.check.clone(),
        status,
        code: finding.reason().map(|reason| reason.code().to_owned()),
        message: sentence(&finding.message()),
    }
}
