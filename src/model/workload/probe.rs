//! How a container's probes go.

use k8s_openapi::api::core::v1::{Container, PodSpec, Probe};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::conduct::{exec_words, plain_command, server_on};
use super::program::{PAGES, SWITCH};
use super::{Prediction, Program, listens_on};
use crate::snapshot::serving_containers;

/// Without a place for the page, `wget` would save it beside a read-only root.
const DISCARDING: [&[&str]; 7] = [
    &["-qO-"],
    &["-O-"],
    &["-qO", "-"],
    &["-O", "-"],
    &["-qO", "/dev/null"],
    &["-O", "/dev/null"],
    &["--spider"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ProbeKind {
    Startup,
    Readiness,
    Liveness,
}

crate::support::language::shown_as_text!(ProbeKind);

impl ProbeKind {
    pub const ALL: [Self; 3] = [Self::Startup, Self::Readiness, Self::Liveness];

    pub fn of(self, container: &Container) -> Option<&Probe> {
        match self {
            Self::Startup => container.startup_probe.as_ref(),
            Self::Readiness => container.readiness_probe.as_ref(),
            Self::Liveness => container.liveness_probe.as_ref(),
        }
    }
}

/// As the server reads it: its first line, without the blanks around it.
pub fn is_switched_off(metadata: &ObjectMeta) -> bool {
    let switch = metadata.annotations.as_ref().and_then(|annotations| annotations.get(SWITCH));
    switch
        .and_then(|value| value.split('\n').next())
        .is_some_and(|line| line.trim_matches([' ', '\t']) == "false")
}

/// Whether all startup and readiness probes pass.
pub fn readiness(metadata: &ObjectMeta, spec: &PodSpec) -> Prediction {
    let switched_on = !is_switched_off(metadata);
    all_pass(ProbeKind::Startup, spec, switched_on).min(all_pass(ProbeKind::Readiness, spec, switched_on))
}

/// The first kind of probe that is known to fail.
pub fn failing_probe(metadata: &ObjectMeta, spec: &PodSpec) -> Option<ProbeKind> {
    ProbeKind::ALL
        .into_iter()
        .find(|kind| all_pass(*kind, spec, !is_switched_off(metadata)) == Prediction::No)
}

/// Whether a running pod would stay ready if it were switched off. A startup probe has had its say by then.
pub fn ignores_switch(spec: &PodSpec) -> Prediction {
    let is_maimed = |container: &Container| {
        Program::run_by(container) == Some(Program::Server)
            && Program::missing_part(container, spec).is_some()
    };
    match all_pass(ProbeKind::Readiness, spec, false) {
        Prediction::No if serving_containers(spec).any(is_maimed) => Prediction::Unknown,
        // A restart makes it unready too.
        Prediction::Yes if all_pass(ProbeKind::Liveness, spec, false) == Prediction::Unknown => {
            Prediction::Unknown
        }
        prediction => prediction,
    }
}

fn all_pass(kind: ProbeKind, spec: &PodSpec, switched_on: bool) -> Prediction {
    let passes = |container| Some(probe_passes(kind.of(container)?, container, spec, switched_on));
    serving_containers(spec).filter_map(passes).min().unwrap_or(Prediction::Yes)
}

pub fn probe_passes(probe: &Probe, container: &Container, spec: &PodSpec, switched_on: bool) -> Prediction {
    let get = |port: Option<i32>, path: &str| match port {
        Some(port) if let Some(server) = server_on(spec, port) => serves(path, server, spec, switched_on),
        Some(port) => listens_on(spec, port).min(Prediction::Unknown),
        None => Prediction::No,
    };
    if let Some(http) = probe.http_get.as_ref().filter(|http| http.host.is_none()) {
        let port = port_number(&http.port, container);
        let is_plain_text = port.is_some_and(|port| listens_on(spec, port) == Prediction::Yes);
        return match get(port, http.path.as_deref().unwrap_or("/")) {
            _ if is_plain_text && http.scheme.as_deref() == Some("HTTPS") => Prediction::No,
            prediction => prediction,
        };
    }
    if let Some(socket) = probe.tcp_socket.as_ref().filter(|socket| socket.host.is_none()) {
        return port_number(&socket.port, container).map_or(Prediction::No, |port| listens_on(spec, port));
    }
    match plain_command(&exec_words(probe.exec.as_ref())).as_slice() {
        ["true" | "/bin/true" | "exit" | ":" | "ls" | "pwd" | "date" | "hostname"]
        | ["exit", "0"]
        | ["echo", ..] => Prediction::Yes,
        ["false" | "/bin/false"] | ["exit", "1"] => Prediction::No,
        ["cat" | "ls" | "stat", file] | ["test", "-e" | "-f", file]
            if Program::run_by(container) == Some(Program::Server) =>
        {
            let page = file.strip_prefix(PAGES).and_then(|rest| rest.strip_prefix('/'));
            let page = page.filter(|page| !page.is_empty() && !page.contains('?'));
            page.map_or(Prediction::Unknown, |page| serves(page, container, spec, switched_on))
        }
        ["wget", "-q", options @ .., url]
        | ["wget", options @ .., "-q", url]
        | ["wget", options @ .., url]
            if DISCARDING.contains(&options) =>
        {
            let address = url.strip_prefix("http://").unwrap_or(url);
            let local = ["localhost:", "127.0.0.1:"].iter().find_map(|host| address.strip_prefix(host));
            let (port, path) = local.map_or(("", ""), |rest| rest.split_once('/').unwrap_or((rest, "")));
            port.parse::<u16>().map_or(Prediction::Unknown, |port| get(Some(port.into()), path))
        }
        _ => Prediction::Unknown,
    }
}

/// Whether the probe fails once the container's own program stops answering.
pub fn can_fail(probe: &Probe, container: &Container, spec: &PodSpec) -> Prediction {
    let over_http = probe.http_get.as_ref().map(|own| (&own.host, port_number(&own.port, container)));
    let over_tcp = probe.tcp_socket.as_ref().map(|own| (&own.host, port_number(&own.port, container)));
    let over_grpc = probe.grpc.as_ref().map(|own| (&None, Some(own.port)));
    let mut silent = spec.clone();
    for own in silent.containers.iter_mut().chain(silent.init_containers.iter_mut().flatten()) {
        if own.name == container.name {
            (own.command, own.args) = (Some(["sleep", "infinity"].map(str::to_owned).into()), None);
        }
    }
    let Some(own) = serving_containers(&silent).find(|own| own.name == container.name) else {
        return Prediction::Unknown;
    };
    let without_it = match over_http.or(over_tcp).or(over_grpc) {
        Some((Some(_), _)) => Prediction::Unknown,
        Some((None, port)) => port.map_or(Prediction::No, |port| listens_on(&silent, port)),
        None if probe_passes(probe, container, spec, false) == Prediction::No => Prediction::No,
        None => probe_passes(probe, own, &silent, true),
    };
    match without_it {
        Prediction::Yes => Prediction::No,
        Prediction::Unknown => Prediction::Unknown,
        Prediction::No => Prediction::Yes,
    }
}

pub fn port_number(port: &IntOrString, container: &Container) -> Option<i32> {
    match port {
        IntOrString::Int(number) => Some(*number),
        IntOrString::String(name) => {
            let named = container.ports.iter().flatten().find(|port| port.name.as_ref() == Some(name));
            named.map(|port| port.container_port)
        }
    }
}

fn serves(path: &str, server: &Container, spec: &PodSpec, switched_on: bool) -> Prediction {
    if Program::shares_its_pages(server, spec) {
        return Prediction::Unknown;
    }
    match path.split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" | "index.html" => Prediction::Yes,
        "ready" => switched_on.into(),
        other if other.contains(['%', '.', '#']) => Prediction::Unknown,
        _ => Prediction::No,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::Prediction::{No, Unknown, Yes};
    use super::*;
    use crate::model::workload::server;

    #[test]
    fn probes_go_as_the_server_would_answer() {
        let off: ObjectMeta = serde_json::from_value(json!({"annotations": {"ready": "false"}})).unwrap();
        let wget = |options: &str| json!({"exec": {"command": ["sh", "-c", format!("wget {options} localhost:8080/ready")]}});
        for (probe, when_on, when_off) in [
            (json!({"httpGet": {"path": "/ready", "port": 8080}}), Yes, No),
            (json!({"httpGet": {"path": "/ready", "port": "http"}}), Yes, No),
            (json!({"httpGet": {"path": "/redy", "port": 8080}}), No, No),
            (json!({"httpGet": {"path": "/ready", "port": 80}}), No, No),
            (json!({"httpGet": {"path": "/ready", "port": 8080, "scheme": "HTTPS"}}), No, No),
            (json!({"httpGet": {"path": "/", "port": 8080}}), Yes, Yes),
            (json!({"tcpSocket": {"port": 8080}}), Yes, Yes),
            (json!({"exec": {"command": ["sh", "-c", "test -f /tmp/www/ready"]}}), Yes, No),
            (json!({"exec": {"command": ["sh", "-c", "false || true"]}}), Unknown, Unknown),
            (wget("-qO-"), Yes, No),
            (wget("-q -O /dev/null"), Yes, No),
            (wget("--spider -q"), Yes, No),
            (wget("-O"), Unknown, Unknown),
            (wget(""), Unknown, Unknown),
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
    fn a_probe_can_fail_only_if_it_asks_its_own_program() {
        let exec = |line: &str| json!({"exec": {"command": ["sh", "-c", line]}});
        let mut spec = server(&json!({}));
        let neighbour = json!({"name": "other", "command": ["httpd", "-f", "-p", "9090"]});
        spec.containers.push(serde_json::from_value(neighbour).unwrap());
        for (probe, wanted) in [
            (json!({"httpGet": {"path": "/", "port": "http"}}), Yes),
            (json!({"tcpSocket": {"port": 8080}}), Yes),
            (json!({"tcpSocket": {"port": 9090}}), No),
            (json!({"tcpSocket": {"port": 443, "host": "example.test"}}), Unknown),
            (exec("wget -qO- localhost:8080/"), Yes),
            (exec("test -f /tmp/www/ready"), Yes),
            (exec("true"), No),
            (exec("wget -qO- localhost:8080/ || true"), Unknown),
        ] {
            let own = serde_json::from_value(probe.clone()).unwrap();
            assert_eq!(can_fail(&own, &spec.containers[0], &spec), wanted, "{probe}");
        }
    }

    #[test]
    fn nothing_is_foreseen_of_a_server_that_was_tampered_with() {
        let hook = json!({"postStart": {"exec": {"command": ["touch", "/tmp/www/health"]}}});
        let probe = json!({"httpGet": {"path": "/health", "port": 8080}});
        let with_page = server(&json!({"lifecycle": hook, "readinessProbe": probe}));
        assert_eq!(readiness(&ObjectMeta::default(), &with_page), Unknown);
        let without_switch = server(&json!({"volumeMounts": [{"name": "www", "mountPath": "/tmp/www"}]}));
        assert_eq!((ignores_switch(&server(&json!({}))), ignores_switch(&without_switch)), (No, Unknown));
    }
}
