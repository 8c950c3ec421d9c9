//! Measures a Service's Endpoints and slices as the API server serves them.

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::{Node, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use kube::api::ListParams;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{namespace, unknown_service};
use crate::cluster::TargetCluster;
use crate::diagnosis::fanout::{Fanout, Measured};
use crate::kube::Api;
use crate::model::membership::SERVICE_NAME_LABEL;
use crate::snapshot::Object;
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::support::text::is_dns_label;

const SIDE_BY_SIDE: usize = 4;

/// `nodes` is the cluster's own count unless it is given.
pub async fn measure(
    target: &TargetCluster,
    api: &Api,
    asked: Option<&str>,
    name: &str,
    nodes: Option<u64>,
) -> Result<Fanout> {
    let namespace = namespace(asked, target)?;
    let services = api.within::<Service>(namespace);
    if !is_dns_label(name)
        || Api::call_if_there(&phrase!("request-read", kind = "Service", name), services.get(name))
            .await?
            .is_none()
    {
        let known = Api::list(services).await.unwrap_or_default();
        return Err(unknown_service(
            name,
            &t!("explain-in-namespace", namespace),
            known.iter().map(Object::name),
        ));
    }
    let nodes = match nodes {
        Some(nodes) => nodes,
        None => count_nodes(api).await?,
    };
    let its_own = ListParams::default().labels(&format!("{SERVICE_NAME_LABEL}={name}"));
    let (listed, _) =
        Api::list_as::<_, Vec<EndpointSlice>>(api.within::<EndpointSlice>(namespace), its_own).await?;
    let paths = listed
        .into_iter()
        .filter_map(|slice| slice.metadata.name)
        .map(|slice| format!("/apis/discovery.k8s.io/v1/namespaces/{namespace}/endpointslices/{slice}"));
    let slices: Vec<_> =
        stream::iter(paths).map(|path| object(api, path)).buffered(SIDE_BY_SIDE).try_collect().await?;
    Ok(Fanout {
        namespace: namespace.to_owned(),
        name: name.to_owned(),
        nodes,
        endpoints: object(api, format!("/api/v1/namespaces/{namespace}/endpoints/{name}")).await?,
        slices: slices.into_iter().flatten().collect(),
        slice_limit: None,
    })
}

async fn count_nodes(api: &Api) -> Result<u64> {
    match Api::list_as::<_, Vec<IgnoredAny>>(api.all::<Node>(), ListParams::default()).await {
        Ok((nodes, _)) => Ok(nodes.len() as u64),
        Err(Error::Forbidden { .. }) => Err(Error::Usage(t!("fanout-nodes-forbidden"))),
        Err(error) => Err(error),
    }
}

async fn object(api: &Api, path: String) -> Result<Option<Measured>> {
    let (json, protobuf) = tokio::try_join!(
        api.bytes(&path, "application/json"),
        api.bytes(&path, "application/vnd.kubernetes.protobuf")
    )?;
    let (Some(json), Some(protobuf)) = (json, protobuf) else { return Ok(None) };
    let body: Value = serde_json::from_slice(&json).unwrap_or_default();
    let in_subsets = body["subsets"]
        .as_array()
        .into_iter()
        .flatten()
        .flat_map(|subset| [&subset["addresses"], &subset["notReadyAddresses"]]);
    let entries: Vec<&Value> =
        in_subsets.chain([&body["endpoints"]]).filter_map(Value::as_array).flatten().collect();
    // One byte each for the comma.
    let entry_bytes: usize = entries.iter().map(|entry| entry.to_string().len() + 1).sum();
    Ok(Some(Measured {
        name: body["metadata"]["name"].as_str().unwrap_or_default().to_owned(),
        address_type: body["addressType"].as_str().map(str::to_owned),
        addresses: entries.len() as u64,
        json_bytes: json.len() as u64,
        protobuf_bytes: protobuf.len() as u64,
        frame_bytes: json.len().saturating_sub(entry_bytes) as u64,
    }))
}
