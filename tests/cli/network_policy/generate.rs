//! Seeded namespaces, pods and policies.

use fastrand::Rng;
use serde_json::{Map, Value, json};

const NAMESPACES: [&str; 3] = ["a", "b", "c"];
const NAME_LABEL: &str = "kubernetes.io/metadata.name";
const POD_KEYS: [&str; 2] = ["app", "tier"];
const NAMESPACE_KEYS: [&str; 2] = ["team", NAME_LABEL];
/// The namespaces' names, so that one list serves every key.
const VALUES: [&str; 3] = NAMESPACES;
const OPERATORS: [&str; 4] = ["In", "NotIn", "Exists", "DoesNotExist"];
const PORT_NAMES: [&str; 2] = ["http", "admin"];
pub const PROTOCOLS: [&str; 3] = ["TCP", "UDP", "SCTP"];
/// Every number that a case can have, and one on each side.
pub const PORTS: std::ops::RangeInclusive<i32> = 79..=84;
const BLOCKS: [(&str, &[&str]); 4] = [
    ("192.0.2.0/24", &["192.0.2.0/25", "192.0.2.192/26"]),
    ("192.0.2.128/25", &["192.0.2.128/32"]),
    ("198.51.100.0/24", &[]),
    ("0.0.0.0/0", &["10.0.0.0/8", "192.0.2.0/24"]),
];
/// On both sides of the blocks' edges. They are only compared, never dialled.
pub const OUTSIDE: [&str; 6] =
    ["192.0.2.127", "192.0.2.128", "192.0.2.191", "192.0.2.192", "198.51.100.255", "203.0.113.1"];

pub struct Case {
    pub namespaces: Vec<Value>,
    pub pods: Vec<Value>,
    pub policies: Vec<Value>,
}

pub fn case(seed: u64) -> Case {
    let rng = &mut Rng::with_seed(seed);
    let namespaces = NAMESPACES.map(|name| {
        let mut labels = labels(rng, &["team"]);
        labels[NAME_LABEL] = name.into();
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}})
    });
    let pods = (1..)
        .zip(["a", "a", "a", "b", "b", "c"])
        .map(|(number, namespace)| pod(rng, number, namespace))
        .collect();
    let policies = (0..rng.u8(1..=4)).map(|number| policy(rng, number)).collect();
    Case { namespaces: namespaces.into(), pods, policies }
}

fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> T {
    all[usize::from(rng.u8(..u8::try_from(all.len()).unwrap()))]
}

fn up_to(most: u8, rng: &mut Rng, one: impl Fn(&mut Rng) -> Value) -> Value {
    (0..rng.u8(..=most)).map(|_| one(rng)).collect()
}

fn labels(rng: &mut Rng, keys: &[&str]) -> Value {
    let label = |key: &&str| (rng.u8(..4) > 0).then(|| ((*key).to_owned(), json!(pick(rng, &VALUES))));
    keys.iter().filter_map(label).collect::<Map<_, _>>().into()
}

fn pod(rng: &mut Rng, number: u8, namespace: &str) -> Value {
    let port = |name: &&str| {
        rng.bool().then(|| json!({"name": name, "containerPort": rng.i32(80..=83), "protocol": pick(rng, &["TCP", "TCP", "UDP"])}))
    };
    let ports: Vec<Value> = PORT_NAMES.iter().filter_map(port).collect();
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": format!("p{number}"), "namespace": namespace, "labels": labels(rng, &POD_KEYS)},
        "spec": {"containers": [{"name": "main", "ports": ports}]},
        "status": {"podIPs": [{"ip": format!("10.0.0.{number}")}]},
    })
}

fn selector(rng: &mut Rng, keys: &[&str], operators: &[&str]) -> Value {
    let term = |rng: &mut Rng| {
        let (key, operator) = (pick(rng, keys), pick(rng, operators));
        let mut term = json!({"key": key, "operator": operator});
        if operator.ends_with("In") {
            term["values"] = (0..rng.u8(1..=2)).map(|_| pick(rng, &VALUES)).collect();
        }
        term
    };
    let label = |rng: &mut Rng| json!({pick(rng, keys): pick(rng, &VALUES)});
    match rng.u8(..8) {
        0 | 1 => json!({}),
        2 | 3 => json!({"matchLabels": label(rng)}),
        4 | 5 => json!({"matchExpressions": [term(rng)]}),
        6 => json!({"matchExpressions": [term(rng), term(rng)]}),
        _ => json!({"matchLabels": label(rng), "matchExpressions": [term(rng)]}),
    }
}

fn peer(rng: &mut Rng) -> Value {
    match rng.u8(..4) {
        0 => json!({"podSelector": selector(rng, &POD_KEYS, &OPERATORS)}),
        1 => json!({"namespaceSelector": selector(rng, &NAMESPACE_KEYS, &OPERATORS)}),
        2 => json!({
            "namespaceSelector": selector(rng, &NAMESPACE_KEYS, &OPERATORS),
            // With the other two, the analyzer finds only pods of the policy's own namespace, unlike Kubernetes.
            "podSelector": selector(rng, &POD_KEYS, &OPERATORS[..2]),
        }),
        _ => {
            let (cidr, holes) = pick(rng, &BLOCKS);
            json!({"ipBlock": {"cidr": cidr, "except": holes.iter().filter(|_| rng.bool()).collect::<Vec<_>>()}})
        }
    }
}

fn port(rng: &mut Rng) -> Value {
    let first = rng.i32(80..=83);
    let mut port = match rng.u8(..6) {
        0 => return json!({"protocol": pick(rng, &PROTOCOLS)}),
        1 | 2 => json!({"port": pick(rng, &PORT_NAMES)}),
        3 => json!({"port": first, "endPort": rng.i32(first..=83)}),
        _ => json!({"port": first}),
    };
    if rng.bool() {
        port["protocol"] = pick(rng, &PROTOCOLS).into();
    }
    port
}

/// The analyzer refuses rules of a type that is not listed, and takes `egress: []` for a type where Kubernetes does not.
fn policy(rng: &mut Rng, number: u8) -> Value {
    let mut spec = json!({"podSelector": selector(rng, &POD_KEYS, &OPERATORS)});
    let types: &[&str] = pick(rng, &[&[][..], &["Ingress"], &["Egress"], &["Ingress", "Egress"]]);
    if !types.is_empty() {
        spec["policyTypes"] = json!(types);
    }
    for (direction, rules, peers) in [("Ingress", "ingress", "from"), ("Egress", "egress", "to")] {
        let listed = up_to(3, rng, |rng| json!({peers: up_to(3, rng, peer), "ports": up_to(2, rng, port)}));
        if (types.is_empty() || types.contains(&direction)) && listed != json!([]) {
            spec[rules] = listed;
        }
    }
    let metadata = json!({"name": format!("n{number}"), "namespace": pick(rng, &["a", "a", "b"])});
    json!({"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": metadata, "spec": spec})
}
