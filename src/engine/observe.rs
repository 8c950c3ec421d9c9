//! Reads all that some checks look at.

use std::collections::BTreeSet;

use futures_util::future::{OptionFuture, try_join_all};
use k8s_openapi::api::core::v1::Namespace;
use kube::api::{DynamicObject, ListParams};
use serde_json::{Value, json};

use super::client::TaskClient;
use crate::check::{self, Decision, DryRun, Evidence, Facts, Read};
use crate::diagnosis::range_stream::RangeStream;
use crate::doctor::live_range_stream;
use crate::kube::{Api, Resource};
use crate::model::network_policy::{DNS_NAMESPACE, reads_namespace_labels};
use crate::model::rbac::binds_an_account_of;
use crate::snapshot::{BuiltInKind, Configs, Snapshot};
use crate::support::error::{Error, Result};
use crate::support::language::phrase;
use crate::task::{Check, Prose, Values, Variables};

pub struct Observations {
    pub snapshot: Snapshot,
    pub control_plane: Option<RangeStream>,
    pub decisions: Vec<(DryRun, Decision)>,
}

/// What checks read besides a snapshot.
struct Further {
    /// Each list's objects, and the store's version if it tells it.
    lists: Vec<(Vec<Value>, Option<String>)>,
    control_plane: Option<RangeStream>,
}

impl Further {
    fn beside(self, mut snapshot: Snapshot) -> Observations {
        for (objects, version) in self.lists {
            snapshot.moment.take_if(|own| Some(&*own) != version.as_ref());
            snapshot.others.extend(objects);
        }
        Observations { snapshot, control_plane: self.control_plane, decisions: Vec::new() }
    }
}

impl<'a> TaskClient<'a> {
    pub async fn snapshot(&self) -> Result<Snapshot> {
        let mut snapshot = self.lists().await?;
        snapshot.configs.extend(self.configs(&snapshot).await?);
        Ok(snapshot)
    }

    async fn lists(&self) -> Result<Snapshot> {
        let other = OptionFuture::from(self.namespaces.other.as_ref().map(|other| self.api.lists(other)));
        let (own, other) = tokio::join!(self.api.lists(&self.namespaces.own), other);
        let mut snapshot = own?;
        other.transpose()?.into_iter().for_each(|other| snapshot.absorb(other));
        Ok(snapshot)
    }

    async fn configs(&self, snapshot: &Snapshot) -> Result<Vec<(String, Configs)>> {
        let reads = self.namespaces.all().map(|namespace| self.api.configs_for(namespace, snapshot));
        Ok(try_join_all(reads).await?.into_iter().flatten().collect())
    }

    /// Without the dry runs.
    pub async fn look(&self, checks: impl IntoIterator<Item = &Check>) -> Result<Observations> {
        self.look_for(&check::reads(checks)).await
    }

    pub(super) async fn look_for(&self, reads: &BTreeSet<Read>) -> Result<Observations> {
        let (snapshot, further) = tokio::try_join!(self.snapshot(), Box::pin(self.read(reads)))?;
        Box::pin(self.complete(further.beside(snapshot), reads)).await
    }

    /// With the dry runs. They rest on the lists alone, so they share a round trip with the configs.
    pub async fn look_and_ask(&self, checks: &[Check], facts: &Facts) -> Result<Observations> {
        let reads = check::reads(checks);
        let (snapshot, further) = tokio::try_join!(self.lists(), Box::pin(self.read(&reads)))?;
        let mut observations = Box::pin(self.complete(further.beside(snapshot), &reads)).await?;
        let (configs, decisions) = tokio::try_join!(
            self.configs(&observations.snapshot),
            Box::pin(self.ask(&observations, checks, facts))
        )?;
        observations.snapshot.configs.extend(configs);
        Ok(Observations { decisions, ..observations })
    }

    /// The same, with a snapshot that is at hand.
    pub async fn look_further(&self, snapshot: Snapshot, checks: &[&Check]) -> Result<Observations> {
        self.look_at(snapshot, &check::reads(checks.iter().copied())).await
    }

    pub(super) async fn look_at(
        &self,
        mut snapshot: Snapshot,
        reads: &BTreeSet<Read>,
    ) -> Result<Observations> {
        snapshot.others.clear();
        let further = self.read(reads).await?;
        Box::pin(self.complete(further.beside(snapshot), reads)).await
    }

    /// Adds what can be asked for only once the lists are there.
    async fn complete(&self, mut observations: Observations, reads: &BTreeSet<Read>) -> Result<Observations> {
        observations.snapshot.outputs = self.outputs(&observations.snapshot, reads).await;
        self.with_namespaces(observations).await
    }

    /// Only if a NetworkPolicy selects namespaces by their labels, and only those that may be read.
    async fn with_namespaces(&self, mut observations: Observations) -> Result<Observations> {
        let snapshot = &mut observations.snapshot;
        if snapshot.policies.iter().any(reads_namespace_labels) {
            let namespaces = &self.api.all::<Namespace>();
            let read = async |name: &str| match Api::call_if_there(
                &phrase!("request-read", kind = "namespace", name),
                namespaces.get(name),
            )
            .await
            {
                Err(Error::Forbidden { .. }) => Ok(None),
                other => other,
            };
            let is_unread = |name: &&str| snapshot.json_object("namespace", "", name).is_none();
            let unread = self.namespaces.all().chain([DNS_NAMESPACE]).filter(is_unread);
            let found = try_join_all(unread.map(read)).await?;
            snapshot.others.extend(found.into_iter().flatten().map(|own| json!(own)));
            snapshot.moment = None;
        }
        Ok(observations)
    }

    async fn read(&self, reads: &BTreeSet<Read>) -> Result<Further> {
        let of = async |read: &Read| {
            if let Read::Kustomized(wanted) = read {
                return Ok(vec![(vec![Box::pin(self.kustomized(wanted)).await?], None)]);
            }
            let Some(kind) = read.of_kind() else { return Ok(Vec::new()) };
            let resource = self.readable(kind).await?;
            if matches!(resource.kind(), "Role" | "RoleBinding") && !self.cluster.is_borrowed() {
                return Ok(vec![self.rights_anywhere(&resource).await?]);
            }
            let namespaces =
                self.namespaces.all().take(if resource.is_namespaced() { usize::MAX } else { 1 });
            try_join_all(namespaces.map(|namespace| self.objects(read, &resource, namespace))).await
        };
        let is_asked = reads.contains(&Read::ControlPlane);
        let control_plane =
            OptionFuture::from(is_asked.then(|| live_range_stream(self.api, self.cluster.etcd_version())));
        let (lists, control_plane) = tokio::join!(try_join_all(reads.iter().map(of)), control_plane);
        Ok(Further { lists: lists?.concat(), control_plane })
    }

    /// The task's accounts can be given rights in any namespace. What is given there to anybody else is no part of the task.
    async fn rights_anywhere(&self, resource: &Resource) -> Result<(Vec<Value>, Option<String>)> {
        let (found, version): (Vec<Value>, _) =
            Api::list_as(resource.everywhere(self.api), ListParams::default()).await?;
        let counts = |object: &Value| {
            let is_about = |own| object["metadata"]["namespace"] == own || binds_an_account_of(object, own);
            resource.kind() == "Role" || self.namespaces.all().any(is_about)
        };
        Ok((found.into_iter().filter(counts).map(|object| resource.typed(object)).collect(), Some(version)))
    }

    async fn objects(
        &self,
        read: &Read,
        resource: &Resource,
        namespace: &str,
    ) -> Result<(Vec<Value>, Option<String>)> {
        let objects = resource.within(self.api, namespace);
        let (found, version): (Vec<DynamicObject>, _) = if let Read::Object { name, .. } = read {
            // A later step's check still has its variables.
            let variables = Variables {
                namespaces: self.namespaces,
                snapshot: &Snapshot::default(),
                known: &Values::new(),
            };
            let Ok(name) = variables.in_text(name) else { return Ok((Vec::new(), None)) };
            // A list tells the store's version, but takes another permission.
            let named = ListParams::default().fields(&format!("metadata.name={name}"));
            match resource.list(self.api, namespace, named).await {
                Err(Error::Forbidden { .. }) => {
                    let action = phrase!("request-read", kind = resource.kind(), name);
                    (Vec::from_iter(Api::call_if_there(&action, objects.get(&name)).await?), None)
                }
                listed => listed.map(|(found, version)| (found, Some(version)))?,
            }
        } else {
            resource
                .list(self.api, namespace, ListParams::default())
                .await
                .map(|(found, version)| (found, Some(version)))?
        };
        Ok((found.into_iter().map(|object| resource.typed(json!(object))).collect(), version))
    }

    /// Kubernetes' own kinds take no discovery.
    pub(super) async fn readable(&self, kind: &str) -> Result<Resource> {
        match BuiltInKind::named(kind) {
            Some(known) => Ok(known.into()),
            None => self.resource(None, kind).await,
        }
    }

    pub async fn further_kinds(&self, checks: &[&Check]) -> Result<Vec<Resource>> {
        let reads = check::reads(checks.iter().copied());
        let kinds: BTreeSet<&str> = reads.iter().filter_map(Read::of_kind).collect();
        try_join_all(kinds.into_iter().map(|kind| self.readable(kind))).await
    }

    /// `earlier`, with the facts of a step that begins with these observations.
    pub fn facts_of_step(&self, step: usize, earlier: &Facts, observations: &Observations) -> Result<Facts> {
        let variables = Variables {
            namespaces: self.namespaces,
            snapshot: &observations.snapshot,
            known: &Values::new(),
        };
        let text = Prose::all_of_step(&self.task.folder, self.task.step_id(step))
            + &json!(self.task.checks(step)).to_string();
        let mut facts = earlier.clone();
        facts.values.extend(variables.found_in(&text));
        Ok(Facts::of_step(&self.checks(step, &facts)?, self.evidence(observations, &facts)))
    }

    pub fn evidence<'s>(&self, observations: &'s Observations, facts: &'s Facts) -> Evidence<'s>
    where
        'a: 's,
    {
        let Self { task, namespaces, namespace, .. } = *self;
        Evidence {
            task,
            namespaces,
            namespace,
            snapshot: &observations.snapshot,
            facts,
            check: None,
            control_plane: observations.control_plane.as_ref(),
            decisions: &observations.decisions,
            answer: None,
        }
    }
}
