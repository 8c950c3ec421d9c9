//! Lists as a diagnosis keeps them, with each object trimmed as it comes.

use std::marker::PhantomData;

use k8s_openapi::api::core::v1::{Endpoints, Node, Pod, PodSpec, PodStatus, PodTemplateSpec, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::trim;
use crate::kube::{Gather, Listable};
use crate::snapshot::{Template, Twins};

#[derive(Default)]
pub(super) struct Lean<T>(pub Vec<T>);

macro_rules! trimmed_by {
    ($($kind:ty => $trim:path),+) => {$(
        impl Gather for Lean<$kind> {
            type Item = $kind;

            fn gather(&mut self, item: $kind) {
                self.0.push($trim(item));
            }
        }
    )+};
}

trimmed_by!(Service => trim::metadata, Endpoints => trim::endpoints, EndpointSlice => trim::slice, Node => trim::node);

#[derive(Default)]
pub(super) struct LeanPods {
    pub all: Vec<Pod>,
    pub twins: Twins,
}

impl Gather for LeanPods {
    type Item = SentPod;

    fn gather(&mut self, sent: SentPod) {
        let mut pod = sent.trimmed();
        self.twins.share(&mut pod);
        self.all.push(pod);
    }
}

impl Gather for Lean<Pod> {
    type Item = SentPod;

    fn gather(&mut self, sent: SentPod) {
        self.0.push(sent.trimmed());
    }
}

/// Of the workloads of kind `K`.
#[derive(Default)]
pub(super) struct Templates<K>(pub Vec<Template>, PhantomData<K>);

impl<K: Listable<DynamicType = ()> + Default> Gather for Templates<K> {
    type Item = SentWorkload;

    fn gather(&mut self, SentWorkload { metadata, spec }: SentWorkload) {
        self.0.push(trim::template(Template::new(
            &K::kind(&()),
            metadata.rest,
            spec.template,
            spec.replicas,
        )));
    }
}

/// `managedFields` is half of a pod, and would take most of the time to decode.
#[derive(Deserialize)]
struct SentMetadata {
    #[serde(default, rename = "managedFields")]
    _passed_over: IgnoredAny,
    #[serde(flatten)]
    rest: ObjectMeta,
}

#[derive(Deserialize)]
pub(super) struct SentPod {
    metadata: SentMetadata,
    spec: Option<PodSpec>,
    status: Option<PodStatus>,
}

impl SentPod {
    fn trimmed(self) -> Pod {
        trim::pod(Pod { metadata: self.metadata.rest, spec: self.spec, status: self.status })
    }
}

#[derive(Deserialize)]
pub(super) struct SentWorkload {
    metadata: SentMetadata,
    spec: WorkloadSpec,
}

#[derive(Deserialize)]
struct WorkloadSpec {
    template: PodTemplateSpec,
    replicas: Option<i32>,
}
