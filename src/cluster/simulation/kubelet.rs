//! What a kubelet would do with a pod at a given time. No I/O: the clock is an argument.

use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Container, Pod, PodSpec};
use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};

use crate::snapshot::{PodExt, is_sidecar, serving_containers};
use crate::workload::{Prediction, container_liveness, container_readiness, exit_code, seconds_to_stop};

const KILLED: i32 = 137;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Duty {
    /// A strategic merge patch of the status, which leaves others' conditions alone.
    pub status: Option<Value>,
    pub delete: bool,
    /// The second at which to look again, even if nothing has changed.
    pub wake: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Waiting,
    Running { ready: bool },
    Crashing(i32),
    Exited(i32),
}

pub(super) struct Kubelet<'a> {
    pub pod: &'a Pod,
    pub spec: &'a PodSpec,
    pub addresses: &'a [IpAddr],
    pub host: IpAddr,
    pub now: Timestamp,
}

impl Kubelet<'_> {
    pub fn duty(&self) -> Duty {
        let metadata = &self.pod.metadata;
        let Some(deadline) = &metadata.deletion_timestamp else {
            return if self.pod.is_finished() { Duty::default() } else { self.run() };
        };
        let grace = metadata.deletion_grace_period_seconds.unwrap_or_default();
        if self.pod.phase() != "Running" {
            // With no grace left it has been deleted already, and only a finalizer holds it.
            return Duty { delete: grace > 0, ..Duty::default() };
        }
        // Until then it stays as it is: a pod that is shutting down keeps its readiness.
        let needed = seconds_to_stop(self.spec);
        let end = deadline.0.as_second() - grace + needed.min(grace);
        if needed > 0 && self.now.as_second() < end {
            return Duty { wake: Some(end), ..Duty::default() };
        }
        let ended = State::Exited(if needed > grace { KILLED } else { 0 });
        Duty { status: self.status(&|_| ended, &|_| State::Exited(0)), ..Duty::default() }
    }

    fn run(&self) -> Duty {
        let init = |container: &Container| match exit_code(container) {
            _ if is_sidecar(container) => self.state(container),
            Some(code) if code != 0 => self.after_exit(code),
            _ => State::Exited(0),
        };
        let is_stuck = self
            .spec
            .init_containers
            .iter()
            .flatten()
            .any(|container| !is_sidecar(container) && init(container) != State::Exited(0));
        let main = |container: &Container| if is_stuck { State::Waiting } else { self.state(container) };
        let wake = serving_containers(self.spec)
            .map(|container| self.first_probe(container))
            .filter(|at| *at > self.now.as_second())
            .min();
        Duty { status: self.status(&main, &init), delete: false, wake }
    }

    /// A program that is not known runs, and a probe that cannot be worked out passes.
    fn state(&self, container: &Container) -> State {
        let (metadata, spec) = (&self.pod.metadata, self.spec);
        match exit_code(container) {
            Some(code) => self.after_exit(code),
            None if container_liveness(metadata, spec, container) == Prediction::No => {
                self.after_exit(KILLED)
            }
            None => State::Running {
                ready: self.first_probe(container) <= self.now.as_second()
                    && container_readiness(metadata, spec, &self.as_probed_now(container)) != Prediction::No,
            },
        }
    }

    /// A startup probe is not sent again to a container that has turned ready.
    fn as_probed_now(&self, container: &Container) -> Container {
        let is_ready = self.pod.container_statuses().any(|own| own.name == container.name && own.ready);
        Container {
            startup_probe: container.startup_probe.clone().filter(|_| !is_ready),
            ..container.clone()
        }
    }

    fn after_exit(&self, code: i32) -> State {
        match self.spec.restart_policy.as_deref() {
            Some("Never") => State::Exited(code),
            Some("OnFailure") if code == 0 => State::Exited(0),
            _ => State::Crashing(code),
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

    fn first_probe(&self, container: &Container) -> i64 {
        let delays = container
            .startup_probe
            .iter()
            .chain(&container.readiness_probe)
            .filter_map(|probe| probe.initial_delay_seconds);
        self.started() + i64::from(delays.max().unwrap_or_default())
    }

    /// `None` if the pod says all this already.
    fn status(
        &self,
        main: &dyn Fn(&Container) -> State,
        init: &dyn Fn(&Container) -> State,
    ) -> Option<Value> {
        let mains: Vec<(&Container, State)> =
            self.spec.containers.iter().map(|container| (container, main(container))).collect();
        let inits: Vec<(&Container, State)> = self
            .spec
            .init_containers
            .iter()
            .flatten()
            .map(|container| (container, init(container)))
            .collect();
        let all = || mains.iter().map(|(_, state)| *state);
        let initialized = all().all(|state| state != State::Waiting);
        let phase = if all().all(|state| state == State::Exited(0)) {
            "Succeeded"
        } else if all().all(|state| matches!(state, State::Exited(_)))
            || inits.iter().any(|(_, state)| matches!(state, State::Exited(1..)))
        {
            "Failed"
        } else if initialized {
            "Running"
        } else {
            "Pending"
        };
        let containers_ready = all().all(|state| state == State::Running { ready: true })
            && inits
                .iter()
                .all(|(_, state)| matches!(state, State::Running { ready: true } | State::Exited(0)));
        let status = json!({
            "phase": phase,
            "startTime": time(self.started()),
            "hostIP": self.host,
            "podIP": self.addresses.first(),
            "podIPs": self.addresses.iter().map(|ip| json!({"ip": ip})).collect::<Value>(),
            "conditions": [
                self.condition("Initialized", initialized),
                self.condition("ContainersReady", containers_ready),
                self.condition("Ready", containers_ready && self.pod.closed_gate().is_none()),
            ],
            "containerStatuses": mains.iter().map(|(container, state)| self.container(container, *state)).collect::<Value>(),
            "initContainerStatuses": inits.iter().map(|(container, state)| self.container(container, *state)).collect::<Value>(),
        });
        (!says(&json!(self.pod.status), &status)).then_some(status)
    }

    fn condition(&self, name: &str, holds: bool) -> Value {
        let unchanged = self.pod.condition(name).filter(|_| self.pod.holds(name) == holds);
        let since =
            unchanged.and_then(|old| old.last_transition_time.as_ref()).map_or(self.now, |time| time.0);
        json!({"type": name, "status": if holds { "True" } else { "False" }, "lastTransitionTime": time(since.as_second())})
    }

    fn container(&self, container: &Container, state: State) -> Value {
        let since = time(self.started());
        let ended = |code: i32| json!({"terminated": {"exitCode": code, "reason": if code == 0 { "Completed" } else { "Error" }, "startedAt": since, "finishedAt": since}});
        let (now, before) = match state {
            State::Waiting => (json!({"waiting": {"reason": "PodInitializing"}}), json!({})),
            State::Running { .. } => (json!({"running": {"startedAt": since}}), json!({})),
            State::Crashing(code) => (json!({"waiting": {"reason": "CrashLoopBackOff"}}), ended(code)),
            State::Exited(code) => (ended(code), json!({})),
        };
        json!({
            "name": container.name,
            "image": container.image,
            "imageID": "",
            "ready": state == State::Running { ready: true },
            "started": matches!(state, State::Running { .. }),
            "restartCount": i32::from(matches!(state, State::Crashing(_))),
            "state": now,
            "lastState": before,
        })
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
