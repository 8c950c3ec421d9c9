//! A workload of any kind, reduced to the pods that it makes.

use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

#[derive(Clone, Debug)]
pub struct Template {
    pub kind: String,
    /// The template's labels and spec, under the workload's name, namespace and version.
    pub pod: Pod,
    pub replicas: Option<i32>,
    pub particulars: Particulars,
}

/// What a workload says beside its template.
#[derive(Clone, Debug, Default)]
pub struct Particulars {
    /// A StatefulSet's.
    pub service_name: Option<String>,
    pub first_ordinal: i64,
    /// Those from which its pods take files or variables.
    pub config_maps: Vec<String>,
    /// Why the API server refuses its pods.
    pub failure: Option<String>,
    /// `None` without a status.
    pub has_ready_pods: Option<bool>,
    /// A suspended or finished Job or `CronJob`.
    pub is_at_rest: bool,
}

impl Template {
    pub fn new(kind: &str, workload: ObjectMeta, template: PodTemplateSpec, replicas: Option<i32>) -> Self {
        let own = template.metadata.unwrap_or_default();
        let metadata = ObjectMeta { labels: own.labels, annotations: own.annotations, ..workload };
        let pod = Pod { metadata, spec: template.spec, status: None };
        Self { kind: kind.to_owned(), pod, replicas, particulars: Particulars::default() }
    }

    /// Its pods run to an end.
    pub fn is_batch(&self) -> bool {
        matches!(self.kind.as_str(), "Job" | "CronJob")
    }
}
