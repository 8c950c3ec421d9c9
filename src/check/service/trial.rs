//! What a spec cannot show and a real kubelet can, apart from the trying.

use k8s_openapi::api::core::v1::{Pod, PodSpec};

use super::way::way;
use super::{backed_by, ports};
use crate::check::{Evidence, Reason};
use crate::model::workload::{Prediction, WorkloadRef, ignores_switch};
use crate::snapshot::Protocol;
use crate::task::{Backend, Check, Expect};

pub enum Trial<'a> {
    /// The pod has to listen on this port, or else it is refused so.
    Listens { pod: &'a Pod, port: i32, protocol: Protocol, refusal: Reason },
    /// A pod of this spec has to turn unready when it is switched off.
    FollowsSwitch { workload: WorkloadRef, namespace: &'a str, spec: &'a PodSpec },
}

/// Those that a check which has passed still needs.
pub fn trials<'a>(check: &'a Check, evidence: Evidence<'a>) -> Vec<Trial<'a>> {
    let own = evidence.of(check);
    let (wanted, evidence) = match &check.expect {
        Expect::BackedBy(wanted) => (wanted, own),
        Expect::AliasFor(wanted) => (wanted, own.elsewhere()),
        Expect::Healthy(backend) => return of_switch(backend, own).collect(),
        _ => return Vec::new(),
    };
    let Some(way) = way(check, own) else { return Vec::new() };
    let mut all = Vec::new();
    for workload in backed_by::intended(wanted, evidence) {
        for (port, target) in ports::unproved(wanted, way.service, &workload, evidence) {
            let refusal =
                Reason::WrongTargetPort { port: port.port, target, workload: workload.reference.clone() };
            let protocol = Protocol::of(port.protocol.as_deref());
            all.extend(workload.pods().map(|pod| Trial::Listens {
                pod,
                port: target,
                protocol,
                refusal: refusal.clone(),
            }));
        }
    }
    all.extend(wanted.workloads.iter().flat_map(|backend| of_switch(backend, evidence)));
    all
}

/// With a pod switched off, the kubelet has shown it already.
fn of_switch<'a>(backend: &Backend, evidence: Evidence<'a>) -> impl Iterator<Item = Trial<'a>> + use<'a> {
    let is_unshown = backend.follows_switch && backend.switched_off == 0;
    (backed_by::standing_for(backend, evidence).into_iter())
        .filter(move |workload| is_unshown && ignores_switch(workload.spec) == Prediction::Unknown)
        .map(move |workload| Trial::FollowsSwitch {
            workload: workload.reference,
            namespace: evidence.namespace,
            spec: workload.spec,
        })
}

/// Whether a table such as `/proc/net/tcp` has a socket that takes other hosts' connections on a port.
pub fn has_listener(table: &str, port: i32) -> bool {
    const LOOPBACK: [&str; 2] = ["7F", "00000000000000000000000001000000"];
    table.lines().any(|line| {
        let columns: Vec<&str> = line.split_whitespace().collect();
        let [_, local, remote, ..] = columns.as_slice() else { return false };
        local.split_once(':').is_some_and(|(address, own)| {
            i32::from_str_radix(own, 16) == Ok(port)
                && remote.ends_with(":0000")
                && !LOOPBACK.iter().any(|loopback| address.ends_with(loopback))
        })
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_socket_that_others_can_reach_listens() {
        for (line, listens) in [
            ("0: 00000000:1F90 00000000:0000 0A", true),
            ("0: 00000000000000000000000000000000:1F90 00000000000000000000000000000000:0000 0A", true),
            ("0: 00000000:0050 00000000:0000 0A", false),
            ("0: 0100007F:1F90 00000000:0000 0A", false),
            ("0: 00000000000000000000000001000000:1F90 00000000000000000000000000000000:0000 0A", false),
            ("0: 0201F40A:1F90 0301F40A:9C40 06", false),
        ] {
            assert_eq!(
                super::has_listener(&format!("sl local_address rem_address st\n{line}"), 8080),
                listens,
                "{line}"
            );
        }
    }
}
