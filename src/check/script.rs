//! The `script` check, apart from the running: what a verifier's exit code and words mean. And a step that has none.

use lazy_regex::regex;

use super::kind::CheckKind;
use super::{Evidence, Read, Reason, Status};
use crate::support::language::t;
use crate::support::text::shortened;
use crate::task::Script;

const MOST_LINES: usize = 25;
const LONGEST_QUOTE: usize = 300;

pub(super) struct Unchecked;

impl CheckKind for Unchecked {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn judge(&self, _id: &str, _evidence: Evidence) -> Status {
        Status::Objected(Reason::NoVerifier {}.into())
    }
}

impl CheckKind for &Script {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn judge(&self, _id: &str, _evidence: Evidence) -> Status {
        Status::Deferred(t!("unchecked-script", script = self.run))
    }
}

/// The lines that have anything on them, without their colours.
pub fn lines(output: &str) -> Vec<String> {
    let plain = regex!(r"\x1b\[[0-9;?]*[A-Za-z]").replace_all(output, "");
    plain.lines().map(str::trim_end).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// As many of the last as are worth showing.
pub fn last_lines(mut all: Vec<String>) -> Vec<String> {
    all.split_off(all.len().saturating_sub(MOST_LINES))
}

/// The first that reads like a complaint, or else the last.
pub fn telling_line(lines: &[String]) -> String {
    let complaint = regex!(r"(?i)\b(fail(ed|ure)?|error)\b|[❌✗✘]");
    let line = lines.iter().find(|line| complaint.is_match(line)).or(lines.last());
    line.map_or_else(|| t!("script-silent"), |line| shortened(line.trim(), LONGEST_QUOTE))
}

/// As kubectl says that it was not the command that failed.
pub fn blames_the_cluster(lines: &[String]) -> bool {
    let complaint = regex!(
        r"Unable to connect|connection to the server|connection reset|etcdserver:|\((InternalError|ServiceUnavailable|Timeout|TooManyRequests)\)"
    );
    lines.iter().any(|line| complaint.is_match(line))
}

pub fn refusal(script: &Script, has_succeeded: bool, lines: &[String]) -> Option<Reason> {
    let marked = lines.iter().find(|line| script.fails_if_prints.iter().any(|mark| line.contains(mark)));
    let said = telling_line(marked.map_or(lines, std::slice::from_ref));
    (marked.is_some() || !has_succeeded).then(|| Reason::ScriptRefuses { script: script.run.clone(), said })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verifier_refuses_by_its_exit_code_or_by_its_mark() {
        for (mark, has_succeeded, output, said) in [
            (None, true, "FAIL: not looked for", None),
            (None, false, "checking\n\x1b[0;31m❌ no pod\x1b[0m\nTry again\n", Some("❌ no pod")),
            (None, false, "checking\r\nno pod\r\n\r\n", Some("no pod")),
            (Some("WRONG"), true, "0 errors\nW\x1b[1mRONG port\nScore: 1/2", Some("WRONG port")),
            (Some("WRONG"), true, "Score: 2/2", None),
        ] {
            let script = Script {
                fails_if_prints: mark.into_iter().map(str::to_owned).collect(),
                ..Script::default()
            };
            let wanted = said.map(|said| Reason::ScriptRefuses { script: String::new(), said: said.into() });
            assert_eq!(refusal(&script, has_succeeded, &lines(output)), wanted, "{output}");
        }
    }
}
