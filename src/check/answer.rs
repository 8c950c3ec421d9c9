//! The `answer` check: what the learner typed, against what the cluster shows.

mod ports;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use self::ports::AnswerPorts;
use super::facts::Answer;
use super::kind::CheckKind;
use super::objection::Judged;
use super::reading::{self, Given, Unreadable};
use super::truth;
use super::{Evidence, Facts, Read, Reason, Status};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{Part, Question, Reads, fill_prose};

/// The share by which a size may be off.
const TOLERANCE: f64 = 0.25;
/// The most of an answer that a message quotes.
const QUOTED: usize = 200;

impl CheckKind for &Question {
    fn reads(&self) -> Vec<Read> {
        self.parts.iter().flat_map(Part::truths).flat_map(truth::reads).collect()
    }

    fn remember_start(&self, id: &str, evidence: Evidence, facts: &mut Facts) {
        if self.as_of_start {
            facts.truths.insert(id.to_owned(), truth::read(self, evidence));
        }
    }

    fn remember_step(&self, id: &str, evidence: Evidence, facts: &mut Facts) {
        // A step that begins again keeps what it knew, if that can no longer be seen.
        let truth =
            (!self.as_of_start).then(|| truth::read(self, evidence)).filter(|forms| !forms.is_empty());
        facts.truths.extend(truth.map(|truth| (id.to_owned(), truth)));
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        judge(id, self, evidence).into()
    }
}

fn judge(check: &str, question: &Question, evidence: Evidence) -> Judged<String> {
    let Some(typed) = evidence.answer else {
        return if evidence.facts.answered.contains(check) {
            Ok(t!("passed-answered"))
        } else {
            Err(Reason::NotAnswered {}.into())
        };
    };
    let truths = truth::accepted(check, question, evidence);
    if truths.is_empty() {
        return Err(Reason::TruthUnknown {}.into());
    }
    let ports = &AnswerPorts::of(evidence.snapshot, evidence.namespace);
    let attempt = Attempt { question, typed, namespace: evidence.namespace, ports };
    if truths.iter().any(|truth| attempt.is_right(truth)) {
        return Ok(t!("passed-answer"));
    }
    Err(attempt.refusal(|given| known_mistake(check, question, given, &truths, evidence)).into())
}

/// As the check does, where nothing but the true answer is known of the cluster.
pub fn compare(question: &Question, typed: &str, truth: &Answer) -> Result<(), Reason> {
    let attempt = Attempt { question, typed, namespace: "", ports: &AnswerPorts::default() };
    if attempt.is_right(truth) { Ok(()) } else { Err(attempt.refusal(|_| None)) }
}

struct Attempt<'a> {
    question: &'a Question,
    typed: &'a str,
    namespace: &'a str,
    ports: &'a AnswerPorts,
}

impl Attempt<'_> {
    fn is_right(&self, truth: &Answer) -> bool {
        reading::read(self.question, self.typed, Some(truth), self.namespace).is_ok_and(|given| {
            let mut parts = self.question.parts.iter().zip(&given).zip(truth);
            parts.all(|((part, given), truth)| fits(part.reads, given, truth))
                && !given.iter().flatten().any(|value| self.ports.contradict(value))
        })
    }

    /// It is not given the truth, so that a near guess is told no more than a far one.
    fn refusal(&self, known_mistake: impl Fn(&[Vec<Given>]) -> Option<String>) -> Reason {
        let (question, answer) = (self.question, quoted(self.typed));
        let unreadable = |remark| Reason::AnswerUnreadable { form: form(question), remark };
        let given = match reading::read(question, self.typed, None, self.namespace) {
            Ok(given) => given,
            Err(Unreadable::Shape) => return unreadable(t!("answer-shape")),
            Err(Unreadable::Word(word)) => return unreadable(t!("answer-odd-word", word = quoted(&word))),
            Err(Unreadable::Key(key)) => {
                let keys = some_of(question.parts.iter().map(|part| format!("`{}`", part.name)), usize::MAX);
                return unreadable(t!("answer-odd-key", key = quoted(&key), keys));
            }
        };
        if question
            .parts
            .iter()
            .zip(&given)
            .any(|(part, given)| given.is_empty() && !part.truth.can_be_empty())
        {
            return Reason::AnswerIncomplete { answer };
        }
        Reason::WrongAnswer {
            answer,
            remark: known_mistake(&given).unwrap_or_else(|| t!("answer-all-counts")),
        }
    }
}

/// The task's sentence on it. Whether the other parts are right has no bearing, or it would give them away.
fn known_mistake(
    check: &str,
    question: &Question,
    given: &[Vec<Given>],
    truths: &[Answer],
    evidence: Evidence,
) -> Option<String> {
    let made = question.parts.iter().zip(given).enumerate().find_map(|(index, (part, given))| {
        let is_given = |values: &BTreeSet<String>| fits(part.reads, given, values);
        let is_right = truths.iter().filter_map(|truth| truth.get(index)).all(is_given);
        part.mistakes
            .iter()
            .find(|(_, mistake)| !is_right && truth::in_each_form(mistake, evidence).iter().any(is_given))
    });
    let task = evidence.task;
    let step = (0..task.spec.steps.len())
        .find(|step| task.question(*step).is_some_and(|(own, _)| own.id == check))?;
    let sentence = fill_prose(task.prose.mistake(task.step_id(step), made?.0), &evidence.facts.values);
    Some(on_one_line(&sentence)).filter(|sentence| !sentence.is_empty())
}

fn fits(reads: Reads, given: &[Given], truth: &BTreeSet<String>) -> bool {
    let is_true = |given: &Given| truth.iter().any(|true_one| is_same(reads, &given.value, true_one));
    let is_given = |true_one: &String| given.iter().any(|given| is_same(reads, &given.value, true_one));
    given.iter().all(is_true)
        && if reads == Reads::Bytes { truth.iter().any(is_given) } else { truth.iter().all(is_given) }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As it was typed, but fit to stand between backticks.
fn quoted(typed: &str) -> String {
    let whole = on_one_line(&typed.replace('`', "'").replace('\u{feff}', ""));
    let mut letters = whole.chars();
    let shown: String = letters.by_ref().take(QUOTED).collect();
    shown + letters.next().map_or("", |_| "...")
}

fn is_same(reads: Reads, given: &str, truth: &str) -> bool {
    let numbers = || given.parse::<f64>().ok().zip(truth.parse::<f64>().ok());
    match reads {
        Reads::Bytes => numbers().is_some_and(|(given, truth)| (given - truth).abs() <= truth * TOLERANCE),
        Reads::Number => numbers().is_some_and(|(given, truth)| (given - truth).abs() < f64::EPSILON),
        Reads::Version => format!("{}.", truth.trim_start_matches('v')).starts_with(&format!("{given}.")),
        Reads::Names | Reads::YesNo => given == truth.to_lowercase(),
    }
}

fn form(question: &Question) -> String {
    let blank = |part: &Part| match part.reads {
        Reads::Names => "NAME",
        Reads::Number => "N",
        Reads::YesNo => "yes|no",
        Reads::Version => "X.Y",
        Reads::Bytes => "SIZE",
    };
    spell(question, &question.parts.iter().map(|part| [blank(part).to_owned()].into()).collect())
}

/// An answer as the learner would type it.
pub fn spell(question: &Question, answer: &Answer) -> String {
    let parts = question.parts.iter().zip(answer).filter(|(_, values)| !values.is_empty());
    parts.map(|(part, values)| spell_part(question, part, values)).collect::<Vec<_>>().join(" ")
}

fn spell_part(question: &Question, part: &Part, values: &BTreeSet<String>) -> String {
    // Of several sizes, any one is right.
    let shown = values.iter().take(if part.reads == Reads::Bytes { 1 } else { usize::MAX });
    let list = shown.map(String::as_str).collect::<Vec<_>>().join(",");
    if question.parts.len() > 1 { format!("{}={list}", part.name) } else { list }
}
