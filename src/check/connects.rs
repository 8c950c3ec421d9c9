//! The `connects` check: the policies allow the intended connections and no other, also among pods that might exist.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::api::networking::v1::NetworkPolicy;

use super::connection::{described, name_of, not_judged};
use super::kind::CheckKind;
use super::objection::Judged;
use super::service::traffic::TrafficPlan;
use super::{Evidence, Read, Reason, Status};
use crate::model::network_policy::{
    Connection, Direction, Mismatch, MismatchKind, Peer, Permit, Variety, is_governed, is_isolated,
    worst_mismatch,
};
use crate::model::workload::{Conduct, Program, answers_with_name, maker_of};
use crate::snapshot::{Object, PodExt, Protocol, serving_containers};
use crate::support::language::t;
use crate::task::{Check, Connects, Expect};

/// About a second's work.
const MOST_CONNECTIONS: usize = 1_000_000;
/// Of the allowed, and as many of the denied.
const MOST_SAMPLES: usize = 8;

/// A request from one real pod of the task to another, of which the model knows the outcome.
pub struct Sample<'a> {
    pub client: &'a Pod,
    pub target: String,
    pub plan: TrafficPlan,
    pub is_allowed: bool,
    connection: String,
}

/// What came of the samples.
pub enum Packets<'a> {
    /// None that the policies deny could be sent, so there was no canary.
    NotSent,
    /// All that the policies deny were answered.
    NotEnforced,
    Agree(usize),
    Disagree(&'a Sample<'a>),
}

impl CheckKind for &Connects {
    /// A snapshot does without policies that it may not list, and this check cannot.
    fn reads(&self) -> Vec<Read> {
        let namespace = |name: &str| Read::Object { kind: "namespace".to_owned(), name: name.to_owned() };
        vec![Read::kind("networkpolicy"), namespace("${namespace}"), namespace("${other-namespace}")]
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        judge(self, evidence).map_or_else(Status::Objected, |()| concluded(id, &Packets::NotSent, evidence))
    }
}

fn judge(wanted: &Connects, evidence: Evidence) -> Judged {
    let (snapshot, intended) = (evidence.snapshot, wanted.policies(evidence.namespace));
    let too_many = || Reason::PolicyNotJudged {
        policy: name_of(snapshot.policies.first()),
        detail: t!("doubt-too-many"),
    };
    let in_play: Vec<&NetworkPolicy> = intended.iter().chain(&snapshot.policies).collect();
    let known: Vec<&str> = evidence.namespaces.all().collect();
    let Variety { peers: possible, ports } = Variety::of(&in_play, &known, snapshot).ok_or_else(too_many)?;
    // Replicas with the same labels differ only in their addresses, of which the variety has every kind.
    let mut seen = BTreeSet::new();
    let is_new =
        |pod: &&Pod| seen.insert((pod.namespace().to_owned(), maker_of(pod, snapshot), pod.labels().clone()));
    let pods: Vec<&Pod> = snapshot.pods.iter().filter(|pod| pod.is_live()).filter(is_new).collect();
    let peers: Vec<Peer> = (pods.iter().map(|pod| Peer::of(pod, snapshot)))
        .chain(pods.iter().filter_map(|pod| Peer::after(pod, snapshot)))
        .chain(wanted.only.iter().any(|own| own.to.is_some()).then(|| Peer::dns(snapshot)))
        .chain(possible)
        .collect();
    let is_subject = |peer: &&Peer| Direction::BOTH.iter().any(|own| is_isolated(peer, *own, &intended));
    if peers.iter().filter(is_subject).count() * peers.len() * ports.len() > MOST_CONNECTIONS {
        return Err(too_many().into());
    }
    let Some(Mismatch { kind, connection, policy }) =
        worst_mismatch(&intended, &snapshot.policies, &peers, &ports)
    else {
        return Ok(());
    };
    Err(match kind {
        MismatchKind::Allowed => Reason::ConnectionAllowed { connection: described(connection) },
        MismatchKind::Denied => {
            Reason::ConnectionDenied { connection: described(connection), policy: name_of(policy) }
        }
        MismatchKind::Unknown(doubt) => not_judged(connection, doubt, policy),
    }
    .into())
}

/// For a check that the model has passed. One pod stands for its workload.
pub fn samples<'a>(check: &Check, evidence: Evidence<'a>) -> Vec<Sample<'a>> {
    let Expect::Connects(wanted) = &check.expect else { return Vec::new() };
    let (snapshot, intended) = (evidence.snapshot, wanted.policies(evidence.of(check).namespace));
    let mut makers = BTreeSet::new();
    let pods: Vec<(&Pod, Peer)> = (snapshot.pods.iter())
        .filter(|pod| pod.is_live() && pod.is_ready() && !snapshot.is_on_simulated_node(pod))
        .map(|pod| (pod, Peer::of(pod, snapshot)))
        .filter(|(_, peer)| peer.pod().is_some_and(|pod| !pod.is_on_host_network()))
        .filter(|(pod, _)| makers.insert((pod.namespace().to_owned(), maker_of(pod, snapshot))))
        .collect();
    let has_wget =
        |pod: &Pod| pod.spec.iter().filter_map(|spec| spec.containers.first()).any(Program::is_course_image);
    let mut all: Vec<Sample> = Vec::new();
    for (client, from) in pods.iter().filter(|(pod, _)| has_wget(pod)) {
        for (server, to) in pods.iter().filter(|(_, to)| is_governed(from, to, &intended)) {
            for port in answering_ports(server) {
                let connection = Connection { from, to, protocol: Protocol::Tcp, port };
                let permit = connection.ruling(&snapshot.policies).permit;
                let is_allowed = permit == Permit::Yes;
                if !connection.is_to_itself()
                    && !matches!(permit, Permit::Unknown(_))
                    && all.iter().filter(|own| own.is_allowed == is_allowed).count() < MOST_SAMPLES
                    && let Some((target, plan)) = TrafficPlan::straight_to(server, port)
                {
                    all.push(Sample { client, target, plan, is_allowed, connection: described(connection) });
                }
            }
        }
    }
    all
}

fn answering_ports(pod: &Pod) -> impl Iterator<Item = i32> {
    pod.spec.iter().flat_map(|spec| {
        let open = serving_containers(spec).filter_map(|container| Conduct::of(container).port());
        open.filter(move |port| answers_with_name(spec, *port))
    })
}

/// The policies are right by then, so packets that go otherwise are the cluster's doing.
pub fn concluded(id: &str, packets: &Packets, evidence: Evidence) -> Status {
    let grounds = match packets {
        Packets::NotSent => t!("grounds-model"),
        Packets::NotEnforced => t!("grounds-not-enforced"),
        Packets::Agree(count) => t!("grounds-packets", count = *count),
        Packets::Disagree(sample) => {
            let (connection, is_allowed) = (sample.connection.clone(), sample.is_allowed);
            return Status::Objected(Reason::PacketsDiffer { connection, is_allowed }.into());
        }
    };
    Status::Passed(format!("{} {grounds}", evidence.passed(id, t!("passed-connects"))))
}
