//! Step + facts + snapshot -> verdict.

mod access;
mod admission;
mod answer;
mod connection;
pub mod connects;
mod controllers;
mod dispatch;
pub mod drill;
mod dry_run;
pub mod exec;
mod facts;
mod field;
mod foresight;
mod guards;
mod holds;
mod kind;
mod objection;
mod observation;
mod placement;
mod pod_table;
mod reading;
mod reason;
mod remember;
mod rights;
pub mod script;
pub mod service;
mod settling;
mod stall;
mod symptom;
mod truth;
mod verdict;
mod waiting;
mod waits;

pub use answer::{compare, spell};
pub use controllers::POD_MAKERS;
pub use dispatch::{asks_control_plane, dry_runs, lasting, reads, reads_files};
pub use dry_run::{Decision, DryRun};
pub use facts::Facts;
pub use kind::Read;
pub use objection::{Objection, Patience, VERDICT_LIMIT};
pub use pod_table::{Listed, PodRow, PodTable};
pub use reason::Reason;
pub use rights::{kinds_read, permissions};
pub use service::policy::doubt_policies;
pub use stall::wanted_pods;
pub use truth::true_answer;
pub use verdict::{CheckResult, Outcome, Status, Verdict};
pub use waiting::{Next, Waiting};
pub use waits::{Pending, awaited, pending};

use crate::diagnosis::range_stream::RangeStream;
use crate::snapshot::Snapshot;
use crate::task::{Check, Namespaces, Task};
use dispatch::kind_of;
use service::table;

/// All that a check may look at.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub task: &'a Task,
    pub namespaces: &'a Namespaces,
    /// The one of them that the check at hand is about.
    pub namespace: &'a str,
    pub check: Option<&'a Check>,
    pub snapshot: &'a Snapshot,
    pub facts: &'a Facts,
    /// Read only where a question asks about it.
    pub control_plane: Option<&'a RangeStream>,
    pub decisions: &'a [(DryRun, Decision)],
    /// What the learner typed.
    pub answer: Option<&'a str>,
}

impl<'a> Evidence<'a> {
    fn of(self, check: &'a Check) -> Self {
        Self { namespace: self.namespaces.pick(check.in_other_namespace), check: Some(check), ..self }
    }

    /// Under which the check at hand keeps its facts. Its variables may have other values in a later step.
    fn key(self) -> String {
        self.check.map(|check| format!("{}/{}", check.step, check.id)).unwrap_or_default()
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
        status: kind_of(check).judge(&check.id, evidence.of(check)),
        table: table::table(check, evidence.of(check)),
        symptom: None,
        output: Vec::new(),
    };
    let mut verdict = Verdict { findings: checks.iter().map(finding).collect() };
    service::policy::refuse_cut_off(&mut verdict, checks, evidence);
    let mut findings = verdict.findings;
    if findings.iter().any(CheckResult::has_failed)
        && evidence
            .facts
            .untouched
            .as_ref()
            .is_some_and(|digest| *digest == symptom::digest(checks, evidence))
    {
        for (check, finding) in checks.iter().zip(&mut findings).filter(|(_, finding)| finding.has_failed()) {
            finding.symptom = symptom::of(check, finding, evidence);
        }
    }
    Verdict { findings }
}
