//! Lists as a diagnosis keeps them, with each object trimmed as it comes.

use std::marker::PhantomData;

use k8s_openapi::api::core::v1::{Endpoints, Node, Pod, PodSpec, PodStatus, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::api::networking::v1::NetworkPolicy;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::neighbours::{particulars, template_pointer};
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

trimmed_by!(Service => trim::metadata, Endpoints => trim::endpoints, EndpointSlice => trim::slice, Node => trim::node, NetworkPolicy => trim::metadata);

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

    /// A list that grows is copied, and its pods are then held twice.
    fn make_room(&mut self, more: usize) {
        let _ = self.all.try_reserve(more);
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

    fn gather(&mut self, SentWorkload { metadata, spec, status }: SentWorkload) {
        let (kind, mut workload) = (K::kind(&()), Value::from_iter([("spec", spec), ("status", status)]));
        let particulars = particulars(&workload);
        let replicas = workload["spec"]["replicas"].as_i64().and_then(|replicas| replicas.try_into().ok());
        let body = workload.pointer_mut(template_pointer(&kind)).map(Value::take);
        if let Some(body) = body.and_then(|body| serde_json::from_value(body).ok()) {
            let template = Template::new(&kind, metadata.rest, body, replicas);
            self.0.push(trim::template(Template { particulars, ..template }));
        }
    }
}

/// Of a kind that is reduced once its name is known.
#[derive(Default)]
pub(super) struct Plain(pub Vec<Value>);

impl Gather for Plain {
    type Item = Value;

    fn gather(&mut self, mut object: Value) {
        for unread in ["/metadata/managedFields", "/metadata/annotations"] {
            object.pointer_mut(unread).map(Value::take);
        }
        self.0.push(object);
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
    spec: Value,
    #[serde(default)]
    status: Value,
}
