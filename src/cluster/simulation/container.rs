//! What a container is doing at a given second. A program that is not known runs, and a probe that cannot be
//! worked out passes; no verdict rests on either.

use k8s_openapi::api::core::v1::{Container, ContainerStatus};

use super::sync::{Kubelet, PodUpdate};
use super::warning::Warning;
use crate::model::workload::{
    Conduct, Prediction, ProbeKind, Program, Schedule, container_hindrance, is_switched_off, probe_passes,
};
use crate::snapshot::{PodExt, is_sidecar};

const KILLED: i32 = 137;
const TERMINATED: i32 = 143;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum SimulatedState {
    Waiting { reason: &'static str, message: Option<String> },
    Running { started: bool, ready: bool },
    Crashing(i32),
    Exited(i32),
}

impl SimulatedState {
    pub fn is_ready(&self) -> bool {
        matches!(self, Self::Running { ready: true, .. })
    }
}

impl Kubelet<'_> {
    /// Of one whose turn has come. Adds to `duty` what is to be said, and when it may next change.
    pub fn state(&self, container: &Container, is_init: bool, duty: &mut PodUpdate) -> SimulatedState {
        let state = self.obstacle(container, duty).unwrap_or_else(|| {
            let runs_once = is_init && !is_sidecar(container);
            let ended = |code| match self.spec.restart_policy.as_deref() {
                _ if is_sidecar(container) => SimulatedState::Crashing(code),
                Some("Never") => SimulatedState::Exited(code),
                policy if code == 0 && (runs_once || policy == Some("OnFailure")) => {
                    SimulatedState::Exited(0)
                }
                _ => SimulatedState::Crashing(code),
            };
            match Conduct::of(container) {
                Conduct::Exits(code) => ended(code),
                Conduct::Unknown if runs_once => ended(0),
                Conduct::Works { seconds, code } if self.has_come(seconds.into(), container, duty) => {
                    ended(code)
                }
                Conduct::Sleeps(seconds)
                    if ended(0) == SimulatedState::Exited(0)
                        && self.has_come(seconds.into(), container, duty) =>
                {
                    ended(0)
                }
                _ if runs_once => SimulatedState::Running { started: true, ready: false },
                _ => self
                    .probed(container, duty)
                    .unwrap_or_else(|| ended(if Program::run_by(container).is_some() { 0 } else { KILLED })),
            }
        });
        duty.warnings.extend(
            matches!(state, SimulatedState::Crashing(_)).then(|| Warning::backing_off(container, self.pod)),
        );
        state
    }

    fn obstacle(&self, container: &Container, duty: &mut PodUpdate) -> Option<SimulatedState> {
        let (reason, warning) = match &container.image {
            Some(image) if self.unknown_images.contains(image) => {
                ("ImagePullBackOff", Warning::not_pulled(image))
            }
            _ if self.first_start(container).is_some() => return None,
            _ => {
                let hindrance = container_hindrance(container, self.spec, self.configs)?;
                ("CreateContainerConfigError", Warning::hindered(&hindrance, self.pod))
            }
        };
        let message = Some(warning.message.trim_start_matches("Error: ").to_owned());
        duty.warn_and_retry(warning, self.now.as_second());
        Some(SimulatedState::Waiting { reason, message })
    }

    /// `None` once a probe has had it killed.
    fn probed(&self, container: &Container, duty: &mut PodUpdate) -> Option<SimulatedState> {
        let before = self.status_of(container);
        let switched_on = !is_switched_off(&self.pod.metadata);
        // Its schedule, whether it passes, and since when it has.
        let probe = |kind: ProbeKind, duty: &mut PodUpdate| {
            let probe = kind.of(container)?;
            let passes = |on| probe_passes(probe, container, self.spec, on) != Prediction::No;
            let flipped = self.flipped.filter(|_| passes(true) != passes(false));
            let (schedule, since) =
                (Schedule::of(probe), flipped.map(|at| (at - self.began(container)).max(0)));
            if !passes(switched_on)
                && before.is_some()
                && self.has_come(schedule.next(since.unwrap_or(0)), container, duty)
            {
                duty.warnings.push(Warning::unhealthy(kind, probe, container, self.spec, self.pod));
            }
            Some((schedule, passes(switched_on), since))
        };
        if before.is_none_or(|before| before.started != Some(true))
            && let Some((schedule, passes, since)) = probe(ProbeKind::Startup, duty)
        {
            if !passes && self.has_come(schedule.failed(1), container, duty) {
                return None;
            } else if !passes || !self.has_come(schedule.passed(since.unwrap_or(0).max(1)), container, duty) {
                return Some(SimulatedState::Running { started: false, ready: false });
            }
        }
        if let Some((schedule, false, since)) = probe(ProbeKind::Liveness, duty)
            && self.has_come(
                schedule.failed(since.unwrap_or(0).max(Schedule::started(container))),
                container,
                duty,
            )
        {
            return None;
        }
        let was_ready = before.is_some_and(|before| before.ready);
        let ready = match probe(ProbeKind::Readiness, duty) {
            None => true,
            Some((schedule, true, since)) => {
                let due = since.map_or(0, |since| schedule.passed(since)).max(Schedule::ready(container));
                was_ready || self.has_come(due, container, duty)
            }
            Some((schedule, false, since)) => {
                was_ready && !self.has_come(schedule.failed(since.unwrap_or(0)), container, duty)
            }
        };
        Some(SimulatedState::Running { started: true, ready })
    }

    /// Whether the container has run for so many seconds. If not, the pod is looked at again then.
    fn has_come(&self, seconds: i64, container: &Container, duty: &mut PodUpdate) -> bool {
        let at = self.began(container).saturating_add(seconds);
        if at > self.now.as_second() {
            duty.wake_at(at);
        }
        at <= self.now.as_second()
    }

    /// Once its pod is deleted or done. `is_late` if the grace period is over.
    pub fn stopped(&self, container: &Container, is_late: bool) -> SimulatedState {
        let ended = self.status_of(container).and_then(|own| own.state.as_ref()?.terminated.as_ref());
        SimulatedState::Exited(match (ended, Conduct::of(container)) {
            (Some(end), _) => end.exit_code,
            (None, Conduct::Works { .. }) => TERMINATED,
            (None, _) if is_late => KILLED,
            (None, _) => 0,
        })
    }

    pub fn began(&self, container: &Container) -> i64 {
        self.first_start(container).unwrap_or(self.now.as_second())
    }

    pub fn first_start(&self, container: &Container) -> Option<i64> {
        let status = self.status_of(container)?;
        status.state.iter().chain(&status.last_state).find_map(|state| {
            let running = state.running.as_ref().and_then(|running| running.started_at.as_ref());
            Some(running.or_else(|| state.terminated.as_ref()?.started_at.as_ref())?.0.as_second())
        })
    }

    pub fn status_of(&self, container: &Container) -> Option<&ContainerStatus> {
        self.pod.container_statuses().find(|status| status.name == container.name)
    }
}
