//! Pods that one workload made, or the template that stands in for them.

use std::collections::BTreeMap;
use std::fmt;

use k8s_openapi::api::core::v1::Pod;

use crate::model::workload::owner_of;
use crate::snapshot::{GENERATED_LABELS, Labels, Object, PodExt, Template};
use crate::support::language::{shown_as_text, t};
use crate::support::text::some_of;

#[derive(Clone, Debug)]
pub struct Group<'a> {
    /// `Pod` for pods that nothing owns, which are grouped by their labels.
    pub kind: &'a str,
    pub name: &'a str,
    /// A live one if there is any, and of those the newest. For a template, what it would make.
    pub sample: &'a Pod,
    /// Empty for a template.
    pub pods: Vec<&'a Pod>,
    /// Its pods are of more than one revision.
    pub is_rolling_out: bool,
}

impl<'a> Group<'a> {
    pub fn all(pods: impl IntoIterator<Item = &'a Pod>) -> Vec<Self> {
        let mut groups: BTreeMap<_, Self> = BTreeMap::new();
        let rank = |pod: &'a Pod| (pod.is_live(), pod.metadata.creation_timestamp.as_ref());
        for pod in pods {
            let (kind, name) = owner_of(pod);
            let key = if kind == "Pod" { (kind, "", Some(pod.labels())) } else { (kind, name, None) };
            let group = groups.entry(key).or_insert(Self {
                kind,
                name,
                sample: pod,
                pods: Vec::new(),
                is_rolling_out: false,
            });
            group.pods.push(pod);
            if rank(pod) > rank(group.sample) {
                group.sample = pod;
            }
        }
        groups
            .into_values()
            .map(|group| Self { is_rolling_out: group.has_several_revisions(), ..group })
            .collect()
    }

    pub fn of_template(template: &'a Template) -> Self {
        Self {
            kind: &template.kind,
            name: template.pod.name(),
            sample: &template.pod,
            pods: Vec::new(),
            is_rolling_out: false,
        }
    }

    pub fn labels(&self) -> &'a Labels {
        self.sample.labels()
    }

    /// Those that will outlast a rollout.
    pub fn lasting_labels(&self) -> Labels {
        let lasting = self.labels().iter().filter(|(key, _)| !GENERATED_LABELS.contains(&key.as_str()));
        lasting.map(|(key, value)| (key.clone(), value.clone())).collect()
    }

    /// For a template: whether the selector matches a pod that it would make. A StatefulSet gives each
    /// of its pods two more labels, by which a Service can single one out.
    pub fn would_match(&self, selector: &Labels) -> bool {
        let is_ordinal = |text: &str| text.parse::<u32>().is_ok();
        let is_given = |key: &str, value: &str| match key {
            "statefulset.kubernetes.io/pod-name" => {
                value.rsplit_once('-').is_some_and(|(set, ordinal)| set == self.name && is_ordinal(ordinal))
            }
            "apps.kubernetes.io/pod-index" => is_ordinal(value),
            _ => false,
        };
        selector.iter().all(|(key, value)| {
            self.labels().get(key) == Some(value) || (self.kind == "StatefulSet" && is_given(key, value))
        })
    }

    pub fn is_live(&self) -> bool {
        self.sample.is_live()
    }

    fn has_several_revisions(&self) -> bool {
        let revision =
            |pod: &&'a Pod| pod.label("pod-template-hash").or_else(|| pod.label("controller-revision-hash"));
        let mut revisions = self.pods.iter().filter(|pod| !pod.is_finished()).filter_map(revision);
        revisions.next().is_some_and(|first| revisions.any(|other| other != first))
    }

    /// As kubectl names it, if it is a workload whose template can be patched.
    pub fn patchable(&self) -> Option<String> {
        ["Deployment", "StatefulSet", "DaemonSet"]
            .contains(&self.kind)
            .then(|| format!("{}/{}", self.kind.to_lowercase(), self.name))
    }

    /// `pods a and b`, with their workload if they have one.
    pub fn with_pods(&self) -> String {
        if self.kind == "Pod" || self.pods.is_empty() {
            self.to_string()
        } else {
            t!("diagnosis-pods-of", pods = named(&self.pods), workload = self)
        }
    }
}

impl fmt::Display for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind == "Pod" && !self.pods.is_empty() {
            f.write_str(&named(&self.pods))
        } else {
            write!(f, "{} {}", self.kind, self.name)
        }
    }
}

shown_as_text!(Group<'_>);

pub(super) fn named(pods: &[&Pod]) -> String {
    t!("diagnosis-pods", count = pods.len(), names = names(pods))
}

pub(super) fn names(pods: &[&Pod]) -> String {
    some_among(pods.iter().map(|pod| pod.name()), pods.len(), 3)
}

/// As `some_of`, without walking through what is only counted.
pub(super) fn some_among<T: fmt::Display + Clone + Default>(
    items: impl Iterator<Item = T>,
    count: usize,
    most: usize,
) -> String {
    some_of(items.take(most).chain(std::iter::repeat_n(T::default(), count.saturating_sub(most))), most)
}
