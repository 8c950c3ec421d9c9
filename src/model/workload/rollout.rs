//! Whether the controller of a rollout that is not complete has anything left to do.

use k8s_openapi::api::apps::v1::{Deployment, StatefulSet};
use k8s_openapi::api::core::v1::Pod;

use super::owner::{hundredths, is_latest};
use super::{Workload, WorkloadKind};
use crate::snapshot::{Object, PodExt, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rollout {
    /// The controller is about to make or remove a pod.
    Moving,
    /// It wants another pod, and does no more until admission lets one in.
    NeedsPod,
    /// It does no more until a pod turns ready, or somebody changes something.
    Stuck,
}

/// The pods of one revision, or of all earlier ones.
#[derive(Clone, Copy, Debug, Default)]
struct Count {
    wanted: usize,
    there: usize,
    ready: usize,
}

impl Count {
    fn of(wanted: usize, pods: &[&Pod]) -> Self {
        Self { wanted, there: pods.len(), ready: pods.iter().filter(|pod| pod.is_ready()).count() }
    }
}

impl Rollout {
    pub fn of(workload: &Workload, snapshot: &Snapshot) -> Self {
        let rollout = match workload.reference.kind {
            _ if !workload.observed => None,
            WorkloadKind::Deployment => (snapshot.deployments.iter().find(|own| own.uid() == workload.uid))
                .map(|own| of_deployment(own, workload, snapshot)),
            WorkloadKind::StatefulSet => {
                (snapshot.stateful_sets.iter().find(|own| own.uid() == workload.uid))
                    .map(|own| of_stateful_set(own, workload))
            }
            WorkloadKind::Pod => None,
        };
        rollout.unwrap_or(Self::Moving)
    }
}

fn of_deployment(deployment: &Deployment, workload: &Workload, snapshot: &Snapshot) -> Rollout {
    let wanted = |latest: bool| {
        let sets = snapshot.replica_sets.iter().filter(|set| set.is_controlled_by(deployment));
        let sets = sets.filter(|set| is_latest(set, &deployment.spec.template) == latest);
        sets.map(|set| usize::try_from(set.spec.replicas.unwrap_or(1)).unwrap_or_default()).sum()
    };
    let (new, old) =
        (Count::of(wanted(true), &workload.current), Count::of(wanted(false), &workload.outdated));
    let replicas = workload.replicas;
    let goes_on = match deployment.spec.strategy.as_ref().and_then(|own| own.rolling_update.as_ref()) {
        _ if workload.paused => new.wanted + old.wanted < replicas && new.wanted + old.wanted > 0,
        Some(limits) => {
            let surge = hundredths(limits.max_surge.as_ref(), replicas).div_ceil(100);
            let unavailable =
                (hundredths(limits.max_unavailable.as_ref(), replicas) / 100).max((surge == 0).into());
            rolls_on(replicas, surge, unavailable, new, old)
        }
        None => old.wanted > 0 || new.wanted != replicas,
    };
    if goes_on || new.there > new.wanted || old.there > old.wanted {
        Rollout::Moving
    } else if new.there < new.wanted || old.there < old.wanted {
        Rollout::NeedsPod
    } else {
        Rollout::Stuck
    }
}

/// Whether a rolling update would scale a ReplicaSet.
fn rolls_on(replicas: usize, surge: usize, unavailable: usize, new: Count, old: Count) -> bool {
    let can_grow = new.wanted < replicas && new.wanted + old.wanted < replicas + surge;
    // Old pods count as available here, ready or not: the unready ones are the first to go.
    let can_shrink = old.wanted > 0 && old.wanted + new.ready > replicas.saturating_sub(unavailable);
    can_grow || can_shrink || new.wanted > replicas
}

fn of_stateful_set(set: &StatefulSet, workload: &Workload) -> Rollout {
    let (has_unready, there) = (workload.pods().any(|pod| !pod.is_ready()), workload.pods().count());
    let is_parallel = set.spec.pod_management_policy.as_deref() == Some("Parallel");
    let strategy = set.spec.update_strategy.as_ref();
    let left_alone = match strategy.and_then(|own| own.type_.as_deref()) {
        Some("OnDelete") => usize::MAX,
        _ => (strategy.and_then(|own| own.rolling_update.as_ref()?.partition))
            .map_or(0, |partition| usize::try_from(partition).unwrap_or_default()),
    };
    if there < workload.replicas && (is_parallel || !has_unready) {
        Rollout::NeedsPod
    } else if there <= workload.replicas && (has_unready || workload.outdated.len() <= left_alone) {
        Rollout::Stuck
    } else {
        Rollout::Moving
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rolling_update_stops_where_its_limits_bind() {
        let pods = |(wanted, ready)| Count { wanted, there: wanted, ready };
        for (scenario, (surge, unavailable), new, old, goes_on) in [
            ("it has just begun", (1, 0), (0, 0), (4, 4), true),
            ("the surge pod is unready", (1, 0), (1, 0), (4, 4), false),
            ("the surge pod is ready", (1, 0), (1, 1), (4, 4), true),
            ("an old pod may go", (1, 1), (1, 0), (4, 4), true),
            ("both limits are used up", (1, 1), (2, 0), (3, 3), false),
            ("a bad release follows a bad one", (1, 0), (0, 0), (5, 4), true),
            ("nothing was ever ready", (1, 0), (1, 0), (4, 0), false),
        ] {
            assert_eq!(rolls_on(4, surge, unavailable, pods(new), pods(old)), goes_on, "{scenario}");
        }
    }
}
