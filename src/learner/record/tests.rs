use serde_json::{Value, json};

use super::format::{CLAIMS, NODES, PODS, SECRETS, SERVICES, StepRecord, VOLUMES};
use super::naming::Naming;
use super::state::{RecordedState, Seen};
use super::{Glossary, diff};
use crate::task::{Namespaces, Needs, Values};

fn state(objects: &[(&str, Value)]) -> RecordedState {
    RecordedState {
        objects: objects
            .iter()
            .filter_map(|(resource, own)| Seen::of(resource, false, own.clone()))
            .collect(),
    }
}

fn set(replicas: u32) -> (&'static str, Value) {
    let spec = json!({"replicas": replicas, "template": {"metadata": {"labels": {"app": "api"}}}});
    ("replicasets.apps", json!({"metadata": {"name": "api-h", "uid": "set"}, "spec": spec}))
}

fn pod(letters: &str, address: &str, annotations: &Value) -> (&'static str, Value) {
    let metadata = json!({
        "name": format!("api-h-{letters}"), "generateName": "api-h-", "uid": letters, "annotations": annotations,
        "labels": {"app": "api", "pod-template-hash": "h"}, "ownerReferences": [{"uid": "set", "controller": true}],
    });
    (PODS, json!({"metadata": metadata, "status": {"podIPs": [{"ip": address}]}}))
}

fn changes(before: &[(&str, Value)], after: &[(&str, Value)]) -> Value {
    json!(diff::changes(&state(before), &state(after)))
}

#[test]
fn a_pod_is_the_learners_to_have_deleted_only_if_its_workload_did_not_let_it_go() {
    let plain = |letters| pod(letters, "10.0.0.1", &Value::Null);
    let before = [set(2), plain("a"), plain("b")];
    assert_eq!(
        changes(&before, &[set(2), plain("a"), plain("c")]),
        json!([{"resource": "pods", "name": "api-h-b", "delete": "complete"}])
    );
    assert_eq!(
        changes(&before, &[set(1), plain("a")]),
        json!([{"resource": "replicasets.apps", "name": "api-h", "patch": {"spec": {"replicas": 1}}}])
    );
    assert_eq!(
        changes(&before, &[]),
        json!([{"resource": "replicasets.apps", "name": "api-h", "delete": "complete"}])
    );
}

#[test]
fn a_node_is_changed_first_and_a_new_pod_once_it_is_there() {
    let node = |spec: Value| (NODES, json!({"metadata": {"name": "n", "uid": "n"}, "spec": spec}));
    let taint = json!({"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"});
    let cordoned = node(json!({"unschedulable": true, "taints": [taint]}));
    let after = [pod("a", "10.0.0.1", &json!({"ready": "false"})), set(1), cordoned];
    let annotated = json!({"metadata": {"annotations": {"ready": "false"}}});
    assert_eq!(
        changes(&[set(1), node(json!({}))], &after),
        json!([
            {"resource": "nodes", "name": "n", "patch": {"spec": {"unschedulable": true}}},
            {"resource": "pods", "name": "api-h-a", "onceSettled": true, "patch": annotated},
        ])
    );
}

#[test]
fn a_service_keeps_nothing_that_the_cluster_gave_it() {
    let spec = json!({"clusterIP": "10.96.0.9", "clusterIPs": ["10.96.0.9"], "ipFamilies": ["IPv4"], "ports": [{"port": 80, "nodePort": 31000}]});
    let service =
        json!({"metadata": {"name": "web", "uid": "1", "resourceVersion": "7"}, "spec": spec, "status": {}});
    assert_eq!(
        changes(&[], &[(SERVICES, service)])[0]["create"],
        json!({"metadata": {}, "spec": {"ports": [{"port": 80}]}})
    );
}

#[test]
fn of_a_secret_only_what_the_learner_wrote_is_recorded_and_nothing_is_stored() {
    let secret = |data: Value| {
        let managed = json!([
            {"manager": "kubectl-edit", "fieldsV1": {"f:data": {"f:mine": {}}}},
            {"manager": "kube-controller-manager", "fieldsV1": {"f:data": {"f:token": {}}}},
        ]);
        let annotations = json!({"kubectl.kubernetes.io/last-applied-configuration": "HIDDEN"});
        [(
            SECRETS,
            json!({"metadata": {"name": "s", "uid": "1", "managedFields": managed, "annotations": annotations}, "data": data}),
        )]
    };
    let (before, after) = (
        secret(json!({"token": "HIDDEN", "old": "HIDDEN"})),
        secret(json!({"token": "HIDDEN2", "mine": "WRITTEN"})),
    );
    assert_eq!(changes(&before, &after)[0]["patch"], json!({"data": {"mine": "WRITTEN", "old": null}}));
    assert_eq!(
        changes(&[], &after)[0]["create"],
        json!({"metadata": {"annotations": {}}, "data": {"mine": "WRITTEN"}})
    );
    let stored = json!(state(&after)).to_string();
    assert!(!stored.contains("HIDDEN") && !stored.contains("WRITTEN"), "{stored}");
}

#[test]
fn a_word_comes_to_stand_for_the_like_of_what_the_learner_named() {
    let (off, on) = (&json!({"ready": "false"}), &Value::Null);
    let practised = state(&[pod("a", "10.0.0.1", on), pod("b", "10.0.0.2", off)]);
    let graded = state(&[pod("x", "10.9.0.1", off), pod("y", "10.9.0.2", on)]);
    let [here, there] = ["ann-demo", "demo"].map(|name| Namespaces::new(name, &Needs::default()));
    let there = Namespaces { domain: "corp.example".to_owned(), ..there };
    let typed = "api-h-a 10.0.0.2:80 db.ann-demo.svc.cluster.local 10.0.0.3";
    let mut record = StepRecord { answer: Some(typed.to_owned()), ..StepRecord::default() };
    Naming { before: &practised, after: &practised, namespaces: &here, named_pods: &Values::new() }
        .explain(&mut record);
    let record: StepRecord = serde_json::from_value(json!(record)).unwrap();
    assert_eq!(
        Glossary::new(&record.names, &there, Values::new(), &graded).answer(typed),
        "api-h-y 10.9.0.1:80 db.demo.svc.corp.example 10.0.0.3"
    );
}

#[test]
fn a_volume_is_kept_first_and_reserved_by_name_once_its_claim_is_back() {
    let volume = |policy: &str, claim: &str| {
        let spec = json!({"persistentVolumeReclaimPolicy": policy, "claimRef": {"namespace": "n", "name": "data", "uid": claim}});
        (VOLUMES, json!({"metadata": {"name": "v", "uid": "v"}, "spec": spec}))
    };
    let claim = |uid: &str| (CLAIMS, json!({"metadata": {"name": "data", "uid": uid}, "spec": {}}));
    let plain = |letters| pod(letters, "10.0.0.1", &Value::Null);
    let reserved = json!({"namespace": "n", "name": "data", "uid": null, "resourceVersion": null});
    assert_eq!(
        changes(
            &[set(1), plain("a"), claim("old"), volume("Delete", "old")],
            &[set(1), plain("b"), claim("new"), volume("Retain", "new")]
        ),
        json!([
            {"resource": VOLUMES, "name": "v", "patch": {"spec": {"persistentVolumeReclaimPolicy": "Retain"}}},
            {"resource": "pods", "name": "api-h-a", "delete": "complete"},
            {"resource": CLAIMS, "name": "data", "create": {"metadata": {}, "spec": {}}},
            {"resource": VOLUMES, "name": "v", "patch": {"spec": {"claimRef": reserved}}},
        ])
    );
}

#[test]
fn a_name_that_is_after_the_namespace_becomes_the_graders() {
    let class =
        ("priorityclasses.scheduling.k8s.io", json!({"metadata": {"name": "ann-demo-high", "uid": "1"}}));
    let (before, after) = (state(&[]), state(&[class]));
    let [here, there] = ["ann-demo", "demo"].map(|name| Namespaces::new(name, &Needs::default()));
    let mut record = StepRecord { changes: diff::changes(&before, &after), ..StepRecord::default() };
    Naming { before: &before, after: &after, namespaces: &here, named_pods: &Values::new() }
        .explain(&mut record);
    let glossary = Glossary::new(&record.names, &there, Values::new(), &before);
    assert_eq!(glossary.target(&record.changes[0].target).name, "demo-high");
    assert_eq!(glossary.value(&json!(["ann-demo-high", "ann-demos"])), json!(["demo-high", "ann-demos"]));
}
