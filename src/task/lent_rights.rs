//! The rights that a start gives to accounts. A learner can run a pod as any of them, and so has these too.

use serde::Deserialize;
use serde_json::Value;

use super::{Manifest, Permission};

/// Kubernetes' own, which write no quota and no Namespace.
const MODEST_ROLES: [&str; 3] = ["view", "edit", "admin"];

/// A role that the start does not show counts as every right.
pub(super) fn lent_rights(manifests: &[Manifest]) -> Vec<Permission> {
    let words = |list: &Value| Vec::<String>::deserialize(list).unwrap_or_default();
    let mut all = Vec::new();
    for binding in manifests.iter().filter(|own| own.kind.ends_with("RoleBinding") && reaches_an_account(own))
    {
        let (reference, cluster_wide) = (&binding.body["roleRef"], binding.kind == "ClusterRoleBinding");
        let permission = |resources, verbs| Permission { resources, verbs, cluster_wide, optional: true };
        let is_bound = |role: &&Manifest| reference["kind"] == *role.kind && reference["name"] == *role.name;
        let bound: Vec<&Manifest> = manifests.iter().filter(is_bound).collect();
        let is_modest = !cluster_wide && MODEST_ROLES.iter().any(|name| reference["name"] == *name);
        if reference["kind"] == "ClusterRole" && bound.is_empty() && !is_modest {
            all.push(permission(vec!["*".to_owned()], vec!["*".to_owned()]));
        }
        if is_modest && reference["name"] == "admin" {
            let kinds = ["roles", "rolebindings"].map(|kind| format!("{kind}.rbac.authorization.k8s.io"));
            all.push(permission(kinds.into(), vec!["create".to_owned()]));
        }
        let rules = bound.iter().filter_map(|role| role.body["rules"].as_array()).flatten();
        all.extend(rules.map(|rule| permission(words(&rule["resources"]), words(&rule["verbs"]))));
    }
    all
}

fn reaches_an_account(binding: &Manifest) -> bool {
    binding.body["subjects"].as_array().into_iter().flatten().any(|subject| {
        subject["kind"] == "ServiceAccount"
            || subject["name"].as_str().is_some_and(|name| name.starts_with("system:"))
    })
}

#[cfg(test)]
mod tests {
    use crate::task::Task;

    #[test]
    fn only_what_an_account_is_bound_to_is_lent() {
        const ACCOUNT: &str = "{kind: ServiceAccount, name: bot}";
        for (role, subject, lent) in [
            ("{kind: Role, name: quotas}", ACCOUNT, &["resourcequotas"][..]),
            (
                "{kind: Role, name: quotas}",
                "{kind: Group, name: 'system:authenticated'}",
                &["resourcequotas"],
            ),
            ("{kind: Role, name: quotas}", "{kind: User, name: ann}", &[]),
            ("{kind: Role, name: missing}", ACCOUNT, &[]),
            ("{kind: ClusterRole, name: edit}", ACCOUNT, &[]),
            ("{kind: ClusterRole, name: cluster-admin}", ACCOUNT, &["*"]),
        ] {
            let text = format!(
                "{{apiVersion: a, kind: Role, metadata: {{name: quotas}}, rules: [{{resources: [resourcequotas], verbs: [delete]}}]}}\n---\n\
                 {{apiVersion: a, kind: RoleBinding, metadata: {{name: it}}, roleRef: {role}, subjects: [{subject}]}}"
            );
            let all = super::lent_rights(&crate::task::manifest::parse(&text, &[], false).unwrap());
            assert_eq!(
                all.into_iter().flat_map(|own| own.resources).collect::<Vec<_>>(),
                lent,
                "{role} {subject}"
            );
        }
    }

    fn task(actions: &str, resource: &str) -> Task {
        let spec =
            format!("{{version: 1, permissions: [], start: [{{apply: start.yaml}}, {actions}], steps: []}}");
        let start = format!(
            "{{apiVersion: v1, kind: Role, metadata: {{name: bot}}, rules: [{{resources: [{resource}], verbs: [create]}}]}}
---
{{apiVersion: v1, kind: RoleBinding, metadata: {{name: bot}}, roleRef: {{kind: Role, name: bot}}, subjects: [{{kind: ServiceAccount}}]}}"
        );
        Task::of_texts(&spec, &[("start.yaml", &start)])
    }

    #[test]
    fn a_lent_right_to_bind_has_the_bindings_swept_between_learners() {
        assert!(task("", "rolebindings").changes_rights() && !task("", "pods").changes_rights());
    }

    #[test]
    fn a_start_that_patches_a_role_or_lends_a_wall_cannot_be_confined() {
        assert_eq!(task("", "pods").breaches_walls(), None);
        assert!(task("", "resourcequotas").breaches_walls().unwrap().contains("resourcequotas"));
        let patched = task("{patch: {object: role/bot, merge: {rules: []}}}", "pods");
        assert!(patched.breaches_walls().unwrap().contains("changes the rights"));
    }
}
