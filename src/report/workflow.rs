//! The workflow commands of GitHub Actions.

use std::path::PathBuf;

/// The checkout, if this is a step of a workflow.
pub fn workspace() -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let is_a_step = variable("GITHUB_ACTIONS").is_some_and(|value| value == "true");
    is_a_step.then(|| variable("GITHUB_WORKSPACE").unwrap_or_else(|| ".".into()).into())
}

pub fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

pub fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
