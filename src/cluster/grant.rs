//! Credentials that reach no further than a task does.

use std::path::Path;
use std::time::Duration;

use k8s_openapi::api::authentication::v1::TokenRequest;
use k8s_openapi::api::core::v1::{Namespace, ResourceQuota, ServiceAccount};
use k8s_openapi::api::rbac::v1::{ClusterRole, ClusterRoleBinding, Role, RoleBinding};
use kube::api::{Patch, PatchParams, PostParams};
use serde_json::{Map, Value, json};

use super::kubeconfig::ClusterAccess;
use super::permissions::{Right, may};
use super::{Cluster, MANAGED_BY_LABEL};
use crate::kube::{Api, Listable, Resource};
use crate::snapshot::{BuiltInKind, Object, Snapshot, kind_named};
use crate::support::error::{Error, Result};
use crate::support::language::{Phrase, phrase, t};
use crate::support::time::Deadline;
use crate::task::{Namespaces, Permission, Task, Values, Variables};

/// On the objects of a grant, which are not a part of the task and outlast its resets.
pub const GRANT_LABEL: &str = "k8s-practice/grant";
/// The name of the one that graded work is under.
pub const QUOTA: &str = "k8s-practice";
const TOKEN_SECONDS: u32 = 6 * 3600;
const PROPAGATION_LIMIT: Duration = Duration::from_secs(15);
const ACTION: &Phrase = &phrase!("request-grant");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grant {
    /// What the task says that solving it takes.
    Declared,
    /// That, and anything within its namespaces.
    Namespaces,
    /// That, and anything on the cluster-wide kinds of its start.
    Kinds,
}

impl Grant {
    fn name(self) -> String {
        format!("k8s-practice-{self}")
    }
}

impl Cluster {
    /// Writes a kubeconfig, and gives its connection. Its objects go with the task's namespace.
    pub async fn grant(
        &self,
        task: &Task,
        namespaces: &Namespaces,
        grant: Grant,
        kubeconfig: &Path,
    ) -> Result<Api> {
        let mut rights = self.rights(task);
        if grant != Grant::Declared {
            rights.retain(|right| right.namespace.is_none());
            rights.push(Right {
                resource: "*.*".to_owned(),
                verb: "*".to_owned(),
                namespace: Some(String::new()),
            });
        }
        if grant == Grant::Kinds {
            // Where there is nothing of anybody else's. Such a task has had the user's consent to its start.
            let kinds =
                task.cluster_wide_manifests().into_iter().filter_map(|own| BuiltInKind::named(&own.kind));
            let deleted = ["namespaces", "namespaces/finalize"].map(str::to_owned);
            let wide = (kinds
                .filter(|own| !own.kind.contains("Role"))
                .map(|own| Resource::from(own).full_name()))
            .chain(deleted.into_iter().filter(|_| task.deletes_other_namespace() && task.folder.is_trusted));
            let all = wide.map(|resource| Right { resource, verb: "*".to_owned(), namespace: None });
            rights.extend(all.filter(|_| !self.is_borrowed()));
        }
        let (access, holder) = self.issue(task, namespaces, [&grant.name(); 2], rights, false).await?;
        access.save_alone(kubeconfig, Some(&namespaces.own)).map(|()| holder)
    }

    /// Gives a connection with just these rights, once they hold. The role is `name`. If it `is_fenced`, it changes no
    /// cluster-wide object but the task's own.
    pub(super) async fn issue(
        &self,
        task: &Task,
        namespaces: &Namespaces,
        [name, account]: [&str; 2],
        mut rights: Vec<Right>,
        is_fenced: bool,
    ) -> Result<(ClusterAccess, Api)> {
        task.require_consent_to_grant()?;
        let (api, own) = (&self.api, &namespaces.own);
        let fenced: Vec<Right> =
            rights.extract_if(.., |right| is_fenced && right.changes_a_cluster_object()).collect();
        let (wide, narrow): (Vec<Right>, Vec<Right>) =
            rights.into_iter().partition(|right| right.namespace.is_none());
        let subjects = json!([{"kind": "ServiceAccount", "name": account, "namespace": own}]);
        let binding = |kind: &str, name: &str| json!({"subjects": subjects, "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": kind, "name": name}});
        put(api.within::<ServiceAccount>(own), account, json!({})).await?;
        for namespace in task.lasting(namespaces) {
            put(api.within::<Role>(namespace), name, json!({"rules": rules(&narrow)})).await?;
            put(api.within::<RoleBinding>(namespace), name, binding("Role", name)).await?;
        }
        if !wide.is_empty() {
            let (owner, name) =
                (Api::call(ACTION, api.all::<Namespace>().get(own)).await?, format!("{name}-{own}"));
            let tied = |mut body: Value| {
                body["metadata"]["ownerReferences"] =
                    json!([{"apiVersion": "v1", "kind": "Namespace", "name": own, "uid": owner.uid()}]);
                body
            };
            let all = rules(&wide).into_iter().chain(on_own_objects(&fenced, task, namespaces));
            put(api.all::<ClusterRole>(), &name, tied(json!({"rules": all.collect::<Value>()}))).await?;
            put(api.all::<ClusterRoleBinding>(), &name, tied(binding("ClusterRole", &name))).await?;
        }
        let access = self.access_as(own, account).await?;
        let in_each = task.lasting(namespaces).filter_map(|namespace| {
            Some(Right { namespace: Some(namespace.to_owned()), ..narrow.first()?.clone() })
        });
        let holder = access.connect().await?;
        take_effect(&holder, in_each.chain(wide.first().cloned())).await?;
        Ok((access, holder))
    }

    pub(super) async fn access_as(&self, namespace: &str, account: &str) -> Result<ClusterAccess> {
        let request = json!({"spec": {"audiences": [], "expirationSeconds": TOKEN_SECONDS}});
        let (accounts, params) = (self.api.within::<ServiceAccount>(namespace), PostParams::default());
        let issued: TokenRequest =
            Api::call(ACTION, accounts.create_subresource("token", account, &params, &request)).await?;
        let user = json!({"token": issued.status.map(|status| status.token)});
        Ok(ClusterAccess::new(self.name(), self.access()?.cluster, user))
    }

    pub async fn set_quota(&self, namespace: &str, hard: Map<String, Value>) -> Result<()> {
        put(self.api.within::<ResourceQuota>(namespace), QUOTA, json!({"spec": {"hard": hard}})).await
    }

    /// On somebody else's cluster, the holder may write nothing outside a namespace.
    pub(super) fn rights(&self, task: &Task) -> Vec<Right> {
        let of = |permission: &Permission| Right::all_of(permission, "").collect::<Vec<_>>();
        let is_allowed =
            |right: &Right| !self.is_borrowed() || right.namespace.is_some() || right.only_reads();
        task.spec.permissions.iter().flat_map(of).filter(is_allowed).collect()
    }
}

/// The authorizer learns of a binding a moment after it is stored.
async fn take_effect(holder: &Api, samples: impl Iterator<Item = Right>) -> Result<()> {
    let mut deadline = Deadline::after(PROPAGATION_LIMIT);
    for right in samples {
        while !may(holder, &right).await? {
            if !deadline.pause().await {
                let advice = t!("advice-rbac");
                return Err(Error::Timeout { what: t!("awaited-rights"), advice });
            }
        }
    }
    Ok(())
}

/// A rule without names would be for every object.
fn on_own_objects(rights: &[Right], task: &Task, namespaces: &Namespaces) -> Vec<Value> {
    let variables = Variables { namespaces, snapshot: &Snapshot::default(), known: &Values::new() };
    let mut all = Vec::new();
    for manifest in task.cluster_wide_manifests() {
        let is_on_it = |right: &&Right| kind_named(&right.resource) == manifest.kind;
        let own: Vec<Right> = rights.iter().filter(is_on_it).cloned().collect();
        for mut rule in rules(&own) {
            rule["resourceNames"] = json!([variables.in_text(&manifest.name).unwrap_or_default()]);
            all.push(rule);
        }
    }
    all
}

fn rules(rights: &[Right]) -> Vec<Value> {
    let rule = |all: &[Right]| {
        let (right, verbs): (_, Value) = (&all[0], all.iter().map(|right| right.verb.as_str()).collect());
        let (plural, group, subresource) = right.split();
        if right.is_path() {
            json!({"nonResourceURLs": [right.resource], "verbs": verbs})
        } else {
            let resource =
                subresource.map_or(plural.to_owned(), |subresource| format!("{plural}/{subresource}"));
            json!({"apiGroups": [group], "resources": [resource], "verbs": verbs})
        }
    };
    rights.chunk_by(|one, next| one.resource == next.resource).map(rule).collect()
}

pub(super) async fn put<K: Listable<DynamicType = ()>>(
    objects: kube::Api<K>,
    name: &str,
    mut body: Value,
) -> Result<()> {
    (body["apiVersion"], body["kind"]) = (K::api_version(&()).into(), K::kind(&()).into());
    body["metadata"]["name"] = name.into();
    body["metadata"]["labels"] = json!({MANAGED_BY_LABEL: env!("CARGO_PKG_NAME"), GRANT_LABEL: "true"});
    let ours = PatchParams::apply(env!("CARGO_PKG_NAME")).force();
    Api::call(ACTION, objects.patch(name, &ours, &Patch::Apply(body))).await.map(drop)
}
