//! How a verifier tells that a task is not solved.

use lazy_regex::{regex, regex_is_match};

use super::command::Command;

/// Those that a verifier prints only on a condition are taken.
const SIGNS: [&str; 9] = ["FAIL", "❌", "✗", "✘", "✖", "NOT OK", "Failed", "Incorrect", "ERROR"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failing {
    ByExit,
    ByPrinting(Vec<&'static str>),
    Never,
}

impl Failing {
    pub fn of(commands: &[Command]) -> Self {
        let is_failure = |command: &Command| match command.program() {
            "exit" => command.verb() != "0",
            "false" => !command.is_chained,
            _ => false,
        };
        let Some(last) = commands.iter().rfind(|command| command.function.is_none()) else {
            return Self::Never;
        };
        let is_quiet = |command: &Command| {
            command.printed().is_some()
                || (matches!(command.program(), "exit" | "true" | ":") && !is_failure(command))
        };
        let is_in = |function: &str, command: &Command| command.function.as_deref() == Some(function);
        let closing = commands.iter().rfind(|command| is_in(last.program(), command)).unwrap_or(last);
        let returns =
            commands.iter().any(|command| is_in(last.program(), command) && command.program() == "return");
        let may_end_badly = returns || !is_quiet(closing);
        let ends_in_a_test =
            last.depth == 0 && (returns || matches!(closing.program(), "[" | "[[" | "test" | "let"));
        // An exit that comes before the last such words only guards a precondition.
        let last_exit = commands.iter().rposition(is_failure);
        let is_decisive = |sign: &&str| {
            let says = |command: &Command| {
                command
                    .printed()
                    .filter(|_| !command.is_captured)
                    .is_some_and(|text| regex!(r"\$\{?\w+").replace_all(&text, "").contains(*sign))
            };
            let exiting =
                commands.iter().filter(|own| is_failure(own)).filter_map(|own| own.function.as_deref());
            let exiting: Vec<&str> = exiting.collect();
            let says_and_exits =
                |command: &Command| says(command) && exiting.iter().any(|function| is_in(function, command));
            commands.iter().rposition(says) > last_exit
                && !commands.iter().any(says_and_exits)
                && !(0..commands.len()).any(|at| says(&commands[at]) && is_certain(commands, at))
        };
        let stops_at_errors = commands.iter().any(|command| {
            command.program() == "set"
                && command.arguments().any(|flag| regex_is_match!("^(-[a-z]*e|errexit)", flag))
        });
        let follows_a_search = |at: usize| {
            commands[at].is_chained
                && at > 0
                && matches!(commands[at - 1].program(), "command" | "which" | "type")
        };
        let exits = (0..commands.len()).any(|at| is_failure(&commands[at]) && !follows_a_search(at));
        let signs: Vec<_> = SIGNS.into_iter().filter(is_decisive).collect();
        if !signs.is_empty() && !ends_in_a_test {
            Self::ByPrinting(signs)
        } else if may_end_badly || last.is_chained || exits || stops_at_errors {
            Self::ByExit
        } else {
            Self::Never
        }
    }
}

/// A script that passes cannot go round it.
fn is_certain(commands: &[Command], at: usize) -> bool {
    let is_on_the_way = |at: usize| {
        let own = &commands[at];
        let leaves = |earlier: &Command| {
            earlier.function == own.function
                && (earlier.program() == "return" || (earlier.program() == "exit" && earlier.verb() == "0"))
        };
        own.depth == usize::from(own.function.is_some())
            && !own.is_chained
            && !commands[..at].iter().any(leaves)
    };
    let is_called = |name: &str| {
        (0..commands.len()).any(|call| {
            commands[call].program() == name && commands[call].function.is_none() && is_on_the_way(call)
        })
    };
    is_on_the_way(at) && commands[at].function.as_deref().is_none_or(is_called)
}

#[cfg(test)]
mod tests {
    use super::super::shell;
    use super::Failing;

    #[test]
    fn a_verifier_fails_by_its_exit_by_its_words_or_never() {
        for (script, failing) in [
            ("kubectl get pod a", Failing::ByExit),
            ("kubectl get pod a && echo done", Failing::ByExit),
            ("if a; then echo ok; else echo FAIL; exit 1; fi", Failing::ByExit),
            ("if a; then echo ok; else echo FAIL; fi", Failing::ByPrinting(vec!["FAIL"])),
            ("b || exit 1\nif a; then echo ok; else echo ❌; fi", Failing::ByPrinting(vec!["❌"])),
            ("a || echo ✗\necho \"FAILED: $n\"", Failing::ByPrinting(vec!["✗"])),
            ("# exit 1\nkubectl get pods\necho 'then exit 1'", Failing::Never),
            ("if a; then echo FAIL; else date; fi", Failing::ByPrinting(vec!["FAIL"])),
            ("a || { echo FAIL; n=1; }\n[ -z \"$n\" ]", Failing::ByExit),
            ("a || echo FAIL\nb || echo ❌", Failing::ByPrinting(vec!["FAIL", "❌"])),
            ("command -v a || exit 1\nif a; then echo yes; else echo no; fi", Failing::Never),
            ("sum() { echo \"Failed: $n\"; }\na || echo ❌\nsum", Failing::ByPrinting(vec!["❌"])),
            ("no() { echo \"FAIL: $1\"; }\na || no pod", Failing::ByPrinting(vec!["FAIL"])),
            ("t() { a && return; echo FAIL; }\nt\necho done", Failing::ByPrinting(vec!["FAIL"])),
            ("if a; then exit 0; fi\necho FAIL", Failing::ByPrinting(vec!["FAIL"])),
            ("", Failing::Never),
        ] {
            assert_eq!(Failing::of(&shell::commands(script)), failing, "{script}");
        }
    }
}
