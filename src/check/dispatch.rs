//! The one place that says which kind a check is.

use std::collections::BTreeSet;
use std::time::Duration;

use super::kind::{CheckKind, Read};
use super::objection::Judged;
use super::service::{alias, backed_by, members, zones};
use super::{DryRun, Evidence, Status, field, script};
use crate::snapshot::Snapshot;
use crate::task::{Check, Expect};

pub(super) fn kind_of(check: &Check) -> Box<dyn CheckKind + '_> {
    match &check.expect {
        Expect::Holds(wanted) => Box::new(wanted),
        Expect::Guards(wanted) => Box::new(wanted),
        Expect::Access(wanted) => Box::new(wanted),
        Expect::Admission(wanted) => Box::new(wanted),
        Expect::Exec(wanted) => Box::new(wanted),
        Expect::Script(wanted) => Box::new(wanted),
        Expect::Unchecked => Box::new(script::Unchecked),
        Expect::Drill(wanted) => Box::new(wanted),
        Expect::Connects(wanted) => Box::new(wanted),
        Expect::Field(wanted) => Box::new(wanted),
        Expect::Absent(object) => Box::new(field::Absent(object)),
        Expect::Answer(question) => Box::new(question),
        Expect::BackedBy(wanted) => Box::new(OfSnapshot(wanted, backed_by::judge)),
        Expect::AliasFor(wanted) => Box::new(OfSnapshot(wanted, alias::judge)),
        Expect::Manual(wanted) => Box::new(wanted),
        Expect::Traffic(wanted) | Expect::Dns(wanted) => Box::new(wanted),
        Expect::Quarantined(wanted) => Box::new(OfSnapshot(wanted, members::quarantined)),
        Expect::OneTakenOut(wanted) => Box::new(members::OneTakenOut(wanted)),
        Expect::Terminating(wanted) => Box::new(OfSnapshot(wanted, members::terminating)),
        Expect::SamePods(workload) => Box::new(members::SamePods(workload)),
        Expect::Healthy(backend) => Box::new(OfSnapshot(backend, members::healthy)),
        Expect::OwnZones => Box::new(OfSnapshot(&(), |(), evidence| zones::own_zones(evidence))),
        Expect::Hinted(service) => Box::new(OfSnapshot(service.as_str(), zones::hinted)),
    }
}

/// A kind that needs only a snapshot, and has no facts of its own.
struct OfSnapshot<'a, T: ?Sized>(&'a T, fn(&T, Evidence) -> Judged<String>);

impl<T: ?Sized> CheckKind for OfSnapshot<'_, T> {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn judge(&self, _id: &str, evidence: Evidence) -> Status {
        self.1(self.0, evidence).into()
    }
}

/// All that these checks need besides a snapshot, each once.
pub fn reads<'a>(checks: impl IntoIterator<Item = &'a Check>) -> BTreeSet<Read> {
    let all: BTreeSet<Read> = checks.into_iter().flat_map(|check| kind_of(check).reads()).collect();
    let is_covered = |read: &Read| {
        read.of_kind().is_some_and(Snapshot::always_has)
            || matches!(read, Read::Object { kind, .. } if all.contains(&Read::Kind(kind.clone())))
    };
    all.iter().filter(|read| !is_covered(read)).cloned().collect()
}

pub fn dry_runs(checks: &[Check], evidence: Evidence) -> Vec<DryRun> {
    checks.iter().flat_map(|check| kind_of(check).dry_runs(&check.id, evidence.of(check))).collect()
}

pub fn lasting(check: &Check) -> Duration {
    kind_of(check).lasting()
}

pub fn asks_control_plane(check: &Check) -> bool {
    reads([check]).contains(&Read::ControlPlane)
}

/// Whether the learner's files are judged, and not only the cluster.
pub fn reads_files(task: &crate::task::Task) -> bool {
    let checks = task.spec.steps.iter().flat_map(|step| &step.checks);
    reads(checks).iter().any(|read| matches!(read, Read::Kustomized(_)))
}
