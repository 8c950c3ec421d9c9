//! The whole path of a request, on a real cluster.

use serde_json::{Value, json};

use super::faults;
use super::objects::{ingress, object, policy, route, service, with, workload};
use crate::world::{START, World, eventually};

#[test]
fn a_cluster_is_followed_from_the_entrance_to_the_owner() {
    let world = World::embedded();
    world.run(START).exits(0);
    let server = world.object("deploy api")["spec"]["template"]["spec"].take();
    world.kubectl("create namespace shop");
    let app = |name: &str| json!({"app": name});
    let deploy = |kind: &str, name: &str, account: &str| {
        let spec = with(server.clone(), "/serviceAccountName", json!(account));
        world.apply(&with(workload(kind, name, &app(name), &json!({})), "/spec/template/spec", spec));
        world.apply(&service(name, &app(name), &json!([{"port": 80, "targetPort": 8080}])));
    };
    let explain = |name: &str| world.run(&format!("explain {name} -n shop -o json"));
    let shows = |name: &str, codes: &[&str], phrase: &str| {
        eventually(&format!("{name} shows {codes:?} and {phrase}"), || {
            let run = explain(name);
            faults(&run) == codes && run.stdout.contains(phrase)
        });
    };
    let mend = |name: &str| {
        let fix = explain(name).json()["services"][0]["findings"][0]["fix"].as_str().unwrap().to_owned();
        world.feed("/bin/sh", &["-c".to_owned(), fix], "").exits(0);
        explain(name).exits(0);
    };
    deploy("Deployment", "web", "default");
    deploy("Deployment", "portal", "absent");
    deploy("StatefulSet", "queue", "absent");
    shows("web", &[], "The cluster does not serve HTTPRoutes");
    for name in ["portal", "queue"] {
        shows(name, &["no-pods"], r#"serviceaccount \"absent\" not found"#);
    }
    world.run("explain -n shop").exits(1).says("Not seen, and so not checked: HTTPRoutes");

    world.apply(&ingress("front", "web", &json!({"number": 8080})));
    shows("web", &["ingress-port-missing"], "Ingress front");
    mend("web");

    world.apply(&route_definition());
    world.kubectl("wait --for condition=Established crd --all");
    eventually("routes are served", || world.program("kubectl", "get httproutes").code == Some(0));
    let afar = route(&json!({"name": "web", "namespace": "shop", "port": 8080}));
    world.apply(&with(afar, "/metadata/namespace", json!("default")));
    shows("web", &["ingress-port-missing"], "HTTPRoute front");
    mend("web");

    world.apply(&policy("in", "web", json!({"ingress": [{"ports": [{"port": 80}]}]})));
    shows("web", &["network-policy-blocks-port"], "in opens 80");
    world.apply(&policy(
        "in",
        "web",
        json!({"ingress": [{"from": [{"podSelector": {"matchLabels": app("portal")}}]}]}),
    ));
    shows("web", &[], "That stops StatefulSet queue");

    let job = workload("CronJob", "export", &app("web"), &json!({"image": "busybox:1.37"}));
    let job = with(job, "/spec/jobTemplate/spec/template/spec/restartPolicy", json!("Never"));
    world.apply(&with(job, "/spec/schedule", json!("0 0 29 2 *")));
    shows("web", &["selector-too-broad"], "CronJob export");
    world.kubectl("delete cronjob export -n shop");

    // The port is set only in a ConfigMap, which is read because no container declares that port.
    world.kubectl("create configmap conf -n shop --from-literal listen=8080");
    world.kubectl("set env deploy/web -n shop --from configmap/conf --prefix APP_");
    world.apply(&service("second", &app("web"), &json!([{"port": 80, "targetPort": 7443}])));
    shows("second", &["target-port-not-declared"], "7443");
    world.kubectl(r#"patch configmap conf -n shop -p '{"data":{"second":"7443"}}'"#);
    shows("second", &[], "healthy");
}

fn route_definition() -> Value {
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let spec = json!({
        "group": "gateway.networking.k8s.io",
        "scope": "Namespaced",
        "names": {"kind": "HTTPRoute", "plural": "httproutes"},
        "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
    });
    let name = "httproutes.gateway.networking.k8s.io";
    let metadata =
        json!({"name": name, "annotations": {"api-approved.kubernetes.io": "unapproved, for a test"}});
    with(object("apiextensions.k8s.io/v1", "CustomResourceDefinition", name, &spec), "/metadata", metadata)
}
