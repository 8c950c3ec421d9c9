//! Makes a file ready to run, after whatever an editor, a terminal or a word processor did to it.

pub mod answer;
pub mod encoding;
pub mod prose;
mod shell;
mod terminal;
#[cfg(test)]
mod tests;
mod typography;

use lazy_regex::{regex_captures, regex_is_match};

use self::shell::ShellSyntax;
use super::form::WorkForm;

pub struct Ready {
    pub text: String,
    /// It completes "NAME ...".
    pub damage: Option<String>,
}

impl Ready {
    /// A clean file comes out as it went in.
    pub fn of(bytes: &[u8], form: WorkForm) -> Self {
        let (mut text, guessed) = encoding::text(bytes);
        let mut damage = Vec::new();
        if let Some(name) = guessed.filter(|_| said(&text).any(|line| !line.is_ascii())) {
            damage.push(format!("is not UTF-8, and its encoding was taken for {name}"));
        }
        let mut mend = |repair: &dyn Fn(&str) -> Option<String>, what: &str| {
            if let Some(mended) = repair(&text) {
                text = mended;
                damage.push(what.to_owned());
            }
        };
        let is_run = matches!(form, WorkForm::Script | WorkForm::Manifest);
        if is_run {
            mend(&|text| unfenced(text, form), "has Markdown fences, and only what is inside them was used");
        }
        let typeset =
            "had curly quotes, long dashes or odd spaces from a word processor, which were made plain";
        if form == WorkForm::Script {
            mend(&terminal::commands, "was read as a pasted terminal, without its prompts and output");
            mend(&typography::script, typeset);
            mend(&prose::as_comments, "has sentences among its commands, which were left out");
        } else if form == WorkForm::Manifest {
            mend(&terminal::without_prompts, "has a terminal's prompts, which were left out");
            mend(&typography::manifest, typeset);
        }
        if is_run && said(&text).any(typography::is_typeset) {
            damage.push("has curly quotes, long dashes or odd spaces that were left as they are".to_owned());
        }
        Self { text, damage: (!damage.is_empty()).then(|| damage.join(", and ")) }
    }
}

/// The lines that are neither blank nor comments.
pub fn said(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Whether it has more than a template does.
pub fn has_substance(text: &str) -> bool {
    said(text).any(|line| !regex_is_match!(r"^(?:---|(?:set|shopt)(?: +[-+a-zA-Z]+)+ *;? *(?:#.*)?)$", line))
}

pub fn has_commands(text: &str) -> bool {
    text.starts_with("#!") || calls_kubectl(text)
}

fn calls_kubectl(text: &str) -> bool {
    text.lines().any(|line| terminal::is_command(terminal::after_prompt(line).unwrap_or(line).trim_start()))
}

pub fn looks_like_work(text: &str) -> bool {
    calls_kubectl(text) || has_objects(text) || text.contains(r#""apiVersion""#)
}

pub fn has_objects(text: &str) -> bool {
    regex_is_match!(r"(?m)^kind:", text)
}

/// What the fences hold, but for those of another language. A script may well write a fence into a file.
fn unfenced(text: &str, form: WorkForm) -> Option<String> {
    let (mut shell, mut kept) = (ShellSyntax::default(), None::<String>);
    // Within a fence, whether it is wanted.
    let mut fence = None;
    for line in text.lines() {
        let marked = regex_captures!(
            r"^(?:```+|~~~+) *([a-zA-Z-]*) *$",
            if form == WorkForm::Script { line.trim_start() } else { line }
        );
        match (marked, fence) {
            (Some(_), Some(is_wanted)) => {
                fence = None;
                kept.get_or_insert_default().push_str(if is_wanted && form == WorkForm::Manifest {
                    "---\n"
                } else {
                    ""
                });
            }
            (Some((_, language)), None) if !shell.is_quoting() => {
                let is_data = ["yaml", "yml", "json"].contains(&language);
                fence = Some(
                    language.is_empty() || (language != "output" && is_data == (form == WorkForm::Manifest)),
                );
            }
            (_, Some(true)) => kept.get_or_insert_default().extend([line, "\n"]),
            (_, None) if form == WorkForm::Script && kept.is_none() => drop(shell.read(line)),
            _ => {}
        }
    }
    kept.filter(|kept| !kept.is_empty())
}
