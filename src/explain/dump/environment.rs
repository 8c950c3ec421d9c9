//! Objects that are judged together, and where each was read.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use k8s_openapi::api::core::v1::Service;

use super::kustomize::{Build, Doubt};
use super::outline::Outline;
use super::remark::{Omission, PassedOver, Place};
use crate::diagnosis::{Code, Diagnosis, Finding, Health, Severity};
use crate::snapshot::{Object, ServiceExt, Snapshot};
use crate::support::language::t;

/// A cluster is one, with no origins.
#[derive(Default)]
pub struct Environment {
    pub snapshot: Snapshot,
    /// By kind, namespace and name. The namespace is empty for an object that names none.
    origins: HashMap<(String, String, String), Origin>,
    pub(super) unread_workloads: Vec<(Place, String)>,
    /// Among several environments, the folders that hold a workload. A Service elsewhere may be for any of them.
    pub(super) workload_folders: Option<HashSet<PathBuf>>,
}

struct Origin {
    place: Place,
    selector_line: Option<usize>,
    ports_line: Option<usize>,
    build: Option<Arc<Build>>,
}

/// The findings that say that the selector does not reach the right pods.
fn is_about_labels(code: Code) -> bool {
    matches!(
        code,
        Code::SelectorValueMismatch
            | Code::SelectorKeyMissing
            | Code::SelectorTooBroad
            | Code::SelectorNotInTemplate
            | Code::PodsInOtherNamespace
            | Code::NoPods
            | Code::NoSelectorNoEndpoints
    )
}

fn is_about_ports(code: Code) -> bool {
    matches!(
        code,
        Code::NamedPortMissing
            | Code::TargetPortNotDeclared
            | Code::ProtocolMismatch
            | Code::PortNameMismatch
            | Code::HeadlessPortNotMapped
    )
}

impl Environment {
    pub fn of(snapshot: Snapshot) -> Self {
        Self { snapshot, ..Self::default() }
    }

    pub(super) fn note(&mut self, object: &Outline, namespace: Option<&str>, build: Option<&Arc<Build>>) {
        let Outline { kind, name, place, selector_line, ports_line, .. } = object;
        self.origins.insert(
            (kind.clone(), namespace.unwrap_or(&object.namespace).to_owned(), name.clone()),
            Origin {
                place: place.clone(),
                selector_line: *selector_line,
                ports_line: *ports_line,
                build: build.cloned(),
            },
        );
    }

    fn origin(&self, kind: &str, namespace: &str, name: &str) -> Option<&Origin> {
        let under =
            |namespace: &str| self.origins.get(&(kind.to_owned(), namespace.to_owned(), name.to_owned()));
        under(namespace).or_else(|| under(""))
    }

    pub fn place_of(&self, service: &Service) -> Option<&Place> {
        self.origin("Service", service.namespace(), service.name()).map(|origin| &origin.place)
    }

    pub fn place_of_finding(&self, service: &Service, finding: &Finding) -> Option<Place> {
        let other = finding.object.as_ref().filter(|object| object.kind != "Service");
        if let Some(origin) =
            other.and_then(|object| self.origin(&object.kind, &object.namespace, &object.name))
        {
            return Some(origin.place.clone());
        }
        let origin = self.origin("Service", service.namespace(), service.name())?;
        let line = match finding.code {
            code if is_about_labels(code) => origin.selector_line,
            code if is_about_ports(code) => origin.ports_line,
            _ => None,
        };
        Some(line.map_or_else(|| origin.place.clone(), |line| origin.place.at(line)))
    }

    /// Why a verdict other than healthy cannot be trusted: what would mend it may be in what was not read.
    pub fn doubt(&self, diagnosis: &Diagnosis) -> Option<PassedOver> {
        let service = diagnosis.case.service;
        let origin = self.origin("Service", service.namespace(), service.name())?;
        let (name, health) = (service.name(), diagnosis.health());
        let explains = |doubt: Doubt| {
            let mut faults = diagnosis.findings.iter().filter(|finding| finding.severity != Severity::Note);
            (health == Health::Faulty || (health == Health::Unknown && doubt.labels))
                && faults.all(|fault| match fault.code {
                    code if is_about_labels(code) => doubt.labels,
                    Code::NetworkPolicyBlocksPort => doubt.ports || doubt.policies,
                    _ => doubt.ports,
                })
        };
        let passed_over = |message| PassedOver::new(Omission::NotJudged, origin.place.clone(), message);
        if let Some(build) = &origin.build
            && explains(build.doubt.or(build.doubts.get(name).copied().unwrap_or_default()))
        {
            return Some(PassedOver {
                command: build.command.clone(),
                ..passed_over(t!("files-unbuilt", name))
            });
        }
        let folder = Path::new(&*origin.place.file).parent().unwrap_or(Path::new(""));
        if self.workload_folders.as_ref().is_some_and(|all| !all.contains(folder))
            && !diagnosis.case.is_applied()
            && diagnosis
                .findings
                .first()
                .is_some_and(|first| (first.code, first.severity) == (Code::NoPods, Severity::Error))
        {
            return Some(passed_over(t!("files-pods-elsewhere", name)));
        }
        let selector = service.selector().filter(|_| explains(Doubt { labels: true, ..Doubt::default() }))?;
        let (place, _) = self
            .unread_workloads
            .iter()
            .find(|(_, text)| selector.values().all(|value| text.contains(value)))?;
        Some(passed_over(t!("files-pods-unread", name, place = place.to_string())))
    }
}
