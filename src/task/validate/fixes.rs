//! What `fixes.yaml` has to say about the task's steps.

use super::Validator;
use crate::task::{FIXES_FILE, StepFixes};

impl Validator<'_> {
    pub(super) fn fixes(&mut self) {
        let task = self.task;
        for (index, step) in task.spec.steps.iter().enumerate() {
            let is_drawn = task.spec.draw.as_ref().is_some_and(|draw| draw.step == step.id);
            let solves = |fixes: &StepFixes| {
                !fixes.solution.is_empty() || (task.asks(index) && fixes.answer.is_some())
            };
            let is_solved = is_drawn
                || task.spec.needs.whole_cluster
                || task.fixes.steps.get(&step.id).is_some_and(solves);
            let unsolved = format!("step `{}` has no solution", step.id);
            self.require(
                is_solved,
                (FIXES_FILE, &["steps", &step.id]),
                &unsolved,
                "Add the commands that solve it.",
            );
        }
        let steps = || task.spec.steps.iter().map(|step| step.id.as_str());
        for id in task.fixes.steps.keys().filter(|id| steps().all(|step| step != *id)) {
            self.found.push(
                task.folder.at(FIXES_FILE, &[id], format!("`{id}` names no step")).nearest(id, steps()),
            );
        }
        for harmless in task.fixes.cheats.iter().flat_map(|cheats| &cheats.harmless) {
            let here = (FIXES_FILE, &["harmless"][..]);
            self.require(
                !harmless.because.trim().is_empty(),
                here,
                "a harmless cheat has no reason",
                "Give one under `because`.",
            );
            for id in harmless.steps.iter().filter(|id| steps().all(|step| step != *id)) {
                let stray = task.folder.at(FIXES_FILE, &["harmless", id], format!("`{id}` names no step"));
                self.found.push(stray.nearest(id, steps()));
            }
        }
        for (id, fixes) in task.fixes.steps.iter().chain(&task.fixes.faults) {
            for fix in &fixes.right {
                let coded = format!("the right fix `{}` has a code", fix.name);
                self.require(
                    fix.code.is_none(),
                    (FIXES_FILE, &[id, &fix.name]),
                    &coded,
                    "Move it under `wrong`.",
                );
            }
            for fix in &fixes.wrong {
                let (uncoded, advice) = (
                    format!("the wrong fix `{}` names no code", fix.name),
                    "Add the `code` that refuses it.",
                );
                self.require(fix.code.is_some(), (FIXES_FILE, &[id, &fix.name]), &uncoded, advice);
            }
            self.spelling(FIXES_FILE, fixes);
        }
    }
}
