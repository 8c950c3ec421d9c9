//! How a script of the course is run.

use super::command::Command;
use super::draft::{Draft, HOME};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum WorkingFolder {
    #[default]
    Own,
    Task,
    Course,
    Home,
}

#[derive(Default)]
pub struct Script {
    pub path: String,
    pub folder: WorkingFolder,
    pub arguments: Vec<String>,
    pub may_fail: bool,
    pub fails_if_prints: Vec<&'static str>,
}

/// What a course's own program would have passed, going by the variables that take them.
pub fn arguments(draft: &Draft, path: &str, commands: &[Command]) -> Vec<String> {
    let own = commands.iter().filter(|command| command.file == path && command.function.is_none());
    let assignments: Vec<_> =
        own.flat_map(|command| &command.words).filter_map(|word| word.split_once('=')).collect();
    let value = |number: usize| {
        let takes_it = |value: &str| {
            [format!("${number}"), format!("${{{number}}}")].iter().any(|own| own == value)
                || value.starts_with(&format!("${{{number}:?"))
        };
        match assignments.iter().find(|(_, value)| takes_it(value))?.0.to_lowercase() {
            name if name.contains("config") => Some(format!("{HOME}/.kube/config")),
            name if name.contains("cluster") || name.contains("context") => Some("k8s-practice".to_owned()),
            name if name.contains("namespace") || name == "ns" => {
                Some(draft.namespace.as_deref().unwrap_or("default").to_owned())
            }
            _ => None,
        }
    };
    let mut values: Vec<Option<String>> = (1..=3).map(value).collect();
    while values.pop_if(|last| last.is_none()).is_some() {}
    values.into_iter().map(|value| value.unwrap_or_else(|| "k8s-practice".to_owned())).collect()
}
