//! Where a pod listens and what it speaks there, as far as its spec and its settings tell.

use std::borrow::Cow;

use k8s_openapi::api::core::v1::{Container, ContainerPort, PodSpec, ServicePort};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use lazy_regex::{Captures, regex, regex_is_match};

use super::Case;
use super::group::Group;
use crate::model::membership::target_port;
use crate::snapshot::{Protocol, serving_containers};

/// A port with one of these in its name is not the one that clients are meant to reach.
const SIDE_PORTS: [&str; 12] =
    ["metric", "prom", "health", "admin", "debug", "pprof", "status", "probe", "jmx", "jdwp", "delve", "dlv"];
/// Of Delve, Java and Node.
const DEBUGGERS: [i32; 3] = [2345, 5005, 9229];
const TLS_NAMES: [&str; 5] = ["https", "tls", "ssl", "secure", "wss"];
const PROTOCOL_NAMES: [&str; 8] = ["grpc", "http", "sql", "redis", "amqp", "smtp", "dns", "ssh"];
/// Of a workload's pods, this many are asked before it counts as not serving. The sample is always asked.
const MOST_ASKED: usize = 64;

/// What goes over a port, by its names and its number.
#[derive(Clone, Copy)]
pub(super) struct Speech {
    is_tls: bool,
    pub is_side: bool,
    protocol: Option<&'static str>,
}

impl Speech {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>, number: i32) -> Self {
        let names = names.into_iter().collect::<Vec<_>>().join(" ").replace("insecure", "");
        let among = |words: &[&'static str]| words.iter().copied().find(|word| names.contains(word));
        Self {
            is_tls: among(&TLS_NAMES).is_some() || number % 1000 == 443,
            is_side: among(&SIDE_PORTS).is_some() || (names.is_empty() && DEBUGGERS.contains(&number)),
            protocol: among(&PROTOCOL_NAMES),
        }
    }

    pub fn asked(port: &ServicePort) -> Self {
        let (name, number) = match &port.target_port {
            Some(IntOrString::String(name)) => (Some(name), port.port),
            Some(IntOrString::Int(number)) if number % 1000 == 443 => (None, *number),
            _ => (None, port.port),
        };
        Self::of(port.name.iter().chain(&port.app_protocol).chain(name).map(String::as_str), number)
    }

    pub fn offered(port: &ContainerPort) -> Self {
        Self::of(port.name.as_deref(), port.container_port)
    }

    /// Nothing says that the two ends would fail to understand each other.
    pub fn suits(self, other: Self) -> bool {
        (self.is_tls, self.is_side) == (other.is_tls, other.is_side)
            && self.protocol.zip(other.protocol).is_none_or(|(own, theirs)| own == theirs)
    }
}

/// Whether any of the pods shows a sign of listening where the port leads.
pub(super) fn serves(case: &Case, port: &ServicePort, group: &Group) -> bool {
    let protocol = Protocol::of(port.protocol.as_deref());
    let pods = [&group.sample].into_iter().chain(group.pods.iter().take(MOST_ASKED));
    pods.filter_map(|pod| case.snapshot().containers_of(pod)).any(|spec| {
        target_port(port, spec, case.snapshot().version).is_some_and(|number| {
            let mut on_it = declared(spec).filter(|declared| declared.container_port == number).peekable();
            let is_undeclared = on_it.peek().is_none();
            on_it.any(|declared| Protocol::of(declared.protocol.as_deref()) == protocol)
                || (protocol == Protocol::Tcp && probed(spec).any(|probed| probed == number))
                || (is_undeclared && (is_configured(spec, number) || is_in_settings(case, group, number)))
        })
    })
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
    let has_it = |text: &str| text.split(|c: char| !c.is_ascii_digit()).any(|own| own.parse() == Ok(number));
    settings(spec).any(|word| has_it(word) && has_it(&without_servers(word)))
}

/// A sidecar that reaches it within the pod may be a proxy, which clients must not get past.
pub(super) fn is_used_within(spec: &PodSpec, number: i32) -> bool {
    let addresses = ["127.0.0.1", "localhost"].map(|host| format!("{host}:{number}"));
    serving_containers(spec).count() > 1
        && settings(spec).any(|word| addresses.iter().any(|address| word.contains(address)))
}

fn settings(spec: &PodSpec) -> impl Iterator<Item = &String> {
    serving_containers(spec).flat_map(|container| {
        let variables = container.env.iter().flatten().filter_map(|variable| variable.value.as_ref());
        variables.chain(container.command.iter().chain(&container.args).flatten())
    })
}

/// Leaves out each `backend:8080`, which says where another program listens.
pub fn without_servers(text: &str) -> Cow<'_, str> {
    regex!(r"\$?(?-u:\b)[A-Za-z][A-Za-z0-9._-]*:[0-9]+").replace_all(text, |found: &Captures| {
        let is_own = regex_is_match!(
            r"(?i-u)^\$|(listen|bind|port|addr|address|host|tcp|udp|https?)[46]?:",
            &found[0]
        );
        if is_own { found[0].to_owned() } else { String::new() }
    })
}

fn config_maps<'a>(case: &Case<'a>, group: &Group) -> &'a [String] {
    case.here().template_of(group).map_or(&[], |template| &template.particulars.config_maps)
}

/// Without its template in view, a workload is taken to read the ConfigMap of its own name.
fn is_in_settings(case: &Case, group: &Group, number: i32) -> bool {
    let names = config_maps(case, group).iter().map(String::as_str).chain([group.name]);
    let mut settings = names.filter_map(|name| case.here().around.settings.get(name));
    u16::try_from(number).is_ok_and(|number| settings.any(|numbers| numbers.contains(&number)))
}

/// A ConfigMap that the pods read, and that is not in view.
pub(super) fn unseen_settings<'a>(case: &Case<'a>, group: &Group) -> Option<&'a str> {
    let mut names = config_maps(case, group).iter().map(String::as_str);
    names.find(|name| !case.here().around.settings.contains_key(name))
}

/// A setting that keeps a port within the pod.
pub(super) struct Loopback<'a> {
    pub container: &'a str,
    pub setting: &'a str,
    pub address: &'a str,
    /// If not, it names only a host, and may be about another port.
    pub names_the_port: bool,
}

pub(super) fn loopback(spec: &PodSpec, number: i32) -> Option<Loopback<'_>> {
    let is_loopback = |host: &str| ["127.0.0.1", "localhost", "[::1]", "::1"].contains(&host);
    let mut found = None;
    for container in serving_containers(spec) {
        let ports = container.ports.as_deref().unwrap_or_default();
        let is_its_only = !ports.is_empty() && ports.iter().all(|port| port.container_port == number);
        for (setting, value) in listening_settings(container) {
            for address in value
                .split([',', ' '])
                .filter(|url| !url.is_empty())
                .filter_map(|url| url.rsplit("://").next()?.split('/').next())
            {
                let (address, names_the_port) = match address.rsplit_once(':') {
                    Some((host, port)) if port.parse() == Ok(number) => (host, true),
                    _ if is_its_only && (is_loopback(address) || !address.contains(':')) => (address, false),
                    _ => continue,
                };
                if !is_loopback(address) {
                    // As when a proxy beside it listens on the pod's address, with the same number.
                    return None;
                }
                found = Some(Loopback { container: &container.name, setting, address, names_the_port });
            }
        }
    }
    let declares =
        |container: &Container| container.ports.iter().flatten().any(|own| own.container_port == number);
    // The kubelet probes the pod's address, so a probe shows that something listens there.
    let is_probed = spec.host_network != Some(true) && probed(spec).any(|probed| probed == number);
    found.filter(|found| {
        !is_probed && !serving_containers(spec).any(|other| other.name != found.container && declares(other))
    })
}

/// The names and values of the flags and variables that say where the program itself listens.
fn listening_settings(container: &Container) -> Vec<(&str, &str)> {
    let words: Vec<&str> = container
        .command
        .iter()
        .chain(&container.args)
        .flatten()
        .flat_map(|word| word.split_whitespace())
        .collect();
    let flags = words.iter().enumerate().filter(|(_, word)| word.starts_with('-')).flat_map(|(at, word)| {
        let mut rest = words[at + 1..].iter().copied().take_while(|next| !next.starts_with('-'));
        let (name, first) =
            word.split_once('=').map_or_else(|| (*word, rest.next()), |(name, own)| (name, Some(own)));
        // Redis takes a list.
        let more = rest.take_while(|next| regex_is_match!(r#"^"?([$*]|[0-9]+\.|::)"#, next));
        first.into_iter().chain(more).map(move |value| (name, value))
    });
    let variables =
        container.env.iter().flatten().filter_map(|own| Some((own.name.as_str(), own.value.as_deref()?)));
    let says_where = |name: &str| {
        regex_is_match!(r"^[A-Za-z0-9_.-]+$", name)
            && regex!(r"listen|bind|^-*((metrics|http|https|grpc|web|health)[-_.])?(addr|address|host)$")
                .is_match(&name.to_ascii_lowercase())
    };
    let all = flags.chain(variables).filter(|(name, _)| says_where(name));
    all.map(|(name, value)| (name, value.trim_matches(['"', '\'']))).collect()
}
