//! An action as a line for a shell.

use serde_json::json;

use super::{Action, Exec, Patch, Wait};
use crate::model::workload::{WorkloadKind, WorkloadRef};
use crate::snapshot::FLEET_LABEL;

impl Action {
    /// The kubectl command that does just the same, if there is one. The variables have been filled in.
    pub fn as_kubectl(&self, namespace: &str) -> Option<String> {
        let named = |workload: &WorkloadRef| String::from(workload.clone());
        let nodes = |node: &Option<String>| node.as_deref().map_or(format!("-l '!{FLEET_LABEL}'"), quoted);
        let line = match self {
            Self::Apply(path) => format!("kubectl apply -f {}", quoted(path)),
            Self::Patch(Patch { object, kind, body }) => {
                let (object, body) = (quoted(&object.to_string()), quoted(&body.to_string()));
                format!("kubectl patch {object} --type {kind} -p {body}")
            }
            Self::Delete(object) => {
                format!("kubectl delete {} --ignore-not-found --wait=false", quoted(&object.to_string()))
            }
            Self::LabelNodes { node, labels } => {
                let label = |(key, value): (&String, &Option<String>)| {
                    quoted(&value.as_ref().map_or(format!("{key}-"), |value| format!("{key}={value}")))
                };
                let labels: Vec<String> = labels.iter().map(label).collect();
                format!("kubectl label node {} --overwrite {}", nodes(node), labels.join(" "))
            }
            Self::Roll(workload) => format!("kubectl rollout restart {}", quoted(&named(workload))),
            Self::Wait(Wait::Ready(workload)) if workload.kind == WorkloadKind::Deployment => {
                format!("kubectl rollout status {}", quoted(&named(workload)))
            }
            Self::Evict(pod) if pod.kind == WorkloadKind::Pod => {
                let path = format!("/api/v1/namespaces/{namespace}/pods/{}/eviction", pod.name);
                let body =
                    json!({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod.name}});
                format!("echo {} | kubectl create --raw {} -f -", quoted(&body.to_string()), quoted(&path))
            }
            Self::Exec(Exec { target, container, command }) if target.kind == WorkloadKind::Pod => {
                let words: Vec<String> = command.iter().map(|word| quoted(word)).collect();
                let container =
                    container.as_ref().map(|name| format!(" -c {}", quoted(name))).unwrap_or_default();
                format!("kubectl exec {}{container} -- {}", quoted(&target.name), words.join(" "))
            }
            Self::Kustomize(folder) => format!("kubectl apply -k {}", quoted(folder)),
            Self::Copy { from, to } => format!("cp {} {}", quoted(from), quoted(to)),
            Self::TaintNodes { .. }
            | Self::Wait(_)
            | Self::Evict(_)
            | Self::Exec(_)
            | Self::OnNode(_)
            | Self::Script(_)
            | Self::Helm(_) => {
                return None;
            }
        };
        // A terminal would not show a line break as it has to be typed.
        (!line.contains(char::is_control)).then_some(line)
    }

    /// As one word for `k8s-practice act`, which fills in variables again.
    pub fn as_argument(&self) -> String {
        quoted(&json!(self).to_string().replace("${", "$${"))
    }
}

/// In single quotes, which leave JSON readable.
pub fn quoted(word: &str) -> String {
    let is_plain =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "=,.:/-_".contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_shell_reads_back_each_word() {
        for word in ["plain", "", "it's", "$HOME `id` \\n", "{\"a\":[1,2]}", "!b *"] {
            assert_eq!(shlex::split(&super::quoted(word)), Some(vec![word.to_owned()]));
        }
    }
}
