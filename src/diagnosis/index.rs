//! A snapshot arranged for look-ups, so that no diagnosis scans a namespace or the cluster.

mod namespace;
mod postings;
mod strays;
mod surroundings;

use std::collections::{BTreeMap, HashMap};

use k8s_openapi::api::core::v1::Service;

pub(super) use namespace::{MOST_TRIED, Namespace, stem};
use postings::Postings;
pub(super) use strays::Strays;
pub(super) use surroundings::Entrance;

use super::group::Group;
use crate::model::membership::SERVICE_NAME_LABEL;
use crate::snapshot::{Bearing, Labels, Neighbour, Object, Snapshot};

pub struct Index<'a> {
    pub snapshot: &'a Snapshot,
    /// The kubeconfig context to name in commands, if the user named one.
    pub context: Option<&'a str>,
    /// Some workload, or some resource for an operator, was never applied.
    pub(super) has_manifests: bool,
    pub(super) plugin_policy: Option<&'a Neighbour>,
    namespaces: HashMap<&'a str, Box<Namespace<'a>>>,
    /// The namespaces in which a live group has each label, in the order of their names.
    by_label: Postings<'a, &'a str>,
    empty: Box<Namespace<'a>>,
}

impl<'a> Index<'a> {
    pub fn new(snapshot: &'a Snapshot, context: Option<&'a str>) -> Self {
        let mut all: BTreeMap<&str, Box<Namespace>> = BTreeMap::new();
        for service in &snapshot.services {
            all.entry(service.namespace()).or_default().services.insert(service.name(), service);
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
            all.entry(pod.namespace()).or_default().pods.push(pod);
        }
        for policy in &snapshot.policies {
            all.entry(policy.namespace()).or_default().around.policies.push(policy);
        }
        for neighbour in &snapshot.neighbours {
            all.entry(neighbour.namespace()).or_default().around.add(neighbour);
            let Bearing::Entrance(backends) = &neighbour.role else { continue };
            for backend in backends {
                let there =
                    all.entry(backend.namespace.as_deref().unwrap_or(neighbour.namespace())).or_default();
                there.around.entrances.entry(&backend.service).or_default().push((neighbour, backend));
            }
        }
        let (mut by_label, is_alone) = (Postings::default(), all.len() == 1);
        for (name, namespace) in &mut all {
            namespace.arrange();
            for group in namespace.groups.iter().filter(|group| !is_alone && group.is_live()) {
                by_label.add(group.labels(), *name);
            }
        }
        Self {
            snapshot,
            context,
            has_manifests: snapshot.templates.iter().any(|template| !template.pod.is_stored())
                || snapshot.neighbours.iter().any(|own| {
                    matches!(own.role, Bearing::Operated(_)) && own.metadata.resource_version.is_none()
                }),
            plugin_policy: snapshot.neighbours.iter().find(|own| matches!(own.role, Bearing::PluginPolicy)),
            namespaces: all.into_iter().collect(),
            by_label,
            empty: Box::default(),
        }
    }

    pub fn service(&self, namespace: &str, name: &str) -> Option<&'a Service> {
        self.namespace(namespace).services.get(name).copied()
    }

    pub(super) fn namespace(&self, name: &str) -> &Namespace<'a> {
        self.namespaces.get(name).unwrap_or(&self.empty)
    }

    /// The first few groups that the selector would match outside `namespace`.
    pub(super) fn elsewhere<'s>(&'s self, namespace: &str, selector: &'s Labels) -> Vec<&'s Group<'a>> {
        let others =
            self.by_label.fewest(selector).unwrap_or_default().iter().filter(|name| **name != namespace);
        let is_there = |group: &&Group| {
            group.is_live()
                && group.would_match(selector)
                && !(group.pods.is_empty() && group.sample.is_stored())
        };
        let within =
            |name: &&str| self.namespace(name).groups_touched(selector).take(MOST_TRIED).filter(is_there);
        others.take(MOST_TRIED).flat_map(within).take(4).collect()
    }
}
