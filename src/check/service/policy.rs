//! Whether NetworkPolicies let a Service's clients through to its pods.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::api::networking::v1::NetworkPolicy;

use super::ports;
use super::way::{Way, way};
use crate::check::connection::{described, name_of, not_judged};
use crate::check::{Evidence, Reason, Status, Verdict};
use crate::model::membership::{self, Origin, Route, route, target_port};
use crate::model::network_policy::{Connection, DNS_PORT, Direction, Peer, Permit, Ruling, Variety};
use crate::snapshot::{Family, Object, PodExt, Protocol, ServiceExt, find, serving_containers};
use crate::support::language::t;
use crate::task::{Check, Expect};

/// Where the Service sends connections.
struct Target<'a> {
    peer: Peer<'a>,
    protocol: Protocol,
    port: i32,
}

/// Takes back the pass of a check on a Service that a policy is certain to cut off.
pub(in crate::check) fn refuse_cut_off(verdict: &mut Verdict, checks: &[Check], evidence: Evidence) {
    for (check, finding) in checks.iter().zip(&mut verdict.findings) {
        if matches!(finding.status, Status::Passed(_))
            && let Some(reason) = obstacle(check, checks, evidence).filter(|own| !own.is_cluster_fault())
        {
            finding.status = Status::Objected(reason.into());
        }
    }
}

/// Takes back a pass that the model cannot vouch for, once the requests have had their say: they show one path, and
/// only where policies are enforced. The policies that the task began with are left to real requests.
pub fn doubt_policies(verdict: &mut Verdict, checks: &[Check], evidence: Evidence) {
    let is_simulated = evidence.snapshot.pods.iter().any(|pod| evidence.snapshot.is_on_simulated_node(pod));
    if verdict.objection().is_some() || !(is_simulated || have_policies_changed(evidence)) {
        return;
    }
    for (check, finding) in checks.iter().zip(&mut verdict.findings) {
        if let Some(reason) = obstacle(check, checks, evidence) {
            finding.status = Status::Objected(reason.into());
        }
    }
}

/// One that may be why a request gets no reply, and that is the learner's to mend. `check` says where the Service leads.
pub(in crate::check) fn suspect(check: &Check, checks: &[Check], evidence: Evidence) -> Option<String> {
    let Reason::PolicyNotJudged { policy: name, .. } = obstacle(check, checks, evidence)? else {
        return None;
    };
    let mut manifests = evidence.task.start_manifests().into_iter().flatten();
    let is_the_tasks = manifests.any(|manifest| manifest.kind == "NetworkPolicy" && manifest.name == name);
    let is_the_learners = |policy: &NetworkPolicy| policy.name() == name && is_new(policy, evidence);
    (is_the_tasks || evidence.snapshot.policies.iter().any(is_the_learners)).then_some(name)
}

/// It differs from one spec of a policy to the next.
pub(in crate::check) fn revision(policy: &NetworkPolicy) -> String {
    format!("{}/{}", policy.uid(), policy.metadata.generation.unwrap_or_default())
}

fn is_new(policy: &NetworkPolicy, evidence: Evidence) -> bool {
    !evidence.facts.policies.contains(&revision(policy))
}

/// Deleting one that admits can cut off as much as adding one that isolates.
fn have_policies_changed(evidence: Evidence) -> bool {
    evidence.snapshot.policies.iter().map(revision).collect::<BTreeSet<_>>() != evidence.facts.policies
}

/// A refusal before a doubt.
fn obstacle(check: &Check, checks: &[Check], evidence: Evidence) -> Option<Reason> {
    let (snapshot, policies) = (evidence.snapshot, &evidence.snapshot.policies);
    if policies.is_empty() {
        return None;
    }
    let way = way(check, evidence.of(check))?;
    let (service, targets) = (check.service().unwrap_or(way.service.name()), targets(&way, evidence));
    let is_caller = |other: &&Check| {
        other.requests().is_some()
            && other.service() == check.service()
            && other.in_other_namespace == check.in_other_namespace
    };
    let callers: Vec<&Check> = checks.iter().filter(is_caller).collect();
    if callers.is_empty() {
        // The task's own policies may be the matter of a later step.
        return targets
            .iter()
            .filter(|_| have_policies_changed(evidence))
            .find_map(|own| for_any_client(own, service, evidence));
    }
    let (dns, mut found) =
        (Target { peer: Peer::dns(snapshot), protocol: Protocol::Udp, port: DNS_PORT }, Vec::new());
    for caller in callers {
        // One that was deleted is made again, and judged then.
        let client =
            caller.requests().and_then(|own| find(&snapshot.pods, &evidence.namespaces.own, &own.from));
        let Some(from) = client.filter(|pod| pod.is_live()).map(|pod| Peer::of(pod, snapshot)) else {
            continue;
        };
        let goes_by_name = way.is_alias || matches!(caller.expect, Expect::Dns(_));
        for target in goes_by_name.then_some(&dns).into_iter().chain(&targets) {
            let connection = target.reached_by(&from);
            found.extend(reason(connection, connection.ruling(policies), service));
        }
    }
    found.into_iter().min_by_key(Reason::is_cluster_fault)
}

/// Where the step names no client, the target has to take all pods of the task's namespace to pass, and nobody to fail.
fn for_any_client(target: &Target, service: &str, evidence: Evidence) -> Option<Reason> {
    let policies = &evidence.snapshot.policies;
    let known: Vec<&str> = evidence.namespaces.all().collect();
    let Some(variety) = Variety::of(&Vec::from_iter(policies), &known, evidence.snapshot) else {
        return Some(Reason::PolicyNotJudged {
            policy: name_of(policies.first()),
            detail: t!("doubt-too-many"),
        });
    };
    let inwards = |from: &Peer| target.reached_by(from).ruling_on(Direction::Ingress, policies);
    let is_neighbour = |peer: &&Peer| {
        peer.pod().is_some_and(|pod| pod.namespace.name() == Some(evidence.namespaces.own.as_str()))
    };
    let neighbours = || variety.peers.iter().filter(is_neighbour);
    let plainest = neighbours().next()?;
    if variety.peers.iter().all(|from| inwards(from).permit == Permit::No) {
        return reason(target.reached_by(plainest), inwards(plainest), service);
    }
    let mut rulings = neighbours().map(inwards).chain([target.reached_by(plainest).ruling(policies)]);
    let policy = rulings.find(|ruling| ruling.permit != Permit::Yes)?.policy;
    Some(Reason::PolicyNotJudged { policy: name_of(policy), detail: t!("doubt-clients", service) })
}

fn reason(connection: Connection, ruling: Ruling, service: &str) -> Option<Reason> {
    match ruling.permit {
        Permit::Yes => None,
        Permit::Unknown(doubt) => Some(not_judged(connection, doubt, ruling.policy)),
        Permit::No => Some(Reason::TrafficBlocked {
            url: format!("Service {service}"),
            detail: t!("detail-no-rule", connection = described(connection)),
            policy: name_of(ruling.policy),
        }),
    }
}

/// Each intended pod and its successor, on each port that clients end up at.
fn targets<'a>(way: &Way<'a>, evidence: Evidence<'a>) -> Vec<Target<'a>> {
    let mut all = Vec::new();
    for &pod in &way.pods {
        for peer in [Peer::of(pod, evidence.snapshot)].into_iter().chain(Peer::after(pod, evidence.snapshot))
        {
            let on = |(protocol, port)| Target { peer: peer.clone(), protocol, port };
            all.extend(pod_ports(way, pod, evidence).into_iter().map(on));
        }
    }
    all
}

fn pod_ports(way: &Way, pod: &Pod, evidence: Evidence) -> Vec<(Protocol, i32)> {
    let (service, version) = (way.service, evidence.snapshot.version);
    let Some(spec) = &pod.spec else { return Vec::new() };
    if service.is_headless() && way.ports.is_empty() {
        let declared = serving_containers(spec).flat_map(|container| container.ports.iter().flatten());
        return declared.map(|own| (Protocol::of(own.protocol.as_deref()), own.container_port)).collect();
    }
    let mut all = Vec::new();
    for port in service.ports().iter().filter(|port| way.ports.iter().any(|own| ports::is(port, *own))) {
        let protocol = Protocol::of(port.protocol.as_deref());
        if service.selector().is_some() {
            all.extend(target_port(port, spec, version).map(|number| (protocol, number)));
            continue;
        }
        let published = membership::published(service, evidence.snapshot);
        for address in pod.addresses() {
            let origin = Origin { node: None, family: Family::of(address), external: false };
            if let Route::To(backends) = route(service, port, &published, origin, version) {
                all.extend(
                    backends.iter().filter(|own| own.address == address).map(|own| (protocol, own.port)),
                );
            }
        }
    }
    all
}

impl Target<'_> {
    fn reached_by<'a>(&'a self, from: &'a Peer<'a>) -> Connection<'a> {
        Connection { from, to: &self.peer, protocol: self.protocol, port: self.port }
    }
}
