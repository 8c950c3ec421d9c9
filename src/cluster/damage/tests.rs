use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::finding::{Damage, Work};
use super::judge::{is_worth_probing, judge};
use super::objects::{ADDONS, BINDING, Objects};
use super::parts::{tells_of_corruption, within};
use super::scope::{Scope, StartedTask};
use crate::cluster::OWNER_LABEL;
use crate::cluster::kind::NodeProcesses;
use crate::snapshot::{CONTROL_PLANE_LABEL, SIMULATED_LABEL};
use crate::task::overlay;

const NODES: [&str; 3] = ["a-control-plane", "a-worker", "a-worker2"];
const HOOKS: &str = "ValidatingWebhookConfiguration";
const DEAD: &str =
    r#"Internal error occurred: failed calling webhook "a.example.com": service "nowhere" not found"#;
const DENIED: &str =
    "services \"api\" is forbidden: ValidatingAdmissionPolicy 'deny' with binding 'all' denied request";
const FULL: &str =
    "pods \"a\" is forbidden: exceeded quota: none, requested: pods=1, used: pods=0, limited: pods=0";

fn merged(mut base: Value, change: &Value) -> Value {
    overlay(&mut base, change.as_object().cloned().unwrap_or_default());
    base
}

/// `null` stands for a node that is gone.
fn cluster(changes: [&Value; 3]) -> Objects {
    let node = |(name, change): (&str, &Value)| {
        let ready = json!({"conditions": [{"type": "Ready", "status": "True"}]});
        let mut node = json!({"metadata": {"name": name}, "spec": {}, "status": ready});
        if name == NODES[0] {
            node["spec"] = taint(CONTROL_PLANE_LABEL, "NoSchedule")["spec"].take();
        }
        serde_json::from_value(merged(node, change)).ok().filter(|_| !change.is_null())
    };
    Objects {
        owner: "me".to_owned(),
        planned: NODES.map(str::to_owned).to_vec(),
        nodes: NODES.into_iter().zip(changes).filter_map(node).collect(),
        ..Objects::default()
    }
}

fn taint(key: &str, effect: &str) -> Value {
    json!({"spec": {"taints": [{"key": key, "effect": effect}]}})
}

fn having(kind: &'static str, name: &str, body: &Value) -> Objects {
    let object = serde_json::from_value(merged(json!({"metadata": {"name": name}}), body));
    Objects { others: object.into_iter().map(|own| (kind, own)).collect(), ..cluster([&json!({}); 3]) }
}

fn task(change: impl Fn(&mut StartedTask)) -> Scope {
    let mut task = StartedTask {
        namespaces: vec!["shop".to_owned()],
        uids: Some(BTreeSet::new()),
        ..StartedTask::default()
    };
    change(&mut task);
    Scope { tasks: vec![task], namespace: Some("shop".to_owned()), ..Scope::default() }
}

fn lesson(write: &str) -> Scope {
    task(|task| task.writes = BTreeSet::from([write.to_owned()]))
}

fn codes(objects: &Objects, scope: &Scope) -> String {
    judge(objects, scope).iter().map(Damage::code).collect::<Vec<_>>().join(" ")
}

#[test]
fn nodes_are_damaged_unless_a_task_has_asked_for_it() {
    let (fine, gone, cordon) = (&json!({}), &Value::Null, &json!({"spec": {"unschedulable": true}}));
    let (busy, pressure) =
        (&taint("busy", "NoExecute"), &taint("node.kubernetes.io/disk-pressure", "NoSchedule"));
    let simulated = &merged(pressure.clone(), &json!({"metadata": {"labels": {SIMULATED_LABEL: "true"}}}));
    let held = &json!({"metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"}});
    let (plain, drain) = (&task(|_| {}), &lesson("patch nodes"));
    let tainting = &task(|task| task.taints = vec![(NODES[1].to_owned(), "busy".to_owned())]);
    for (nodes, scope, found) in [
        ([fine, fine, fine], plain, ""),
        ([fine, cordon, fine], plain, "node-cordoned"),
        ([fine, cordon, fine], &lesson("patch pods"), "node-cordoned"),
        ([fine, cordon, fine], drain, ""),
        ([fine, cordon, busy], drain, "node-cordoned node-tainted"),
        ([fine, busy, fine], tainting, ""),
        ([fine, fine, busy], tainting, "node-tainted"),
        ([fine, &taint("busy", "PreferNoSchedule"), fine], plain, ""),
        ([fine, &taint(CONTROL_PLANE_LABEL, "NoSchedule"), fine], plain, "node-tainted"),
        ([fine, pressure, fine], plain, ""),
        ([fine, simulated, fine], plain, "node-tainted"),
        ([fine, gone, held], drain, "node-down node-down"),
        ([fine, gone, fine], &lesson("delete nodes"), ""),
        ([fine, fine, &json!({"status": {"conditions": []}})], plain, "node-down"),
    ] {
        assert_eq!(codes(&cluster(nodes), scope), found, "{nodes:?}");
    }
    for (nodes, found) in [([fine, cordon, gone], "node-cordoned"), ([fine, cordon, fine], "")] {
        assert_eq!(codes(&Objects { planned: Vec::new(), ..cluster(nodes) }, plain), found, "borrowed");
    }
}

#[test]
fn a_rule_is_damage_only_if_it_refuses_and_is_no_tasks() {
    let hook = &json!({"webhooks": [{"name": "a.example.com"}]});
    let labelled = &merged(hook.clone(), &json!({"metadata": {"labels": {OWNER_LABEL: "me"}}}));
    let (binding, quota) =
        (&json!({"spec": {"policyName": "deny"}}), &json!({"metadata": {"namespace": "shop", "uid": "1"}}));
    let (plain, owner) =
        (&task(|_| {}), &task(|task| task.objects = vec![(HOOKS.to_owned(), "all".to_owned())]));
    let author = &lesson("create validatingadmissionpolicybindings.admissionregistration.k8s.io");
    let denied = r#"admission webhook "a.example.com" denied the request"#;
    for (kind, name, body, refusal, scope, is_probed, found) in [
        (HOOKS, "all", hook, DEAD, plain, true, "webhook-in-the-way"),
        ("MutatingWebhookConfiguration", "all", hook, denied, plain, true, "webhook-in-the-way"),
        (HOOKS, "all", hook, "services \"api\" already exists", plain, true, ""),
        (HOOKS, "all", labelled, DEAD, plain, false, ""),
        (HOOKS, "all", hook, DEAD, owner, false, ""),
        (BINDING, "all", binding, DENIED, plain, true, "policy-in-the-way"),
        (
            BINDING,
            "all",
            binding,
            "ValidatingAdmissionPolicy 'deny' denied request",
            plain,
            true,
            "policy-in-the-way",
        ),
        (BINDING, "another", binding, DENIED, plain, true, ""),
        (BINDING, "all", binding, DENIED, author, false, ""),
        ("ResourceQuota", "none", quota, FULL, plain, true, "quota-in-the-way"),
        ("ResourceQuota", "none", quota, &FULL.replace("pods", "services"), plain, true, ""),
        ("ResourceQuota", "none", quota, FULL, &lesson("* resourcequotas"), false, ""),
        (
            "ResourceQuota",
            "none",
            quota,
            FULL,
            &task(|task| task.uids = Some(["1".to_owned()].into())),
            false,
            "",
        ),
        ("ResourceQuota", "none", quota, FULL, &task(|task| task.uids = None), false, ""),
        ("ResourceQuota", "none", &json!({"metadata": {"namespace": "default"}}), FULL, plain, false, ""),
    ] {
        let objects = Objects { refusals: vec![refusal.to_owned(); 2], ..having(kind, name, body) };
        assert_eq!(
            (is_worth_probing(&objects, scope), codes(&objects, scope).as_str()),
            (is_probed, found),
            "{refusal}"
        );
    }
}

#[test]
fn what_holds_a_namespace_stops_a_start_only_if_a_reset_cannot_free_it() {
    let api = |service: Value, status: &str| json!({"spec": {"service": service}, "status": {"conditions": [{"type": "Available", "status": status}]}});
    let leaving =
        |change: Value| merged(json!({"metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"}}), &change);
    let remaining = |name: &str| {
        let message =
            format!("Some content in the namespace has finalizers remaining: {name} in 1 resource instances");
        leaving(
            json!({"status": {"conditions": [{"type": "NamespaceFinalizersRemaining", "status": "True", "message": message}]}}),
        )
    };
    let in_spec = json!({"spec": {"finalizers": ["kubernetes", "example.com/hold"]}});
    for (kind, name, body, found, stops) in [
        ("APIService", "v1.a", api(json!({"name": "a"}), "False"), "api-service-down", false),
        ("APIService", "v1.a", api(json!({"name": "a"}), "True"), "", false),
        ("APIService", "v1.a", api(Value::Null, "False"), "", false),
        ("Namespace", "shop", remaining("example.com/hold"), "namespace-held", false),
        ("Namespace", "shop", remaining("kubernetes.io/pvc-protection"), "", false),
        ("Namespace", "shop", leaving(json!({"spec": {"finalizers": ["kubernetes"]}})), "", false),
        ("Namespace", "shop", in_spec.clone(), "", false),
        ("Namespace", "shop", leaving(in_spec.clone()), "namespace-held", true),
        ("Namespace", "mine", leaving(in_spec), "namespace-held", false),
    ] {
        let (objects, scope) = (having(kind, name, &body), task(|_| {}));
        let is_stopped = judge(&objects, &scope).iter().any(|own| own.stops(Work::SettingUp, false));
        assert_eq!((codes(&objects, &scope).as_str(), is_stopped), (found, stops), "{body}");
    }
    let quota = Damage::Quota { namespace: "shop".to_owned(), name: "none".to_owned() };
    assert_eq!([Work::SettingUp, Work::Judging].map(|work| quota.stops(work, false)), [false, true]);
    let cordon = Damage::Cordoned { node: NODES[1].to_owned() };
    assert_eq!([false, true].map(|is_unplaced| cordon.stops(Work::Judging, is_unplaced)), [false, true]);
}

#[test]
fn an_addon_is_damaged_if_it_is_gone_off_or_crashing_but_not_while_it_restarts() {
    let pod = |reason: &str, message: &str| {
        let status = json!({"restartCount": 4, "state": {"waiting": {"reason": reason, "message": message}}});
        json!({"metadata": {"labels": {"k8s-app": "kube-dns"}}, "status": {"containerStatuses": [status]}})
    };
    for (changed, change, found) in [
        ("Service", Value::Null, Some("coredns")),
        ("DaemonSet", Value::Null, Some("kube-proxy")),
        ("Deployment", json!({"spec": {"replicas": 0}}), Some("coredns")),
        ("Deployment", json!({"spec": {"replicas": 1}}), None),
        (
            "DaemonSet",
            json!({"status": {"observedGeneration": 2, "desiredNumberScheduled": 0}}),
            Some("kube-proxy"),
        ),
        ("DaemonSet", json!({"status": {"desiredNumberScheduled": 0}}), None),
        ("Pod", pod("CrashLoopBackOff", "back-off 40s restarting failed container"), Some("coredns")),
        ("Pod", pod("CrashLoopBackOff", "back-off 10s restarting failed container"), None),
        ("Pod", pod("ContainerCreating", ""), None),
    ] {
        let object = |(_, kind, name): (&str, &'static str, &str)| {
            let own = if kind == changed { &change } else { &json!({}) };
            let object = serde_json::from_value(merged(json!({"metadata": {"name": name}}), own)).ok();
            object.filter(|_| !own.is_null()).map(|object| (kind, object))
        };
        let addons = Some(ADDONS.into_iter().chain([("", "Pod", "a")]).filter_map(object).collect());
        let damage = judge(&Objects { addons, ..cluster([&json!({}); 3]) }, &Scope::default());
        assert_eq!(damage, Vec::from_iter(found.map(|name| Damage::Addon { name })), "{changed} {change}");
    }
}

#[test]
fn a_process_that_is_slow_or_restarting_is_not_a_stopped_part() {
    let all = ["containerd", "kubelet", "etcd", "kube-apiserver", "kube-controller", "kube-scheduler"];
    let manifests =
        "degraded\netcd.yaml\nkube-apiserver.yaml\nkube-controller-manager.yaml\nkube-scheduler.yaml\n";
    let stat = |name: &str, state: &str, second: u64| {
        format!("7 ({name}) {state} {}{} 0\n", "0 ".repeat(18), second * 100)
    };
    for (name, state, age, lost, found) in [
        ("kube-apiserver", "D", 600, "", ""),
        ("kube-controller", "R", 600, "", ""),
        ("kube-controller", "T", 600, "", "controllers-down"),
        ("kube-controller", "", 600, "", ""),
        ("kube-scheduler", "", 600, "kube-scheduler.yaml", "part-stopped"),
        ("kubelet", "", 5, "", ""),
        ("kubelet", "", 600, "degraded", ""),
        ("kubelet", "", 600, "", "part-stopped"),
        ("etcd", "", 60, "", ""),
        ("etcd", "", 600, "", "part-stopped"),
    ] {
        let others: String = all.iter().filter(|own| **own != name).map(|own| stat(own, "S", 9)).collect();
        let own = if state.is_empty() { String::new() } else { stat(name, state, 9) };
        let printed = [manifests.replacen(lost, "", 1), others, own, stat("cat", "R", 9 + age)].concat();
        let codes: String =
            within(NODES[0], &NodeProcesses::parse(&printed)).iter().map(Damage::code).collect();
        assert_eq!(codes, found, "{name} {state} {age}");
    }
}

#[test]
fn a_full_disk_is_not_a_damaged_database() {
    assert!(tells_of_corruption("unexpected fault address 0x7f\nfatal error: fault"));
    assert!(!tells_of_corruption("failed to open WAL: no space left on device"));
    assert!(!tells_of_corruption("listen unix etcd.sock:0: bind: address already in use"));
}
