//! The `holds` check: rules in CEL over named observations.

use std::time::Duration;

use serde_json::{Map, Value};

use super::kind::CheckKind;
use super::objection::{Judged, Objection, ROLLOUT};
use super::observation::modelled;
use super::{Evidence, Facts, Read, Reason, Status, observation};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{Bindings, Expression, Holds, Observe, Rule, START_VARIABLE, Values, fill_prose, plain};

/// The most of one value that a sentence quotes, and of a list.
const QUOTED: usize = 80;
const LISTED: usize = 4;

impl CheckKind for &Holds {
    fn reads(&self) -> Vec<Read> {
        observation::reads(&self.observe)
    }

    fn remember_start(&self, _id: &str, evidence: Evidence, facts: &mut Facts) {
        if uses_start(self) {
            let values = observation::values(&self.observe, evidence);
            facts.observed.insert(evidence.key(), values);
        }
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        if uses_start(self) && !evidence.facts.observed.contains_key(&evidence.key()) {
            return Status::Objected(Reason::StartUnknown {}.into());
        }
        judge(self, evidence).map(|()| evidence.passed(id, t!("passed-holds"))).into()
    }

    fn lasting(&self) -> Duration {
        Duration::from_secs(self.lasting.into())
    }
}

fn uses_start(wanted: &Holds) -> bool {
    // The parser is slow, so the text is asked first.
    let may_use =
        wanted.rules.iter().flat_map(Rule::expressions).filter(|own| own.text().contains(START_VARIABLE));
    may_use
        .filter_map(|own| own.compile().ok())
        .any(|own| own.variables.iter().any(|name| name == START_VARIABLE))
}

pub(super) fn judge(wanted: &Holds, evidence: Evidence) -> Judged {
    rules(wanted, evidence)?;
    let mut workloads = wanted.observe.values().filter_map(Observe::modelled);
    workloads.try_for_each(|workload| modelled::has_no_old_pods(workload, evidence))
}

/// A rule that cannot come true outranks an earlier one that still may.
pub(super) fn rules(wanted: &Holds, evidence: Evidence) -> Judged {
    let mut values = Map::new();
    for (name, observe) in &wanted.observe {
        match observation::value(observe, evidence) {
            Ok(value) => drop(values.insert(name.clone(), value)),
            // It is refused by the first rule that needs it, which may have the patience to wait for it.
            Err(objection)
                if matches!(objection.reason, Reason::ObjectMissing { .. }) && is_awaited(name, wanted) => {}
            // Only the rules that need it wait for it.
            Err(_) if observe.runs_a_command() => {}
            Err(objection) => return Err(objection),
        }
    }
    if let Some(start) = evidence.facts.observed.get(&evidence.key()) {
        values.insert(START_VARIABLE.to_owned(), start.clone().into());
    }
    let bindings = Bindings::new(&values);
    let objections =
        wanted.rules.iter().filter_map(|rule| judge_rule(rule, wanted, &values, &bindings, evidence).err());
    objections.min_by_key(Objection::rank).map_or(Ok(()), Err)
}

/// Whether a rule needs this observation, and each that does names its patience.
fn is_awaited(name: &str, wanted: &Holds) -> bool {
    let needs =
        |rule: &&Rule| rule.that.compile().is_ok_and(|own| own.variables.iter().any(|own| own == name));
    let mut rules = wanted.rules.iter().filter(needs).peekable();
    rules.peek().is_some() && rules.all(|rule| rule.within > Some(0))
}

fn judge_rule(
    rule: &Rule,
    wanted: &Holds,
    values: &Map<String, Value>,
    bindings: &Bindings,
    evidence: Evidence,
) -> Judged {
    let evaluate = |expression: &Expression| expression.compile()?.evaluate(bindings);
    let refusal = |problem: String| {
        let arguments =
            rule.with.iter().map(|(name, own)| (name.clone(), shown(evaluate(own).ok(), evidence)));
        evidence.refusal(&rule.code, arguments.collect(), problem)
    };
    let compiled = rule.that.compile().map_err(&refusal)?;
    let reads_status = compiled.fields.iter().any(|field| field == "status");
    let is_final = |name: &String| values.get(name).is_some_and(observation::is_finished_job);
    let may_change = !compiled.variables.iter().all(is_final);
    let patience =
        rule.within.map(|seconds| Duration::from_secs(seconds.into())).or(reads_status.then_some(ROLLOUT));
    let object_to = |reason: Reason| match patience.filter(|wait| may_change && !wait.is_zero()) {
        Some(wait) if rule.hopeless_if.as_ref().is_none_or(|own| evaluate(own) != Ok(true.into())) => {
            reason.after(wait)
        }
        _ => reason.into(),
    };
    for (name, observe) in wanted.observe.iter().filter(|(name, _)| compiled.variables.contains(name)) {
        match values.get(name) {
            Some(value) if reads_status => observation::has_a_true_status(value, evidence)?,
            Some(_) => {}
            None if observe.runs_a_command() => drop(observation::value(observe, evidence)?),
            None => drop(observation::value(observe, evidence).map_err(|missing| object_to(missing.reason))?),
        }
    }
    match compiled.evaluate(bindings) {
        Ok(Value::Bool(true)) => Ok(()),
        Ok(Value::Bool(false)) => Err(object_to(refusal(String::new()))),
        Ok(_) => Err(refusal("it is neither true nor false".to_owned()).into()),
        Err(problem) => {
            // It is the model that falls short, if the rule has a value once the unknown ones are guessed.
            let (mut guessed, mut doubt) = (values.clone(), None);
            for (name, value) in guessed.iter_mut().filter(|(name, _)| compiled.variables.contains(name)) {
                if let Some((guess, reason)) =
                    wanted.observe.get(name).and_then(|own| modelled::with_guesses(own, value))
                {
                    (*value, doubt) = (guess, doubt.or(Some(reason)));
                }
            }
            let doubt = doubt.filter(|_| compiled.evaluate(&Bindings::new(&guessed)).is_ok());
            Err(object_to(doubt.unwrap_or_else(|| refusal(observation::without_secrets(problem, evidence)))))
        }
    }
}

fn shown(value: Option<Value>, evidence: Evidence) -> String {
    let one = |value: &Value| -> String {
        observation::without_secrets(plain(value), evidence).chars().take(QUOTED).collect()
    };
    match value {
        Some(Value::Array(items)) if items.is_empty() => t!("detail-none"),
        Some(Value::Array(items)) => some_of(items.iter().map(one), LISTED),
        None | Some(Value::Null) => t!("detail-not-set"),
        Some(value) => one(&value),
    }
}

impl Evidence<'_> {
    /// A refusal with a code of the task's own. `problem` is for its author.
    pub(super) fn refusal(&self, code: &str, arguments: Values, problem: String) -> Reason {
        let sentence = self.sentence(self.task.prose.refusal(code), arguments);
        Reason::RuleBroken { code: code.to_owned(), sentence, problem }
    }

    /// What the task says of a check that has passed, if it says anything.
    pub(super) fn passed(&self, check: &str, otherwise: String) -> String {
        Some(self.sentence(self.task.prose.passed(check), Values::new()))
            .filter(|own| !own.is_empty())
            .unwrap_or(otherwise)
    }

    pub(super) fn sentence(&self, prose: &str, mut values: Values) -> String {
        let names = ["namespace", "other-namespace"].map(str::to_owned);
        values.extend(names.into_iter().zip(self.namespaces.all().map(str::to_owned)));
        fill_prose(&prose.replace('\n', " "), &values)
    }
}
