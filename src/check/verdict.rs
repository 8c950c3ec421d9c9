//! What the checks of a step come to.

use super::objection::Judged;
use super::{Objection, Patience, PodTable, Reason};
use crate::support::language::{Phrase, phrase, t};

#[derive(Clone, Debug)]
pub enum Status {
    /// With what was seen.
    Passed(String),
    Objected(Objection),
    /// A request is sent only once the API shows that every endpoint is an intended pod.
    NotSent,
    /// It is tried only once the other checks pass. With what will be done then.
    Deferred(String),
    /// The cluster cannot do what this part needs, and the step can pass without it.
    Unsupported(String),
}

#[derive(Clone, Debug)]
pub struct CheckResult {
    pub check: String,
    pub status: Status,
    pub table: Option<PodTable>,
    /// For the learner, in place of the reason, until they have changed something.
    pub symptom: Option<String>,
    /// The last lines of a script that has refused.
    pub output: Vec<String>,
}

impl CheckResult {
    /// The reason that stands, as opposed to one that was still being waited out.
    pub fn reason(&self) -> Option<&Reason> {
        match &self.status {
            Status::Objected(Objection { reason, patience: Patience::None }) => Some(reason),
            _ => None,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.reason().is_some_and(|reason| !reason.is_cluster_fault())
    }

    pub fn message(&self) -> String {
        match &self.status {
            Status::Passed(text) | Status::Deferred(text) | Status::Unsupported(text) => text.clone(),
            Status::NotSent => t!("unchecked-not-sent"),
            Status::Objected(Objection { reason, patience: Patience::None }) => reason.to_string(),
            Status::Objected(Objection { reason, .. }) => t!("still-waiting", what = reason.awaited()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    CouldNotCheck,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub findings: Vec<CheckResult>,
}

impl Verdict {
    /// Why one without an objection has not passed.
    pub const NOT_SENT: &Phrase = &phrase!("grading-not-sent");

    pub fn objections(&self) -> impl Iterator<Item = &Objection> {
        self.findings.iter().filter_map(|finding| match &finding.status {
            Status::Objected(objection) => Some(objection),
            _ => None,
        })
    }

    /// The objection that settles the verdict soonest.
    pub fn objection(&self) -> Option<&Objection> {
        self.objections().min_by_key(|objection| objection.rank())
    }

    /// Ends the waiting: this becomes the reason of the check that was being waited for.
    pub fn overrule(&mut self, reason: &Reason) {
        let awaited = self.objection().cloned();
        let is_awaited = |finding: &&mut CheckResult| match &finding.status {
            Status::Objected(objection) => Some(objection) == awaited.as_ref(),
            _ => awaited.is_none(),
        };
        if let Some(finding) = self.findings.iter_mut().find(is_awaited) {
            finding.status = Status::Objected(reason.clone().into());
        }
    }

    /// Nothing was found wrong, and nothing could have been.
    pub fn is_unchecked(&self) -> bool {
        self.objection().is_some() && self.objections().all(|own| own.reason == Reason::NoVerifier {})
    }

    pub fn outcome(&self) -> Outcome {
        match self.objection() {
            Some(objection) if objection.reason.is_cluster_fault() => Outcome::CouldNotCheck,
            Some(_) => Outcome::Failed,
            None if self
                .findings
                .iter()
                .any(|finding| matches!(finding.status, Status::NotSent | Status::Deferred(_))) =>
            {
                Outcome::CouldNotCheck
            }
            None => Outcome::Passed,
        }
    }
}

impl From<Judged<String>> for Status {
    fn from(judged: Judged<String>) -> Self {
        judged.map_or_else(Self::Objected, Self::Passed)
    }
}
