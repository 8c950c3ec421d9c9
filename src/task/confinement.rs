//! What in a task would reach beyond its folder and its namespaces.

use serde_json::Value;

use super::error::TaskError;
use super::lent_rights::lent_rights;
use super::{Action, FIXES_FILE, FixLine, KubectlLine, Manifest, Mistake, Task};
use crate::support::error::Result;
use crate::support::language::t;

/// Fields with which a pod can write on its node.
const HOST_FIELDS: [&str; 7] =
    ["hostPath", "privileged", "hostPID", "hostIPC", "capabilities", "procMount", "nfs"];
/// Every container has them, so Pod Security `baseline` lets a pod ask for them.
const USUAL_CAPABILITIES: &str = "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP \
                                  SETGID SETPCAP SETUID SYS_CHROOT";
/// The others run plugins or editors, copy files, open ports or change a kubeconfig.
const VERBS: [&str; 24] = [
    "annotate",
    "apply",
    "autoscale",
    "cordon",
    "create",
    "debug",
    "delete",
    "describe",
    "exec",
    "explain",
    "expose",
    "get",
    "label",
    "logs",
    "patch",
    "replace",
    "rollout",
    "run",
    "scale",
    "set",
    "taint",
    "uncordon",
    "version",
    "wait",
];
/// Each takes a file, which has to be the task's own.
const FILE_FLAGS: [&str; 3] = ["-f", "--filename", "--patch-file"];
/// Parts of the names of flags that read or write other files, or lead to another server.
const OUTSIDE_FLAGS: [&str; 15] = [
    "file",
    "kubeconfig",
    "kuberc",
    "kustomize",
    "server=",
    "context",
    "cache-dir",
    "profile",
    "cert",
    "-key",
    "--key",
    "edit",
    "log-dir",
    "recursive",
    "custom",
];

impl Task {
    /// Its start changes Nodes, or a fix may.
    pub fn changes_nodes(&self) -> bool {
        let writes_nodes = |permission: &super::Permission| {
            !permission.only_reads() && permission.resources.iter().any(|resource| resource == "nodes")
        };
        self.spec.needs.exclusive
            || self.spec.start.iter().any(Action::changes_nodes)
            || self.spec.permissions.iter().any(writes_nodes)
    }

    /// Those that it declares, and those that a pod of the learner's could get from an account of the start.
    pub fn learners_permissions(&self) -> Vec<super::Permission> {
        [self.spec.permissions.clone(), lent_rights(&self.start_manifests().unwrap_or_default())].concat()
    }

    /// A fix may give rights to others.
    pub fn changes_rights(&self) -> bool {
        let permissions = self.learners_permissions();
        let writing = permissions.iter().filter(|permission| !permission.only_reads());
        writing.flat_map(|permission| &permission.resources).any(|name| name.starts_with("role"))
    }

    /// In its start, or in a solution that the grader may have to play.
    pub fn mentions_a_node_port(&self) -> bool {
        self.folder.files.iter().any(|(name, text)| !name.starts_with('.') && names_a_node_port(text))
    }

    /// Before its start is played.
    pub fn require_consent_to_start(&self) -> Result<()> {
        let patches = self.spec.start.iter().chain(self.drill_actions()).filter_map(|action| match action {
            Action::Patch(change) => Some(change.fields()),
            _ => None,
        });
        let restored = self.spec.steps.iter().flat_map(|step| &step.restore).map(String::as_str);
        let applied = self
            .start_files()
            .chain(restored)
            .chain(self.drill_files())
            .filter_map(|path| self.manifests(path).ok());
        let mut objects = applied.flatten().map(|manifest| manifest.body).chain(patches);
        let field =
            || objects.find_map(|object| named_host_field(&object)).map(|field| t!("reach-pod", field));
        let nodes = self.spec.start.iter().find_map(|action| match action {
            Action::LabelNodes { .. } => Some(t!("reach-labels")),
            Action::TaintNodes { .. } => Some(t!("reach-taints")),
            Action::Helm(_) | Action::Kustomize(_) => Some(t!("reach-tool")),
            _ => None,
        });
        let restored = self.spec.steps.iter().flat_map(|step| &step.restore).map(String::as_str);
        let applied = || self.start_files().chain(restored).find_map(|path| self.cluster_wide_in(path));
        let nodes = self.spec.needs.node_shell.then(|| t!("reach-node-shell")).or(nodes);
        self.consent(|| nodes.or_else(applied).or_else(field).or_else(|| self.lowered_pod_security()))
    }

    /// Before anything runs with its permissions.
    pub fn require_consent_to_grant(&self) -> Result<()> {
        self.consent(|| {
            self.spec.permissions.iter().find_map(|permission| {
                let is_harmless = |resource: &str| resource == "nodes" && permission.only_reads();
                let mut resources = permission.resources.iter();
                let wide = resources
                    .find(|resource| permission.is_cluster_wide(resource) && !is_harmless(resource))?;
                Some(t!("reach-rights", verbs = permission.verbs.join(", "), resource = wide))
            })
        })
    }

    /// Before one of its own commands is run.
    pub fn require_consent_to_run(&self, line: &FixLine) -> Result<()> {
        let objects = match line {
            FixLine::Kubectl(line) => return self.require_consent_to_kubectl(line),
            FixLine::Action(Action::Apply(path)) => self.documents(path)?,
            FixLine::Action(Action::Patch(patch)) => vec![patch.fields()],
            FixLine::Action(Action::Helm(_) | Action::Kustomize(_)) => {
                return self.consent(|| Some(t!("reach-tool")));
            }
            FixLine::Action(_) => Vec::new(),
        };
        self.consent(|| Some(t!("reach-fix", field = objects.iter().find_map(named_host_field)?)))
    }

    fn cluster_wide_in(&self, path: &str) -> Option<String> {
        let manifest = self.manifests(path).ok()?.into_iter().find(Manifest::is_cluster_wide)?;
        Some(t!("reach-object", kind = manifest.kind, name = manifest.name))
    }

    fn require_consent_to_kubectl(&self, line: &KubectlLine) -> Result<()> {
        if let Some(mistake) = self.leaves_folder(line) {
            return Err(mistake.into());
        }
        self.consent(|| {
            // It can give a pod a node's files or every privilege, and no field of its line shows that.
            if line.verb() == "debug" {
                return Some(t!("reach-fix", field = "kubectl debug"));
            }
            let files = line.arguments.iter().filter_map(|word| self.documents(word).ok()).flatten();
            let inline = line.arguments.iter().map(|word| {
                crate::support::yaml::as_kubectl(word.split_once('=').map_or(word, |(_, value)| value))
                    .unwrap_or_default()
            });
            let named = HOST_FIELDS
                .into_iter()
                .find(|field| line.text.contains(&format!("--{field}")))
                .map(str::to_owned);
            let field = named.or_else(|| files.chain(inline).find_map(|object| named_host_field(&object)))?;
            Some(t!("reach-fix", field))
        })
    }

    pub(super) fn consent(&self, reach: impl FnOnce() -> Option<String>) -> Result<()> {
        let reach = if self.folder.is_trusted { None } else { reach() };
        reach.map_or(Ok(()), |reach| Err(TaskError::NeedsConsent { task: self.id.clone(), reach }.into()))
    }

    /// No consent allows this: a task that needs a file can hold it.
    pub(super) fn leaves_folder(&self, line: &KubectlLine) -> Option<Mistake> {
        let mistake = |word: &str, problem: String| self.folder.at(FIXES_FILE, &[word, &line.text], problem);
        if !VERBS.contains(&line.verb()) {
            return Some(
                mistake("", format!("a fix cannot run `kubectl {}`", line.verb()))
                    .nearest(line.verb(), VERBS),
            );
        }
        // What follows `--` is a command for a container.
        let mut words = line.arguments.iter().map(String::as_str).take_while(|word| *word != "--");
        while let Some(word) = words.next() {
            let path = if FILE_FLAGS.contains(&word) { words.next() } else { None };
            if let Some(path) = path.filter(|path| self.folder.get(path).is_none()) {
                let absent = mistake("", format!("a fix reads `{path}`, which is not a file of the task"));
                return Some(absent.nearest(path, self.folder.files.keys().map(String::as_str)));
            }
            // Any other command takes it for a profiler, which writes a file.
            let is_of_debug = line.verb() == "debug" && word.split('=').next() == Some("--profile");
            if path.is_none() && !is_of_debug && points_outside(word) {
                let advice = "Put what it needs into the task's folder, and name it with `-f FILE` or `--patch-file FILE`.";
                return Some(mistake("", format!("a fix cannot use `{word}`")).suggest(advice));
            }
        }
        None
    }
}

/// Only one Service in a cluster can have it.
pub fn names_a_node_port(text: &str) -> bool {
    ["nodePort", "node-port", "NodePort:"].iter().any(|word| text.contains(word))
}

fn points_outside(word: &str) -> bool {
    let name = word.split('=').next().unwrap_or_default();
    let is_long = word.starts_with("--")
        && !matches!(name, "--dry-run" | "--keys")
        && OUTSIDE_FLAGS.iter().any(|part| format!("{name}=").contains(part));
    // Short flags can be run together. `-l`, `-n`, `-o` and `-p` take the rest of the word as their value.
    let short = word.strip_prefix('-').filter(|rest| !rest.starts_with('-')).unwrap_or_default();
    let is_short = short
        .split(['l', 'n', 'o', 'p', '='])
        .next()
        .is_some_and(|flags| flags.contains(['f', 'k', 's', 'R']));
    let is_template = ["template-file", "jsonpath-file", "columns-file", "templatefile"]
        .iter()
        .any(|form| word.contains(form));
    // A variable could stand for a flag.
    let is_unknown = name.contains("${")
        && (word.starts_with('-') || word.starts_with("${field") || word.starts_with("${other-field"));
    is_long || is_short || is_template || is_unknown || word == "edit-last-applied"
}

/// The first field that is switched on and lets a pod write on its node, or is one of `also`.
pub fn host_field<'a>(value: &'a Value, also: &[&str]) -> Option<&'a str> {
    match value {
        Value::Array(items) => items.iter().find_map(|item| host_field(item, also)),
        Value::Object(fields) => fields.iter().find_map(|(key, field)| {
            let setting = if key == "capabilities" { &field["add"] } else { field };
            // A key that is read from another object could be any of them.
            let is_named = HOST_FIELDS.iter().chain(also).any(|name| name == key) || key.contains("field:");
            let is_usual = |name: &Value| USUAL_CAPABILITIES.split(' ').any(|usual| name == usual);
            let is_harmless = setting.as_array().is_some_and(|names| names.iter().all(is_usual));
            let is_set = is_named && !is_harmless && !matches!(setting, Value::Null | Value::Bool(false));
            is_set.then_some(key.as_str()).or_else(|| host_field(field, also))
        }),
        _ => None,
    }
}

fn named_host_field(object: &Value) -> Option<String> {
    host_field(object, &[]).map(str::to_owned)
}
