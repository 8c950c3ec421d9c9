//! The results of the `exam` commands.

use serde_json::{Value, json};

use super::cluster::say_where_kubectl_points;
use super::page::{BAD, BOLD, DIM, GOOD, PLAIN, Row, UNSURE, row};
use super::{Page, Report, step_json};
use crate::exam::{Exam, ExamTask, Mark, MarkedStep, Opened, Score, Tally};
use crate::grade::Points;
use crate::support::invocation::respell;
use crate::support::language::{message, t};
use crate::support::meter::Meter;
use crate::support::text::shortened;
use crate::task::ExamDomain;

const LONGEST_TITLE: usize = 48;

fn name(exam: &Exam) -> String {
    if ExamDomain::EXAMS.contains(&exam.name.as_str()) { exam.name.to_uppercase() } else { exam.name.clone() }
}

fn clock(exam: &Exam) -> String {
    let seconds = exam.seconds_left();
    let time = format!("{}:{:02}:{:02}", seconds.abs() / 3600, seconds.abs() / 60 % 60, seconds.abs() % 60);
    if seconds < 0 { t!("exam-time-up", time) } else { t!("exam-time-left", time) }
}

fn worth(task: &ExamTask) -> Points {
    task.worth.iter().copied().sum()
}

fn share(exam: &Exam, task: &ExamTask) -> String {
    format!("{}%", worth(task).percent_of(exam.tasks.iter().map(worth).sum()))
}

fn domain_name(domain: Option<ExamDomain>) -> String {
    domain.map_or_else(|| t!("domain-other"), |own| message(&format!("domain-{}", <&str>::from(own)), &[]))
}

impl Report for Exam {
    fn text(&self, page: &mut Page) {
        page.paragraph(
            BOLD,
            &format!(
                "{} {}",
                t!("exam-heading", exam = name(self), seed = self.seed.to_string()),
                clock(self)
            ),
        );
        page.blank();
        let cells = |(index, task): (usize, &ExamTask)| {
            let number = format!("{}{:>2}", if index == self.current { ">" } else { " " }, index + 1);
            let (style, state) = match task {
                _ if task.is_flagged => (UNSURE, t!("exam-flagged")),
                _ if task.is_opened => (DIM, t!("exam-opened")),
                _ => (PLAIN, String::new()),
            };
            row(style, [&number, &state, &share(self, task), &shortened(&task.title, LONGEST_TITLE)])
        };
        page.table(&self.tasks.iter().enumerate().map(cells).collect::<Vec<_>>());
        page.blank();
        page.paragraph(PLAIN, &t!("exam-moves"));
    }

    fn json(&self) -> Value {
        let task = |(task, number): (&ExamTask, usize)| {
            json!({
                "number": number, "id": task.id, "title": task.title, "domain": task.domain, "points": worth(task).json(),
                "variant": task.variant, "steps": task.worth.len(), "opened": task.is_opened, "flagged": task.is_flagged,
            })
        };
        json!({
            "exam": self.name, "seed": self.seed, "minutes": self.minutes, "secondsLeft": self.seconds_left(),
            "current": self.current + 1, "tasks": self.tasks.iter().zip(1..).map(task).collect::<Value>(),
        })
    }
}

impl Report for Opened {
    fn remarks(&self, meter: &Meter) {
        say_where_kubectl_points(
            &self.pointing,
            &t!("pointing-target", context = self.context, namespace = self.namespace),
            meter,
        );
        if self.is_new && !self.kubectl_on_path {
            meter.note(&t!("note-no-kubectl"));
        }
        meter.note("");
    }

    fn text(&self, page: &mut Page) {
        let (exam, position) = (&self.exam, &self.position);
        let (own, total) = (&exam.tasks[exam.current], exam.tasks.len());
        if self.is_new {
            page.paragraph(
                PLAIN,
                &t!(
                    "exam-begun",
                    exam = name(exam),
                    total,
                    minutes = usize::from(exam.minutes),
                    seed = exam.seed.to_string()
                ),
            );
            page.blank();
        }
        let title = &position.task.prose.title;
        page.paragraph(
            BOLD,
            &t!("exam-task", number = exam.current + 1, total, share = share(exam, own), title),
        );
        if own.worth.len() > 1 {
            page.paragraph(PLAIN, &t!("step-of", number = position.step + 1, total = own.worth.len()));
        }
        page.blank();
        page.markdown(&position.brief());
        page.blank();
        if position.step + 1 < own.worth.len() {
            page.paragraph(PLAIN, &t!("exam-more-steps"));
        }
        page.labelled(BOLD, &clock(exam), 0, &t!("exam-moves"));
    }

    fn json(&self) -> Value {
        let (mut all, position) = (self.exam.json(), &self.position);
        all["task"] = json!(position.task.id);
        all["step"] = step_json(&position.task, position.step);
        all["brief"] = position.brief().into();
        all["question"] = position.asks().into();
        all["namespace"] = json!(self.namespace);
        all["context"] = json!(self.context);
        all
    }
}

fn percent(share: Option<Points>) -> String {
    share.map_or_else(|| t!("exam-not-graded"), |own| format!("{own}%"))
}

impl Score {
    /// The steps with this mark, each with its task and what it is worth.
    fn section(&self, mark: Mark, heading: &str, page: &mut Page) {
        let mut has_heading = false;
        for (task, number) in self.exam.tasks.iter().zip(1_usize..) {
            let steps = task.marks.iter().zip(&task.worth).filter(|(step, _)| step.mark == mark);
            for (step, points) in steps {
                if !std::mem::replace(&mut has_heading, true) {
                    page.blank();
                    page.paragraph(BOLD, heading);
                }
                let which = if task.worth.len() > 1 { format!(", {}", step.id) } else { String::new() };
                let text = format!("{}{which} ({points}): {}", task.id, step.reason);
                page.labelled(PLAIN, &format!("  {number:>2}"), 6, &text);
            }
        }
    }

    fn limits(&self) -> String {
        let exam = match self.exam.name.as_str() {
            "ckad" => t!("exam-uncovered-ckad"),
            "cka" => t!("exam-uncovered-cka"),
            _ => format!("{} {}", t!("exam-uncovered-ckad"), t!("exam-uncovered-cka")),
        };
        format!("{} {exam}", t!("exam-unofficial"))
    }
}

impl Report for Score {
    fn text(&self, page: &mut Page) {
        let (total, mark) = (self.total(), self.exam.pass_mark.to_string());
        let (style, outcome) = match self.has_passed() {
            Some(true) => (GOOD, t!("exam-passed")),
            Some(false) => (BAD, t!("exam-failed")),
            None => (UNSURE, t!("exam-undecided")),
        };
        page.paragraph(BOLD, &t!("exam-heading", exam = name(&self.exam), seed = self.exam.seed.to_string()));
        page.labelled(style, &outcome, 0, &t!("exam-score", percent = percent(total.percent()), mark));
        page.blank();
        let cells = |(domain, tally): (Option<ExamDomain>, Tally)| -> Row {
            let points = format!("{}/{}", tally.earned, tally.possible.less(tally.not_graded));
            row(PLAIN, [&percent(tally.percent()), &points, &domain_name(domain)])
        };
        page.table(&self.domains().into_iter().map(cells).collect::<Vec<_>>());
        self.section(Mark::Failed, &t!("exam-lost-heading"), page);
        self.section(
            Mark::Late,
            &t!("exam-late-heading", percent = percent(total.percent_with_late())),
            page,
        );
        self.section(Mark::NotGraded, &t!("exam-not-graded-heading"), page);
        if !self.advice.is_empty() {
            page.blank();
            page.paragraph(BOLD, &t!("exam-advice-heading"));
            for id in &self.advice {
                page.command(2, &respell(&format!("k8s-practice start {id}")));
            }
        }
        page.blank();
        page.paragraph(DIM, &self.limits());
    }

    fn json(&self) -> Value {
        let figures = |mut all: Value, tally: Tally| {
            all["percent"] = json!(tally.percent().map(Points::json));
            for (key, points) in [
                ("points", tally.earned),
                ("possible", tally.possible),
                ("late", tally.late),
                ("notGraded", tally.not_graded),
            ] {
                all[key] = points.json();
            }
            all
        };
        let step = |(step, worth): (&MarkedStep, &Points)| json!({"id": step.id, "status": step.mark, "possible": worth.json(), "code": step.code, "reason": step.reason});
        let task = |(task, number): (&ExamTask, usize)| {
            let steps: Value = task.marks.iter().zip(&task.worth).map(step).collect();
            let all = json!({"number": number, "id": task.id, "title": task.title, "domain": task.domain, "variant": task.variant, "steps": steps});
            figures(all, Tally::of([task].into_iter()))
        };
        let domain = |(own, tally)| figures(json!({"id": own, "title": domain_name(own)}), tally);
        let all = json!({
            "exam": self.exam.name, "seed": self.exam.seed, "passMark": self.exam.pass_mark.json(), "passed": self.has_passed(),
            "percentWithLate": self.total().percent_with_late().map(Points::json),
            "domains": self.domains().into_iter().map(domain).collect::<Value>(),
            "tasks": self.exam.tasks.iter().zip(1..).map(task).collect::<Value>(),
            "practiseNext": self.advice, "note": self.limits(),
        });
        figures(all, self.total())
    }
}

/// After `exam abandon`.
pub struct Abandoned;

impl Report for Abandoned {
    fn text(&self, page: &mut Page) {
        page.paragraph(PLAIN, &t!("exam-abandoned"));
    }

    fn json(&self) -> Value {
        json!({"abandoned": true})
    }
}
