//! Asked before a timeout is blamed on the learner: is the cluster doing its part?

use std::time::Duration;

use k8s_openapi::api::coordination::v1::Lease;
use k8s_openapi::api::core::v1::{Endpoints, Service, ServiceSpec};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use k8s_openapi::jiff::Timestamp;
use kube::api::{DeleteParams, ListParams, ObjectMeta};

use super::client::{TaskClient, post_params};
use crate::check::Reason;
use crate::cluster::MANAGED_BY_LABEL;
use crate::kube::{Api, failure};
use crate::model::membership::SERVICE_NAME_LABEL;
use crate::snapshot::{Family, Labels, Object, PodExt, Snapshot, is_node_ready};
use crate::support::error::Result;
use crate::support::language::t;
use crate::support::time::Deadline;

/// A controller manager that has been restarted waits 15 s for its old Lease to run out.
const CANARY_LIMIT: Duration = Duration::from_secs(20);
const CANARY_PREFIX: &str = "k8s-practice-canary-";
/// A kubelet renews its Lease every 10 s. Its Node stays Ready for 40 s or more after it dies.
const LEASE_AGE_LIMIT: i64 = 25;

/// `None` on a healthy cluster.
pub async fn cluster_fault(
    task_client: TaskClient<'_>,
    reason: &Reason,
    snapshot: &Snapshot,
) -> Result<Option<Reason>> {
    let Some(now) = controllers_answer(task_client).await? else {
        return Ok(Some(Reason::ControllersDown {}));
    };
    if task_client.task.spec.needs.node_shell {
        // The nodes are the learner's to mend.
        return Ok(None);
    }
    let could_be_any = matches!(reason, Reason::PodUnschedulable { .. });
    for node in &snapshot.nodes {
        let is_in_use = snapshot.pods.iter().any(|pod| pod.node_name() == Some(node.name()));
        if (could_be_any && !is_node_ready(node))
            || (is_in_use && is_silent(task_client.api, node.name(), now).await?)
        {
            return Ok(Some(Reason::NodeDown { node: node.name().to_owned() }));
        }
    }
    Ok(None)
}

/// Makes a Service that selects nothing, and sees both controllers publish it. They work in order,
/// so they have then dealt with all that came before, except what they have put off. Gives the cluster's time.
pub async fn controllers_answer(task_client: TaskClient<'_>) -> Result<Option<Timestamp>> {
    let labels = |value: &str| Some(Labels::from([(MANAGED_BY_LABEL.to_owned(), value.to_owned())]));
    let canary = Service {
        metadata: ObjectMeta {
            generate_name: Some(CANARY_PREFIX.to_owned()),
            labels: labels(env!("CARGO_PKG_NAME")),
            ..ObjectMeta::default()
        },
        spec: Some(ServiceSpec {
            cluster_ip: Some("None".to_owned()),
            selector: labels("nobody"),
            ..ServiceSpec::default()
        }),
        status: None,
    };
    let (services, action) =
        (task_client.api.within::<Service>(task_client.namespace), &t!("request-canary"));
    let canary = match Api::attempt(action, services.create(&post_params(), &canary)).await? {
        Ok(canary) => canary,
        // A quota or an admission rule has no room for it.
        Err(refused) if refused.code < 500 => {
            return orphan_is_collected(task_client, canary.metadata, action).await;
        }
        Err(refused) => return Err(failure(action, &refused)),
    };
    let its_slices = ListParams::default().labels(&format!("{SERVICE_NAME_LABEL}={}", canary.name()));
    let published = async {
        let mut deadline = Deadline::after(CANARY_LIMIT);
        while Api::call_if_there(
            action,
            task_client.api.within::<Endpoints>(task_client.namespace).get(canary.name()),
        )
        .await?
        .is_none()
            || Api::call(
                action,
                task_client.api.within::<EndpointSlice>(task_client.namespace).list(&its_slices),
            )
            .await?
            .items
            .is_empty()
        {
            if !deadline.pause().await {
                return Ok(None);
            }
        }
        Ok(canary.metadata.creation_timestamp.as_ref().map(|time| time.0))
    }
    .await;
    Api::call_if_there(action, services.delete(canary.name(), &DeleteParams::background())).await?;
    published
}

/// After a question to the controllers was given up. The API server may be down too, so it only tries.
pub async fn remove_canaries(api: &Api, namespace: &str) {
    let services = api.within::<Service>(namespace);
    let remove = async {
        for canary in Api::list(services.clone()).await.unwrap_or_default() {
            if canary.name().starts_with(CANARY_PREFIX) {
                let _ = services.delete(canary.name(), &DeleteParams::background()).await;
            }
        }
    };
    let _ = tokio::time::timeout(Duration::from_secs(1), remove).await;
}

/// The lesser test: the same process collects a slice whose owner does not exist.
async fn orphan_is_collected(
    task_client: TaskClient<'_>,
    metadata: ObjectMeta,
    action: &str,
) -> Result<Option<Timestamp>> {
    let nobody = OwnerReference {
        api_version: "v1".to_owned(),
        kind: "Service".to_owned(),
        name: "k8s-practice-canary".to_owned(),
        uid: "none".to_owned(),
        ..OwnerReference::default()
    };
    let orphan = EndpointSlice {
        metadata: ObjectMeta { owner_references: Some(vec![nobody]), ..metadata },
        address_type: Family::IPv4.to_string(),
        ..EndpointSlice::default()
    };
    let (slices, mut deadline) =
        (task_client.api.within::<EndpointSlice>(task_client.namespace), Deadline::after(CANARY_LIMIT));
    let orphan = Api::call(action, slices.create(&post_params(), &orphan)).await?;
    while Api::call_if_there(action, slices.get(orphan.name())).await?.is_some() {
        if !deadline.pause().await {
            Api::call_if_there(action, slices.delete(orphan.name(), &DeleteParams::background())).await?;
            return Ok(None);
        }
    }
    Ok(orphan.metadata.creation_timestamp.map(|time| time.0))
}

/// False where there is no Lease to read.
async fn is_silent(api: &Api, node: &str, now: Timestamp) -> Result<bool> {
    let action = &t!("request-lease");
    let renewed = match Api::attempt(action, api.within::<Lease>("kube-node-lease").get(node)).await? {
        Ok(lease) => lease.spec.and_then(|spec| spec.renew_time),
        Err(refused) if refused.is_not_found() || refused.is_forbidden() => None,
        Err(refused) => return Err(failure(action, &refused)),
    };
    Ok(renewed.is_some_and(|renewed| now.as_second() - renewed.0.as_second() > LEASE_AGE_LIMIT))
}
