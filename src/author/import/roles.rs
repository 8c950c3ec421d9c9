//! What a file is for, by the names that people give them.

use lazy_regex::{regex, regex_is_match};

use super::paths;

/// In the order in which several of them run.
const SET_UP: [&str; 9] =
    ["setup", "init", "prepare", "prep", "provision", "deploy", "start", "break", "inject"];
const VERIFIER: [&str; 11] = [
    "verify",
    "verifier",
    "verification",
    "check",
    "checker",
    "validate",
    "validator",
    "validation",
    "grade",
    "grader",
    "test",
];
const CLEAN_UP: [&str; 5] = ["cleanup", "clean", "reset", "teardown", "destroy"];
const SOLUTION: [&str; 6] = ["solution", "solutions", "solve", "solved", "answer", "answers"];
/// The likelier first.
const BRIEF: [&str; 10] = [
    "question",
    "task",
    "exercise",
    "problem",
    "challenge",
    "instructions",
    "scenario",
    "prompt",
    "lab",
    "readme",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// With its rank among the others, as has a brief.
    SetUp(usize),
    Verifier,
    CleanUp,
    SolutionScript,
    SolutionManifest,
    SolutionText,
    Brief(usize),
    Hint,
    Debrief,
    /// Markdown under any other name, or the rest of a folder of answers.
    Notes,
    /// The source's own description of the task.
    Description,
    Broken,
    Yaml,
    Licence,
    Other,
}

impl Role {
    pub fn of(path: &str) -> Self {
        let name = paths::name(path).to_lowercase();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let stem = regex!("(set|clean|tear)[-_ ](up|down)").replace_all(stem, "$1$2");
        let words: Vec<&str> = stem.split(|c: char| !c.is_ascii_alphabetic()).collect();
        let rank = |names: &[&str]| names.iter().position(|name| words.contains(name));
        let has = |names: &[&str]| rank(names).is_some();
        let is_among_answers = SOLUTION.contains(&paths::name(paths::parent(path)).to_lowercase().as_str());
        match extension {
            _ if is_licence(&name) => Self::Licence,
            "sh" | "bash" if has(&CLEAN_UP) => Self::CleanUp,
            "sh" | "bash" if has(&VERIFIER) && !has(&["setup"]) => Self::Verifier,
            "sh" | "bash" if has(&SOLUTION) || stem == "fix" => Self::SolutionScript,
            "sh" | "bash" if stem == "question" => Self::Brief(0),
            "sh" | "bash" => rank(&SET_UP).map_or(Self::Other, Self::SetUp),
            "yaml" | "yml" if matches!(&*stem, "task" | "mission" | "meta" | "metadata") => Self::Description,
            "yaml" | "yml" if has(&SOLUTION) || has(&["fixed"]) || is_among_answers => Self::SolutionManifest,
            "yaml" | "yml" if stem == "broken" => Self::Broken,
            "yaml" | "yml" => Self::Yaml,
            "json" if stem == "index" => Self::Description,
            "md" | "markdown" | "txt" | "" if has(&["hint", "hints", "tip", "tips"]) => Self::Hint,
            "md" | "markdown" if has(&SOLUTION) || is_among_answers => Self::SolutionText,
            "txt" if has(&["solution"]) => Self::SolutionText,
            "md" | "markdown" | "txt" if has(&["debrief", "finish", "explanation"]) => Self::Debrief,
            "md" | "markdown" => rank(&BRIEF).map_or(Self::Notes, Self::Brief),
            _ if is_among_answers => Self::Notes,
            "txt" | "" if BRIEF.contains(&&*stem) => rank(&BRIEF).map_or(Self::Other, Self::Brief),
            _ => Self::Other,
        }
    }

    /// Whether a script may want it beside itself without naming it.
    pub fn is_material(self) -> bool {
        matches!(self, Self::SetUp(_) | Self::Verifier | Self::Broken | Self::Yaml | Self::Other)
    }
}

pub fn is_licence(name: &str) -> bool {
    regex_is_match!(r"^(licen[cs]e|copying|notice|authors)([-_][\w.-]*)?(\.(md|txt|rst|lesser))?$"i, name)
        && !regex_is_match!(r"\.(sh|bash|ya?ml|json)$"i, name)
}

/// A folder that holds one side of a task, or of the course, and is no task itself.
pub fn is_part(folder: &str) -> bool {
    regex_is_match!(
        "^(task|question|prep|setup|start|answers?|solutions?|hints|verify|checks?|validation|scripts?|\
         manifests?|k8s|yaml|files|assets|artifacts|lib|bin|common|shared|docs?|tests?|tools|utils|hack|_?template)$"i,
        paths::name(folder)
    )
}

/// Whether a YAML text has a whole object of Kubernetes.
pub fn is_manifest(text: &str) -> bool {
    regex_is_match!("^apiVersion:"m, text)
        && regex_is_match!("^kind:"m, text)
        && regex_is_match!("^(metadata|items):"m, text)
}
