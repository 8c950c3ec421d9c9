//! Every object of a cluster at one moment, and the way back there, for a task whose scripts may change anything.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::{Event, Namespace};
use kube::ResourceExt;
use kube::api::{DeleteParams, DynamicObject, ListParams, Patch, PatchParams, PostParams, Preconditions};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::OWNER_LABEL;
use super::pass::ROLE as LEARNER_ROLE;
use crate::kube::{Api, Catalog, Resource};
use crate::snapshot::{Object, intent};
use crate::support::error::{Error, Result};
use crate::support::language::{Phrase, phrase, t};
use crate::support::store::Stored;
use crate::support::time::Deadline;

pub const SYSTEM_NAMESPACES: [&str; 4] =
    ["kube-system", "kube-public", "kube-node-lease", "local-path-storage"];
/// The cluster keeps these itself.
const IGNORED: [&str; 3] = ["events", "events.events.k8s.io", "ipaddresses.networking.k8s.io"];
/// A copy of one of these would not be what it was, so one that has changed or gone stays so.
const NOT_COPIED: [&str; 10] = [
    "pods",
    "jobs.batch",
    "persistentvolumes",
    "persistentvolumeclaims",
    "endpoints",
    "endpointslices.discovery.k8s.io",
    "leases.coordination.k8s.io",
    "certificatesigningrequests.certificates.k8s.io",
    "apiservices.apiregistration.k8s.io",
    "volumeattachments.storage.k8s.io",
];
const SIDE_BY_SIDE: usize = 8;
const LIMIT: Duration = Duration::from_mins(2);
/// Between two looks at everything, while namespaces are on their way out.
const NAMESPACE_WAIT: Duration = Duration::from_secs(10);
const ACTION: &Phrase = &phrase!("request-put-back");

#[derive(Serialize, Deserialize)]
pub struct Contents {
    /// By `RESOURCE/NAMESPACE/NAME`. `None` for one that is only left alone.
    objects: BTreeMap<String, Option<Value>>,
    /// The namespaces of other tasks.
    spared: BTreeSet<String>,
}

impl Stored for Contents {
    const VERSION: u32 = 1;
}

struct Found {
    resource: Resource,
    object: DynamicObject,
}

impl Contents {
    pub async fn read(api: &Api) -> Result<Self> {
        let (all, unread) = everything(api, &Catalog::discover_all(api).await?).await;
        unread.into_values().next().map_or(Ok(()), Err)?;
        let is_a_tasks = |own: &Found| own.object.labels().contains_key(OWNER_LABEL);
        let namespaces = all.iter().filter(|own| own.is("namespaces") && is_a_tasks(own));
        let spared: BTreeSet<String> = namespaces.map(|own| own.object.name_any()).collect();
        let copy = |own: &Found| {
            let is_copied = own.object.owner_references().is_empty()
                && own.object.metadata.deletion_timestamp.is_none()
                && !is_a_tasks(own)
                // It expires, and the cluster would delete each copy.
                && own.object.data["type"] != "bootstrap.kubernetes.io/token"
                && !NOT_COPIED.iter().any(|name| own.is(name));
            is_copied.then(|| own.copy())
        };
        let others = all.iter().filter(|own| !spared.contains(own.namespace()));
        Ok(Self { objects: others.map(|own| (own.key(), copy(own))).collect(), spared })
    }

    /// Goes round until nothing differs, since a webhook, a finalizer or a controller may undo or refuse a round's work.
    pub async fn restore(&self, api: &Api) -> Result<()> {
        let (mut deadline, mut is_first) = (Deadline::after(LIMIT), true);
        loop {
            let trouble = match self.round(api, std::mem::take(&mut is_first)).await {
                Ok(None) => return forget_events(api).await,
                Ok(Some(key)) => key,
                Err(error @ Error::ClusterUnavailable { .. }) if api.text("/version").await.is_err() => {
                    return Err(error);
                }
                Err(error) => error.to_string(),
            };
            if !deadline.pause().await {
                let what = t!("awaited-put-back", trouble);
                return Err(Error::Timeout { what, advice: t!("advice-put-back") });
            }
        }
    }

    /// Gives one of the objects that differed.
    async fn round(&self, api: &Api, is_first: bool) -> Result<Option<String>> {
        let catalog = Catalog::discover_all(api).await?;
        // What keeps a kind from being listed may be among what is about to go.
        let (all, mut unread) = everything(api, &catalog).await;
        let uids: BTreeSet<_> = all.iter().filter_map(|own| own.object.metadata.uid.as_ref()).collect();
        let has_an_owner =
            |own: &Found| own.object.owner_references().iter().any(|owner| uids.contains(&owner.uid));
        // What the cluster, or a workload that was there before, makes again is removed only once.
        let comes_back =
            |own: &Found| has_an_owner(own) || own.is_made_by_the_cluster() || self.is_a_controllers(own);
        let stays = |own: &Found| comes_back(own) && (!is_first || own.is_of_the_system());
        let mut doomed: Vec<&Found> = all.iter().filter(|own| self.is_new(own) && !stays(own)).collect();
        // A graded learner's walls stand until all that they could act through is gone.
        let is_a_wall = |own: &&Found| own.turn() == 0 && own.object.name_any() == LEARNER_ROLE;
        if !doomed.iter().all(is_a_wall) {
            doomed.retain(|own| !is_a_wall(own));
        }
        doomed.sort_by_key(|own| own.turn());
        let mut outcome = Ok(doomed.first().map(|own| own.key()));
        for turn in doomed.chunk_by(|one, next| one.turn() == next.turn()) {
            let removed = stream::iter(turn).map(|own| own.remove(api)).buffer_unordered(SIDE_BY_SIDE);
            let errors = removed.collect::<Vec<_>>().await.into_iter().filter_map(Result::err);
            outcome = errors.fold(outcome, |_, error| Err(error));
        }
        let now: BTreeMap<String, &Found> = all.iter().map(|own| (own.key(), own)).collect();
        for (key, copy) in self.objects.iter().filter_map(|(key, copy)| Some((key, copy.as_ref()?))) {
            let name = key.split('/').next().unwrap_or_default();
            let Some(resource) =
                catalog.resources.iter().find(|own| own.full_name() == name && !unread.contains_key(name))
            else {
                continue;
            };
            match put_back(api, resource, copy, now.get(key).copied()).await {
                Ok(false) => {}
                Ok(true) => outcome = outcome.map(|_| Some(key.clone())),
                Err(error) => outcome = Err(error),
            }
        }
        if doomed.iter().any(|own| own.is("namespaces")) && doomed.iter().all(|own| own.is("namespaces")) {
            let_namespaces_go(api).await?;
        }
        unread.pop_first().map_or(outcome, |(_, error)| Err(error))
    }

    /// Such an account has no writer to tell it by, but each controller has a binding from the first moment.
    fn is_a_controllers(&self, found: &Found) -> bool {
        let binding = format!("/system:controller:{}", found.object.name_any());
        found.is("serviceaccounts")
            && found.namespace() == "kube-system"
            && self.objects.keys().any(|key| key.ends_with(&binding))
    }

    fn is_new(&self, found: &Found) -> bool {
        let claim = found.object.data["spec"]["claimRef"]["namespace"]
            .as_str()
            .filter(|_| found.is("persistentvolumes"));
        let is_the_clusters = (found.is("leases.coordination.k8s.io") && found.is_of_the_system())
            || (found.is("namespaces")
                && ["default", "kube-system", "kube-public", "kube-node-lease"]
                    .contains(&found.object.name_any().as_str()));
        !(self.objects.contains_key(&found.key())
            || self.spared.contains(claim.unwrap_or(found.namespace()))
            || is_the_clusters)
    }
}

impl Found {
    fn is(&self, name: &str) -> bool {
        self.resource.full_name() == name
    }

    fn namespace(&self) -> &str {
        self.object.metadata.namespace.as_deref().unwrap_or_default()
    }

    fn key(&self) -> String {
        format!("{}/{}/{}", self.resource.full_name(), self.namespace(), self.object.name_any())
    }

    fn is_of_the_system(&self) -> bool {
        SYSTEM_NAMESPACES.contains(&self.namespace())
    }

    /// A cluster that was new at the checkpoint had not made all of these yet.
    fn is_made_by_the_cluster(&self) -> bool {
        let writers = self.object.managed_fields();
        let by_writers = !writers.is_empty()
            && writers.iter().all(|own| own.manager.as_ref().is_some_and(|name| name.starts_with("kube-")));
        let by_name = matches!(
            (self.resource.kind(), self.object.name_any().as_str()),
            ("ConfigMap", "kube-root-ca.crt")
                | ("ServiceAccount", "default")
                | ("Service" | "Endpoints" | "EndpointSlice" | "ServiceCIDR", "kubernetes")
        );
        by_name || (self.is_of_the_system() && by_writers)
    }

    /// What could refuse the rest goes first, and makers go before what they make.
    fn turn(&self) -> usize {
        let is_a_gate = ["admissionregistration.", "apiregistration."]
            .iter()
            .any(|group| self.resource.api_version().starts_with(group));
        let is_made = !self.object.owner_references().is_empty();
        let turns = [
            is_a_gate,
            self.is("namespaces"),
            self.resource.is_namespaced() && !is_made && !self.is("pods"),
            self.resource.is_namespaced() && !self.is("pods"),
        ];
        turns.iter().position(|is_its| *is_its).unwrap_or(turns.len())
    }

    /// As it would be made again. Of a Node, only what a person sets.
    fn copy(&self) -> Value {
        let (mut all, metadata) = (self.resource.typed(self.object.data.clone()), &self.object.metadata);
        let is_a_persons = |key: &str| {
            !key.starts_with("deployment.kubernetes.io/") && !key.starts_with("deprecated.daemonset.")
        };
        let mut annotations = self.object.annotations().clone();
        annotations.retain(|key, _| is_a_persons(key));
        all["metadata"] = json!({
            "name": metadata.name, "namespace": metadata.namespace, "labels": metadata.labels,
            "annotations": annotations, "finalizers": metadata.finalizers,
        });
        all.as_object_mut().map(|fields| fields.shift_remove("status"));
        if self.is("nodes") {
            let is_set = |taint: &&Value| {
                !taint["key"].as_str().is_some_and(|key| key.starts_with("node.kubernetes.io/"))
            };
            let taints: Value =
                all["spec"]["taints"].as_array().into_iter().flatten().filter(is_set).cloned().collect();
            all["spec"]["taints"] = taints;
        }
        all
    }

    /// At once: without a grace period, and past any finalizer.
    async fn remove(&self, api: &Api) -> Result<()> {
        let (objects, name) = (self.resource.within(api, self.namespace()), self.object.name_any());
        let only_this = Preconditions { uid: self.object.uid(), resource_version: None };
        let now = DeleteParams::background().grace_period(0).preconditions(only_this);
        let held = match Api::attempt(ACTION, objects.delete(&name, &now)).await? {
            Ok(answer) => answer.left().is_some_and(|object| !object.finalizers().is_empty()),
            // A namespace that is on its way out says so with a conflict.
            Err(refused) if refused.is_conflict() => !self.object.finalizers().is_empty(),
            Err(refused) if refused.is_not_found() => false,
            Err(refused) => return Err(crate::kube::failure(ACTION, &refused)),
        };
        let own = self.object.data["spec"]["finalizers"].as_array().filter(|_| self.is("namespaces"));
        if own.is_some_and(|all| all.iter().any(|name| name != "kubernetes")) {
            let body = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}, "spec": {"finalizers": ["kubernetes"]}});
            let params = PostParams::default();
            Api::call_if_there::<DynamicObject>(
                ACTION,
                objects.replace_subresource("finalize", &name, &params, &body),
            )
            .await?;
        }
        // A definition's own finalizer removes its objects, which would otherwise come back with the next of its name.
        if held && self.resource.kind() != crate::snapshot::DEFINITION {
            let release = Patch::Merge(json!({"metadata": {"finalizers": null}}));
            Api::call_if_there(ACTION, objects.patch(&name, &PatchParams::default(), &release)).await?;
        }
        Ok(())
    }
}

/// Whether it differed.
async fn put_back(api: &Api, resource: &Resource, copy: &Value, now: Option<&Found>) -> Result<bool> {
    let objects = resource.within(api, copy["metadata"]["namespace"].as_str().unwrap_or_default());
    let Ok(mut wanted) = serde_json::from_value::<DynamicObject>(copy.clone()) else { return Ok(false) };
    let Some(now) = now else {
        return Api::call(ACTION, objects.create(&PostParams::default(), &wanted)).await.map(|_| true);
    };
    let meaning = |object: &Value| json!([intent(object), object["metadata"]["annotations"]]);
    if now.object.metadata.deletion_timestamp.is_some() {
        return now.remove(api).await.map(|()| true);
    } else if meaning(&now.copy()) == meaning(copy) {
        return Ok(false);
    }
    wanted.metadata.resource_version = now.object.resource_version();
    match Api::attempt(ACTION, objects.replace(&wanted.name_any(), &PostParams::default(), &wanted)).await? {
        // It was made again, with another value in a field that cannot change.
        Err(refused) if refused.is_invalid() && !now.is("nodes") => now.remove(api).await.map(|()| true),
        Err(refused) if !refused.is_conflict() => Err(crate::kube::failure(ACTION, &refused)),
        Err(_) => Ok(true),
        // What a controller keeps up to date would differ in every round.
        Ok(_) => Ok(false),
    }
}

/// With why each kind that is missing could not be listed.
async fn everything(api: &Api, catalog: &Catalog) -> (Vec<Found>, BTreeMap<String, Error>) {
    let list = async |resource: &Resource| {
        (resource.clone(), resource.list_everywhere::<Vec<DynamicObject>>(api).await)
    };
    let kinds = catalog.resources.iter().filter(|own| !IGNORED.contains(&own.full_name().as_str()));
    let (mut all, mut unread) = (Vec::new(), BTreeMap::new());
    for (resource, listed) in
        stream::iter(kinds).map(list).buffer_unordered(SIDE_BY_SIDE).collect::<Vec<_>>().await
    {
        match listed {
            Ok(objects) => {
                all.extend(objects.into_iter().map(|object| Found { resource: resource.clone(), object }));
            }
            Err(error) => drop(unread.insert(resource.full_name(), error)),
        }
    }
    (all, unread)
}

/// Their controller finishes them. Done by hand, it could go on to empty the next namespace of the same name.
async fn let_namespaces_go(api: &Api) -> Result<()> {
    let mut deadline = Deadline::after(NAMESPACE_WAIT);
    while Api::list(api.all::<Namespace>()).await?.iter().any(Object::is_terminating)
        && deadline.pause().await
    {}
    Ok(())
}

/// They would tell of the last go.
async fn forget_events(api: &Api) -> Result<()> {
    let (events, now, all) = (api.within::<Event>("default"), DeleteParams::default(), ListParams::default());
    Api::call(ACTION, events.delete_collection(&now, &all)).await.map(drop)
}
