//! The result of `start` and `reset`.

use serde_json::{Value, json};

use super::cluster::say_where_kubectl_points;
use super::page::{BOLD, PLAIN};
use super::{Page, Report, brief, step_json, step_text};
use crate::cluster::Pointing;
use crate::practice::{Begin, Started};
use crate::support::meter::Meter;

impl Report for Started {
    fn remarks(&self, meter: &Meter) {
        say_where_kubectl_points(
            &self.pointing,
            &format!("context {}, namespace {}", self.context, self.namespace),
            meter,
        );
        if !self.kubectl_on_path {
            meter.note("");
            meter.note("kubectl is not on your PATH. Run `k8s-practice shell` for a shell that has it, or write `k8s-practice kubectl` in its place.");
        }
        if self.is_simulated && self.how != Begin::Reset {
            meter.note("");
            meter.note(
                "The control plane is real, but this task's nodes are simulated. `kubectl exec`, `kubectl logs`, traffic \
                 and DNS do not work there, and verify lists what needs them as not checked.",
            );
        }
        meter.note("");
    }

    fn text(&self, page: &mut Page) {
        page.paragraph(
            BOLD,
            &format!("{} ({})", self.task.prose.title, step_text(&self.task, self.step).to_lowercase()),
        );
        match self.how {
            Begin::Started => {}
            Begin::Reset => page.paragraph(PLAIN, "The broken state is back."),
            Begin::Resumed if self.complete => {
                page.paragraph(PLAIN, "You have solved this task. `k8s-practice reset` breaks it again.");
            }
            Begin::Resumed => {
                page.paragraph(PLAIN, "Your work is as you left it. `k8s-practice reset` starts over.");
            }
        }
        page.blank();
        page.markdown(brief(&self.task, self.step));
        page.blank();
        page.paragraph(PLAIN, "Check your work with `k8s-practice verify`.");
    }

    fn json(&self) -> Value {
        json!({
            "task": self.task.id,
            "action": self.how,
            "step": step_json(&self.task, self.step),
            "complete": self.complete,
            "namespace": self.namespace,
            "context": self.context,
            "contextIsCurrent": matches!(self.pointing, Pointing::Here { .. }),
            "simulated": self.is_simulated,
            "title": self.task.prose.title,
            "brief": brief(&self.task, self.step),
        })
    }
}
