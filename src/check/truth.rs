//! Reads the true answer to a question from the cluster.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::api::discovery::v1::EndpointSlice;
use serde_json::{Value, json};

use super::facts::Answer;
use super::service::{backed_by, traffic};
use super::{Evidence, Read, Status, observation};
use crate::diagnosis::metrics::Metrics;
use crate::diagnosis::range_stream::{Gate, RangeStream};
use crate::model::membership::{self, SliceEntry, selects};
use crate::model::workload::{Workload, WorkloadRef};
use crate::snapshot::{Labels, Object, PodExt, ServiceExt, find};
use crate::task::{Bindings, Check, Clients, Copies, Members, Query, Question, Truth, plain};

/// How an object's size is measured.
#[derive(Clone, Copy)]
enum Form {
    /// As the API server sends it.
    Compact,
    /// As `kubectl get -o json` prints it.
    Indented,
    /// As `jq` prints that.
    Shallow,
}

pub(super) fn reads(truth: &Truth) -> Vec<Read> {
    match truth {
        Truth::KubernetesVersion
        | Truth::EtcdVersion
        | Truth::StreamsLists
        | Truth::StreamGate
        | Truth::TooOldToStream => vec![Read::ControlPlane],
        Truth::Computed(computed) => observation::reads(&computed.observe),
        other => Vec::from_iter(other.kind().map(Read::kind)),
    }
}

/// Every answer that is right: the one of now, and then the one of when the step began.
pub(super) fn accepted(check: &str, question: &Question, evidence: Evidence) -> Vec<Answer> {
    let now = if question.as_of_start { Vec::new() } else { read(question, evidence) };
    // One that was stored before the question got other parts answers something else.
    let stored = evidence.facts.truths.get(check).into_iter().flatten();
    now.into_iter().chain(stored.filter(|own| own.len() == question.parts.len()).cloned()).collect()
}

pub fn true_answer(check: &Check, evidence: Evidence) -> Option<Answer> {
    accepted(&check.id, check.question()?, evidence.of(check)).into_iter().next()
}

/// Nothing, if the cluster does not show it.
pub(super) fn read(question: &Question, evidence: Evidence) -> Vec<Answer> {
    let in_form =
        |form: &Form| question.parts.iter().map(|part| known(&part.truth, *form, evidence)).collect();
    forms(question.parts.iter().map(|part| &part.truth)).iter().filter_map(in_form).collect()
}

/// The values of one truth now.
pub(super) fn in_each_form(truth: &Truth, evidence: Evidence) -> Vec<BTreeSet<String>> {
    forms([truth]).iter().filter_map(|form| known(truth, *form, evidence)).collect()
}

fn forms<'a>(truths: impl IntoIterator<Item = &'a Truth>) -> &'static [Form] {
    let is_size = |truth| {
        matches!(truth, &Truth::EndpointsBytes(_) | &Truth::SliceBytes(_) | &Truth::AllSlicesBytes(_))
    };
    if truths.into_iter().any(is_size) {
        &[Form::Compact, Form::Indented, Form::Shallow]
    } else {
        &[Form::Compact]
    }
}

fn known(truth: &Truth, form: Form, evidence: Evidence) -> Option<BTreeSet<String>> {
    let values: BTreeSet<String> = values(truth, form, evidence)?.into_iter().collect();
    (!values.is_empty() || truth.can_be_empty()).then_some(values)
}

fn values(truth: &Truth, form: Form, evidence: Evidence) -> Option<Vec<String>> {
    let one = |value: String| Some(vec![value]);
    let version = |text: &String| text.trim_start_matches('v').split(['-', '+']).next().map(str::to_owned);
    match truth {
        Truth::Is(values) => Some(values.iter().map(plain).collect()),
        Truth::Computed(computed) => {
            let bindings = Bindings::new(&observation::values(&computed.observe, evidence));
            match computed.value.compile().and_then(|own| own.evaluate(&bindings)).ok()? {
                Value::Array(items) => Some(items.iter().map(plain).collect()),
                value => one(plain(&value)),
            }
        }
        Truth::Values(query) => Some(found(query, evidence).iter().map(plain).collect()),
        Truth::Count(query) => one(found(query, evidence).len().to_string()),
        Truth::Longest(query) => {
            one(found(query, evidence).iter().filter_map(Value::as_array).map(Vec::len).max()?.to_string())
        }
        Truth::Misplaced { service, workloads } => misplaced(service, workloads, evidence),
        Truth::MissingKeys(members) => missing_keys(members, evidence),
        Truth::CutOff(wanted) => Some(
            reached(wanted, evidence)?
                .into_iter()
                .filter(|(_, pods)| pods.is_empty())
                .map(|(client, _)| client)
                .collect(),
        ),
        Truth::ReachedFrom(wanted) => {
            Some(reached(wanted, evidence)?.into_iter().flat_map(|(_, pods)| pods).collect())
        }
        Truth::FollowsReadiness(service) => follows_readiness(service, evidence),
        Truth::ChangedSlices(service) => Some(
            slices(service, evidence)?
                .into_iter()
                .filter(|slice| has_changed(slice, evidence))
                .map(|slice| slice.name().to_owned())
                .collect(),
        ),
        Truth::EndpointsBytes(copies) => {
            let endpoints = find(&evidence.snapshot.endpoints, evidence.namespace, &copies.service)?;
            one(size(json!(endpoints), form, copies).to_string())
        }
        Truth::SliceBytes(copies) => {
            let all = slices(&copies.service, evidence)?;
            let largest = all.iter().max_by_key(|slice| slice.endpoints.as_ref().map(Vec::len));
            let sent = all.iter().filter(|slice| has_changed(slice, evidence)).chain(largest);
            Some(sent.map(|slice| size(json!(slice), form, copies).to_string()).collect())
        }
        Truth::AllSlicesBytes(copies) => {
            let all = slices(&copies.service, evidence)?;
            one(all.iter().map(|slice| size(json!(slice), form, copies)).sum::<u64>().to_string())
        }
        Truth::StreamObstacle(report) => stream_obstacles(report, evidence),
        Truth::KubernetesVersion => one(version(evidence.control_plane?.kubernetes.as_ref()?)?),
        Truth::EtcdVersion => one(version(evidence.control_plane?.etcd.as_ref()?)?),
        Truth::StreamsLists => one(evidence.control_plane?.in_use?.to_string()),
        Truth::StreamGate => one(stream_gate(evidence.control_plane?)?.to_owned()),
        Truth::TooOldToStream => one(too_old(evidence.control_plane?)?.to_owned()),
        Truth::RefusedServices(step) => refused_services(step, evidence),
        Truth::Drawn(target) => {
            Some(evidence.task.deal.as_ref()?.faults.get(target).into_iter().flatten().cloned().collect())
        }
    }
}

fn found(query: &Query, evidence: Evidence) -> Vec<Value> {
    let mut objects = evidence.snapshot.json_objects(&query.kind, evidence.namespace, query.name.as_deref());
    let labels = |object: &Value| {
        serde_json::from_value::<Labels>(object["metadata"]["labels"].clone()).unwrap_or_default()
    };
    objects.retain(|object| selects(&query.labels, &labels(object)));
    if let Some(filter) = &query.filter {
        objects = filter.keep(objects);
    }
    objects.iter().flat_map(|object| query.path.find(object)).collect()
}

fn entries(service: &str, evidence: Evidence) -> Option<BTreeSet<SliceEntry>> {
    Some(
        membership::published(backed_by::service(service, evidence).ok()?, evidence.snapshot).slice_entries(),
    )
}

fn misplaced(service: &str, workloads: &[WorkloadRef], evidence: Evidence) -> Option<Vec<String>> {
    let listed: BTreeSet<String> =
        entries(service, evidence)?.into_iter().filter_map(|entry| Some(entry.pod?.name)).collect();
    let found = workloads
        .iter()
        .filter_map(|workload| Workload::find(workload, evidence.namespace, evidence.snapshot));
    let intended = found
        .flat_map(|workload| workload.pods().map(|pod| pod.name().to_owned()).collect::<Vec<_>>())
        .collect();
    Some(listed.symmetric_difference(&intended).cloned().collect())
}

fn missing_keys(Members { service, workload }: &Members, evidence: Evidence) -> Option<Vec<String>> {
    let (selector, workload) = (
        backed_by::service(service, evidence).ok()?.selector()?,
        Workload::find(workload, evidence.namespace, evidence.snapshot)?,
    );
    Some(selector.keys().filter(|key| workload.pods().any(|pod| pod.label(key).is_none())).cloned().collect())
}

/// Each client, with the pods that it reaches.
fn reached(wanted: &Clients, evidence: Evidence) -> Option<Vec<(String, BTreeSet<String>)>> {
    let service = backed_by::service(&wanted.service, evidence).ok()?;
    let of = |name: &String| {
        Some((
            name.clone(),
            traffic::reached(service, find(&evidence.snapshot.pods, evidence.namespace, name)?, evidence),
        ))
    };
    wanted.clients.iter().map(of).collect()
}

fn follows_readiness(service: &str, evidence: Evidence) -> Option<Vec<String>> {
    let entries = entries(service, evidence).filter(|entries| !entries.is_empty())?;
    let is_ready = |entry: &SliceEntry| {
        find(&evidence.snapshot.pods, evidence.namespace, &entry.pod.as_ref()?.name).map(Pod::is_ready)
    };
    let agrees = |condition: fn(&SliceEntry) -> bool| {
        entries.iter().all(|entry| is_ready(entry) == Some(condition(entry)))
    };
    let conditions = [("ready", agrees(|entry| entry.ready)), ("serving", agrees(|entry| entry.serving))];
    Some(conditions.into_iter().filter(|(_, agrees)| *agrees).map(|(name, _)| name.to_owned()).collect())
}

fn slices<'a>(service: &str, evidence: Evidence<'a>) -> Option<Vec<&'a EndpointSlice>> {
    let published = membership::published(backed_by::service(service, evidence).ok()?, evidence.snapshot);
    Some(published.slices.iter().map(|slice| slice.object).collect())
}

fn has_changed(slice: &EndpointSlice, evidence: Evidence) -> bool {
    evidence.facts.slices.get(slice.name()) != slice.metadata.resource_version.as_ref()
}

fn size(mut object: Value, form: Form, copies: &Copies) -> u64 {
    let mut indented = |times: usize| {
        object["metadata"].as_object_mut().map(|metadata| metadata.remove("managedFields"));
        let length =
            |line: &str| line.trim_start().len() + times * (line.len() - line.trim_start().len()) + 1;
        format!("{object:#}").lines().map(length).sum()
    };
    let bytes: usize = match form {
        // kubectl indents by four spaces, where this indents by two.
        Form::Indented => indented(2),
        Form::Shallow => indented(1),
        Form::Compact => object.to_string().len(),
    };
    bytes as u64 * u64::from(copies.times)
}

fn stream_gate(found: &RangeStream) -> Option<&'static str> {
    match found.gate {
        Gate::On => Some("on"),
        Gate::Off => Some("off"),
        Gate::Absent => Some("absent"),
        // Metrics that list no gates do not list this one.
        Gate::Unknown => found.list_stream_count.map(|_| "absent"),
    }
}

fn too_old(found: &RangeStream) -> Option<&'static str> {
    let is_old = |code| found.obstacles.iter().any(|obstacle| obstacle.code == code);
    let is_known = found.in_use == Some(true) || (found.kubernetes.is_some() && found.etcd.is_some());
    is_known.then(|| match (is_old("kubernetes-too-old"), is_old("etcd-too-old")) {
        (true, true) => "both",
        (true, false) => "kubernetes",
        (false, true) => "etcd",
        (false, false) => "neither",
    })
}

fn stream_obstacles(report: &str, evidence: Evidence) -> Option<Vec<String>> {
    let report = evidence.snapshot.json_object("configmap", evidence.namespace, report)?;
    let found = RangeStream::judge(Metrics::parse(report["data"]["metrics"].as_str()?).ok()?);
    if found.in_use? {
        return Some(vec!["streams".to_owned()]);
    }
    Some(
        found
            .obstacles
            .iter()
            .filter_map(|obstacle| obstacle.code.split('-').next())
            .map(str::to_owned)
            .collect(),
    )
}

fn refused_services(step: &str, evidence: Evidence) -> Option<Vec<String>> {
    let checks = &evidence.task.spec.steps.iter().find(|own| own.id == step)?.checks;
    let findings = checks.iter().zip(super::judge(checks, evidence).findings);
    let refused = findings.filter(|(_, finding)| matches!(finding.status, Status::Objected(_)));
    Some(refused.filter_map(|(check, _)| check.service()).map(str::to_owned).collect())
}
