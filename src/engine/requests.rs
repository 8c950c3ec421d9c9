//! Sends a traffic check's requests, from a pod to the Service's own addresses.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use k8s_openapi::api::core::v1::Pod;

use super::act::Actor;
use super::baseline::Item;
use super::client::TaskClient;
use super::{sweep, wait};
use crate::check::service::traffic::{Reply, TrafficPlan};
use crate::check::{Evidence, Reason, Status};
use crate::kube::Api;
use crate::model::workload::{WorkloadKind, WorkloadRef};
use crate::snapshot::{Object, PodExt, Snapshot, find};
use crate::support::error::Result;
use crate::support::language::{phrase, t};
use crate::support::process::complaint;
use crate::task::{Traffic, Wait};

/// kube-proxy lags by up to a second on a quiet machine.
pub(super) const TRAFFIC_LIMIT: Duration = Duration::from_secs(10);
/// The cluster's DNS may keep an answer for 30 s.
const LOOKUP_LIMIT: Duration = Duration::from_secs(35);
/// A request that comes too early hangs for a second, so the next one does not wait for it.
const NEXT_TRY: Duration = Duration::from_millis(250);
const MOST_AT_ONCE: usize = 4;
/// On a busy machine the time is up only after this many tries too, or after the longest limit.
const FEWEST_TRIES: usize = 12;
const LONGEST_LIMIT: Duration = Duration::from_mins(1);

/// The client pod is the check's instrument, so deleting it does not cost the learner their work.
pub async fn restore_client(
    task_client: TaskClient<'_>,
    traffic: &Traffic,
    snapshot: &Snapshot,
) -> Result<()> {
    if !find(&snapshot.pods, task_client.namespace, &traffic.from).is_some_and(Pod::is_live) {
        task_client.meter.note(&t!("note-client-gone", pod = traffic.from));
        let resource = &task_client.resource(Some("v1"), "Pod").await?;
        if let Some(object) = Api::call_if_there(
            &phrase!("request-read-pod"),
            resource.within(task_client.api, task_client.namespace).get(&traffic.from),
        )
        .await?
        {
            sweep::remove(task_client.namespace_client(), &Item { resource, object }).await?;
        }
        for manifest in task_client
            .task
            .start_manifests()?
            .iter()
            .filter(|manifest| manifest.kind == "Pod" && manifest.name == traffic.from)
        {
            Actor::from(task_client).apply(manifest).await?;
        }
    }
    wait::until(task_client, &Wait::Ready(WorkloadRef::new(WorkloadKind::Pod, &traffic.from)), None)
        .await
        .map(drop)
}

pub async fn send(
    task_client: TaskClient<'_>,
    client: &Pod,
    plan: &TrafficPlan,
    evidence: Evidence<'_>,
) -> Result<Status> {
    let replies =
        join_all(plan.targets.iter().map(|target| until_answered(task_client.api, client, target, plan)))
            .await;
    let mut seen = Vec::new();
    for (target, reply) in plan.targets.iter().zip(replies) {
        let reply = match reply {
            Ok(reply) => reply,
            Err(detail) => {
                return Ok(Status::Objected(
                    Reason::RequestNotSent { pod: client.name().to_owned(), detail }.into(),
                ));
            }
        };
        let Some(said) = plan.accepts(client.name(), target, &reply) else {
            return Ok(Status::Objected(plan.blame(target, &reply, evidence).into()));
        };
        seen.push(said);
    }
    Ok(if seen.is_empty() { Status::NotSent } else { Status::Passed(seen.join(" ")) })
}

/// The first good reply, or the last bad one. An error means that no request left the pod.
pub(super) async fn until_answered(
    api: &Api,
    client: &Pod,
    target: &str,
    plan: &TrafficPlan,
) -> std::result::Result<Reply, String> {
    let mut last = Err(t!("detail-too-late"));
    let (began, limit) = (Instant::now(), if plan.is_lookup() { LOOKUP_LIMIT } else { TRAFFIC_LIMIT });
    let tries = async {
        let mut ended = 0;
        let (mut running, mut ticks) = (FuturesUnordered::new(), tokio::time::interval(NEXT_TRY));
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = ticks.tick() => if running.len() < if plan.is_one_request() { MOST_AT_ONCE } else { 1 } {
                    running.push(request(api, client, target, plan));
                },
                Some(outcome) = running.next() => {
                    let is_good = outcome.as_ref().is_ok_and(|reply| plan.accepts(client.name(), target, reply).is_some());
                    if outcome.is_ok() || last.is_err() {
                        last = outcome;
                    }
                    ended += 1;
                    if is_good || (ended >= FEWEST_TRIES && began.elapsed() > limit) {
                        return;
                    }
                }
            }
        }
    };
    let _ = tokio::time::timeout(LONGEST_LIMIT, tries).await;
    last
}

pub(super) async fn request(
    api: &Api,
    client: &Pod,
    target: &str,
    plan: &TrafficPlan,
) -> std::result::Result<Reply, String> {
    let command = plan.command(target);
    let ran = api.exec(client, &command.iter().map(String::as_str).collect::<Vec<_>>()).await?;
    match complaint(&ran.stderr) {
        // nslookup fails where one of the two families has no record.
        _ if ran.succeeded || plan.is_lookup() => Ok(Reply::Body(ran.stdout)),
        Some(line) if line.starts_with("wget: ") => Ok(Reply::None(line)),
        other => Err(other.unwrap_or_else(|| t!("cause-no-wget"))),
    }
}
