//! What a check must remember, because the learner's work can erase it from the cluster.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::guards::Guarded;
use super::kind::kind_of;
use super::service::policy;
use super::truth::Answer;
use super::{Evidence, symptom};
use crate::model::rbac::Request;
use crate::model::workload::{Program, Workload, WorkloadRef, workloads};
use crate::snapshot::{Labels, Object, PodExt, serving_containers, within};
use crate::task::{Check, Values};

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
    /// By namespace.
    pub guarded: BTreeMap<String, Guarded>,
    /// By what is observed: its values in the broken state, where a rule looks back at them.
    pub observed: BTreeMap<String, serde_json::Map<String, Value>>,
    /// What cluster-wide bindings gave every account in the broken state.
    pub common_rights: Option<Vec<Request>>,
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
        // A question may ask what the other checks make of the broken state.
        let (questions, others): (Vec<&Check>, _) =
            checks.iter().partition(|check| check.question().is_some());
        for group in [others, questions] {
            let known = facts.clone();
            for check in group {
                kind_of(check).remember_start(
                    &check.id,
                    Evidence { facts: &known, ..evidence.of(check) },
                    &mut facts,
                );
            }
        }
        facts
    }

    /// The evidence's facts, with those of a step that begins now.
    pub fn of_step(checks: &[Check], evidence: Evidence) -> Self {
        let mut facts = Self { untouched: Some(symptom::digest(checks, evidence)), ..evidence.facts.clone() };
        for check in checks {
            kind_of(check).remember_step(&check.id, evidence.of(check), &mut facts);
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
