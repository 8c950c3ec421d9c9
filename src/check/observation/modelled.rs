//! The observations that a model works out: where a workload's pods may go, and what their containers get.
//!
//! A key is left out where its value is not known. Only the pods of the latest template are shown, and no check passes
//! while others are left.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::{Container, Node, Pod};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde_json::{Map, Value, json};

use crate::check::objection::{Judged, ROLLOUT};
use crate::check::{Evidence, Reason, foresight, observation};
use crate::model::placement::{Obstacle, Placement};
use crate::model::workload::{Environment, Files, Origin, Setting, Unread, WorkloadKind, WorkloadRef};
use crate::snapshot::{ConfigRef, Configs, Labels, Object, PodExt, all_containers, is_fleet};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{NodesFor, Observe};

/// A node that joins has these as the others do.
const PLATFORM_LABELS: [&str; 2] = ["kubernetes.io/os", "kubernetes.io/arch"];
const HOST_LABEL: &str = "kubernetes.io/hostname";

pub(in crate::check) fn nodes_for(wanted: &NodesFor, evidence: Evidence) -> Judged<Value> {
    let (workload, snapshot) = (observation::workload(wanted.workload(), evidence)?, evidence.snapshot);
    let spec = workload.next_pod().spec.unwrap_or_default();
    let placement = Placement::of(&spec, &snapshot.nodes, &snapshot.pods);
    if let Some(field) = placement.unmodelled.iter().find(|own| own.may_lift_obstacles()) {
        let detail = t!("detail-unmodelled", fields = field.to_string());
        return Err(Reason::NotModelled { workload: workload.reference, detail }.into());
    }
    // A rule is about the learner's work, which a node's health is not.
    let counts = |own: &Obstacle| !own.is_ill_health();
    let allowed = placement.allowed(counts);
    let in_use: BTreeSet<&str> = workload.current.iter().filter_map(|pod| pod.node_name()).collect();
    let is_exact = placement.unmodelled.is_empty() || allowed.iter().all(|node| in_use.contains(node));
    let excluded: BTreeMap<&str, Vec<String>> = (placement.nodes.iter())
        .map(|(node, all)| (node.name(), all.iter().filter(|own| counts(own)).map(named).collect::<Vec<_>>()))
        .filter(|(_, obstacles)| !obstacles.is_empty())
        .collect();
    let joining: Vec<Node> =
        wanted.joining().map(|(name, labels)| new_node(name, labels, evidence)).collect();
    Ok(json!({
        "allowed": allowed,
        "usable": is_exact.then_some(&allowed),
        "excluded": excluded,
        "inUse": in_use,
        "joining": Placement::of(&spec, &joining, &[]).allowed(counts),
        "unmodelled": placement.unmodelled.iter().map(ToString::to_string).collect::<Vec<_>>(),
    }))
}

fn named(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NodeName => "nodeName".to_owned(),
        Obstacle::NodeSelector => "nodeSelector".to_owned(),
        Obstacle::NodeAffinity => "nodeAffinity".to_owned(),
        Obstacle::Taint(taint) => taint.to_string(),
        Obstacle::Cordon => "cordon".to_owned(),
    }
}

fn new_node(name: &str, own: &Labels, evidence: Evidence) -> Node {
    let like = evidence.snapshot.nodes.iter().find(|node| !is_fleet(node));
    let mut labels = like.map(|node| node.labels().clone()).unwrap_or_default();
    labels.retain(|key, _| PLATFORM_LABELS.contains(&key.trim_start_matches("beta.")));
    labels.insert(HOST_LABEL.to_owned(), name.to_owned());
    labels.extend(own.clone());
    let metadata = ObjectMeta { name: Some(name.to_owned()), labels: Some(labels), ..ObjectMeta::default() };
    Node { metadata, ..Node::default() }
}

pub(in crate::check) fn environment_of(reference: &WorkloadRef, evidence: Evidence) -> Judged<Value> {
    each_container(reference, evidence, |container, pod, configs| {
        let Environment { variables, stale, .. } = Environment::of(container, pod, configs)?;
        let env = variables.into_iter().map(|(name, own)| (name, shown(&own, stale.is_empty())));
        Ok(json!({"env": env.collect::<Value>(), "stale": names(&stale)}))
    })
}

pub(in crate::check) fn files_of(reference: &WorkloadRef, evidence: Evidence) -> Judged<Value> {
    each_container(reference, evidence, |container, pod, configs| {
        let Files { files, mounts, stale } = Files::of(container, pod, configs)?;
        let files = files.into_iter().map(|(path, file)| {
            let mut own = shown(&file.setting, file.follows || stale.is_empty());
            own["follows"] = file.follows.into();
            (path.display().to_string(), own)
        });
        let mounts = mounts.into_iter().map(|(path, volume)| (path.display().to_string(), volume));
        Ok(
            json!({"files": files.collect::<Value>(), "mounts": mounts.collect::<Value>(), "stale": names(&stale)}),
        )
    })
}

/// Those of the next pod, and then those of each that is there.
fn each_container(
    reference: &WorkloadRef,
    evidence: Evidence,
    view: impl Fn(&Container, &Pod, &Configs) -> Result<Value, Unread>,
) -> Judged<Value> {
    let workload = observation::workload(reference, evidence)?;
    let configs = evidence.snapshot.configs_in(evidence.namespace);
    let mut next = (reference.kind != WorkloadKind::Pod).then(|| workload.next_pod());
    if let Some(next) = &mut next {
        next.metadata.namespace = Some(evidence.namespace.to_owned());
    }
    if next.is_some() || workload.pods().all(|pod| pod.phase() == "Pending") {
        foresight::starts(workload.spec, configs, reference)?;
    }
    let mut all = Vec::new();
    for pod in next.iter().chain(workload.current.iter().copied()) {
        for container in pod.spec.iter().flat_map(all_containers) {
            let mut own = view(container, pod, configs).map_err(|Unread(config)| Reason::NotModelled {
                workload: reference.clone(),
                detail: t!("detail-unread", kind = config.kind.to_string(), name = config.name),
            })?;
            (own["container"], own["pod"]) = (json!(container.name), json!(pod.name()));
            all.push(own);
        }
    }
    Ok(all.into())
}

fn shown(setting: &Setting, is_current: bool) -> Value {
    let key = match &setting.origin {
        Origin::Key(_, key) | Origin::Field(key) => key,
        Origin::Literal | Origin::Kubelet => "",
    };
    json!({"value": setting.value.as_ref().filter(|_| is_current), "from": setting.origin.to_string(), "key": key})
}

fn names(configs: &[ConfigRef]) -> Vec<String> {
    configs.iter().map(ToString::to_string).collect()
}

/// The observation with something in the place of each value that is not known, and why those are not known.
/// A rule that has a value only then has failed for want of one, and the learner is not to blame.
pub(in crate::check) fn with_guesses(observe: &Observe, observed: &Value) -> Option<(Value, Reason)> {
    let (workload, mut guessed) = (observe.modelled()?.clone(), observed.clone());
    let detail = if let Observe::NodesFor(_) = observe {
        guessed["usable"] = observed["allowed"].clone();
        let fields = observed["unmodelled"].as_array()?.iter().filter_map(Value::as_str);
        t!("detail-unmodelled", fields = some_of(fields, usize::MAX))
    } else {
        let part = if let Observe::FilesOf(_) = observe { "files" } else { "env" };
        let maps = guessed.as_array_mut()?.iter_mut().filter_map(|own| own[part].as_object_mut());
        for setting in maps.flat_map(Map::values_mut).filter(|setting| setting["value"].is_null()) {
            // It can be read as text, as a number and as a quantity.
            setting["value"] = "0".into();
        }
        t!("detail-value-unknown")
    };
    Some((guessed, Reason::NotModelled { workload, detail }))
}

/// What the model says of a workload is so only once the pods of its earlier templates have gone.
pub(in crate::check) fn has_no_old_pods(reference: &WorkloadRef, evidence: Evidence) -> Judged {
    let now = observation::workload(reference, evidence)?;
    let (workload, updated, outdated) = (reference.clone(), now.current.len(), now.outdated.len());
    if now.observed && outdated == 0 {
        Ok(())
    } else if now.paused && outdated > 0 {
        Err(Reason::RolloutPaused { workload }.into())
    } else {
        let unfinished = Reason::RolloutUnfinished { workload, updated, replicas: now.replicas, outdated };
        Err(unfinished.after(ROLLOUT + now.min_ready))
    }
}
