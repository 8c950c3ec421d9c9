//! Whether a task's learners can be graded behind the cluster's walls.

use serde_json::Value;

use super::{Action, Manifest, Permission, Task, host_field};
use crate::snapshot::{BuiltInKind, DEFINITION, kind_named};
use crate::support::language::t;

/// A new one of these gives nothing away. A new volume or class could lead to a node's files, and a webhook could change
/// the cluster's own pods.
const HARMLESS_TO_MAKE: [&str; 4] =
    [DEFINITION, "PriorityClass", "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"];
/// Nothing of a node's own is in this folder.
const VOLUMES: &str = "/var/local/k8s-practice/";

impl Task {
    /// The cluster-wide kinds that solving it writes, but for Nodes and Namespaces.
    pub fn written_cluster_kinds(&self) -> Vec<BuiltInKind> {
        let writing = self.spec.permissions.iter().filter(|own| own.cluster_wide && !own.only_reads());
        let named: Vec<_> =
            writing.flat_map(|own| &own.resources).filter_map(|own| BuiltInKind::named(own)).collect();
        BuiltInKind::all().filter(|kind| kind.can_be_owned() && named.contains(kind)).collect()
    }

    /// Solving it writes something outside its namespaces, other than Nodes.
    pub fn writes_cluster_wide(&self) -> bool {
        let mut writing = self.spec.permissions.iter().filter(|own| own.cluster_wide && !own.only_reads());
        writing.any(|own| !own.optional && own.resources.iter().any(|name| name != "nodes"))
    }

    /// How its own pods would be refused by Pod Security, or its learner could get past that or a quota.
    pub fn breaches_walls(&self) -> Option<String> {
        let manifests = self.start_manifests().unwrap_or_default();
        let permissions = self.learners_permissions();
        if !self.folder.is_built_in && self.spec.start.iter().any(Action::is_of_a_tool) {
            return Some("starts with Helm or kustomize, which can give any right".to_owned());
        }
        // What a role allows once it is patched, no manifest shows.
        for action in &self.spec.start {
            if let Action::Patch(patch) = action
                && kind_named(&patch.object.kind).contains("Role")
            {
                return Some(format!("changes the rights of {} in its start", patch.object));
            }
        }
        if let Some(permission) = permissions.iter().find(|own| lends_more(own)) {
            return Some(format!(
                "lets its learner take more rights through {}",
                permission.resources.join(", ")
            ));
        }
        // Any pod can take an account's token.
        if let Some(binding) = manifests
            .iter()
            .find(|own| own.kind == "ClusterRoleBinding" && !only_shows_what_is_public(own, &manifests))
        {
            return Some(format!("gives rights in the whole cluster through {}", binding.name));
        }
        let writing = permissions.iter().filter(|permission| !permission.only_reads());
        let mut written =
            writing.flat_map(|permission| permission.resources.iter().map(move |name| (permission, name)));
        let lifts = written.find(|(permission, name)| {
            name.contains('*')
                || ["namespaces", "resourcequotas"].iter().any(|wall| name.starts_with(wall))
                || (permission.is_cluster_wide(name) && !can_be_fenced(permission, name, &manifests))
        });
        let mut others = manifests.iter().filter(|own| !is_a_harmless_volume(own));
        let field = others.find_map(|manifest| {
            host_field(&manifest.body, &["hostNetwork", "hostPort"])
                .or((manifest.kind == "PersistentVolume" && manifest.body["spec"]["local"].is_object())
                    .then_some("local"))
        });
        lifts
            .map(|(_, name)| format!("lets its learner write {name}"))
            .or(field.map(|field| t!("reach-pod", field)))
            .or_else(|| self.lowered_pod_security())
    }
}

fn lends_more(permission: &Permission) -> bool {
    let on = |kinds: &[&str]| {
        permission.resources.iter().any(|name| kinds.iter().any(|kind| name.starts_with(kind)))
    };
    let borrows =
        permission.verbs.iter().any(|verb| ["*", "escalate", "bind", "impersonate"].contains(&verb.as_str()));
    on(&["nodes/proxy"]) || (borrows && on(&["role", "clusterrole", "serviceaccounts", "users", "groups"]))
}

/// A graded learner changes only the start's own objects of a cluster-wide kind, and what they make is removed.
fn can_be_fenced(permission: &Permission, resource: &str, manifests: &[Manifest]) -> bool {
    let Some(known) = BuiltInKind::named(resource).filter(|known| known.can_be_owned()) else {
        return resource == "nodes"
            || manifests.iter().any(|own| own.kind == DEFINITION && own.name == resource);
    };
    let makes = permission.verbs.iter().any(|verb| verb == "create" || verb == "*");
    !known.kind.contains("Role") && (!makes || HARMLESS_TO_MAKE.contains(&known.kind))
}

/// Its role is one of the start's, and reads nothing that tells of another learner's work.
fn only_shows_what_is_public(binding: &Manifest, manifests: &[Manifest]) -> bool {
    let all_of = |list: &Value, allowed: &[&str]| {
        list.as_array().is_some_and(|all| all.iter().all(|own| allowed.iter().any(|name| own == name)))
    };
    let is_harmless = |rule: &Value| {
        all_of(&rule["verbs"], &Permission::READING_VERBS)
            && all_of(&rule["resources"], &["nodes", "ingressclasses"])
    };
    let is_bound =
        |role: &&Manifest| role.kind == "ClusterRole" && binding.body["roleRef"]["name"] == *role.name;
    let mut roles = manifests.iter().filter(is_bound).peekable();
    roles.peek().is_some()
        && roles.all(|role| {
            role.body["aggregationRule"].is_null()
                && role.body["rules"].as_array().is_some_and(|all| all.iter().all(is_harmless))
        })
}

fn is_a_harmless_volume(manifest: &Manifest) -> bool {
    let spec = &manifest.body["spec"];
    let path = spec["hostPath"]["path"].as_str().or(spec["local"]["path"].as_str());
    let path = path.unwrap_or_default().replace("${namespace}", "");
    manifest.kind == "PersistentVolume"
        && path.starts_with(VOLUMES)
        && !path.contains("..")
        && !path.contains('$')
}

#[cfg(test)]
mod tests {
    use crate::task::Task;

    fn breach(resource: &str, verb: &str, path: &str) -> Option<String> {
        let permission = format!("{{resources: [{resource}], verbs: ['{verb}'], clusterWide: true}}");
        let spec =
            format!("{{version: 1, permissions: [{permission}], start: [{{apply: start.yaml}}], steps: []}}");
        let start = format!(
            "{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: data}}, spec: {{hostPath: {{path: '{path}'}}}}}}
---
{{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {{name: cars.example.com}}}}"
        );
        Task::of_texts(&spec, &[("start.yaml", &start)]).breaches_walls()
    }

    #[test]
    fn a_start_may_show_its_pods_the_nodes_and_mount_only_a_folder_of_ours() {
        let binding = "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: a}, roleRef: {name: a}}";
        let role = |rule| {
            format!(
                "{binding}\n---\n{{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {{name: a}}, rules: [{rule}]}}"
            )
        };
        let volume = |path| {
            format!(
                "{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: a}}, spec: {{local: {{path: {path}}}}}}}"
            )
        };
        for (start, is_confined) in [
            (role("{resources: [nodes, ingressclasses], verbs: [list]}"), true),
            (role("{resources: [secrets], verbs: [list]}"), false),
            (role("{resources: [nodes], verbs: [patch]}"), false),
            (binding.to_owned(), false),
            (volume("/var/local/k8s-practice/a"), true),
            (volume("/etc"), false),
        ] {
            let spec = "{version: 1, permissions: [], start: [{apply: start.yaml}], steps: []}";
            assert_eq!(
                Task::of_texts(spec, &[("start.yaml", &start)]).breaches_walls().is_none(),
                is_confined,
                "{start}"
            );
        }
    }

    #[test]
    fn a_learner_may_change_the_tasks_own_objects_and_make_none_that_leads_to_a_node() {
        const OWN: &str = "/var/local/k8s-practice/${namespace}/data";
        for (resource, verb, path, is_confined) in [
            ("persistentvolumes", "patch", OWN, true),
            ("persistentvolumes", "create", OWN, false),
            ("persistentvolumes", "*", OWN, false),
            ("persistentvolumes", "get", "/etc", false),
            ("persistentvolumes", "get", "/var/local/k8s-practice/../../../etc", false),
            ("priorityclasses.scheduling.k8s.io", "create", OWN, true),
            ("mutatingwebhookconfigurations.admissionregistration.k8s.io", "delete", OWN, true),
            ("mutatingwebhookconfigurations.admissionregistration.k8s.io", "create", OWN, false),
            ("clusterroles.rbac.authorization.k8s.io", "patch", OWN, false),
            ("cars.example.com", "patch", OWN, true),
            ("boats.example.com", "patch", OWN, false),
            ("pods", "create", OWN, false),
        ] {
            assert_eq!(breach(resource, verb, path).is_none(), is_confined, "{verb} {resource} {path}");
        }
    }
}
