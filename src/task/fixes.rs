//! `fixes.yaml`: the right and wrong fixes that prove a task.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixes {
    pub version: u32,
    pub steps: BTreeMap<String, StepFixes>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepFixes {
    pub solution: Vec<KubectlLine>,
    #[serde(default)]
    pub right: Vec<Fix>,
    #[serde(default)]
    pub wrong: Vec<Fix>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Fix {
    pub name: String,
    /// The code with which a wrong fix is refused.
    pub code: Option<String>,
    /// Only a real kubelet can judge it.
    #[serde(default)]
    pub needs_kubelet: bool,
    pub run: Vec<KubectlLine>,
}

/// Split as a shell would split it, and run without one.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct KubectlLine {
    pub arguments: Vec<String>,
}

impl TryFrom<String> for KubectlLine {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        match shlex::split(&line).as_deref() {
            Some([program, arguments @ ..]) if program == "kubectl" => {
                Ok(Self { arguments: arguments.to_vec() })
            }
            Some(_) => Err(format!("`{line}` does not begin with kubectl")),
            None => Err(format!("`{line}` has an unclosed quote")),
        }
    }
}
