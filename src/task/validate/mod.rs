//! What a task's files must agree on, beyond their own shapes, for it to run at all.

mod checks;
mod fixes;
mod scripts;
mod sections;

use std::collections::BTreeSet;

use serde_json::json;

use super::prose::DEBRIEF;
use super::variables::check_spelling;
use super::{Action, Check, Expect, FIXES_FILE, FixLine, Manifest, Mistake, SPEC_FILE, StepFixes, Task};
use crate::support::text::is_dns_label;

pub(super) fn mistakes(task: &Task) -> Vec<Mistake> {
    let mut validator = Validator { task, found: Vec::new(), manifests: Vec::new() };
    validator.start();
    validator.whole_cluster();
    validator.steps();
    validator.draw();
    validator.prose();
    if task.has_solutions() {
        validator.fixes();
    }
    validator.found
}

struct Validator<'a> {
    task: &'a Task,
    manifests: Vec<Manifest>,
    found: Vec<Mistake>,
}

impl Validator<'_> {
    fn require(&mut self, holds: bool, (file, trail): (&str, &[&str]), problem: &str, suggestion: &str) {
        if !holds {
            self.found.push(self.task.folder.at(file, trail, problem).suggest(suggestion));
        }
    }

    fn spelling(&mut self, file: &str, value: &impl serde::Serialize) {
        self.found
            .extend(check_spelling(value).err().map(|problem| self.task.folder.misread(file, &problem)));
    }

    fn start(&mut self) {
        let (task, spec) = (self.task, &self.task.spec);
        let alone = spec.handouts.iter().filter(|name| !task.is_a_folder(name));
        let restored = spec.steps.iter().flat_map(|step| &step.restore).chain(alone).map(String::as_str);
        let fixes = task.fixes.steps.values().chain(task.fixes.faults.values()).flat_map(StepFixes::lines);
        for action in fixes.filter_map(FixLine::action) {
            self.action(FIXES_FILE, action);
            match action.file().map(|path| (path, task.manifests(path))) {
                Some((path, Err(mistake))) if task.folder.get(path).is_none() => {
                    let named = task.folder.at(FIXES_FILE, &[path], format!("`{path}`: {}", mistake.problem));
                    self.found.push(named.nearest(path, task.folder.files.keys().map(String::as_str)));
                }
                other => self.found.extend(other.and_then(|(_, manifests)| manifests.err())),
            }
        }
        for path in task.start_files().chain(restored).chain(task.drill_files()) {
            match task.manifests(path) {
                Ok(manifests) => {
                    self.spelling(path, &manifests.iter().map(|manifest| &manifest.body).collect::<Vec<_>>());
                    self.manifests.extend(manifests);
                }
                Err(mistake) if task.folder.get(path).is_none() => {
                    let named = task.folder.at(SPEC_FILE, &[path], format!("`{path}`: {}", mistake.problem));
                    self.found.push(named.nearest(path, task.folder.files.keys().map(String::as_str)));
                }
                Err(mistake) => self.found.push(mistake),
            }
        }
        for path in task.drill_files() {
            let is_within = !task.manifests(path).is_ok_and(|all| all.iter().any(Manifest::is_cluster_wide));
            let problem = "a drill applies a cluster-wide object";
            self.require(
                is_within,
                (SPEC_FILE, &[path]),
                problem,
                "A drill has to stay in the task's namespaces.",
            );
        }
        for action in &spec.start {
            self.spelling(SPEC_FILE, action);
            self.action(SPEC_FILE, action);
            let (is_a_copy, here) =
                (matches!(action, Action::Copy { .. }), (SPEC_FILE, &["start", "copy"][..]));
            self.require(
                !is_a_copy,
                here,
                "only a fix can copy a file",
                "Hand the file out as it should be.",
            );
        }
        let of_fixes = task.fixes.steps.values().flat_map(StepFixes::lines).filter_map(FixLine::action);
        let checks = json!(spec.steps.iter().map(|step| &step.checks).collect::<Vec<_>>());
        let enters_a_node =
            json!([spec.start, of_fixes.collect::<Vec<_>>(), checks]).to_string().contains(r#"{"onNode":{"#);
        self.require(
            spec.needs.node_shell || !enters_a_node,
            (SPEC_FILE, &["onNode"]),
            "it runs a command on a node, and does not say so",
            "Write `needs: {nodeShell: true}`.",
        );
        let has_other = spec.needs.other_namespace.is_some();
        for (problem, suggestion) in
            task.namespace_patches().filter_map(|own| own.namespace_problem(has_other))
        {
            self.require(false, (SPEC_FILE, &["start", "patch"]), &problem, suggestion);
        }
        let checks = || spec.steps.iter().flat_map(|step| &step.checks);
        let looks_elsewhere = self.manifests.iter().any(Manifest::is_elsewhere)
            || task.deletes_other_namespace()
            || checks().any(|check| check.in_other_namespace || matches!(check.expect, Expect::AliasFor(_)));
        self.require(
            spec.needs.other_namespace.as_deref().map_or(!looks_elsewhere, is_dns_label),
            (SPEC_FILE, &["version", "needs"]),
            "it uses another namespace, and does not give it a name of a-z, 0-9 and -",
            "Write `needs: {otherNamespace: SUFFIX}`.",
        );
    }

    fn action(&mut self, file: &str, action: &Action) {
        let of_script = || action.script()?.problem(self.task, false);
        if let Some((problem, suggestion)) =
            action.problem().or_else(|| self.task.tool_problem(action)).or_else(of_script)
        {
            let trail: Vec<&str> = problem.split('`').nth(1).into_iter().collect();
            self.require(false, (file, &trail), &format!("an action {problem}"), suggestion);
        }
    }

    fn steps(&mut self) {
        let task = self.task;
        let name = "the folder's name becomes a namespace, so it takes only a-z, 0-9 and -";
        self.require(is_dns_label(&task.id), (SPEC_FILE, &[]), name, "Rename the folder.");
        self.require(!task.spec.steps.is_empty(), (SPEC_FILE, &["steps"]), "it has no step", "Add one.");
        let (mut step_ids, mut question_ids) = (BTreeSet::from([DEBRIEF]), BTreeSet::new());
        for (index, step) in task.spec.steps.iter().enumerate() {
            let (id, here) = (&step.id, (SPEC_FILE, &["steps", &step.id][..]));
            self.require(
                step_ids.insert(id),
                here,
                &format!("the step id `{id}` is taken"),
                "Choose another.",
            );
            let unfailing = format!("step `{id}` has no check, so it could not fail");
            self.require(!step.checks.is_empty(), here, &unfailing, "Add one.");
            let questions = step.checks.iter().filter_map(Check::question).count();
            self.require(
                questions < 2,
                here,
                &format!("step `{id}` asks two questions"),
                "Make them parts of one.",
            );
            let (checks, mut check_ids) = (task.checks(index), BTreeSet::new());
            for check in &checks {
                let is_new = check_ids.insert(&check.id)
                    && (check.question().is_none() || question_ids.insert(&check.id));
                let here = (SPEC_FILE, &["steps", id, &check.id][..]);
                self.require(
                    is_new,
                    here,
                    &format!("the check id `{}` is taken", check.id),
                    "Choose another.",
                );
            }
            for check in &step.checks {
                self.spelling(SPEC_FILE, check);
                if let Err((problem, suggestion)) = self.check(check, &checks) {
                    let here = (SPEC_FILE, &["steps", id, &check.id][..]);
                    self.require(false, here, &format!("check `{}` {problem}", check.id), suggestion);
                }
            }
        }
    }

    fn draw(&mut self) {
        let (task, here) = (self.task, (SPEC_FILE, &["draw"][..]));
        let Some(draw) = &task.spec.draw else { return };
        let is_step = task.spec.steps.iter().any(|step| step.id == draw.step);
        self.require(
            is_step,
            here,
            &format!("`{}` names no step", draw.step),
            "Name the step that mends the faults.",
        );
        let can_deal = !draw.hands.is_empty() && !draw.hands.contains(&0) && draw.hands(0).is_some();
        self.require(can_deal, here, "its hands cannot be dealt", "Add targets, or faults of other groups.");
        for fault in &draw.faults {
            self.spelling(SPEC_FILE, fault);
            let is_solved = task.fixes.faults.get(&fault.id).is_some_and(|fixes| !fixes.solution.is_empty());
            let unsolved = format!("fault `{}` has no solution", fault.id);
            self.require(
                is_solved || !task.has_solutions(),
                (FIXES_FILE, &["faults"]),
                &unsolved,
                "Add one under `faults`.",
            );
        }
    }
}
