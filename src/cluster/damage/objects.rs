//! The objects in which damage shows, and where they are served.

use k8s_openapi::api::core::v1::Node;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind};

use crate::kube::{Api, Resource};
use crate::snapshot::BuiltInKind;

pub const SYSTEM: &str = "kube-system";
pub const BINDING: &str = "ValidatingAdmissionPolicyBinding";
pub const ADMISSION: [&str; 3] = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration", BINDING];
pub const DNS: &str = "coredns";
pub const PROXY: &str = "kube-proxy";
/// The label that the pods of both have.
pub const ADDON_LABEL: &str = "k8s-app";
/// The add-on, and the kind and name of each object that it cannot do without.
pub const ADDONS: [(&str, &str, &str); 5] = [
    (DNS, "Deployment", DNS),
    (DNS, "ConfigMap", DNS),
    (DNS, "Service", "kube-dns"),
    (PROXY, "DaemonSet", PROXY),
    (PROXY, "ConfigMap", PROXY),
];

#[derive(Debug, Default)]
pub struct Objects {
    /// That of the label on what this home's tasks own.
    pub owner: String,
    /// The nodes that the cluster was made with. None for a borrowed one.
    pub planned: Vec<String>,
    pub nodes: Vec<Node>,
    /// Namespaces, quotas, API services and what [`ADMISSION`] names, each with its kind.
    pub others: Vec<(&'static str, DynamicObject)>,
    /// On kind: those of [`ADDONS`] that are there, and their pods.
    pub addons: Option<Vec<(&'static str, DynamicObject)>>,
    /// The API server's words for each dry run that it refused.
    pub refusals: Vec<String>,
}

impl Objects {
    pub fn of_kind<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a DynamicObject> {
        self.others.iter().filter(move |(own, _)| *own == kind).map(|(_, object)| object)
    }
}

/// Without a namespace, those of all. `None` for a kind that is not Kubernetes' own.
pub fn collection(api: &Api, kind: &str, namespace: Option<&str>) -> Option<kube::Api<DynamicObject>> {
    let all = |group, version, kind, plural| {
        let resource =
            ApiResource::from_gvk_with_plural(&GroupVersionKind::gvk(group, version, kind), plural);
        kube::Api::all_with(api.client.clone(), &resource)
    };
    if kind == "APIService" {
        return Some(all("apiregistration.k8s.io", "v1", kind, "apiservices"));
    }
    let known = BuiltInKind::named(kind)?;
    Some(match namespace {
        Some(namespace) => Resource::from(known).within(api, namespace),
        None => all(known.group(), known.api_version.rsplit('/').next()?, known.kind, known.plural),
    })
}
