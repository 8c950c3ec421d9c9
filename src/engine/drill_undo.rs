//! All that takes a drill back. It is worked out before the drill begins, and does no harm however far that came.

use std::collections::BTreeSet;
use std::time::Duration;

use k8s_openapi::api::apps::v1::ReplicaSet;
use k8s_openapi::api::core::v1::Pod;
use kube::api::{DeleteParams, DynamicObject, Patch, PatchParams};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::check::drill::is_backing_off;
use crate::check::{self, Facts};
use crate::engine::act::{Actor, RESTARTED_AT, perform};
use crate::engine::client::{TaskClient, post_params};
use crate::kube::Api;
use crate::model::workload::Workload;
use crate::snapshot::{Object, Snapshot, find, within};
use crate::support::error::Result;
use crate::support::language::{Phrase, phrase, t};
use crate::support::time::Deadline;
use crate::task::{Action, ObjectRef, Values, Wait};

const ACTION: &Phrase = &phrase!("request-undo-drill");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Undo {
    #[serde(skip)]
    spares_revisions: bool,
    in_other_namespace: bool,
    objects: Vec<PutBack>,
    /// The task's own, with the values of their variables.
    commands: Vec<Action>,
    known: Values,
    /// The UIDs of the ReplicaSets that were there. The drill's own go, or `kubectl rollout undo` would lead to one.
    revisions: BTreeSet<String>,
    /// No pod was crashing before the drill.
    #[serde(default)]
    was_calm: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct PutBack {
    object: ObjectRef,
    in_other_namespace: bool,
    /// It has only the fields that the drill sets, so other edits stay. `None` for an object that the drill makes.
    merge: Option<Value>,
}

impl Undo {
    /// For an undo that comes late: a revision that is newer than the drill may be the learner's.
    pub fn spare_revisions(&mut self) {
        self.spares_revisions = true;
    }

    /// The inner error says why these actions could not be taken back.
    pub async fn plan(
        task_client: TaskClient<'_>,
        actions: &[Action],
        commands: &[Action],
        known: &Values,
        snapshot: &Snapshot,
    ) -> Result<std::result::Result<Self, String>> {
        let (namespace, mut objects) = (task_client.namespace, Vec::new());
        let in_other_namespace = namespace != task_client.namespaces.own;
        for action in actions {
            let gone = match action {
                Action::Delete(pod) => find(&snapshot.pods, namespace, &pod.name),
                Action::Evict(target) => Workload::first_pod(target, namespace, snapshot),
                _ => None,
            };
            if let Some(pod) = gone.filter(|pod| pod.controller().is_none()) {
                return Ok(Err(t!("detail-drill-bare-pod", pod = pod.name())));
            }
            if let Some((object, patch)) = patch_of(action) {
                let own = PutBack { object, in_other_namespace, merge: None };
                // If it is not there, an earlier action makes it, or this one fails.
                let merge = own.read(task_client).await?.map(|before| inverse(&json!(before), &patch));
                objects.extend(merge.map(|merge| PutBack { merge: Some(merge), ..own }));
            }
            let Action::Apply(path) = action else { continue };
            for manifest in task_client.task.manifests(path)? {
                let object = ObjectRef { kind: manifest.kind.clone(), name: manifest.name.clone() };
                let object = task_client.fill_knowing(&object, known).await?;
                let own = PutBack { object, in_other_namespace: manifest.is_elsewhere(), merge: None };
                if own.read(task_client).await?.is_some() {
                    return Ok(Err(t!("detail-drill-name-taken", object = own.object.to_string())));
                }
                objects.push(own);
            }
        }
        let revisions = within(&snapshot.replica_sets, namespace).map(|own| own.uid().to_owned()).collect();
        Ok(Ok(Self {
            spares_revisions: false,
            in_other_namespace,
            objects,
            commands: commands.to_vec(),
            known: known.clone(),
            revisions,
            was_calm: !within(&snapshot.pods, namespace).any(is_backing_off),
        }))
    }

    /// `limit` is for the pods to come to rest.
    pub async fn run(&self, task_client: TaskClient<'_>, limit: Duration) -> Result<()> {
        let mut deadline = Deadline::after(limit);
        let task_client =
            TaskClient { namespace: task_client.namespaces.pick(self.in_other_namespace), ..task_client };
        for own in self.objects.iter().rev() {
            own.run(task_client).await?;
        }
        let actor = Actor { known: &self.known, ..task_client.into() };
        let mut commands = self.commands.as_slice();
        let snapshot = loop {
            // A container that is being restarted takes no command. One that refuses it has nothing to undo.
            let mut problem = None;
            while let [first, rest @ ..] = commands
                && problem.is_none()
            {
                match Box::pin(perform(actor, first)).await {
                    Ok(_) => commands = rest,
                    Err(error) => problem = Some(error),
                }
            }
            let now = task_client.look([]).await?;
            let is_at_rest =
                check::pending(&Wait::Settled, task_client.evidence(&now, &Facts::default())).is_none();
            if (is_at_rest && problem.is_none()) || !deadline.pause().await {
                if let Some(problem) = problem {
                    task_client.meter.warn(&problem.to_string());
                }
                break now.snapshot;
            }
        };
        // A back-off that the drill has caused would be held against the next verdict.
        let is_ours = |pod: &&Pod| self.was_calm && !self.spares_revisions && pod.controller().is_some();
        for pod in
            within(&snapshot.pods, task_client.namespace).filter(|pod| is_backing_off(pod)).filter(is_ours)
        {
            let pods = task_client.api.within::<Pod>(task_client.namespace);
            let _ = Api::attempt(ACTION, pods.delete(pod.name(), &DeleteParams::background())).await?;
        }
        let is_rolled = |set: &ReplicaSet| {
            let owner = set.controller().map(|owner| &owner.name);
            self.objects.iter().any(|own| Some(&own.object.name) == owner)
        };
        let made = within(&snapshot.replica_sets, task_client.namespace).filter(|set| {
            !self.revisions.contains(set.uid()) && set.spec.replicas == Some(0) && is_rolled(set)
        });
        for set in made.filter(|_| !self.spares_revisions) {
            let sets = task_client.api.within::<ReplicaSet>(task_client.namespace);
            // Whoever may not delete it keeps one more revision.
            let _ = Api::attempt(ACTION, sets.delete(set.name(), &DeleteParams::background())).await?;
        }
        Ok(())
    }
}

impl PutBack {
    /// Only kinds that a namespace holds are found.
    async fn collection(&self, task_client: TaskClient<'_>) -> Result<kube::Api<DynamicObject>> {
        let resource = task_client.resource(None, &self.object.kind).await?;
        Ok(resource.within(task_client.api, task_client.namespaces.pick(self.in_other_namespace)))
    }

    async fn read(&self, task_client: TaskClient<'_>) -> Result<Option<DynamicObject>> {
        Api::call_if_there(
            &phrase!("request-prepare-drill"),
            self.collection(task_client).await?.get(&self.object.name),
        )
        .await
    }

    async fn run(&self, task_client: TaskClient<'_>) -> Result<()> {
        let (objects, name) = (self.collection(task_client).await?, &self.object.name);
        let params = PatchParams { field_manager: post_params().field_manager, ..PatchParams::default() };
        match &self.merge {
            Some(merge) => {
                Api::call_if_there(ACTION, objects.patch(name, &params, &Patch::Merge(merge))).await.map(drop)
            }
            None => {
                Api::call_if_there(ACTION, objects.delete(name, &DeleteParams::background())).await.map(drop)
            }
        }
    }
}

fn patch_of(action: &Action) -> Option<(ObjectRef, Value)> {
    match action {
        Action::Patch(patch) => Some((patch.object.clone(), patch.body.clone())),
        Action::Roll(workload) => Some((
            ObjectRef { kind: workload.kind.to_string(), name: workload.name.clone() },
            json!({"spec": {"template": {"metadata": {"annotations": {RESTARTED_AT: ""}}}}}),
        )),
        _ => None,
    }
}

/// The merge patch that takes back a merge patch or a strategic one. A list goes back whole.
fn inverse(before: &Value, patch: &Value) -> Value {
    let Some(fields) = patch.as_object().filter(|_| before.is_object()) else { return before.clone() };
    let mut back = Map::new();
    for (key, change) in fields {
        let then = &before[key];
        if key.starts_with('$') {
            // A directive may remove any field.
            for (key, then) in before.as_object().into_iter().flatten() {
                back.entry(key).or_insert_with(|| then.clone());
            }
        } else if then.is_null() && change.is_object() && (key == "labels" || key == "annotations") {
            back.insert(key.clone(), inverse(&json!({}), change));
        } else {
            back.insert(key.clone(), inverse(then, change));
        }
    }
    back.into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn only_what_a_patch_touches_is_put_back() {
        for (before, patch, back) in [
            (json!({"a": 1, "b": 2}), json!({"a": 3}), json!({"a": 1})),
            (json!({"a": 1}), json!({"a": null, "b": {"c": 1}}), json!({"a": 1, "b": null})),
            (json!({"a": {"b": 1, "c": 2}}), json!({"a": {"b": 3}}), json!({"a": {"b": 1}})),
            (json!({"a": [1, 2]}), json!({"a": [3]}), json!({"a": [1, 2]})),
            (json!({}), json!({"annotations": {"a": "1"}}), json!({"annotations": {"a": null}})),
            (json!({"a": 1}), json!({"$patch": "replace", "b": 2}), json!({"a": 1, "b": null})),
        ] {
            assert_eq!(super::inverse(&before, &patch), back, "{patch}");
        }
    }
}
