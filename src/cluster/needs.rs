//! Whether a cluster has what a task needs. The cluster is asked, whatever its kind.

use k8s_openapi::api::core::v1::{Node, Service, ServicePort, ServiceSpec};
use kube::api::{ObjectMeta, PostParams};

use super::Cluster;
use crate::source::{Api, failure};
use crate::support::error::Result;
use crate::support::text::count;
use crate::task::Needs;

impl Cluster {
    /// The first need that it does not meet. `namespace` must exist.
    pub async fn lacks(&self, needs: &Needs, namespace: &str) -> Result<Option<String>> {
        Ok(if let Some(oldest) = needs.kubernetes.filter(|oldest| self.api.version < *oldest) {
            Some(format!("Kubernetes {oldest} or later"))
        } else if needs.nodes > 1 && Api::list(self.api.all::<Node>()).await?.len() < needs.nodes {
            Some(count(needs.nodes, "node"))
        } else if needs.dual_stack && !self.is_dual_stack(namespace).await? {
            Some("both IPv4 and IPv6".to_owned())
        } else {
            None
        })
    }

    /// Asks for a dual-stack Service without making it.
    async fn is_dual_stack(&self, namespace: &str) -> Result<bool> {
        let service = Service {
            metadata: ObjectMeta { generate_name: Some("dual-stack-".to_owned()), ..ObjectMeta::default() },
            spec: Some(ServiceSpec {
                ip_family_policy: Some("RequireDualStack".to_owned()),
                ports: Some(vec![ServicePort { port: 80, ..ServicePort::default() }]),
                ..ServiceSpec::default()
            }),
            status: None,
        };
        let (action, dry_run) = ("tell its IP families", PostParams { dry_run: true, field_manager: None });
        match Api::attempt(action, self.api.within(namespace).create(&dry_run, &service)).await? {
            Ok(_) => Ok(true),
            Err(refused) if refused.is_invalid() => Ok(false),
            Err(refused) => Err(failure(action, &refused)),
        }
    }
}
