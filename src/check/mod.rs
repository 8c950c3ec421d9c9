//! Step + facts + snapshot -> verdict.

mod alias;
mod answer;
mod backed_by;
mod facts;
mod field;
mod foresight;
mod manual;
mod members;
mod objection;
mod placement;
mod policy;
mod ports;
mod publication;
mod reading;
mod reason;
mod selection;
mod settling;
mod shape;
mod symptom;
mod table;
pub mod traffic;
pub mod trial;
mod truth;
mod verdict;
mod waits;
mod zones;

pub use answer::{compare, spell};
pub use facts::Facts;
pub use objection::{Objection, Patience, VERDICT_LIMIT};
pub use policy::doubt_policies;
pub use reason::Reason;
pub use table::{Listed, PodRow, PodTable};
pub use truth::{asks_control_plane, true_answer};
pub use verdict::{Finding, Outcome, Status, Verdict};
pub use waits::{awaited, pending};

use crate::diagnosis::range_stream::RangeStream;
use crate::snapshot::Snapshot;
use crate::support::language::t;
use crate::task::{Check, Expect, Namespaces, Task};
use objection::Judged;

/// All that a check may look at.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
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

impl Scene<'_> {
    fn of(self, check: &Check) -> Self {
        Self { namespace: self.namespaces.pick(check.in_other_namespace), ..self }
    }

    fn elsewhere(self) -> Self {
        Self { namespace: self.namespaces.pick(true), ..self }
    }
}

/// Judges all that the API can show: one finding for each check, in order.
/// Checks that are made from inside a pod come back as [`Status::NotSent`].
pub fn judge(checks: &[Check], scene: Scene) -> Verdict {
    let finding = |check: &Check| Finding {
        check: check.id.clone(),
        status: if field::is_forgotten(check, scene) {
            Status::Unsupported(t!("unchecked-forgotten"))
        } else {
            one(check, scene.of(check))
                .map_or(Status::NotSent, |judged| judged.map_or_else(Status::Objected, Status::Passed))
        },
        table: table::table(check, scene.of(check)),
        symptom: None,
    };
    let mut findings: Vec<Finding> = checks.iter().map(finding).collect();
    if findings.iter().any(Finding::has_failed)
        && scene.facts.untouched.as_ref().is_some_and(|digest| *digest == symptom::digest(checks, scene))
    {
        for (check, finding) in checks.iter().zip(&mut findings).filter(|(_, finding)| finding.has_failed()) {
            finding.symptom = symptom::of(check, finding);
        }
    }
    Verdict { findings }
}

fn one(check: &Check, scene: Scene) -> Option<Judged<String>> {
    Some(match &check.expect {
        Expect::BackedBy(wanted) => backed_by::judge(wanted, scene),
        Expect::AliasFor(wanted) => alias::judge(wanted, scene),
        Expect::Manual(wanted) => manual::judge(wanted, scene),
        Expect::Quarantined(wanted) => members::quarantined(wanted, scene),
        Expect::OneTakenOut(wanted) => members::one_taken_out(wanted, scene),
        Expect::Terminating(wanted) => members::terminating(wanted, scene),
        Expect::SamePods(workload) => members::same_pods(workload, scene),
        Expect::Healthy(backend) => members::healthy(backend, scene),
        Expect::OwnZones => zones::own_zones(scene),
        Expect::Hinted(service) => zones::hinted(service, scene),
        Expect::Absent(object) => field::absent(object, scene),
        Expect::Field(wanted) => field::judge(&check.id, wanted, scene),
        Expect::Answer(question) => answer::judge(&check.id, question, scene),
        Expect::Traffic(_) | Expect::Dns(_) => return None,
    })
}
