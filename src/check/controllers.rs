//! Whether the controllers of `DaemonSets` and Jobs have made the pods that they are going to make.

use k8s_openapi::api::apps::v1::DaemonSet;
use k8s_openapi::api::batch::v1::Job;
use k8s_openapi::api::core::v1::Pod;

use crate::model::workload::Rollout;
use crate::snapshot::{Object, PodExt, Snapshot};

/// A snapshot has these only if they were asked for.
pub const POD_MAKERS: [&str; 2] = ["DaemonSet", "Job"];

/// Of each that has not come as far as it will while its pods stay as they are.
pub(super) fn unfinished(snapshot: &Snapshot) -> Vec<Rollout> {
    let (sets, jobs) = (snapshot.others_of::<DaemonSet>(), snapshot.others_of::<Job>());
    let of_sets = sets.iter().filter_map(|set| of_daemon_set(set, &pods_of(set, snapshot)));
    of_sets.chain(jobs.iter().filter_map(|job| of_job(job, &pods_of(job, snapshot)))).collect()
}

fn pods_of<'a>(owner: &impl Object, snapshot: &'a Snapshot) -> Vec<&'a Pod> {
    snapshot.pods.iter().filter(|pod| pod.is_controlled_by(owner)).collect()
}

fn of_daemon_set(set: &DaemonSet, pods: &[&Pod]) -> Option<Rollout> {
    let Some(status) = set.status.as_ref().filter(|own| own.observed_generation >= set.metadata.generation)
    else {
        return Some(Rollout::Moving);
    };
    let strategy = set.spec.update_strategy.as_ref().and_then(|own| own.type_.as_deref());
    let wanted = status.desired_number_scheduled;
    let rolls_on = status.updated_number_scheduled.unwrap_or_default() < wanted
        && strategy != Some("OnDelete")
        && pods.iter().all(|pod| pod.is_ready());
    let is_short = i32::try_from(pods.len()).is_ok_and(|there| there < wanted);
    // It reports a generation only once it has asked for its pods.
    if is_short && set.metadata.generation == Some(1) {
        return Some(Rollout::NeedsPod);
    }
    (is_short || rolls_on || pods.iter().any(|pod| !pod.is_live())).then_some(Rollout::Moving)
}

fn of_job(job: &Job, pods: &[&Pod]) -> Option<Rollout> {
    let Some(status) = &job.status else { return Some(Rollout::Moving) };
    let is_over =
        status.conditions.iter().flatten().any(|own| {
            own.status == "True" && matches!(own.type_.as_str(), "Complete" | "Failed" | "Suspended")
        });
    let live = pods.iter().filter(|pod| pod.is_live()).count();
    if is_over || live > 0 && status.active == live.try_into().ok() {
        return None;
    }
    Some(if status.start_time.is_some() && pods.is_empty() { Rollout::NeedsPod } else { Rollout::Moving })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Rollout::{Moving, NeedsPod};
    use super::{Snapshot, unfinished};

    #[test]
    fn a_controller_is_waited_for_until_its_pods_are_there() {
        let set = |seen, updated| json!({"observedGeneration": seen, "desiredNumberScheduled": 2, "updatedNumberScheduled": updated});
        let started = |active| json!({"startTime": "2030-01-01T00:00:00Z", "active": active});
        for (kind, status, pods, wanted) in [
            ("DaemonSet", set(0, 0), 0, Some(Moving)),
            ("DaemonSet", set(1, 0), 0, Some(NeedsPod)),
            ("DaemonSet", set(1, 1), 2, Some(Moving)),
            ("DaemonSet", set(1, 2), 2, None),
            ("Job", json!({}), 0, Some(Moving)),
            ("Job", started(0), 0, Some(NeedsPod)),
            ("Job", started(2), 1, Some(Moving)),
            ("Job", started(2), 2, None),
            ("Job", json!({"conditions": [{"type": "Failed", "status": "True"}]}), 0, None),
        ] {
            let owner =
                json!({"apiVersion": "v1", "kind": kind, "name": "a", "uid": "1", "controller": true});
            let ready = json!({"conditions": [{"type": "Ready", "status": "True"}]});
            let pod = json!({"metadata": {"ownerReferences": [owner]}, "status": ready});
            let metadata = json!({"uid": "1", "generation": 1});
            let spec = json!({"selector": {}, "template": {}});
            let snapshot = Snapshot {
                pods: vec![serde_json::from_value(pod).unwrap(); pods],
                others: vec![json!({"kind": kind, "metadata": metadata, "spec": spec, "status": status})],
                ..Snapshot::default()
            };
            assert_eq!(unfinished(&snapshot).pop(), wanted, "{kind} {status}");
        }
    }
}
