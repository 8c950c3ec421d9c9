//! `explain` on a real cluster: each fault of the curriculum, and its suggested command.

use serde_json::{Value, json};

use super::faults;
use crate::existing::learner;
use crate::world::{Run, START, World, eventually};

/// One namespace, and the course's server to fill it with.
struct Lab<'a> {
    world: &'a World,
    namespace: String,
    server: &'a Value,
}

impl<'a> Lab<'a> {
    fn new(world: &'a World, server: &'a Value, namespace: &str) -> Self {
        world.kubectl(&format!("create namespace {namespace}"));
        eventually("the namespace has its account", || {
            world.program("kubectl", &format!("get sa default -n {namespace}")).code == Some(0)
        });
        Self { world, namespace: namespace.to_owned(), server }
    }

    fn kubectl(&self, line: &str) -> String {
        self.world.kubectl(&format!("-n {} {line}", self.namespace))
    }

    fn apply(&self, version: &str, kind: &str, name: &str, mut body: Value) {
        (body["apiVersion"], body["kind"]) = (version.into(), kind.into());
        (body["metadata"]["name"], body["metadata"]["namespace"]) =
            (name.into(), self.namespace.as_str().into());
        self.world.apply(&body);
    }

    /// One pod. `change` is a pointer into its spec, and the value for it.
    fn deploy(&self, name: &str, labels: &Value, change: Option<(&str, Value)>) {
        let mut spec = self.server.clone();
        if let Some((pointer, value)) = change {
            let (parent, key) = pointer.rsplit_once('/').unwrap();
            spec.pointer_mut(parent).unwrap()[key] = value;
        }
        let template = json!({"metadata": {"labels": labels}, "spec": spec});
        self.apply(
            "apps/v1",
            "Deployment",
            name,
            json!({"spec": {"selector": {"matchLabels": labels}, "template": template}}),
        );
    }

    fn web(&self) {
        self.deploy("web", &json!({"app": "web"}), None);
        self.kubectl("rollout status deploy web");
    }

    /// Service `web`, with these changes to one that works.
    fn service(&self, changes: &Value) {
        let mut spec =
            json!({"selector": {"app": "web"}, "ports": [{"name": "http", "port": 80, "targetPort": 8080}]});
        spec.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.apply("v1", "Service", "web", json!({"spec": spec}));
    }

    fn endpoints(&self, name: &str, port: Option<&str>) {
        self.apply("v1", "Endpoints", name, json!({"subsets": [{"addresses": [{"ip": "192.0.2.7"}], "ports": [{"name": port, "port": 5432}]}]}));
    }

    fn explain(&self) -> Run {
        self.world.run(&format!("explain web -n {} -o json", self.namespace))
    }

    /// Waits for the cause, pastes its command into a shell, and waits for the finding to go.
    fn mends(&self, code: &str) {
        crate::world::log(&format!("explain {}: {code}", self.namespace));
        let mut fix = String::new();
        eventually(&format!("{} shows {code} with a fix", self.namespace), || {
            let first = self.explain().json()["services"][0]["findings"][0].take();
            first["fix"].as_str().unwrap_or_default().clone_into(&mut fix);
            first["code"] == code && !fix.is_empty() && !fix.contains("describe")
        });
        self.world.feed("/bin/sh", &["-c".to_owned(), fix.clone()], "").exits(0);
        eventually(&format!("`{fix}` ends {code}"), || {
            !self.explain().stdout.contains(&format!("\"{code}\""))
        });
    }

    fn is_healthy(&self) {
        eventually(&format!("{} is healthy", self.namespace), || self.explain().code == Some(0));
    }
}

fn started() -> (World, Value) {
    let world = World::embedded();
    world.run(START).exits(0);
    let server = world.object("deploy api")["spec"]["template"]["spec"].take();
    (world, server)
}

#[test]
fn the_suggested_command_mends_each_fault_in_a_service() {
    let (world, server) = &started();
    let port = |target: Value, protocol: &str| json!({"ports": [{"port": 80, "targetPort": target, "protocol": protocol}]});
    for (name, changes, code) in [
        ("typo", json!({"selector": {"app": "wbe"}}), "selector-value-mismatch"),
        ("all-labels", json!({"selector": {"app": "web", "tier": "front"}}), "selector-key-missing"),
        ("target", port(Value::Null, "TCP"), "target-port-not-declared"),
        ("name", port(json!("web"), "TCP"), "named-port-missing"),
        ("udp", port(json!("http"), "UDP"), "protocol-mismatch"),
        ("local", json!({"internalTrafficPolicy": "Local"}), "local-traffic-policy"),
        ("alias", json!({"type": "ExternalName", "externalName": "example.com"}), "external-name"),
        ("forgotten", json!({"selector": null}), "no-selector-no-endpoints"),
    ] {
        let lab = Lab::new(world, server, name);
        lab.web();
        lab.service(&changes);
        lab.mends(code);
        lab.is_healthy();
    }

    let (here, there) = (Lab::new(world, server, "here"), Lab::new(world, server, "there"));
    there.deploy("orders", &json!({"app": "orders"}), None);
    here.service(&json!({"selector": {"app": "orders"}}));
    here.mends("pods-in-other-namespace");
    here.is_healthy();
    there.is_healthy();

    let lab = Lab::new(world, server, "broad");
    lab.deploy("web", &json!({"app": "web", "component": "web"}), None);
    lab.deploy(
        "worker",
        &json!({"app": "web", "component": "worker"}),
        Some(("/containers", json!([{"name": "c", "image": "busybox:1.37", "args": ["sleep", "600"]}]))),
    );
    lab.service(&json!({}));
    lab.mends("selector-too-broad");
    lab.is_healthy();

    world
        .run("explain -A")
        .exits(1)
        .says("Faults were found in 1 of 13 Services")
        .says("k8s-endpoints-selector/api")
        .omits("default/kubernetes");
    world
        .run("explain svc/api")
        .exits(1)
        .says("have app=api where it asks for app=aip")
        .says("kubectl set selector svc api app=api");
}

#[test]
fn the_suggested_command_mends_each_fault_in_the_pods() {
    let (world, server) = &started();
    for (name, change, code) in [
        ("probe", ("/containers/0/readinessProbe/httpGet/path", json!("/redy")), "pod-not-ready"),
        ("probe-port", ("/containers/0/readinessProbe/httpGet/port", json!(9443)), "pod-not-ready"),
    ] {
        let lab = Lab::new(world, server, name);
        lab.deploy("web", &json!({"app": "web"}), Some(change));
        lab.service(&json!({}));
        lab.mends(code);
        lab.is_healthy();
    }

    // The controller of the gate, or the Nodes, may be what is missing.
    for (name, change, code, look) in [
        (
            "gate",
            ("/readinessGates", json!([{"conditionType": "example.com/lb"}])),
            "readiness-gate",
            "describe",
        ),
        ("pending", ("/nodeSelector", json!({"disk": "none"})), "pod-no-ip", "get nodes --show-labels"),
    ] {
        let lab = Lab::new(world, server, name);
        lab.deploy("web", &json!({"app": "web"}), Some(change));
        lab.service(&json!({}));
        eventually(code, || faults(&lab.explain()) == [code]);
        lab.explain().says(look).omits("patch");
    }

    let lab = Lab::new(world, server, "changes");
    lab.web();
    lab.service(&json!({}));
    lab.kubectl("annotate pods --all ready=false");
    lab.mends("pod-not-ready");
    lab.kubectl("scale deploy web --replicas 0");
    lab.mends("no-pods");
    lab.is_healthy();

    // A rollout whose new pod takes its time is no fault.
    lab.kubectl(r#"patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"initialDelaySeconds":600}}]}}}}'"#);
    eventually("the new pod runs", || lab.kubectl("get pods").matches("Running").count() == 2);
    lab.explain().exits(0).says("pod-not-ready");

    // Ready pods that are alike share their containers in memory, and the one between them is not alike.
    let lab = Lab::new(world, server, "twins");
    for (name, port) in [("a", 8080), ("b", 8080), ("c", 9090), ("d", 8080)] {
        let mut spec = json!({"containers": [{"name": "c", "image": "busybox:1.37", "args": ["sleep", "600"], "ports": [{"name": "http"}]}]});
        spec["containers"][0]["ports"][0]["containerPort"] = port.into();
        lab.apply("v1", "Pod", name, json!({"metadata": {"labels": {"app": "web"}}, "spec": spec}));
    }
    lab.kubectl("wait --for condition=Ready pods --all");
    lab.service(&json!({"ports": [{"port": 80, "targetPort": "http"}]}));
    let expected = lab.explain().json()["services"][0]["expected"]["slices"].take();
    let port = |entry: &Value| format!("{}:{}", entry["pod"].as_str().unwrap(), entry["ports"][0]["port"]);
    let mut ports: Vec<String> = expected.as_array().unwrap().iter().map(port).collect();
    ports.sort();
    assert_eq!(ports, ["a:8080", "b:8080", "c:9090", "d:8080"]);

    let lab = Lab::new(world, server, "bare");
    for (name, app) in [("web-a", "web"), ("web-b", "other"), ("web-c", "third")] {
        lab.apply("v1", "Pod", name, json!({"metadata": {"labels": {"app": app}}, "spec": server}));
    }
    lab.service(&json!({}));
    lab.mends("pod-left-out");
    lab.kubectl("delete pods --all");
    lab.apply("v1", "Pod", "report", json!({"metadata": {"labels": {"app": "web"}}, "spec": {"restartPolicy": "Never", "containers": [{"name": "c", "image": "busybox:1.37", "command": ["true"]}]}}));
    eventually("the pod has finished", || faults(&lab.explain()) == ["pod-finished"]);
}

#[test]
fn the_suggested_command_mends_each_fault_in_hand_written_and_leftover_objects() {
    let (world, server) = &started();
    let lab = Lab::new(world, server, "manual");
    lab.service(&json!({"selector": null}));
    lab.endpoints("webb", None);
    lab.mends("endpoints-name-mismatch");
    lab.mends("port-name-mismatch");
    lab.is_healthy();

    let lab = Lab::new(world, server, "draft");
    lab.service(&json!({"selector": null}));
    lab.apply("discovery.k8s.io/v1", "EndpointSlice", "web-draft", json!({"addressType": "IPv4", "endpoints": [{"addresses": ["192.0.2.7"]}], "ports": [{"port": 5432}]}));
    lab.mends("slice-label-missing");
    lab.mends("port-name-mismatch");
    lab.is_healthy();

    let lab = Lab::new(world, server, "leftovers");
    lab.web();
    lab.service(&json!({}));
    lab.is_healthy();
    lab.endpoints("web", Some("http"));
    lab.mends("stale-endpoints");
    lab.kubectl("label endpointslices --all endpointslice.kubernetes.io/managed-by=me --overwrite");
    lab.mends("stale-endpoints");
    lab.kubectl(r#"patch svc web -p '{"spec":{"selector":null}}'"#);
    lab.endpoints("web", Some("http"));
    lab.mends("stale-endpoints");
    lab.is_healthy();

    // On a node that no kubelet plays, so that the pod keeps the one address that it is given.
    let lab = Lab::new(world, server, "families");
    world.apply(&json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "plain"}}));
    lab.apply("v1", "Pod", "web", json!({"metadata": {"labels": {"app": "web"}}, "spec": {"nodeName": "plain", "containers": [{"name": "c", "image": "none"}]}}));
    lab.kubectl(r#"patch pod web --subresource status -p '{"status":{"phase":"Running","podIP":"192.0.2.9","conditions":[{"type":"Ready","status":"True"}]}}'"#);
    lab.service(&json!({"ipFamilies": ["IPv6"]}));
    lab.mends("ip-family-mismatch");
    lab.service(&json!({"ipFamilies": ["IPv4", "IPv6"], "ipFamilyPolicy": "RequireDualStack"}));
    lab.mends("ip-family-mismatch");
    lab.is_healthy();
}

#[test]
fn routes_follow_the_clients_node_and_a_reader_is_told_what_is_hidden() {
    let (world, _) = &started();
    world.kubectl(
        r#"patch svc api -p '{"spec":{"selector":{"app":"api"},"trafficDistribution":"PreferClose"}}'"#,
    );
    eventually("the hints are published", || {
        world.kubectl("get endpointslices -o json").contains("forZones")
    });
    let backends = |arguments: &str| {
        world.run(&format!("explain api -o json {arguments}")).json()["services"][0]["routes"][0]["backends"]
            .as_array()
            .unwrap()
            .len()
    };
    let node = &world.each("pods -l app=api", "/spec/nodeName")[0];
    let on_it = world.each("pods -l app=api", "/spec/nodeName").iter().filter(|own| *own == node).count();
    assert_eq!(
        [backends(""), backends(&format!("--from-node {node}")), backends("--from-node sim-control-plane")],
        [2, on_it, 2]
    );
    world.run("explain api --from-node sim-wroker").fails(2, "Did you mean `sim-worker`?");
    world.run("explain kubernetes -n default").exits(0);

    // The real `cluster-info dump`, and what kubectl prints, are read as the cluster is.
    let live = world.run("explain api -o json").exits(0).json()["services"][0].take();
    world.write(
        "saved.yaml",
        world.kubectl("get svc,pods,endpoints,endpointslices,deploy,rs,nodes -o yaml --show-managed-fields"),
    );
    let saved = world.run("explain api -o json -f saved.yaml").exits(0).json()["services"][0].take();
    assert_eq!(
        [&live["unseen"], &saved["unseen"]],
        [&json!(["httproutes"]), &json!(["ingresses", "httproutes", "networkpolicies"])]
    );
    for key in ["health", "summary", "inSync", "expected", "published", "pods", "routes"] {
        assert_eq!(saved[key], live[key]);
    }
    for format in ["json", "yaml"] {
        world.write("dump", world.program("kubectl", &format!("cluster-info dump -o {format}")).stdout);
        assert_eq!(
            world.run("explain api -o json -f dump").exits(0).json()["services"][0]["expected"],
            live["expected"]
        );
    }

    world.kubectl(r#"patch svc api -p '{"spec":{"internalTrafficPolicy":"Local"}}'"#);
    world.run("explain api --from-node sim-control-plane").exits(1).says("connections time out");

    // This account can write nothing, so `explain` needs to write nothing.
    world.kubectl("create serviceaccount reader");
    let reader = learner(world);
    reader.kubectl(&format!(
        "config set-credentials class --token {}",
        world.kubectl("create token reader").trim()
    ));
    reader.run("explain api").fails(3, "Permission is missing");
    for (resource, code) in [("services", 3), ("endpointslices", 0), ("pods", 0)] {
        world.kubectl(&format!("create role {resource} --verb get,list --resource {resource}"));
        world.kubectl(&format!(
            "create rolebinding {resource} --role {resource} --serviceaccount {}:reader",
            crate::world::TASK
        ));
        eventually("the role is in force", || {
            reader.program("kubectl", &format!("auth can-i list {resource}")).code == Some(0)
        });
        let run = reader.run("explain api").exits(code).says("Your permissions do not let you see");
        run.says("NetworkPolicies").says("Ingresses").omits("no-pods");
    }
}
