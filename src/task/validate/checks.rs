//! What each kind of check needs of the task around it.

use std::collections::BTreeSet;

use super::Validator;
use crate::snapshot::{Protocol, kind_named};
use crate::support::text::is_dns_label;
use crate::task::exec::EXEC_VALUES;
use crate::task::holds::problem_in;
use crate::task::variables::names_in;
use crate::task::{Action, Check, Expect, Manifest, Namespaces, Part, Question, Rule, Traffic, Truth};

const MOST_REQUESTS: usize = 100;

impl Validator<'_> {
    pub(super) fn check(&self, check: &Check, beside: &[&Check]) -> Problem {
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
                let namespaces = Namespaces::new(&self.task.id, &self.task.spec.needs);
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
            Expect::Script(script) => script.problem(self.task, true).map_or(Ok(()), Err),
            Expect::Unchecked => {
                let is_alone = beside.iter().all(|own| own.keep || own.id == check.id) && !check.keep;
                unless(is_alone, "says that nothing can tell, beside a check that can", "Remove it.")?;
                let advice = "Give the step a real check.";
                unless(self.task.spec.needs.whole_cluster, "is only for a course of scripts", advice)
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
                    // What a tool makes, no manifest shows.
                    let is_known = name.contains("${")
                        || self.manifests.iter().any(is_it)
                        || self.task.spec.start.iter().any(Action::is_of_a_tool);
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
}

/// What is wrong with a check, and what to do about it.
type Problem = Result<(), (String, &'static str)>;

fn unless(holds: bool, problem: &str, suggestion: &'static str) -> Problem {
    if holds { Ok(()) } else { Err((problem.to_owned(), suggestion)) }
}
