//! Whether a task was worked on after the time ran out, as far as its objects and files show.

use std::time::SystemTime;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ManagedFieldsEntry, ObjectMeta};
use k8s_openapi::jiff::Timestamp;

use crate::engine::baseline::inventory;
use crate::engine::client::NamespaceClient;
use crate::engine::{TaskRun, Workspace, cluster_wide, handouts, namespace, ownership};
use crate::support::error::Result;

/// They write by themselves. The last is our own client, where it gives no name.
const CONTROLLERS: [&str; 5] = ["kube-", "kubelet", "k8s-practice", "local-path", "unknown"];

pub(super) async fn was_written_after(
    workspace: &Workspace,
    task_run: &TaskRun<'_>,
    bell: Timestamp,
) -> Result<bool> {
    let (task_client, mut all) = (task_run.task_client(), Vec::new());
    let catalog = task_client.catalog().await?;
    for name in task_run.task.lasting(&task_run.namespaces) {
        let client = NamespaceClient { namespace: name, ..task_client.namespace_client() };
        all.extend(inventory(client, &catalog).await?.into_iter().map(|item| item.object.metadata));
        all.extend(namespace::get(client).await?.map(|own| own.metadata));
    }
    let wide = cluster_wide::list(task_client.api, task_run.task.written_cluster_kinds()).await?.into_iter();
    all.extend(
        wide.filter(|(_, own)| ownership::mentions(own, &task_run.namespaces.own))
            .map(|(_, own)| own.metadata),
    );
    let folder = handouts::folder(workspace, &task_run.attempt);
    let is_edited = |name: &String| {
        let saved = std::fs::metadata(folder.join(name)).and_then(|about| about.modified());
        task_run.task.is_in_a_handed_out_folder(name) && saved.is_ok_and(|time| time > SystemTime::from(bell))
    };
    Ok(all.iter().any(|own| is_later(own, bell)) || task_run.task.handed_out_files().any(is_edited))
}

fn is_later(metadata: &ObjectMeta, bell: Timestamp) -> bool {
    let is_a_persons = |entry: &&ManagedFieldsEntry| {
        !entry.manager.as_deref().is_some_and(|name| CONTROLLERS.iter().any(|own| name.starts_with(own)))
    };
    let mut times =
        metadata.managed_fields.iter().flatten().filter(is_a_persons).filter_map(|own| own.time.as_ref());
    times.any(|time| time.0 > bell)
}
