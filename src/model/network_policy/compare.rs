//! Where the policies in force differ from the intended ones.

use k8s_openapi::api::networking::v1::NetworkPolicy;

use super::{Connection, Direction, Doubt, Identity, Peer, Permit, Ruling, is_isolated};
use crate::snapshot::Protocol;

#[derive(Clone, Copy, Debug)]
pub struct Mismatch<'a> {
    pub kind: MismatchKind,
    pub connection: Connection<'a>,
    /// One that isolates an end.
    pub policy: Option<&'a NetworkPolicy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MismatchKind {
    Denied,
    Allowed,
    Unknown(Doubt),
}

/// Whether the intended policies say anything about connections between these two.
pub fn is_governed(from: &Peer, to: &Peer, intended: &[NetworkPolicy]) -> bool {
    is_isolated(from, Direction::Egress, intended) || is_isolated(to, Direction::Ingress, intended)
}

/// A certain one before a doubt, and then one between pods that a learner can see.
pub fn worst_mismatch<'a>(
    intended: &[NetworkPolicy],
    actual: &'a [NetworkPolicy],
    peers: &'a [Peer<'a>],
    ports: &[(Protocol, i32)],
) -> Option<Mismatch<'a>> {
    let remoteness = |peer: &Peer| match peer.pod().map(|pod| &pod.identity) {
        Some(Identity::Real(_)) => 0,
        Some(Identity::Next(_) | Identity::Dns) => 1,
        Some(Identity::Possible) | None => 3,
    };
    let pairs = peers.iter().flat_map(|from| peers.iter().map(move |to| (from, to)));
    pairs
        .filter(|(from, to)| is_governed(from, to, intended))
        .flat_map(|(from, to)| between(from, to, intended, actual, ports))
        .min_by_key(|Mismatch { kind, connection, .. }| {
            (
                matches!(kind, MismatchKind::Unknown(_)),
                remoteness(connection.from) + remoteness(connection.to),
                *kind,
            )
        })
}

fn between<'a>(
    from: &'a Peer<'a>,
    to: &'a Peer<'a>,
    intended: &[NetworkPolicy],
    actual: &'a [NetworkPolicy],
    ports: &[(Protocol, i32)],
) -> Vec<Mismatch<'a>> {
    let wishes: Vec<_> = (ports.iter().map(|&(protocol, port)| Connection { from, to, protocol, port }))
        .map(|connection| (connection, connection.ruling(intended).permit))
        .collect();
    let are_strangers = wishes.iter().all(|(_, wish)| *wish == Permit::No);
    let mismatch = |(connection, wish): (Connection<'a>, Permit)| {
        let ruling = match wish {
            Permit::Yes => ruling_on_wanted(connection, intended, actual)?,
            Permit::No => connection.ruling(actual),
            Permit::Unknown(_) => return None,
        };
        let kind = match ruling.permit {
            permit if permit == wish => return None,
            Permit::No => MismatchKind::Denied,
            Permit::Yes => MismatchKind::Allowed,
            // A stranger can give its port that name. Of an intended target, the real pods show which port has it.
            Permit::Unknown(Doubt::PortName) => are_strangers.then_some(MismatchKind::Allowed)?,
            Permit::Unknown(doubt) => MismatchKind::Unknown(doubt),
        };
        Some(Mismatch { kind, connection, policy: ruling.policy })
    };
    wishes.into_iter().filter_map(mismatch).collect()
}

/// A pod that only might exist would bring its own policy, so its end counts only if the intention is about it.
fn ruling_on_wanted<'a>(
    connection: Connection,
    intended: &[NetworkPolicy],
    actual: &'a [NetworkPolicy],
) -> Option<Ruling<'a>> {
    let counts = |direction: &Direction| {
        let (near, _) = connection.ends(*direction);
        is_isolated(near, *direction, intended)
            || near.pod().is_some_and(|pod| !matches!(pod.identity, Identity::Possible))
    };
    let rulings =
        Direction::BOTH.into_iter().filter(counts).map(|direction| connection.ruling_on(direction, actual));
    rulings.min_by_key(|ruling| ruling.permit)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::{NAME_LABEL, Peer, Variety, policy};
    use super::MismatchKind::{self, Allowed, Denied};
    use crate::snapshot::Snapshot;

    fn mismatch(intended: &Value, actual: &Value) -> Option<MismatchKind> {
        let ports = json!([{"name": "sql", "containerPort": 80}, {"name": "admin", "containerPort": 90}]);
        let db = json!({
            "metadata": {"name": "db", "namespace": "a", "labels": {"app": "db"}},
            "spec": {"containers": [{"name": "db", "ports": ports}]},
            "status": {"podIPs": [{"ip": "10.0.0.1"}]},
        });
        let snapshot = Snapshot {
            pods: vec![serde_json::from_value(db).unwrap()],
            others: vec![json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a"}})],
            ..Snapshot::default()
        };
        let (intended, actual) = ([policy(intended)], [policy(actual)]);
        let variety = Variety::of(&[&intended[0], &actual[0]], &["a"], &snapshot).unwrap();
        let peers: Vec<_> =
            [Peer::of(&snapshot.pods[0], &snapshot)].into_iter().chain(variety.peers).collect();
        super::worst_mismatch(&intended, &actual, &peers, &variety.ports).map(|found| found.kind)
    }

    fn has(key: &str, value: &str) -> Value {
        json!({"matchLabels": {key: value}})
    }

    #[test]
    fn no_widening_of_ingress_slips_through() {
        let term = |key: &str, operator: &str, values: &[&str]| json!({"matchExpressions": [{"key": key, "operator": operator, "values": values}]});
        let peer =
            |namespaces: Value, pods: Value| json!({"namespaceSelector": namespaces, "podSelector": pods});
        let block = |except: &[&str]| json!({"ipBlock": {"cidr": "192.0.2.0/24", "except": except}});
        let spec = |from: Value, ports: Value| json!({"podSelector": has("app", "db"), "ingress": [{"from": from, "ports": ports}]});
        let (b, web, office) = (|| has(NAME_LABEL, "b"), || has("app", "web"), || block(&["192.0.2.64/26"]));
        let from = |peer: Value| spec(json!([peer, office()]), json!([{"port": 80}]));
        let on = |ports: Value| spec(json!([peer(b(), web()), office()]), ports);
        let outside = |block: Value| spec(json!([peer(b(), web()), block]), json!([{"port": 80}]));
        for (name, actual, found) in [
            ("expressions", from(peer(term(NAME_LABEL, "In", &["b"]), term("app", "In", &["web"]))), None),
            ("the port's name", on(json!([{"port": "sql"}])), None),
            ("a range of one", on(json!([{"port": 80, "endPort": 80}])), None),
            ("any namespace", from(peer(json!({}), web())), Some(Allowed)),
            ("all namespaces but ours", from(peer(term(NAME_LABEL, "NotIn", &["a"]), web())), Some(Allowed)),
            ("one more namespace", from(peer(term(NAME_LABEL, "In", &["b", "c"]), web())), Some(Allowed)),
            ("any value", from(peer(b(), term("app", "Exists", &[]))), Some(Allowed)),
            ("all but one value", from(peer(b(), term("app", "NotIn", &["db"]))), Some(Allowed)),
            (
                "one more label",
                from(peer(b(), json!({"matchLabels": {"app": "web", "v": "1"}}))),
                Some(Denied),
            ),
            ("one more port", on(json!([{"port": 80, "endPort": 81}])), Some(Allowed)),
            ("the ports below", on(json!([{"port": 2, "endPort": 80}])), Some(Allowed)),
            ("another port's name", on(json!([{"port": 80}, {"port": "admin"}])), Some(Allowed)),
            ("another protocol", on(json!([{"port": 80}, {"protocol": "SCTP"}])), Some(Allowed)),
            ("a smaller exception", outside(block(&["192.0.2.64/27"])), Some(Allowed)),
            ("a larger exception", outside(block(&["192.0.2.0/25"])), Some(Denied)),
        ] {
            assert_eq!(mismatch(&from(peer(b(), web())), &actual), found, "{name}");
        }
    }

    #[test]
    fn egress_by_a_ports_name_alone_reaches_any_pod_that_takes_the_name() {
        let spec = |rule: Value| json!({"podSelector": has("app", "web"), "policyTypes": ["Egress"], "egress": [rule]});
        let db = json!([{"podSelector": has("app", "db")}]);
        let intended = spec(json!({"to": db, "ports": [{"port": 80}]}));
        for (rule, found) in [
            (json!({"to": db, "ports": [{"port": "sql"}]}), None),
            (json!({"to": db, "ports": [{"port": "none"}]}), Some(Denied)),
            (json!({"ports": [{"port": "sql"}]}), Some(Allowed)),
        ] {
            assert_eq!(mismatch(&intended, &spec(rule.clone())), found, "{rule}");
        }
    }
}
