//! The results of `start`, `reset` and `show`.

use serde_json::{Value, json};

use super::cluster::say_where_kubectl_points;
use super::page::{BOLD, GOOD, PLAIN};
use super::{Page, Report, step_json};
use crate::cluster::KubectlContext;
use crate::learner::{Begin, Position, Shown, Started};
use crate::support::language::t;
use crate::support::meter::Meter;

impl Report for Started {
    fn remarks(&self, meter: &Meter) {
        say_where_kubectl_points(
            &self.pointing,
            &t!("pointing-target", context = self.context, namespace = self.namespace),
            meter,
        );
        if !self.kubectl_on_path {
            meter.note("");
            meter.note(&t!("note-no-kubectl"));
        }
        if self.is_simulated && self.how != Begin::Reset {
            meter.note("");
            meter.note(&t!("note-simulated"));
        }
        if let Some(folder) = self.machine.as_ref().filter(|_| self.how != Begin::Reset) {
            meter.note("");
            meter.note(&t!("note-whole-cluster", folder = folder.display()));
        }
        meter.note("");
    }

    fn text(&self, page: &mut Page) {
        heading(&self.position, page);
        match self.how {
            Begin::Started => {}
            Begin::Reset => page.paragraph(PLAIN, &t!("start-reset")),
            Begin::Resumed if self.position.is_complete => page.paragraph(PLAIN, &t!("start-solved")),
            Begin::Resumed => page.paragraph(PLAIN, &t!("start-resumed")),
        }
        brief(&self.position, page);
        what_to_do(&self.position, page);
    }

    fn json(&self) -> Value {
        let mut all = position_json(&self.position);
        all["action"] = json!(self.how);
        all["namespace"] = json!(self.namespace);
        all["context"] = json!(self.context);
        all["contextIsCurrent"] = matches!(self.pointing, KubectlContext::Here { .. }).into();
        if let Some(folder) = &self.machine {
            all["machine"] = folder.to_string_lossy().into();
        }
        all["simulated"] = self.is_simulated.into();
        all
    }
}

impl Report for Shown {
    fn text(&self, page: &mut Page) {
        let position = &self.position;
        heading(position, page);
        brief(position, page);
        if position.is_complete {
            debrief(position, page);
        } else if self.is_started {
            what_to_do(position, page);
        } else {
            page.paragraph(PLAIN, &t!("show-not-started", task = position.task.id));
        }
    }

    fn json(&self) -> Value {
        let mut all = position_json(&self.position);
        all["started"] = self.is_started.into();
        all["debrief"] = json!(self.position.is_complete.then(|| self.position.debrief()));
        all
    }
}

pub(super) fn heading(Position { task, step, .. }: &Position, page: &mut Page) {
    page.paragraph(
        BOLD,
        &t!("heading-task", title = task.prose.title, number = step + 1, total = task.spec.steps.len()),
    );
}

fn brief(position: &Position, page: &mut Page) {
    if let Some(deal) = &position.task.deal {
        page.paragraph(PLAIN, &t!("start-seed", seed = deal.seed.to_string(), task = position.task.id));
    }
    if let Some(number) = position.task.variant {
        page.paragraph(PLAIN, &t!("start-variant", number = number.to_string()));
    }
    page.blank();
    page.markdown(&position.brief());
    page.blank();
}

pub(super) fn debrief(position: &Position, page: &mut Page) {
    let (task, title) = (&position.task, &position.task.prose.title);
    match (0..task.spec.steps.len()).filter(|step| task.is_unchecked(*step)).count() {
        0 => page.paragraph(GOOD, &t!("heading-solved", title)),
        count => {
            page.paragraph(BOLD, &t!("heading-gone-through", title, count, total = task.spec.steps.len()));
        }
    }
    page.blank();
    page.markdown(&position.debrief());
    page.blank();
}

fn what_to_do(position: &Position, page: &mut Page) {
    page.paragraph(PLAIN, &if position.asks() { t!("start-answer") } else { t!("start-verify") });
}

fn position_json(position: &Position) -> Value {
    let task = &position.task;
    json!({
        "task": task.id,
        "step": step_json(task, position.step),
        "complete": position.is_complete,
        "title": task.prose.title,
        "brief": position.brief(),
        "question": position.asks(),
        "variant": task.variant,
        "seed": task.deal.as_ref().map(|deal| deal.seed),
    })
}
