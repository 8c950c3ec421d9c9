//! What the stored roles and bindings allow. Each `access` check holds this to the real authorizer.

mod request;

use k8s_openapi::api::rbac::v1::{ClusterRole, PolicyRule, RoleRef, Subject};
use serde::Deserialize;
use serde_json::Value;

#[cfg(test)]
pub use request::tests::request;
pub use request::{Request, Target};

use super::selector;
use crate::snapshot::{Object, Snapshot};

const AUTHENTICATED: &str = "system:authenticated";
const ACCOUNTS: &str = "system:serviceaccounts";

/// Who asks, as authentication tells the authorizer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub user: Option<String>,
    pub groups: Vec<String>,
}

impl Identity {
    pub fn of_account(namespace: &str, name: &str) -> Self {
        let groups = [ACCOUNTS.to_owned(), format!("{ACCOUNTS}:{namespace}")];
        Self::signed_in(Some(account_user(namespace, name)), &groups)
    }

    /// What every account of the cluster has in common.
    pub fn of_any_account() -> Self {
        Self::signed_in(None, &[ACCOUNTS.to_owned()])
    }

    pub fn signed_in(user: Option<String>, groups: &[String]) -> Self {
        Self { user, groups: [groups, &[AUTHENTICATED.to_owned()]].concat() }
    }

    /// An account without a namespace is one of the binding's namespace.
    fn is(&self, subject: &Subject, namespace: Option<&str>) -> bool {
        match subject.kind.as_str() {
            "User" => self.user.as_ref() == Some(&subject.name),
            "Group" => self.groups.contains(&subject.name),
            _ => (subject.namespace.as_deref().filter(|own| !own.is_empty()).or(namespace))
                .is_some_and(|namespace| self.user == Some(account_user(namespace, &subject.name))),
        }
    }
}

fn account_user(namespace: &str, name: &str) -> String {
    format!("system:serviceaccount:{namespace}:{name}")
}

/// By its name, its user or the group of that namespace.
pub fn binds_an_account_of(binding: &Value, namespace: &str) -> bool {
    Vec::<Subject>::deserialize(&binding["subjects"]).unwrap_or_default().iter().any(|subject| match subject
        .kind
        .as_str()
    {
        "User" => subject.name.starts_with(&account_user(namespace, "")),
        "Group" => subject.name == format!("{ACCOUNTS}:{namespace}"),
        _ => subject.namespace.as_deref() == Some(namespace),
    })
}

/// A right, and where it comes from.
#[derive(Clone, Debug)]
pub struct Granted {
    pub right: Request,
    /// `rolebinding/NAME` or `clusterrolebinding/NAME`.
    pub binding: String,
}

/// Through every binding that the snapshot has.
pub fn granted(identity: &Identity, snapshot: &Snapshot) -> Vec<Granted> {
    let mut all = Vec::new();
    // A cluster has dozens, and few are the subject's, so only their subjects are read at first.
    for kind in ["RoleBinding", "ClusterRoleBinding"] {
        for found in snapshot.others.iter().filter(|own| own["kind"] == kind) {
            let (name, namespace) = (&found["metadata"]["name"], found["metadata"]["namespace"].as_str());
            let subjects = Vec::<Subject>::deserialize(&found["subjects"]).unwrap_or_default();
            if subjects.iter().any(|subject| identity.is(subject, namespace)) {
                let binding = format!("{}/{}", kind.to_lowercase(), name.as_str().unwrap_or_default());
                let role = RoleRef::deserialize(&found["roleRef"]).unwrap_or_default();
                let rules = rules_of(&role, namespace.unwrap_or_default(), snapshot);
                let rights = rules.iter().flat_map(|rule| Request::all_of(rule, namespace));
                all.extend(rights.map(|right| Granted { right, binding: binding.clone() }));
            }
        }
    }
    all
}

/// None for a role that is missing.
fn rules_of(role: &RoleRef, namespace: &str, snapshot: &Snapshot) -> Vec<PolicyRule> {
    let Some(found) = snapshot.json_object(&role.kind, namespace, &role.name) else { return Vec::new() };
    if found["aggregationRule"].is_null() {
        return Vec::deserialize(&found["rules"]).unwrap_or_default();
    }
    aggregated(&role.name, &snapshot.others_of())
}

/// What its controller is about to write into it, whatever it holds now.
fn aggregated(name: &str, all: &[ClusterRole]) -> Vec<PolicyRule> {
    let mut reached: Vec<&ClusterRole> = all.iter().filter(|own| own.name() == name).collect();
    let (mut rules, mut next) = (Vec::new(), 0);
    while let Some(&role) = reached.get(next) {
        next += 1;
        let Some(aggregation) = &role.aggregation_rule else {
            rules.extend(role.rules.iter().flatten().cloned());
            continue;
        };
        for part in all {
            let mut selectors = aggregation.cluster_role_selectors.iter().flatten();
            if selectors.any(|own| selector::matches(own, part.labels()))
                && reached.iter().all(|own| own.name() != part.name())
            {
                reached.push(part);
            }
        }
    }
    rules
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{Identity, Snapshot, granted, request};

    fn object(kind: &str, name: &str, mut body: Value) -> Value {
        (body["apiVersion"], body["kind"]) = ("rbac.authorization.k8s.io/v1".into(), kind.into());
        body["metadata"]["name"] = name.into();
        if !kind.starts_with("Cluster") {
            body["metadata"]["namespace"] = "a".into();
        }
        body
    }

    fn rights(binding: &str, role: &str, subject: &Value) -> Vec<super::Request> {
        let get = |resource: &str| json!({"apiGroups": [""], "resources": [resource], "verbs": ["get"]});
        let path = json!({"nonResourceURLs": ["/metrics"], "verbs": ["get"]});
        let gathering = json!({"clusterRoleSelectors": [{"matchLabels": {"part": "yes"}}]});
        let part = json!({"labels": {"part": "yes"}});
        let (kind, name) = role.split_once('/').unwrap();
        let others = vec![
            object("Role", "reader", json!({"rules": [get("secrets")]})),
            object("ClusterRole", "reader", json!({"metadata": part, "rules": [get("pods"), path]})),
            object(
                "ClusterRole",
                "sum",
                json!({"metadata": part, "aggregationRule": gathering, "rules": [get("stale")]}),
            ),
            object(binding, "it", json!({"subjects": [subject], "roleRef": {"kind": kind, "name": name}})),
        ];
        let all = granted(&Identity::of_account("a", "bot"), &Snapshot { others, ..Snapshot::default() });
        all.into_iter().map(|own| own.right).collect()
    }

    #[test]
    fn an_account_is_reached_by_its_name_its_user_and_its_groups() {
        for (subject, is_reached) in [
            (json!({"kind": "ServiceAccount", "name": "bot"}), true),
            (json!({"kind": "ServiceAccount", "name": "bot", "namespace": "b"}), false),
            (json!({"kind": "User", "name": "system:serviceaccount:a:bot"}), true),
            (json!({"kind": "User", "name": "bot"}), false),
            (json!({"kind": "Group", "name": "system:serviceaccounts:a"}), true),
            (json!({"kind": "Group", "name": "system:serviceaccounts:b"}), false),
            (json!({"kind": "Group", "name": "system:serviceaccounts"}), true),
            (json!({"kind": "Group", "name": "system:authenticated"}), true),
        ] {
            assert_eq!(!rights("RoleBinding", "Role/reader", &subject).is_empty(), is_reached, "{subject}");
        }
    }

    #[test]
    fn a_binding_gives_its_roles_rules_in_its_own_scope() {
        let bot = json!({"kind": "ServiceAccount", "name": "bot", "namespace": "a"});
        for (binding, role, expected) in [
            ("RoleBinding", "Role/reader", &["get secrets @a"][..]),
            ("RoleBinding", "Role/gone", &[]),
            ("RoleBinding", "ClusterRole/reader", &["get pods @a"]),
            ("RoleBinding", "ClusterRole/sum", &["get pods @a"]),
            ("ClusterRoleBinding", "ClusterRole/reader", &["get pods", "get /metrics"]),
        ] {
            let expected: Vec<_> = expected.iter().copied().map(request).collect();
            assert_eq!(rights(binding, role, &bot), expected, "{binding} {role}");
        }
    }
}
