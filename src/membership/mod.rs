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
pub use entry::{EndpointsEntry, Hints, PodRef, Port, SliceEntry};
pub use expected::{Expected, ExpectedEndpoints, Source, expected, selects};
pub use ports::target_port;
pub use published::{Manager, Published, Slice, published};
pub use route::{Backend, Origin, Route, route};

pub const SERVICE_NAME_LABEL: &str = "kubernetes.io/service-name";
pub const SLICE_MANAGER_LABEL: &str = "endpointslice.kubernetes.io/managed-by";
pub const PROXY_NAME_LABEL: &str = "service.kubernetes.io/service-proxy-name";
const ENDPOINTS_MANAGER_LABEL: &str = "endpoints.kubernetes.io/managed-by";
const HEADLESS_LABEL: &str = "service.kubernetes.io/headless";

/// The most addresses in an Endpoints object, and in one mirrored subset.
const ENDPOINTS_CAPACITY: usize = 1000;
