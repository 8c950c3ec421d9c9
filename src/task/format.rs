//! `task.yaml`. Every choice is a map with one key, so a new kind of check or action is a new key,
//! and files written for this version stay valid.

use std::fmt;

use serde::Deserialize;

use crate::snapshot::{Labels, Protocol, Version};
use crate::workload::WorkloadRef;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub version: u32,
    #[serde(default)]
    pub needs: Needs,
    /// What solving the task takes, in its namespace.
    pub permissions: Vec<Permission>,
    pub start: Vec<Action>,
    /// The code with which the first step is refused once the start is complete.
    pub symptom: Option<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Needs {
    pub nodes: usize,
    pub dual_stack: bool,
    /// The oldest release that will do.
    pub kubernetes: Option<Version>,
    /// Hundreds of pods, which then run on a simulated node; see `$workload: fleet`.
    pub many_pods: bool,
    /// It changes Nodes or takes host ports, and so cannot share a cluster.
    pub exclusive: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Permission {
    /// As kubectl spells them: `services`, `deployments.apps`, `pods/exec`.
    pub resources: Vec<String>,
    pub verbs: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Action {
    /// Creates the objects of a file in the task's folder.
    Apply(String),
    Patch {
        object: ObjectRef,
        merge: serde_json::Value,
    },
    Delete(ObjectRef),
    Wait(Wait),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Wait {
    Ready(WorkloadRef),
    Running(WorkloadRef),
    Finished(WorkloadRef),
    /// The controllers have caught up with this Service.
    Published(String),
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready(workload) => write!(f, "{workload} to be ready"),
            Self::Running(workload) => write!(f, "{workload} to run"),
            Self::Finished(workload) => write!(f, "{workload} to finish"),
            Self::Published(service) => write!(f, "the endpoints of Service {service}"),
        }
    }
}

/// Written `service/api`. The name may hold a variable.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct ObjectRef {
    pub kind: String,
    pub name: String,
}

impl TryFrom<String> for ObjectRef {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts = text.split_once('/').filter(|(kind, name)| !kind.is_empty() && !name.is_empty());
        let (kind, name) = parts.ok_or_else(|| format!("`{text}` is not KIND/NAME"))?;
        Ok(Self { kind: kind.to_owned(), name: name.to_owned() })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    pub points: u32,
    pub checks: Vec<Check>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub id: String,
    /// It must still hold in later steps.
    #[serde(default)]
    pub keep: bool,
    pub expect: Expect,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Expect {
    BackedBy(BackedBy),
    Traffic(Traffic),
}

/// The Service leads to the pods of these workloads, to all of them and to nothing else.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BackedBy {
    pub service: String,
    /// The ports that clients use. Where they lead follows from where the pods listen.
    pub ports: Vec<WantedPort>,
    pub workloads: Vec<Backend>,
    #[serde(default)]
    pub headless: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WantedPort {
    pub port: u16,
    #[serde(default)]
    pub protocol: Protocol,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backend {
    pub name: WorkloadRef,
    /// At least this many.
    #[serde(default = "one")]
    pub replicas: usize,
    /// Labels that the task says are right, and so must stay on the pods.
    #[serde(default)]
    pub labels: Labels,
}

fn one() -> usize {
    1
}

/// A request through the Service is answered by a pod that the step's `backedBy` check intends.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Traffic {
    pub service: String,
    /// A pod that the start applies.
    pub from: String,
}
