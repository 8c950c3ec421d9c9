//! Gathers the evidence for `explain`, and picks the Services that were asked about.

use std::path::PathBuf;
use std::time::Duration;

use k8s_openapi::api::core::v1::Node;

use super::error::ExplainError;
use super::explanation::{Asked, Explanation, Judged};
use super::{namespace, unknown_service};
use crate::cluster::TargetCluster;
use crate::diagnosis::{Case, Index, Severity, diagnose, unseen_in_cluster};
use crate::explain::dump::{self, Environment, FileFinding, Omission, Remarks};
use crate::model::membership::Difference;
use crate::snapshot::{Object, Snapshot, ViewPart};
use crate::support::error::{Error, Result};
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
    /// A cluster is one.
    environments: Vec<Environment>,
    remarks: Remarks,
    /// The read before, if a difference made a second one necessary.
    earlier: Option<Snapshot>,
}

impl ExplainInput {
    pub async fn gather(mut question: ExplainRequest, home: &Home, meter: &Meter) -> Result<Self> {
        if !question.files.is_empty() {
            let (files, namespace) = (question.files.clone(), question.namespace.clone());
            // On another thread, so that Ctrl-C still works while standard input is awaited.
            let read = tokio::task::spawn_blocking(move || dump::read_all(&files, namespace.as_deref()));
            let (environments, remarks) = read.await.map_err(|_| Error::Interrupted)??;
            return Ok(Self { question, environments, remarks, earlier: None });
        }
        let (target, api) = TargetCluster::open(question.context.as_deref(), home, meter).await?;
        if !question.all_namespaces {
            question.namespace = Some(namespace(question.namespace.as_deref(), &target)?.to_owned());
        }
        let asked = question.clone();
        let read = || {
            api.survey(asked.namespace.as_deref(), asked.service.as_deref().filter(|name| is_dns_label(name)))
        };
        let environments = vec![Environment::of(read().await?)];
        let mut evidence = Self { question, environments, remarks: Remarks::default(), earlier: None };
        for pause in SECOND_LOOKS {
            if !evidence.may_be_catching_up() {
                break;
            }
            evidence.earlier = None;
            tokio::time::sleep(pause).await;
            evidence.earlier = evidence.environments.pop().map(|earlier| earlier.snapshot);
            evidence.environments.push(Environment::of(read().await?));
        }
        Ok(evidence)
    }

    /// The explanation borrows from indexes that live only as long as this call.
    pub fn explain<T>(&self, then: impl FnOnce(&Explanation) -> Result<T>) -> Result<T> {
        let (services, file_findings): (Vec<_>, _) = (self.asked().collect(), self.file_findings());
        if services.is_empty() {
            self.refuse_emptiness(&file_findings)?;
        }
        let from = self.node()?;
        let context = self.question.context.as_deref();
        let indexes: Vec<_> =
            self.environments.iter().map(|own| Index::new(&own.snapshot, context)).collect();
        let earlier = self.earlier.as_ref().map(|snapshot| Index::new(snapshot, None));
        let judge = |(number, service)| Judged {
            diagnosis: diagnose(service, &indexes[number], earlier.as_ref(), from.as_ref()),
            environment: &self.environments[number],
        };
        let mut explanation = Explanation::new(&services, &judge);
        explanation.is_sweep = self.question.all_namespaces && self.question.service.is_none();
        (explanation.is_of_files, explanation.file_findings) =
            (!self.question.files.is_empty(), file_findings);
        explanation.passed_over.extend(self.remarks.passed_over.iter().cloned());
        explanation.passed_over.sort_by_key(|own| own.reason);
        explanation.unseen = self.environments.first().and_then(|own| unseen_in_cluster(&own.snapshot.view));
        let result = then(&explanation);
        // The process ends next, and freeing a large dump piece by piece takes a tenth of its time.
        std::mem::forget(explanation);
        std::mem::forget(indexes);
        result
    }

    fn in_scope(&self) -> impl Iterator<Item = Asked<'_>> {
        let numbered = self.environments.iter().enumerate();
        let all = numbered.flat_map(|(number, own)| own.snapshot.services.iter().map(move |it| (number, it)));
        all.filter(|(_, service)| {
            self.question.namespace.as_ref().is_none_or(|asked| asked == service.namespace())
        })
    }

    fn asked(&self) -> impl Iterator<Item = Asked<'_>> {
        self.in_scope()
            .filter(|(_, service)| self.question.service.as_ref().is_none_or(|asked| asked == service.name()))
    }

    /// A question about one Service leaves out what is wrong with objects of other names.
    fn file_findings(&self) -> Vec<&FileFinding> {
        let matters = |finding: &&FileFinding| {
            finding.is_bad_input || self.question.service.is_none() || finding.name == self.question.service
        };
        self.remarks.findings.iter().filter(matters).collect()
    }

    fn may_be_catching_up(&self) -> bool {
        let Some(cluster) = self.environments.first() else { return false };
        let index = Index::new(&cluster.snapshot, None);
        let could_heal = |difference: &Difference| !matches!(difference, Difference::LeftoverEndpoints);
        self.asked().any(|(_, service)| {
            !service.is_terminating() && Case::new(service, &index, None).differences.iter().any(could_heal)
        })
    }

    /// An empty namespace is fine. Files without a Service would make a check in CI that cannot fail.
    fn refuse_emptiness(&self, findings: &[&FileFinding]) -> Result<()> {
        if let Some(finding) = findings.iter().find(|finding| finding.is_bad_input) {
            return Err(finding.as_error());
        }
        // What kubectl would refuse is an answer, and may be the Service that is missing.
        if findings.iter().any(|finding| finding.severity != Severity::Note) {
            return Ok(());
        }
        let in_files = !self.question.files.is_empty();
        let place = match &self.question.namespace {
            Some(namespace) if in_files => t!("explain-in-namespace-of-files", namespace),
            Some(namespace) => t!("explain-in-namespace", namespace),
            None if in_files => t!("explain-in-files"),
            None => t!("explain-in-cluster"),
        };
        let unread = self.remarks.passed_over.iter().filter(|own| own.reason != Omission::Data);
        if self.in_scope().next().is_none()
            && let Some(first) = unread.min_by_key(|own| (own.command.is_none(), own.reason))
        {
            let advice = first.command.as_ref().map(|command| format!(" {}", t!("files-run", command)));
            let problem = format!("{}: {}{}", first.place, first.message, advice.unwrap_or_default());
            return Err(
                ExplainError::UnknownService(t!("files-no-service-but-unread", place, problem)).into()
            );
        }
        match &self.question.service {
            Some(name) => Err(unknown_service(name, &place, self.in_scope().map(|(_, own)| own.name()))),
            None if in_files => {
                Err(ExplainError::UnknownService(t!("explain-no-service-in-files", place, command = SAVE))
                    .into())
            }
            None => Ok(()),
        }
    }

    /// Where Nodes cannot be seen, the slices may still tell its zone.
    fn node(&self) -> Result<Option<Node>> {
        let Some(name) = &self.question.from_node else { return Ok(None) };
        let snapshots = || self.environments.iter().map(|own| &own.snapshot);
        let with_it = snapshots().find(|snapshot| snapshot.node(name).is_some());
        let Some(snapshot) = with_it.or_else(|| snapshots().next()) else { return Ok(None) };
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
