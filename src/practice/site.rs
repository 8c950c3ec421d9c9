//! A task in its namespace on a cluster, and the writing of its objects.

use std::time::Duration;

use kube::api::{DynamicObject, PostParams};
use serde_json::Value;

use crate::snapshot::Snapshot;
use crate::source::{Api, Catalog, Resource, failure};
use crate::support::error::{Error, Result};
use crate::support::meter::Meter;
use crate::support::time::Deadline;
use crate::task::{Manifest, SPEC_FILE, Task, Variables};

/// A new namespace gets its ServiceAccount, and admission forgets a deleted quota, within this.
const ADMISSION_LIMIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub api: &'a Api,
    pub task: &'a Task,
    pub namespace: &'a str,
    pub meter: &'a Meter,
}

pub fn post_params() -> PostParams {
    PostParams { dry_run: false, field_manager: Some(env!("CARGO_PKG_NAME").to_owned()) }
}

impl Site<'_> {
    pub async fn snapshot(&self) -> Result<Snapshot> {
        self.api.snapshot(self.namespace).await
    }

    /// Fills in the variables, reading the cluster only if one of them needs it.
    pub async fn fill(&self, value: &Value) -> Result<Value> {
        let with = |snapshot: &Snapshot| Variables { namespace: self.namespace, snapshot }.in_json(value);
        match with(&Snapshot::default()) {
            Ok(filled) => Ok(filled),
            Err(_) => {
                with(&self.snapshot().await?).map_err(|problem| self.task.folder.mistake(SPEC_FILE, problem))
            }
        }
    }

    pub fn resource<'c>(
        &self,
        catalog: &'c Catalog,
        api_version: Option<&str>,
        kind: &str,
    ) -> Result<&'c Resource> {
        catalog.find(api_version, kind).ok_or_else(|| {
            let kind = [api_version.unwrap_or_default(), kind].join(" ");
            self.task.folder.mistake(
                SPEC_FILE,
                format!("`{}` is not a kind that a namespace of this cluster can hold", kind.trim()),
            )
        })
    }

    pub async fn object(&self, manifest: &Manifest) -> Result<DynamicObject> {
        serde_json::from_value(self.fill(&manifest.body).await?)
            .map_err(|error| self.invalid(manifest, &error.to_string()))
    }

    /// Creates the object, or replaces one that an earlier action or a controller made.
    pub async fn apply(&self, catalog: &Catalog, manifest: &Manifest) -> Result<()> {
        let objects = self
            .resource(catalog, Some(&manifest.api_version), &manifest.kind)?
            .within(self.api, self.namespace);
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
