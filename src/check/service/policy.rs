//! NetworkPolicies are not modelled, so one that selects a check's pods leaves the check open.

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::api::networking::v1::NetworkPolicy;

use super::traffic;
use crate::check::{Evidence, Outcome, Reason, Status, Verdict};
use crate::model::selector::matches;
use crate::snapshot::{Object, find};
use crate::task::Check;

/// Takes back a pass, once the requests have had their say: they show one path, and only where policies are enforced.
/// A policy that the task began with is a part of its ground, if real requests go through it.
pub fn doubt_policies(verdict: &mut Verdict, checks: &[Check], evidence: Evidence) {
    if evidence.snapshot.policies.is_empty() || verdict.outcome() != Outcome::Passed {
        return;
    }
    for (check, finding) in checks.iter().zip(&mut verdict.findings) {
        let pods = on_the_way(check, checks, evidence);
        let is_open = |(policy, pod): &(&NetworkPolicy, &Pod)| {
            is_new(policy, evidence) || evidence.snapshot.is_on_simulated_node(pod)
        };
        if let Some((policy, pod)) = selecting(&pods, evidence).find(is_open) {
            let (policy, pod) = (policy.name().to_owned(), pod.name().to_owned());
            finding.status = Status::Objected(Reason::PolicyNotJudged { policy, pod }.into());
        }
    }
}

/// One that may be why a request from the client to the servers got no reply, and that is the learner's to mend.
pub(in crate::check) fn suspect(
    client: Option<&Pod>,
    servers: &[&Pod],
    evidence: Evidence,
) -> Option<String> {
    let is_the_tasks = |policy: &NetworkPolicy| {
        let mut manifests = evidence.task.start_manifests().into_iter().flatten();
        manifests.any(|manifest| manifest.kind == "NetworkPolicy" && manifest.name == policy.name())
    };
    let governs = |direction: &'static str| {
        move |(policy, _): &(&NetworkPolicy, &Pod)| {
            policy.spec.iter().flat_map(|spec| spec.policy_types.iter().flatten()).any(|own| own == direction)
        }
    };
    let outwards = selecting(client.as_slice(), evidence).filter(governs("Egress"));
    let mut policies =
        selecting(servers, evidence).filter(governs("Ingress")).chain(outwards).map(|(policy, _)| policy);
    Some(policies.find(|policy| is_new(policy, evidence) || is_the_tasks(policy))?.name().to_owned())
}

/// It differs from one spec of a policy to the next.
pub(in crate::check) fn revision(policy: &NetworkPolicy) -> String {
    format!("{}/{}", policy.uid(), policy.metadata.generation.unwrap_or_default())
}

fn is_new(policy: &NetworkPolicy, evidence: Evidence) -> bool {
    !evidence.facts.policies.contains(&revision(policy))
}

/// The pods that a Service should lead to, and those that call it.
fn on_the_way<'a>(check: &'a Check, checks: &[Check], evidence: Evidence<'a>) -> Vec<&'a Pod> {
    let Some(way) = traffic::way(check, evidence.of(check)) else { return Vec::new() };
    let callers =
        checks.iter().filter(|other| other.service() == check.service()).filter_map(Check::requests);
    let clients =
        callers.filter_map(|caller| find(&evidence.snapshot.pods, &evidence.namespaces.own, &caller.from));
    way.pods.into_iter().chain(clients).collect()
}

fn selecting<'a>(
    pods: &[&'a Pod],
    evidence: Evidence<'a>,
) -> impl Iterator<Item = (&'a NetworkPolicy, &'a Pod)> {
    evidence.snapshot.policies.iter().filter_map(move |policy| {
        let selector = policy.spec.as_ref().and_then(|spec| spec.pod_selector.as_ref());
        let is_selected = |pod: &&&Pod| {
            pod.namespace() == policy.namespace() && selector.is_none_or(|own| matches(own, pod.labels()))
        };
        Some((policy, *pods.iter().find(is_selected)?))
    })
}
