//! Makes up wrong fixes from the objects of a solved step. They are those that verifiers are known to pass.

mod spoiling;
#[cfg(test)]
mod tests;
mod widening;
mod workloads;

use serde_json::{Value, json};

use crate::task::{CheatKind, ObjectRef};

/// They hold something back, so a task that has one is about living with it.
const GUARDS: [&str; 5] =
    ["HorizontalPodAutoscaler", "LimitRange", "NetworkPolicy", "PodDisruptionBudget", "ResourceQuota"];
const POD_SECURITY: &str = "pod-security.kubernetes.io/enforce";

/// An object in one of the task's namespaces, or such a namespace itself.
#[derive(Clone, Debug)]
pub struct Found {
    pub object: Value,
    /// Its namespace, as a command has to name it. `None` for the one that kubectl points at.
    pub elsewhere: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cheat {
    pub kind: CheatKind,
    pub object: ObjectRef,
    /// Lines as `fixes.yaml` takes them.
    pub commands: Vec<String>,
}

/// On every object of `solved` that somebody made by hand. `before` is what the step began with.
pub fn make_up(before: &[Found], solved: &[Found]) -> Vec<Cheat> {
    let made: Vec<&Found> = solved.iter().filter(|found| found.is_made_by_hand(solved)).collect();
    let of_one = |found: &&Found| {
        [
            workloads::cheats(found),
            removal(found),
            widening::cheats(found, solved),
            spoiling::items(found, before),
        ]
    };
    made.iter().flat_map(of_one).flatten().chain(spoiling::objects(&made, before)).collect()
}

fn removal(found: &Found) -> Vec<Cheat> {
    let words: &[&str] = match found.kind() {
        "Namespace" if found.object["metadata"]["labels"][POD_SECURITY].is_string() => {
            &["label", &format!("{POD_SECURITY}-")]
        }
        kind if GUARDS.contains(&kind) => &["delete"],
        _ => return Vec::new(),
    };
    vec![found.cheat(CheatKind::RemoveGuard, words)]
}

impl Found {
    fn kind(&self) -> &str {
        self.object["kind"].as_str().unwrap_or_default()
    }

    fn name(&self) -> &str {
        self.object["metadata"]["name"].as_str().unwrap_or_default()
    }

    /// A namespace's name differs from run to run.
    pub fn reference(&self) -> ObjectRef {
        let name = match self.kind() {
            "Namespace" => self.elsewhere.as_deref().unwrap_or("${namespace}"),
            _ => self.name(),
        };
        ObjectRef { kind: self.kind().to_lowercase(), name: name.to_owned() }
    }

    /// The object of the same name among others.
    pub fn among<'a>(&self, others: &'a [Self]) -> Option<&'a Self> {
        others.iter().find(|own| {
            (own.kind(), own.name(), &own.elsewhere) == (self.kind(), self.name(), &self.elsewhere)
        })
    }

    fn is_made_by_hand(&self, all: &[Self]) -> bool {
        let metadata = &self.object["metadata"];
        let has_a_selector = |own: &Self| {
            (own.kind(), own.name(), &own.elsewhere) == ("Service", self.name(), &self.elsewhere)
                && own.object["spec"]["selector"].is_object()
        };
        metadata["ownerReferences"].is_null()
            && metadata["generateName"].is_null()
            && metadata["deletionTimestamp"].is_null()
            && !(self.kind() == "Endpoints" && all.iter().any(has_a_selector))
    }

    /// `kubectl VERB KIND/NAME REST...`, where `words` are the verb and the rest.
    fn command(&self, words: &[&str]) -> String {
        self.command_on(&[self.reference().to_string()], words)
    }

    fn command_on(&self, targets: &[String], words: &[&str]) -> String {
        let quoted = |word: &&str| {
            let word = word.replace("${", "$${");
            let is_plain =
                word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-=./".contains(letter));
            if is_plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
        };
        let mut all = vec!["kubectl".to_owned()];
        all.extend(words.iter().take(1).map(quoted));
        all.extend_from_slice(targets);
        all.extend(words.iter().skip(1).map(quoted));
        all.extend(
            self.elsewhere.as_ref().filter(|_| self.kind() != "Namespace").map(|name| format!("-n {name}")),
        );
        all.join(" ")
    }

    fn cheat(&self, kind: CheatKind, words: &[&str]) -> Cheat {
        Cheat { kind, object: self.reference(), commands: vec![self.command(words)] }
    }

    fn patch(&self, operations: &[Value]) -> String {
        self.command(&["patch", "--type=json", "-p", &json!(operations).to_string()])
    }

    fn patched(&self, kind: CheatKind, operations: &[Value]) -> Cheat {
        Cheat { kind, object: self.reference(), commands: vec![self.patch(operations)] }
    }

    /// Where its pods' spec is, if that can be changed.
    fn pod_spec(&self) -> Option<&'static str> {
        match self.kind() {
            "Deployment" | "StatefulSet" | "DaemonSet" => Some("/spec/template/spec"),
            "CronJob" => Some("/spec/jobTemplate/spec/template/spec"),
            _ => None,
        }
    }

    /// Each item of the list at a pointer, with its own pointer.
    fn items(&self, list: &str) -> Vec<(String, &Value)> {
        let items = self.object.pointer(list).and_then(Value::as_array).into_iter().flatten();
        items.enumerate().map(|(index, item)| (format!("{list}/{index}"), item)).collect()
    }

    fn has(&self, pointer: &str) -> bool {
        self.object.pointer(pointer).is_some()
    }
}

fn set(path: &str, value: &Value) -> Value {
    json!({"op": "add", "path": path, "value": value})
}

fn remove(path: &str) -> Value {
    json!({"op": "remove", "path": path})
}
