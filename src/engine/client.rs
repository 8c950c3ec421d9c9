//! A task in its namespaces on a cluster: its variables, and the writing of its objects.

use std::cell::RefCell;

use k8s_openapi::api::core::v1::Namespace;
use kube::api::{DeleteParams, PostParams};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::OnceCell;

use super::WorkingCopy;
use crate::check::Facts;
use crate::cluster::Cluster;
use crate::kube::{Api, Catalog, Resource};
use crate::sandbox::{Confinement, Sandbox};
use crate::snapshot::Snapshot;
use crate::support::error::Result;
use crate::support::language::phrase;
use crate::support::meter::Meter;
use crate::task::{Check, Manifest, Namespaces, SPEC_FILE, Task, Values, Variables};

#[derive(Clone, Copy)]
pub struct TaskClient<'a> {
    pub cluster: &'a Cluster,
    pub api: &'a Api,
    pub task: &'a Task,
    pub namespaces: &'a Namespaces,
    /// The one of them that is being worked in.
    pub namespace: &'a str,
    pub meter: &'a Meter,
    pub working_copy: &'a WorkingCopy,
    pub sandbox: &'a LazySandbox,
}

/// For the task's own scripts.
#[derive(Default)]
pub struct LazySandbox {
    /// By default, the first that works.
    pub means: Option<Confinement>,
    /// A kubeconfig to use in place of our own, once a script may read a graded learner's file.
    pub lesser_rights: RefCell<Option<String>>,
    pub(super) found: OnceCell<Sandbox>,
}

/// A namespace, whatever task is in it.
#[derive(Clone, Copy)]
pub struct NamespaceClient<'a> {
    pub api: &'a Api,
    pub namespace: &'a str,
    pub meter: &'a Meter,
}

impl NamespaceClient<'_> {
    /// Begins the deletion of one that is known to be ours.
    pub(super) async fn delete(self) -> Result<()> {
        let (all, name) = (self.api.all::<Namespace>(), self.namespace);
        let action = phrase!("request-delete", kind = "namespace", name);
        Api::call_if_there(&action, all.delete(name, &DeleteParams::background())).await.map(drop)
    }
}

pub fn post_params() -> PostParams {
    PostParams { dry_run: false, field_manager: Some(env!("CARGO_PKG_NAME").to_owned()) }
}

impl<'a> TaskClient<'a> {
    pub fn namespace_client(self) -> NamespaceClient<'a> {
        NamespaceClient { api: self.api, namespace: self.namespace, meter: self.meter }
    }

    /// With their variables as they were when the step began.
    pub fn checks(&self, step: usize, facts: &Facts) -> Result<Vec<Check>> {
        let variables =
            Variables { namespaces: self.namespaces, snapshot: &Snapshot::default(), known: &facts.values };
        // A copy shares the rules that are already compiled.
        let has_variables = |check: &Check| json!(check).to_string().contains("${");
        let fill =
            |check: &Check| if has_variables(check) { variables.fill(check) } else { Ok(check.clone()) };
        let filled = self.task.checks(step).into_iter().map(fill);
        filled
            .collect::<std::result::Result<_, _>>()
            .map_err(|problem| self.task.folder.mistake(SPEC_FILE, problem))
    }

    /// Fills in the variables, reading the cluster only if one of them needs it.
    pub async fn fill<T: Serialize + DeserializeOwned>(&self, value: &T) -> Result<T> {
        self.fill_knowing(value, &Values::new()).await
    }

    pub async fn fill_knowing<T: Serialize + DeserializeOwned>(
        &self,
        value: &T,
        known: &Values,
    ) -> Result<T> {
        let snapshot = if Variables::needs_cluster(&json!(value).to_string()) {
            self.snapshot().await?
        } else {
            Snapshot::default()
        };
        let variables = Variables { namespaces: self.namespaces, snapshot: &snapshot, known };
        variables.fill(value).map_err(|problem| self.task.folder.mistake(SPEC_FILE, problem))
    }

    pub async fn resource(&self, api_version: Option<&str>, kind: &str) -> Result<Resource> {
        let found = match self.cluster.catalog().await?.find(api_version, kind) {
            Some(resource) => Some(resource.clone()),
            None => self.own_kinds().find(api_version, kind).cloned(),
        };
        found.ok_or_else(|| {
            let kind = [api_version.unwrap_or_default(), kind].join(" ");
            self.task.folder.mistake(
                SPEC_FILE,
                format!("`{}` is not a kind that a namespace of this cluster can hold", kind.trim()),
            )
        })
    }

    /// All that its namespaces can hold, each once.
    pub async fn catalog(&self) -> Result<Catalog> {
        let served = &self.cluster.catalog().await?.resources;
        let mut all =
            self.own_kinds().only(|own| served.iter().all(|known| known.full_name() != own.full_name()));
        all.resources.extend(served.iter().cloned());
        Ok(all)
    }

    /// Those that its start defines. The cluster's catalog may be from before that.
    fn own_kinds(&self) -> Catalog {
        let defined = self.task.definitions().filter_map(|own| Resource::defined_by(&own.body["spec"]));
        Catalog { resources: defined.filter(Resource::is_namespaced).collect() }
    }

    pub fn namespace_of(&self, manifest: &Manifest) -> &'a str {
        self.namespaces.pick(manifest.is_elsewhere())
    }
}
