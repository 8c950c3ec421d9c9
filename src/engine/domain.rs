//! The cluster's DNS domain. No API object tells it, but a kubelet writes it into every pod.

use std::time::Duration;

use k8s_openapi::api::core::v1::Pod;

use super::client::TaskClient;
use crate::model::workload::Program;
use crate::snapshot::{Object, PodExt, Snapshot};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::time::Deadline;

/// A kubelet that has just started refuses `exec` for a moment.
const LIMIT: Duration = Duration::from_secs(15);

/// `None` while no pod of the course's image runs on a real node.
pub async fn discover(task_client: TaskClient<'_>, snapshot: &Snapshot) -> Result<Option<String>> {
    let can_tell = |pod: &&Pod| {
        let spec = pod.spec.as_ref().filter(|spec| spec.dns_policy.as_deref() == Some("ClusterFirst"));
        spec.and_then(|spec| spec.containers.first()).is_some_and(Program::is_course_image)
            && pod.is_live()
            && pod.holds("ContainersReady")
            && !snapshot.is_on_simulated_node(pod)
    };
    let Some(pod) = snapshot.pods.iter().find(can_tell) else { return Ok(None) };
    let mut deadline = Deadline::after(LIMIT);
    loop {
        match task_client.api.exec(pod, &["cat", "/etc/resolv.conf"]).await {
            Ok(ran) => {
                let own = format!("{}.svc.", pod.namespace());
                let found = ran.stdout.split_whitespace().find_map(|word| word.strip_prefix(&own));
                return Ok(found.map(|domain| domain.trim_end_matches('.').to_owned()));
            }
            Err(_) if deadline.pause().await => {}
            Err(detail) => {
                return Err(Error::ClusterUnavailable { action: t!("request-domain"), detail });
            }
        }
    }
}
