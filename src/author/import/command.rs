//! One command of a shell script, and what it does.

use lazy_regex::regex_is_match;

use super::paths;

#[derive(Clone, Debug, Default)]
pub struct Command {
    /// The script that has it, once that is known.
    pub file: String,
    pub line: usize,
    pub words: Vec<String>,
    /// Its here-document.
    pub input: Option<String>,
    /// The files after `<` and `>`.
    pub read: Option<String>,
    pub output: Option<String>,
    /// How many blocks are around it.
    pub depth: usize,
    pub function: Option<String>,
    /// It follows `&&`, `||` or `|`.
    pub is_chained: bool,
    /// It is the condition of a loop.
    pub is_loop: bool,
    /// It is within `$(...)`, so nobody sees what it prints.
    pub is_captured: bool,
}

impl Command {
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    /// From the program on, without assignments and programs that only start it.
    pub fn call(&self) -> &[String] {
        let is_prefix = |(index, word): (usize, &String)| {
            regex_is_match!(r"^(\w+\+?=|(sudo|exec|env|time|timeout|nohup|xargs|eval)$)", word)
                || (index > 0 && regex_is_match!(r"^(-|[0-9]+[smh]?$|\{\}$)", word))
        };
        &self.words[self.words.iter().enumerate().take_while(|word| is_prefix(*word)).count()..]
    }

    /// Empty for an assignment.
    pub fn program(&self) -> &str {
        match self.call().first().map_or("", |word| paths::name(word)) {
            "k" => "kubectl",
            other => other,
        }
    }

    /// For kubectl, without the command that it runs in a container.
    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        let is_kubectl = self.program() == "kubectl";
        self.call().iter().skip(1).map(String::as_str).take_while(move |word| !is_kubectl || *word != "--")
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.arguments().any(|word| words.contains(&word.split('=').next().unwrap_or(word)))
    }

    /// The arguments that are no flags.
    pub fn operands(&self) -> impl Iterator<Item = &str> {
        let before = std::iter::once("").chain(self.arguments());
        let takes_value = |flag| matches!(flag, "-n" | "--namespace" | "--context" | "--kubeconfig" | "--as");
        let pairs = before.zip(self.arguments());
        pairs
            .filter(move |(before, word)| !word.starts_with('-') && !takes_value(*before))
            .map(|(_, word)| word)
    }

    pub fn verb(&self) -> &str {
        self.operands().next().unwrap_or_default()
    }

    pub fn is_kubectl(&self, verbs: &[&str]) -> bool {
        self.program() == "kubectl" && verbs.contains(&self.verb())
    }

    /// What follows `-f`.
    pub fn manifests(&self) -> impl Iterator<Item = &str> {
        let pairs = self.arguments().zip(self.arguments().skip(1));
        pairs
            .filter(|(flag, file)| matches!(*flag, "-f" | "--filename") && *file != "-")
            .map(|(_, file)| file)
    }

    pub fn changes_cluster(&self) -> bool {
        const VERBS: [&str; 16] = [
            "apply",
            "create",
            "delete",
            "patch",
            "replace",
            "set",
            "label",
            "annotate",
            "scale",
            "expose",
            "run",
            "taint",
            "cordon",
            "uncordon",
            "drain",
            "autoscale",
        ];
        (self.is_kubectl(&VERBS) && !self.has(&["--dry-run", "--rm"]))
            || (self.is_kubectl(&["rollout"]) && !self.has(&["status", "history"]))
            || self.is_kubectl(&["certificate"])
            || (self.program() == "helm"
                && matches!(self.verb(), "install" | "upgrade" | "rollback" | "uninstall"))
    }

    pub fn changes_something(&self) -> bool {
        self.changes_cluster()
            || self.output.is_some()
            || matches!(self.program(), "tee" | "cp" | "mv" | "mkdir" | "touch" | "rm" | "chmod")
            || (matches!(self.program(), "sed" | "yq") && self.has(&["-i"]))
            || self.is_kubectl(&["cp"])
            || (self.is_kubectl(&["config"])
                && self.arguments().any(|word| regex_is_match!("^(set|use)", word)))
    }

    /// What it writes to the terminal, if that is all it does.
    pub fn printed(&self) -> Option<String> {
        match self.program() {
            _ if self.output.is_some() => None,
            "echo" | "printf" => Some(self.arguments().collect::<Vec<_>>().join(" ")),
            "cat" => self.input.clone(),
            _ => None,
        }
    }

    pub fn starts_a_shell(&self) -> bool {
        matches!(self.program(), "bash" | "sh" | "zsh")
            && !self.is_chained
            && self.input.is_none()
            && self.read.is_none()
            && (self.arguments().next().is_none() || self.has(&["-i", "--rcfile", "--init-file"]))
    }
}
