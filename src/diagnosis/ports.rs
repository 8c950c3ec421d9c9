//! Findings about each Service port: ready addresses do not show that it leads anywhere.

use k8s_openapi::api::core::v1::{ContainerPort, PodSpec, ServicePort};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::{Value, json};

use super::command::KubectlPrefix;
use super::group::Group;
use super::near_miss::is_similar;
use super::{Case, Code, Finding, Severity};
use crate::model::membership::target_port;
use crate::snapshot::{Protocol, ServiceExt, serving_containers};
use crate::support::language::t;
use crate::support::text::some_of;

/// A port with one of these in its name is not the one that clients are meant to reach.
const SIDE_PORTS: [&str; 9] =
    ["metric", "prom", "health", "admin", "debug", "pprof", "status", "probe", "jmx"];

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let groups: Vec<&Group> = case.groups.iter().filter(|group| group.is_live()).collect();
    let judge = |(position, port): (usize, &ServicePort)| {
        let is_served = groups.iter().any(|group| serves(case, port, group));
        let group = groups.iter().max_by_key(|group| group.pods.len()).filter(|_| !is_served)?;
        let port = Asked { case, port, position, group, spec: case.snapshot().containers_of(group.sample)? };
        match &port.port.target_port {
            Some(IntOrString::String(name)) if !name.is_empty() => Some(port.by_name(name)),
            // Its clients dial the pods directly, so the number is often only a placeholder.
            _ if case.service.is_headless() => None,
            _ => port.by_number(target_port(port.port, port.spec, case.snapshot().version)?),
        }
    };
    case.service.ports().iter().enumerate().filter_map(judge).collect()
}

/// Whether any of the pods shows a sign of listening where the port leads.
pub(super) fn serves(case: &Case, port: &ServicePort, group: &Group) -> bool {
    let protocol = Protocol::of(port.protocol.as_deref());
    group.pods.iter().chain([&group.sample]).filter_map(|pod| case.snapshot().containers_of(pod)).any(
        |spec| {
            target_port(port, spec, case.snapshot().version).is_some_and(|number| {
                let mut on_it =
                    declared(spec).filter(|declared| declared.container_port == number).peekable();
                let is_undeclared = on_it.peek().is_none();
                on_it.any(|declared| Protocol::of(declared.protocol.as_deref()) == protocol)
                    || (protocol == Protocol::Tcp && probed(spec).any(|probed| probed == number))
                    || (is_undeclared && is_configured(spec, number))
            })
        },
    )
}

pub(super) fn declared(spec: &PodSpec) -> impl Iterator<Item = &ContainerPort> {
    serving_containers(spec).flat_map(|container| container.ports.iter().flatten())
}

/// The ports to which its probes go.
pub(super) fn probed(spec: &PodSpec) -> impl Iterator<Item = i32> {
    let probes = serving_containers(spec)
        .flat_map(|container| container.readiness_probe.iter().chain(&container.liveness_probe));
    probes.filter_map(|probe| {
        match probe
            .http_get
            .as_ref()
            .map(|get| &get.port)
            .or(probe.tcp_socket.as_ref().map(|socket| &socket.port))
        {
            Some(IntOrString::Int(number)) => Some(*number),
            Some(IntOrString::String(name)) => {
                declared(spec).find(|port| port.name.as_ref() == Some(name)).map(|port| port.container_port)
            }
            None => probe.grpc.as_ref().map(|grpc| grpc.port),
        }
    })
}

/// As in `PORT=8080` or `--listen=:8080`.
fn is_configured(spec: &PodSpec, number: i32) -> bool {
    serving_containers(spec).any(|container| {
        let settings = container.env.iter().flatten().filter_map(|variable| variable.value.as_ref());
        let mut words = settings.chain(container.command.iter().chain(&container.args).flatten());
        words.any(|word| word.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse() == Ok(number)))
    })
}

pub fn label(port: &ServicePort) -> String {
    let protocol = Some(Protocol::of(port.protocol.as_deref())).filter(|protocol| *protocol != Protocol::Tcp);
    let name = port.name.as_ref().filter(|name| !name.is_empty()).map(|name| format!(" ({name})"));
    format!(
        "{}{}{}",
        port.port,
        protocol.map(|protocol| format!("/{protocol}")).unwrap_or_default(),
        name.unwrap_or_default()
    )
}

/// A Service port that none of the pods is seen to serve.
struct Asked<'a> {
    case: &'a Case<'a>,
    port: &'a ServicePort,
    position: usize,
    group: &'a Group<'a>,
    spec: &'a PodSpec,
}

impl Asked<'_> {
    fn by_name(&self, name: &str) -> Finding {
        let (port, group) = (label(self.port), self.group);
        if let Some(named) = declared(self.spec).find(|declared| declared.name.as_deref() == Some(name)) {
            if Protocol::of(named.protocol.as_deref()) != self.protocol() {
                return self.other_protocol(named, Severity::Error);
            }
            // Only a sidecar's port can have the name and the protocol, and still not resolve.
            let message = t!("diagnosis-named-port-in-sidecar", port, name, group);
            return Finding::error(Code::NamedPortMissing, message)
                .fix(self.set("targetPort", &json!(named.container_port)));
        }
        // Charts often offer a port for metrics that the pods have only when that is switched on.
        let is_side =
            SIDE_PORTS.iter().any(|word| name.contains(word)) && self.case.service.ports().len() > 1;
        let is_alike =
            |declared: &ContainerPort| declared.name.as_ref().is_some_and(|own| is_similar(own, name));
        let nearest = self
            .unused()
            .filter(|declared| !is_side || is_side_port(declared) || is_alike(declared))
            .max_by_key(|declared| (is_alike(declared), !is_side_port(declared)));
        let message = match some_of(declared(self.spec).map(describe), 4) {
            none if none.is_empty() => t!("diagnosis-named-port-none-declared", port, name, group),
            declared => t!("diagnosis-named-port-missing", port, name, group, declared),
        };
        let target = nearest.map(|declared| {
            declared.name.as_ref().map_or(json!(declared.container_port), |name| json!(name))
        });
        Finding::new(
            if is_side { Severity::Warning } else { Severity::Error },
            Code::NamedPortMissing,
            message,
        )
        .fix(target.map(|target| self.set("targetPort", &target)))
    }

    /// A number needs no declaration, so there must be a sign that another one was meant.
    fn by_number(&self, target: i32) -> Option<Finding> {
        let is_probed = |number| probed(self.spec).any(|probed| probed == number);
        if let Some(other) = declared(self.spec).find(|declared| declared.container_port == target) {
            // As for DNS, where a pod declares one protocol and serves both.
            let is_used_too = !self.unused_by_any_protocol().any(|unused| unused.container_port == target);
            return (!is_used_too).then(|| {
                self.other_protocol(
                    other,
                    if is_probed(target) { Severity::Error } else { Severity::Warning },
                )
            });
        }
        let meant = self
            .unused()
            .max_by_key(|declared| (!is_side_port(declared), is_probed(declared.container_port)))?;
        let some_container_is_silent =
            self.spec.containers.iter().any(|container| container.ports.as_ref().is_none_or(Vec::is_empty));
        let severity = match is_probed(meant.container_port) {
            _ if is_side_port(meant) => Severity::Note,
            true if !some_container_is_silent => Severity::Error,
            false if some_container_is_silent => Severity::Note,
            _ => Severity::Warning,
        };
        let (port, group, declared) = (label(self.port), self.group, describe(meant));
        let message = if is_probed(meant.container_port) {
            t!("diagnosis-target-not-probed", port, target, group, declared)
        } else {
            t!("diagnosis-target-not-declared", port, target, group, declared)
        };
        let fix = (severity != Severity::Note).then(|| self.set("targetPort", &json!(meant.container_port)));
        Some(Finding::new(severity, Code::TargetPortNotDeclared, message).fix(fix))
    }

    fn other_protocol(&self, declared: &ContainerPort, severity: Severity) -> Finding {
        let theirs = Protocol::of(declared.protocol.as_deref());
        let message = t!(
            "diagnosis-other-protocol",
            port = label(self.port),
            protocol = self.protocol().to_string(),
            group = self.group,
            declared = describe(declared),
            theirs = theirs.to_string()
        );
        Finding::new(severity, Code::ProtocolMismatch, message).fix(self.set("protocol", &json!(theirs)))
    }

    fn protocol(&self) -> Protocol {
        Protocol::of(self.port.protocol.as_deref())
    }

    /// The declared ports of this port's protocol to which no port of the Service leads.
    fn unused(&self) -> impl Iterator<Item = &ContainerPort> {
        self.unused_by_any_protocol()
            .filter(|declared| Protocol::of(declared.protocol.as_deref()) == self.protocol())
    }

    fn unused_by_any_protocol(&self) -> impl Iterator<Item = &ContainerPort> {
        declared(self.spec).filter(|declared| {
            !self.case.service.ports().iter().any(|port| {
                Protocol::of(port.protocol.as_deref()) == Protocol::of(declared.protocol.as_deref())
                    && target_port(port, self.spec, self.case.snapshot().version)
                        == Some(declared.container_port)
            })
        })
    }

    fn set(&self, field: &str, value: &Value) -> KubectlPrefix {
        self.case.patch_service().operations(
            &json!([{"op": "add", "path": format!("/spec/ports/{}/{field}", self.position), "value": value}]),
        )
    }
}

fn is_side_port(port: &ContainerPort) -> bool {
    port.name.as_ref().is_some_and(|name| SIDE_PORTS.iter().any(|word| name.contains(word)))
}

fn describe(port: &ContainerPort) -> String {
    port.name
        .as_ref()
        .map_or(port.container_port.to_string(), |name| format!("{} ({name})", port.container_port))
}
