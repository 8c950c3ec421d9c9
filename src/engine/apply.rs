//! Writes a manifest's object, as `kubectl apply` does.

use std::time::Duration;

use kube::ResourceExt;
use kube::api::{DynamicObject, Patch, PatchParams};
use serde_json::json;

use super::act::Actor;
use super::baseline::Item;
use super::client::{TaskClient, post_params};
use super::{ownership, sweep};
use crate::kube::{Api, Refused, Resource, failure};
use crate::model;
use crate::model::membership::LAST_APPLIED;
use crate::snapshot::BuiltInKind;
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::support::time::Deadline;
use crate::task::{Manifest, SPEC_FILE};

/// A new namespace gets its ServiceAccount, even from controllers that are still starting, and admission forgets a
/// deleted quota, within this.
const ADMISSION_LIMIT: Duration = Duration::from_secs(30);

type Written = std::result::Result<DynamicObject, Refused>;

impl Actor<'_> {
    pub async fn object(&self, manifest: &Manifest) -> Result<DynamicObject> {
        let mut body = self.fill(&manifest.body).await?;
        // Without it, the learner's first `kubectl apply` could add and change fields, but remove none.
        if body["metadata"]["annotations"].is_null() || body["metadata"]["annotations"].is_object() {
            body["metadata"]["annotations"][LAST_APPLIED] = body.to_string().into();
        }
        let mut object =
            serde_json::from_value(body).map_err(|error| self.invalid(manifest, &error.to_string()))?;
        if manifest.is_cluster_wide() {
            ownership::mark(self.task_client, &mut object).await?;
        }
        Ok(object)
    }

    async fn collection(&self, manifest: &Manifest) -> Result<kube::Api<DynamicObject>> {
        if let Some(known) = BuiltInKind::named(&manifest.kind).filter(|_| manifest.is_cluster_wide()) {
            return Ok(Resource::from(known).within(self.writer, ""));
        }
        let resource = self.task_client.resource(Some(&manifest.api_version), &manifest.kind).await?;
        Ok(resource.within(self.writer, self.task_client.namespace_of(manifest)))
    }

    /// Applies it only if it is gone, and says so.
    pub async fn restore(&self, manifest: &Manifest) -> Result<()> {
        let action = phrase!("request-read", kind = manifest.kind, name = manifest.name);
        let name = self.fill(&manifest.name).await?;
        if Api::call_if_there(&action, self.collection(manifest).await?.get(&name)).await?.is_none() {
            self.task_client.meter.note(&t!("note-restored", kind = manifest.kind, name));
            self.apply(manifest).await?;
        }
        Ok(())
    }

    pub async fn apply(&self, manifest: &Manifest) -> Result<()> {
        let objects = self.collection(manifest).await?;
        let (object, action) = (
            self.object(manifest).await?,
            phrase!("request-create", kind = manifest.kind, name = manifest.name),
        );
        let mut deadline = Deadline::after(ADMISSION_LIMIT);
        loop {
            let mut written = Api::attempt(&action, objects.create(&post_params(), &object)).await?;
            // A quota that is full refuses before the name is found taken, and so does a lack of `create`.
            if written.as_ref().is_err_and(|refused| refused.is_already_exists() || refused.is_forbidden())
                && let Some(live) = Api::call_if_there(&action, objects.get(&object.name_any())).await?
            {
                if manifest.is_cluster_wide() {
                    ownership::require_ours(self.task_client, &manifest.kind, &live)?;
                }
                written = update(&objects, manifest, &object, &live).await?;
            }
            let refused = match written {
                Ok(written) if written.metadata.deletion_timestamp.is_none() => return Ok(()),
                Ok(object) => {
                    // A namespace that was forced away leaves what a finalizer held, and it shows in the next of that name.
                    if !self.is_a_fix && !manifest.is_cluster_wide() {
                        let holder = TaskClient {
                            namespace: self.task_client.namespace_of(manifest),
                            ..self.task_client
                        };
                        let resource = &holder.resource(Some(&manifest.api_version), &manifest.kind).await?;
                        sweep::remove(holder.namespace_client(), &Item { resource, object }).await?;
                    }
                    kube::core::Status::failure(&t!("cause-still-deleted"), "Conflict").boxed()
                }
                Err(refused) if self.may_be_our_old_policy(&refused) => refused,
                // A rule that somebody has added to the cluster says nothing about the task.
                Err(refused) if !self.is_a_fix && is_denied_by_a_rule(&refused) => {
                    return Err(failure(&action, &refused));
                }
                Err(refused) if refused.is_invalid() || refused.code == 400 => {
                    return Err(self.invalid(manifest, &refused.message));
                }
                Err(refused) => refused,
            };
            let error = failure(&action, &refused);
            let may_pass =
                (!self.is_a_fix || refused.is_conflict()) && !matches!(error, Error::Forbidden { .. });
            if !may_pass || !deadline.pause().await {
                return Err(error);
            }
        }
    }

    /// Admission goes on for a second with one that a reset has removed.
    fn may_be_our_old_policy(&self, refused: &Refused) -> bool {
        let is_named =
            |own: &Manifest| own.kind == "ValidatingAdmissionPolicy" && refused.message.contains(&own.kind);
        self.task_client.task.cluster_wide_manifests().iter().any(is_named)
    }

    fn invalid(&self, manifest: &Manifest, problem: &str) -> Error {
        self.task_client.task.folder.mistake(
            SPEC_FILE,
            format!("it applies {} {}, which is not valid: {problem}", manifest.kind, manifest.name),
        )
    }
}

fn is_denied_by_a_rule(refused: &Refused) -> bool {
    (refused.is_invalid() || refused.code == 400)
        && ["ValidatingAdmissionPolicy '", "admission webhook \""]
            .iter()
            .any(|words| refused.message.contains(words))
}

async fn update(
    objects: &kube::Api<DynamicObject>,
    manifest: &Manifest,
    object: &DynamicObject,
    live: &DynamicObject,
) -> Result<Written> {
    let (name, action) =
        (live.name_any(), phrase!("request-update", kind = manifest.kind, name = manifest.name));
    // The controller's marks on it would say that it is still the controller's.
    if manifest.kind == "Endpoints" && !live.annotations().contains_key(LAST_APPLIED) {
        return Api::attempt(&action, objects.replace(&name, &post_params(), object)).await;
    }
    let is_built_in =
        BuiltInKind::named(&manifest.kind).is_some_and(|known| known.api_version == manifest.api_version);
    let mut patch = model::apply::patch(&json!(live), &json!(object), is_built_in);
    patch["metadata"]["resourceVersion"] = json!(live.resource_version());
    let params = PatchParams { field_manager: post_params().field_manager, ..PatchParams::default() };
    Api::attempt(&action, objects.patch(&name, &params, &Patch::Merge(patch))).await
}
