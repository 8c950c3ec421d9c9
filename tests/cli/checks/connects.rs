//! NetworkPolicies: the words of `connects`, and the checks on Services under a policy.

use serde_json::{Value, json};

use super::CHECK_TASKS;
use crate::world::{FIX, START, World, words};

const DELETED_POLICY_TASK: &str = "version: 1
permissions: []
start: [{apply: pod.json}, {apply: deny.json}, {apply: allow.json}, {wait: settled}]
steps:
- id: keep
  points: 1
  checks: [{id: web, expect: {backedBy: {service: web, ports: [{port: 8080}], workloads: [{name: pod/web}]}}}]
";

pub fn policy(name: &str, spec: &Value) -> Value {
    json!({"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": {"name": name}, "spec": spec})
}

/// Runs on a started first task, with its fix made.
pub fn a_service_is_judged_under_its_policies(world: &World) {
    let api = json!({"matchLabels": {"app": "api"}});
    let admits =
        |peer: Value| json!({"podSelector": api, "ingress": [{"from": [peer], "ports": [{"port": "http"}]}]});
    let namespaces = |manager: &str| {
        admits(json!({"namespaceSelector": {"matchLabels": {"app.kubernetes.io/managed-by": manager}}}))
    };
    let hash = world.each("pods -l app=api", "/metadata/labels/pod-template-hash").remove(0);
    let verify = |spec: Value| {
        world.apply(&policy("mine", &spec));
        world.run("verify")
    };
    verify(json!({"podSelector": {"matchLabels": {"app": "reports"}}})).exits(0);
    verify(namespaces("k8s-practice")).exits(0);
    verify(namespaces("helm")).exits(1).says("from pod client").says("NetworkPolicy mine");
    // Where policies are enforced, the request shows what this one does.
    let run = verify(admits(json!({"ipBlock": {"cidr": "0.0.0.0/0"}})));
    if run.code != Some(1) || !world.has_kubelets() {
        run.exits(3).says("[policy-not-judged]").says("ipBlock").omits("passed Service");
    }
    world.apply(&policy(
        "today",
        &json!({"podSelector": {"matchLabels": {"pod-template-hash": hash}}, "ingress": [{}]}),
    ));
    verify(json!({"podSelector": {}})).exits(1).says("the next pod of Deployment api");
    world.kubectl("delete networkpolicy mine today");
}

/// Runs on kind. Our node image does not enforce policies, so a firewall rule on each node stands in for a plugin.
pub fn a_pass_says_what_the_packets_showed(world: &World, engine: &str) {
    world.run(&format!("start connects --tasks {CHECK_TASKS}")).exits(0);
    world.kubectl(r#"patch netpol web --type=merge -p '{"spec":{"policyTypes":["Egress"]}}'"#);
    let verify = || world.run(&format!("verify connects --tasks {CHECK_TASKS}"));
    let run = verify().exits(0);
    if world.get("K8S_PRACTICE_NODE_IMAGE").contains("k8s-practice/node") {
        run.says("does not seem to enforce policies");
    }
    let on_nodes = |rules: &str| {
        for node in world.each("nodes", "/metadata/name") {
            world.feed(engine, &words(&format!("exec -i {node} nft -f -")), rules).exits(0);
        }
    };
    let address = |pod: &str| world.object(&format!("pod {pod}"))["status"]["podIP"].take();
    let cut = |pod: &str| {
        let (hook, from, to) = ("type filter hook forward priority 0", address("web"), address(pod));
        let (from, to) = (from.as_str().unwrap(), to.as_str().unwrap());
        on_nodes(&format!(
            "table ip test {{\nchain cut {{\n{hook}\nip saddr {from} ip daddr {to} drop\n}}\n}}\n"
        ));
    };
    cut("other");
    verify().exits(0).says("Real requests between the task's pods agree");
    cut("db");
    verify().exits(3).says("[packets-differ]").says("a request that they allow got no reply");
    on_nodes("delete table ip test\n");
}

#[test]
fn a_harmless_policy_passes_and_one_that_cuts_off_does_not() {
    let world = World::embedded();
    world.run(START).exits(0);
    world.kubectl(FIX);
    a_service_is_judged_under_its_policies(&world);
    // The client is made again, and judged then.
    let outwards =
        |rules: Value| policy("out", &json!({"podSelector": {}, "policyTypes": ["Egress"], "egress": rules}));
    world.apply(&outwards(json!([])));
    world.kubectl("delete pod client");
    world.run("verify").exits(1).says("from pod client");
    // It calls an address, so it needs no DNS.
    world.apply(&outwards(json!([{"to": [{"podSelector": {}}]}])));
    world.run("verify").exits(0);

    world.run("start k8s-headless").exits(0);
    world.kubectl("delete svc db");
    world.kubectl("create svc clusterip db --clusterip=None --tcp 8080");
    world.apply(&outwards(json!([{"to": [{"podSelector": {}}]}])));
    world.run("verify").exits(1).says("to the cluster's DNS server, on UDP port 53");
    let dns = json!({"namespaceSelector": {}, "podSelector": {"matchLabels": {"k8s-app": "kube-dns"}}});
    world.apply(&outwards(json!([{"to": [{"podSelector": {}}, dns]}])));
    world.run("verify").exits(0);

    // This step names no client.
    world.run("start k8s-endpoints-namespace").exits(0);
    world.run("answer k8s-endpoints-namespace-shop").exits(0);
    world.kubectl("expose deploy orders --port 8080 -n k8s-endpoints-namespace-shop");
    for (peer, exit, phrase) in [
        (json!({"podSelector": {}}), 3, "does not say which are its clients"),
        (json!({"namespaceSelector": {}}), 0, "Service orders"),
    ] {
        let mut there = policy("in", &json!({"podSelector": {}, "ingress": [{"from": [peer]}]}));
        there["metadata"]["namespace"] = "k8s-endpoints-namespace-shop".into();
        world.apply(&there);
        world.run("verify").exits(exit).says(phrase);
    }

    world.run(&format!("start connects --tasks {CHECK_TASKS}")).exits(0);
    let verify = |rules: Value| {
        world.kubectl(&format!("patch netpol web --type=merge -p '{}'", json!({"spec": {"ingress": rules}})));
        world.run(&format!("verify --tasks {CHECK_TASKS}"))
    };
    verify(json!([{"from": [{"podSelector": {}}]}]))
        .exits(1)
        .says("A connection is closed that has to be open");
    verify(json!([{}])).exits(0).says("This rests on the NetworkPolicy model: no packet has confirmed it.");

    // Nothing is new when the start's own policy that admits is deleted.
    let files = [
        ("task.yaml", DELETED_POLICY_TASK.to_owned()),
        ("en.md", "# Mine\n## keep\nKeep it.\n## debrief\nDone.".to_owned()),
        ("fixes.yaml", "{version: 1, steps: {keep: {solution: [kubectl get pods]}}}".to_owned()),
        ("pod.json", json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web", "labels": {"app": "web"}}, "spec": {"$workload": "server"}}).to_string()),
        ("deny.json", policy("deny", &json!({"podSelector": {}})).to_string()),
        ("allow.json", policy("allow", &json!({"podSelector": {}, "ingress": [{}]})).to_string()),
    ];
    for (name, text) in files {
        world.write(&format!("course/mine/{name}"), text);
    }
    world.run("start mine --tasks course").exits(0);
    world.kubectl("expose pod web");
    world.kubectl("delete networkpolicy allow");
    world.run("verify --tasks course").exits(1).says("NetworkPolicy deny");
}

#[test]
fn a_mistake_in_the_connections_is_named() {
    for (from, to, phrase) in [
        ("192.0.2.0/24", "192.0.2.0", "no range of addresses"),
        ("{addresses:", "{pods: {}, addresses:", "pods and addresses in one item"),
        ("addresses: 192.0.2.0/24, ", "", "`except` without `addresses`"),
        ("only:", "only:\n        - pods: {}", "judges no connection"),
    ] {
        let world = World::bare();
        for name in ["task.yaml", "start.yaml", "fixes.yaml", "en.md"] {
            let text = std::fs::read_to_string(format!("{CHECK_TASKS}/connects/{name}")).unwrap();
            world.write(
                &format!("course/mine/{name}"),
                if name == "task.yaml" { text.replace(from, to) } else { text },
            );
        }
        world.run("task check course").says(phrase);
    }
}
