//! What Kubernetes would do, each rule once.

pub mod apply;
pub mod helm;
pub mod kustomization;
pub mod membership;
pub mod network_policy;
pub mod placement;
pub mod rbac;
pub mod selector;
pub mod workload;
