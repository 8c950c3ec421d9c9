//! The result of `verify`.

use serde::Serialize;
use serde_json::{Value, json};

use super::page::{BAD, BOLD, GOOD, UNSURE};
use super::{Page, Report, brief, pods, step_json, step_text};
use crate::check::{Finding, Outcome, Patience, Status};
use crate::practice::Verified;

const LABEL_WIDTH: usize = 13;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Mark {
    Passed,
    Failed,
    NotChecked,
}

fn describe(finding: &Finding) -> (Mark, Option<&'static str>, String) {
    match &finding.status {
        Status::Passed(seen) => (Mark::Passed, None, seen.clone()),
        Status::Unsupported(why) => (Mark::NotChecked, None, why.clone()),
        Status::NotSent => {
            (Mark::NotChecked, None, "A request is sent only once the endpoints are right.".to_owned())
        }
        Status::Objected(objection) if objection.patience != Patience::None => {
            (Mark::NotChecked, None, format!("It was still waiting for {}.", objection.reason.awaited()))
        }
        Status::Objected(objection) => {
            let mark = if objection.reason.is_cluster_fault() { Mark::NotChecked } else { Mark::Failed };
            (mark, Some(objection.reason.code()), objection.reason.to_string())
        }
    }
}

impl Report for Verified {
    fn text(&self, page: &mut Page) {
        page.paragraph(
            BOLD,
            &format!("{}: {}", self.task.id, step_text(&self.task, self.step).to_lowercase()),
        );
        page.blank();
        for finding in &self.verdict.findings {
            let (mark, code, message) = describe(finding);
            let (style, label) = match mark {
                Mark::Passed => (GOOD, "passed"),
                Mark::Failed => (BAD, "failed"),
                Mark::NotChecked => (UNSURE, "not checked"),
            };
            page.labelled(
                style,
                label,
                LABEL_WIDTH,
                &code.map_or(message.clone(), |code| format!("{message} [{code}]")),
            );
            if let Some(table) = finding.table.as_ref().filter(|_| mark == Mark::Failed) {
                page.blank();
                pods::draw(table, page);
                page.blank();
            }
        }
        page.blank();
        match self.verdict.outcome() {
            Outcome::Failed => {
                page.labelled(
                    BAD,
                    "Not solved yet.",
                    0,
                    "Change something and verify again, or go back to the start with `k8s-practice reset`.",
                );
            }
            Outcome::CouldNotCheck => {
                page.labelled(UNSURE, "Could not check.", 0, "This says nothing about your fix.");
            }
            Outcome::Passed if self.is_complete() => {
                page.paragraph(GOOD, &format!("Solved: {}", self.task.prose.title));
                page.blank();
                page.markdown(self.task.prose.debrief());
            }
            Outcome::Passed => {
                page.labelled(GOOD, "Passed.", 0, &format!("{}:", step_text(&self.task, self.step + 1)));
                page.blank();
                page.markdown(brief(&self.task, self.step + 1));
            }
        }
    }

    fn json(&self) -> Value {
        let check = |finding: &Finding| {
            let (mark, code, message) = describe(finding);
            let mut check = json!({"id": finding.check, "status": mark});
            if let Some(code) = code {
                check["code"] = code.into();
            }
            check["message"] = message.into();
            if let Some(table) = &finding.table {
                check["service"] = table.service.as_str().into();
                check["pods"] = json!(table.rows);
            }
            check
        };
        json!({
            "task": self.task.id,
            "step": step_json(&self.task, self.step),
            "passed": self.verdict.outcome() == Outcome::Passed,
            "complete": self.is_complete(),
            "checks": self.verdict.findings.iter().map(check).collect::<Value>(),
        })
    }
}
