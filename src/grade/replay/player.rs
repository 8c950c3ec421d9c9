//! Makes a record's changes one by one, and waits where a person would have.

use std::time::{Duration, Instant};

use kube::api::{DeleteParams, DynamicObject, Patch, PatchParams, PostParams, Preconditions};
use serde_json::{Value, json};

use super::file::is_a_name;
use crate::engine::TaskRun;
use crate::kube::{Api, failure};
use crate::learner::record::{
    Deletion, ENDPOINTS, Glossary, PODS, RecordedAction, RecordedChange, RecordedObject, SERVICES, StepRecord,
};
use crate::snapshot::{DEFINITION, kind_named};
use crate::support::error::Result;
use crate::support::language::{Phrase, phrase, t};
use crate::support::time::Deadline;

/// For all of a step's waits together. After it, the changes go on without waiting.
const PATIENCE: Duration = Duration::from_secs(90);
/// A rollout of a broken workload never ends.
const SETTLING: Duration = Duration::from_secs(30);
const REMOVAL: Duration = Duration::from_secs(20);
/// For a controller to notice a change.
const NOTICE: Duration = Duration::from_secs(3);
/// Nothing shows when the API server stops pruning by the old one.
const NEW_SCHEMA: Duration = Duration::from_secs(2);
const MOST_OWNERS: usize = 4;
const ACTION: &Phrase = &phrase!("request-replay");

type Objects = kube::Api<DynamicObject>;
/// The error is why the cluster refused.
type Done<T = ()> = std::result::Result<T, String>;

pub struct Player<'a> {
    task_run: &'a TaskRun<'a>,
    holder: &'a Api,
    glossary: Glossary<'a>,
    patient_until: Instant,
    /// The last change is one that others may have to wait for.
    is_moving: bool,
}

impl<'a> Player<'a> {
    /// Gives the answer and the log. A refused change does not stop the others, since only the outcome is judged.
    pub async fn play(
        record: &'a StepRecord,
        task_run: &'a TaskRun<'a>,
        holder: &'a Api,
    ) -> Result<(Option<String>, Vec<String>)> {
        let (glossary, patient_until) = (task_run.glossary(record).await?, Instant::now() + PATIENCE);
        let mut player = Self { task_run, holder, glossary, patient_until, is_moving: false };
        let mut log = Vec::new();
        for change in &record.changes {
            if change.once_settled {
                player.settle().await?;
            }
            let verb = match change.action {
                RecordedAction::Create(_) => "create",
                RecordedAction::Patch(_) | RecordedAction::Conditions(_) => "patch",
                RecordedAction::Resize(_) => "resize",
                RecordedAction::Debug(_) => "debug",
                RecordedAction::Delete(_) => "delete",
            };
            let outcome = player.make(change).await?.err().unwrap_or_else(|| t!("replay-done"));
            if kind_named(&change.target.resource) == DEFINITION {
                tokio::time::sleep(
                    NEW_SCHEMA.min(player.patient_until.saturating_duration_since(Instant::now())),
                )
                .await;
            }
            log.push(format!("{verb} {}: {outcome}", change.target));
            player.is_moving |= !change.once_settled || matches!(change.action, RecordedAction::Create(_));
        }
        if record.answer.is_some() {
            player.settle().await?;
        }
        log.extend(player.glossary.unknown().map(|word| t!("replay-unknown-word", word)));
        Ok((task_run.answer_of(record, &player.glossary).await?, log))
    }

    fn deadline(&self, limit: Duration) -> Deadline {
        Deadline::after(limit.min(self.patient_until.saturating_duration_since(Instant::now())))
    }

    async fn settle(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_moving) && Instant::now() < self.patient_until {
            let mut deadline = self.deadline(SETTLING);
            while !self.task_run.has_settled().await? && deadline.pause().await {}
            self.glossary.look_again(&self.task_run.named_objects().await?);
        }
        Ok(())
    }

    async fn make(&self, change: &RecordedChange) -> Result<Done> {
        let target = &self.glossary.target(&change.target);
        let objects =
            self.task_run.collection(self.holder, target).await?.filter(|_| is_a_name(&target.name));
        let Some(objects) = &objects else { return Ok(Err(t!("replay-no-such-object"))) };
        let params = &PatchParams::default();
        match &change.action {
            RecordedAction::Create(body) => {
                self.create(objects, target, self.body(target, body).await?).await
            }
            RecordedAction::Patch(patch) => {
                self.patch(objects, target, self.body(target, patch).await?).await
            }
            RecordedAction::Conditions(all) => {
                let conditions: Value =
                    all.iter().map(|(name, status)| json!({"type": name, "status": status})).collect();
                let patch = Patch::Strategic(json!({"status": {"conditions": conditions}}));
                Ok(send(objects.patch_status(&target.name, params, &patch)).await?.map(drop))
            }
            RecordedAction::Resize(all) => {
                let containers: Value =
                    all.iter().map(|(name, own)| json!({"name": name, "resources": own})).collect();
                let patch = Patch::Strategic(json!({"spec": {"containers": containers}}));
                Ok(send(objects.patch_subresource("resize", &target.name, params, &patch)).await?.map(drop))
            }
            RecordedAction::Debug(all) => {
                let patch = Patch::Strategic(json!({"spec": {"ephemeralContainers": all}}));
                let added = objects.patch_subresource("ephemeralcontainers", &target.name, params, &patch);
                Ok(send(added).await?.map(drop))
            }
            RecordedAction::Delete(how) => {
                // A StatefulSet may have replaced its pod already, under the same name.
                let uid =
                    self.glossary.first.find(target).filter(|_| target.is(PODS)).map(|pod| pod.uid.clone());
                self.delete(objects, target, *how, uid).await
            }
        }
    }

    /// In the words of this cluster, and with the UIDs that its owners have here.
    async fn body(&self, target: &RecordedObject, body: &Value) -> Result<Value> {
        let mut body = self.glossary.value(body);
        let owners = body.pointer_mut("/metadata/ownerReferences").and_then(Value::as_array_mut);
        for owner in owners.into_iter().flatten().filter(|owner| owner.is_object()).take(MOST_OWNERS) {
            let (kind, name) =
                (owner["kind"].as_str().unwrap_or_default(), owner["name"].as_str().unwrap_or_default());
            if let Some(resource) = self.task_run.resource_of(owner["apiVersion"].as_str(), kind).await?
                && let Some(found) = self.get(&target.beside(&resource, name)).await?
            {
                owner["uid"] = json!(found.metadata.uid);
            }
        }
        Ok(body)
    }

    /// `None` also for one that the holder may not see.
    async fn get(&self, target: &RecordedObject) -> Result<Option<DynamicObject>> {
        match self.task_run.collection(self.holder, target).await?.filter(|_| is_a_name(&target.name)) {
            Some(objects) => Ok(send(objects.get(&target.name)).await?.ok()),
            None => Ok(None),
        }
    }

    async fn create(&self, objects: &Objects, target: &RecordedObject, mut body: Value) -> Result<Done> {
        if !body.get("metadata").is_none_or(Value::is_object) {
            return Ok(Err(t!("replay-no-object")));
        }
        body["metadata"]["name"] = target.name.as_str().into();
        let object: DynamicObject = match serde_json::from_value(body) {
            Ok(object) => object,
            Err(error) => return Ok(Err(error.to_string())),
        };
        if let Some(old) = self.get(target).await?
            && let Err(refusal) = self.delete(objects, target, Deletion::Complete, old.metadata.uid).await?
        {
            return Ok(Err(refusal));
        }
        Ok(send(objects.create(&PostParams::default(), &object)).await?.map(drop))
    }

    async fn patch(&self, objects: &Objects, target: &RecordedObject, patch: Value) -> Result<Done> {
        let patched =
            send(objects.patch(&target.name, &PatchParams::default(), &Patch::Merge(patch))).await?;
        let mut now = patched.as_ref().ok().filter(|_| !target.is(PODS)).cloned();
        // Or a pod that is deleted next would be made again as it was.
        let is_unseen = |object: &DynamicObject| {
            object.data["status"]["observedGeneration"]
                .as_i64()
                .is_some_and(|seen| Some(seen) < object.metadata.generation)
        };
        let mut deadline = self.deadline(NOTICE);
        while now.as_ref().is_some_and(is_unseen) && deadline.pause().await {
            now = self.get(target).await?;
        }
        Ok(patched.map(drop))
    }

    async fn delete(
        &self,
        objects: &Objects,
        target: &RecordedObject,
        how: Deletion,
        uid: Option<String>,
    ) -> Result<Done> {
        let old = match send(objects.get_opt(&target.name)).await? {
            Ok(Some(old)) if uid.is_none() || old.metadata.uid == uid => old,
            gone_or_refused => return Ok(gone_or_refused.map(drop)),
        };
        let only_this = Preconditions { uid: old.metadata.uid.clone(), resource_version: None };
        let mut params = DeleteParams::background().preconditions(only_this);
        // The learner has sat out the grace period already.
        params.grace_period_seconds = (how == Deletion::Complete).then_some(1);
        let endpoints = target.beside(ENDPOINTS, &target.name);
        let published = if target.is(SERVICES) { self.get(&endpoints).await? } else { None };
        // It may have gone by itself meanwhile, as a claim does with its last pod.
        if let Err(refusal) = send(objects.delete(&target.name, &params)).await?
            && self.get(target).await?.is_some_and(|now| now.metadata.uid == old.metadata.uid)
        {
            return Ok(Err(refusal));
        }
        // Nobody waits for a pod that its workload replaces.
        if how == Deletion::Complete && !(target.is(PODS) && old.metadata.owner_references.is_some()) {
            self.outlive(target, &old, REMOVAL).await?;
        }
        // The controller deletes them with their Service, and would take new ones for the old.
        if let Some(old) = published {
            self.outlive(&endpoints, &old, NOTICE).await?;
        }
        Ok(Ok(()))
    }

    async fn outlive(&self, target: &RecordedObject, old: &DynamicObject, limit: Duration) -> Result<()> {
        let mut deadline = self.deadline(limit);
        while self.get(target).await?.is_some_and(|now| now.metadata.uid == old.metadata.uid)
            && deadline.pause().await
        {}
        Ok(())
    }
}

async fn send<T>(request: impl Future<Output = kube::Result<T>>) -> Result<Done<T>> {
    match Api::attempt(ACTION, request).await? {
        Ok(answer) => Ok(Ok(answer)),
        Err(refused) if refused.code >= 500 || matches!(refused.code, 401 | 429) => {
            Err(failure(ACTION, &refused))
        }
        Err(refused) => Ok(Err(refused.message)),
    }
}
