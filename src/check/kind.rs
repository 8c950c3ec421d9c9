//! What every kind of check does.

use std::time::Duration;

use super::{DryRun, Evidence, Facts, Status};
use crate::snapshot::{BuiltInKind, kind_named};
use crate::task::{Exec, Kustomized, NodeCommand, ObjectRef, Task};

/// Something to read besides what every snapshot has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Read {
    /// All of a kind: in the task's namespaces, or in the cluster if it is a cluster-wide kind.
    Kind(String),
    /// One cluster-wide object, since a borrowed cluster may not let anyone list them.
    Object {
        kind: String,
        name: String,
    },
    /// Whether the API server streams its lists.
    ControlPlane,
    /// The learner's files, as kustomize builds them.
    Kustomized(Kustomized),
    /// What a command gives in each pod of a workload.
    Exec(Exec),
    OnNode(NodeCommand),
}

impl Read {
    pub fn kind(name: &str) -> Self {
        Self::Kind(kind_named(name).to_lowercase())
    }

    pub fn object(object: &ObjectRef) -> Self {
        match BuiltInKind::named(&object.kind) {
            Some(known) if !known.is_namespaced => {
                Self::Object { kind: known.kind.to_lowercase(), name: object.name.clone() }
            }
            _ => Self::kind(&object.kind),
        }
    }

    pub fn of_kind(&self) -> Option<&str> {
        match self {
            Self::Kind(kind) | Self::Object { kind, .. } => Some(kind),
            Self::ControlPlane | Self::Kustomized(_) | Self::Exec(_) | Self::OnNode(_) => None,
        }
    }

    pub fn runs_a_command(&self) -> bool {
        matches!(self, Self::Exec(_) | Self::OnNode(_))
    }
}

/// `id` is the check's.
pub(super) trait CheckKind {
    fn reads(&self) -> Vec<Read>;

    /// What to ask the API server once the rest has been read.
    fn dry_runs(&self, _id: &str, _evidence: Evidence) -> Vec<DryRun> {
        Vec::new()
    }

    /// What judging it takes besides its reads: each a verb, and a kind or a resource such as `pods/exec`.
    fn rights(&self, _task: &Task) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Notes what it needs of the broken state.
    fn remember_start(&self, _id: &str, _evidence: Evidence, _facts: &mut Facts) {}

    /// The same, of the moment at which its step begins.
    fn remember_step(&self, _id: &str, _evidence: Evidence, _facts: &mut Facts) {}

    fn judge(&self, id: &str, evidence: Evidence) -> Status;

    /// How long it has to go on passing.
    fn lasting(&self) -> Duration {
        Duration::ZERO
    }
}
