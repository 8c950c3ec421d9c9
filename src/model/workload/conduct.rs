//! What a container's command does: where it listens, and whether it ends.

use k8s_openapi::api::core::v1::{Container, ExecAction, PodSpec};

use super::program::{digits, plain_setting};
use super::{Program, job};
use crate::snapshot::serving_containers;

const FOR_EVER: u32 = u32::MAX;

/// Ordered so that the least of several is what all of them give together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prediction {
    No,
    Unknown,
    Yes,
}

impl From<bool> for Prediction {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    /// The course's server; without a port if the spec does not show it.
    Serves(Option<i32>),
    /// A bare `httpd`, which has no pages.
    Listens(i32),
    /// Runs for ever, and listens nowhere.
    Idles,
    Sleeps(u32),
    /// At once, with this code.
    Exits(i32),
    /// The course's job.
    Works {
        seconds: u32,
        code: i32,
    },
    Unknown,
}

impl Conduct {
    pub fn of(container: &Container) -> Self {
        match Program::run_by(container) {
            Some(Program::Client) => return Self::Idles,
            Some(Program::Server | Program::Fleet) => {
                return Self::Serves(plain_setting(container, "PORT").and_then(port));
            }
            Some(Program::Job) => {
                return job::ending(container)
                    .map_or(Self::Unknown, |(seconds, code)| Self::Works { seconds, code });
            }
            Some(Program::App) | None => {}
        }
        let words = command_words(container);
        if words.is_empty() && Program::is_course_image(container) {
            // The image's own command is a shell, which ends with its input.
            return if container.stdin == Some(true) { Self::Idles } else { Self::Exits(0) };
        }
        match plain_command(&words).as_slice() {
            ["httpd", "-f", "-p", own] | ["httpd", "-p", own, "-f"] => {
                port(own).map_or(Self::Unknown, Self::Listens)
            }
            ["tail", "-f", "/dev/null"] => Self::Idles,
            ["sleep", time] => seconds(time).map_or(Self::Unknown, Self::Sleeps),
            ["true" | "/bin/true" | "exit"] | ["echo", ..] => Self::Exits(0),
            ["false" | "/bin/false"] => Self::Exits(1),
            ["exit", code] => code.parse::<u8>().map_or(Self::Unknown, |code| Self::Exits(code.into())),
            _ => Self::Unknown,
        }
    }

    pub fn port(self) -> Option<i32> {
        match self {
            Self::Serves(port) => port,
            Self::Listens(port) => Some(port),
            _ => None,
        }
    }

    /// After how many seconds it ends by itself, and with which code.
    pub fn end(self) -> Option<(u32, i32)> {
        match self {
            Self::Exits(code) => Some((0, code)),
            Self::Works { seconds, code } => Some((seconds, code)),
            Self::Sleeps(seconds) if seconds != FOR_EVER => Some((seconds, 0)),
            _ => None,
        }
    }

    /// As an init container, it keeps the pod from ever starting.
    pub fn never_ends(self) -> bool {
        matches!(self, Self::Serves(_) | Self::Listens(_) | Self::Idles | Self::Sleeps(FOR_EVER))
    }
}

pub fn runs_server(spec: &PodSpec) -> bool {
    serving_containers(spec).any(|container| Program::run_by(container) == Some(Program::Server))
}

pub fn runs_unknown_program(spec: &PodSpec) -> bool {
    serving_containers(spec).any(|container| Conduct::of(container) == Conduct::Unknown)
}

/// The server's port is not a plain number in the spec, so only the running pod can tell it.
pub fn hides_its_port(spec: &PodSpec) -> bool {
    serving_containers(spec).any(|container| Conduct::of(container) == Conduct::Serves(None))
}

/// Whether a TCP connection to the pod is accepted. `containerPort` opens nothing.
pub fn listens_on(spec: &PodSpec, port: i32) -> Prediction {
    let listens = |container| match Conduct::of(container) {
        Conduct::Serves(None) | Conduct::Unknown => Prediction::Unknown,
        known => (known.port() == Some(port)).into(),
    };
    serving_containers(spec).map(listens).max().unwrap_or(Prediction::No)
}

/// The container in which the course's server is known to listen on a port.
pub(super) fn server_on(spec: &PodSpec, port: i32) -> Option<&Container> {
    serving_containers(spec).find(|container| Conduct::of(container) == Conduct::Serves(Some(port)))
}

/// Whether a request to this port is known to be answered with the pod's name.
pub fn answers_with_name(spec: &PodSpec, port: i32) -> bool {
    server_on(spec, port).is_some_and(|server| Program::missing_part(server, spec).is_none())
}

/// From the deletion until the last container has ended, if no grace period cuts it short.
pub fn seconds_to_stop(spec: &PodSpec) -> i64 {
    let needed = |container: &Container| match Conduct::of(container) {
        // As process 1, these ignore SIGTERM.
        Conduct::Sleeps(_) | Conduct::Listens(_) | Conduct::Idles if Program::run_by(container).is_none() => {
            FOR_EVER.into()
        }
        _ => sleep_before_stop(container).unwrap_or_default(),
    };
    spec.containers.iter().map(needed).max().unwrap_or_default()
}

/// `None` unless its `preStop` hook is a plain sleep.
pub(super) fn sleep_before_stop(container: &Container) -> Option<i64> {
    let hook = container.lifecycle.as_ref()?.pre_stop.as_ref()?;
    match plain_command(&exec_words(hook.exec.as_ref())).as_slice() {
        ["sleep", time] => seconds(time).map(i64::from),
        _ => hook.sleep.as_ref().map(|sleep| sleep.seconds),
    }
}

fn seconds(time: &str) -> Option<u32> {
    let scaled = |(unit, scale): (&str, u32)| Some(digits(time.strip_suffix(unit)?)?.saturating_mul(scale));
    let units = [("", 1), ("s", 1), ("m", 60), ("h", 3600), ("d", 86_400)];
    if matches!(time, "infinity" | "inf") { Some(FOR_EVER) } else { units.into_iter().find_map(scaled) }
}

fn port(text: &str) -> Option<i32> {
    u16::try_from(digits(text)?).ok().filter(|port| *port > 0).map(i32::from)
}

/// Arguments alone count, as `kubectl run` gives them: the course's image has no entry point.
fn command_words(container: &Container) -> Vec<&str> {
    let arguments =
        container.args.iter().filter(|_| container.command.is_some() || Program::is_course_image(container));
    container.command.iter().chain(arguments).flatten().map(String::as_str).collect()
}

pub(super) fn exec_words(exec: Option<&ExecAction>) -> Vec<&str> {
    exec.iter().flat_map(|exec| exec.command.iter().flatten()).map(String::as_str).collect()
}

/// The words of a command, unwrapped from `sh -c`. Nothing, if the shell would do more than split them, or if it
/// takes a shell and has none.
pub(super) fn plain_command<'a>(words: &[&'a str]) -> Vec<&'a str> {
    match words {
        ["sh" | "/bin/sh", "-c", script] if script.trim().contains(|c| ";&|<>$`'\"\\()*#\n".contains(c)) => {
            Vec::new()
        }
        ["sh" | "/bin/sh", "-c", script] => script.split_whitespace().collect(),
        ["exit" | ":", ..] => Vec::new(),
        _ => words.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Prediction::{No, Unknown, Yes};
    use super::*;
    use crate::model::workload::server;

    #[test]
    fn the_server_listens_where_its_variable_says_not_where_it_declares() {
        let moved = server(&json!({"env": [{"name": "PORT", "value": "80"}]}));
        assert_eq!((listens_on(&moved, 80), listens_on(&moved, 8080)), (Yes, No));
        assert_eq!(listens_on(&server(&json!({"command": ["nginx"]})), 8080), Unknown);
        let by_hand = server(&json!({"command": ["httpd", "-f", "-p", "80"]}));
        assert_eq!((listens_on(&by_hand, 80), listens_on(&by_hand, 8080)), (Yes, No));
        let client: PodSpec = serde_json::from_value(Program::Client.pod_spec()).unwrap();
        assert_eq!(listens_on(&client, 8080), No);
    }

    #[test]
    fn only_plain_commands_are_known() {
        for (changes, conduct) in [
            (json!({}), Conduct::Serves(Some(8080))),
            (json!({"env": []}), Conduct::Serves(None)),
            (json!({"env": [{"name": "PORT", "value": "$(OTHER)"}]}), Conduct::Serves(None)),
            (json!({"command": null}), Conduct::Exits(0)),
            (json!({"command": null, "image": "nginx"}), Conduct::Unknown),
            (json!({"command": null, "args": ["sleep", "2h"]}), Conduct::Sleeps(7200)),
            (json!({"command": ["sh", "-c", "exit 3"]}), Conduct::Exits(3)),
            (json!({"command": ["exit", "0"]}), Conduct::Unknown),
            (json!({"command": ["sh", "-c", "echo up; sleep 9"]}), Conduct::Unknown),
        ] {
            assert_eq!(Conduct::of(&server(&changes).containers[0]), conduct, "{changes}");
        }
    }
}
