//! Hundreds of pods are freed while another task is current, and brought back afterwards.

use k8s_openapi::api::apps::v1::{Deployment, StatefulSet};
use kube::api::{Patch, PatchParams};
use serde_json::json;

use super::attempt::Sizes;
use super::{Attempt, TaskRun, wait};
use crate::check::Facts;
use crate::cluster::Cluster;
use crate::kube::Api;
use crate::model::workload::{Workload, WorkloadKind, WorkloadRef, workloads};
use crate::snapshot::{FLEET_LABEL, or_empty};
use crate::support::error::Result;
use crate::support::language::{phrase, t};
use crate::task::Wait;

impl Attempt {
    pub fn runs_a_fleet_on(&self, cluster: &Cluster) -> bool {
        self.has_fleet && self.parked.is_empty() && self.cluster == cluster.id()
    }
}

pub async fn sizes(api: &Api, namespace: &str) -> Result<Sizes> {
    let is_fleet = |own: &Workload| {
        own.reference.kind != WorkloadKind::Pod
            && or_empty(own.spec.node_selector.as_ref()).contains_key(FLEET_LABEL)
    };
    let snapshot = api.snapshot(namespace).await?;
    Ok(workloads(namespace, &snapshot)
        .into_iter()
        .filter(is_fleet)
        .map(|own| (own.reference, own.replicas))
        .collect())
}

pub async fn scale(api: &Api, namespace: &str, workload: &WorkloadRef, replicas: usize) -> Result<()> {
    let (action, params) = (phrase!("request-scale", workload), PatchParams::default());
    let patch = Patch::Merge(json!({"spec": {"replicas": replicas}}));
    if workload.kind == WorkloadKind::Deployment {
        Api::call_if_there(
            &action,
            api.within::<Deployment>(namespace).patch(&workload.name, &params, &patch),
        )
        .await
        .map(drop)
    } else {
        Api::call_if_there(
            &action,
            api.within::<StatefulSet>(namespace).patch(&workload.name, &params, &patch),
        )
        .await
        .map(drop)
    }
}

/// The pods are new, so the step's facts are taken again.
pub async fn bring_back(task_run: &mut TaskRun<'_>) -> Result<()> {
    if task_run.attempt.parked.is_empty() {
        return Ok(());
    }
    let task_client = task_run.task_client();
    for (workload, replicas) in &task_run.attempt.parked {
        scale(task_client.api, task_client.namespace, workload, *replicas).await?;
    }
    let snapshot = wait::until(task_client, &Wait::Settled, None).await?;
    let observations = task_client.look_further(snapshot, &task_run.task.checks(task_run.step())).await?;
    // Before the first step's work, the new slices are the ones to compare with. After it, they count as written.
    let earlier = &task_run.attempt.facts;
    let facts = if task_run.step() == 0 {
        Facts::of_new_pods(task_client.evidence(&observations, earlier))
    } else {
        earlier.clone()
    };
    task_client.meter.note(&t!("note-fleet-back"));
    task_run.attempt.facts = task_client.facts_of_step(task_run.step(), &facts, &observations)?;
    task_run.attempt.parked.clear();
    Ok(())
}
