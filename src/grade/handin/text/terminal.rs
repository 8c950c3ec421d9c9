//! Reads a pasted terminal as the commands that were typed into it.

use std::borrow::Cow;

use lazy_regex::{regex_captures, regex_is_match, regex_replace, regex_replace_all};

use super::shell::ShellSyntax;
use super::typography;

/// What was typed, if the line begins with a prompt. A bare `#` is a comment, not root's prompt.
pub fn after_prompt(line: &str) -> Option<&str> {
    let found = regex_captures!(
        r"(?x)^\s*(?:\([^()]*\)\s)?(?:
            [$%❯]
          | ➜\s+\S+(?:\s+git:\(\S+\))?(?:\s✗)?
          | [A-Za-z0-9_.-]+@[A-Za-z0-9_.-]+(?::[^$\#]*?|\s\S+\s?)?[$\#%]
          | \[[A-Za-z0-9_.-]+@[^\]]+\][$\#]
          | [A-Za-z0-9_.-]+:\S+\s[A-Za-z0-9_.-]+\$
          | (?:[a-z]*sh-[0-9.]+|controlplane(?::\S*)?\s?|~\S*\s?)[$\#]
          | [A-Za-z0-9_.-]+@[A-Za-z0-9_.-]+\s[~/][^>]*>
          | PS\s(?:[A-Z]:\\|/)[^>]*>
        )(?:\s+(.*))?$",
        line
    );
    let in_cmd = || regex_captures!(r"^[A-Z]:\\[^>]*>(.*)$", line);
    // Output has such numbers too.
    let in_history =
        || regex_captures!(r"^\s*[0-9]+\*?\s+(.*)$", line).filter(|(_, typed)| is_command(typed));
    found.or_else(in_cmd).or_else(in_history).map(|(_, typed)| typed)
}

/// What it prints may look like commands, and was never run.
fn shows_text(command: &str) -> bool {
    regex_is_match!(
        r"^(?:cat|bat|less|more|head|tail|type|grep|echo|printf|man|(?:\S*/)?k8s-practice)\s",
        command
    ) && !is_command(command)
}

/// Windows PowerShell drops the quotes of an argument unless they are escaped, also within single quotes.
fn as_meant<'a>(typed: &'a str, line: &str) -> Cow<'a, str> {
    if line.starts_with("PS ") {
        regex_replace_all!(r"'[^']*'", typed, |quoted: &str| quoted.replace("\\\"", "\""))
    } else {
        typed.into()
    }
}

pub fn is_command(line: &str) -> bool {
    regex_is_match!(r"^(?:sudo\s+)?(?:k8s-practice\s+)?(?:kubectl|k)\s+[a-z-]", line)
        && !line.starts_with("kubectl controls")
}

/// `None` for a script, which has no prompt outside its strings and heredocs.
pub fn commands(text: &str) -> Option<String> {
    let uncoloured = anstream::adapter::strip_str(text).to_string();
    let mut shell = ShellSyntax::default();
    let is_prompt = |line: &str| {
        let is_prompt = !shell.is_open() && after_prompt(line).is_some_and(|typed| !typed.is_empty());
        shell.read(line);
        is_prompt
    };
    if !uncoloured.lines().any(is_prompt) {
        return None;
    }
    let (mut commands, mut shell, mut is_last_running) =
        (Vec::<String>::new(), ShellSyntax::default(), false);
    for line in uncoloured.lines() {
        let typed = after_prompt(line).filter(|_| !shell.is_in_heredoc());
        let is_shown = commands.last().is_some_and(|last| shows_text(last));
        let kept = if typed.is_none() && shell.is_open() {
            regex_replace!(
                r"^(?:(?:heredoc|d?quote|pipe|cmdsubst|cmdand|for|while|if|then) ?)*>(?: |$)",
                line,
                ""
            )
        } else if let Some(typed) = typed.or((is_command(line) && !is_shown).then_some(line)) {
            // It was given up before its end, so it never ran.
            if shell.is_open() {
                commands.pop();
            }
            (shell, is_last_running) = (ShellSyntax::default(), true);
            commands.push(String::new());
            as_meant(typed, line)
        } else {
            // Nobody is there to press Ctrl-C again.
            if line.contains("^C") && std::mem::take(&mut is_last_running) {
                commands.pop();
            }
            continue;
        };
        shell.read(&typography::plain(&kept));
        if let Some(command) = commands.last_mut() {
            command.extend([&kept, "\n"]);
        }
    }
    commands.retain(|command| !command.trim().is_empty() && !command.trim_end().ends_with("^C"));
    Some(commands.concat())
}

/// For a manifest that was copied with the command that printed it.
pub fn without_prompts(text: &str) -> Option<String> {
    let is_prompt = |line: &str| !line.starts_with(char::is_whitespace) && after_prompt(line).is_some();
    text.lines()
        .any(is_prompt)
        .then(|| text.lines().flat_map(|line| [if is_prompt(line) { "---" } else { line }, "\n"]).collect())
}
