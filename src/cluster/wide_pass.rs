//! A graded learner's credentials for a task that has the whole cluster. They go when the cluster is put back.

use std::time::Duration;

use k8s_openapi::api::admissionregistration::v1::{
    ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding,
};
use k8s_openapi::api::core::v1::{ConfigMap, Pod, Secret, ServiceAccount};
use k8s_openapi::api::rbac::v1::{ClusterRole, ClusterRoleBinding};
use kube::api::{DeleteParams, ListParams, PostParams};
use serde_json::{Value, json};

use super::Cluster;
use super::contents::SYSTEM_NAMESPACES;
use super::grant::put;
use super::pass::{LearnerAccount, ROLE};
use crate::kube::{Api, Catalog, Resource};
use crate::snapshot::Object;
use crate::support::error::{Error, Result};
use crate::support::language::{Phrase, phrase, t};
use crate::support::random::random_hex;
use crate::support::time::Deadline;
use crate::support::yaml;
use crate::task::host_field;

/// Its last validation is only for real nodes.
const POLICY: &str = include_str!("wide_policy.yaml");
/// No script lists the accounts there, and the policy keeps the learner from changing theirs.
const HOME: &str = "kube-public";
/// The groups with which a learner could lift a wall, or make the API server dial out.
const ONLY_READ: [&str; 6] = [
    "admissionregistration.k8s.io",
    "apiregistration.k8s.io",
    "certificates.k8s.io",
    "flowcontrol.apiserver.k8s.io",
    "node.k8s.io",
    "resource.k8s.io",
];
/// They lead to a node's files.
const ONLY_READ_ON_REAL_NODES: [&str; 2] = ["persistentvolumes", "storageclasses.storage.k8s.io"];
const PARTS: [&str; 8] = [
    "*/scale",
    "pods/log",
    "pods/exec",
    "pods/attach",
    "pods/portforward",
    "pods/eviction",
    "pods/ephemeralcontainers",
    "serviceaccounts/token",
];
const READ: [&str; 3] = ["get", "list", "watch"];
const ALL: [&str; 8] = ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];
const PROPAGATION_LIMIT: Duration = Duration::from_secs(30);
const ACTION: &Phrase = &phrase!("request-grant");

impl Cluster {
    /// After the start, so that it covers the kinds which that has defined. Without walls it has every right.
    pub async fn issue_wide_pass(&self, namespace: &str, has_walls: bool) -> Result<LearnerAccount> {
        let (api, account) = (&self.api, format!("{ROLE}-{}", random_hex::<4>()?));
        let rules = if has_walls {
            self.raise_wide_walls().await?
        } else {
            json!([{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]}])
        };
        let subjects = json!([{"kind": "ServiceAccount", "name": account, "namespace": HOME}]);
        let role = json!({"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": ROLE});
        put(api.within::<ServiceAccount>(HOME), &account, json!({})).await?;
        put(api.all::<ClusterRole>(), ROLE, json!({"rules": rules})).await?;
        put(api.all::<ClusterRoleBinding>(), ROLE, json!({"subjects": subjects, "roleRef": role})).await?;
        let access = self.access_as(HOME, &account).await?;
        let holder = access.connect().await?;

        // It passes the authorizer once the binding holds, and then the policy refuses it.
        let canary: ConfigMap =
            serde_json::from_value(json!({"metadata": {"name": account}})).unwrap_or_default();
        let (maps, dry_run) = (holder.within(HOME), PostParams { dry_run: true, field_manager: None });
        let mut deadline = Deadline::after(PROPAGATION_LIMIT);
        loop {
            let answer = Api::attempt(ACTION, maps.create(&dry_run, &canary)).await?;
            if answer
                .map_or_else(|refused| refused.message.contains("ValidatingAdmissionPolicy"), |_| !has_walls)
            {
                return Ok(LearnerAccount::new(holder.clone(), access, namespace));
            } else if !deadline.pause().await {
                return Err(Error::Timeout { what: t!("awaited-rights"), advice: t!("advice-rbac") });
            }
        }
    }

    /// The policy stays until the cluster is put back, and with it all that the learner has passed on.
    pub async fn void_wide_pass(&self) -> Result<()> {
        let (bindings, now) = (self.api.all::<ClusterRoleBinding>(), DeleteParams::default());
        Api::call_if_there(&phrase!("request-revoke"), bindings.delete(ROLE, &now)).await.map(drop)
    }

    /// Gives the rules of the learner's role.
    async fn raise_wide_walls(&self) -> Result<Value> {
        let (api, has_kubelets) = (&self.api, self.has_kubelets().await?);
        let mut spec = yaml::as_kubectl(POLICY).unwrap_or_default();
        spec["validations"].as_array_mut().filter(|_| !has_kubelets).map(Vec::pop);
        put(api.all::<ValidatingAdmissionPolicy>(), ROLE, json!({"spec": spec})).await?;
        let binding = json!({"spec": {"policyName": ROLE, "validationActions": ["Deny"]}});
        put(api.all::<ValidatingAdmissionPolicyBinding>(), ROLE, binding).await?;
        // With one, whoever reads Secrets could join the cluster as a node.
        let tokens = ListParams::default().fields("type=bootstrap.kubernetes.io/token");
        let (secrets, now) = (api.within::<Secret>("kube-system"), DeleteParams::default());
        Api::call(ACTION, secrets.delete_collection(&now, &tokens)).await?;

        let rule = |resource: &Resource| {
            let name = resource.full_name();
            let (plural, group) = name.split_once('.').unwrap_or((&name, ""));
            let only_reads = ONLY_READ.contains(&group)
                || (has_kubelets && ONLY_READ_ON_REAL_NODES.contains(&name.as_str()));
            let verbs: &[&str] = if only_reads {
                &READ[..]
            } else if name == "nodes" {
                &["get", "list", "watch", "update", "patch"]
            } else {
                &ALL
            };
            json!({"apiGroups": [group], "resources": [plural], "verbs": verbs})
        };
        let parts = json!({"apiGroups": ["", "apps"], "resources": PARTS, "verbs": ALL});
        Ok(Catalog::discover_all(api).await?.resources.iter().map(rule).chain([parts]).collect())
    }

    /// What a start has left through which a learner could get past those walls.
    pub async fn breach_of_wide_walls(&self) -> Result<Option<String>> {
        let api = &self.api;
        let (pods, roles, bindings, has_kubelets) = tokio::try_join!(
            Api::list(api.all::<Pod>()),
            Api::list(api.all::<ClusterRole>()),
            Api::list(api.all::<ClusterRoleBinding>()),
            self.has_kubelets(),
        )?;
        let is_in_reach = |namespace: &str| !SYSTEM_NAMESPACES.contains(&namespace);
        for pod in pods.iter().filter(|pod| has_kubelets && is_in_reach(pod.namespace())) {
            if let Some(field) = host_field(&json!(pod.spec), &["hostNetwork"]) {
                return Ok(Some(t!("reach-pod", field)));
            }
        }
        let has_every_right = |name: &str| {
            let mut granted =
                roles.iter().filter(|role| role.name() == name).flat_map(|role| role.rules.iter().flatten());
            granted.any(|rule| {
                let on = |all: &Option<Vec<String>>, words: &[&str]| {
                    all.iter().flatten().any(|own| words.iter().any(|word| own.starts_with(word)))
                };
                rule.verbs.iter().any(|verb| ["escalate", "bind", "impersonate"].contains(&verb.as_str()))
                    || on(&rule.resources, &["nodes/proxy"])
                    || (rule.verbs.iter().any(|verb| !READ.contains(&verb.as_str()))
                        && on(
                            &rule.api_groups,
                            &["*", "admissionregistration.", "apiregistration.", "certificates."],
                        ))
            })
        };
        let is_lent = |binding: &&ClusterRoleBinding| {
            let mut subjects = binding.subjects.iter().flatten();
            has_every_right(&binding.role_ref.name)
                && subjects.any(|own| match own.namespace.as_deref() {
                    Some(namespace) if own.kind == "ServiceAccount" => is_in_reach(namespace),
                    _ => [
                        "system:serviceaccount",
                        "system:authenticated",
                        "system:unauthenticated",
                        "system:anonymous",
                    ]
                    .iter()
                    .any(|start| own.name.starts_with(start)),
                })
        };
        Ok(bindings.iter().find(is_lent).map(|own| t!("reach-binding", name = own.name())))
    }
}
