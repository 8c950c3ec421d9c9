//! The changes that lead from one state to another, without those that the controllers make by themselves.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::format::{
    CLAIMS, Deletion, ENDPOINTS, JOBS, NODES, PODS, RecordedAction, RecordedChange, SECRETS, SERVICES,
    SLICES, VOLUMES,
};
use super::state::{RecordedState, Seen};
use crate::model::membership::{SLICE_CONTROLLER, SLICE_MANAGER_LABEL};
use crate::snapshot::BuiltInKind;

/// The order in which a person would make them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Nodes,
    /// What is to become of a volume is settled before its claim goes. A schema comes before its objects.
    ClusterWide,
    /// Before a rollout takes them away.
    OldPods,
    Removals,
    Settings,
    /// Once the claim is there.
    Reservations,
    /// Only an administrator can bind a role that is not there yet.
    Bindings,
    Workloads,
    Services,
    Endpoints,
    Slices,
    /// After the change that keeps them from coming back as they were.
    LateRemovals,
    NewPods,
}

struct Diff<'a> {
    before: &'a RecordedState,
    after: &'a RecordedState,
    changes: Vec<(Turn, RecordedChange)>,
}

pub fn changes(before: &RecordedState, after: &RecordedState) -> Vec<RecordedChange> {
    let mut diff = Diff { before, after, changes: Vec::new() };
    for now in &after.objects {
        match before.by_uid(&now.uid) {
            Some(then) if now.target.is(JOBS) => diff.changed(then, now),
            _ if is_derived(now, after) => {}
            Some(then) if !diff.went_with_its_service(now) => diff.changed(then, now),
            _ if now.is_terminating || now.target.is(NODES) => {}
            _ if now.is_a_workloads_pod() => diff.new_pod(now),
            _ => {
                let mut body = with_secrets(now.body.clone(), now);
                if let Some(claim) = body.pointer_mut("/spec/claimRef") {
                    *claim = if now.is_automatic { Value::Null } else { reservation(claim) };
                }
                diff.push(turn(now), now, RecordedAction::Create(body));
            }
        }
    }
    diff.removed();
    diff.changes.sort_by_key(|(turn, _)| *turn);
    diff.changes.into_iter().map(|(_, change)| change).collect()
}

impl Diff<'_> {
    fn push(&mut self, turn: Turn, seen: &Seen, action: RecordedAction) {
        let once_settled = turn == Turn::NewPods;
        self.changes.push((turn, RecordedChange { target: seen.target.clone(), once_settled, action }));
    }

    /// Endpoints are deleted with their Service, unless it is back too soon for the controller to notice.
    fn went_with_its_service(&self, seen: &Seen) -> bool {
        let service = seen.target.beside(SERVICES, &seen.target.name);
        seen.target.is(ENDPOINTS)
            && self.before.find(&service).is_some_and(|then| self.after.by_uid(&then.uid).is_none())
    }

    fn changed(&mut self, then: &Seen, now: &Seen) {
        let (mut then, is_resized) = (then.clone(), !then.sizes.is_empty() && then.sizes != now.sizes);
        if is_resized {
            self.push(Turn::OldPods, now, RecordedAction::Resize(now.sizes.clone()));
            then.body["spec"] = now.body["spec"].clone();
        }
        if let Some(added @ [_, ..]) = now.debuggers.get(then.debuggers.len()..) {
            self.push(Turn::OldPods, now, RecordedAction::Debug(added.to_vec()));
        }
        let claims = [&then, now].map(|own| own.body["spec"]["claimRef"].clone());
        if now.target.is(VOLUMES) && claims[0] != claims[1] {
            if !claims[0].is_null() || !now.is_automatic {
                let patch = json!({"spec": {"claimRef": reservation(&claims[1])}});
                self.push(Turn::Reservations, now, RecordedAction::Patch(patch));
            }
            then.body["spec"]["claimRef"] = claims[1].clone();
        }
        let patch = if then.is_a_workloads_pod() || now.is_a_workloads_pod() {
            merge_patch(
                &json!({"metadata": then.body["metadata"]}),
                &json!({"metadata": now.body["metadata"]}),
            )
        } else {
            merge_patch(&then.body, &now.body)
        };
        let turn = if then.is_a_workloads_pod() { Turn::OldPods } else { turn(now) };
        if let Some(patch) = patch {
            self.push(turn, now, RecordedAction::Patch(with_secrets(patch, now)));
        }
        if now.conditions != then.conditions && !now.conditions.is_empty() {
            self.push(turn, now, RecordedAction::Conditions(now.conditions.clone()));
        }
    }

    /// What was done to it after its workload had made it.
    fn new_pod(&mut self, pod: &Seen) {
        let is_maker = |own: &&Seen| {
            own.target == pod.target.beside(&own.target.resource, pod.stem.as_deref().unwrap_or_default())
                && own.body["spec"]["template"].is_object()
                && !own.target.is("deployments.apps")
        };
        if let Some(maker) = self.after.objects.iter().find(is_maker) {
            let own = |metadata: &Value| json!({"metadata": {"labels": chosen_labels(metadata), "annotations": metadata["annotations"]}});
            let template = &maker.body["spec"]["template"]["metadata"];
            if let Some(patch) = merge_patch(&own(template), &own(&pod.body["metadata"])) {
                self.push(Turn::NewPods, pod, RecordedAction::Patch(patch));
            }
        }
        if !pod.conditions.is_empty() {
            self.push(Turn::NewPods, pod, RecordedAction::Conditions(pod.conditions.clone()));
        }
    }

    fn removed(&mut self) {
        let (before, after) = (self.before, self.after);
        // A claim does not go while a pod uses it.
        let has_lost_a_claim = before.all(CLAIMS).any(|claim| after.by_uid(&claim.uid).is_none());
        // For each workload, how many of its pods it has let go by itself.
        let mut shed: BTreeMap<&str, u64> = BTreeMap::new();
        for then in before.objects.iter().filter(|then| !then.target.is(NODES)) {
            let left = after.by_uid(&then.uid);
            if left.is_some_and(|now| !now.is_terminating || then.is_terminating) {
                continue;
            }
            let is_published = then.target.is(ENDPOINTS) || then.target.is(SLICES);
            let holds_a_claim = has_lost_a_claim && then.target.is(PODS);
            let turn = match () {
                () if holds_a_claim => Turn::OldPods,
                () if is_published || then.is_a_workloads_pod() => Turn::LateRemovals,
                () => Turn::Removals,
            };
            if left.is_none() && !then.body["metadata"]["finalizers"].is_null() {
                self.push(
                    Turn::OldPods,
                    then,
                    RecordedAction::Patch(json!({"metadata": {"finalizers": null}})),
                );
            } else if then.is_terminating {
                continue;
            }
            let is_the_learners = match &then.controller {
                _ if holds_a_claim => true,
                Some(owner) if then.target.is(PODS) => {
                    let replicas = |state: &RecordedState| {
                        let owner = state.by_uid(owner).filter(|own| !own.is_terminating)?;
                        Some(owner.body["spec"]["replicas"].as_u64().unwrap_or_default())
                    };
                    let count = shed.entry(owner).or_default();
                    *count += 1;
                    replicas(before)
                        .zip(replicas(after))
                        .is_some_and(|(old, new)| *count > old.saturating_sub(new))
                }
                _ if after.find(&then.target).is_some_and(|now| now.uid != then.uid) => {
                    then.is_a_workloads_pod()
                }
                // Whoever removed one of a CronJob's, doing so again does no harm.
                _ if then.target.is(JOBS) => true,
                _ => !is_derived(then, after) && !self.went_with_its_service(then),
            };
            if is_the_learners {
                let how = if left.is_some() { Deletion::Begun } else { Deletion::Complete };
                self.push(turn, then, RecordedAction::Delete(how));
            }
        }
    }
}

/// For the claim of that name, whatever UID it has on another cluster.
fn reservation(claim: &Value) -> Value {
    let named =
        json!({"namespace": claim["namespace"], "name": claim["name"], "uid": null, "resourceVersion": null});
    if claim.is_null() { Value::Null } else { named }
}

/// A controller of this state makes, keeps and removes it.
fn is_derived(seen: &Seen, state: &RecordedState) -> bool {
    let selects = |service: &Seen| {
        service.body["spec"]["selector"].is_object() && service.body["spec"]["type"] != "ExternalName"
    };
    match (seen.target.resource.as_str(), &seen.controller) {
        (ENDPOINTS, _) => state.find(&seen.target.beside(SERVICES, &seen.target.name)).is_some_and(selects),
        (PODS, _) | (_, None) => false,
        (JOBS, _) => seen.is_automatic,
        // One that its Service has left behind stays as it is, and so does one with another manager.
        (SLICES, Some(owner)) => match (seen.label(SLICE_MANAGER_LABEL), state.by_uid(owner)) {
            (_, None) => true,
            (Some(SLICE_CONTROLLER), Some(service)) => {
                selects(service) || service.body["spec"]["type"] == "ExternalName"
            }
            (manager, Some(owner)) => {
                owner.target.is(ENDPOINTS) && manager.is_some_and(|own| own.ends_with(".k8s.io"))
            }
        },
        _ => true,
    }
}

fn turn(seen: &Seen) -> Turn {
    match seen.target.resource.as_str() {
        NODES => Turn::Nodes,
        own if BuiltInKind::named(own).is_some_and(BuiltInKind::can_be_owned) => Turn::ClusterWide,
        SERVICES => Turn::Services,
        ENDPOINTS => Turn::Endpoints,
        SLICES => Turn::Slices,
        PODS => Turn::Workloads,
        _ if seen.body["roleRef"].is_object() => Turn::Bindings,
        _ if seen.body["spec"]["template"].is_object() => Turn::Workloads,
        _ => Turn::Settings,
    }
}

/// Without those that a controller or admission gives a pod.
pub fn chosen_labels(metadata: &Value) -> Value {
    const GIVEN: [&str; 6] = [
        "pod-template-hash",
        "pod-template-generation",
        "controller-revision-hash",
        "statefulset.kubernetes.io/",
        "apps.kubernetes.io/",
        "topology.kubernetes.io/",
    ];
    let labels = metadata["labels"].as_object().into_iter().flatten();
    let chosen = labels.filter(|(key, _)| !GIVEN.iter().any(|prefix| key.starts_with(prefix)));
    chosen.map(|(key, value)| (key.clone(), value.clone())).collect()
}

/// Puts the values that the learner wrote in the place of their digests, and drops the other digests.
fn with_secrets(mut body: Value, seen: &Seen) -> Value {
    if let Some(data) =
        body.get_mut("data").and_then(Value::as_object_mut).filter(|_| seen.target.is(SECRETS))
    {
        data.retain(|key, value| {
            let written = seen.written.get(key).map(|written| value.clone_from(written));
            written.is_some() || value.is_null()
        });
    }
    body
}

/// As RFC 7386 has it, but a map that is gone loses only the keys that it had: it may have others elsewhere.
fn merge_patch(then: &Value, now: &Value) -> Option<Value> {
    let Some((old, new)) = then.as_object().zip(now.as_object()) else {
        return (then != now).then(|| now.clone());
    };
    let empty = json!({});
    let mut patch = Map::new();
    for key in new.keys().chain(old.keys().filter(|key| !new.contains_key(*key))) {
        let is_map = key == "labels" || key == "annotations";
        let [then, now] =
            [then, now].map(|side| if is_map && side[key].is_null() { &empty } else { &side[key] });
        patch.extend(merge_patch(then, now).map(|inner| (key.clone(), inner)));
    }
    (!patch.is_empty()).then_some(Value::Object(patch))
}
