//! Makes a cluster of our own fit for strangers' work. Somebody else's gets only what a namespace can hold.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures_util::future::try_join_all;
use k8s_openapi::api::admissionregistration::v1::{
    ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding,
};
use k8s_openapi::api::core::v1::{Node, Pod, Service};
use kube::api::PostParams;
use serde_json::json;

use super::grant::put;
use super::provider::Provider;
use super::{Cluster, Engine};
use crate::kube::Api;
use crate::snapshot::{Object, PodExt, is_simulated};
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::support::time::Deadline;
use crate::support::yaml;

const POLICY: &str = include_str!("policy.yaml");
const POLICY_NAME: &str = "k8s-practice";
const POLICY_LIMIT: Duration = Duration::from_secs(30);
const API_PORT: u16 = 6443;

/// Where a container can run beside kind's nodes.
pub struct KindNetwork {
    pub engine: Engine,
    pub image: String,
    pub network: String,
    pub server: SocketAddr,
}

impl Cluster {
    /// `reaches_out`: some task lets its learner change Nodes or cluster-wide objects.
    pub async fn raise_walls(&self, reaches_out: bool) -> Result<()> {
        match &self.record.provider {
            Provider::Kind(kind) => {
                let nodes = self.real_nodes().await?;
                let names: Vec<&str> = nodes.iter().map(Object::name).collect();
                let server = server_addresses(&nodes);
                tokio::try_join!(kind.wall_nodes(&names, &server), self.enforce_policy()).map(drop)
            }
            // No packet and no container is real there.
            Provider::Embedded(_) if reaches_out => self.enforce_policy().await,
            _ => Ok(()),
        }
    }

    /// A container that ignores SIGTERM outlives its pod for as long as its maker asked. No pod may be starting.
    pub async fn end_lingering_containers(&self) -> Result<()> {
        let Provider::Kind(kind) = &self.record.provider else { return Ok(()) };
        let (nodes, pods) = tokio::try_join!(self.real_nodes(), Api::list(self.api.all::<Pod>()))?;
        let clear = async |node: &Node| {
            let own = pods.iter().filter(|pod| pod.node_name() == Some(node.name()));
            kind.kill_all_but(node.name(), own.map(Object::uid)).await
        };
        try_join_all(nodes.iter().map(clear)).await.map(drop)
    }

    /// `None` unless it is kind.
    pub async fn neighbourhood(&self) -> Result<Option<KindNetwork>> {
        let Provider::Kind(kind) = &self.record.provider else { return Ok(None) };
        let nodes = self.real_nodes().await?;
        let address =
            server_addresses(&nodes).into_iter().filter_map(|text| text.parse().ok()).find(IpAddr::is_ipv4);
        let image = kind.image_reference().await;
        Ok(address.map(|address| KindNetwork {
            engine: kind.engine,
            image,
            network: kind.engine.network(),
            server: SocketAddr::new(address, API_PORT),
        }))
    }

    async fn real_nodes(&self) -> Result<Vec<Node>> {
        Ok(Api::list(self.api.all()).await?.into_iter().filter(|node| !is_simulated(node)).collect())
    }

    /// A policy takes effect about a second after it is stored.
    async fn enforce_policy(&self) -> Result<()> {
        let (api, action) = (&self.api, &phrase!("request-enforce"));
        let spec = yaml::as_kubectl(POLICY).unwrap_or_default();
        put(api.all::<ValidatingAdmissionPolicy>(), POLICY_NAME, json!({"spec": spec})).await?;
        let binding = json!({"spec": {"policyName": POLICY_NAME, "validationActions": ["Deny"]}});
        put(api.all::<ValidatingAdmissionPolicyBinding>(), POLICY_NAME, binding).await?;

        let spec = json!({"clusterIP": "None", "externalIPs": ["192.0.2.1"]});
        let canary: Service =
            serde_json::from_value(json!({"metadata": {"name": "canary"}, "spec": spec})).unwrap_or_default();
        let (services, dry_run) = (api.within("default"), PostParams { dry_run: true, field_manager: None });
        let mut deadline = Deadline::after(POLICY_LIMIT);
        while !Api::attempt(action, services.create(&dry_run, &canary))
            .await?
            .is_err_and(|refused| refused.message.contains("ValidatingAdmissionPolicy"))
        {
            if !deadline.pause().await {
                let what = t!("awaited-rules");
                return Err(Error::Timeout { what, advice: t!("advice-grading-release") });
            }
        }
        Ok(())
    }
}

fn server_addresses(nodes: &[Node]) -> Vec<&str> {
    let control_plane = nodes.iter().find(|node| node.name().ends_with("-control-plane"));
    let all = control_plane.and_then(|node| node.status.as_ref()?.addresses.as_ref()).into_iter().flatten();
    all.filter(|address| address.type_ == "InternalIP").map(|address| address.address.as_str()).collect()
}
