//! Snapshot -> why each Service has the endpoints that it has, as findings with stable codes.

mod alias;
mod case;
mod command;
mod detail;
mod emptiness;
mod entrances;
pub mod fanout;
mod finding;
mod group;
mod index;
mod labels;
mod likeness;
mod listening;
mod listing;
mod manual;
pub mod metrics;
mod near_miss;
mod owners;
mod policies;
mod ports;
pub mod range_stream;
mod readiness;
mod remedy;
mod roots;
mod selector;
mod staleness;
mod strangers;
mod templates;
mod traffic;
mod unseen;
mod wants;

pub use case::Case;
pub use detail::{PodDetail, RuleResult};
pub use finding::{Code, Finding, Severity};
pub use index::Index;
pub use labels::hints_at_a_leader;
pub use listening::without_servers;
pub use listing::Listing;
pub use ports::label as port_label;
pub use unseen::unseen_in_cluster;
pub use wants::Wants;

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Node, Service};

use crate::snapshot::{Object, ServiceExt};
use crate::support::language::t;
use crate::support::text::some_of;

pub struct Diagnosis<'a> {
    pub case: Case<'a>,
    /// The most likely cause first.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Health {
    Healthy,
    /// Too little could be seen to tell.
    Unknown,
    Faulty,
}

/// `earlier` is a read from a moment before. With it, only a difference that lasted counts as one.
pub fn diagnose<'a>(
    service: &'a Service,
    index: &'a Index,
    earlier: Option<&Index>,
    from: Option<&'a Node>,
) -> Diagnosis<'a> {
    let mut case = Case::new(service, index, from);
    if let Some(earlier) = earlier.filter(|_| !case.differences.is_empty()) {
        let then = earlier
            .service(service.namespace(), service.name())
            .map(|service| BTreeSet::from_iter(Case::new(service, earlier, None).differences));
        case.differences.retain(|difference| then.as_ref().is_some_and(|then| then.contains(difference)));
    }

    let mut findings = if service.is_external_name() {
        alias::findings(&case)
    } else if let Some(selector) = service.selector() {
        let mut findings = selector::findings(&case, selector);
        findings.extend(ports::findings(&case));
        findings.extend(templates::findings(&case, selector));
        findings.extend(readiness::findings(&case));
        findings.extend(strangers::findings(&case));
        findings.extend(policies::findings(&case));
        findings.extend(owners::findings(&case));
        findings
    } else {
        manual::findings(&case)
    };
    findings.extend(staleness::findings(&case));
    findings.extend(traffic::findings(&case));
    if findings.iter().all(|finding| finding.severity == Severity::Note) {
        findings.extend(emptiness::finding(&case));
    }
    findings.extend(entrances::findings(&case));
    findings.extend(unseen::finding(&case));
    let mut findings: Vec<Finding> =
        findings.into_iter().map(|own| if own.object.is_some() { own } else { own.about(service) }).collect();
    findings.sort_by_key(|finding| finding.severity);
    Diagnosis { case, findings }
}

impl Diagnosis<'_> {
    pub fn health(&self) -> Health {
        if self.findings.first().is_some_and(|finding| finding.severity != Severity::Note) {
            Health::Faulty
        } else if self.case.is_in_the_dark() || self.case.shows_no_backend() {
            Health::Unknown
        } else {
            Health::Healthy
        }
    }

    /// It cannot be judged, because what it leads to is made outside these manifests. That is normal.
    pub fn is_excused(&self) -> bool {
        self.health() == Health::Unknown && !self.case.is_applied() && !self.case.is_in_the_dark()
    }

    /// The answer, in one sentence.
    pub fn summary(&self) -> String {
        let case = &self.case;
        match (self.health(), self.findings.first()) {
            (Health::Faulty, Some(first)) => first.message.clone(),
            (Health::Unknown, _) => t!("diagnosis-unknown"),
            (_, Some(note)) if note.code == Code::ExternalName => note.message.clone(),
            _ if case.uses_templates() => t!("diagnosis-fits-templates", groups = some_of(&case.groups, 3)),
            _ if case.groups.is_empty() => {
                t!("diagnosis-healthy", count = case.ready_members())
            }
            _ => {
                let serving =
                    case.groups.iter().filter(|group| group.pods.iter().any(|pod| case.is_ready(pod)));
                t!("diagnosis-healthy-from", count = case.ready_members(), groups = some_of(serving, 3))
            }
        }
    }
}
