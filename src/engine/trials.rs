//! Tries on a real node what a pod's spec does not show.

use std::time::Duration;

use k8s_openapi::api::core::v1::{Pod, PodSpec};
use kube::api::{DeleteParams, ObjectMeta, Patch, PatchParams};
use serde_json::json;

use super::client::{TaskClient, post_params};
use crate::check::Reason;
use crate::check::service::trial::{Trial, has_listener};
use crate::cluster::MANAGED_BY_LABEL;
use crate::kube::Api;
use crate::model::workload::{SWITCH, WorkloadRef, seconds_to_ready, seconds_to_unready};
use crate::snapshot::{Labels, Object, PodExt, Protocol};
use crate::support::error::Result;
use crate::support::language::{Phrase, phrase, t};
use crate::support::process::complaint;
use crate::support::time::Deadline;

/// For a program without a probe to open its port, and for a kubelet to pass on an annotation.
const LEEWAY: Duration = Duration::from_secs(10);
const START_LIMIT: Duration = Duration::from_mins(2);
/// A pod that an interrupted trial leaves behind ends by itself.
const LIFETIME: i64 = 600;
const ACTION: &Phrase = &phrase!("request-try-probe");

/// `None` if it went well.
pub async fn run(task_client: TaskClient<'_>, trial: Trial<'_>) -> Result<Option<Reason>> {
    match trial {
        Trial::Listens { pod, port, protocol, refusal } => {
            Ok(match listens(task_client.api, pod, port, protocol).await {
                Ok(listens) => (!listens).then_some(refusal),
                Err(detail) => Some(Reason::RequestNotSent { pod: pod.name().to_owned(), detail }),
            })
        }
        Trial::FollowsSwitch { workload, namespace, spec } => {
            task_client.meter.stage(&t!("note-trial", workload));
            let pods = task_client.api.within::<Pod>(namespace);
            let pod = Api::call(ACTION, pods.create(&post_params(), &stand_in(spec))).await?;
            let outcome = follows_switch(&pods, pod.name(), spec, workload).await;
            Api::call_if_there(ACTION, pods.delete(pod.name(), &DeleteParams::default().grace_period(0)))
                .await?;
            outcome
        }
    }
}

async fn listens(api: &Api, pod: &Pod, port: i32, protocol: Protocol) -> std::result::Result<bool, String> {
    let (table, mut deadline) = (format!("/proc/net/{protocol}").to_lowercase(), Deadline::after(LEEWAY));
    loop {
        let four = api.exec(pod, &["cat", &table]).await?;
        if !four.succeeded {
            return Err(complaint(&four.stderr).unwrap_or(table));
        }
        // A node without IPv6 has no such table.
        if has_listener(&four.stdout, port)
            || has_listener(&api.exec(pod, &["cat", &format!("{table}6")]).await?.stdout, port)
        {
            return Ok(true);
        }
        if !deadline.pause().await {
            return Ok(false);
        }
    }
}

/// It has none of the workload's labels, so no Service and no controller takes it for its own.
fn stand_in(spec: &PodSpec) -> Pod {
    Pod {
        metadata: ObjectMeta {
            generate_name: Some("k8s-practice-trial-".to_owned()),
            labels: Some(Labels::from([(MANAGED_BY_LABEL.to_owned(), env!("CARGO_PKG_NAME").to_owned())])),
            ..ObjectMeta::default()
        },
        spec: Some(PodSpec {
            active_deadline_seconds: Some(LIFETIME),
            affinity: None,
            ephemeral_containers: None,
            topology_spread_constraints: None,
            ..spec.clone()
        }),
        status: None,
    }
}

async fn follows_switch(
    pods: &kube::Api<Pod>,
    name: &str,
    spec: &PodSpec,
    subject: WorkloadRef,
) -> Result<Option<Reason>> {
    let turns = async |ready: bool, limit: Duration, seconds: i64| -> Result<bool> {
        let mut deadline = Deadline::after(limit + Duration::from_secs(seconds.unsigned_abs()));
        while Api::call(ACTION, pods.get(name)).await?.holds("ContainersReady") != ready {
            if !deadline.pause().await {
                return Ok(false);
            }
        }
        Ok(true)
    };
    if !turns(true, START_LIMIT, seconds_to_ready(spec)).await? {
        return Ok(Some(Reason::ClusterCannotStartPod {
            pod: name.to_owned(),
            detail: t!("detail-trial-unready"),
        }));
    }
    let off = Patch::Merge(json!({"metadata": {"annotations": {SWITCH: "false"}}}));
    Api::call(ACTION, pods.patch(name, &PatchParams::default(), &off)).await?;
    Ok((!turns(false, LEEWAY, seconds_to_unready(spec)).await?)
        .then_some(Reason::ProbeIgnoresSwitch { subject }))
}
