//! Takes the facts of a start and of a step.

use std::collections::BTreeMap;

use super::dispatch::kind_of;
use super::service::policy;
use super::{Evidence, Facts, symptom};
use crate::model::workload::{Program, Workload, workloads};
use crate::snapshot::{Object, PodExt, serving_containers, within};
use crate::task::Check;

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

fn slice_versions(evidence: Evidence) -> BTreeMap<String, String> {
    let slices = within(&evidence.snapshot.slices, &evidence.namespaces.own);
    slices
        .filter_map(|slice| Some((slice.name().to_owned(), slice.metadata.resource_version.clone()?)))
        .collect()
}
