//! Finds the answer in a file, without what people write around it.

use lazy_regex::{regex_captures, regex_replace};

use super::terminal::after_prompt;
use super::{said, typography};

/// The options of `k8s-practice` that take a value.
const OPTIONS: [&str; 6] = ["--task", "--tasks", "--lang", "--output", "-o", "--home"];

pub fn of(text: &str) -> String {
    let lines: Vec<&str> = said(text).filter(|line| !line.starts_with("```")).collect();
    // In a pasted terminal, the last try is the one that was accepted.
    if let Some(typed) = lines.iter().rev().find_map(|line| typed(line)) {
        return typed;
    }
    let bare = |line: &&str| {
        let line = labelled(line).map_or(*line, |(_, rest)| rest);
        let line = regex_replace!(r"^[0-9][.)]\s+", line, "");
        regex_replace!(r"(?i)^\**(?:answer|ответ|정답|답)(?:[ -]?[0-9])?\**\s*:\**\s*", &line, "")
            .into_owned()
    };
    let answer =
        lines.iter().filter(|line| after_prompt(line).is_none()).map(bare).collect::<Vec<_>>().join("\n");
    super::encoding::composed(answer.replace('\u{a0}', " ").trim())
}

/// What stands under each `Step N:`.
pub fn sections(text: &str) -> Vec<(usize, String)> {
    let mut sections: Vec<(usize, String)> = Vec::new();
    for line in said(text) {
        match (labelled(line), sections.last_mut()) {
            (Some((number, rest)), _) => sections.push((number, rest.to_owned())),
            (None, Some((_, answer))) => answer.extend(["\n", line]),
            (None, None) => {}
        }
    }
    sections.retain(|(_, answer)| !answer.trim().is_empty());
    sections
}

fn labelled(line: &str) -> Option<(usize, &str)> {
    let (_, before, after, rest) = regex_captures!(
        r"(?i)^\**(?:(?:step|question|q|шаг|вопрос|단계)\s*([0-9]{1,2})|([0-9]{1,2})\s*단계)\**(?:\s*[:)]|\.(?:\s|$)|\s[-–—]\s|$)\**\s*(.*)$",
        line
    )?;
    Some(([before, after].concat().parse().ok()?, rest))
}

/// The answer that this `k8s-practice answer` command gives.
fn typed(line: &str) -> Option<String> {
    let line = labelled(line).map_or(line, |(_, rest)| rest);
    let line = typography::plain(after_prompt(line).unwrap_or(line).trim_matches('`'));
    let (_, rest) = regex_captures!(r"^(?:\S*/)?k8s-practice\s+(.*)$", &line)?;
    let all = shlex::split(rest).unwrap_or_else(|| rest.split_whitespace().map(str::to_owned).collect());
    let (mut all, mut words) = (all.into_iter(), Vec::new());
    while let Some(word) = all.next() {
        if OPTIONS.contains(&word.as_str()) {
            all.next();
        } else if !word.starts_with("--") {
            words.push(word);
        }
    }
    words.split_first().filter(|(command, _)| *command == "answer").map(|(_, answer)| answer.join(" "))
}
