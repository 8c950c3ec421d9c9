//! What a snapshot could not see. An object that is not in view is not thereby gone.

use std::collections::BTreeSet;

use k8s_openapi::jiff::Timestamp;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum ViewPart {
    Pods,
    Nodes,
    #[serde(rename = "endpointslices")]
    #[strum(serialize = "EndpointSlices")]
    Slices,
    Endpoints,
    #[strum(serialize = "other namespaces")]
    OtherNamespaces,
    Workloads,
    #[serde(rename = "cronjobs")]
    CronJobs,
    Ingresses,
    #[serde(rename = "httproutes")]
    #[strum(serialize = "HTTPRoutes")]
    Routes,
    #[serde(rename = "networkpolicies")]
    #[strum(serialize = "NetworkPolicies")]
    Policies,
}

/// By default, a cluster that was read in full.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// Kinds that may not be listed, or of which the files hold none.
    pub unseen: BTreeSet<ViewPart>,
    /// Those of `unseen` that the cluster does not have at all.
    pub unserved: BTreeSet<ViewPart>,
    /// Files can lack any object, and the release that wrote them is a guess.
    pub from_files: bool,
    /// For files, the latest time that they mention.
    pub now: Option<Timestamp>,
}

impl View {
    pub fn sees(&self, kind: ViewPart) -> bool {
        !self.unseen.contains(&kind)
    }
}
