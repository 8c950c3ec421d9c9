//! The name and the course with which the program was called, so that the commands which it suggests can be typed.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const OWN: &str = "k8s-practice";
static LINK: OnceLock<Link> = OnceLock::new();
static OPTIONS: OnceLock<String> = OnceLock::new();
/// The commands that look a task up.
const ON_A_COURSE: [&str; 13] = [
    "start", "verify", "answer", "watch", "hint", "solution", "show", "list", "reset", "clean", "submit",
    "grade", "act",
];

struct Link {
    name: String,
    commands: Vec<String>,
}

/// What the user types, if `program` is one of the links that stand for this program.
pub fn link_name(program: &Path) -> Option<String> {
    match program.file_name()?.to_str()? {
        "kubectl-practice" => Some("kubectl practice".to_owned()),
        "run.sh" => Some(shlex::try_quote(program.to_str()?).ok()?.into_owned()),
        _ => None,
    }
}

/// Once for the process, before the first message.
pub fn choose(name: String, commands: Vec<String>) {
    let _ = LINK.set(Link { name, commands });
}

/// The options that name a course, for a shell, each with a space after it.
pub fn course_options(folders: &[PathBuf], is_trusted: bool) -> String {
    let option = |folder: &PathBuf| {
        let path = folder.to_string_lossy();
        // Neither may it read as an option, nor as this program's name before a command.
        let (start, end) =
            (if path.starts_with('-') { "./" } else { "" }, if path.ends_with(OWN) { "/" } else { "" });
        format!("--tasks {} ", shlex::try_quote(&format!("{start}{path}{end}")).unwrap_or_default())
    };
    folders.iter().map(option).chain(is_trusted.then(|| "--trust-tasks ".to_owned())).collect()
}

/// Once for the process: the [`course_options`] that the next command needs too, made printable.
pub fn carry(options: String) {
    if !options.is_empty() {
        let _ = OPTIONS.set(options);
    }
}

/// For a file that someone else reads: every command in the text that looks a task up gets these [`course_options`].
pub fn with_options(text: &str, options: &str) -> String {
    rename(text.to_owned(), ON_A_COURSE, &format!("{OWN} {options}"))
}

/// Every `k8s-practice COMMAND` in the text, as this user would type it. Doing it again changes nothing.
pub fn respell(text: &str) -> String {
    let (link, mut text) = (LINK.get(), text.to_owned());
    let name = link.map_or(OWN, |link| &link.name);
    if let Some(options) = OPTIONS.get() {
        text = rename(text, ON_A_COURSE, &format!("{name} {options}"));
    }
    rename(text, link.iter().flat_map(|link| &link.commands).map(String::as_str), &format!("{name} "))
}

fn rename<'a>(text: String, commands: impl IntoIterator<Item = &'a str>, start: &str) -> String {
    let one = |text: String, command| text.replace(&format!("{OWN} {command}"), &format!("{start}{command}"));
    commands.into_iter().fold(text, one)
}
