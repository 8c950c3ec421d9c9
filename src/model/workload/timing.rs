//! When a kubelet sends its probes, and so how long a pod takes to turn ready or unready. All in seconds.

use k8s_openapi::api::core::v1::{Container, PodSpec, Probe};

use super::{Conduct, Prediction, probe_passes};
use crate::snapshot::{is_sidecar, serving_containers};

const PERIOD: &str = "readinessProbe.periodSeconds";
const TO_SUCCEED: &str = "readinessProbe.periodSeconds × successThreshold";

/// A probe's settings, with the API's defaults. Times count from the start of its container.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    delay: i64,
    period: i64,
    timeout: i64,
    successes: i64,
    failures: i64,
}

impl Schedule {
    pub fn of(probe: &Probe) -> Self {
        let or = |field: Option<i32>, default| field.filter(|set| *set > 0).map_or(default, i64::from);
        Self {
            delay: or(probe.initial_delay_seconds, 0),
            period: or(probe.period_seconds, 10),
            timeout: or(probe.timeout_seconds, 1),
            successes: or(probe.success_threshold, 1),
            failures: or(probe.failure_threshold, 3),
        }
    }

    /// When it has passed often enough, if it passes from that time on.
    pub fn passed(self, from: i64) -> i64 {
        self.next(from).saturating_add(self.period * (self.successes - 1))
    }

    /// When it has failed often enough, if it fails from that time on.
    pub fn failed(self, from: i64) -> i64 {
        self.next(from).saturating_add(self.period * (self.failures - 1))
    }

    /// When it has timed out often enough, if the program never answers.
    pub fn hang_noticed(self) -> i64 {
        self.next(1).saturating_add(self.period.max(self.timeout) * (self.failures - 1) + self.timeout)
    }

    /// The beat goes on during the initial delay; only the probes are left out.
    pub fn next(self, from: i64) -> i64 {
        (from.max(self.delay) + self.period - 1) / self.period * self.period
    }

    /// When a container counts as started. The first beat comes before its program is up.
    pub fn started(container: &Container) -> i64 {
        container.startup_probe.as_ref().map_or(0, |probe| Self::of(probe).passed(1))
    }

    /// When a container whose probes pass is ready. Its start brings a readiness probe out of turn.
    pub fn ready(container: &Container) -> i64 {
        let started = Self::started(container);
        container.readiness_probe.as_ref().map(Self::of).map_or(started, |own| {
            let first = if own.delay <= started { started } else { own.next(0) };
            first.saturating_add(own.period * (own.successes - 1))
        })
    }
}

/// How long something takes, and the setting that is most to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delay {
    pub seconds: i64,
    pub setting: &'static str,
}

/// Until the pod is ready.
pub fn start_delay(spec: &PodSpec) -> Delay {
    let mut parts = vec![(seconds_to_initialize(spec), "initContainers")];
    for container in serving_containers(spec) {
        if let Some(own) = container.startup_probe.as_ref().map(Schedule::of) {
            parts.push((own.period, "startupProbe.periodSeconds"));
            parts.push((own.delay, "startupProbe.initialDelaySeconds"));
        }
        if let Some(own) = container.readiness_probe.as_ref().map(Schedule::of) {
            parts.push((own.period * (own.successes - 1), TO_SUCCEED));
            parts.push((
                own.delay + own.period * i64::from(own.delay > 0),
                if own.delay < own.period { PERIOD } else { "readinessProbe.initialDelaySeconds" },
            ));
        }
    }
    let setting = parts.into_iter().max_by_key(|(seconds, _)| *seconds).map_or("", |(_, setting)| setting);
    Delay { seconds: seconds_to_ready(spec), setting }
}

/// Until a container's readiness probe has answered a change, the slower way.
pub fn reaction_delay(container: &Container) -> Option<Delay> {
    let own = Schedule::of(container.readiness_probe.as_ref()?);
    let (times, setting) = match (own.successes, own.failures) {
        (1, 1) => (1, PERIOD),
        (successes, failures) if successes > failures => (successes, TO_SUCCEED),
        (_, failures) => (failures, "readinessProbe.periodSeconds × failureThreshold"),
    };
    Some(Delay { seconds: own.period * times, setting })
}

/// The containers whose readiness probe may fail when the pod is switched off.
pub fn switched_containers(spec: &PodSpec) -> impl Iterator<Item = &Container> {
    serving_containers(spec).filter(|container| {
        container
            .readiness_probe
            .as_ref()
            .is_some_and(|probe| probe_passes(probe, container, spec, false) != Prediction::Yes)
    })
}

/// From the pod's start, if all goes well.
pub fn seconds_to_ready(spec: &PodSpec) -> i64 {
    seconds_to_initialize(spec)
        .saturating_add(serving_containers(spec).map(Schedule::ready).max().unwrap_or(0))
}

/// At the most, from when the pod is switched off.
pub fn seconds_to_unready(spec: &PodSpec) -> i64 {
    let schedules = switched_containers(spec)
        .filter_map(|container| container.readiness_probe.as_ref().map(Schedule::of));
    schedules.map(|own| own.period * own.failures).max().unwrap_or(0)
}

fn seconds_to_initialize(spec: &PodSpec) -> i64 {
    let takes = |container: &Container| match Conduct::of(container) {
        _ if is_sidecar(container) => Schedule::started(container),
        Conduct::Sleeps(seconds) | Conduct::Works { seconds, .. } => seconds.into(),
        _ => 0,
    };
    spec.init_containers.iter().flatten().map(takes).fold(0, i64::saturating_add)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{reaction_delay, start_delay};
    use crate::model::workload::server;

    #[test]
    fn the_longest_delay_names_its_setting() {
        for (kind, settings, seconds, setting) in [
            ("readinessProbe", json!({}), 30, "readinessProbe.periodSeconds × failureThreshold"),
            ("readinessProbe", json!({"initialDelaySeconds": 55}), 60, "readinessProbe.initialDelaySeconds"),
            (
                "readinessProbe",
                json!({"successThreshold": 9}),
                90,
                "readinessProbe.periodSeconds × successThreshold",
            ),
            (
                "readinessProbe",
                json!({"periodSeconds": 99, "failureThreshold": 1}),
                99,
                "readinessProbe.periodSeconds",
            ),
            ("startupProbe", json!({"periodSeconds": 70}), 70, "startupProbe.periodSeconds"),
            ("startupProbe", json!({"initialDelaySeconds": 61}), 70, "startupProbe.initialDelaySeconds"),
        ] {
            let spec = server(&json!({kind: settings}));
            let all = reaction_delay(&spec.containers[0]).into_iter().chain([start_delay(&spec)]);
            let longest = all.max_by_key(|delay| delay.seconds).unwrap();
            assert_eq!((longest.seconds, longest.setting), (seconds, setting), "{kind}: {settings}");
        }
    }
}
