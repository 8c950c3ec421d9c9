//! `fixes.yaml`: the right and wrong fixes that prove a task.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::Action;
use crate::snapshot::kind_named;

use super::Cheats;

/// Its name among the fixes.
pub const SOLUTION: &str = "the solution";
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
    pub solution: Vec<FixLine>,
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
    pub run: Vec<FixLine>,
    /// For a question; by default, what the last command prints.
    pub answer: Option<String>,
}

impl StepFixes {
    pub fn solution(&self) -> Fix {
        let (run, answer) = (self.solution.clone(), self.answer.clone());
        Fix { name: SOLUTION.to_owned(), run, answer, ..Fix::default() }
    }

    pub fn others(&self) -> impl Iterator<Item = &Fix> {
        self.right.iter().chain(&self.wrong)
    }

    /// Of the solution and of all the others.
    pub fn lines(&self) -> impl Iterator<Item = &FixLine> {
        self.solution.iter().chain(self.others().flat_map(|fix| &fix.run))
    }
}

impl Fix {
    pub fn only_reads(&self) -> bool {
        self.run.iter().all(|line| match line {
            FixLine::Kubectl(line) => READING_VERBS.contains(&line.verb()),
            FixLine::Action(action) => matches!(action, Action::Wait(_)),
        })
    }

    pub fn is_about_nodes(&self) -> bool {
        self.run.iter().any(|line| match line {
            FixLine::Kubectl(line) => {
                matches!(line.arguments.get(1).map(String::as_str), Some("node" | "nodes"))
            }
            FixLine::Action(action) => {
                action.changes_nodes() || action.object().is_some_and(|own| kind_named(&own.kind) == "Node")
            }
        })
    }
}

/// A kubectl command, or an action.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum FixLine {
    Kubectl(KubectlLine),
    Action(Action),
}

impl FixLine {
    pub fn kubectl(&self) -> Option<&KubectlLine> {
        if let Self::Kubectl(line) = self { Some(line) } else { None }
    }

    pub fn action(&self) -> Option<&Action> {
        if let Self::Action(action) = self { Some(action) } else { None }
    }
}

impl From<KubectlLine> for FixLine {
    fn from(line: KubectlLine) -> Self {
        Self::Kubectl(line)
    }
}

impl fmt::Display for FixLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kubectl(line) => f.write_str(&line.text),
            Self::Action(action) => write!(f, "{}", serde_json::json!(action)),
        }
    }
}

/// A derived one would say of any mistake only that nothing fits.
impl<'de> Deserialize<'de> for FixLine {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LineVisitor)
    }
}

struct LineVisitor;

impl<'de> de::Visitor<'de> for LineVisitor {
    type Value = FixLine;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kubectl command or an action")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<FixLine, E> {
        KubectlLine::try_from(text.to_owned()).map(FixLine::Kubectl).map_err(E::custom)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<FixLine, A::Error> {
        Action::deserialize(MapAccessDeserializer::new(map)).map(FixLine::Action)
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
