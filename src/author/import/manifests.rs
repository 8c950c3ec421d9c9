//! The start of a task that has manifests in place of a set-up script.

use std::collections::BTreeSet;

use lazy_regex::regex_is_match;
use serde_json::Value;

use super::draft::{Draft, HOME, SetUp, Step};
use super::paths::{self, quoted};
use super::shell;
use super::source::Source;
use crate::support::text::is_dns_label;
use crate::support::yaml;

/// With `applies` false it only prepares for a set-up script that does.
pub fn start(
    source: &Source,
    draft: &mut Draft,
    manifests: &[String],
    solution: &[String],
    applies: bool,
) -> SetUp {
    let (broken, solved) = (objects(source, manifests), objects(source, solution));
    let mut used: BTreeSet<Option<&str>> =
        broken.iter().filter(|object| is_namespaced(object)).map(namespace).collect();
    if used.len() == 1 {
        draft.namespace =
            used.first().copied().flatten().filter(|name| *name != "default").map(str::to_owned);
    }
    // The course's own program made these, unless making them is the task.
    let is_made = |name: Option<&str>| {
        solved
            .iter()
            .any(|object| object["kind"] == "Namespace" && object["metadata"]["name"].as_str() == name)
    };
    used.extend(solved.iter().map(namespace).filter(|name| !is_made(*name)));
    let mut lines: Vec<String> = Vec::new();
    for name in used.into_iter().flatten().filter(|name| *name != "default") {
        lines.push(format!(
            "kubectl get namespace {name} >/dev/null 2>&1 || kubectl create namespace {name} --save-config\n"
        ));
    }
    let files = manifests.iter().filter_map(|path| paths::below(&draft.folder, path));
    let files: Vec<String> = files.map(|file| quoted(&format!("./{file}"))).collect();
    lines.push(format!("cp {} {HOME}/\n", files.join(" ")));
    lines.extend(applies.then(|| format!("kubectl apply -f {}\n", files.join(" -f "))));
    draft.hands_out = true;
    let purpose = "Starts the task from its manifests, and leaves copies for the learner to edit.";
    // Some are refused on purpose.
    SetUp { path: draft.generate(source, "start", purpose, &lines.concat()), may_fail: true }
}

/// Whether a verifier applies a file that the learner is to mend, over an object of the solution.
pub fn is_undone(source: &Source, draft: &Draft, step: &Step) -> bool {
    let commands =
        step.verifiers.iter().flat_map(|path| shell::commands(&source.text(path).unwrap_or_default()));
    let mut applied = Vec::new();
    for command in commands.filter(|command| command.is_kubectl(&["apply"])) {
        for named in command.manifests().filter_map(|name| paths::resolve(&draft.folder, name)) {
            applied.extend(draft.files.iter().filter(|path| paths::below(&named, path).is_some()).cloned());
        }
    }
    applied.retain(|path| !step.solution_manifests.contains(path));
    let solved = objects(source, &step.solution_manifests);
    let is_changed = |old: &Value| {
        solved.iter().any(|new| {
            new != old && new["kind"] == old["kind"] && new["metadata"]["name"] == old["metadata"]["name"]
        })
    };
    objects(source, &applied).iter().filter(|object| is_namespaced(object)).any(is_changed)
}

fn objects(source: &Source, manifests: &[String]) -> Vec<Value> {
    let read = |path: &String| yaml::documents_as_applied(&source.text(path).ok()?).ok();
    manifests.iter().filter_map(read).flatten().collect()
}

fn namespace(object: &Value) -> Option<&str> {
    object["metadata"]["namespace"].as_str().filter(|name| is_dns_label(name))
}

fn is_namespaced(object: &Value) -> bool {
    let kind = object["kind"].as_str().unwrap_or_default();
    !regex_is_match!(
        "^(Namespace|Node|PersistentVolume|CustomResourceDefinition|Cluster.*|.*Class|.*Configuration)$",
        kind
    )
}
