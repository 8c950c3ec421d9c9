//! Findings about each Service port: ready addresses do not show that it leads anywhere.

use k8s_openapi::api::core::v1::{ContainerPort, PodSpec, ServicePort};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::command::KubectlPrefix;
use super::group::Group;
use super::index::MOST_TRIED;
use super::likeness::is_typo;
use super::listening::{Speech, declared, is_used_within, loopback, probed, serves, unseen_settings};
use super::remedy::{PortChange, change_port};
use super::{Case, Code, Finding, Severity};
use crate::model::membership::target_port;
use crate::snapshot::{Object, Protocol, ServiceExt, serving_containers};
use crate::support::language::t;
use crate::support::text::some_of;

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let groups: Vec<&Group> = case.groups.iter().filter(|group| group.is_live()).collect();
    let judge = |(position, port): (usize, &ServicePort)| {
        let serving = groups.iter().find(|group| serves(case, port, group));
        let group = serving.or_else(|| groups.iter().max_by_key(|group| group.pods.len()))?;
        let port = Asked { case, port, position, group, spec: case.snapshot().containers_of(group.sample)? };
        let target = target_port(port.port, port.spec, case.snapshot().version);
        match &port.port.target_port {
            _ if serving.is_some() => {
                port.on_loopback(target?).or_else(|| port.ambiguous()).or_else(|| port.unmapped(target?))
            }
            Some(IntOrString::String(name)) if !name.is_empty() => Some(port.by_name(name)),
            // Its clients dial the pods directly, so the number is often only a placeholder.
            _ if case.service.is_headless() => port.unmapped(target?),
            _ => port.by_number(target?),
        }
    };
    case.service.ports().iter().enumerate().filter_map(judge).collect()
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

/// A Service port, and the pods against which it is judged.
struct Asked<'a> {
    case: &'a Case<'a>,
    port: &'a ServicePort,
    position: usize,
    group: &'a Group<'a>,
    spec: &'a PodSpec,
}

impl Asked<'_> {
    fn on_loopback(&self, target: i32) -> Option<Finding> {
        let found = loopback(self.spec, target)?;
        let message = t!(
            "diagnosis-loopback",
            port = label(self.port),
            target,
            group = self.group,
            container = found.container,
            setting = found.setting,
            address = found.address
        );
        // A bare `HOST` may as well say where the program finds a server.
        let setting = found.setting.to_ascii_lowercase();
        let is_of_a_side_port =
            Speech::of([setting.as_str()], 0).is_side && !Speech::asked(self.port).is_side;
        let is_sure = found.names_the_port || !(setting == "host" || is_of_a_side_port);
        let severity = match (is_sure, found.names_the_port) {
            (false, _) => Severity::Note,
            (true, false) => Severity::Warning,
            (true, true) => Severity::Error,
        };
        // It may be closed on purpose, so nothing is offered that would open it.
        Some(
            Finding::new(severity, Code::ListensOnLoopback, message).fix(self.look()).about_group(self.group),
        )
    }

    /// The first container with the name wins, whichever was meant.
    fn ambiguous(&self) -> Option<Finding> {
        let Some(IntOrString::String(name)) = &self.port.target_port else { return None };
        let mut named = serving_containers(self.spec)
            .flat_map(|container| container.ports.iter().flatten().map(move |port| (&container.name, port)))
            .filter(|(_, own)| {
                own.name.as_ref() == Some(name) && Protocol::of(own.protocol.as_deref()) == self.protocol()
            });
        let (container, first) = named.next()?;
        let (other, second) = named.find(|(_, own)| own.container_port != first.container_port)?;
        let message = t!(
            "diagnosis-port-name-ambiguous",
            port = label(self.port),
            name,
            group = self.group,
            first = first.container_port,
            container,
            second = second.container_port,
            other
        );
        Some(Finding::warning(Code::PortNameAmbiguous, message).fix(self.look()).about_group(self.group))
    }

    fn unmapped(&self, target: i32) -> Option<Finding> {
        let port = self.port.port;
        (self.case.service.is_headless()
            && target != port
            && declared(self.spec).all(|own| own.container_port != port))
        .then(|| Finding::note(Code::HeadlessPortNotMapped, t!("diagnosis-headless-unmapped", port, target)))
    }

    fn by_name(&self, name: &str) -> Finding {
        let (port, group) = (label(self.port), self.group);
        if let Ok(number) = name.parse() {
            return Finding::error(Code::NamedPortMissing, t!("diagnosis-target-quoted", port, name))
                .fix(self.retarget(Some(IntOrString::Int(number))));
        }
        if let Some(named) = declared(self.spec).find(|declared| declared.name.as_deref() == Some(name)) {
            if Protocol::of(named.protocol.as_deref()) != self.protocol() {
                return self.other_protocol(named, Severity::Error);
            }
            // Only a sidecar's port can have the name and the protocol, and still not resolve.
            let message = t!("diagnosis-named-port-in-sidecar", port, name, group);
            return Finding::error(Code::NamedPortMissing, message)
                .fix(self.retarget(Some(IntOrString::Int(named.container_port))));
        }
        // Charts often offer a port for metrics that the pods have only when that is switched on.
        let is_side = Speech::of([name], 0).is_side && self.case.service.ports().len() > 1;
        let is_alike =
            |declared: &&ContainerPort| declared.name.as_ref().is_some_and(|own| is_typo(own, name));
        let meant =
            only(self.suitable().filter(is_alike)).or_else(|| self.only_suitable().filter(|_| !is_side));
        let message = match some_of(declared(self.spec).map(describe), 4) {
            none if none.is_empty() => t!("diagnosis-named-port-none-declared", port, name, group),
            declared => t!("diagnosis-named-port-missing", port, name, group, declared),
        };
        let target = meant
            .map(|own| own.name.clone().map_or(IntOrString::Int(own.container_port), IntOrString::String));
        let severity = if is_side { Severity::Warning } else { Severity::Error };
        Finding::new(severity, Code::NamedPortMissing, message).fix(self.retarget(target))
    }

    /// A number needs no declaration, so there must be a sign that another one was meant.
    fn by_number(&self, target: i32) -> Option<Finding> {
        if let Some(other) = declared(self.spec).find(|declared| declared.container_port == target) {
            // As for DNS, where a pod declares one protocol and serves both.
            let is_used_too = !self.unused_by_any_protocol().any(|unused| unused.container_port == target);
            let severity = if self.is_probed(other) { Severity::Error } else { Severity::Warning };
            return (!is_used_too).then(|| self.other_protocol(other, severity));
        }
        let is_side = |port| Speech::offered(port).is_side;
        let meant =
            self.unused().max_by_key(|own| (!is_side(own), !self.is_anothers(own), self.is_probed(own)))?;
        let some_container_is_silent =
            self.spec.containers.iter().any(|container| container.ports.as_ref().is_none_or(Vec::is_empty));
        let unseen = unseen_settings(self.case, self.group);
        let severity = match self.is_probed(meant) {
            _ if is_side(meant) || self.is_anothers(meant) => Severity::Note,
            true if !some_container_is_silent && unseen.is_none() => Severity::Error,
            false if some_container_is_silent || unseen.is_some() => Severity::Note,
            _ => Severity::Warning,
        };
        let (port, group, declared) = (label(self.port), self.group, describe(meant));
        let mut message = if self.is_probed(meant) {
            t!("diagnosis-target-not-probed", port, target, group, declared)
        } else {
            t!("diagnosis-target-not-declared", port, target, group, declared)
        };
        if let Some(name) = unseen {
            message = format!("{message} {}", t!("diagnosis-settings-unseen", name));
        }
        let only =
            self.only_suitable().filter(|own| unseen.is_none() && own.container_port == meant.container_port);
        let fix = (severity != Severity::Note)
            .then(|| self.retarget(only.map(|own| IntOrString::Int(own.container_port))));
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
        // TCP is also what a pod declares by saying nothing, so only a probe shows that it is meant.
        let is_meant = theirs != Protocol::Tcp || self.is_probed(declared);
        let fix = change_port(self.case, self.position, PortChange::Protocol(theirs)).filter(|_| is_meant);
        Finding::new(severity, Code::ProtocolMismatch, message).fix(fix.unwrap_or_else(|| self.look()))
    }

    fn is_probed(&self, port: &ContainerPort) -> bool {
        probed(self.spec).any(|probed| probed == port.container_port)
    }

    /// Another Service offers it as something else, so it is accounted for.
    fn is_anothers(&self, declared: &ContainerPort) -> bool {
        let all = self.case.here().claimants(self.group.labels()).take(MOST_TRIED);
        let mut theirs = all
            .filter(|other| other.name() != self.case.service.name())
            .flat_map(ServiceExt::ports)
            .filter(|port| {
                target_port(port, self.spec, self.case.snapshot().version) == Some(declared.container_port)
            })
            .peekable();
        let is_twin = |port: &ServicePort| {
            port.port == self.port.port || (port.name.is_some() && port.name == self.port.name)
        };
        theirs.peek().is_some() && !theirs.any(is_twin)
    }

    /// The unused ports that speak what this one asks for: never a plain one for TLS, nor metrics for clients.
    fn suitable(&self) -> impl Iterator<Item = &ContainerPort> {
        self.unused().filter(|declared| Speech::asked(self.port).suits(Speech::offered(declared)))
    }

    fn only_suitable(&self) -> Option<&ContainerPort> {
        only(self.suitable()).filter(|declared| {
            !self.is_anothers(declared) && !is_used_within(self.spec, declared.container_port)
        })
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

    fn retarget(&self, target: Option<IntOrString>) -> KubectlPrefix {
        let change =
            target.and_then(|target| change_port(self.case, self.position, PortChange::Target(target)));
        change.unwrap_or_else(|| self.look())
    }

    fn look(&self) -> KubectlPrefix {
        self.case.kubectl("describe").name(&self.group.kind.to_lowercase()).name(self.group.name)
    }
}

fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}

fn describe(port: &ContainerPort) -> String {
    port.name
        .as_ref()
        .map_or(port.container_port.to_string(), |name| format!("{} ({name})", port.container_port))
}
