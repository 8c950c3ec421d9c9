//! Step + facts + snapshot -> verdict.

mod backed_by;
mod facts;
mod objection;
mod ports;
mod publication;
mod reason;
mod selection;
mod settling;
mod shape;
mod simulated;
mod table;
pub mod traffic;
mod waits;

pub use facts::Facts;
pub use objection::{Objection, Patience};
pub use reason::Reason;
pub use table::{Listed, PodRow, PodTable};
pub use waits::pending;

use crate::snapshot::Snapshot;
use crate::task::{Check, Expect};

/// All that a check may look at.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub namespace: &'a str,
    pub snapshot: &'a Snapshot,
    pub facts: &'a Facts,
}

#[derive(Clone, Debug)]
pub enum Status {
    /// With what was seen.
    Passed(String),
    Objected(Objection),
    /// A request is sent only once the API shows that every endpoint is an intended pod.
    NotSent,
    /// The cluster cannot do what this part needs, and the step can pass without it.
    Unsupported(String),
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub check: String,
    pub status: Status,
    pub table: Option<PodTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    CouldNotCheck,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub findings: Vec<Finding>,
}

impl Verdict {
    pub fn objections(&self) -> impl Iterator<Item = &Objection> {
        self.findings.iter().filter_map(|finding| match &finding.status {
            Status::Objected(objection) => Some(objection),
            _ => None,
        })
    }

    /// The objection that settles the verdict soonest.
    pub fn objection(&self) -> Option<&Objection> {
        self.objections().min_by_key(|objection| objection.patience)
    }

    /// Ends the waiting: this becomes the reason of the check that was being waited for.
    pub fn overrule(&mut self, reason: &Reason) {
        let awaited = self.objection().cloned();
        let is_awaited = |finding: &&mut Finding| match &finding.status {
            Status::Objected(objection) => Some(objection) == awaited.as_ref(),
            _ => awaited.is_none(),
        };
        if let Some(finding) = self.findings.iter_mut().find(is_awaited) {
            finding.status = Status::Objected(reason.clone().into());
        }
    }

    pub fn outcome(&self) -> Outcome {
        match self.objection() {
            Some(objection) if objection.reason.is_cluster_fault() => Outcome::CouldNotCheck,
            Some(_) => Outcome::Failed,
            None if self.findings.iter().any(|finding| matches!(finding.status, Status::NotSent)) => {
                Outcome::CouldNotCheck
            }
            None => Outcome::Passed,
        }
    }
}

/// Judges all that the API can show: one finding for each check, in order, and then any caveats.
/// Traffic checks come back as [`Status::NotSent`].
pub fn judge(checks: &[&Check], scene: Scene) -> Verdict {
    let finding = |check: &&Check| {
        let (status, table) = match &check.expect {
            Expect::BackedBy(wanted) => (
                backed_by::judge(wanted, scene).map_or_else(Status::Objected, Status::Passed),
                Some(table::table(wanted, scene)),
            ),
            Expect::Traffic(_) => (Status::NotSent, None),
        };
        Finding { check: check.id.clone(), status, table }
    };
    let mut findings: Vec<Finding> = checks.iter().map(finding).collect();
    let caveat = |(check, finding): (&&Check, &Finding)| match (&check.expect, &finding.status) {
        (Expect::BackedBy(wanted), Status::Passed(_)) => simulated::caveat(&check.id, wanted, scene),
        _ => None,
    };
    let caveats: Vec<Finding> = checks.iter().zip(&findings).filter_map(caveat).collect();
    findings.extend(caveats);
    Verdict { findings }
}
