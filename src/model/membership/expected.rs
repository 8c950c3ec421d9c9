//! What a fresh sync of the three controllers would publish.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Endpoints, Pod, PodSpec, Service};

use super::hints::{self, Hinting};
use super::ports::resolved_ports;
use super::rules::Rules;
use super::{
    ENDPOINTS_CAPACITY, ENDPOINTS_CONTROLLER, ENDPOINTS_MANAGER_LABEL, EndpointsEntry, HEADLESS_LABEL, Hints,
    PodRef, SERVICE_NAME_LABEL, SLICE_MANAGER_LABEL, SliceEntry, mirror, subsets,
};
use crate::snapshot::{
    Family, Labels, Object, PodExt, ServiceExt, Snapshot, Version, ViewPart, find, within, zone_of,
};

/// What the controllers make this Service's slices from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Pods,
    /// Hand-made Endpoints, through the mirroring controller.
    Endpoints,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExpectedEndpoints {
    /// No controller writes it: whatever is there is somebody's input.
    Unmanaged,
    Complete(BTreeSet<EndpointsEntry>),
    /// Too many: the object holds 1,000 of these, and which ones is arbitrary.
    Truncated(BTreeSet<EndpointsEntry>),
    /// A member has an address but no node, so the API server refuses the whole object.
    Rejected,
}

#[derive(Clone, Debug)]
pub struct Expected {
    pub source: Source,
    pub slices: BTreeSet<SliceEntry>,
    pub endpoints: ExpectedEndpoints,
    /// Each of these has a slice, if only a placeholder.
    pub families: BTreeSet<Family>,
    /// Under `topology-mode: Auto`, the families that get hints. Which zone each names varies.
    pub auto_hinted: Option<BTreeSet<Family>>,
    /// False when the Nodes could not be seen, so that zones and hints cannot be compared.
    pub knows_zones: bool,
    /// Without the two labels that name the Service and the manager.
    pub slice_labels: Labels,
    pub endpoints_labels: Labels,
}

pub fn selects(selector: &Labels, labels: &Labels) -> bool {
    selector.iter().all(|(key, value)| labels.get(key) == Some(value))
}

/// The objects that concern one Service. A caller with an index can find them without a scan.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    /// Of the Service's namespace; any that the selector does not match are passed over.
    pub pods: &'a [&'a Pod],
    pub endpoints: Option<&'a Endpoints>,
    pub version: Version,
}

pub fn expected(service: &Service, snapshot: &Snapshot) -> Expected {
    let pods: Vec<&Pod> = within(&snapshot.pods, service.namespace()).collect();
    let endpoints = find(&snapshot.endpoints, service.namespace(), service.name());
    expected_from(service, Inputs { pods: &pods, endpoints, version: snapshot.version }, snapshot)
}

/// Takes only the Nodes from the snapshot.
pub fn expected_from(service: &Service, inputs: Inputs, snapshot: &Snapshot) -> Expected {
    let nothing = Expected {
        source: Source::Nothing,
        slices: BTreeSet::new(),
        endpoints: ExpectedEndpoints::Unmanaged,
        families: BTreeSet::new(),
        auto_hinted: None,
        knows_zones: true,
        slice_labels: Labels::new(),
        endpoints_labels: Labels::new(),
    };
    match service.selector() {
        Some(_) if service.is_external_name() => nothing,
        Some(selector) => from_pods(service, selector, inputs, snapshot),
        None => match inputs.endpoints {
            Some(endpoints) if mirror::is_mirrored(endpoints) => Expected {
                source: Source::Endpoints,
                slices: mirror::entries(endpoints),
                slice_labels: without_slice_keys(endpoints.labels().clone()),
                ..nothing
            },
            _ => nothing,
        },
    }
}

fn from_pods(service: &Service, selector: &Labels, inputs: Inputs, snapshot: &Snapshot) -> Expected {
    let rules = Rules(inputs.version);
    let candidates: Vec<Candidate> = inputs
        .pods
        .iter()
        .copied()
        .filter(|pod| selects(selector, pod.labels()) && !pod.is_finished())
        .filter_map(|pod| Some(Candidate { service, pod, containers: snapshot.containers_of(pod)?, rules }))
        .collect();
    let families = service.families();
    let hinting = Hinting::of(service, rules);
    let slices: BTreeSet<SliceEntry> = families
        .iter()
        .flat_map(|family| candidates.iter().filter_map(|pod| pod.in_slice(*family, hinting, snapshot)))
        .collect();
    let primary = families.first().copied().unwrap_or(Family::IPv4);

    let mut labels = service.labels().clone();
    labels.remove(HEADLESS_LABEL);
    if service.is_headless() {
        labels.insert(HEADLESS_LABEL.to_owned(), String::new());
    }
    let slice_labels = without_slice_keys(labels.clone());
    if rules.labels_its_endpoints() {
        labels.insert(ENDPOINTS_MANAGER_LABEL.to_owned(), ENDPOINTS_CONTROLLER.to_owned());
    }
    Expected {
        source: Source::Pods,
        endpoints: endpoints(candidates.iter().filter_map(|pod| pod.in_endpoints(primary)).collect()),
        auto_hinted: (hinting == Hinting::Auto).then(|| hints::auto_hinted(&slices, &snapshot.nodes)),
        knows_zones: snapshot.view.sees(ViewPart::Nodes),
        slices,
        families: families.into_iter().collect(),
        slice_labels,
        endpoints_labels: labels,
    }
}

pub(super) fn without_slice_keys(mut labels: Labels) -> Labels {
    labels.remove(SERVICE_NAME_LABEL);
    labels.remove(SLICE_MANAGER_LABEL);
    labels
}

fn endpoints(entries: BTreeSet<EndpointsEntry>) -> ExpectedEndpoints {
    if entries.iter().any(|entry| entry.node.is_none()) {
        ExpectedEndpoints::Rejected
    } else if subsets::pack(&entries).iter().map(Vec::len).sum::<usize>() > ENDPOINTS_CAPACITY {
        ExpectedEndpoints::Truncated(entries)
    } else {
        ExpectedEndpoints::Complete(entries)
    }
}

/// A selected pod that has not finished. The two controllers treat it differently.
struct Candidate<'a> {
    service: &'a Service,
    pod: &'a Pod,
    containers: &'a PodSpec,
    rules: Rules,
}

impl Candidate<'_> {
    fn in_slice(&self, family: Family, hinting: Hinting, snapshot: &Snapshot) -> Option<SliceEntry> {
        let Self { service, pod, containers, rules } = *self;
        let address = pod.address(family)?;
        let node = pod.node_name().and_then(|name| snapshot.node(name));
        let is_missing = node.is_none() && (snapshot.view.sees(ViewPart::Nodes) || pod.node_name().is_none());
        if is_missing && !service.publishes_not_ready() {
            return None;
        }
        let mut entry = SliceEntry {
            address,
            pod: Some(PodRef::of(pod)),
            ready: self.counts_as_ready(),
            serving: pod.is_ready(),
            terminating: pod.is_terminating(),
            hostname: self.hostname(),
            node: pod.node_name().map(str::to_owned),
            zone: node.and_then(zone_of).map(str::to_owned),
            hints: Hints::default(),
            ports: resolved_ports(service, containers, rules.sidecar_ports_in_slices()),
        };
        entry.hints = hinting.hints_for(&entry, rules);
        Some(entry)
    }

    fn in_endpoints(&self, family: Family) -> Option<EndpointsEntry> {
        let Self { service, pod, containers, rules } = *self;
        let ports = resolved_ports(service, containers, rules.sidecar_ports_in_endpoints());
        let no_port_resolved = ports.is_empty() && !service.ports().is_empty();
        if no_port_resolved || (pod.is_terminating() && !service.publishes_not_ready()) {
            return None;
        }
        Some(EndpointsEntry {
            address: pod.address(family)?,
            pod: Some(PodRef::of(pod)),
            ready: self.counts_as_ready(),
            hostname: self.hostname(),
            node: pod.node_name().map(str::to_owned),
            ports,
        })
    }

    fn counts_as_ready(&self) -> bool {
        self.service.publishes_not_ready() || (self.pod.is_ready() && !self.pod.is_terminating())
    }

    fn hostname(&self) -> Option<String> {
        let spec = self.pod.spec.as_ref()?;
        let in_subdomain = spec.subdomain.as_deref() == Some(self.service.name());
        spec.hostname.clone().filter(|hostname| in_subdomain && !hostname.is_empty())
    }
}
