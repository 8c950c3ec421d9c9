//! Pod spec -> where it listens, how its probes go, and whether it exits.

use k8s_openapi::api::core::v1::{Container, ExecAction, PodSpec, Probe};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Program;
use crate::snapshot::serving_containers;

/// The annotation with which the server's `/ready` is turned off.
pub const SWITCH: &str = "ready";
const QUIET_WGET: [&str; 8] = ["-q", "-qO-", "-O-", "-qO", "-O", "-", "/dev/null", "--spider"];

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

pub fn runs_server(spec: &PodSpec) -> bool {
    serving_containers(spec).any(|container| Program::run_by(container) == Some(Program::Server))
}

/// The server's port comes from another object, so only a request can tell it.
pub fn hides_its_port(spec: &PodSpec) -> bool {
    serving_containers(spec).any(|container| {
        Program::run_by(container) == Some(Program::Server) && port_setting(container).is_none()
    })
}

/// Whether a TCP connection to the pod is accepted. `containerPort` opens nothing.
pub fn listens_on(spec: &PodSpec, port: i32) -> Prediction {
    let listens = |container| match Program::run_by(container) {
        Some(Program::Server | Program::Fleet) => {
            port_setting(container).map_or(Prediction::Unknown, |text| (text.parse() == Ok(port)).into())
        }
        Some(Program::Client) => Prediction::No,
        None => match plain_command(&command_words(container)).as_slice() {
            ["httpd", "-f", "-p", own] if let Ok(own) = own.parse::<i32>() => (own == port).into(),
            _ => Prediction::Unknown,
        },
    };
    serving_containers(spec).map(listens).max().unwrap_or(Prediction::No)
}

/// Whether all startup and readiness probes pass.
pub fn readiness(metadata: &ObjectMeta, spec: &PodSpec) -> Prediction {
    serving_containers(spec)
        .map(|container| container_readiness(metadata, spec, container))
        .min()
        .unwrap_or(Prediction::Yes)
}

pub fn is_switched_off(metadata: &ObjectMeta) -> bool {
    let switch = metadata.annotations.as_ref().and_then(|annotations| annotations.get(SWITCH));
    switch.is_some_and(|value| value.trim() == "false")
}

/// Whether a running pod would stay ready if it were switched off. A startup probe has had its say by then.
pub fn ignores_switch(spec: &PodSpec) -> Prediction {
    let passes =
        |container: &Container| Some(probe(container.readiness_probe.as_ref()?, container, spec, false));
    serving_containers(spec).filter_map(passes).min().unwrap_or(Prediction::Yes)
}

pub fn liveness(metadata: &ObjectMeta, spec: &PodSpec) -> Prediction {
    serving_containers(spec)
        .map(|container| container_liveness(metadata, spec, container))
        .min()
        .unwrap_or(Prediction::Yes)
}

pub fn container_readiness(metadata: &ObjectMeta, spec: &PodSpec, container: &Container) -> Prediction {
    probes(container.startup_probe.iter().chain(&container.readiness_probe), metadata, spec, container)
}

pub fn container_liveness(metadata: &ObjectMeta, spec: &PodSpec, container: &Container) -> Prediction {
    probes(container.liveness_probe.iter(), metadata, spec, container)
}

/// Whether all that a kubelet would find out about the pod is known without one.
pub fn is_foreseeable(metadata: &ObjectMeta, spec: &PodSpec) -> bool {
    let needs_other_objects = spec
        .volumes
        .iter()
        .flatten()
        .any(|volume| volume.empty_dir.is_none() && volume.downward_api.is_none());
    spec.containers
        .iter()
        .all(|container| Program::run_by(container).is_some() && Program::is_course_image(container))
        && spec.init_containers.is_none()
        && !needs_other_objects
        && !hides_its_port(spec)
        && readiness(metadata, spec).min(liveness(metadata, spec)) != Prediction::Unknown
}

/// From the deletion until the last container has ended, if no grace period cuts it short.
pub fn seconds_to_stop(spec: &PodSpec) -> i64 {
    let sleep = |words: &[&str]| match plain_command(words).as_slice() {
        ["sleep", seconds] => Some(seconds.parse().unwrap_or(i64::from(i32::MAX))),
        _ => None,
    };
    let needed = |container: &Container| {
        let hook = container.lifecycle.as_ref().and_then(|lifecycle| lifecycle.pre_stop.as_ref());
        let in_hook = hook.and_then(|hook| {
            hook.sleep.as_ref().map(|sleep| sleep.seconds).or_else(|| sleep(&exec_words(hook.exec.as_ref())))
        });
        // As process 1, `sleep` ignores SIGTERM.
        sleep(&command_words(container)).map_or(in_hook.unwrap_or_default(), |_| i64::from(i32::MAX))
    };
    spec.containers.iter().map(needed).max().unwrap_or_default()
}

/// The code with which a container is known to exit as soon as it starts.
pub fn exit_code(container: &Container) -> Option<i32> {
    if Program::run_by(container) == Some(Program::Server) {
        return port_setting(container)?.is_empty().then_some(1);
    }
    match plain_command(&command_words(container)).as_slice() {
        ["true" | "exit"] | ["echo", ..] => Some(0),
        ["false"] => Some(1),
        ["exit", code] => code.parse().ok(),
        _ => None,
    }
}

/// `None` when the value comes from somewhere that the spec does not show.
fn port_setting(container: &Container) -> Option<&str> {
    match container.env.iter().flatten().rfind(|variable| variable.name == "PORT") {
        Some(variable) if variable.value_from.is_some() => None,
        Some(variable) => {
            Some(variable.value.as_deref().unwrap_or_default()).filter(|text| !text.contains(['$', ':']))
        }
        None => container.env_from.is_none().then_some(""),
    }
}

fn probes<'a>(
    all: impl Iterator<Item = &'a Probe>,
    metadata: &ObjectMeta,
    spec: &PodSpec,
    container: &Container,
) -> Prediction {
    let switched_on = !is_switched_off(metadata);
    all.map(|one| probe(one, container, spec, switched_on)).min().unwrap_or(Prediction::Yes)
}

fn probe(probe: &Probe, container: &Container, spec: &PodSpec, switched_on: bool) -> Prediction {
    let accepts = |port: &IntOrString| {
        port_number(port, container).map_or(Prediction::No, |number| listens_on(spec, number))
    };
    if let Some(get) = probe.http_get.as_ref().filter(|get| get.host.is_none()) {
        if accepts(&get.port) != Prediction::Yes || !runs_server(spec) {
            return accepts(&get.port).min(Prediction::Unknown);
        }
        let plain_http = get.scheme.as_deref() != Some("HTTPS");
        return serves(get.path.as_deref().unwrap_or("/"), switched_on).min(plain_http.into());
    }
    if let Some(socket) = probe.tcp_socket.as_ref().filter(|socket| socket.host.is_none()) {
        return accepts(&socket.port);
    }
    let words = exec_words(probe.exec.as_ref());
    let in_server = Program::run_by(container) == Some(Program::Server);
    match plain_command(&words).as_slice() {
        ["true" | "/bin/true" | "exit" | ":" | "ls" | "pwd" | "date" | "hostname"]
        | ["exit", "0"]
        | ["echo", ..] => Prediction::Yes,
        ["false" | "/bin/false"] | ["exit", "1"] => Prediction::No,
        ["cat" | "ls" | "stat", file] | ["test", "-e" | "-f", file] if in_server => {
            file.strip_prefix("/tmp/www/").map_or(Prediction::Unknown, |page| serves(page, switched_on))
        }
        ["wget", options @ .., url] if options.iter().all(|option| QUIET_WGET.contains(option)) => {
            let local = ["localhost:", "127.0.0.1:"]
                .iter()
                .find_map(|host| url.trim_start_matches("http://").strip_prefix(host));
            let (port, path) = local.map_or(("", ""), |rest| rest.split_once('/').unwrap_or((rest, "")));
            // Without a place for the page, it would be saved beside a read-only root.
            let is_discarded = options.iter().any(|option| option.contains('O') || *option == "--spider");
            match port.parse().map(|port| listens_on(spec, port)) {
                Ok(Prediction::Yes) if is_discarded && in_server => serves(path, switched_on),
                Ok(Prediction::No) => Prediction::No,
                _ => Prediction::Unknown,
            }
        }
        _ => Prediction::Unknown,
    }
}

fn port_number(port: &IntOrString, container: &Container) -> Option<i32> {
    match port {
        IntOrString::Int(number) => Some(*number),
        IntOrString::String(name) => {
            let named = container.ports.iter().flatten().find(|port| port.name.as_ref() == Some(name));
            named.map(|port| port.container_port)
        }
    }
}

fn serves(path: &str, switched_on: bool) -> Prediction {
    match path.split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" | "index.html" => Prediction::Yes,
        "ready" => switched_on.into(),
        other if other.contains(['%', '.', '#']) => Prediction::Unknown,
        _ => Prediction::No,
    }
}

/// Arguments alone count, as `kubectl run` gives them: the course's image has no entry point.
fn command_words(container: &Container) -> Vec<&str> {
    let arguments =
        container.args.iter().filter(|_| container.command.is_some() || Program::is_course_image(container));
    container.command.iter().chain(arguments).flatten().map(String::as_str).collect()
}

fn exec_words(exec: Option<&ExecAction>) -> Vec<&str> {
    exec.iter().flat_map(|exec| exec.command.iter().flatten()).map(String::as_str).collect()
}

/// The words of a command, unwrapped from `sh -c`. Nothing, if the shell would do more than split them.
fn plain_command<'a>(words: &[&'a str]) -> Vec<&'a str> {
    match words {
        ["sh" | "/bin/sh", "-c", script] if script.trim().contains(|c| ";&|<>$`'\"\\(*\n".contains(c)) => {
            Vec::new()
        }
        ["sh" | "/bin/sh", "-c", script] => script.split_whitespace().collect(),
        _ => words.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::Prediction::{No, Unknown, Yes};
    use super::*;

    fn server(changes: &Value) -> PodSpec {
        let mut spec = Program::Server.pod_spec();
        spec["containers"][0].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        serde_json::from_value(spec).unwrap()
    }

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
    fn probes_go_as_the_server_would_answer() {
        let off: ObjectMeta = serde_json::from_value(json!({"annotations": {"ready": "false"}})).unwrap();
        for (probe, when_on, when_off) in [
            (json!({"httpGet": {"path": "/ready", "port": 8080}}), Yes, No),
            (json!({"httpGet": {"path": "/ready", "port": "http"}}), Yes, No),
            (json!({"httpGet": {"path": "/redy", "port": 8080}}), No, No),
            (json!({"httpGet": {"path": "/ready", "port": 80}}), No, No),
            (json!({"httpGet": {"path": "/", "port": 8080}}), Yes, Yes),
            (json!({"tcpSocket": {"port": 8080}}), Yes, Yes),
            (json!({"exec": {"command": ["sh", "-c", "test -f /tmp/www/ready"]}}), Yes, No),
            (json!({"exec": {"command": ["sh", "-c", "false || true"]}}), Unknown, Unknown),
            (json!({"exec": {"command": ["wget", "-qO-", "http://localhost:8080/ready"]}}), Yes, No),
            (Value::Null, Yes, Yes),
        ] {
            let spec = server(&json!({"readinessProbe": probe}));
            assert_eq!(
                (readiness(&ObjectMeta::default(), &spec), readiness(&off, &spec)),
                (when_on, when_off),
                "{probe}"
            );
        }
    }

    #[test]
    fn only_plain_commands_are_known_to_exit() {
        let exit = |changes| exit_code(&server(&changes).containers[0]);
        assert_eq!(exit(json!({})), None);
        assert_eq!(exit(json!({"env": []})), Some(1));
        assert_eq!(exit(json!({"command": ["sh", "-c", "exit 3"]})), Some(3));
        assert_eq!(exit(json!({"command": ["sh", "-c", "echo up; sleep 9"]})), None);
    }
}
