//! Objects as a diagnosis keeps them, each trimmed as soon as it is read from a list.

use k8s_openapi::api::core::v1::{Endpoints, Node, Pod, PodSpec, PodStatus, PodTemplateSpec, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

use super::trim;
use crate::snapshot::Template;

pub(super) struct Lean<T>(pub T);

/// Reads a `Lean<$kept>` as a `$sent`, and makes it with `$trim`.
macro_rules! lean {
    ($($kept:ty: $sent:ty => $trim:expr),+ $(,)?) => {$(
        impl<'de> Deserialize<'de> for Lean<$kept> {
            fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                <$sent>::deserialize(reader).map($trim).map(Self)
            }
        }
    )+};
}

lean! {
    Service: Service => trim::metadata,
    Endpoints: Endpoints => trim::metadata,
    EndpointSlice: EndpointSlice => trim::metadata,
    Node: Node => trim::node,
    Pod: SentPod => SentPod::trimmed,
    Template: SentWorkload => SentWorkload::trimmed,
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
struct SentPod {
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
struct SentWorkload {
    metadata: SentMetadata,
    spec: WorkloadSpec,
}

#[derive(Deserialize)]
struct WorkloadSpec {
    template: PodTemplateSpec,
    replicas: Option<i32>,
}

impl SentWorkload {
    /// Without its kind, which the items of a list do not tell.
    fn trimmed(self) -> Template {
        trim::template(Template::new("", self.metadata.rest, self.spec.template, self.spec.replicas))
    }
}
