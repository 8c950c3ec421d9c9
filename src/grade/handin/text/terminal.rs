//! Reads a pasted terminal as the commands that were typed into it.

use lazy_regex::{regex_captures, regex_is_match, regex_replace};

use super::shell::Shell;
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
          | PS\s[A-Z]:\\[^>]*>
        )(?:\s+(.*))?$",
        line
    );
    found.map(|(_, typed)| typed)
}

pub fn is_command(line: &str) -> bool {
    regex_is_match!(r"^(?:sudo\s+)?(?:k8s-practice\s+)?(?:kubectl|k)\s+[a-z-]", line)
        && !line.starts_with("kubectl controls")
}

/// `None` for a script, which has no prompt outside its strings and heredocs.
pub fn commands(text: &str) -> Option<String> {
    let uncoloured = anstream::adapter::strip_str(text).to_string();
    let mut shell = Shell::default();
    let is_prompt = |line: &str| {
        let is_prompt = !shell.is_open() && after_prompt(line).is_some_and(|typed| !typed.is_empty());
        shell.read(line);
        is_prompt
    };
    if !uncoloured.lines().any(is_prompt) {
        return None;
    }
    let (mut commands, mut shell, mut is_last_running) = (Vec::<String>::new(), Shell::default(), false);
    for line in uncoloured.lines() {
        let typed = after_prompt(line).filter(|_| !shell.is_in_heredoc());
        let kept = if typed.is_none() && shell.is_open() {
            regex_replace!(
                r"^(?:(?:heredoc|d?quote|pipe|cmdsubst|cmdand|for|while|if|then) ?)*>(?: |$)",
                line,
                ""
            )
        } else if let Some(typed) = typed.or(is_command(line).then_some(line)) {
            // It was given up before its end, so it never ran.
            if shell.is_open() {
                commands.pop();
            }
            (shell, is_last_running) = (Shell::default(), true);
            commands.push(String::new());
            typed.into()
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
