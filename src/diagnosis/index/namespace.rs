//! The objects of one namespace, by each thing that a diagnosis looks them up by.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::OnceLock;

use k8s_openapi::api::core::v1::{Endpoints, Pod, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;

use super::postings::Postings;
use super::strays::Strays;
use super::surroundings::{Entrance, Surroundings};
use crate::diagnosis::group::Group;
use crate::diagnosis::labels::{IDENTITY_KEYS, telling};
use crate::diagnosis::likeness::Lookalikes;
use crate::model::membership::{
    LEADER_ANNOTATION, SERVICE_NAME_LABEL, SLICE_CONTROLLER, SLICE_MANAGER_LABEL, selects,
};
use crate::snapshot::{GENERATED_LABELS, Labels, Object, PodExt, ServiceExt, Template};

/// A search for what was probably meant tries this many things of one sort, so that it costs the same in any namespace.
pub const MOST_TRIED: usize = 16;
/// Of the workloads that share one label with a selector.
const MOST_SHARING: usize = 4;

#[derive(Default)]
pub struct Namespace<'a> {
    pub services: HashMap<&'a str, &'a Service>,
    pub endpoints: HashMap<&'a str, &'a Endpoints>,
    /// By the Service that their label names; the empty name has those without one.
    pub slices: HashMap<&'a str, Vec<&'a EndpointSlice>>,
    pub pods: Vec<&'a Pod>,
    pub pod_names: HashSet<&'a str>,
    pub templates: Vec<&'a Template>,
    pub around: Surroundings<'a>,
    /// Its pods, and the templates of workloads that have none in view.
    pub groups: Vec<Group<'a>>,
    /// The values that its groups have for each key.
    pub values: HashMap<&'a str, BTreeSet<&'a str>>,
    /// Live pods that have no owner and that no Service selects, by their name up to its last dash.
    pub loose_pods: HashMap<&'a str, Vec<&'a Pod>>,
    /// The controller's slices whose labels were changed, by the UID of their Service.
    pub relabelled: HashMap<&'a str, &'a EndpointSlice>,
    pub stray_endpoints: Strays<&'a Endpoints>,
    pub stray_slices: Strays<&'a EndpointSlice>,
    pub stray_entrances: Strays<Entrance<'a>>,
    /// How many Services have no selector and no addresses.
    pub wanting: usize,
    pods_by_label: Postings<'a, &'a Pod>,
    templates_by_label: Postings<'a, &'a Template>,
    templates_by_name: HashMap<(&'a str, &'a str), &'a Template>,
    groups_by_label: Postings<'a, usize>,
    by_selector: Postings<'a, &'a Service>,
    groups_by_word: OnceLock<Lookalikes>,
    unclaimed: OnceLock<Vec<usize>>,
    mixed: OnceLock<HashSet<(String, String)>>,
}

impl<'a> Namespace<'a> {
    pub fn selected(&self, selector: &Labels) -> Vec<&'a Pod> {
        self.matching(selector).collect()
    }

    pub fn matching<'s>(&'s self, selector: &'s Labels) -> impl Iterator<Item = &'a Pod> {
        let fewest = self.pods_by_label.fewest(selector).unwrap_or_default();
        fewest.iter().copied().filter(|pod| selects(selector, pod.labels()))
    }

    /// The workloads whose pods would match, Jobs among them.
    pub fn fitting<'s>(&'s self, selector: &'s Labels) -> impl Iterator<Item = &'a Template> {
        let written = selector.iter().filter(|(key, _)| !GENERATED_LABELS.contains(&key.as_str()));
        let by_name: &HashMap<(&str, &str), &'a Template> = &self.templates_by_name;
        let candidates = match selector.get("statefulset.kubernetes.io/pod-name").and_then(|pod| stem(pod)) {
            Some(set) => by_name.get(&("StatefulSet", set)).map_or(&[][..], std::slice::from_ref),
            None => self.templates_by_label.fewest(written).unwrap_or(&self.templates),
        };
        candidates.iter().copied().filter(|template| Group::of_template(template).would_match(selector))
    }

    pub fn template_of(&self, group: &Group) -> Option<&'a Template> {
        let by_name: &HashMap<(&str, &str), &'a Template> = &self.templates_by_name;
        by_name.get(&(group.kind, group.name)).copied()
    }

    /// It is scaled to 0, and nothing else makes pods from it.
    pub fn is_idle(&self, template: &'a Template) -> bool {
        template.replicas == Some(0)
            && !self.around.scalers.contains_key(&(&template.kind, template.pod.name()))
    }

    /// The groups in which each pair of the selector is on some pod.
    pub fn groups_touched<'s>(&'s self, selector: &'s Labels) -> impl Iterator<Item = &'s Group<'a>> {
        let has_all = |position: &&usize| {
            selector
                .iter()
                .all(|(key, value)| self.groups_by_label.having(key, value).binary_search(position).is_ok())
        };
        let fewest = self.groups_by_label.fewest(selector).unwrap_or_default();
        fewest.iter().filter(has_all).filter_map(|position| self.groups.get(*position))
    }

    /// All groups if they are few. Otherwise those with a name or a label like the Service's name or selector.
    pub fn groups_near(&self, name: &str, selector: &Labels) -> Vec<&Group<'a>> {
        if self.groups.len() <= MOST_TRIED {
            return self.groups.iter().collect();
        }
        let by_word = self.groups_by_word.get_or_init(|| {
            Lookalikes::of(self.groups.iter().zip(0..).flat_map(|(group, position)| {
                let words = group.labels().values().map(String::as_str).chain([group.name]);
                words.map(move |word| (word, position))
            }))
        });
        let mut positions: BTreeSet<usize> = by_word.near(name).collect();
        for key in IDENTITY_KEYS {
            positions.extend(self.groups_by_label.having(key, name).iter().take(MOST_SHARING));
        }
        for (key, value) in selector {
            match self.groups_by_label.having(key, value) {
                [] => positions.extend(by_word.near(value)),
                sharing => positions.extend(sharing.iter().take(MOST_SHARING)),
            }
        }
        positions.into_iter().filter_map(|position| self.groups.get(position)).collect()
    }

    /// The live groups that no Service selects.
    pub fn unclaimed(&self) -> impl Iterator<Item = &Group<'a>> {
        let is_free = |group: &Group| group.is_live() && self.claimants(group.labels()).next().is_none();
        let free =
            || self.groups.iter().zip(0..).filter(|(group, _)| is_free(group)).map(|(_, at)| at).collect();
        self.unclaimed.get_or_init(free).iter().filter_map(|position| self.groups.get(*position))
    }

    /// Its live pods are not labelled alike, as a primary and its replicas are not.
    pub fn is_mixed(&self, group: &Group) -> bool {
        let name = |group: &Group| (group.kind.to_owned(), group.name.to_owned());
        let differs = |group: &&Group| {
            group.pods.iter().any(|pod| pod.is_live() && !telling(pod.labels()).eq(telling(group.labels())))
        };
        self.mixed
            .get_or_init(|| self.groups.iter().filter(differs).map(name).collect())
            .contains(&name(group))
    }

    /// The Services that select these pods.
    pub fn claimants<'s>(&'s self, labels: &'s Labels) -> impl Iterator<Item = &'a Service> {
        let claims =
            |service: &&Service| service.selector().is_some_and(|selector| selects(selector, labels));
        self.by_selector.asking(labels).copied().filter(claims)
    }

    /// One of them other than `except`, and of its name if there is one.
    pub fn claimant(&self, labels: &Labels, except: &Service) -> Option<&'a Service> {
        let others = self.claimants(labels).filter(|service| !std::ptr::eq(*service, except));
        others.take(MOST_TRIED).min_by_key(|service| (service.name() != except.name(), service.name()))
    }

    /// Once it has all its objects.
    pub(super) fn arrange(&mut self) {
        let services: BTreeMap<&str, &'a Service> =
            self.services.iter().map(|(name, own)| (*name, *own)).collect();
        let selecting = services.into_values().filter(|service| !service.is_external_name());
        self.by_selector =
            Postings::by_rarest_pair(selecting.filter_map(|own| Some((own.selector()?, own))).collect());
        self.around.arrange();
        for &template in &self.templates {
            self.templates_by_name.insert((&template.kind, template.pod.name()), template);
            for (key, value) in template.pod.labels() {
                self.templates_by_label.under(key, value).push(template);
            }
        }
        for &pod in &self.pods {
            self.pod_names.insert(pod.name());
            for (key, value) in pod.labels() {
                self.pods_by_label.under(key, value).push(pod);
            }
            if pod.controller().is_none()
                && pod.is_live()
                && self.claimants(pod.labels()).next().is_none()
                && let Some(stem) = stem(pod.name())
            {
                self.loose_pods.entry(stem).or_default().push(pod);
            }
        }
        self.group();
        self.find_strays();
    }

    fn group(&mut self) {
        self.groups = Group::all(self.pods.iter().copied());
        let with_pods: HashSet<_> = self.groups.iter().map(|group| (group.kind, group.name)).collect();
        let templates =
            self.templates.iter().filter(|own| !own.is_batch()).map(|own| Group::of_template(own));
        self.groups.extend(templates.filter(|template| !with_pods.contains(&(template.kind, template.name))));
        for (position, group) in self.groups.iter().enumerate() {
            let others = group.pods.iter().map(|pod| pod.labels()).filter(|own| *own != group.labels());
            for labels in others.chain([group.labels()]) {
                self.groups_by_label.add(labels, position);
            }
            for (key, value) in group.labels() {
                self.values.entry(key).or_default().insert(value);
            }
        }
    }

    fn find_strays(&mut self) {
        fn words<T: Object>(object: &T) -> Vec<&str> {
            object.labels().values().map(String::as_str).chain([object.name()]).collect()
        }
        let is_hand_written = |endpoints: &&Endpoints| {
            let mut addresses =
                endpoints.subsets.iter().flatten().flat_map(|own| own.addresses.iter().flatten());
            endpoints.subsets.is_some()
                && endpoints.annotation(LEADER_ANNOTATION).is_none()
                && addresses.all(|address| address.target_ref.is_none())
        };
        let is_stray = |name: &str| !self.services.contains_key(name);
        let mut endpoints: Vec<_> = self
            .endpoints
            .values()
            .copied()
            .filter(|own| is_stray(own.name()))
            .filter(is_hand_written)
            .collect();
        endpoints.sort_by_key(|own| own.name());
        let mut slices: Vec<_> = self
            .slices
            .iter()
            .filter(|(named, _)| is_stray(named))
            .flat_map(|(_, all)| all.iter().copied())
            .collect();
        // One that the mirroring controller made goes with its Endpoints.
        slices.retain(|slice| slice.controller().is_none_or(|owner| !is_stray(&owner.name)));
        slices.sort_by_key(|own| own.name());
        let mut entrances: Vec<_> = self
            .around
            .entrances
            .iter()
            .filter(|(named, _)| is_stray(named))
            .flat_map(|(_, all)| all)
            .copied()
            .collect();
        entrances.sort_by_key(|(entrance, backend)| (entrance.name(), &backend.service));
        self.stray_endpoints = Strays::of(endpoints, words);
        self.stray_slices = Strays::of(slices, words);
        self.stray_entrances = Strays::of(entrances, |(_, backend)| vec![backend.service.as_str()]);

        for &slice in self.slices.values().flatten() {
            if let Some(owner) = slice.controller()
                && (slice.label(SLICE_MANAGER_LABEL) != Some(SLICE_CONTROLLER)
                    || slice.label(SERVICE_NAME_LABEL) != Some(&owner.name))
            {
                let first = self.relabelled.entry(&owner.uid).or_insert(slice);
                *first = std::cmp::min_by_key(*first, slice, |slice| slice.name());
            }
        }
        let is_wanting = |(name, service): &(&&str, &&Service)| {
            service.selector().is_none()
                && !service.is_external_name()
                && !self.slices.contains_key(**name)
                && !self.endpoints.contains_key(**name)
        };
        self.wanting = self.services.iter().filter(is_wanting).count();
    }
}

pub fn stem(name: &str) -> Option<&str> {
    name.rsplit_once('-').map(|(stem, _)| stem)
}
