//! What a check must remember, because the learner's work can erase it from the cluster.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::service::{manual, policy};
use super::truth::{self, Answer};
use super::{Evidence, field, symptom};
use crate::model::workload::{Program, Workload, WorkloadRef, workloads};
use crate::snapshot::{Labels, Object, PodExt, serving_containers, within};
use crate::task::{Check, Expect, Field, Is, Members, Values};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// The workloads of the broken state, with the labels that their pods had.
    pub workloads: BTreeMap<WorkloadRef, Labels>,
    /// The same, of the other namespace.
    pub elsewhere: BTreeMap<WorkloadRef, Labels>,
    /// Those of them with a program of the task's own, which is taken to listen on the ports that it declares.
    pub unforeseeable: BTreeSet<WorkloadRef>,
    /// Each slice's version in the broken state.
    pub slices: BTreeMap<String, String>,
    /// The addresses that the stand-ins for outside hosts began with.
    pub hosts: BTreeSet<IpAddr>,
    /// The revisions of the NetworkPolicies of the broken state.
    pub policies: BTreeSet<String>,
    /// A digest of all that the learner can change, from when the step began.
    pub untouched: Option<String>,
    /// By check: what has to stay as it was.
    pub fields: BTreeMap<String, Vec<Value>>,
    /// By check: the true answer when its step began, in each form that it has.
    pub truths: BTreeMap<String, Vec<Answer>>,
    /// The questions that were answered rightly.
    pub answered: BTreeSet<String>,
    /// The UID of each pod that the step began with, by name.
    pub pods: BTreeMap<WorkloadRef, BTreeMap<String, String>>,
    /// Of the variables in the step's prose and checks.
    pub values: Values,
}

impl Facts {
    /// `checks` are those of every step.
    pub fn of_start(checks: &[Check], evidence: Evidence) -> Self {
        let labelled =
            |all: &[Workload]| all.iter().map(|own| (own.reference.clone(), own.labels().clone())).collect();
        let own = workloads(&evidence.namespaces.own, evidence.snapshot);
        let other = evidence
            .namespaces
            .other
            .as_ref()
            .map(|other| workloads(other, evidence.snapshot))
            .unwrap_or_default();
        // A pod that has finished can only be replaced, and then it is the learner's.
        let is_opaque = |own: &&Workload| {
            serving_containers(own.spec).any(|container| Program::run_by(container).is_none())
                && !own.pods().any(PodExt::is_finished)
        };
        let mut facts = Self {
            workloads: labelled(&own),
            elsewhere: labelled(&other),
            unforeseeable: own
                .iter()
                .chain(&other)
                .filter(is_opaque)
                .map(|own| own.reference.clone())
                .collect(),
            slices: slice_versions(evidence),
            policies: evidence.snapshot.policies.iter().map(policy::revision).collect(),
            ..Self::default()
        };
        for check in checks {
            if let Expect::Manual(wanted) = &check.expect {
                facts.hosts.extend(
                    manual::hosts(wanted, evidence.of(check))
                        .into_iter()
                        .flatten()
                        .flat_map(PodExt::addresses),
                );
            }
            if let Expect::Field(wanted @ Field { is: Is::Unchanged, .. }) = &check.expect {
                facts
                    .fields
                    .insert(check.id.clone(), field::values(wanted, evidence.of(check)).unwrap_or_default());
            }
        }
        for check in checks {
            if let Some(question) = check.question().filter(|question| question.as_of_start) {
                let truth = truth::read(question, Evidence { facts: &facts, ..evidence.of(check) });
                facts.truths.insert(check.id.clone(), truth);
            }
        }
        facts
    }

    /// The evidence's facts, with those of a step that begins now.
    pub fn of_step(checks: &[Check], evidence: Evidence) -> Self {
        let mut facts = Self { untouched: Some(symptom::digest(checks, evidence)), ..evidence.facts.clone() };
        for (check, evidence) in checks.iter().map(|check| (check, evidence.of(check))) {
            match &check.expect {
                Expect::Answer(question) if !question.as_of_start => {
                    // A step that begins again keeps what it knew, if that can no longer be seen.
                    let truth = Some(truth::read(question, evidence)).filter(|forms| !forms.is_empty());
                    facts.truths.extend(truth.map(|truth| (check.id.clone(), truth)));
                }
                Expect::SamePods(workload) | Expect::OneTakenOut(Members { workload, .. }) => {
                    let pods = Workload::find(workload, evidence.namespace, evidence.snapshot)
                        .map(|found| found.current);
                    let uids =
                        pods.into_iter().flatten().map(|pod| (pod.name().to_owned(), pod.uid().to_owned()));
                    facts.pods.insert(workload.clone(), uids.collect());
                }
                _ => {}
            }
        }
        facts
    }

    /// The evidence's facts, once its pods have all been made anew.
    pub fn of_new_pods(evidence: Evidence) -> Self {
        Self { slices: slice_versions(evidence), ..evidence.facts.clone() }
    }
}

impl Evidence<'_> {
    /// The workloads that this namespace began with.
    pub(super) fn known_workloads(&self) -> &BTreeMap<WorkloadRef, Labels> {
        if self.namespace == self.namespaces.own { &self.facts.workloads } else { &self.facts.elsewhere }
    }
}

fn slice_versions(evidence: Evidence) -> BTreeMap<String, String> {
    let slices = within(&evidence.snapshot.slices, &evidence.namespaces.own);
    slices
        .filter_map(|slice| Some((slice.name().to_owned(), slice.metadata.resource_version.clone()?)))
        .collect()
}
