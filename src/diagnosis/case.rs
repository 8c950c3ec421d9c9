//! One Service, with its expected and published lists and all else that the findings ask about.

mod visibility;

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Node, Pod, Service, ServicePort};

use super::command::KubectlPrefix;
use super::group::Group;
use super::index::{Index, Namespace};
use crate::model::membership::{
    Difference, Expected, Inputs, Manager, Origin, Published, Route, Source, differences, expected_from,
    mirrored, route,
};
use crate::snapshot::{Family, Object, PodExt, ServiceExt, Snapshot, Version, ViewPart};

/// A dump does not say which release wrote it. Between these, the rules differ.
const RULE_SETS: [Version; 3] = [Version::v1(34), Version::v1(32), Version::v1(30)];

pub struct Case<'a> {
    pub service: &'a Service,
    pub(super) index: &'a Index<'a>,
    /// Where the client is, if the user said.
    pub from: Option<&'a Node>,
    /// What the selector matches: pods, or failing those, templates.
    pub(super) groups: Vec<Group<'a>>,
    pub expected: Expected,
    pub published: Published<'a>,
    /// Only those about members, and only as far as both sides are in view.
    pub differences: Vec<Difference>,
    /// What this Service's diagnosis would have needed.
    pub unseen: BTreeSet<ViewPart>,
    /// What kube-proxy has or will have: the slices if they are in view, or else the best account of them.
    pub(super) effective: Published<'a>,
}

impl<'a> Case<'a> {
    pub fn new(service: &'a Service, index: &'a Index<'a>, from: Option<&'a Node>) -> Self {
        let (snapshot, here) = (index.snapshot, index.namespace(service.namespace()));
        let pods = service.selector().map(|selector| here.selected(selector)).unwrap_or_default();
        let endpoints = here.endpoints.get(service.name()).copied();
        let published =
            Published::of(here.slices.get(service.name()).into_iter().flatten().copied(), endpoints);
        let under = |version| expected_from(service, Inputs { pods: &pods, endpoints, version }, snapshot);
        let mut case = Self {
            service,
            index,
            from,
            groups: Group::all(pods.iter().copied()),
            expected: under(snapshot.version),
            effective: published.clone(),
            published,
            differences: Vec::new(),
            unseen: BTreeSet::new(),
        };
        case.unseen = visibility::unseen(&case);
        case.differences = case.compare(&case.expected);
        for version in RULE_SETS.into_iter().filter(|_| snapshot.view.from_files) {
            if !case.differences.is_empty()
                && let other = under(version)
                && case.compare(&other).is_empty()
            {
                (case.expected, case.differences) = (other, Vec::new());
            }
        }
        if let Some(selector) = service.selector().filter(|_| case.groups.is_empty()) {
            let stands_in = |pod: &Pod| case.unseen.contains(&ViewPart::Pods) || !pod.is_stored();
            let fitting = here.fitting(selector).filter(|own| !here.is_idle(own) && stands_in(&own.pod));
            // A Job stands in only for a Service that is its own.
            let (batch, lasting): (Vec<_>, Vec<_>) = fitting.partition(|template| template.is_batch());
            let is_own = lasting.is_empty()
                && !case.is_applied()
                && here
                    .groups_near(service.name(), selector)
                    .iter()
                    .all(|group| group.name != service.name());
            case.groups = if is_own { batch } else { lasting }.into_iter().map(Group::of_template).collect();
        }
        if !case.sees_slices() {
            let from_endpoints =
                case.expected.source == Source::Pods && case.unseen.contains(&ViewPart::Pods);
            let entries = if from_endpoints {
                case.published.endpoints_entries().into_iter().map(mirrored).collect()
            } else {
                case.expected.slices.clone()
            };
            case.effective = case.published.clone().with(entries);
        }
        case
    }

    pub fn snapshot(&self) -> &'a Snapshot {
        self.index.snapshot
    }

    pub(super) fn here(&self) -> &'a Namespace<'a> {
        self.index.namespace(self.service.namespace())
    }

    /// False for a manifest, for which nothing has been published yet.
    pub fn is_applied(&self) -> bool {
        self.service.is_stored() || self.published.slices.iter().any(|slice| slice.manager != Manager::Other)
    }

    pub fn sees_slices(&self) -> bool {
        self.is_applied() && !self.unseen.contains(&ViewPart::Slices)
    }

    pub fn uses_templates(&self) -> bool {
        self.groups.first().is_some_and(|group| group.pods.is_empty())
    }

    /// `None` when a side of the comparison is not in view.
    pub fn is_in_sync(&self) -> Option<bool> {
        let is_missing = |kind| self.unseen.contains(&kind) && self.expected.source != Source::Nothing;
        let compared = self.is_applied()
            && !is_missing(ViewPart::Pods)
            && !(is_missing(ViewPart::Slices)
                && (is_missing(ViewPart::Endpoints) || self.expected.source == Source::Endpoints));
        if self.differences.is_empty() { compared.then_some(true) } else { Some(false) }
    }

    /// Neither what it should hold nor what it does hold is in view.
    pub(super) fn is_in_the_dark(&self) -> bool {
        let sees_nothing_published = self.published.slices.is_empty() && self.published.endpoints.is_none();
        match self.service.selector() {
            _ if self.service.is_external_name() || self.is_the_api_server() => false,
            Some(_) => {
                self.unseen.contains(&ViewPart::Pods) && self.groups.is_empty() && sees_nothing_published
            }
            None => {
                sees_nothing_published
                    && [ViewPart::Slices, ViewPart::Endpoints].iter().any(|part| self.unseen.contains(part))
            }
        }
    }

    pub(super) fn sees_published(&self) -> bool {
        self.sees_slices() || !self.published.slices.is_empty() || self.published.endpoints.is_some()
    }

    /// By the status of the workloads that stand in for its pods. `None` if one has no status.
    pub(super) fn workloads_are_ready(&self) -> Option<bool> {
        // One that a Rollout has taken over stays at 0, and its status says nothing of the pods.
        let telling = |group| self.here().template_of(group).filter(|own| own.replicas != Some(0));
        let each = self.groups.iter().map(|group| telling(group)?.particulars.has_ready_pods);
        Some(each.collect::<Option<Vec<bool>>>()?.contains(&true))
    }

    /// Nothing in view answers it: no ready endpoint, nor for a manifest a workload that would.
    pub(super) fn shows_no_backend(&self) -> bool {
        let is_promised =
            self.uses_templates() && (!self.is_applied() || self.workloads_are_ready() == Some(true));
        !(self.service.is_external_name() || self.is_the_api_server() || is_promised)
            && self.ready_members() == 0
    }

    /// The API server keeps its own endpoints, and some have none.
    pub(super) fn is_the_api_server(&self) -> bool {
        (self.service.namespace(), self.service.name()) == ("default", "kubernetes")
    }

    pub(super) fn pods(&self) -> impl Iterator<Item = &'a Pod> {
        self.groups.iter().flat_map(|group| group.pods.iter().copied())
    }

    /// Whether the rules give the pod a ready entry.
    pub(super) fn is_ready(&self, pod: &Pod) -> bool {
        let has_address = self.service.families().iter().any(|family| pod.address(*family).is_some());
        let counts = self.service.publishes_not_ready()
            || (pod.is_ready() && !pod.is_terminating() && !self.lacks_node(pod));
        has_address && counts && !pod.is_finished()
    }

    pub(super) fn lacks_node(&self, pod: &Pod) -> bool {
        pod.node_name().is_none_or(|name| {
            self.snapshot().view.sees(ViewPart::Nodes) && self.snapshot().node(name).is_none()
        })
    }

    /// A pod with two families counts once.
    pub fn ready_members(&self) -> usize {
        let entries =
            self.effective.slices.iter().flat_map(|slice| &slice.entries).filter(|entry| entry.ready);
        entries
            .map(|entry| entry.pod.as_ref().map(|pod| &pod.name).ok_or(entry.address))
            .collect::<BTreeSet<_>>()
            .len()
    }

    pub fn route(&self, port: &ServicePort, family: Family, node: Option<&Node>) -> Route {
        route(
            self.service,
            port,
            &self.effective,
            Origin { node, family, external: false },
            self.snapshot().version,
        )
    }

    pub(super) fn kubectl(&self, verb: &str) -> KubectlPrefix {
        KubectlPrefix::new(verb, self.service.namespace(), self.index.context)
    }

    pub(super) fn patch_service(&self) -> KubectlPrefix {
        self.kubectl("patch svc").name(self.service.name())
    }

    fn compare(&self, expected: &Expected) -> Vec<Difference> {
        if !self.is_applied() || self.is_the_api_server() {
            return Vec::new();
        }
        let mut found = differences(self.service, expected, &self.published);
        found.retain(|difference| {
            let side = if difference.concerns_endpoints() { ViewPart::Endpoints } else { ViewPart::Slices };
            let needs_pods =
                !matches!(difference, Difference::LeftoverSlice(_) | Difference::LeftoverEndpoints);
            // That Endpoints cannot be written follows from the pods alone.
            difference.concerns_members()
                && (!self.unseen.contains(&side) || *difference == Difference::RejectedEndpoints)
                && !(needs_pods && self.unseen.contains(&ViewPart::Pods))
        });
        found
    }
}
