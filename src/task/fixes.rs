//! `fixes.yaml`: the right and wrong fixes that prove a task.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Cheats;

/// The verbs of kubectl that change nothing.
const READING_VERBS: [&str; 6] = ["get", "describe", "explain", "logs", "version", "wait"];

/// The fixes that prove a task of k8s-practice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fixes {
    pub version: u32,
    pub steps: BTreeMap<String, StepFixes>,
    /// For each fault of the task's draw.
    #[serde(default)]
    pub faults: BTreeMap<String, StepFixes>,
    /// With this key, or with `guards` in the task, a cheat that still passes fails `task test`.
    pub cheats: Option<Cheats>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StepFixes {
    /// What `solution` shows. For a question, the commands that show the answer.
    pub solution: Vec<KubectlLine>,
    /// For a question; by default, what the last command prints.
    pub answer: Option<String>,
    #[serde(default)]
    pub right: Vec<Fix>,
    #[serde(default)]
    pub wrong: Vec<Fix>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Fix {
    pub name: String,
    /// The code with which a wrong fix is refused.
    pub code: Option<String>,
    /// Only a real kubelet can judge it.
    #[serde(default)]
    pub needs_kubelet: bool,
    /// Its verdict rests on probes or traffic, which simulated nodes only predict.
    #[serde(default)]
    pub probes_or_traffic: bool,
    /// The API server rejects its last command.
    #[serde(default)]
    pub rejected: bool,
    #[serde(default)]
    pub run: Vec<KubectlLine>,
    /// For a question; by default, what the last command prints.
    pub answer: Option<String>,
}

impl StepFixes {
    pub fn solution(&self) -> Fix {
        let (run, answer) = (self.solution.clone(), self.answer.clone());
        Fix { name: "the solution".to_owned(), run, answer, ..Fix::default() }
    }

    pub fn others(&self) -> impl Iterator<Item = &Fix> {
        self.right.iter().chain(&self.wrong)
    }
}

impl Fix {
    pub fn only_reads(&self) -> bool {
        self.run.iter().all(|line| READING_VERBS.contains(&line.verb()))
    }
}

/// A kubectl command, split as a shell would split it, and run without one.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct KubectlLine {
    /// As the author wrote it.
    pub text: String,
    pub arguments: Vec<String>,
}

impl KubectlLine {
    pub fn verb(&self) -> &str {
        self.arguments.first().map_or("", String::as_str)
    }
}

impl TryFrom<String> for KubectlLine {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match shlex::split(&text).as_deref() {
            Some([program, arguments @ ..]) if program == "kubectl" => {
                Ok(Self { arguments: arguments.to_vec(), text })
            }
            Some(_) => Err(format!("`{text}` does not begin with kubectl")),
            None => Err(format!("`{text}` has an unclosed quote")),
        }
    }
}

impl From<KubectlLine> for String {
    fn from(line: KubectlLine) -> Self {
        line.text
    }
}
