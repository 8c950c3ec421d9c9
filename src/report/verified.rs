//! The result of `verify` and `answer`.

use serde::Serialize;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::page::{BAD, BOLD, GOOD, PLAIN, UNSURE};
use super::{Page, Report, pods, started, step_json};
use crate::check::{CheckResult, Outcome, Status, Verdict};
use crate::learner::{OverviewEntry, Verified};
use crate::support::language::t;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum CheckMark {
    Passed,
    Failed,
    NotChecked,
    /// Only while it is being watched.
    Waiting,
}

pub(super) type CheckDescription = (CheckMark, Option<String>, String);

/// For a person, who is not told the cause before they have tried something.
pub(super) fn describe(finding: &CheckResult) -> CheckDescription {
    finding.symptom.clone().map_or_else(|| in_full(finding), |symptom| (CheckMark::Failed, None, symptom))
}

fn in_full(finding: &CheckResult) -> CheckDescription {
    let mark = match &finding.status {
        Status::Passed(_) => CheckMark::Passed,
        _ if finding.has_failed() => CheckMark::Failed,
        _ => CheckMark::NotChecked,
    };
    (mark, finding.reason().map(|reason| reason.code().to_owned()), finding.message())
}

pub(super) fn line((mark, code, message): &CheckDescription, page: &mut Page) {
    let labels = [
        (GOOD, t!("mark-passed")),
        (BAD, t!("mark-failed")),
        (UNSURE, t!("mark-not-checked")),
        (UNSURE, t!("mark-waiting")),
    ];
    let width = labels.iter().map(|(_, label)| label.width() + 2).max().unwrap_or_default();
    let (style, label) = &labels[*mark as usize];
    page.labelled(
        *style,
        label,
        width,
        &code.as_ref().map_or(message.clone(), |code| format!("{message} [{code}]")),
    );
}

/// A failed check is followed by its table, and so is one that is waited for. What several checks say alike is said once.
pub(super) fn findings(
    verdict: &Verdict,
    describe: impl Fn(&CheckResult) -> CheckDescription,
    page: &mut Page,
) {
    let mut said: Vec<CheckDescription> = Vec::new();
    for finding in &verdict.findings {
        let description = describe(finding);
        if !said.contains(&description) {
            line(&description, page);
        }
        if let Some(table) =
            finding.table.as_ref().filter(|_| matches!(description.0, CheckMark::Failed | CheckMark::Waiting))
        {
            page.blank();
            pods::draw(table, page);
            page.blank();
        }
        if finding.output.len() > 1 {
            page.blank();
            finding.output.iter().for_each(|line| page.command(4, line));
        }
        said.push(description);
    }
    page.blank();
}

pub(super) fn what_comes_next(next: Option<&OverviewEntry>, page: &mut Page) {
    match next {
        Some(next) => {
            page.labelled(BOLD, &t!("next-label"), 0, &t!("next-task", title = next.title, task = next.id));
        }
        None => page.paragraph(PLAIN, &t!("course-finished")),
    }
}

impl Report for Verified {
    fn text(&self, page: &mut Page) {
        let (task, position) = (&self.position.task, &self.position);
        let total = task.spec.steps.len();
        page.paragraph(BOLD, &t!("heading-verdict", task = task.id, number = self.step + 1, total));
        page.blank();
        findings(&self.verdict, describe, page);
        match self.verdict.outcome() {
            Outcome::Failed => {
                let advice = if position.asks() {
                    t!("outcome-unanswered-advice")
                } else if self.verdict.findings.iter().any(|finding| finding.symptom.is_some()) {
                    t!("outcome-untouched-advice")
                } else {
                    t!("outcome-failed-advice")
                };
                page.labelled(BAD, &t!("outcome-failed"), 0, &advice);
            }
            Outcome::CouldNotCheck if self.verdict.is_unchecked() && position.is_complete => {
                started::debrief(position, page);
                what_comes_next(self.next.as_ref(), page);
            }
            Outcome::CouldNotCheck if self.verdict.is_unchecked() => {
                page.paragraph(BOLD, &format!("{}:", t!("step-of", number = position.step + 1, total)));
                page.blank();
                page.markdown(&position.brief());
            }
            Outcome::CouldNotCheck => {
                page.labelled(UNSURE, &t!("outcome-unchecked"), 0, &t!("outcome-unchecked-advice"));
            }
            Outcome::Passed if self.is_complete() => {
                started::debrief(position, page);
                what_comes_next(self.next.as_ref(), page);
            }
            Outcome::Passed => {
                page.labelled(
                    GOOD,
                    &t!("outcome-passed"),
                    0,
                    &format!("{}:", t!("step-of", number = position.step + 1, total)),
                );
                page.blank();
                page.markdown(&position.brief());
            }
        }
    }

    fn json(&self) -> Value {
        json!({
            "task": self.position.task.id,
            "step": step_json(&self.position.task, self.step),
            "passed": self.verdict.outcome() == Outcome::Passed,
            "complete": self.is_complete(),
            "checks": checks_json(&self.verdict),
            "next": self.next.as_ref().filter(|_| self.is_complete()).map(|next| &next.id),
        })
    }
}

pub(super) fn checks_json(verdict: &Verdict) -> Value {
    let check = |finding: &CheckResult| {
        let (mark, code, message) = in_full(finding);
        let mut check = json!({"id": finding.check, "status": mark});
        if let Some(code) = code {
            check["code"] = code.into();
        }
        check["message"] = message.into();
        if !finding.output.is_empty() {
            check["output"] = json!(finding.output);
        }
        if let Some(table) = &finding.table {
            check["service"] = table.service.as_str().into();
            check["pods"] = json!(table.rows);
        }
        check
    };
    verdict.findings.iter().map(check).collect()
}
