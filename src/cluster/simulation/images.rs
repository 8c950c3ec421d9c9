//! Simulated nodes have no registry. They know the course's image, and those that a task's start names.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{ConfigMap, PodSpec};
use kube::api::{Patch, PatchParams};
use serde_json::{Map, Value, json};

use crate::cluster::{Cluster, MANAGED_BY_LABEL};
use crate::kube::Api;
use crate::model::workload::Program;
use crate::snapshot::all_containers;
use crate::support::error::Result;
use crate::support::text::sha256;
use crate::task::Task;

const NAMESPACE: &str = "kube-system";
const LIST: &str = "k8s-practice-images";
/// Nothing tells which images a script will name. The entry goes when the cluster is put back.
const ANY: &str = "*";
const ACTION: &str = "tell its simulated nodes' images";

pub async fn provide_images(cluster: &Cluster, task: &Task) -> Result<()> {
    let own = task.start_images()?.into_iter().filter(|image| !Program::is_its_image(image));
    let own = own.chain(task.spec.needs.whole_cluster.then(|| ANY.to_owned()));
    let images: Map<String, Value> = own.map(|image| (sha256(image.as_bytes()), image.into())).collect();
    if images.is_empty()
        || cluster.is_borrowed()
        || (cluster.has_kubelets().await? && !task.spec.needs.many_pods)
    {
        return Ok(());
    }
    let metadata = json!({"name": LIST, "labels": {MANAGED_BY_LABEL: env!("CARGO_PKG_NAME")}});
    let list =
        Patch::Apply(json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": images}));
    // Each task has a manager of its own, so that none takes another's images off the list.
    let (maps, params) = (cluster.api.within::<ConfigMap>(NAMESPACE), PatchParams::apply(&task.id));
    Api::call(ACTION, maps.patch(LIST, &params, &list)).await.map(drop)
}

/// The images of a pod that cannot be had.
pub(super) async fn unknown_images(api: &Api, spec: &PodSpec) -> Result<BTreeSet<String>> {
    let named = all_containers(spec).filter_map(|container| container.image.clone());
    let mut images: BTreeSet<String> = named.filter(|image| !Program::is_its_image(image)).collect();
    if !images.is_empty() {
        let list = Api::call_if_there(ACTION, api.within::<ConfigMap>(NAMESPACE).get(LIST)).await?;
        for known in list.and_then(|list| list.data).unwrap_or_default().values() {
            images.retain(|image| image != known && known != ANY);
        }
    }
    Ok(images)
}
