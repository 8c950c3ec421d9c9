//! What a task's files must agree on, beyond their own shapes, for it to run at all.

use std::collections::BTreeSet;

use super::exec::EXEC_VALUES;
use super::holds::problem_in;
use super::prose::{self, DEBRIEF, HintLevel};
use super::variables::{check_spelling, names_in};
use super::{
    Action, Check, Expect, FIXES_FILE, FixLine, Manifest, Mistake, Part, Question, Rule, SPEC_FILE,
    StepFixes, Task, Traffic, Truth,
};
use crate::snapshot::{Protocol, kind_named};
use crate::support::language::Language;
use crate::support::text::is_dns_label;

const MOST_REQUESTS: usize = 100;

pub(super) fn mistakes(task: &Task) -> Vec<Mistake> {
    let mut validator = Validator { task, found: Vec::new(), manifests: Vec::new() };
    validator.start();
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
        let restored =
            spec.steps.iter().flat_map(|step| &step.restore).chain(&spec.handouts).map(String::as_str);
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
        }
        let has_other = spec.needs.other_namespace.is_some();
        for (problem, suggestion) in
            task.namespace_patches().filter_map(|own| own.namespace_problem(has_other))
        {
            self.require(false, (SPEC_FILE, &["start", "patch"]), &problem, suggestion);
        }
        let checks = || spec.steps.iter().flat_map(|step| &step.checks);
        let looks_elsewhere = self.manifests.iter().any(Manifest::is_elsewhere)
            || checks().any(|check| check.in_other_namespace || matches!(check.expect, Expect::AliasFor(_)));
        self.require(
            spec.needs.other_namespace.as_deref().map_or(!looks_elsewhere, is_dns_label),
            (SPEC_FILE, &["version", "needs"]),
            "it uses another namespace, and does not give it a name of a-z, 0-9 and -",
            "Write `needs: {otherNamespace: SUFFIX}`.",
        );
    }

    fn action(&mut self, file: &str, action: &Action) {
        if let Some((problem, suggestion)) = action.problem() {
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

    fn check(&self, check: &Check, beside: &[&Check]) -> Problem {
        match &check.expect {
            Expect::BackedBy(backed) | Expect::AliasFor(backed) => {
                unless(!backed.workloads.is_empty(), "names no workload", "List the pods' workloads.")?;
                for backend in &backed.workloads {
                    unless(backend.replicas > 0, "would pass with no replicas", "Ask for one or more.")?;
                    unless(
                        !backend.or_any || !backend.labels.is_empty(),
                        "would take any workload",
                        "Give `labels`.",
                    )?;
                }
                unless(
                    backed.headless || !backed.ports.is_empty(),
                    "names no port",
                    "List those that clients call.",
                )
            }
            Expect::Manual(manual) => {
                unless(!manual.hosts.is_empty(), "names no host", "List the pods that stand in for them.")?;
                manual.hosts.iter().try_for_each(|host| self.applies_pod("leads to", host))
            }
            Expect::Traffic(traffic) | Expect::Dns(traffic) => self.requests(check, traffic, beside),
            Expect::Answer(question) => {
                unless(!check.keep, "is a question, which cannot be kept", "Remove `keep`.")?;
                self.question(question)
            }
            Expect::Holds(holds) => {
                holds.problem().map_or(Ok(()), Err)?;
                holds.rules.iter().try_for_each(|rule| self.sentence(rule))
            }
            Expect::Access(access) => {
                let namespaces = super::Namespaces::new(&self.task.id, &self.task.spec.needs);
                access.problem(&namespaces, namespaces.pick(check.in_other_namespace)).map_or(Ok(()), Err)
            }
            Expect::Admission(admission) => admission.problem(self.task).map_or(Ok(()), Err),
            Expect::Exec(exec) => {
                exec.problem().map_or(Ok(()), Err)?;
                exec.codes().try_for_each(|code| self.names_only(code, &EXEC_VALUES))
            }
            Expect::Drill(drill) => {
                let traffic = beside.iter().filter(|own| matches!(own.expect, Expect::Traffic(_)));
                drill.problem(&traffic.map(|own| own.id.as_str()).collect::<Vec<_>>()).map_or(Ok(()), Err)?;
                drill.requests.iter().try_for_each(|own| self.names_only(&own.code, &["detail"]))?;
                drill.rules().try_for_each(|rule| self.sentence(rule))
            }
            Expect::Connects(connects) => connects.problem().map_or(Ok(()), Err),
            Expect::Guards(guards) => {
                let lifted = guards.lift.keys().map(|own| (own.kind.to_string(), &own.name));
                let mut named =
                    lifted.chain(guards.bystanders.iter().map(|own| (own.kind.clone(), &own.name)));
                named.try_for_each(|(kind, name)| {
                    let is_it = |own: &Manifest| {
                        own.kind.eq_ignore_ascii_case(kind_named(&kind)) && own.name == *name
                    };
                    let problem = format!("names {kind}/{name}, which the start does not apply");
                    let is_known = name.contains("${") || self.manifests.iter().any(is_it);
                    unless(is_known, &problem, "Name an object of the start.")
                })
            }
            Expect::Quarantined(_)
            | Expect::OneTakenOut(_)
            | Expect::Terminating(_)
            | Expect::SamePods(_)
            | Expect::Healthy(_)
            | Expect::OwnZones
            | Expect::Hinted(_)
            | Expect::Absent(_)
            | Expect::Field(_) => Ok(()),
        }
    }

    fn sentence(&self, rule: &Rule) -> Problem {
        let given: Vec<&str> = rule.with.keys().map(String::as_str).collect();
        self.names_only(&rule.code, &given).map_err(|(problem, _)| (problem, "Add it under `with`."))
    }

    /// For a sentence whose values are the check's to give.
    fn names_only(&self, code: &str, given: &[&str]) -> Problem {
        let is_given = |name: &&str| ["namespace", "other-namespace"].contains(name) || given.contains(name);
        names_in(self.task.prose.refusal(code)).find(|name| !is_given(name)).map_or(Ok(()), |name| {
            Err((format!("has no value for ${{{name}}} in the sentence of `{code}`"), "Remove it there."))
        })
    }

    fn requests(&self, check: &Check, traffic: &Traffic, beside: &[&Check]) -> Problem {
        let is_lookup = matches!(check.expect, Expect::Dns(_));
        let leads_the_way = |other: &&Check| {
            let (ports, headless) = match &other.expect {
                Expect::BackedBy(backed) | Expect::AliasFor(backed) => (&backed.ports, backed.headless),
                Expect::Manual(manual) => (&manual.ports, false),
                _ => return false,
            };
            other.service() == Some(&traffic.service)
                && other.in_other_namespace == check.in_other_namespace
                && headless == is_lookup
                && (is_lookup || ports.iter().any(|port| port.protocol == Protocol::Tcp))
        };
        let with = if is_lookup { "`headless: true`" } else { "a cluster IP and a TCP port" };
        let problem = format!("needs a backedBy check on Service {}, with {with}", traffic.service);
        unless(beside.iter().any(leads_the_way), &problem, "Add one to the step.")?;
        unless(
            (1..=MOST_REQUESTS).contains(&traffic.requests),
            "sends too few or too many requests",
            "Ask for 1 to 100.",
        )?;
        self.applies_pod("sends from", &traffic.from)
    }

    fn applies_pod(&self, verb: &str, name: &str) -> Problem {
        let is_there =
            self.manifests.iter().any(|pod| pod.kind == "Pod" && pod.name == name && !pod.is_elsewhere());
        unless(
            is_there,
            &format!("{verb} pod {name}, which the start does not apply"),
            "Add that Pod to a manifest.",
        )
    }

    fn question(&self, question: &Question) -> Problem {
        let names: BTreeSet<&str> = question.parts.iter().map(|part| part.name.as_str()).collect();
        unless(!names.is_empty(), "asks for nothing", "Give it a part.")?;
        let are_named = names.len() == question.parts.len() && names.iter().all(|name| is_dns_label(name));
        unless(
            question.parts.len() == 1 || are_named,
            "has parts without names of their own",
            "Name each, in a-z.",
        )?;
        question.parts.iter().flat_map(Part::truths).try_for_each(|truth| match truth {
            Truth::RefusedServices(id) => {
                let is_step = |step| self.task.step_id(step) == id && !self.task.asks(step);
                unless(
                    (0..self.task.spec.steps.len()).any(is_step),
                    &format!("names `{id}`"),
                    "Name a step that is no question.",
                )
            }
            Truth::Is(values) => unless(!values.is_empty(), "has no true answer", "List one under `is`."),
            Truth::Computed(own) => problem_in(&own.value, &own.observe).map_or(Ok(()), Err),
            Truth::Drawn(target) => {
                let is_target =
                    self.task.spec.draw.as_ref().is_some_and(|draw| draw.targets.contains(target));
                unless(is_target, &format!("names `{target}`"), "Name a target of the draw.")
            }
            _ => Ok(()),
        })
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

    fn prose(&mut self) {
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
        let debrief = task.has_solutions().then_some(DEBRIEF);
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
        let known: Vec<String> = needed().map(str::to_owned).chain(hints).chain(optional).collect();
        for section in task.prose.sections.keys().filter(|section| !known.contains(section)) {
            let stray =
                task.folder.at(file, &[&format!("## {section}")], format!("`## {section}` names no step"));
            self.found.push(stray.nearest(section, known.iter().map(String::as_str)));
        }
    }

    fn fixes(&mut self) {
        let task = self.task;
        for (index, step) in task.spec.steps.iter().enumerate() {
            let is_drawn = task.spec.draw.as_ref().is_some_and(|draw| draw.step == step.id);
            let solves = |fixes: &StepFixes| {
                !fixes.solution.is_empty() || (task.asks(index) && fixes.answer.is_some())
            };
            let is_solved = is_drawn || task.fixes.steps.get(&step.id).is_some_and(solves);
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

/// What is wrong with a check, and what to do about it.
type Problem = Result<(), (String, &'static str)>;

fn unless(holds: bool, problem: &str, suggestion: &'static str) -> Problem {
    if holds { Ok(()) } else { Err((problem.to_owned(), suggestion)) }
}
