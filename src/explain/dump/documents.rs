//! Cuts a saved text into documents, leaving out what a terminal or `cluster-info dump` put between them.

use crate::support::language::t;
use crate::support::yaml::YamlError;

/// What kubectl and its neighbours print beside their output.
const CHATTER: [&str; 10] = [
    "Warning: ",
    "WARNING: ",
    "warning: ",
    "Error from server",
    "No resources found",
    "Cluster info dumped",
    "```",
    "Pulled: ",
    "Digest: ",
    "Request log error",
];
const PROMPT_ENDS: [&str; 6] = ["$", "#", "%", ">", "❯", "➜"];
const COMMANDS: [&str; 11] =
    ["kubectl", "kubectl.exe", "k", "oc", "helm", "kustomize", "cat", "type", "jq", "sudo", "microk8s"];
const LOGS_BEGIN: &str = "==== START logs for ";
const LOGS_END: &str = "==== END logs for ";

pub(super) struct DumpDocument<'a> {
    /// Of its first line in the file, from 1.
    pub line: usize,
    pub text: &'a str,
}

pub(super) fn split(text: &str) -> Vec<DumpDocument<'_>> {
    let mut documents = Vec::new();
    // Where the open document began, and its first key.
    let mut open: Option<(usize, usize, Option<&str>)> = None;
    let (mut offset, mut in_logs) = (0, false);
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1).chain([text.len()]);
    for (number, end) in (1..).zip(ends) {
        let start = std::mem::replace(&mut offset, end);
        // Nearly every line is indented, and those only go on with their document.
        if text.as_bytes().get(start).is_none_or(|first| *first == b' ' && open.is_some()) {
            continue;
        }
        let whole = &text[start..end];
        let line = whole.trim_end();
        // Files that were joined keep their byte order marks.
        let line = line.trim_start_matches('\u{feff}');
        in_logs = in_logs || line.starts_with(LOGS_BEGIN);
        let is_marker = line == "..."
            || line.strip_prefix("---").is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\t']));
        let is_break = in_logs || is_marker || is_chatter(line) || is_prompt(line);
        // `kubectl get -o yaml >>file` puts no marker between two documents.
        let starts_again = open
            .is_some_and(|(_, _, first)| matches!(first, Some("apiVersion" | "kind")) && first == key(line));
        if (is_break || starts_again)
            && let Some((first_line, from, _)) = open.take()
        {
            documents.push(DumpDocument { line: first_line, text: &text[from..start] });
            if is_prompt(line) {
                documents.pop_if(|above| above.is_decoration());
            }
        }
        in_logs = in_logs && !line.contains(LOGS_END);
        let content = if is_marker && !in_logs {
            line[3..].trim_start()
        } else if is_break {
            ""
        } else {
            line
        };
        if open.is_none() && !content.trim_start().is_empty() && !content.trim_start().starts_with('#') {
            open = Some((number, start + whole.trim_end().len() - content.len(), key(content)));
        }
    }
    documents.extend(open.map(|(line, from, _)| DumpDocument { line, text: &text[from..] }));
    documents
}

/// A key of the outermost map.
fn key(line: &str) -> Option<&str> {
    let (key, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphabetic())?);
    (!key.is_empty() && (rest == ":" || rest.starts_with(": "))).then_some(key)
}

fn is_chatter(line: &str) -> bool {
    is_klog(line.as_bytes()) || CHATTER.iter().any(|start| line.starts_with(start))
}

/// `W0102 15:04:05.000000 ...`
fn is_klog(line: &[u8]) -> bool {
    matches!(line, [b'I' | b'W' | b'E', b'0' | b'1', _, _, _, b' ', _, _, b':', ..])
}

fn is_prompt(line: &str) -> bool {
    if line.starts_with([' ', '\t', '#', '{', '"', '\'', '-'])
        || line.starts_with("[{")
        || line.starts_with("[ ")
        || key(line).is_some()
    {
        return false;
    }
    let words: Vec<&str> = line.split_whitespace().take(12).collect();
    let ends_a_prompt = |word: &str| PROMPT_ENDS.iter().any(|end| word.ends_with(end));
    words.last().is_some_and(|last| ends_a_prompt(last))
        || words
            .first()
            .is_some_and(|first| COMMANDS.contains(first) || PROMPT_ENDS.contains(first) || *first == "PS")
        || words.windows(2).any(|pair| ends_a_prompt(pair[0]) || pair[1].ends_with("kubectl"))
}

impl DumpDocument<'_> {
    pub fn looks_like_json(&self) -> bool {
        let inside = self.text.trim_start_matches(['[', ' ', '\t', '\r', '\n']);
        inside.starts_with(']')
            || inside.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
    }

    /// The upper line of a prompt that takes two.
    fn is_decoration(&self) -> bool {
        self.text.trim().lines().count() == 1 && !self.text.trim_start().starts_with(['{', '['])
    }

    /// What is plainly something other than objects.
    pub fn unreadable(&self) -> Option<YamlError> {
        let first = self.text.lines().next()?;
        let is_header = matches!(first.split_whitespace().next(), Some("NAME" | "NAMESPACE"))
            && !first.contains(char::is_lowercase);
        let problem = if is_header {
            t!("files-table")
        } else if first.starts_with("Name:  ") {
            t!("files-describe")
        } else if first.contains('\0') {
            t!("files-not-text")
        } else {
            return None;
        };
        Some(YamlError { line: 1, problem })
    }

    /// The line of a template's action. Asked only of a document that could not be read, since a rendered one may
    /// hold such text too.
    pub fn unrendered(&self) -> Option<usize> {
        let is_action = |line: &str| {
            line.split("{{").skip(1).any(|rest| {
                rest.starts_with('-')
                    || rest.trim_start().starts_with(|c: char| c == '.' || c == '$' || c.is_ascii_lowercase())
            })
        };
        self.text.lines().position(is_action).filter(|_| !self.looks_like_json()).map(|index| index + 1)
    }
}
