//! The right cause from saved objects, and silence about what is only odd.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{FIELD, explain, explain_text, faults, field, read_json, without};
use crate::world::{World, files_under};

#[test]
fn each_fault_from_the_field_gets_its_cause_first() {
    for case in read_json(&format!("{FIELD}/expected.json")).as_array().unwrap() {
        let text = |key: &str| case[key].as_str().unwrap();
        let (items, is_healthy) = (field(text("file").trim_end_matches(".json")), text("cause") == "healthy");
        let asked = format!("{} -n {}", text("service"), text("namespace"));

        let run = explain(&format!("{asked} -o json"), &items).exits(i32::from(!is_healthy));
        assert_eq!(faults(&run), Vec::from_iter((!is_healthy).then(|| text("cause"))), "{run}");
        let report = run.json();
        let entries = report["services"][0]["published"]["slices"].as_array().unwrap();
        let ready: Vec<&Value> =
            entries.iter().filter(|entry| entry["ready"] == true).map(|entry| &entry["address"]).collect();
        assert_eq!(json!(ready), case["ready"], "{run}");

        let mentions = case["mentions"].as_array().unwrap().iter();
        mentions.fold(explain(&asked, &items), |run, mention| run.says(mention.as_str().unwrap()));
        let sweep = explain("-A -o json", &items).json();
        assert_eq!(
            (&sweep["checked"], sweep["services"].as_array().unwrap().len()),
            (&json!(2), usize::from(!is_healthy))
        );
    }
}

#[test]
fn the_lists_are_those_that_the_controllers_published() {
    let recorded = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/membership/recorded");
    let mut codes = BTreeSet::new();
    for path in files_under(recorded.as_ref()) {
        let run = World::bare().run(&format!("explain svc -o json -f {}", path.display()));
        let service = &run.json()["services"][0];
        // That one's dump has no Node at all, which does not show that the Node is gone.
        if path.parent().unwrap().ends_with("stale") && !path.ends_with("history-node-deleted.json") {
            assert_eq!(service["inSync"], false, "{run}");
            assert!(run.stdout.contains("stale-endpoints"), "{run}");
        } else {
            assert_eq!(
                (&service["inSync"], &service["expected"]),
                (&json!(true), &service["published"]),
                "{run}"
            );
        }
        codes.extend(faults(&run));
    }
    for code in [
        "node-missing",
        "ip-family-mismatch",
        "endpoints-not-mirrored",
        "endpoints-name-mismatch",
        "slice-label-missing",
        "port-name-mismatch",
    ] {
        assert!(codes.contains(code), "{code} is not among {codes:?}");
    }
}

#[test]
fn a_partial_dump_says_what_it_lacks_and_works_out_the_rest() {
    let (healthy, typo) = (field("healthy-no-declared-ports"), field("version-in-selector"));
    for kinds in [
        &["Node"][..],
        &["Pod"],
        &["EndpointSlice"],
        &["Endpoints"],
        &["EndpointSlice", "Endpoints", "Node"],
        &["Pod", "Deployment", "EndpointSlice"],
    ] {
        explain("wiki", &without(&healthy, kinds))
            .exits(0)
            .says("The files do not show its")
            .says("10.244.2.13:8080")
            .omits("no-pods");
    }
    let one_pod_less: Vec<Value> =
        healthy.iter().filter(|item| item["metadata"]["name"] != "wiki-6f777b599f-9vhw4").cloned().collect();
    explain("wiki", &one_pod_less).exits(0).says("do not show its Pods");

    for (kinds, code) in [
        (&["Node", "Endpoints", "EndpointSlice"][..], "selector-value-mismatch"),
        (&["Pod"], "selector-value-mismatch"),
        (&["Pod", "Deployment"], "no-ready-endpoints"),
    ] {
        assert_eq!(faults(&explain("thumbs -o json", &without(&typo, kinds))), [code]);
    }
    let alone = without(&typo, &["Pod", "Deployment", "Endpoints", "EndpointSlice"]);
    explain("thumbs", &alone).exits(3).says("Too little can be seen").omits("no-pods").omits("refused");
    assert_eq!(explain("thumbs -o json", &alone).json()["services"][0]["inSync"], Value::Null);
}

/// Never applied: Service `web`, and Deployments with these labels and this one container.
fn manifests(selector: &Value, port: &Value, workloads: &[(&str, Value, Value)]) -> Vec<Value> {
    let deployment = |(name, labels, container): &(&str, Value, Value)| {
        let template = json!({"metadata": {"labels": labels}, "spec": {"containers": [container]}});
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": {"template": template}})
    };
    let service = json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}, "spec": {"selector": selector, "ports": port}});
    workloads.iter().map(deployment).chain([service]).collect()
}

#[test]
fn templates_stand_in_for_pods_and_only_real_faults_count() {
    let (app, http) = (
        json!({"app": "web"}),
        json!({"ports": [{"name": "http", "containerPort": 8080}], "resources": {"limits": {"cpu": 0.5}}}),
    );
    let to = |target: Value| json!([{"port": 80, "targetPort": target}]);
    let web = |container: Value| vec![("web", app.clone(), container)];
    let beside = |name, labels, container| [web(http.clone()), vec![(name, labels, container)]].concat();
    let dns = json!([{"name": "udp", "port": 53, "protocol": "UDP"}, {"name": "tcp", "port": 53}]);
    for (selector, ports, workloads, wanted) in [
        (app.clone(), to(json!("http")), web(http.clone()), None),
        (app.clone(), to(json!(8080)), web(json!({})), None),
        (
            app.clone(),
            to(json!(8080)),
            web(json!({"ports": [{"name": "metrics", "containerPort": 9090}]})),
            None,
        ),
        (app.clone(), to(json!(81)), web(json!({"ports": http["ports"], "args": ["--listen=:81"]})), None),
        (
            app.clone(),
            to(json!(81)),
            web(json!({"ports": http["ports"], "readinessProbe": {"tcpSocket": {"port": 81}}})),
            None,
        ),
        (app.clone(), dns, web(json!({"ports": [{"containerPort": 53}]})), None),
        (
            app.clone(),
            to(json!(8080)),
            beside("web-canary", json!({"app": "web", "track": "canary"}), json!({})),
            None,
        ),
        (
            app.clone(),
            to(json!(8080)),
            beside("worker", json!({"app": "web", "role": "worker"}), json!({})),
            Some("selector-too-broad"),
        ),
        (json!({"app": "wbe"}), to(json!(8080)), web(http.clone()), Some("selector-value-mismatch")),
        (json!({"app": "Web"}), to(json!(8080)), web(http.clone()), Some("selector-value-mismatch")),
        (
            json!({"app.kubernetes.io/name": "web"}),
            to(json!(8080)),
            web(http.clone()),
            Some("selector-key-missing"),
        ),
        (app.clone(), to(json!(8080)), vec![("mail", json!({"app": "mail"}), http.clone())], Some("no-pods")),
        (app.clone(), json!([{"port": 80}]), web(http.clone()), Some("target-port-not-declared")),
        (
            app.clone(),
            json!([{"name": "a", "port": 8080}, {"name": "b", "port": 81, "targetPort": "grpc"}]),
            web(http.clone()),
            Some("named-port-missing"),
        ),
        (
            app.clone(),
            json!([{"port": 8080, "protocol": "UDP"}]),
            web(http.clone()),
            Some("protocol-mismatch"),
        ),
        (Value::Null, to(json!(8080)), web(http.clone()), Some("no-selector-no-endpoints")),
    ] {
        let run =
            explain("-o json", &manifests(&selector, &ports, &workloads)).exits(i32::from(wanted.is_some()));
        assert_eq!(faults(&run), Vec::from_iter(wanted), "{run}");
    }
    explain("", &manifests(&app, &to(json!("http")), &web(http.clone())))
        .says("port 80 to port 8080 of Deployment web");
    explain("", &manifests(&app, &to(json!("http")), &[])).exits(3).omits("no-pods");
}

#[test]
fn a_containers_settings_tell_where_it_listens_and_no_more() {
    let (app, http) = (json!({"app": "web"}), json!([{"name": "http", "containerPort": 8080}]));
    let given = |arguments: &[&str]| json!({"ports": http, "args": arguments});
    for (target, container, wanted) in [
        (81, given(&["--port=8080", "--backend=http://orders:81"]), Some("target-port-not-declared")),
        (81, given(&["--listen=$POD_IP:81"]), None),
        (8080, given(&["--debug-listen=localhost"]), None),
        (8080, given(&["--bind", "127.0.0.1", "$POD_IP"]), None),
        (8080, given(&["--bind", "127.0.0.1"]), Some("listens-on-loopback")),
        (8080, json!({"ports": [{"name": "jdwp", "containerPort": 5005}]}), None),
        (8080, json!({"ports": http, "readinessProbe": {"httpGet": {"port": "web"}}}), Some("pod-not-ready")),
    ] {
        let port = json!([{"port": 80, "targetPort": target}]);
        let run = explain("-o json", &manifests(&app, &port, &[("web", app.clone(), container)]));
        assert_eq!(faults(&run), Vec::from_iter(wanted), "{run}");
    }
}

#[test]
fn a_service_for_one_pod_needs_its_ordinal_and_an_ingress_a_tcp_port() {
    use super::objects::{ingress, service, with, workload};
    let set =
        with(workload("StatefulSet", "db", &json!({"app": "db"}), &json!({})), "/spec/replicas", json!(3));
    for (pod, first, code) in [("db-2", 0, 0), ("db-3", 0, 1), ("db-0", 5, 1), ("db-7", 5, 0)] {
        let one = service("one", &json!({"statefulset.kubernetes.io/pod-name": pod}), &json!([{"port": 80}]));
        explain("", &[with(set.clone(), "/spec/ordinals/start", json!(first)), one]).exits(code);
    }
    let udp = service("db", &json!({"app": "db"}), &json!([{"port": 80, "protocol": "UDP"}]));
    let run = explain("-o json", &[set, udp, ingress("front", "db", &json!({"number": 80}))]);
    assert_eq!(faults(&run), ["ingress-port-missing"]);
}

#[test]
fn a_headless_services_port_number_may_be_a_placeholder() {
    let mut items = field("hard-coded-target-port");
    for service in items.iter_mut().filter(|item| item["kind"] == "Service") {
        (service["spec"]["clusterIP"], service["spec"]["clusterIPs"]) = (json!("None"), json!(["None"]));
    }
    explain("planner", &items).exits(0);
}

#[test]
fn one_bad_pod_among_good_ones_is_a_warning_that_does_not_endanger_the_others() {
    for (name, code) in [("hostname-headless", "pod-not-ready"), ("family-v6", "ip-family-mismatch")] {
        let path = format!("{}/tests/membership/recorded/settled/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let run = World::bare()
            .run(&format!("explain svc -o json -f {path}"))
            .exits(1)
            .says("kubectl describe pod")
            .omits("--force");
        assert_eq!(faults(&run), [code]);
    }
}

#[test]
fn text_from_objects_reaches_neither_the_terminal_nor_a_shell() {
    for hostile in ["web'; touch x; '", "web$(id)", "web\u{1b}[2J", "web\nid", "web,tier=x", "--web"] {
        let items = manifests(
            &json!({"app": "web"}),
            &json!([{"port": 80, "targetPort": "http"}]),
            &[("web", json!({"app": hostile}), json!({}))],
        );
        let text = explain("", &items).exits(1);
        assert!(!text.stdout.contains('\u{1b}') && !text.stdout.contains("kubectl"), "{text}");

        let named = manifests(
            &json!({"app": "web"}),
            &json!([{"port": 80, "targetPort": "http"}]),
            &[("web", json!({"app": "web"}), json!({"ports": [{"name": hostile, "containerPort": 1}]}))],
        );
        if let Some(fix) = explain("-o json", &named).json()["services"][0]["findings"][0]["fix"].as_str() {
            let words = shlex::split(fix).unwrap();
            assert_eq!(
                (words.len(), &serde_json::from_str::<Value>(&words[6]).unwrap()[0]["value"]),
                (9, &json!(hostile))
            );
        }
    }
}

#[test]
fn five_thousand_pods_fit_on_one_screen() {
    let mut items = without(&field("healthy-no-declared-ports"), &["Endpoints", "EndpointSlice"]);
    let model = items
        .iter()
        .find(|item| item["kind"] == "Pod" && item["metadata"]["labels"]["app"] == "wiki")
        .unwrap()
        .clone();
    items.extend((0..4998).map(|number| {
        let ready = json!({"type": "Ready", "status": if number % 10 == 0 { "False" } else { "True" }});
        let status = json!({"phase": "Running", "podIP": format!("198.18.{}.{}", number / 250, number % 250 + 1), "conditions": [ready]});
        let metadata = json!({"name": format!("wiki-{number}"), "namespace": "docs", "labels": model["metadata"]["labels"], "ownerReferences": model["metadata"]["ownerReferences"]});
        json!({"kind": "Pod", "metadata": metadata, "spec": {"nodeName": model["spec"]["nodeName"], "containers": [{"name": "c"}]}, "status": status})
    }));
    let run = explain_text("wiki", &json!(items).to_string()).exits(1).says("4500 pods").says("500 pods");
    assert!(
        run.stdout.lines().count() <= 24 && run.stdout.lines().all(|line| line.chars().count() <= 80),
        "{run}"
    );
}

#[test]
fn a_label_without_a_value_is_empty() {
    let (port, labels) = (json!([{"port": 80}]), json!({"app": "web", "version": null}));
    let workloads = [("web", labels, json!({}))];
    explain("", &manifests(&json!({"app": "web", "version": ""}), &port, &workloads)).exits(0);
    let unset = explain("-o json", &manifests(&json!({"app": null}), &port, &workloads));
    assert_eq!(faults(&unset), ["selector-value-mismatch"]);
}

#[test]
fn only_an_unready_containers_probe_is_blamed() {
    let container = |name, path| json!({"name": name, "ports": [{"containerPort": 80}], "readinessProbe": {"httpGet": {"path": path, "port": 80}}});
    let explained = |is_app_ready: bool| {
        let mut items = manifests(&json!({"app": "web"}), &json!([{"port": 80}]), &[]);
        items.push(json!({
            "kind": "Pod",
            "metadata": {"name": "p", "labels": {"app": "web"}},
            "spec": {"nodeName": "n", "containers": [container("proxy", "/mesh"), container("app", "/own")]},
            "status": {
                "phase": "Running",
                "podIP": "192.0.2.1",
                "conditions": [{"type": "Ready", "status": "False"}],
                "containerStatuses": [{"name": "proxy", "ready": true}, {"name": "app", "ready": is_app_ready}],
            },
        }));
        explain("", &items).exits(1).says("[pod-not-ready]").omits("/mesh")
    };
    explained(false).says("/own");
    // As when its Node has stopped answering.
    explained(true).omits("probe");
}

#[test]
fn a_sidecars_port_is_reached_by_number_on_an_old_release() {
    let (app, ports) = (json!({"app": "web"}), json!([{"port": 80, "targetPort": "http"}]));
    let mut items = manifests(&app, &ports, &[("web", app.clone(), json!({}))]);
    items[0]["spec"]["template"]["spec"]["initContainers"] =
        json!([{"restartPolicy": "Always", "ports": [{"name": "http", "containerPort": 8080}]}]);
    explain("", &items).exits(0);
    let status = json!({"nodeInfo": {"kubeletVersion": "v1.32.1"}});
    items.push(json!({"kind": "Node", "metadata": {"name": "n"}, "status": status}));
    explain("", &items).exits(1).says("sidecar").says(r#""value":8080"#);
}

#[test]
fn a_missing_port_for_metrics_is_not_pointed_at_the_application() {
    let app = json!({"app": "web"});
    let ports = json!([{"name": "a", "port": 80}, {"name": "b", "port": 9090, "targetPort": "metrics"}]);
    let container = json!({"ports": [{"containerPort": 80}, {"name": "grpc", "containerPort": 81}]});
    explain("", &manifests(&app, &ports, &[("web", app.clone(), container)]))
        .says("[named-port-missing]")
        .omits("kubectl patch");
}

#[test]
fn a_service_may_single_out_one_pod_of_a_stateful_set() {
    for (pod, code) in [("db-0", 0), ("other-0", 1)] {
        let selector = json!({"app": "db", "statefulset.kubernetes.io/pod-name": pod});
        let mut items =
            manifests(&selector, &json!([{"port": 80}]), &[("db", json!({"app": "db"}), json!({}))]);
        items[0]["kind"] = json!("StatefulSet");
        explain("", &items).exits(code);
    }
}
