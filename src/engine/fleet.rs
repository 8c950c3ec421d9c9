//! Hundreds of pods are freed while another task is current, and brought back afterwards.

use std::collections::BTreeMap;

use k8s_openapi::api::apps::v1::{Deployment, StatefulSet};
use kube::api::{Patch, PatchParams};
use serde_json::json;

use super::{Attempt, Sitting, setup};
use crate::check::Facts;
use crate::cluster::Cluster;
use crate::kube::Api;
use crate::model::workload::{Workload, WorkloadKind, WorkloadRef, workloads};
use crate::snapshot::{FLEET_LABEL, or_empty};
use crate::support::error::Result;
use crate::support::language::t;
use crate::task::Wait;

/// Each workload's replicas.
pub type Sizes = BTreeMap<WorkloadRef, usize>;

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
    let (action, params) = (format!("scale {workload}"), PatchParams::default());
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
pub async fn bring_back(sitting: &mut Sitting<'_>) -> Result<()> {
    if sitting.attempt.parked.is_empty() {
        return Ok(());
    }
    let site = sitting.site();
    for (workload, replicas) in &sitting.attempt.parked {
        scale(site.api, site.namespace, workload, *replicas).await?;
    }
    let snapshot = setup::wait_for(site, &Wait::Settled, None).await?;
    let sight = site.look_further(snapshot, &sitting.task.checks(sitting.step())).await?;
    // Before the first step's work, the new slices are the ones to compare with. After it, they count as written.
    let earlier = &sitting.attempt.facts;
    let facts =
        if sitting.step() == 0 { Facts::of_new_pods(site.scene(&sight, earlier)) } else { earlier.clone() };
    site.meter.note(&t!("note-fleet-back"));
    sitting.attempt.facts = site.facts_of_step(sitting.step(), &facts, &sight)?;
    sitting.attempt.parked.clear();
    Ok(())
}
