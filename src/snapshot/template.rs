//! A workload of any kind, reduced to the pods that it makes.

use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

#[derive(Clone, Debug)]
pub struct Template {
    pub kind: String,
    /// The template's labels and spec, under the workload's name, namespace and version.
    pub pod: Pod,
    pub replicas: Option<i32>,
}

impl Template {
    pub fn new(kind: &str, workload: ObjectMeta, template: PodTemplateSpec, replicas: Option<i32>) -> Self {
        let own = template.metadata.unwrap_or_default();
        let metadata = ObjectMeta { labels: own.labels, annotations: own.annotations, ..workload };
        Self { kind: kind.to_owned(), pod: Pod { metadata, spec: template.spec, status: None }, replicas }
    }
}
