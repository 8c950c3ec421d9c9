//! What goes with `needs.wholeCluster`, and what does not.

use super::Validator;
use crate::support::text::is_dns_label;
use crate::task::SPEC_FILE;

impl Validator<'_> {
    pub(super) fn whole_cluster(&mut self) {
        let (spec, needs) = (&self.task.spec, &self.task.spec.needs);
        let is_a_word = |name: &String| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "._+-".contains(c))
        };
        for (key, is_set) in [
            ("namespace", needs.namespace.is_some()),
            ("programs", !needs.programs.is_empty()),
            ("nodeNames", !needs.node_names.is_empty()),
        ] {
            let (problem, advice) =
                (format!("`{key}` is for scripts"), "Remove it, or add `wholeCluster: true`.");
            self.require(needs.whole_cluster || !is_set, (SPEC_FILE, &["needs", key]), &problem, advice);
        }
        let are_names = needs.namespace.as_deref().is_none_or(is_dns_label)
            && needs.programs.iter().chain(&needs.node_names).all(is_a_word);
        let problem = "a namespace, a program or a node under `needs` has no plain name";
        self.require(are_names, (SPEC_FILE, &["needs"]), problem, "Write each as one word, with no path.");
        self.require(
            !needs.whole_cluster || (needs.other_namespace.is_none() && !needs.many_pods),
            (SPEC_FILE, &["wholeCluster"]),
            "a task that has the whole cluster gets no second namespace and no fleet",
            "Let a script make what it needs.",
        );
        for step in &spec.steps {
            for action in &step.start {
                let (here, problem) =
                    ((SPEC_FILE, &["steps", &step.id, "start"][..]), "a step can begin only with scripts");
                self.require(
                    action.script().is_some(),
                    here,
                    problem,
                    "Move the action to the task's `start`.",
                );
                self.spelling(SPEC_FILE, action);
                self.action(SPEC_FILE, action);
            }
        }
    }
}
