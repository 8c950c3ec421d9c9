//! A task in its namespaces on a cluster: its variables, and the writing of its objects.

use std::time::Duration;

use kube::api::{DynamicObject, PostParams};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::observe::Observations;
use crate::check::Facts;
use crate::cluster::Cluster;
use crate::kube::{Api, Resource, failure};
use crate::model::membership::LAST_APPLIED;
use crate::snapshot::Snapshot;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::time::Deadline;
use crate::task::{Check, Manifest, Namespaces, Prose, SPEC_FILE, Task, Values, Variables};

/// A new namespace gets its ServiceAccount, even from controllers that are still starting, and admission forgets a
/// deleted quota, within this.
const ADMISSION_LIMIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct TaskClient<'a> {
    pub cluster: &'a Cluster,
    pub api: &'a Api,
    pub task: &'a Task,
    pub namespaces: &'a Namespaces,
    /// The one of them that is being worked in.
    pub namespace: &'a str,
    pub meter: &'a Meter,
}

/// A namespace, whatever task is in it.
#[derive(Clone, Copy)]
pub struct NamespaceClient<'a> {
    pub api: &'a Api,
    pub namespace: &'a str,
    pub meter: &'a Meter,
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
        let filled = self.task.checks(step).into_iter().map(|check| variables.fill(check));
        filled
            .collect::<std::result::Result<_, _>>()
            .map_err(|problem| self.task.folder.mistake(SPEC_FILE, problem))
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

    /// Fills in the variables, reading the cluster only if one of them needs it.
    pub async fn fill<T: Serialize + DeserializeOwned>(&self, value: &T) -> Result<T> {
        let snapshot = if Variables::needs_cluster(&json!(value).to_string()) {
            self.snapshot().await?
        } else {
            Snapshot::default()
        };
        let variables = Variables { namespaces: self.namespaces, snapshot: &snapshot, known: &Values::new() };
        variables.fill(value).map_err(|problem| self.task.folder.mistake(SPEC_FILE, problem))
    }

    pub async fn resource(&self, api_version: Option<&str>, kind: &str) -> Result<&'a Resource> {
        self.cluster.catalog().await?.find(api_version, kind).ok_or_else(|| {
            let kind = [api_version.unwrap_or_default(), kind].join(" ");
            self.task.folder.mistake(
                SPEC_FILE,
                format!("`{}` is not a kind that a namespace of this cluster can hold", kind.trim()),
            )
        })
    }

    pub async fn object(&self, manifest: &Manifest) -> Result<DynamicObject> {
        let mut body = self.fill(&manifest.body).await?;
        // Without it, the learner's first `kubectl apply` could add and change fields, but remove none.
        if body["metadata"]["annotations"].is_null() || body["metadata"]["annotations"].is_object() {
            body["metadata"]["annotations"][LAST_APPLIED] = body.to_string().into();
        }
        serde_json::from_value(body).map_err(|error| self.invalid(manifest, &error.to_string()))
    }

    pub fn namespace_of(&self, manifest: &Manifest) -> &'a str {
        self.namespaces.pick(manifest.is_elsewhere())
    }

    async fn collection(&self, manifest: &Manifest) -> Result<kube::Api<DynamicObject>> {
        Ok(self
            .resource(Some(&manifest.api_version), &manifest.kind)
            .await?
            .within(self.api, self.namespace_of(manifest)))
    }

    /// Applies it only if it is gone, and says so.
    pub async fn restore(&self, manifest: &Manifest) -> Result<()> {
        let action = format!("read {} {}", manifest.kind, manifest.name);
        if Api::call_if_there(&action, self.collection(manifest).await?.get(&manifest.name)).await?.is_none()
        {
            self.meter.note(&t!("note-restored", kind = manifest.kind, name = manifest.name));
            self.apply(manifest).await?;
        }
        Ok(())
    }

    /// Creates the object, or replaces one that an earlier action or a controller made.
    pub async fn apply(&self, manifest: &Manifest) -> Result<()> {
        let objects = self.collection(manifest).await?;
        let (object, action) =
            (self.object(manifest).await?, format!("create {} {}", manifest.kind, manifest.name));
        let mut deadline = Deadline::after(ADMISSION_LIMIT);
        loop {
            let mut written = Api::attempt(&action, objects.create(&post_params(), &object)).await?;
            if written.as_ref().is_err_and(|refused| refused.is_already_exists()) {
                written =
                    Api::attempt(&action, objects.replace(&manifest.name, &post_params(), &object)).await?;
            }
            let refused = match written {
                Ok(written) if written.metadata.deletion_timestamp.is_none() => return Ok(()),
                Ok(_) => {
                    kube::core::Status::failure("an earlier one is still being deleted", "Conflict").boxed()
                }
                Err(refused) if refused.is_invalid() || refused.code == 400 => {
                    return Err(self.invalid(manifest, &refused.message));
                }
                Err(refused) => refused,
            };
            let error = failure(&action, &refused);
            if matches!(error, Error::Forbidden { .. }) || !deadline.pause().await {
                return Err(error);
            }
        }
    }

    fn invalid(&self, manifest: &Manifest, problem: &str) -> Error {
        self.task.folder.mistake(
            SPEC_FILE,
            format!("it applies {} {}, which is not valid: {problem}", manifest.kind, manifest.name),
        )
    }
}
