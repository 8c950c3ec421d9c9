//! The conditions that a task's start waits for.

use k8s_openapi::api::core::v1::Pod;

use super::publication::Publication;
use super::{Objection, settling};
use crate::snapshot::{PodExt, Snapshot, find};
use crate::task::Wait;
use crate::workload::Workload;

#[derive(Clone, Debug, Default)]
pub struct Pending {
    /// Pods that are there, and pods that are wanted.
    pub count: Option<(usize, usize)>,
    /// What holds up the first pod that is not there.
    pub obstacle: Option<Objection>,
}

/// `None` once the condition holds.
pub fn pending(wait: &Wait, namespace: &str, snapshot: &Snapshot) -> Option<Pending> {
    let (reference, is_there): (_, fn(&Pod) -> bool) = match wait {
        Wait::Ready(workload) => (workload, Pod::is_ready),
        Wait::Running(workload) => (workload, |pod| pod.phase() == "Running"),
        Wait::Finished(workload) => (workload, Pod::is_finished),
        Wait::Published(name) => {
            let service = find(&snapshot.services, namespace, name);
            return (!service.is_some_and(|service| Publication::of(service, snapshot).is_in_sync()))
                .then(Pending::default);
        }
    };
    let Some(workload) = Workload::find(reference, namespace, snapshot) else {
        return Some(Pending::default());
    };
    let (there, late): (Vec<&Pod>, Vec<&Pod>) = workload.current.iter().partition(|pod| is_there(pod));
    (!workload.is_rolled_out() || !late.is_empty()).then(|| Pending {
        count: Some((there.len(), workload.replicas)),
        obstacle: late.iter().find_map(|pod| settling::judge_pod(pod, snapshot).err()),
    })
}
