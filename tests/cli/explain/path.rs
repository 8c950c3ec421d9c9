//! The whole path of a request, from files. `reports/` holds cases rebuilt from public reports and repositories;
//! the causes in its `expected.json` are model-labelled.

use serde_json::{Value, json};

use super::objects::{ingress, object, pod, policy, route, service, stored, with, workload};
use super::{explain, faults, read_json};
use crate::world::World;

const REPORTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/explain/reports");

#[test]
fn each_report_gets_its_cause_and_no_other() {
    let world = World::bare();
    for case in read_json(&format!("{REPORTS}/expected.json")).as_array().unwrap() {
        let text = |key: &str| case[key].as_str().unwrap();
        let file = format!("-f {REPORTS}/{}", text("file"));
        let asked = format!("explain {} -n {} {file}", text("service"), text("namespace"));
        let run = world.run(&format!("{asked} -o json"));
        match text("cause") {
            "healthy" | "any" => drop(world.run(&format!("explain {file}")).exits(0)),
            note @ "headless-port-not-mapped" => {
                assert_eq!(run.json()["services"][0]["findings"][0]["code"], note);
            }
            cause => assert_eq!(faults(&run), [cause], "{run}"),
        }
        let mentions = case["mentions"].as_array().unwrap().iter();
        let run = mentions.fold(world.run(&asked), |run, mention| run.says(mention.as_str().unwrap()));
        if let Some(harmful) = case["neverSuggests"].as_str() {
            run.omits(harmful);
        }
        for language in ["ru", "ko"] {
            world.run(&format!("{asked} --lang {language}")).omits("diagnosis-").omits("{$");
        }
    }
}

/// Service `web` among these objects has exactly these faults, and its report has each phrase, or with `!` lacks it.
#[track_caller]
fn check(items: &[Value], wanted: &[&str], phrases: &[&str]) -> Value {
    let run = explain("web -o json", items).exits(i32::from(!wanted.is_empty()));
    assert_eq!(faults(&run), wanted, "{run}");
    let report = run.json()["services"][0].take();
    let text = report["findings"].to_string().replace("\\\"", "\"");
    for phrase in phrases {
        let absent = phrase.strip_prefix('!');
        assert_eq!(text.contains(absent.unwrap_or(phrase)), absent.is_none(), "{phrase}: {run}");
    }
    report
}

fn app(name: &str) -> Value {
    json!({"app": name})
}

fn http() -> Value {
    json!({"ports": [{"name": "http", "containerPort": 8080}]})
}

fn web() -> Value {
    service("web", &app("web"), &json!([{"name": "www", "port": 80, "targetPort": 8080}]))
}

fn deployment() -> Value {
    workload("Deployment", "web", &app("web"), &http())
}

fn beside(others: &[Value]) -> Vec<Value> {
    [&[web(), deployment()], others].concat()
}

const MENDS: &str = r#""mends":true"#;
const ONLY_LOOKS: &str = r#"!"mends":true"#;

#[test]
fn an_entrance_has_to_name_a_port_of_the_service() {
    let to = |port: Value| beside(&[ingress("front", "web", &port)]);
    let missing = ["ingress-port-missing"];
    assert_eq!(check(&to(json!({"name": "www"})), &[], &[])["entrances"][0]["name"], "front");
    check(&to(json!({"name": "use-annotation"})), &[], &[]);
    check(&to(json!({"number": 8080})), &missing, &[r#""value":{"number":80}"#, r#""kind":"Ingress""#]);
    check(&to(json!({"number": 443})), &missing, &["it has 80 (www)", ONLY_LOOKS]);
    check(&to(json!({"name": "http"})), &missing, &[]);
    let old = object(
        "extensions/v1beta1",
        "Ingress",
        "old",
        &json!({"backend": {"serviceName": "web", "servicePort": 81}}),
    );
    check(&beside(&[old]), &missing, &["Ingress old"]);
    check(
        &beside(&[ingress("front", "wbe", &json!({"number": 80}))]),
        &["ingress-service-missing"],
        &["wbe"],
    );
    check(&beside(&[ingress("front", "web-admin", &json!({"number": 80}))]), &[], &[]);

    let right = route(&json!({"name": "web", "port": 80}));
    check(&beside(std::slice::from_ref(&right)), &[], &[]);
    check(&beside(&[route(&json!({"name": "web", "port": 8080}))]), &missing, &["patch httproute front"]);
    check(&beside(&[route(&json!({"name": "web", "port": 1, "kind": "ServiceImport"}))]), &[], &[]);
    let afar = with(
        route(&json!({"name": "web", "namespace": "shop", "port": 81})),
        "/metadata/namespace",
        json!("edge"),
    );
    check(&beside(&[afar]), &missing, &["-n edge"]);
    let denial = json!({"type": "Accepted", "status": "False", "reason": "NotAllowedByListeners"});
    let rejected = with(right, "/status/parents", json!([{"conditions": [denial]}]));
    check(&beside(&[rejected]), &["route-rejected"], &["NotAllowedByListeners"]);
}

#[test]
fn policies_say_who_gets_in() {
    let blocks = ["network-policy-blocks-port"];
    let opening = |port: Value| policy("in", "web", json!({"ingress": [{"ports": [port]}]}));
    let deny = policy("deny", "", json!({}));
    let denied = |others: &[Value]| beside(&[std::slice::from_ref(&deny), others].concat());
    check(&denied(&[]), &blocks, &["NetworkPolicy deny", "8080", ONLY_LOOKS]);
    check(&denied(&[opening(json!({"port": 80}))]), &blocks, &["in opens 80, the Service's port"]);
    check(&denied(&[opening(json!({"port": 8080, "protocol": "UDP"}))]), &blocks, &[]);
    for port in [json!({"port": 8080}), json!({"port": "http"}), json!({"port": 8000, "endPort": 9000})] {
        check(&denied(&[opening(port)]), &[], &["!network-policy"]);
    }
    check(&beside(&[policy("other", "db", json!({}))]), &[], &["!network-policy"]);
    check(&beside(&[policy("out", "web", json!({"policyTypes": ["Egress"]}))]), &[], &["!network-policy"]);
    check(
        &denied(&[object("cilium.io/v2", "CiliumNetworkPolicy", "l7", &json!({}))]),
        &[],
        &["l7 may open it"],
    );
    let on_the_host = with(deployment(), "/spec/template/spec/hostNetwork", json!(true));
    check(&[web(), on_the_host, deny.clone()], &[], &["host's network"]);

    let from = json!([{"podSelector": {"matchExpressions": [{"key": "app", "operator": "In", "values": ["cart", "mail"]}]}}]);
    let mut others =
        ["cart", "mail", "report"].map(|name| workload("Deployment", name, &app(name), &json!({}))).to_vec();
    others.push(policy("in", "web", json!({"ingress": [{"from": from}]})));
    others.push(policy("quiet", "mail", json!({"policyTypes": ["Egress"]})));
    others.push(ingress("front", "web", &json!({"number": 80})));
    check(
        &beside(&others),
        &[],
        &[
            "admits only pods with app in (cart,mail)",
            "That stops Deployment report.",
            "NetworkPolicy quiet lets Deployment mail out",
            "reached by Deployment cart.",
            "requests of Ingress front",
        ],
    );
}

#[test]
fn a_port_on_loopback_is_found_and_a_proxy_in_front_is_not_blamed() {
    let running = |container: Value| [web(), workload("Deployment", "web", &app("web"), &container)];
    for container in [
        json!({"args": ["--listen", "localhost:8080"]}),
        json!({"command": ["sh", "-c", "exec gunicorn --bind 127.0.0.1:8080 app"]}),
        json!({"env": [{"name": "LISTEN_ADDR", "value": "[::1]:8080"}]}),
        with(http(), "/args", json!(["--host=127.0.0.1"])),
    ] {
        check(&running(container), &["listens-on-loopback"], &[ONLY_LOOKS]);
    }
    for args in [
        json!(["--upstream=http://127.0.0.1:8080"]),
        json!(["--listen=127.0.0.1:9000"]),
        json!(["--listen-urls=http://127.0.0.1:8080,http://$(POD_IP):8080"]),
    ] {
        check(&running(with(http(), "/args", args)), &[], &["!loopback"]);
    }
    let containers = json!([
        {"name": "exporter", "args": ["--web.listen-address=127.0.0.1:8080"]},
        {"name": "proxy", "args": ["--secure-listen-address=[$(IP)]:8080"]},
    ]);
    check(&[web(), with(deployment(), "/spec/template/spec/containers", containers)], &[], &["!loopback"]);
}

#[test]
fn the_root_behind_an_unready_pod_is_named() {
    let unready = with(pod(&deployment(), 1), "/status/conditions/0/status", json!("False"));
    let applied = |others: &[Value]| [&[stored(web())], others].concat();
    let node = |status: &str| json!({"kind": "Node", "metadata": {"name": "n1"}, "status": {"conditions": [{"type": "Ready", "status": status}]}});
    check(
        &applied(&[unready.clone(), node("Unknown")]),
        &["pod-not-ready"],
        &["Node n1 is lost", "describe node n1"],
    );
    check(&applied(&[unready.clone(), node("True")]), &["pod-not-ready"], &["!Node n1"]);
    let leaving = with(unready.clone(), "/metadata/deletionTimestamp", json!("2026-01-01T00:00:00Z"));
    check(&applied(&[leaving, node("Unknown")]), &["pod-terminating"], &["Node n1 is lost"]);

    let crashing = json!({
        "name": "cache", "ready": false, "restartCount": 7,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": {"terminated": {"exitCode": 137, "reason": "OOMKilled", "message": "hunter2"}},
    });
    let crashed = with(
        unready.clone(),
        "/status/containerStatuses",
        json!([{"name": "main", "ready": true}, crashing]),
    );
    check(
        &applied(&[crashed]),
        &["pod-not-ready"],
        &["Container cache", "137", "OOMKilled", "--previous -c cache", "!hunter2"],
    );
    let waiting = json!({"reason": "CreateContainerConfigError", "message": "secret \"db\" not found"});
    let stuck =
        with(unready, "/status/containerStatuses", json!([{"name": "main", "state": {"waiting": waiting}}]));
    check(&applied(&[stuck]), &["pod-not-ready"], &["secret \"db\" not found"]);
}

#[test]
fn a_service_without_a_ready_endpoint_is_never_healthy() {
    let endpoints = stored(json!({"kind": "Endpoints", "metadata": {"name": "web", "namespace": "shop"}}));
    let having = |status: Value| [stored(web()), stored(with(deployment(), "/status", status))];
    let [service, silent] = having(Value::Null);
    check(
        &[service.clone(), silent.clone(), endpoints.clone()],
        &["no-ready-endpoints"],
        &["Deployment web"],
    );
    explain("web", &[service.clone(), silent]).exits(3);
    check(&having(json!({"observedGeneration": 1})), &["no-ready-endpoints"], &[]);
    check(
        &having(json!({"observedGeneration": 1, "readyReplicas": 1})),
        &[],
        &["Pods", "NetworkPolicies", "Ingresses"],
    );

    let rollout = object("argoproj.io/v1alpha1", "Rollout", "r", &json!({"workloadRef": {"name": "web"}}));
    let [_, taken_over] = having(json!({"observedGeneration": 1}));
    explain("web", &[service.clone(), with(taken_over, "/spec/replicas", json!(0)), rollout]).exits(3);

    let message = "pods \"web-\" is forbidden: exceeded quota: compute, requested: pods=1";
    let failure = json!({"conditions": [{"type": "ReplicaFailure", "status": "True", "message": message}]});
    check(&having(failure), &["no-pods"], &["exceeded quota: compute", "describe resourcequota"]);
    let event = json!({
        "kind": "Event", "metadata": {"name": "web.1", "namespace": "shop"}, "reason": "FailedCreate",
        "involvedObject": {"kind": "StatefulSet", "name": "web"}, "message": message,
    });
    let set = stored(workload("StatefulSet", "web", &app("web"), &http()));
    check(&[service.clone(), set, event], &["no-pods"], &["StatefulSet web", "exceeded quota"]);

    let other_port = json!([{"addresses": [{"ip": "192.0.2.1"}], "ports": [{"name": "other", "port": 1}]}]);
    check(&[service, with(endpoints, "/subsets", other_port)], &["no-ready-endpoints"], &["Port 80"]);
}

#[test]
fn jobs_and_stateful_sets_are_judged_by_what_they_will_do() {
    let job = |labels: Value| workload("CronJob", "export", &labels, &json!({}));
    check(&beside(&[job(app("web"))]), &["selector-too-broad"], &["CronJob export", ONLY_LOOKS]);
    check(&beside(&[with(job(app("web")), "/spec/suspend", json!(true))]), &[], &[]);
    check(&beside(&[workload("Job", "migrate", &app("web"), &json!({}))]), &[], &["Job migrate"]);
    check(&[with(web(), "/spec/ports/0/targetPort", json!("http")), deployment(), job(app("web"))], &[], &[]);
    let front = workload("Deployment", "web", &json!({"app": "web", "tier": "front"}), &http());
    check(&[web(), front, job(app("web"))], &["selector-too-broad"], &["app=web,tier=front"]);

    let headless =
        |name| with(service(name, &app("web"), &json!([{"port": 8080}])), "/spec/clusterIP", json!("None"));
    let set = |named: &str| {
        with(workload("StatefulSet", "db", &app("web"), &http()), "/spec/serviceName", json!(named))
    };
    check(&[headless("web"), set("web")], &[], &["!service-name"]);
    check(
        &[headless("web"), set("peers")],
        &["service-name-mismatch"],
        &[r#""kind":"StatefulSet""#, ONLY_LOOKS],
    );
    check(&[headless("web"), headless("peers"), set("peers")], &[], &["!service-name"]);
    check(&[web(), set("peers")], &[], &["service-name-mismatch"]);
}

#[test]
fn what_is_normal_is_no_alarm_and_what_only_looks_like_it_still_is() {
    let mail = workload("Deployment", "mail", &app("mail"), &http());
    let resource = |kind: &str| object("example.com/v1", kind, "web", &json!({}));
    assert_eq!(check(&[web(), mail.clone(), resource("Cache")], &[], &["Cache web"])["health"], "unknown");
    check(&[web(), mail.clone(), resource("ServiceMonitor")], &["no-pods"], &[]);
    check(
        &[web(), mail, service("mail", &app("mail"), &json!([{"port": 8080}]))],
        &[],
        &["installed elsewhere"],
    );
    check(&[web(), resource("Cache")], &[], &["Cache web"]);
    let slip = with(web(), "/spec/selector/app", json!("wbe"));
    check(&[slip, deployment(), resource("Cache")], &["selector-value-mismatch"], &[MENDS]);

    let idle = with(deployment(), "/spec/replicas", json!(0));
    let scaler = object("keda.sh/v1alpha1", "ScaledObject", "s", &json!({"scaleTargetRef": {"name": "web"}}));
    check(&[web(), idle.clone()], &["no-pods"], &["kubectl scale"]);
    check(&[web(), idle.clone(), scaler.clone()], &[], &[]);
    let bystander = pod(&workload("DaemonSet", "agent", &app("agent"), &json!({})), 1);
    let own = pod(&workload("DaemonSet", "logs", &app("logs"), &json!({})), 2);
    check(
        &[stored(web()), stored(idle), scaler, bystander, own],
        &["no-pods"],
        &["ScaledObject s", ONLY_LOOKS],
    );

    let other_port = with(web(), "/spec/ports/0/targetPort", json!(7443));
    let reader = with(
        deployment(),
        "/spec/template/spec/volumes",
        json!([{"name": "v", "configMap": {"name": "conf"}}]),
    );
    let settings =
        |name: &str, text: &str| with(object("v1", "ConfigMap", name, &Value::Null), "/data/a", json!(text));
    let reading = |maps: &[Value]| [&[other_port.clone(), reader.clone()], maps].concat();
    check(&reading(&[settings("conf", "listen 7443;")]), &[], &["!target-port"]);
    check(&reading(&[]), &[], &["ConfigMap conf may set that port"]);
    check(
        &reading(&[settings("conf", "listen 8080;"), settings("client", "web:7443")]),
        &["target-port-not-declared"],
        &[],
    );
}

#[test]
fn no_command_is_given_where_there_are_two_readings() {
    let asking = |port: Value| [service("web", &app("web"), &json!([port])), deployment()];
    check(&asking(json!({"port": 443, "targetPort": "https"})), &["named-port-missing"], &[ONLY_LOOKS]);
    check(&asking(json!({"port": 443})), &["target-port-not-declared"], &[ONLY_LOOKS]);
    check(&asking(json!({"name": "grpc", "port": 9000})), &["target-port-not-declared"], &[ONLY_LOOKS]);
    check(&asking(json!({"port": 8080, "protocol": "UDP"})), &["protocol-mismatch"], &[ONLY_LOOKS]);
    check(&asking(json!({"port": 80})), &["target-port-not-declared"], &[MENDS]);

    let copy = |namespace: &str| with(deployment(), "/metadata/namespace", json!(namespace));
    check(&[web(), copy("prod")], &["pods-in-other-namespace"], &[MENDS]);
    check(&[web(), copy("prod"), copy("test")], &["pods-in-other-namespace"], &[ONLY_LOOKS]);
}

#[test]
fn the_pods_that_were_meant_are_found_among_many() {
    let mut items: Vec<Value> = (0..200)
        .map(|number| format!("app-{number}"))
        .map(|name| workload("Deployment", &name, &app(&name), &http()))
        .collect();
    items.push(workload("Deployment", "storefront", &app("storefront"), &http()));
    for slip in ["xtorefront", "storefrotn"] {
        let all = [&items[..], &[with(web(), "/spec/selector/app", json!(slip))]].concat();
        check(&all, &["selector-value-mismatch"], &["set selector svc web app=storefront"]);
    }
}
