//! A snapshot arranged for look-ups, so that a sweep does not scan every pod for every Service.

use std::collections::{HashMap, HashSet};

use k8s_openapi::api::core::v1::{Endpoints, Pod, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;

use super::group::Group;
use crate::model::membership::{SERVICE_NAME_LABEL, selects};
use crate::snapshot::{Labels, Object, ServiceExt, Snapshot, Template};

pub struct Index<'a> {
    pub snapshot: &'a Snapshot,
    /// The kubeconfig context to name in commands, if the user named one.
    pub context: Option<&'a str>,
    namespaces: HashMap<&'a str, Namespace<'a>>,
    empty: Namespace<'a>,
}

#[derive(Default)]
pub(super) struct Namespace<'a> {
    pub services: HashMap<&'a str, &'a Service>,
    pub endpoints: HashMap<&'a str, &'a Endpoints>,
    /// By the Service that their label names; the empty name has those without one.
    pub slices: HashMap<&'a str, Vec<&'a EndpointSlice>>,
    pub pods: Vec<&'a Pod>,
    pub pod_names: HashSet<&'a str>,
    pub templates: Vec<&'a Template>,
    by_label: HashMap<(&'a str, &'a str), Vec<&'a Pod>>,
    /// Each Service under the first pair of its selector.
    by_selector: HashMap<(&'a str, &'a str), Vec<&'a Service>>,
    /// Its pods, and the templates of workloads that have none in view.
    pub groups: Vec<Group<'a>>,
}

impl<'a> Index<'a> {
    pub fn new(snapshot: &'a Snapshot, context: Option<&'a str>) -> Self {
        let mut all: HashMap<&str, Namespace> = HashMap::new();
        for service in &snapshot.services {
            let namespace = all.entry(service.namespace()).or_default();
            namespace.services.insert(service.name(), service);
            if let Some((key, value)) = service.selector().and_then(Labels::first_key_value) {
                namespace.by_selector.entry((key, value)).or_default().push(service);
            }
        }
        for endpoints in &snapshot.endpoints {
            all.entry(endpoints.namespace()).or_default().endpoints.insert(endpoints.name(), endpoints);
        }
        for slice in &snapshot.slices {
            let named = slice.label(SERVICE_NAME_LABEL).unwrap_or_default();
            all.entry(slice.namespace()).or_default().slices.entry(named).or_default().push(slice);
        }
        for template in &snapshot.templates {
            all.entry(template.pod.namespace()).or_default().templates.push(template);
        }
        for pod in &snapshot.pods {
            let namespace = all.entry(pod.namespace()).or_default();
            namespace.pods.push(pod);
            namespace.pod_names.insert(pod.name());
            for (key, value) in pod.labels() {
                namespace.by_label.entry((key, value)).or_default().push(pod);
            }
        }
        all.values_mut().for_each(Namespace::group);
        Self { snapshot, context, namespaces: all, empty: Namespace::default() }
    }

    pub fn service(&self, namespace: &str, name: &str) -> Option<&'a Service> {
        self.namespace(namespace).services.get(name).copied()
    }

    pub(super) fn namespace(&self, name: &str) -> &Namespace<'a> {
        self.namespaces.get(name).unwrap_or(&self.empty)
    }

    /// What the selector would match outside `namespace`, in the order of the namespaces' names.
    pub(super) fn elsewhere(&self, namespace: &str, selector: &Labels) -> Vec<Group<'a>> {
        let others = self.namespaces.iter().filter(|(name, _)| **name != namespace);
        let mut found: Vec<Group> = others
            .flat_map(|(_, other)| match Group::all(other.selected(selector)) {
                groups if groups.is_empty() => other
                    .fitting(selector)
                    .filter(|template| !template.pod.is_stored())
                    .map(Group::of_template)
                    .collect(),
                groups => groups,
            })
            .filter(Group::is_live)
            .collect();
        found.sort_by_key(|group| (group.sample.namespace(), group.name));
        found
    }
}

impl<'a> Namespace<'a> {
    pub fn selected(&self, selector: &Labels) -> Vec<&'a Pod> {
        let by_label: &HashMap<(&str, &str), _> = &self.by_label;
        let having = selector
            .iter()
            .map(|(key, value)| by_label.get(&(key.as_str(), value.as_str())).map_or(&[][..], Vec::as_slice));
        let fewest = having.min_by_key(|pods| pods.len()).unwrap_or_default();
        fewest.iter().copied().filter(|pod| selects(selector, pod.labels())).collect()
    }

    pub fn fitting(&self, selector: &Labels) -> impl Iterator<Item = &'a Template> {
        self.templates.iter().copied().filter(|template| Group::of_template(template).would_match(selector))
    }

    fn group(&mut self) {
        self.groups = Group::all(self.pods.iter().copied());
        let with_pods: HashSet<_> = self.groups.iter().map(|group| (group.kind, group.name)).collect();
        let templates = self.templates.iter().map(|template| Group::of_template(template));
        self.groups.extend(templates.filter(|template| !with_pods.contains(&(template.kind, template.name))));
    }

    /// A Service, other than `except`, that selects these pods.
    pub fn claimant(&self, labels: &Labels, except: &Service) -> Option<&'a Service> {
        let claims = |service: &&Service| {
            !std::ptr::eq(*service, except)
                && !service.is_external_name()
                && service.selector().is_some_and(|selector| selects(selector, labels))
        };
        let by_selector: &HashMap<(&str, &str), _> = &self.by_selector;
        let possible =
            labels.iter().filter_map(|(key, value)| by_selector.get(&(key.as_str(), value.as_str())));
        possible
            .flatten()
            .copied()
            .filter(claims)
            .min_by_key(|service| (service.name() != except.name(), service.name()))
    }
}
