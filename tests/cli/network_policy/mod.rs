//! The NetworkPolicy model against `network-config-analyzer`, on generated cases.
//!
//! A line of `recorded.txt` is the analyzer's answer for one seed: for each pair of ends, a bit for each port, in hex.

mod analyzer;
mod generate;

use k8s_openapi::api::networking::v1::NetworkPolicy;
use k8s_practice::internal::{Connection, Object, Peer, Permit, Protocol, Snapshot, Variety};
use serde_json::Value;

use generate::{Case, OUTSIDE, PORTS, PROTOCOLS, case};

const RECORDED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/network_policy/recorded.txt");
const RECORDED_SEEDS: u64 = 100;
const SEEDS: u64 = 250;

fn snapshot(case: &Case) -> Snapshot {
    Snapshot {
        pods: serde_json::from_value(Value::from(case.pods.clone())).unwrap(),
        policies: serde_json::from_value(Value::from(case.policies.clone())).unwrap(),
        others: case.namespaces.clone(),
        ..Snapshot::default()
    }
}

fn ends(snapshot: &Snapshot) -> Vec<(String, Peer<'_>)> {
    let pods = snapshot
        .pods
        .iter()
        .map(|pod| (format!("{}/{}", pod.namespace(), pod.name()), Peer::of(pod, snapshot)));
    pods.chain(OUTSIDE.map(|address| (address.to_owned(), Peer::Outside(address.parse().unwrap())))).collect()
}

/// The analyzer says nothing of a pod and itself, or of two addresses.
fn pairs<'a>(ends: &'a [(String, Peer<'a>)]) -> impl Iterator<Item = [&'a (String, Peer<'a>); 2]> {
    let all = ends.iter().flat_map(move |from| ends.iter().map(move |to| [from, to]));
    all.filter(|[from, to]| from.0 != to.0 && (from.1.pod().is_some() || to.1.pod().is_some()))
}

fn ports() -> impl Iterator<Item = (&'static str, i32)> {
    PROTOCOLS.into_iter().flat_map(|protocol| PORTS.map(move |port| (protocol, port)))
}

fn permit(from: &Peer, to: &Peer, (protocol, port): (&str, i32), policies: &[NetworkPolicy]) -> Permit {
    Connection { from, to, protocol: Protocol::of(Some(protocol)), port }.ruling(policies).permit
}

/// `answers` has a line for each seed from 0.
fn assert_agreement(answers: &str) {
    let (mut allowed, mut denied, mut unknown, mut wrong) = (0, 0, 0, Vec::new());
    for (seed, line) in (0..).zip(answers.lines()) {
        let snapshot = snapshot(&case(seed));
        let ends = ends(&snapshot);
        assert_eq!(pairs(&ends).count(), line.split(' ').count());
        for ([from, to], bits) in pairs(&ends).zip(line.split(' ')) {
            for (bit, port) in ports().enumerate() {
                let is_open = bits == "*" || u32::from_str_radix(bits, 16).unwrap() >> bit & 1 == 1;
                match permit(&from.1, &to.1, port, &snapshot.policies) {
                    Permit::Yes if is_open => allowed += 1,
                    Permit::No if !is_open => denied += 1,
                    // It is one of the implementations that never apply an `ipBlock` to a pod.
                    Permit::Unknown(_) if !is_open => unknown += 1,
                    ours => wrong.push(format!("seed {seed}: {} to {} on {port:?}: {ours:?}", from.0, to.0)),
                }
            }
        }
    }
    let counts = format!("{allowed} allowed, {denied} denied, {unknown} unknown, {} wrong", wrong.len());
    crate::world::log(&counts);
    wrong.dedup_by_key(|line| line.split(':').next().map(str::to_owned));
    assert!(wrong.is_empty(), "{counts}\n{}", wrong.join("\n"));
    assert!(denied * 10 > allowed && allowed > denied && unknown * 20 < denied, "{counts}");
}

#[test]
fn the_model_gives_the_analyzers_recorded_answers() {
    assert_agreement(&std::fs::read_to_string(RECORDED).unwrap());
}

/// With `K8S_PRACTICE_RECORD=1` it writes `recorded.txt` anew.
#[test]
#[ignore = "needs Python and PyPI, and takes long: just test-policies"]
fn slow_the_model_agrees_with_the_analyzer() {
    let python = analyzer::install();
    let line = |seed| {
        let case = case(seed);
        let (map, snapshot) = (analyzer::Map::of(&case, &python), snapshot(&case));
        let bits = |[from, to]: [&(String, Peer); 2]| {
            let open = ports()
                .enumerate()
                .filter(|(_, (protocol, port))| map.allows(&from.0, &to.0, protocol, *port));
            let bits: u32 = open.map(|(bit, _)| 1 << bit).sum();
            if bits + 1 == 1 << ports().count() { "*".to_owned() } else { format!("{bits:x}") }
        };
        let ends = ends(&snapshot);
        pairs(&ends).map(bits).collect::<Vec<_>>().join(" ") + "\n"
    };
    let recorded: String = (0..RECORDED_SEEDS).map(line).collect();
    if std::env::var_os("K8S_PRACTICE_RECORD").is_some() {
        std::fs::write(RECORDED, &recorded).unwrap();
    }
    assert_eq!(recorded, std::fs::read_to_string(RECORDED).unwrap());
    assert_agreement(&(recorded + &(RECORDED_SEEDS..SEEDS).map(line).collect::<String>()));
}

/// Whatever source there is, one that is derived from the policies alone fares just as it does.
#[test]
fn the_variety_has_a_twin_of_every_source() {
    for seed in 0..40 {
        let snapshot = snapshot(&case(seed));
        let (ends, policies) = (ends(&snapshot), &snapshot.policies);
        let variety = Variety::of(&Vec::from_iter(policies), &["a", "b"], &snapshot).unwrap();
        for (name, source) in &ends {
            let is_twin = |twin: &Peer| {
                let mut targets = ends.iter().filter(|(other, to)| other != name && to.pod().is_some());
                targets.all(|(_, to)| {
                    ports().all(|port| permit(twin, to, port, policies) == permit(source, to, port, policies))
                })
            };
            assert!(variety.peers.iter().any(is_twin), "seed {seed}: {name}");
        }
    }
}
