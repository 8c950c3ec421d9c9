//! Snapshot -> why each Service has the endpoints that it has, as findings with stable codes.

mod alias;
mod case;
mod command;
mod detail;
pub mod fanout;
mod finding;
mod group;
mod index;
mod listing;
mod manual;
pub mod metrics;
mod near_miss;
mod ports;
pub mod range_stream;
mod readiness;
mod selector;
mod staleness;
mod strangers;
mod traffic;

pub use case::Case;
pub use detail::{PodDetail, RuleResult};
pub use finding::{Code, Finding, Severity};
pub use index::Index;
pub use listing::Listing;
pub use ports::label as port_label;

use k8s_openapi::api::core::v1::{Node, Service};

use crate::snapshot::{Object, ServiceExt, ViewPart};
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
            .map(|service| Case::new(service, earlier, None).differences);
        case.differences.retain(|difference| then.as_ref().is_some_and(|then| then.contains(difference)));
    }

    let mut findings = if service.is_external_name() {
        alias::findings(&case)
    } else if let Some(selector) = service.selector() {
        let mut findings = selector::findings(&case, selector);
        findings.extend(ports::findings(&case));
        findings.extend(readiness::findings(&case));
        findings.extend(strangers::findings(&case));
        findings
    } else {
        manual::findings(&case)
    };
    findings.extend(staleness::findings(&case));
    findings.extend(traffic::findings(&case));
    findings.extend(unseen(&case));
    findings.sort_by_key(|finding| finding.severity);
    Diagnosis { case, findings }
}

impl Diagnosis<'_> {
    pub fn health(&self) -> Health {
        if self.findings.first().is_some_and(|finding| finding.severity != Severity::Note) {
            Health::Faulty
        } else if self.case.is_in_the_dark() {
            Health::Unknown
        } else {
            Health::Healthy
        }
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

fn unseen(case: &Case) -> Option<Finding> {
    if case.unseen.is_empty() {
        return None;
    }
    let name = |kind: &ViewPart| match kind {
        ViewPart::Pods => t!("diagnosis-kind-pods"),
        ViewPart::Nodes => t!("diagnosis-kind-nodes"),
        ViewPart::OtherNamespaces => t!("diagnosis-kind-other-namespaces"),
        ViewPart::Slices | ViewPart::Endpoints => kind.to_string(),
    };
    let kinds = some_of(case.unseen.iter().map(name), 5);
    let mut sentences = vec![if case.snapshot().view.from_files {
        t!("diagnosis-unseen-in-files", kinds)
    } else {
        t!("diagnosis-unseen-forbidden", kinds)
    }];
    if case.uses_templates() {
        sentences.push(t!("diagnosis-unseen-pods"));
    }
    if case.unseen.contains(&ViewPart::Nodes) {
        sentences.push(t!("diagnosis-unseen-nodes"));
    }
    if case.unseen.contains(&ViewPart::Slices) && !case.is_in_the_dark() {
        sentences.push(t!("diagnosis-unseen-slices"));
    }
    Some(Finding::note(Code::NotSeen, sentences.join(" ")))
}
