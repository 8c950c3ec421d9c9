//! Whether each Service port is the one that clients call, and leads to where the pods listen.

use k8s_openapi::api::core::v1::{PodSpec, Service, ServicePort};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use crate::check::objection::Judged;
use crate::check::{Evidence, Reason};
use crate::model::membership::target_port;
use crate::model::workload::{
    Prediction, Program, Workload, hides_its_port, listens_on, runs_server, runs_unknown_program,
};
use crate::snapshot::{Object, Protocol, ServiceExt, serving_containers};
use crate::task::{BackedBy, WantedPort};

/// Judged on the template, so that a rollout towards the right ports is waited for.
pub(in crate::check) fn judge(
    wanted: &BackedBy,
    service: &Service,
    workload: &Workload,
    evidence: Evidence,
) -> Judged {
    are_offered(&wanted.ports, service)?;
    for port in service.ports() {
        let reference = workload.reference.clone();
        let Some(target) = target_port(port, workload.spec, evidence.snapshot.version) else {
            let name = if let Some(IntOrString::String(name)) = &port.target_port {
                name.clone()
            } else {
                String::new()
            };
            return Err(Reason::NamedPortMissing { port: port.port, name, workload: reference }.into());
        };
        if leads_somewhere(wanted, port, target, workload, evidence) != Prediction::No {
            continue;
        }
        let speaks_tcp =
            listens_on(workload.spec, target) == Prediction::Yes || hides_its_port(workload.spec);
        return Err(if speaks_tcp && protocol(port) != Protocol::Tcp {
            mismatch(service, port, Protocol::Tcp).into()
        } else {
            Reason::WrongTargetPort { port: port.port, target, workload: reference }.into()
        });
    }
    Ok(())
}

/// The ports, with their targets, of which only the running pods can show that they listen there.
pub(in crate::check) fn unproved<'a>(
    wanted: &BackedBy,
    service: &'a Service,
    workload: &Workload,
    evidence: Evidence,
) -> Vec<(&'a ServicePort, i32)> {
    let targets = service
        .ports()
        .iter()
        .filter_map(|port| Some((port, target_port(port, workload.spec, evidence.snapshot.version)?)));
    targets
        .filter(|(port, target)| {
            leads_somewhere(wanted, port, *target, workload, evidence) == Prediction::Unknown
        })
        .collect()
}

fn leads_somewhere(
    wanted: &BackedBy,
    port: &ServicePort,
    target: i32,
    workload: &Workload,
    evidence: Evidence,
) -> Prediction {
    let (spec, protocol) = (workload.spec, protocol(port));
    if wanted.headless && wanted.ports.is_empty() {
        // Its clients dial the pods directly, on whatever port they like.
        return Prediction::Yes;
    }
    let is_the_tasks = evidence.facts.unforeseeable.contains(&workload.reference);
    // Clients want the course's server. Another program's word is taken only where there is none.
    let is_for_the_server = runs_server(spec) && wanted.ports.iter().any(|called| is(port, *called));
    match (protocol, listens_on(spec, target)) {
        (Protocol::Tcp, Prediction::Yes) => Prediction::Yes,
        _ if is_the_tasks && !is_for_the_server && other_program_declares(spec, target, protocol) => {
            Prediction::Yes
        }
        (Protocol::Tcp, _) if hides_its_port(spec) => Prediction::Unknown,
        (Protocol::Tcp | Protocol::Udp, _) if !is_the_tasks && runs_unknown_program(spec) => {
            Prediction::Unknown
        }
        _ => Prediction::No,
    }
}

pub(in crate::check) fn are_offered(wanted: &[WantedPort], service: &Service) -> Judged {
    let Some(called) = wanted.iter().find(|called| !service.ports().iter().any(|port| is(port, **called)))
    else {
        return Ok(());
    };
    Err(match service.ports().iter().find(|port| port.port == i32::from(called.port)) {
        Some(port) => mismatch(service, port, called.protocol).into(),
        None => Reason::PortChanged { service: service.name().to_owned(), port: called.port }.into(),
    })
}

fn mismatch(service: &Service, port: &ServicePort, wanted: Protocol) -> Reason {
    Reason::ProtocolMismatch {
        service: service.name().to_owned(),
        port: port.port,
        found: protocol(port),
        wanted,
    }
}

fn protocol(port: &ServicePort) -> Protocol {
    Protocol::of(port.protocol.as_deref())
}

pub(in crate::check) fn is(port: &ServicePort, wanted: WantedPort) -> bool {
    port.port == i32::from(wanted.port) && protocol(port) == wanted.protocol
}

fn other_program_declares(spec: &PodSpec, target: i32, protocol: Protocol) -> bool {
    serving_containers(spec)
        .filter(|container| Program::run_by(container).is_none())
        .flat_map(|container| container.ports.iter().flatten())
        .any(|port| port.container_port == target && Protocol::of(port.protocol.as_deref()) == protocol)
}
