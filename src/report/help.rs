//! The results of `hint` and `solution`.

use serde_json::{Value, json};

use super::page::{BOLD, DIM, PLAIN};
use super::{Page, Report, step_json};
use crate::learner::{Hint, Solution};
use crate::support::language::t;
use crate::task::HintLevel;

impl Hint {
    /// The heading, and the task's words or else general ones.
    fn words(&self) -> (String, String) {
        let (heading, general) = match self.level {
            HintLevel::Where => (t!("hint-where"), t!("hint-where-general")),
            HintLevel::What if !self.position.task.has_solutions() => (t!("hint-what"), t!("hint-left-out")),
            HintLevel::What => (t!("hint-what"), t!("hint-what-general")),
            HintLevel::How if !self.position.task.has_solutions() => (t!("hint-how"), t!("hint-left-out")),
            HintLevel::How if !self.has_commands() => (t!("hint-how"), t!("hint-what-general")),
            HintLevel::How => (t!("hint-how"), t!("hint-how-general")),
        };
        let is_enough = self.level == HintLevel::What && !self.seen().is_empty();
        (
            heading,
            Some(self.position.hint(self.level))
                .filter(|own| is_enough || !own.is_empty())
                .unwrap_or(general),
        )
    }

    fn has_commands(&self) -> bool {
        self.position.task.has_a_solution(self.position.step)
    }

    /// The Service, the code and the message of each thing that is wrong now.
    fn seen(&self) -> Vec<(Option<&str>, String, String)> {
        let found = self
            .findings
            .iter()
            .map(|(service, found)| (Some(service.as_str()), found.code.to_string(), found.message.clone()));
        found
            .chain(self.refusal.iter().map(|reason| (None, reason.code().to_owned(), reason.to_string())))
            .collect()
    }

    pub(super) fn draw(&self, page: &mut Page) {
        let ((heading, words), seen) = (self.words(), self.seen());
        page.paragraph(BOLD, &heading);
        page.blank();
        page.markdown(&words);
        page.blank();
        if !seen.is_empty() {
            page.paragraph(BOLD, &t!("hint-live"));
        }
        for (service, _, message) in seen {
            page.labelled(
                PLAIN,
                "-",
                2,
                &service.map_or(message.clone(), |service| format!("Service {service}: {message}")),
            );
        }
        page.blank();
    }
}

impl Report for Hint {
    fn text(&self, page: &mut Page) {
        self.draw(page);
        match (self.level, self.position.task.has_solutions()) {
            (HintLevel::How, true) if !self.has_commands() => {}
            (HintLevel::How, true) => page.paragraph(DIM, &t!("hint-last")),
            (HintLevel::How | HintLevel::What, false) => {}
            _ => page.paragraph(DIM, &t!("hint-more")),
        }
    }

    fn json(&self) -> Value {
        let finding =
            |(service, code, message)| json!({"service": service, "code": code, "message": message});
        json!({
            "task": self.position.task.id,
            "step": step_json(&self.position.task, self.position.step),
            "rung": self.level,
            "text": self.words().1,
            "findings": self.seen().into_iter().map(finding).collect::<Value>(),
        })
    }
}

impl Report for Solution {
    fn text(&self, page: &mut Page) {
        let position = &self.position;
        page.paragraph(
            BOLD,
            &t!("solution-heading", number = position.step + 1, total = position.task.spec.steps.len()),
        );
        page.blank();
        for script in &self.scripts {
            script.lines().filter(|line| !line.starts_with("#!")).for_each(|line| page.command(2, line));
            page.blank();
        }
        if !self.scripts.is_empty() {
            page.paragraph(PLAIN, &t!("solution-script"));
            page.blank();
        }
        for command in &self.commands {
            page.command(2, command);
        }
        if let Some(words) = self.answer.as_ref().and_then(|answer| shlex::try_join(answer.split(' ')).ok()) {
            // `=` and `,` are nothing to a shell.
            let is_plain = |answer: &&String| {
                answer.chars().all(|c| c.is_ascii_alphanumeric() || " =,.:/-_".contains(c))
            };
            page.command(
                2,
                &format!("k8s-practice answer {}", self.answer.as_ref().filter(is_plain).unwrap_or(&words)),
            );
        } else {
            page.blank();
            page.paragraph(PLAIN, &t!("solution-verify"));
        }
    }

    fn json(&self) -> Value {
        let position = &self.position;
        json!({"task": position.task.id, "step": step_json(&position.task, position.step), "commands": self.commands, "scripts": self.scripts, "answer": self.answer})
    }
}
