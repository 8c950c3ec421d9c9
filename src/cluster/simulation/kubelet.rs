//! What a kubelet would do with a pod at a given time. No I/O: the clock is an argument.

use std::net::IpAddr;

use k8s_openapi::api::core::v1::Container;
use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};

use super::container::SimulatedState;
use super::sync::{Kubelet, PodUpdate};
use super::warning::Warning;
use crate::model::workload::{Conduct, Program, last_words, pod_hindrance, seconds_to_stop};
use crate::snapshot::{PodExt, all_containers, is_sidecar};

/// Each container of a list, with what it is doing.
type States<'a> = Vec<(&'a Container, SimulatedState)>;

impl Kubelet<'_> {
    pub fn duty(&self) -> PodUpdate {
        let metadata = &self.pod.metadata;
        let Some(deadline) = &metadata.deletion_timestamp else {
            return if self.pod.is_finished() { PodUpdate::default() } else { self.run() };
        };
        let grace = metadata.deletion_grace_period_seconds.unwrap_or_default();
        if self.pod.phase() != "Running" {
            // A Job waits for the end of a pod that never ran, too.
            let is_awaited = !self.pod.is_finished() && metadata.finalizers.is_some();
            let status = is_awaited.then(|| json!({"phase": "Failed"}));
            // The API server first takes the grace away and then deletes, so a request that is cut off leaves the pod.
            let delete = grace > 0 || metadata.finalizers.is_none();
            return PodUpdate { status, delete, ..PodUpdate::default() };
        }
        // Until then it stays as it is: a pod that is shutting down keeps its readiness.
        let needed = seconds_to_stop(self.spec);
        let end = deadline.0.as_second() - grace + needed.min(grace);
        if needed > 0 && self.now.as_second() < end {
            return PodUpdate { wake: Some(end), ..PodUpdate::default() };
        }
        let inits =
            self.spec.init_containers.iter().flatten().map(|own| (own, SimulatedState::Exited(0))).collect();
        let mains = self.spec.containers.iter().map(|own| (own, self.stopped(own, needed > grace))).collect();
        PodUpdate { status: self.status(&inits, &mains, self.addresses), ..PodUpdate::default() }
    }

    fn run(&self) -> PodUpdate {
        let mut duty = PodUpdate::default();
        let has_begun = all_containers(self.spec).any(|container| self.first_start(container).is_some());
        let hindrance = pod_hindrance(self.spec, self.configs).filter(|_| !has_begun);
        if let Some(hindrance) = &hindrance {
            duty.warn_and_retry(Warning::hindered(hindrance, self.pod), self.now.as_second());
        }
        let reason =
            if self.spec.init_containers.is_some() { "PodInitializing" } else { "ContainerCreating" };
        let mut is_held = hindrance.is_some();
        let mut next = |container, is_init: bool| {
            let state = if is_held && self.first_start(container).is_none() {
                SimulatedState::Waiting { reason, message: None }
            } else {
                self.state(container, is_init, &mut duty)
            };
            is_held |= is_init && !has_had_its_turn(container, &state);
            (container, state)
        };
        let mut inits: States =
            self.spec.init_containers.iter().flatten().map(|own| next(own, true)).collect();
        let mains: States = self.spec.containers.iter().map(|own| next(own, false)).collect();
        if mains.iter().all(|(_, state)| matches!(state, SimulatedState::Exited(_))) {
            for (own, state) in inits.iter_mut().filter(|(own, _)| is_sidecar(own)) {
                *state = self.stopped(own, Program::run_by(own).is_none());
            }
        }
        PodUpdate {
            status: self.status(&inits, &mains, if hindrance.is_some() { &[] } else { self.addresses }),
            ..duty
        }
    }

    fn started(&self) -> i64 {
        self.pod
            .status
            .as_ref()
            .and_then(|status| status.start_time.as_ref())
            .map_or(self.now, |time| time.0)
            .as_second()
    }

    /// `None` if the pod says all this already.
    fn status(&self, inits: &States, mains: &States, addresses: &[IpAddr]) -> Option<Value> {
        let all = || mains.iter().map(|(_, state)| state);
        let has_mains = mains.iter().any(|(own, _)| self.first_start(own).is_some());
        let names = |states: &States, lags: &dyn Fn(&Container, &SimulatedState) -> bool| -> Vec<String> {
            states.iter().filter(|(own, state)| lags(own, state)).map(|(own, _)| own.name.clone()).collect()
        };
        let has_mains = has_mains || all().all(|state| matches!(state, SimulatedState::Exited(_)));
        let incomplete = names(inits, &|own, state| !has_mains && !has_had_its_turn(own, state));
        let unready = [
            names(inits, &|own, state| is_sidecar(own) && !state.is_ready()),
            names(mains, &|_, state| !state.is_ready()),
        ]
        .concat();
        let phase = if all().all(|state| *state == SimulatedState::Exited(0)) {
            "Succeeded"
        } else if all().all(|state| matches!(state, SimulatedState::Exited(_)))
            || inits.iter().any(|(_, state)| matches!(state, SimulatedState::Exited(1..)))
        {
            "Failed"
        } else if all().any(|state| matches!(state, SimulatedState::Waiting { .. }))
            && self.pod.phase() != "Running"
        {
            "Pending"
        } else {
            "Running"
        };
        let listing = |reason, status: &str, names: &[String]| {
            (!names.is_empty())
                .then(|| (reason, format!("containers with {status} status: [{}]", names.join(" "))))
        };
        let unready = listing("ContainersNotReady", "unready", &unready);
        let gated = self.pod.closed_gate().map(|gate| {
            ("ReadinessGatesNotReady", format!("the status of pod readiness gate \"{gate}\" is not \"True\""))
        });
        let conditions = [
            self.condition("Initialized", listing("ContainersNotInitialized", "incomplete", &incomplete)),
            self.condition("ContainersReady", unready.clone()),
            self.condition("Ready", unready.or(gated)),
        ];
        let status = json!({
            "phase": phase,
            "startTime": time(self.started()),
            "hostIP": self.host,
            "podIP": addresses.first(),
            "podIPs": addresses.iter().map(|ip| json!({"ip": ip})).collect::<Value>(),
            "conditions": conditions.into_iter().chain(self.resize_condition()).collect::<Value>(),
            "containerStatuses": mains.iter().map(|(own, state)| self.container(own, state, false)).collect::<Value>(),
            "initContainerStatuses": inits.iter().map(|(own, state)| self.container(own, state, !is_sidecar(own))).collect::<Value>(),
        });
        (!says(&json!(self.pod.status), &status)).then_some(status)
    }

    /// It holds unless there is a reason and a message against it.
    pub fn condition(&self, name: &str, against: Option<(&str, String)>) -> Value {
        let holds = against.is_none();
        let unchanged = self.pod.condition(name).filter(|_| self.pod.holds(name) == holds);
        let since =
            unchanged.and_then(|old| old.last_transition_time.as_ref()).map_or(self.now, |time| time.0);
        let (status, (reason, message)) = (if holds { "True" } else { "False" }, against.unzip());
        json!({"type": name, "status": status, "reason": reason, "message": message, "lastTransitionTime": time(since.as_second())})
    }

    fn container(&self, container: &Container, state: &SimulatedState, runs_once: bool) -> Value {
        let since = time(self.began(container));
        let ended = |code: i32| {
            let own_end = Conduct::of(container).end().filter(|(_, own)| *own == code);
            let until = time(self.began(container) + own_end.map_or(0, |(seconds, _)| i64::from(seconds)));
            let (reason, message) = (
                if code == 0 { "Completed" } else { "Error" },
                own_end.and_then(|_| last_words(container, self.pod)),
            );
            json!({"terminated": {"exitCode": code, "reason": reason, "message": message, "startedAt": since, "finishedAt": until}})
        };
        let restarts = self.status_of(container).map_or(0, |own| own.restart_count)
            + i32::from(self.restarts_to_resize(container));
        let size = self.size(container);
        let (now, before) = match state {
            SimulatedState::Waiting { reason, message } => {
                (json!({"waiting": {"reason": reason, "message": message}}), json!({}))
            }
            SimulatedState::Running { .. } => (json!({"running": {"startedAt": since}}), json!({})),
            SimulatedState::Crashing(code) => {
                (json!({"waiting": {"reason": "CrashLoopBackOff"}}), ended(*code))
            }
            SimulatedState::Exited(code) => (ended(*code), json!({})),
        };
        json!({
            "name": container.name,
            "image": container.image,
            "imageID": "",
            "ready": state.is_ready() || (runs_once && *state == SimulatedState::Exited(0)),
            "started": matches!(state, SimulatedState::Running { started: true, .. }),
            "restartCount": restarts.max(matches!(state, SimulatedState::Crashing(_)).into()),
            "allocatedResources": size.as_ref().and_then(|own| own.requests.as_ref()),
            "resources": size,
            "state": now,
            "lastState": before,
        })
    }
}

/// Whether the container after this init container may start.
fn has_had_its_turn(container: &Container, state: &SimulatedState) -> bool {
    if is_sidecar(container) {
        matches!(state, SimulatedState::Running { started: true, .. })
    } else {
        *state == SimulatedState::Exited(0)
    }
}

fn time(second: i64) -> String {
    Timestamp::from_second(second).unwrap_or_default().to_string()
}

/// Whether `actual` holds all that `wanted` does.
fn says(actual: &Value, wanted: &Value) -> bool {
    match wanted {
        Value::Object(fields) => fields.iter().all(|(key, field)| says(&actual[key], field)),
        Value::Array(items) => items
            .iter()
            .all(|item| actual.as_array().is_some_and(|all| all.iter().any(|one| says(one, item)))),
        plain => actual == plain,
    }
}
