//! A script that solves a step, where the course's solution can be run as it stands.
//!
//! One that is put together wrongly would put the blame on the verifier, so any doubt means none.

use std::collections::BTreeSet;

use lazy_regex::{regex, regex_is_match};

use super::command::Command;
use super::markdown::{self, Piece};
use super::needs::Outside;
use super::paths::{self, quoted};
use super::remark::Loss;
use super::{roles, shell};

const APPLY: &str = "kubectl apply --force -f";

/// Whether a solution that is a script already can be run.
pub fn review_script(script: &str) -> Result<(), Loss> {
    let commands = shell::commands(script);
    let is_program = script.starts_with("#!");
    if commands.iter().any(needs_an_editor) || (!is_program && edits_unseen(script, &commands)) {
        Err(Loss::SolutionEdits)
    } else if commands.iter().any(|command| Outside::of(command).is_some()) {
        Err(Loss::SolutionGoesOutside)
    } else if has_placeholder(script) {
        Err(Loss::SolutionHasGaps)
    } else if commands.iter().any(never_ends) || (!is_program && !commands.iter().all(is_known)) {
        Err(Loss::SolutionIsNoScript)
    } else if commands.is_empty() || (!is_program && !commands.iter().any(Command::changes_something)) {
        Err(Loss::NoSolution)
    } else {
        Ok(())
    }
}

/// `--force` deletes and makes again what cannot be changed, such as a Pod.
pub fn applying(manifests: &[&str]) -> String {
    manifests.iter().fold("set -e\n".to_owned(), |script, file| script + APPLY + " " + &quoted(file) + "\n")
}

/// `is_given` tells whether the start leaves a file of that name.
pub fn from_markdown(pieces: &[Piece], is_given: &dyn Fn(&str) -> bool) -> Result<String, Loss> {
    let (mut parts, mut unnamed): (Vec<String>, Vec<(usize, &str)>) = (Vec::new(), Vec::new());
    let mut written = BTreeSet::new();
    for (lead, language, text) in chosen_blocks(pieces) {
        let is_shell = matches!(language, "bash" | "sh" | "shell" | "zsh" | "console")
            || (matches!(language, "" | "plain" | "text")
                && regex_is_match!(r"^(\$ )?(kubectl|k|helm) "m, text));
        if is_shell {
            let script = runnable_lines(text);
            for command in shell::commands(&script) {
                written.extend(command.output.as_deref().map(|file| paths::name(file).to_owned()));
                written.extend((command.program() == "tee").then(|| paths::name(command.verb()).to_owned()));
                for file in
                    command.manifests().filter(|_| command.is_kubectl(&["apply", "create", "replace"]))
                {
                    let is_new = written.insert(paths::name(file).to_owned());
                    match unnamed.pop() {
                        Some((at, manifest)) => parts[at] = fed(&format!("cat > {}", quoted(file)), manifest),
                        None if is_new && !is_given(paths::name(file)) => return Err(Loss::SolutionHasGaps),
                        None if is_new && !text.contains("sed ") && asks_for_edit(&lead) => {
                            return Err(Loss::SolutionEdits);
                        }
                        None => {}
                    }
                }
            }
            parts.push(script);
        } else if roles::is_manifest(text) && !regex_is_match!(r"^\s*(# *)?\.\.\."m, text) {
            unnamed.push((parts.len(), text));
            parts.push(fed(&format!("{APPLY} -"), text));
        } else if matches!(language, "yaml" | "yml" | "json" | "diff" | "dockerfile") || asks_for_edit(&lead)
        {
            return Err(Loss::SolutionEdits);
        }
    }
    let script = parts.concat();
    review_script(&script).map(|()| script)
}

/// Each with the words before it. Of several ways only the first is taken, and no clean-up or sample of output.
fn chosen_blocks(pieces: &[Piece]) -> Vec<(String, &str, &str)> {
    const PARAGRAPH: usize = 7;
    let (mut blocks, mut lead, mut skipped) = (Vec::new(), String::new(), None);
    for piece in pieces {
        match piece {
            Piece::Line(line) if line.trim().is_empty() => {}
            Piece::Line(line) => {
                let bold = line.starts_with("**").then_some((PARAGRAPH, line.as_str()));
                if let Some((level, title)) = markdown::heading(line).or(bold) {
                    let is_aside = regex_is_match!(
                        r"clean\s?-?up | tear\s?down | alternativ | optional | bonus | troubleshoot | ^\W*or\b
                          | common\s(mistake|pitfall|issue)
                          | \b(option|method|approach|way|solution)\s([2-9]|[B-D])\b"ix,
                        title
                    );
                    // All of a solution may be called optional.
                    let is_aside =
                        is_aside && !(blocks.is_empty() && regex_is_match!("optional.*solution"i, title));
                    skipped = skipped.filter(|own| *own < level).or(is_aside.then_some(level));
                }
                line.clone_into(&mut lead);
            }
            Piece::Code { language, text } => {
                let lead = std::mem::take(&mut lead);
                let is_aside = regex_is_match!(
                    r"^\W*(or\b|alternativ|expected|example output|output\b)|should (see|show|look)"i,
                    &lead
                );
                if skipped.is_none() && !is_aside {
                    blocks.push((lead, language.as_str(), text.as_str()));
                }
            }
        }
    }
    blocks
}

/// Without the lines that only look, and from a comment that offers another way or cleans up.
fn runnable_lines(block: &str) -> String {
    let has_prompts = block.starts_with("$ ");
    let block =
        if has_prompts { regex!(r"^(?:\$ (.*\n)|.*\n)"m).replace_all(block, "$1") } else { block.into() };
    let block = regex!(r"^# *(or\b|alternativ|clean ?-?up|(option|method) [2b])"im)
        .split(&block)
        .next()
        .unwrap_or_default();
    // A placeholder would be read as two redirections.
    let commands = shell::commands(&regex!(r"<[a-zA-Z][\w. -]*\w>").replace_all(block, "_"));
    let (mut kept, mut whole, mut first) = (String::new(), String::new(), 1);
    for (number, line) in (1..).zip(block.lines()) {
        whole = whole + line + "\n";
        if line.ends_with('\\') {
            continue;
        }
        let own: Vec<&Command> =
            commands.iter().filter(|command| (first..=number).contains(&command.line)).collect();
        let only_looks = !own.iter().any(|command| command.changes_something() || needs_an_editor(command));
        let is_whole = shlex::split(&whole).is_some()
            && own.iter().all(|command| command.depth == 0 && command.input.is_none());
        let is_useless = own.iter().any(|command| never_ends(command) || command.program() == "curl")
            || has_placeholder(&whole);
        if own.is_empty() || !(only_looks && is_whole && is_useless) {
            kept += &whole;
        }
        (whole, first) = (String::new(), number + 1);
    }
    kept
}

fn fed(command: &str, text: &str) -> String {
    let end = std::iter::successors(Some("MANIFEST".to_owned()), |end| Some(format!("{end}_")))
        .find(|end| !text.contains(end));
    format!("{command} <<'{0}'\n{text}{0}\n", end.unwrap_or_default())
}

fn asks_for_edit(text: &str) -> bool {
    regex_is_match!(r"\b(edit|modify|change|add|replace|remove|fix|update)\b"i, text)
}

/// It saves an object and applies it again, and the change between the two is only spoken of.
fn edits_unseen(script: &str, commands: &[Command]) -> bool {
    let is_applied = |file: &str| commands.iter().any(|command| command.manifests().any(|own| own == file));
    let is_spoken_of = regex_is_match!(r"^\s*#.*\b(edit|modify|add|change)\b"im, script);
    let saves = |command: &Command| {
        command.program() == "kubectl"
            && (command.verb() == "get" || is_spoken_of)
            && command.output.as_deref().is_some_and(is_applied)
    };
    let rewrites = commands.iter().any(|command| matches!(command.program(), "sed" | "yq" | "jq"));
    !rewrites && (commands.iter().any(saves) || regex_is_match!(r"^# *(then |now )?edit\b"im, script))
}

fn needs_an_editor(command: &Command) -> bool {
    (command.is_kubectl(&["edit"]) && !command.words.iter().any(|word| word.contains("EDITOR=")))
        || matches!(command.program(), "vi" | "vim" | "nvim" | "nano" | "emacs" | "code" | "$EDITOR")
}

fn has_placeholder(script: &str) -> bool {
    let placeholder = regex!(r"(^|[^<])<([a-zA-Z][\w. -]*\w)>");
    let mut lines =
        script.lines().filter(|line| !line.contains("</")).map(|line| line.split('#').next().unwrap_or(line));
    lines.any(|line| {
        placeholder.captures_iter(line).any(|found| !script.contains(&format!("</{}>", &found[2])))
    })
}

fn never_ends(command: &Command) -> bool {
    let ends_in_a_shell = command.words.last().is_some_and(|word| matches!(paths::name(word), "sh" | "bash"));
    command.program() == "watch"
        || command.starts_a_shell()
        || command.is_kubectl(&["port-forward", "proxy", "attach"])
        || (command.is_kubectl(&["get", "events"]) && command.has(&["-w", "--watch"]))
        || ((command.is_kubectl(&["logs"]) || command.program() == "tail")
            && command.has(&["-f", "--follow"]))
        || (command.is_kubectl(&["exec", "run", "debug"]) && command.has(&["-it", "-ti"]) && ends_in_a_shell)
}

/// What else begins a line is output, pasted in among the commands.
fn is_known(command: &Command) -> bool {
    regex_is_match!(
        r"^(|kubectl|helm|kustomize|cat|echo|printf|tee|sed|awk|e?grep|jq|yq|cut|tr|sort|uniq|head|tail|wc
          |base64|openssl|mkdir|cp|mv|rm|ls|cd|touch|chmod|sleep|export|set|for|test|\[\[?|true|break|read
          |diff|date|seq|tar|envsubst)$"x,
        command.program()
    )
}

#[cfg(test)]
mod tests {
    use super::super::markdown::pieces;
    use super::{Loss, from_markdown};

    fn script(text: &str) -> Result<String, Loss> {
        from_markdown(&pieces(text), &|_| false)
    }

    #[test]
    fn a_solution_is_put_together_only_where_nothing_is_left_to_the_reader() {
        let object = "```yaml\napiVersion: v1\nkind: Pod\nmetadata: {name: a}\n```\n";
        let whole = format!(
            "{object}```sh\nkubectl apply -f a.yaml\nkubectl get pods -w\nkubectl logs <pod> -n b\n```\n\
             ## Clean up\n```sh\nkubectl delete pod a\n```"
        );
        let written = script(&whole).unwrap();
        assert!(
            written.starts_with("cat > a.yaml") && written.ends_with("MANIFEST\nkubectl apply -f a.yaml\n"),
            "{written}"
        );
        for (block, loss) in [
            ("kubectl edit pod a", Loss::SolutionEdits),
            ("kubectl get pod a -o yaml > a.yaml\nkubectl apply -f a.yaml", Loss::SolutionEdits),
            ("kubectl delete pod <pod-name>", Loss::SolutionHasGaps),
            ("kubectl apply -f b.yaml", Loss::SolutionHasGaps),
            ("kubectl delete pod a\npod \"a\" deleted", Loss::SolutionIsNoScript),
            ("kubectl get pods", Loss::NoSolution),
        ] {
            assert_eq!(script(&format!("```bash\n{block}\n```")), Err(loss), "{block}");
        }
    }
}
