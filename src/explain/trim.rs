//! Drops what a diagnosis never reads, so that memory follows what is kept and not what was sent.

use k8s_openapi::api::core::v1::{
    Container, ContainerStatus, Endpoints, EnvVar, Node, NodeStatus, NodeSystemInfo, Pod, PodCondition,
    PodIP, PodSpec, PodStatus,
};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use crate::diagnosis::hints_at_a_leader;
use crate::model::membership::LAST_APPLIED;
use crate::model::workload::{Program, SWITCH};
use crate::snapshot::{Object, Template};

/// Settings with one of these in their name may say where a program listens.
const PORT_WORDS: [&str; 4] = ["port", "addr", "listen", "bind"];

/// A longer argument is a program's text.
const LONGEST_ARGUMENT: usize = 2000;

/// A diagnosis reads these only when they do not hold, or as a readiness gate.
const MILESTONES: [&str; 3] = ["PodScheduled", "PodReadyToStartContainers", "Initialized"];

pub fn slice(mut slice: EndpointSlice) -> EndpointSlice {
    if let Some(endpoints) = &mut slice.endpoints {
        for endpoint in &mut *endpoints {
            endpoint.addresses.shrink_to_fit();
        }
        endpoints.shrink_to_fit();
    }
    metadata(slice)
}

pub fn endpoints(mut endpoints: Endpoints) -> Endpoints {
    for subset in endpoints.subsets.iter_mut().flatten() {
        subset.addresses.iter_mut().chain(&mut subset.not_ready_addresses).for_each(Vec::shrink_to_fit);
    }
    metadata(endpoints)
}

/// For the kinds whose other fields all matter.
pub fn metadata<T: Object>(mut object: T) -> T {
    let metadata = object.metadata_mut();
    metadata.managed_fields = None;
    if let Some(annotations) = &mut metadata.annotations {
        annotations.remove(LAST_APPLIED);
    }
    object
}

pub fn pod(pod: Pod) -> Pod {
    let annotations = pod.annotation(SWITCH).map(|switch| [(SWITCH.to_owned(), switch.to_owned())].into());
    let has_gates = pod.spec.as_ref().is_some_and(|spec| spec.readiness_gates.is_some());
    let owner_references = pod.metadata.owner_references.map(|all| tight(all, |owner| owner));
    let generate_name = pod.metadata.generate_name.filter(|_| pod.metadata.name.is_none());
    Pod {
        metadata: ObjectMeta {
            annotations,
            generate_name,
            managed_fields: None,
            owner_references,
            ..pod.metadata
        },
        spec: pod.spec.map(spec),
        status: pod.status.map(|all| status(all, has_gates)),
    }
}

pub fn template(template: Template) -> Template {
    Template { pod: pod(template.pod), ..template }
}

pub fn node(node: Node) -> Node {
    let status = node.status.map(|status| NodeStatus {
        allocatable: status.allocatable,
        conditions: status
            .conditions
            .map(|all| all.into_iter().filter(|condition| condition.type_ == "Ready").collect()),
        node_info: status.node_info.map(|info| NodeSystemInfo {
            kubelet_version: info.kubelet_version,
            ..NodeSystemInfo::default()
        }),
        ..NodeStatus::default()
    });
    Node {
        metadata: ObjectMeta { annotations: None, managed_fields: None, ..node.metadata },
        spec: node.spec,
        status,
    }
}

fn spec(spec: PodSpec) -> PodSpec {
    PodSpec {
        containers: tight(spec.containers, container),
        init_containers: spec.init_containers.map(|all| tight(all, container)),
        node_name: spec.node_name,
        node_selector: spec.node_selector,
        host_network: spec.host_network,
        hostname: spec.hostname,
        subdomain: spec.subdomain,
        readiness_gates: spec.readiness_gates,
        ..PodSpec::default()
    }
}

fn container(container: Container) -> Container {
    let is_about_a_port = |text: &str| PORT_WORDS.iter().any(|word| text.to_ascii_lowercase().contains(word));
    let is_the_courses = Program::run_by(&container).is_some();
    let mentions_a_port = |words: &Vec<String>| {
        words.iter().any(|word| {
            word.len() < LONGEST_ARGUMENT && (is_about_a_port(word) || word == "-p" || is_an_address(word))
        })
    };
    let tells = |variable: &EnvVar| {
        is_about_a_port(&variable.name)
            || hints_at_a_leader(&variable.name)
            || variable.value.as_deref().is_some_and(is_an_address)
    };
    Container {
        name: container.name,
        command: container.command.filter(|words| is_the_courses || mentions_a_port(words)),
        args: container.args.filter(mentions_a_port),
        env: container.env.map(|all| tight(all.into_iter().filter(tells).collect(), |kept| kept)),
        ports: container.ports.map(|all| tight(all, |port| port)),
        readiness_probe: container.readiness_probe,
        liveness_probe: container.liveness_probe,
        restart_policy: container.restart_policy,
        ..Container::default()
    }
}

/// One on which a program could listen, as opposed to another host's.
fn is_an_address(word: &str) -> bool {
    let value = word.rsplit('=').next().unwrap_or(word);
    value.starts_with(':')
        || ["0.0.0.0", "127.0.0.1", "localhost", "[::"].iter().any(|own| value.contains(own))
}

fn status(status: PodStatus, has_gates: bool) -> PodStatus {
    let tells = |condition: &PodCondition| {
        has_gates || condition.status != "True" || !MILESTONES.contains(&condition.type_.as_str())
    };
    let container = |all: ContainerStatus| ContainerStatus {
        name: all.name,
        ready: all.ready,
        state: all.state,
        last_state: all.last_state.filter(|state| state.terminated.is_some()),
        restart_count: all.restart_count,
        ..ContainerStatus::default()
    };
    // Only a container that is not ready has something to tell.
    let unready = |all: Vec<ContainerStatus>| {
        tight(all.into_iter().filter(|status| !status.ready).collect(), container)
    };
    PodStatus {
        phase: status.phase,
        reason: status.reason,
        start_time: status.start_time,
        pod_ips: status.pod_ips.or_else(|| status.pod_ip.map(|ip| vec![PodIP { ip }])),
        conditions: status.conditions.map(|all| tight(all.into_iter().filter(tells).collect(), |kept| kept)),
        container_statuses: status.container_statuses.map(unready),
        init_container_statuses: status.init_container_statuses.map(unready),
        ..PodStatus::default()
    }
}

/// A list that was read an item at a time has room for four, and a container takes two kilobytes.
fn tight<T>(items: Vec<T>, trim: impl Fn(T) -> T) -> Vec<T> {
    let mut trimmed: Vec<T> = items.into_iter().map(trim).collect();
    trimmed.shrink_to_fit();
    trimmed
}
