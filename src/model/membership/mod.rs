//! Kubernetes' membership rules: what the controllers should publish for a Service, what they did
//! publish, and where kube-proxy would route. `docs/membership.md` states the rules in prose.

mod compare;
mod entry;
mod expected;
mod hints;
mod mirror;
mod ports;
mod published;
mod route;
mod rules;
mod subsets;

pub use compare::{Difference, differences};
pub use entry::{EndpointsEntry, Hints, PodRef, Port, Ports, SliceEntry};
pub use expected::{Expected, ExpectedEndpoints, Inputs, Source, expected, expected_from, selects};
pub use hints::auto_annotation;
pub use mirror::mirrored;
pub use ports::target_port;
pub use published::{Manager, Published, Slice, published};
pub use route::{Origin, Route, RouteBackend, route};

pub const SERVICE_NAME_LABEL: &str = "kubernetes.io/service-name";
pub const SLICE_MANAGER_LABEL: &str = "endpointslice.kubernetes.io/managed-by";
pub const SLICE_CONTROLLER: &str = "endpointslice-controller.k8s.io";
pub const LEADER_ANNOTATION: &str = "control-plane.alpha.kubernetes.io/leader";
pub const SKIP_MIRROR_LABEL: &str = "endpointslice.kubernetes.io/skip-mirror";
pub const PROXY_NAME_LABEL: &str = "service.kubernetes.io/service-proxy-name";
pub const ENDPOINTS_MANAGER_LABEL: &str = "endpoints.kubernetes.io/managed-by";
const ENDPOINTS_CONTROLLER: &str = "endpoint-controller";
const HEADLESS_LABEL: &str = "service.kubernetes.io/headless";
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// The default. The API does not tell a cluster's own.
pub const CLUSTER_DOMAIN: &str = "cluster.local";

/// The most addresses in an Endpoints object, and in one mirrored subset.
pub const ENDPOINTS_CAPACITY: usize = 1000;
