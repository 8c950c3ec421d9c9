//! What is said of a step that the learner has not touched: what shows, not why.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Pod;
use serde_json::{Value, json};

use super::service::policy;
use super::service::publication::was_typed;
use super::{CheckResult, Evidence, PodRow, Read, Reason};
use crate::snapshot::{Object, ServiceExt, intent, is_fleet};
use crate::support::language::t;
use crate::support::text::sha256;
use crate::task::{Check, Expect, Values};

/// Changes with whatever a learner might try, and not with what controllers and kubelets do.
pub(super) fn digest(checks: &[Check], evidence: Evidence) -> String {
    fn own(object: &impl Object, body: &Value) -> String {
        let mut all = json!([object.uid(), object.labels(), object.metadata().annotations, body]);
        all.sort_all_objects();
        all.to_string()
    }
    let snapshot = evidence.snapshot;
    let mut parts = BTreeSet::new();
    parts.extend(snapshot.services.iter().map(|service| own(service, &json!(service.spec))));
    parts.extend(
        snapshot.deployments.iter().map(|one| json!([one.uid(), one.metadata.generation]).to_string()),
    );
    parts.extend(
        snapshot.stateful_sets.iter().map(|one| json!([one.uid(), one.metadata.generation]).to_string()),
    );
    parts.extend(snapshot.pods.iter().filter(|pod| !is_passing(pod)).map(|pod| {
        own(
            pod,
            &json!([
                pod.spec.as_ref().map(|spec| &spec.containers),
                own_conditions(pod),
                pod.metadata.finalizers
            ]),
        )
    }));
    let debuggers = snapshot.pods.iter().filter_map(|pod| pod.spec.as_ref()?.ephemeral_containers.as_ref());
    parts.extend(debuggers.map(|all| json!(all).to_string()));
    let has_selector =
        |name: &str| snapshot.services.iter().any(|own| own.name() == name && own.selector().is_some());
    let endpoints =
        snapshot.endpoints.iter().filter(|one| !has_selector(one.name()) || was_typed(*one, "f:subsets"));
    parts.extend(endpoints.map(|one| own(one, &json!(one.subsets))));
    let slices = snapshot.slices.iter().filter(|one| {
        one.controller().is_none()
            || ["f:endpoints", "f:ports", "f:metadata"].iter().any(|field| was_typed(*one, field))
    });
    parts.extend(slices.map(|one| own(one, &json!([one.endpoints, one.ports]))));
    // Unless it has the cluster to itself, other tasks change the Nodes too.
    let is_its_own =
        |key: &&String| evidence.task.spec.needs.exclusive || key.contains(&evidence.namespaces.own);
    for node in snapshot.nodes.iter().filter(|node| !is_fleet(node)) {
        let labels = node.labels().iter().filter(|(key, _)| is_its_own(key));
        parts.extend(labels.map(|(key, value)| format!("{} {key}={value}", node.name())));
        if let Some(spec) = node.spec.as_ref().filter(|_| evidence.task.spec.needs.exclusive) {
            let taints = spec.taints.iter().flatten().filter(|own| !own.key.contains("kubernetes.io/"));
            parts.extend(taints.map(|own| json!([node.name(), own]).to_string()));
            parts.extend(spec.unschedulable.map(|own| json!([node.name(), own]).to_string()));
        }
    }
    parts.extend(snapshot.policies.iter().map(policy::revision));
    parts.insert(format!("{:?}", snapshot.configs));
    for read in super::reads(checks) {
        if let Read::Kustomized(wanted) = &read {
            parts.insert(super::observation::kustomized(wanted, evidence).to_string());
        }
        // No object shows what is done on a node.
        if let Read::OnNode(wanted) = &read {
            parts.insert(format!("{:?}", snapshot.outputs.get(&wanted.key())));
        }
        let name = if let Read::Object { name, .. } = &read { Some(name.as_str()) } else { None };
        for (kind, namespace) in evidence.namespaces.all().filter_map(|own| Some((read.of_kind()?, own))) {
            let objects = snapshot.json_objects(kind, namespace, name);
            parts.extend(objects.iter().map(|own| json!([own["metadata"]["uid"], intent(own)]).to_string()));
        }
    }
    sha256(json!(parts).to_string().as_bytes())[..16].to_owned()
}

/// Those that no kubelet or scheduler sets.
fn own_conditions(pod: &Pod) -> Vec<(&str, &str)> {
    const BUILT_IN: [&str; 5] =
        ["ContainersReady", "Initialized", "PodReadyToStartContainers", "PodScheduled", "Ready"];
    let all = pod.status.iter().flat_map(|status| status.conditions.iter().flatten());
    all.map(|own| (own.type_.as_str(), own.status.as_str()))
        .filter(|(name, _)| !BUILT_IN.contains(name))
        .collect()
}

/// It is on its way out, or was started with `kubectl run` to look around.
fn is_passing(pod: &Pod) -> bool {
    (pod.is_terminating() && pod.metadata.finalizers.is_none())
        || (pod.labels().len() == 1 && pod.label("run") == Some(pod.name()))
}

/// `None` where the reason says no more than the brief does.
pub(super) fn of(check: &Check, finding: &CheckResult, evidence: Evidence) -> Option<String> {
    if matches!(finding.reason()?, Reason::ServiceMissing { .. }) {
        return None;
    }
    Some(match (&check.expect, &finding.table, check.service()) {
        (
            Expect::Answer(_) | Expect::Quarantined(_) | Expect::OneTakenOut(_) | Expect::Terminating(_),
            ..,
        ) => {
            return None;
        }
        (_, Some(table), Some(service)) if !table.rows.iter().any(PodRow::is_ready) => {
            t!("symptom-empty", service)
        }
        (_, Some(table), Some(service)) if !table.rows.iter().all(PodRow::is_as_intended) => {
            t!("symptom-members", service)
        }
        (_, _, Some(service)) => t!("symptom-service", service),
        (Expect::Healthy(backend), ..) => t!("symptom-workload", workload = backend.name),
        (Expect::Guards(_), ..) => t!("symptom-guards"),
        _ => {
            let mut steps = evidence.task.spec.steps.iter();
            let step = steps.find(|step| step.checks.iter().any(|own| own.id == check.id));
            match step.map_or("", |step| evidence.task.prose.symptom(&step.id)) {
                "" => t!("symptom-cluster"),
                own => evidence.sentence(own, Values::new()),
            }
        }
    })
}
