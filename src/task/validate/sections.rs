//! The sections that a task's prose has to have, and those that it may.

use std::collections::BTreeSet;

use super::Validator;
use crate::support::language::Language;
use crate::support::text::is_dns_label;
use crate::task::SPEC_FILE;
use crate::task::prose::{self, DEBRIEF, HintLevel};

impl Validator<'_> {
    pub(super) fn prose(&mut self) {
        let (task, file) = (self.task, &prose::file(Language::En));
        self.require(!task.prose.title.is_empty(), (file, &[]), "it has no `# Title`", "Begin it with one.");
        let steps = || task.spec.steps.iter().map(|step| step.id.as_str());
        let mut mistakes = BTreeSet::new();
        for (index, step) in steps().enumerate() {
            let parts = task.question(index).into_iter().flat_map(|(_, question)| &question.parts);
            mistakes.extend(
                parts.flat_map(|part| part.mistakes.keys()).map(|id| prose::mistake_section(step, id)),
            );
        }
        for code in task.own_codes() {
            let problem = format!("the code `{code}` is not of a-z, 0-9 and -");
            self.require(is_dns_label(code), (SPEC_FILE, &[code]), &problem, "Choose another.");
            mistakes.insert(prose::refusal_section(code));
        }
        let drills = task.spec.steps.iter().flat_map(|step| &step.checks).filter(|own| own.drill().is_some());
        mistakes.extend(drills.map(|check| prose::drill_section(&check.id)));
        let debrief = (task.has_solutions() && !task.spec.needs.whole_cluster).then_some(DEBRIEF);
        let needed = || steps().chain(debrief).chain(mistakes.iter().map(String::as_str));
        for section in needed() {
            let empty = format!("it has no text under `## {section}`");
            self.require(
                !task.prose.brief(section).is_empty(),
                (file, &[section]),
                &empty,
                "Write that section.",
            );
        }
        let hints = steps().flat_map(|step| HintLevel::ALL.map(|level| level.section(step)));
        let checks = task.spec.steps.iter().flat_map(|step| &step.checks);
        let optional =
            checks.map(|check| prose::passed_section(&check.id)).chain(steps().map(prose::symptom_section));
        let known: Vec<String> =
            needed().map(str::to_owned).chain(hints).chain(optional).chain([DEBRIEF.to_owned()]).collect();
        for section in task.prose.sections.keys().filter(|section| !known.contains(section)) {
            let stray =
                task.folder.at(file, &[&format!("## {section}")], format!("`## {section}` names no step"));
            self.found.push(stray.nearest(section, known.iter().map(String::as_str)));
        }
    }
}
