//! What a task's scripts take for granted.

use std::collections::{BTreeMap, BTreeSet};

use lazy_regex::{Captures, regex, regex_is_match};
use serde::Serialize;

use super::command::Command;
pub(super) use crate::task::Outside;
use crate::task::PLACES;

const PROGRAMS: [&str; 20] = [
    "jq",
    "yq",
    "helm",
    "kustomize",
    "python3",
    "python",
    "openssl",
    "curl",
    "wget",
    "bc",
    "envsubst",
    "git",
    "nc",
    "dig",
    "nslookup",
    "perl",
    "ruby",
    "cmctl",
    "istioctl",
    "flux",
];

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Assumptions {
    pub real_nodes: bool,
    pub programs: BTreeSet<String>,
    pub node_names: Vec<String>,
    /// Each with the first place that shows it.
    pub outside: BTreeMap<Outside, String>,
}

impl Assumptions {
    pub(super) fn read_commands(&mut self, commands: &[Command]) {
        // The depth of a test for a program: what hangs on it installs that program.
        let mut guard = None;
        for command in commands {
            guard = guard.filter(|depth| command.depth > *depth || command.is_chained);
            let is_test = matches!(command.program(), "command" | "which" | "type" | "hash");
            let program = if is_test { command.verb() } else { command.program() };
            if guard.is_none() && PROGRAMS.contains(&program) {
                self.programs.insert(program.to_owned());
            }
            if is_test {
                guard = guard.or(Some(command.depth));
            }
            if let Some(outside) =
                Outside::of(command).filter(|own| *own != Outside::Download || guard.is_none())
            {
                self.outside.entry(outside).or_insert_with(|| command.place());
            }
            self.real_nodes |=
                command.is_kubectl(&["exec", "logs", "cp", "attach", "port-forward", "top", "debug"])
                    || (command.is_kubectl(&["run"])
                        && command.has(&["--rm", "-i", "-it", "-ti", "--attach"]))
                    || (command.printed().is_none()
                        && command.words.iter().any(|word| reads_a_container(word)));
        }
    }

    /// An answer that is saved from a container can be had only where one runs.
    pub(super) fn read_solution(&mut self, commands: &[Command]) {
        self.real_nodes |= commands
            .iter()
            .any(|command| command.is_kubectl(&["logs", "exec", "top", "cp"]) && command.changes_something());
    }

    /// From a broken manifest, a title, a brief or a verifier.
    pub(super) fn read_fault(&mut self, text: &str) {
        self.real_nodes |= regex_is_match!(
            r"crash-?loop | OOM-?kill | ImagePullBack | ErrImage | \bcrash(es|ing)\b
              | keeps?\s(on\s)?restarting | image[:=]\s*\S*(non-?exist|not-?exist|invalid)
              | \b(fail\w*|broken|wrong|misconfigured)\b [^.\n]{0,40} \bprobe
              | \bprobes?\b [^.\n]{0,40} \b(fail(s|ing)|broken|wrong|misconfigured)"ix,
            text
        );
    }

    pub(super) fn read_node_names(&mut self, text: &str) {
        let most = regex!(r"[\w-]+").find_iter(text).filter_map(|word| node_number(word.as_str())).max();
        for number in self.node_names.len()..most.unwrap_or(0) {
            self.node_names.push(if number == 0 {
                "controlplane".to_owned()
            } else {
                format!("node0{number}")
            });
        }
    }
}

pub(super) fn with_node_variables(prose: &str) -> String {
    let variable = |word: &Captures| {
        node_number(&word[0]).map_or_else(|| word[0].to_owned(), |number| format!("${{node:{number}}}"))
    };
    regex!(r"[\w-]+").replace_all(prose, variable).into_owned()
}

fn node_number(word: &str) -> Option<usize> {
    match word.strip_prefix("node0") {
        Some(digit) => digit
            .parse::<usize>()
            .ok()
            .filter(|number| digit.len() == 1 && *number > 0)
            .map(|number| number + 1),
        None => (word == "controlplane").then_some(1),
    }
}

fn reads_a_container(word: &str) -> bool {
    regex_is_match!(
        r"restartCount | exitCode | lastState | state\.terminated | status\.succeeded
          | condition=[cC]omplete | (^|=)(Completed|Succeeded)$"x,
        word
    )
}

impl Outside {
    pub(super) fn of(command: &Command) -> Option<Self> {
        let mut urls =
            command.arguments().filter(|word| regex_is_match!("^(--[a-z]+=)?(https?|oci)://", word));
        let fetches = urls.any(|url| {
            regex_is_match!(r"://[\w.-]+\.[a-z]{2,}([:/]|$)", url)
                && !regex_is_match!(r"://[^/]*\.(local|svc|internal|test)\b", url)
        });
        let names_a_node_file = || {
            let mut words =
                command.arguments().filter(|_| command.printed().is_none()).chain(command.output.as_deref());
            words.any(|word| {
                regex_is_match!("^/(etc/(kubernetes|cni|containerd)|var/lib/(kubelet|etcd))", word)
            })
        };
        // The sandbox has no other folder to write in, and the learner none to answer in.
        let leaves_the_machine = || {
            let is_about_files = matches!(command.program(), "mkdir" | "touch" | "tee");
            let paths = command.arguments().filter(|_| is_about_files).chain(command.output.as_deref());
            let mut tops = paths.filter_map(|path| path.strip_prefix('/')?.split('/').next());
            tops.any(|top| !PLACES.contains(&top) && !["dev", "proc", ""].contains(&top))
        };
        Some(match (command.program(), command.verb()) {
            ("curl" | "wget" | "helm", _) if fetches => Self::Download,
            ("kubectl", "apply" | "create" | "replace" | "kustomize")
                if fetches && command.has(&["-f", "-k", "--filename", "kustomize"]) =>
            {
                Self::Download
            }
            ("apt" | "apt-get" | "yum" | "dnf" | "apk" | "snap" | "pip" | "pip3" | "npm" | "brew", _)
            | ("git", "clone")
            | ("go", "install" | "get") => Self::Download,
            ("helm", "repo") if command.has(&["add", "update"]) => Self::Download,
            // The sandbox reaches no address of the cluster but the API server's.
            ("curl" | "wget", _) if !command.has(&["--cacert", "--version"]) => Self::NodeShell,
            (
                "ssh" | "scp" | "systemctl" | "crictl" | "ctr" | "kubeadm" | "etcdctl" | "etcdutl"
                | "journalctl" | "iptables" | "sysctl" | "modprobe" | "dpkg",
                _,
            )
            | ("docker" | "podman", "exec" | "cp")
            | ("minikube", "ssh") => Self::NodeShell,
            ("docker" | "podman" | "buildah" | "nerdctl" | "kind" | "minikube" | "k3d", _) => Self::Engine,
            (program, _) if program != "kubectl" && names_a_node_file() => Self::NodeShell,
            _ if leaves_the_machine() => Self::NodeShell,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::shell;
    use super::{Assumptions, Outside};

    fn needs(script: &str) -> Assumptions {
        let mut needs = Assumptions::default();
        needs.read_commands(&shell::commands(script));
        needs
    }

    #[test]
    fn only_what_runs_here_is_needed() {
        let found = needs(
            "# ssh node01\necho 'apt-get install; helm list'\n\
             cat <<EOF | kubectl apply -f -\ncurl https://example.com\nEOF\n\
             kubectl -n a exec b -- wget https://example.com\n\
             if ! command -v yq; then\n  wget https://example.com/yq\nfi\n\
             n=\"$(kubectl get pods -o json | jq \".items | length\")\"",
        );
        assert!(found.outside.is_empty() && found.real_nodes);
        assert_eq!(Vec::from_iter(found.programs), ["jq", "yq"]);
        assert_eq!(needs("true\nsudo apt-get update").outside[&Outside::Download], ":2");
    }
}
