//! Placement, held to the real scheduler, and what `verify` says of what the models do and do not know.
//! `K8S_PRACTICE_SEED` picks another draw.

use std::collections::BTreeMap;

use fastrand::Rng;
use k8s_openapi::api::core::v1::{Node, PodSpec};
use k8s_practice::internal::{Obstacle, obstacles};
use serde_json::{Value, json};

use super::CHECK_TASKS;
use crate::world::{FIX, START, World, eventually, words};

const NODES: usize = 8;
const SPECS: usize = 60;
const KEYS: [&str; 2] = ["a", "b"];
const VALUES: [&str; 5] = ["", "x", "2", "10", "007"];
const EFFECTS: [&str; 3] = ["NoSchedule", "NoExecute", "PreferNoSchedule"];

pub fn seeded() -> (u64, Rng) {
    let seed = std::env::var("K8S_PRACTICE_SEED").map_or(1, |seed| seed.parse().unwrap());
    (seed, Rng::with_seed(seed))
}

pub fn pick<'a>(rng: &mut Rng, all: &[&'a str]) -> &'a str {
    all[rng.usize(..all.len())]
}

pub fn some(rng: &mut Rng, most: usize, mut make: impl FnMut(&mut Rng) -> Value) -> Vec<Value> {
    (0..rng.usize(..=most)).map(|_| make(rng)).collect()
}

/// Only this node has the resource of its name, so a pod that asks for it is tried there and nowhere else.
fn node(rng: &mut Rng, index: usize) -> Value {
    let (mut labels, mut taints) = (json!({}), Vec::new());
    for key in KEYS {
        if rng.u8(..4) > 0 {
            labels[key] = pick(rng, &VALUES).into();
        }
        if rng.u8(..3) == 0 {
            taints.push(json!({"key": key, "value": pick(rng, &VALUES[..2]), "effect": pick(rng, &EFFECTS)}));
        }
    }
    let room = json!({"pods": "500", format!("example.com/n{index}"): "500"});
    json!({
        "apiVersion": "v1", "kind": "Node",
        "metadata": {"name": format!("n{index}"), "labels": labels},
        "spec": {"taints": taints, "unschedulable": index == 0},
        "status": {"capacity": room, "allocatable": room},
    })
}

fn term(rng: &mut Rng) -> Value {
    let of_label = |rng: &mut Rng| {
        let operator = pick(rng, &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]);
        let values = match operator {
            "In" | "NotIn" => vec![pick(rng, &VALUES), pick(rng, &VALUES)],
            "Gt" | "Lt" => vec![pick(rng, &["2", "7", "9", "10", "x"])],
            _ => Vec::new(),
        };
        json!({"key": pick(rng, &KEYS), "operator": operator, "values": values})
    };
    let of_field = |rng: &mut Rng| {
        let name = format!("n{}", rng.usize(..NODES));
        json!({"key": "metadata.name", "operator": pick(rng, &["In", "NotIn"]), "values": [name]})
    };
    let fields = usize::from(rng.u8(..3) == 0) * 2;
    json!({"matchExpressions": some(rng, 2, of_label), "matchFields": some(rng, fields, of_field)})
}

fn toleration(rng: &mut Rng) -> Value {
    let key = pick(rng, &["a", "a", "b", "b", "", "node.kubernetes.io/unschedulable"]);
    let operator = if key.is_empty() { "Exists" } else { pick(rng, &["", "Equal", "Exists"]) };
    let value = if operator == "Exists" { "" } else { pick(rng, &VALUES[..2]) };
    json!({"key": key, "operator": operator, "value": value, "effect": pick(rng, &["", "", EFFECTS[0], EFFECTS[1]])})
}

fn spec(rng: &mut Rng) -> Value {
    let containers = json!([{"name": "c", "image": "busybox:1.37"}]);
    let mut spec = json!({"containers": containers, "tolerations": some(rng, 3, toleration)});
    if rng.u8(..5) == 0 {
        spec["nodeSelector"] = json!({pick(rng, &KEYS): pick(rng, &VALUES)});
    }
    if rng.u8(..5) > 0 {
        let terms = [vec![term(rng)], some(rng, 1, term)].concat();
        spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"] =
            json!({"nodeSelectorTerms": terms});
    }
    spec
}

/// In the order in which the scheduler asks.
const REASONS: [&str; 3] = ["were unschedulable", "untolerated taint", "didn't match Pod's node affinity"];

/// How many nodes the scheduler turned down for each of its reasons.
fn told(message: &str) -> [usize; 3] {
    let parts = message.split(" preemption:").next().unwrap().split_once(": ").unwrap().1.split(", ");
    let count = |part: &str| part.split(' ').next().unwrap().parse::<usize>().unwrap();
    REASONS.map(|reason| parts.clone().filter(|part| part.contains(reason)).map(count).sum())
}

fn foreseen(spec: &PodSpec, nodes: &[Node]) -> [usize; 3] {
    let reason = |obstacle: &Obstacle| match obstacle {
        Obstacle::Cordon => 0,
        Obstacle::Taint(_) => 1,
        _ => 2,
    };
    let mut counts = [0; 3];
    for first in nodes.iter().filter_map(|node| obstacles(spec, node).iter().map(reason).min()) {
        counts[first] += 1;
    }
    counts
}

fn create(world: &World, items: &[Value]) {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    world.feed("kubectl", &words("create --validate=false -f -"), &list.to_string()).exits(0);
}

#[test]
fn the_scheduler_takes_exactly_the_nodes_without_obstacles() {
    let ((seed, mut rng), world) = (seeded(), World::embedded());
    world.run("cluster up").exits(0);
    let nodes: Vec<Value> = (0..NODES).map(|index| node(&mut rng, index)).collect();
    create(&world, &nodes);
    let nodes: Vec<Node> = serde_json::from_value(world.object("nodes")["items"].take()).unwrap();
    let (mut pods, mut expected) = (Vec::new(), BTreeMap::new());
    for number in 0..SPECS {
        let mut spec = spec(&mut rng);
        let typed: PodSpec = serde_json::from_value(spec.clone()).unwrap();
        for (index, node) in nodes.iter().enumerate().take(NODES) {
            let name = format!("p{number}-n{index}");
            spec["containers"][0]["resources"] = json!({"limits": {format!("example.com/n{index}"): "1"}});
            pods.push(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec}));
            expected.insert(name, obstacles(&typed, node));
        }
    }
    eventually("pods are admitted", || world.program("kubectl", "get sa default").code == Some(0));
    create(&world, &pods);
    let said =
        |pod: &Value| pod["status"]["conditions"][0]["message"].as_str().unwrap_or_default().to_owned();
    let is_placed = |pod: &Value| pod["spec"]["nodeName"].is_string();
    eventually("the scheduler has tried every pod on every node", || {
        pods = world.object("pods")["items"].as_array().unwrap().clone();
        pods.iter().all(|pod| is_placed(pod) || said(pod).starts_with(&format!("0/{} ", nodes.len())))
    });
    assert_eq!(pods.len(), NODES * SPECS);
    for pod in &pods {
        let (name, spec) = (pod["metadata"]["name"].as_str().unwrap(), &pod["spec"]);
        let what = format!("seed {seed}: {name} has {spec}, and the scheduler said: {}", said(pod));
        assert_eq!(is_placed(pod), expected[name].is_empty(), "{what}");
        // Nodes that `matchFields` leaves out are never asked for their reasons.
        if !is_placed(pod) && !spec.to_string().contains("matchFields") {
            let spec = serde_json::from_value(spec.clone()).unwrap();
            assert_eq!(told(&said(pod)), foreseen(&spec, &nodes), "{what}");
        }
    }
    // The draw reaches each rule where no other would have decided.
    for alone in ["[]", "[NodeSelector", "[NodeAffinity", "[Taint", "[Cordon"] {
        let is_it = |all: &Vec<Obstacle>| all.len() <= 1 && format!("{all:?}").starts_with(alone);
        assert!(expected.values().any(is_it), "seed {seed}: no pod has only {alone}");
    }
}

fn change(world: &World, workload: &str, spec: &Value) {
    world.kubectl(&format!("patch deploy {workload} -p '{}'", json!({"spec": {"template": {"spec": spec}}})));
}

#[test]
fn a_verdict_says_what_the_models_know_and_no_more() {
    let mut world = World::embedded();
    let on_control_plane = json!({"nodeSelector": {"node-role.kubernetes.io/control-plane": ""}});
    world.run(START).exits(0);
    world.kubectl(FIX);
    change(&world, "api", &on_control_plane);
    world
        .run("verify")
        .exits(1)
        .says("node-role.kubernetes.io/control-plane:NoSchedule")
        .omits("nodeSelector");

    world.set("K8S_PRACTICE_TASKS", CHECK_TASKS);
    world.run("start models").exits(0);
    let mounts =
        json!([{"mountPath": "/conf/mode", "$patch": "delete"}, {"name": "conf", "mountPath": "/conf"}]);
    change(&world, "web", &json!({"containers": [{"name": "second", "volumeMounts": mounts}]}));
    world.kubectl("set env deploy/web --from secret/key --keys OLD");
    world.kubectl("set env deploy/web KEY=$(OLD)");
    world.run("verify").exits(1).says("the key is (hidden)").omits("swordfish");
    world.kubectl("set env deploy/web KEY-");
    world.kubectl("set resources deploy/web --requests cpu=1m");
    world.kubectl("rollout status deploy web");
    world.run("verify").exits(3).says("also depends on resources").says("[not-modelled]");
    world.kubectl(r#"patch secret key -p '{"stringData":{"NEW":"another"}}'"#);
    world.run("verify").exits(3).says("known only inside the running container");

    world.run("start guards").exits(0);
    world.kubectl(r#"patch cm settings -p '{"data":{"mode":"open"}}'"#);
    world.kubectl("cordon -l kubernetes.io/hostname");
    world.run("verify").exits(3).says("are cordoned").says("[no-node-in-service]");
    change(&world, "web", &on_control_plane);
    world.run("verify").exits(1).says("The next pod of Deployment web").says("control-plane:NoSchedule");
}
