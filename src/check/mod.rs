//! Step + facts + snapshot -> verdict.

mod answer;
mod facts;
mod field;
mod foresight;
mod objection;
mod placement;
mod reading;
mod reason;
pub mod service;
mod settling;
mod symptom;
mod truth;
mod verdict;
mod waits;

pub use answer::{compare, spell};
pub use facts::Facts;
pub use objection::{Objection, Patience, VERDICT_LIMIT};
pub use reason::Reason;
pub use service::policy::doubt_policies;
pub use service::table::{Listed, PodRow, PodTable};
pub use truth::{asks_control_plane, true_answer};
pub use verdict::{CheckResult, Outcome, Status, Verdict};
pub use waits::{awaited, pending};

use crate::diagnosis::range_stream::RangeStream;
use crate::snapshot::Snapshot;
use crate::support::language::t;
use crate::task::{Check, Expect, Namespaces, Task};
use objection::Judged;
use service::{alias, backed_by, manual, members, table, zones};

/// All that a check may look at.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub task: &'a Task,
    pub namespaces: &'a Namespaces,
    /// The one of them that the check at hand is about.
    pub namespace: &'a str,
    pub snapshot: &'a Snapshot,
    pub facts: &'a Facts,
    /// Read only where a question asks about it.
    pub control_plane: Option<&'a RangeStream>,
    /// What the learner typed.
    pub answer: Option<&'a str>,
}

impl Evidence<'_> {
    fn of(self, check: &Check) -> Self {
        Self { namespace: self.namespaces.pick(check.in_other_namespace), ..self }
    }

    fn elsewhere(self) -> Self {
        Self { namespace: self.namespaces.pick(true), ..self }
    }
}

/// Judges all that the API can show: one finding for each check, in order.
/// Checks that are made from inside a pod come back as [`Status::NotSent`].
pub fn judge(checks: &[Check], evidence: Evidence) -> Verdict {
    let finding = |check: &Check| CheckResult {
        check: check.id.clone(),
        status: if field::is_forgotten(check, evidence) {
            Status::Unsupported(t!("unchecked-forgotten"))
        } else {
            one(check, evidence.of(check))
                .map_or(Status::NotSent, |judged| judged.map_or_else(Status::Objected, Status::Passed))
        },
        table: table::table(check, evidence.of(check)),
        symptom: None,
    };
    let mut findings: Vec<CheckResult> = checks.iter().map(finding).collect();
    if findings.iter().any(CheckResult::has_failed)
        && evidence
            .facts
            .untouched
            .as_ref()
            .is_some_and(|digest| *digest == symptom::digest(checks, evidence))
    {
        for (check, finding) in checks.iter().zip(&mut findings).filter(|(_, finding)| finding.has_failed()) {
            finding.symptom = symptom::of(check, finding);
        }
    }
    Verdict { findings }
}

fn one(check: &Check, evidence: Evidence) -> Option<Judged<String>> {
    Some(match &check.expect {
        Expect::BackedBy(wanted) => backed_by::judge(wanted, evidence),
        Expect::AliasFor(wanted) => alias::judge(wanted, evidence),
        Expect::Manual(wanted) => manual::judge(wanted, evidence),
        Expect::Quarantined(wanted) => members::quarantined(wanted, evidence),
        Expect::OneTakenOut(wanted) => members::one_taken_out(wanted, evidence),
        Expect::Terminating(wanted) => members::terminating(wanted, evidence),
        Expect::SamePods(workload) => members::same_pods(workload, evidence),
        Expect::Healthy(backend) => members::healthy(backend, evidence),
        Expect::OwnZones => zones::own_zones(evidence),
        Expect::Hinted(service) => zones::hinted(service, evidence),
        Expect::Absent(object) => field::absent(object, evidence),
        Expect::Field(wanted) => field::judge(&check.id, wanted, evidence),
        Expect::Answer(question) => answer::judge(&check.id, question, evidence),
        Expect::Traffic(_) | Expect::Dns(_) => return None,
    })
}
