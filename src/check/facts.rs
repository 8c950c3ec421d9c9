//! What a check must remember, because the learner's work can erase it from the cluster.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use k8s_openapi::api::core::v1::Container;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Evidence;
use crate::model::rbac::Request;
use crate::model::workload::WorkloadRef;
use crate::snapshot::Labels;
use crate::task::Values;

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

/// The values of each part of a question.
pub type Answer = Vec<BTreeSet<String>>;

/// What the start left, by namespace.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Guarded {
    pub(super) workloads: BTreeMap<WorkloadRef, Original>,
    /// A digest of each; `None` for one that was not there.
    pub(super) bystanders: BTreeMap<String, Option<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Original {
    pub(super) uid: String,
    pub(super) replicas: usize,
    pub(super) containers: Vec<Container>,
    /// A digest of the app's program, if its namespace had that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) app: Option<String>,
}

impl Evidence<'_> {
    /// The workloads that this namespace began with.
    pub(super) fn known_workloads(&self) -> &BTreeMap<WorkloadRef, Labels> {
        if self.namespace == self.namespaces.own { &self.facts.workloads } else { &self.facts.elsewhere }
    }
}
