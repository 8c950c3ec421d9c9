//! Gathers the evidence for `explain`, and picks the Services that were asked about.

use std::path::PathBuf;
use std::time::Duration;

use k8s_openapi::api::core::v1::{Node, Service};

use super::error::ExplainError;
use super::{namespace, unknown_service};
use crate::cluster::TargetCluster;
use crate::diagnosis::{Case, Diagnosis, Health, Index, diagnose, unseen_in_cluster};
use crate::explain::dump;
use crate::model::membership::Difference;
use crate::snapshot::{Object, Snapshot, ViewPart};
use crate::support::error::{Error, Exit, Result};
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::text::{is_dns_label, nearest};

/// The controllers take milliseconds, and a second after a hand edit.
const SECOND_LOOKS: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(1200)];
const SAVE: &str = "kubectl get svc,pods,endpoints,endpointslices,deploy,sts,ds,cj,ing,netpol,nodes -o yaml";

#[derive(Clone, Debug)]
pub struct ExplainRequest {
    pub service: Option<String>,
    pub namespace: Option<String>,
    pub all_namespaces: bool,
    pub files: Vec<PathBuf>,
    pub context: Option<String>,
    pub from_node: Option<String>,
}

pub struct ExplainInput {
    /// With the namespace filled in from the context.
    question: ExplainRequest,
    snapshot: Snapshot,
    /// The read before, if a difference made a second one necessary.
    earlier: Option<Snapshot>,
}

pub struct Explanation<'a> {
    /// Of the Services that are not healthy. The others' are not held, since they would take a tenth of the memory.
    pub troubled: Vec<Diagnosis<'a>>,
    /// The kinds that the cluster did not show, in a sentence or two.
    pub unseen: Option<String>,
    services: Vec<&'a Service>,
    diagnose: &'a dyn Fn(&'a Service) -> Diagnosis<'a>,
    is_sweep: bool,
}

impl<'a> Explanation<'a> {
    pub fn checked(&self) -> usize {
        self.services.len()
    }

    /// If one Service was asked about, or there is only one.
    pub fn single(&self) -> Option<Diagnosis<'a>> {
        match self.services[..] {
            [only] if !self.is_sweep => Some((self.diagnose)(only)),
            _ => None,
        }
    }

    /// With `-A`, only those that are not healthy.
    pub fn listed(&self) -> impl Iterator<Item = Diagnosis<'a>> {
        let troubled = self.troubled.iter().map(|diagnosis| diagnosis.case.service);
        let services = if self.is_sweep { troubled.collect() } else { self.services.clone() };
        services.into_iter().map(self.diagnose)
    }

    pub fn exit(&self) -> Exit {
        match self.troubled.iter().filter(|diagnosis| !diagnosis.is_excused()).map(Diagnosis::health).max() {
            Some(Health::Faulty) => Exit::NotSolved,
            Some(Health::Unknown) => Exit::CouldNotCheck,
            _ => Exit::Passed,
        }
    }
}

impl ExplainInput {
    pub async fn gather(mut question: ExplainRequest, home: &Home, meter: &Meter) -> Result<Self> {
        if !question.files.is_empty() {
            let (files, namespace) = (question.files.clone(), question.namespace.clone());
            // On another thread, so that Ctrl-C still works while standard input is awaited.
            let read = tokio::task::spawn_blocking(move || dump::read(&files, namespace.as_deref()));
            return Ok(Self {
                question,
                snapshot: read.await.map_err(|_| Error::Interrupted)??,
                earlier: None,
            });
        }
        let (target, api) = TargetCluster::open(question.context.as_deref(), home, meter).await?;
        if !question.all_namespaces {
            question.namespace = Some(namespace(question.namespace.as_deref(), &target)?.to_owned());
        }
        let asked = question.clone();
        let read = || {
            api.survey(asked.namespace.as_deref(), asked.service.as_deref().filter(|name| is_dns_label(name)))
        };
        let mut evidence = Self { question, snapshot: read().await?, earlier: None };
        for pause in SECOND_LOOKS {
            if !evidence.may_be_catching_up() {
                break;
            }
            evidence.earlier = None;
            tokio::time::sleep(pause).await;
            evidence.earlier = Some(std::mem::replace(&mut evidence.snapshot, read().await?));
        }
        Ok(evidence)
    }

    /// The explanation borrows from indexes that live only as long as this call.
    pub fn explain<T>(&self, then: impl FnOnce(&Explanation) -> Result<T>) -> Result<T> {
        let services: Vec<&Service> = self.asked().collect();
        if services.is_empty() {
            self.refuse_emptiness()?;
        }
        let from = self.node()?;
        let index = Index::new(&self.snapshot, self.question.context.as_deref());
        let earlier = self.earlier.as_ref().map(|snapshot| Index::new(snapshot, None));
        let is_sweep = self.question.all_namespaces && self.question.service.is_none();
        let diagnose = &|service| diagnose(service, &index, earlier.as_ref(), from.as_ref());
        let all = services.iter().copied().map(diagnose);
        let troubled = all.filter(|diagnosis| diagnosis.health() != Health::Healthy).collect();
        then(&Explanation {
            troubled,
            unseen: unseen_in_cluster(&self.snapshot.view),
            services,
            diagnose,
            is_sweep,
        })
    }

    fn in_scope(&self) -> impl Iterator<Item = &Service> {
        self.snapshot.services.iter().filter(|service| {
            self.question.namespace.as_ref().is_none_or(|asked| asked == service.namespace())
        })
    }

    fn asked(&self) -> impl Iterator<Item = &Service> {
        self.in_scope()
            .filter(|service| self.question.service.as_ref().is_none_or(|asked| asked == service.name()))
    }

    fn may_be_catching_up(&self) -> bool {
        let index = Index::new(&self.snapshot, None);
        let could_heal = |difference: &Difference| !matches!(difference, Difference::LeftoverEndpoints);
        self.asked().any(|service| {
            !service.is_terminating() && Case::new(service, &index, None).differences.iter().any(could_heal)
        })
    }

    /// An empty namespace is fine. Files without a Service would make a check in CI that cannot fail.
    fn refuse_emptiness(&self) -> Result<()> {
        let in_files = !self.question.files.is_empty();
        let place = match &self.question.namespace {
            Some(namespace) if in_files => t!("explain-in-namespace-of-files", namespace),
            Some(namespace) => t!("explain-in-namespace", namespace),
            None if in_files => t!("explain-in-files"),
            None => t!("explain-in-cluster"),
        };
        match &self.question.service {
            Some(name) => Err(unknown_service(name, &place, self.in_scope().map(Object::name))),
            None if in_files => {
                Err(ExplainError::UnknownService(t!("explain-no-service-in-files", place, command = SAVE))
                    .into())
            }
            None => Ok(()),
        }
    }

    /// Where Nodes cannot be seen, the slices may still tell its zone.
    fn node(&self) -> Result<Option<Node>> {
        let (Some(name), snapshot) = (&self.question.from_node, &self.snapshot) else { return Ok(None) };
        if snapshot.view.sees(ViewPart::Nodes) {
            let unknown = || {
                let advice = nearest(name, snapshot.nodes.iter().map(Object::name))
                    .map(|name| format!(" {}", t!("explain-did-you-mean", name)));
                Error::Usage(t!("explain-unknown-node", name) + &advice.unwrap_or_default())
            };
            return snapshot.node(name).cloned().map(Some).ok_or_else(unknown);
        }
        let mut endpoints = snapshot.slices.iter().flat_map(|slice| slice.endpoints.iter().flatten());
        let zone = endpoints
            .find(|endpoint| endpoint.node_name.as_ref() == Some(name))
            .and_then(|endpoint| endpoint.zone.clone());
        let mut node = Node::default();
        node.metadata.name = Some(name.clone());
        node.metadata.labels = zone.map(|zone| [(crate::snapshot::ZONE_LABEL.to_owned(), zone)].into());
        Ok(Some(node))
    }
}
