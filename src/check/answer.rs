//! The `answer` check: what the learner typed, against what the cluster shows.

use std::collections::BTreeSet;

use super::objection::Judged;
use super::truth::{self, Answer};
use super::{Reason, Scene, reading};
use crate::support::language::t;
use crate::task::{Part, Question, Reads};

/// The share by which a size may be off.
const TOLERANCE: f64 = 0.25;
/// The most of an answer that a message quotes.
const QUOTED: usize = 200;

pub(super) fn judge(check: &str, question: &Question, scene: Scene) -> Judged<String> {
    let Some(typed) = scene.answer else {
        return if scene.facts.answered.contains(check) {
            Ok(t!("passed-answered"))
        } else {
            Err(Reason::NotAnswered {}.into())
        };
    };
    let mut refusal = None;
    for truth in truth::accepted(check, question, scene) {
        match compare(question, typed, &truth) {
            Ok(()) => return Ok(t!("passed-answer")),
            Err(reason) => refusal = refusal.or(Some(reason)),
        }
    }
    Err(refusal.unwrap_or(Reason::TruthUnknown {}).into())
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

pub fn compare(question: &Question, typed: &str, truth: &Answer) -> Result<(), Reason> {
    let given = reading::read(question, typed, truth)
        .filter(|given| given.iter().any(|part| !part.is_empty()))
        .ok_or_else(|| Reason::AnswerUnreadable { form: form(question), remark: String::new() })?;
    let quote = |text: String| text.replace('`', "'").chars().take(QUOTED).collect();
    let mut is_whole = true;
    for ((part, given), truth) in question.parts.iter().zip(&given).zip(truth) {
        let matches = |given: &String, true_one: &String| is_same(part.reads, given, true_one);
        if !given.iter().all(|value| truth.iter().any(|true_one| matches(value, true_one))) {
            return Err(Reason::WrongAnswer {
                answer: quote(spell_part(question, part, given)),
                remark: String::new(),
            });
        }
        let is_given = |true_one: &String| given.iter().any(|value| matches(value, true_one));
        is_whole &=
            if part.reads == Reads::Bytes { truth.iter().any(is_given) } else { truth.iter().all(is_given) };
    }
    if is_whole { Ok(()) } else { Err(Reason::AnswerIncomplete { answer: quote(spell(question, &given)) }) }
}

fn is_same(reads: Reads, given: &str, truth: &str) -> bool {
    let numbers = || given.parse::<f64>().ok().zip(truth.parse::<f64>().ok());
    match reads {
        Reads::Bytes => numbers().is_some_and(|(given, truth)| (given - truth).abs() <= truth * TOLERANCE),
        Reads::Number => numbers().is_some_and(|(given, truth)| (given - truth).abs() < f64::EPSILON),
        Reads::Version => format!("{truth}.").starts_with(&format!("{given}.")),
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The code of the refusal, for a question whose parts have these names, readings and truths.
    fn code(parts: &[(&str, &str, &str)], typed: &str) -> &'static str {
        let part = |(name, reads, _): &(&str, &str, &str)| json!({"name": name, "reads": reads, "truth": "etcdVersion", "also": {"a.io/gate": ["gate", "the feature gate"]}});
        let question =
            serde_json::from_value(json!({"parts": parts.iter().map(part).collect::<Vec<_>>()})).unwrap();
        let truth =
            parts.iter().map(|(.., truth)| truth.split_whitespace().map(str::to_owned).collect()).collect();
        assert_eq!(compare(&question, &spell(&question, &truth), &truth), Ok(()));
        compare(&question, typed, &truth).map_or_else(|reason| reason.code(), |()| "")
    }

    #[track_caller]
    fn assert_reads(parts: &[(&str, &str, &str)], right: &[&str], refused: &[(&str, &str)]) {
        for (typed, wanted) in right.iter().map(|typed| (*typed, "")).chain(refused.iter().copied()) {
            assert_eq!(code(parts, typed), wanted, "{typed}");
        }
    }

    #[test]
    fn names_are_a_set_however_they_are_typed() {
        assert_reads(
            &[("", "names", "web-a web-b")],
            &[
                "web-b web-a",
                "WEB-A,web-b",
                "pod/web-a\r\npods/web-b\r\n",
                "\u{feff}[\"web-a\", \"web-b\"]",
                "web-a и web-b.",
                "web-a, web-b입니다",
            ],
            &[
                ("web-a", "answer-incomplete"),
                ("web-a web-b web-c", "wrong-answer"),
                ("web", "wrong-answer"),
                (" , ", "answer-unreadable"),
            ],
        );
        assert_reads(
            &[("", "names", "10.0.0.1 fd00::1")],
            &["[FD00:0::1]:8080,10.0.0.1:8080", "10.0.0.1/32 fd00::1"],
            &[("10.0.0.10 fd00::1", "wrong-answer")],
        );
        assert_reads(
            &[("", "names", "a.io/gate")],
            &["A.io/gate", "gate", "the feature gate"],
            &[("b.io/gate", "wrong-answer")],
        );
    }

    #[test]
    fn parts_go_by_name_or_by_order() {
        assert_reads(
            &[("ready", "yesNo", "false"), ("serving", "yesNo", "true")],
            &[
                "false/true",
                "no yes",
                "Нет, да",
                "아니요 네",
                "serving=y ready=n",
                r#"{"ready":false,"serving":true}"#,
                "ready: no\nserving: yes",
            ],
            &[
                ("yes no", "wrong-answer"),
                ("no", "answer-unreadable"),
                ("not false, true", "answer-unreadable"),
                ("ready=no", "answer-incomplete"),
            ],
        );
        assert_reads(
            &[("cart", "names", "probe port"), ("mail", "names", ""), ("tax", "names", "replicas")],
            &["tax: replicas; cart: port, probe", "svc/cart=probe+port tax=replicas"],
            &[("cart=probe tax=port,replicas", "wrong-answer"), ("probe port replicas", "answer-unreadable")],
        );
    }

    #[test]
    fn numbers_versions_and_sizes_take_their_usual_dress() {
        assert_reads(
            &[("slices", "number", "3"), ("largest", "number", "100")],
            &["3,100", "3 slices, largest 100", "3개, 100개", "largest=100 slices=3"],
            &[("100 3", "wrong-answer"), ("3 100 56", "answer-unreadable"), ("3.5 100", "wrong-answer")],
        );
        assert_reads(
            &[("", "version", "1.34.3")],
            &["1.34", "v1.34.3", "Server Version: v1.34.3-eks-1"],
            &[("1.3", "wrong-answer"), ("1.34.1", "wrong-answer"), ("1", "answer-unreadable")],
        );
        assert_reads(
            &[("endpoints", "bytes", "21500000"), ("slice", "bytes", "13000000 7500000")],
            &[
                "21.5MB 13MB",
                "21,5 МБ и 7 МБ",
                "21,500,000 13,000,000",
                "21 500 000, 13 000 000",
                "21500000,13000000",
                "slice=12MiB endpoints=0.02GB",
                "2150만 1300만 바이트",
                "~21 megabytes, 13000 kB",
            ],
            &[("21 13", "wrong-answer"), ("21MB 33MB", "wrong-answer"), ("21MB", "answer-unreadable")],
        );
    }

    #[test]
    fn no_text_makes_the_reader_panic() {
        let (mut random, pieces) = (
            fastrand::Rng::with_seed(7),
            ["a", "b", "=", ":", ",", ".", "/", " ", "1", "000", "v", "МБ", "만", "[", "-", "İ", "e9"],
        );
        for _ in 0..2000 {
            let typed: String =
                (0..random.usize(..12)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            for (reads, truth) in
                [("names", "x"), ("number", "7"), ("yesNo", "true"), ("version", "7.7"), ("bytes", "7777")]
            {
                assert_ne!(code(&[("a", reads, truth), ("b", reads, truth)], &typed), "", "{typed}");
            }
        }
    }
}
