//! A Deployment, a StatefulSet or a bare pod, seen as one thing: a template, a count and its pods.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use k8s_openapi::api::apps::v1::{Deployment, DeploymentStrategy, ReplicaSet, StatefulSet};
use k8s_openapi::api::core::v1::{PersistentVolumeClaimVolumeSource, Pod, PodSpec, PodTemplateSpec, Volume};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde::{Deserialize, Serialize};

use super::pod_owner::deployment_behind;
use crate::model::membership::selects;
use crate::snapshot::{Labels, Object, PodExt, Snapshot, find, kind_named, mean_the_same, or_empty, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum WorkloadKind {
    Deployment,
    StatefulSet,
    Pod,
}

/// Written `deployment/api`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct WorkloadRef {
    pub kind: WorkloadKind,
    pub name: String,
}

impl WorkloadRef {
    pub fn new(kind: WorkloadKind, name: &str) -> Self {
        Self { kind, name: name.to_owned() }
    }
}

crate::support::language::shown_as_text!(WorkloadRef);

impl FromStr for WorkloadRef {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split_once('/')
            .filter(|(_, name)| !name.is_empty())
            .and_then(|(kind, name)| Some(Self::new(kind_named(kind).parse().ok()?, name)))
            .ok_or_else(|| format!("`{text}` is not deployment/NAME, statefulset/NAME or pod/NAME"))
    }
}

impl TryFrom<String> for WorkloadRef {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<WorkloadRef> for String {
    fn from(reference: WorkloadRef) -> Self {
        format!("{}/{}", reference.kind.to_string().to_lowercase(), reference.name)
    }
}

impl fmt::Display for WorkloadRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.name)
    }
}

/// Counts come from the pods, not from the controller's status, which lags behind them.
#[derive(Clone, Debug)]
pub struct Workload<'a> {
    pub reference: WorkloadRef,
    pub uid: &'a str,
    /// What the next pod will look like; for a bare pod, the pod itself.
    pub template: &'a ObjectMeta,
    pub spec: &'a PodSpec,
    pub replicas: usize,
    /// Whether its controller has seen the latest spec.
    pub observed: bool,
    pub paused: bool,
    /// A rollout may remove no pod before a new one is ready.
    pub needs_surge: bool,
    /// The volumes that a StatefulSet gives each of its pods a claim for.
    pub claims: Vec<&'a str>,
    /// How long a rollout rests after each pod turns ready.
    pub min_ready: Duration,
    /// Why its ReplicaSet could not make a pod.
    pub failure: Option<&'a str>,
    /// Its pods of the latest revision that are not being deleted.
    pub current: Vec<&'a Pod>,
    /// Its live pods of earlier revisions.
    pub outdated: Vec<&'a Pod>,
}

impl<'a> Workload<'a> {
    pub fn find(reference: &WorkloadRef, namespace: &str, snapshot: &'a Snapshot) -> Option<Self> {
        let name = &reference.name;
        match reference.kind {
            WorkloadKind::Deployment => {
                Self::of_deployment(find(&snapshot.deployments, namespace, name)?, snapshot)
            }
            WorkloadKind::StatefulSet => {
                Self::of_stateful_set(find(&snapshot.stateful_sets, namespace, name)?, snapshot)
            }
            WorkloadKind::Pod => Self::of_pod(find(&snapshot.pods, namespace, name)?),
        }
    }

    /// By name.
    pub fn first_pod(reference: &WorkloadRef, namespace: &str, snapshot: &'a Snapshot) -> Option<&'a Pod> {
        Self::find(reference, namespace, snapshot)?.pods().min_by_key(|pod| pod.name())
    }

    pub fn labels(&self) -> &'a Labels {
        or_empty(self.template.labels.as_ref())
    }

    pub fn pods(&self) -> impl Iterator<Item = &'a Pod> {
        self.current.iter().chain(&self.outdated).copied()
    }

    pub fn has(&self, pod: &Pod) -> bool {
        self.pods().any(|own| own.name() == pod.name())
    }

    /// As many pods as asked for, all of the latest revision.
    pub fn is_rolled_out(&self) -> bool {
        self.observed && self.outdated.is_empty() && self.current.len() == self.replicas
    }

    /// As its controller would ask for it.
    pub fn next_pod(&self) -> Pod {
        let mut spec = self.spec.clone();
        for name in &self.claims {
            let claim = PersistentVolumeClaimVolumeSource { claim_name: (*name).to_owned(), read_only: None };
            let volumes = spec.volumes.get_or_insert_default();
            volumes.retain(|volume| volume.name != *name);
            volumes.push(Volume {
                name: (*name).to_owned(),
                persistent_volume_claim: Some(claim),
                ..Volume::default()
            });
        }
        let generate_name = Some(format!("{}-", self.reference.name));
        let metadata = ObjectMeta { name: None, namespace: None, generate_name, ..self.template.clone() };
        Pod { metadata, spec: Some(spec), status: None }
    }

    fn of_deployment(deployment: &'a Deployment, snapshot: &'a Snapshot) -> Option<Self> {
        let spec = &deployment.spec;
        let mut workload =
            Self::managed(WorkloadKind::Deployment, deployment, &spec.template, spec.replicas)?;
        let seen = deployment.status.as_ref().and_then(|status| status.observed_generation);
        workload.observed = seen >= deployment.metadata.generation;
        workload.needs_surge = spec.strategy.as_ref().is_some_and(|own| needs_surge(own, workload.replicas));
        workload.paused = spec.paused == Some(true);
        workload.min_ready = seconds(spec.min_ready_seconds);
        let mut conditions = deployment.status.iter().flat_map(|status| status.conditions.iter().flatten());
        workload.failure = conditions
            .find(|own| own.type_.as_deref() == Some("ReplicaFailure"))
            .and_then(|own| own.message.as_deref());
        for set in snapshot.replica_sets.iter().filter(|set| set.is_controlled_by(deployment)) {
            let list =
                if is_latest(set, &spec.template) { &mut workload.current } else { &mut workload.outdated };
            list.extend(pods_of(set, &set.spec.selector, snapshot));
        }
        Some(workload)
    }

    fn of_stateful_set(set: &'a StatefulSet, snapshot: &'a Snapshot) -> Option<Self> {
        let mut workload =
            Self::managed(WorkloadKind::StatefulSet, set, &set.spec.template, set.spec.replicas)?;
        workload.min_ready = seconds(set.spec.min_ready_seconds);
        workload.claims = set.spec.volume_claim_templates.iter().flatten().map(Object::name).collect();
        let status = set.status.as_ref();
        workload.observed = status.and_then(|status| status.observed_generation) >= set.metadata.generation;
        let latest = status.and_then(|status| status.update_revision.as_deref());
        (workload.current, workload.outdated) = pods_of(set, &set.spec.selector, snapshot)
            .partition(|pod| pod.label("controller-revision-hash") == latest);
        Some(workload)
    }

    fn of_pod(pod: &'a Pod) -> Option<Self> {
        let workload = Self::new(WorkloadKind::Pod, pod, &pod.metadata, pod.spec.as_ref(), None)?;
        Some(Self { current: vec![pod], ..workload })
    }

    fn managed(
        kind: WorkloadKind,
        object: &'a impl Object,
        template: &'a PodTemplateSpec,
        replicas: Option<i32>,
    ) -> Option<Self> {
        Self::new(kind, object, template.metadata.as_ref()?, template.spec.as_ref(), replicas)
    }

    fn new(
        kind: WorkloadKind,
        object: &'a impl Object,
        template: &'a ObjectMeta,
        spec: Option<&'a PodSpec>,
        replicas: Option<i32>,
    ) -> Option<Self> {
        Some(Self {
            reference: WorkloadRef::new(kind, object.name()),
            uid: object.uid(),
            template,
            spec: spec.filter(|_| !object.is_terminating())?,
            replicas: usize::try_from(replicas.unwrap_or(1)).unwrap_or_default(),
            observed: true,
            paused: false,
            needs_surge: false,
            claims: Vec::new(),
            min_ready: Duration::ZERO,
            failure: None,
            current: Vec::new(),
            outdated: Vec::new(),
        })
    }
}

/// Every Deployment and StatefulSet of a namespace, and the pods that none of them made.
pub fn workloads<'a>(namespace: &str, snapshot: &'a Snapshot) -> Vec<Workload<'a>> {
    let bare = |pod: &&Pod| maker_of(pod, snapshot).kind == WorkloadKind::Pod;
    within(&snapshot.deployments, namespace)
        .filter_map(|deployment| Workload::of_deployment(deployment, snapshot))
        .chain(
            within(&snapshot.stateful_sets, namespace)
                .filter_map(|set| Workload::of_stateful_set(set, snapshot)),
        )
        .chain(within(&snapshot.pods, namespace).filter(bare).filter_map(Workload::of_pod))
        .collect()
}

/// What made a pod, even if a change of labels has since cut it loose or given it to another owner.
pub fn maker_of(pod: &Pod, snapshot: &Snapshot) -> WorkloadRef {
    let deployment = within(&snapshot.replica_sets, pod.namespace())
        .find(|set| was_made_by(pod, *set))
        .and_then(Object::controller)
        .filter(|owner| owner.kind == "Deployment")
        .map(|owner| WorkloadRef::new(WorkloadKind::Deployment, &owner.name));
    let stateful_set = || {
        let set = within(&snapshot.stateful_sets, pod.namespace()).find(|set| was_made_by(pod, *set))?;
        Some(WorkloadRef::new(WorkloadKind::StatefulSet, set.name()))
    };
    // Its ReplicaSet may have gone with the Deployment's history.
    let by_name = || {
        let name = deployment_behind(pod.metadata.generate_name.as_deref()?.strip_suffix('-')?, pod)?;
        find(&snapshot.deployments, pod.namespace(), name)
            .map(|_| WorkloadRef::new(WorkloadKind::Deployment, name))
    };
    deployment
        .or_else(by_name)
        .or_else(stateful_set)
        .unwrap_or_else(|| WorkloadRef::new(WorkloadKind::Pod, pod.name()))
}

/// `maxUnavailable` rounds down, and counts as 1 where `maxSurge` is 0 too.
fn needs_surge(strategy: &DeploymentStrategy, replicas: usize) -> bool {
    strategy.rolling_update.as_ref().is_some_and(|own| {
        hundredths(own.max_unavailable.as_ref(), replicas) < 100
            && hundredths(own.max_surge.as_ref(), replicas) > 0
    })
}

/// Of a pod, so that a percentage can be rounded either way.
pub(super) fn hundredths(amount: Option<&IntOrString>, replicas: usize) -> usize {
    match amount {
        Some(IntOrString::Int(count)) => usize::try_from(*count).unwrap_or_default().saturating_mul(100),
        Some(IntOrString::String(share)) => share.trim_end_matches('%').parse().unwrap_or(0) * replicas,
        None => 0,
    }
}

fn seconds(field: Option<i32>) -> Duration {
    Duration::from_secs(field.unwrap_or_default().unsigned_abs().into())
}

fn was_made_by(pod: &Pod, owner: &impl Object) -> bool {
    pod.metadata.generate_name.as_deref().and_then(|prefix| prefix.strip_suffix('-')) == Some(owner.name())
}

/// A relabelled pod keeps its owner reference for a moment, so the selector is asked as well.
fn pods_of<'a>(
    owner: &'a impl Object,
    selector: &'a LabelSelector,
    snapshot: &'a Snapshot,
) -> impl Iterator<Item = &'a Pod> {
    snapshot.pods.iter().filter(move |pod| {
        pod.is_controlled_by(owner)
            && was_made_by(pod, owner)
            && selects(or_empty(selector.match_labels.as_ref()), pod.labels())
            && pod.is_live()
    })
}

pub(super) fn is_latest(set: &ReplicaSet, template: &PodTemplateSpec) -> bool {
    let comparable = |template: &PodTemplateSpec| {
        let mut metadata = template.metadata.clone().unwrap_or_default();
        metadata.labels.get_or_insert_default().remove("pod-template-hash");
        metadata
    };
    set.spec.template.as_ref().is_some_and(|own| {
        own.spec
            .as_ref()
            .zip(template.spec.as_ref())
            .map_or(own.spec == template.spec, |(a, b)| mean_the_same(a, b))
            && comparable(own) == comparable(template)
    })
}
