//! Findings about selected pods that are no ready endpoints, grouped by the reason.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{Container, Pod};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::{Value, json};

use super::command::KubectlPrefix;
use super::group::{Group, named, names};
use super::listening::declared;
use super::roots::{self, ON_ITS_WAY};
use super::{Case, Code, Finding, Severity};
use crate::model::membership::selects;
use crate::model::workload::{Prediction, Program, SWITCH, is_switched_off, listens_on, readiness};
use crate::snapshot::{Object, PodExt, ServiceExt, ViewPart, or_empty, waiting_reason};
use crate::support::language::t;
use crate::support::text::some_of;

/// A pod that has never been ready may take this long before it counts as stuck.
const STARTING_SECONDS: i64 = 300;

/// In the order in which they are likely to be the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    NodeMissing,
    OtherFamily,
    Gate,
    NotReady,
    NoAddress,
    Terminating,
    Finished,
}

type Held<'a> = (&'a Group<'a>, &'a Pod);

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let mut held: BTreeMap<Obstacle, Vec<Held>> = BTreeMap::new();
    for (group, pod) in case.groups.iter().flat_map(|group| group.pods.iter().map(move |pod| (group, *pod))) {
        if !case.is_ready(pod) {
            held.entry(obstacle(case, pod)).or_default().push((group, pod));
        }
    }
    let none_is_ready = !case.pods().any(|pod| case.is_ready(pod))
        && (case.ready_members() == 0 || !case.unseen.contains(&ViewPart::Pods));
    let finding = |(position, (obstacle, pods)): (usize, (Obstacle, Vec<Held>))| {
        let is_passing = obstacle >= Obstacle::Terminating;
        let severity = match none_is_ready {
            true if position == 0 || !is_passing => Severity::Error,
            _ if is_passing || pods.iter().all(|(group, pod)| is_starting(case, group, pod)) => {
                Severity::Note
            }
            _ => Severity::Warning,
        };
        describe(case, obstacle, &pods, severity)
    };
    held.into_iter()
        .enumerate()
        .filter_map(finding)
        .chain(published_anyway(case))
        .chain(second_family(case))
        .collect()
}

fn obstacle(case: &Case, pod: &Pod) -> Obstacle {
    if pod.is_finished() {
        Obstacle::Finished
    } else if pod.is_terminating() {
        Obstacle::Terminating
    } else if pod.addresses().next().is_none() {
        Obstacle::NoAddress
    } else if case.service.families().iter().all(|family| pod.address(*family).is_none()) {
        Obstacle::OtherFamily
    } else if pod.is_ready() {
        Obstacle::NodeMissing
    } else if pod.closed_gate().is_some()
        && (pod.holds("ContainersReady") || pod.condition("ContainersReady").is_none())
    {
        Obstacle::Gate
    } else {
        Obstacle::NotReady
    }
}

/// What Kubernetes itself says holds the pod up.
pub(super) fn cause(pod: &Pod) -> Option<&str> {
    let unscheduled = pod.condition("PodScheduled").filter(|condition| condition.status == "False");
    let ended = || {
        pod.container_statuses().find_map(|status| {
            status.state.as_ref()?.terminated.as_ref().filter(|end| end.exit_code != 0)?.reason.as_deref()
        })
    };
    let of_containers = || {
        pod.container_statuses()
            .filter_map(waiting_reason)
            .min_by_key(|reason| ON_ITS_WAY.contains(reason))
            .or_else(ended)
    };
    unscheduled
        .and_then(|condition| condition.reason.as_deref())
        .or_else(|| pod.status.as_ref()?.reason.as_deref())
        .or_else(of_containers)
}

/// Nothing is wrong with it yet: it is part of a rollout, or a workload's new pod that has never been ready.
fn is_starting(case: &Case, group: &Group, pod: &Pod) -> bool {
    let second = |time: &k8s_openapi::apimachinery::pkg::apis::meta::v1::Time| time.0.as_second();
    let born = pod
        .status
        .as_ref()
        .and_then(|status| status.start_time.as_ref())
        .or(pod.metadata.creation_timestamp.as_ref())
        .map(second);
    let changed = pod.condition("Ready").and_then(|ready| ready.last_transition_time.as_ref()).map(second);
    let was_ready = born.zip(changed).is_some_and(|(born, changed)| changed > born + 1)
        || pod.is_ready()
        || is_switched_off(&pod.metadata);
    let is_young = born
        .zip(case.snapshot().view.now)
        .is_some_and(|(born, now)| now.as_second() - born < STARTING_SECONDS);
    let is_in_a_rollout = group.is_rolling_out && (is_young || case.snapshot().view.from_files);
    let is_being_added =
        is_young && !was_ready && (pod.controller().is_some() || pod.label("pod-template-hash").is_some());
    cause(pod).is_none_or(|cause| ON_ITS_WAY.contains(&cause))
        && (is_in_a_rollout || is_being_added)
        && roots::lost_node(case, pod).is_none()
}

fn describe(case: &Case, obstacle: Obstacle, held: &[Held], severity: Severity) -> Option<Finding> {
    let pods: Vec<&Pod> = held.iter().map(|(_, pod)| *pod).collect();
    let &(group, first) = held.iter().min_by_key(|(group, pod)| is_starting(case, group, pod))?;
    let (count, names) = (pods.len(), names(&pods));
    let mut causes: Vec<&str> = pods.iter().filter_map(|pod| cause(pod)).collect();
    causes.sort_unstable();
    causes.dedup();
    let because = if causes.is_empty() { String::new() } else { format!(" ({})", some_of(causes, 3)) };
    let root = root(case, obstacle, &pods);
    let look = root
        .as_ref()
        .map_or_else(|| case.kubectl("describe pod").name(first.name()), |root| root.look.clone());
    let (code, message, fix) = match obstacle {
        Obstacle::Finished => (Code::PodFinished, t!("diagnosis-pod-finished", count, names, because), look),
        Obstacle::Terminating => {
            let serves = severity == Severity::Error && pods.iter().any(|pod| pod.is_ready());
            let message = if serves {
                t!("diagnosis-pod-terminating-serves", count, names)
            } else {
                t!("diagnosis-pod-terminating", count, names)
            };
            (Code::PodTerminating, message, look)
        }
        Obstacle::NoAddress => (
            Code::PodNoIp,
            t!("diagnosis-pod-no-ip", count, names, because),
            labels_of_nodes(case, first).unwrap_or(look),
        ),
        Obstacle::NodeMissing => {
            let message = match first.node_name() {
                Some(node) => t!("diagnosis-pod-node-missing", count, names, node),
                None => t!("diagnosis-pod-no-node", count, names),
            };
            (Code::NodeMissing, message, look)
        }
        Obstacle::OtherFamily => {
            let family = first.addresses().next().map(crate::snapshot::Family::of)?;
            let spec = json!({"ipFamilyPolicy": "SingleStack", "ipFamilies": [family], "clusterIP": null, "clusterIPs": null});
            // The primary family cannot be changed, so the Service has to be made again.
            let fix = case
                .patch_service()
                .flag("--dry-run=client -o json")
                .merge(&json!({"spec": spec}))
                .then("|", case.kubectl("replace --force -f -"));
            (
                Code::IpFamilyMismatch,
                t!(
                    "diagnosis-pod-other-family",
                    count,
                    names,
                    family = family.to_string(),
                    families = some_of(case.service.families(), 2)
                ),
                // That would cut off other pods that are served, and give up a load balancer.
                if severity == Severity::Error && is_internal(case) { fix } else { look },
            )
        }
        Obstacle::Gate => {
            let gate = first.closed_gate()?;
            (Code::ReadinessGate, t!("diagnosis-pod-gate", count, names, gate), look)
        }
        Obstacle::NotReady => {
            match (because.is_empty() && root.is_none()).then(|| probe(case, group, first)).flatten() {
                Some((probe, fix)) => {
                    (Code::PodNotReady, t!("diagnosis-pod-fails-probe", count, names, probe), fix)
                }
                None => (Code::PodNotReady, t!("diagnosis-pod-not-ready", count, names, because), look),
            }
        }
    };
    let message = [message].into_iter().chain(root.map(|root| root.sentence)).collect::<Vec<_>>().join(" ");
    let finding = Finding::new(severity, code, message).fix((severity != Severity::Note).then_some(fix));
    Some(if obstacle == Obstacle::OtherFamily { finding } else { finding.about_group(group) })
}

fn is_internal(case: &Case) -> bool {
    case.service.spec.as_ref().and_then(|spec| spec.type_.as_deref()).is_none_or(|own| own == "ClusterIP")
}

fn root(case: &Case, obstacle: Obstacle, pods: &[&Pod]) -> Option<roots::Root> {
    pods.iter().find_map(|pod| match obstacle {
        Obstacle::NotReady | Obstacle::NoAddress => roots::of(case, pod),
        Obstacle::Terminating => roots::lost_node(case, pod),
        _ => None,
    })
}

/// What can be told of a failing readiness probe, and what would mend it.
fn probe(case: &Case, group: &Group, pod: &Pod) -> Option<(String, KubectlPrefix)> {
    let spec = pod.spec.as_ref()?;
    let (container, get) =
        spec.containers.iter().filter(|container| may_be_unready(pod, container)).find_map(|container| {
            Some((container, container.readiness_probe.as_ref()?.http_get.as_ref()?))
        })?;
    let look = || case.kubectl("describe pod").name(pod.name());
    let mend = |change: Value| {
        patch_template(
            case,
            group,
            &json!({"containers": [{"name": container.name, "readinessProbe": {"httpGet": change}}]}),
        )
    };
    let is_the_courses = Program::run_by(container) == Some(Program::Server);
    if is_the_courses && is_switched_off(&pod.metadata) {
        let held = group.pods.iter().filter(|pod| pod.annotation(SWITCH).is_some()).take(10);
        let fix = held
            .fold(case.kubectl("annotate pod"), |command, pod| command.name(pod.name()))
            .flag(&format!("{SWITCH}-"));
        return Some((t!("diagnosis-probe-turned-off"), fix));
    }
    if let (IntOrString::Int(port), Some(own)) = (&get.port, container.ports.iter().flatten().next())
        && declared(spec).all(|declared| declared.container_port != *port)
        && !(is_the_courses && listens_on(spec, *port) == Prediction::Yes)
    {
        let detail = t!("diagnosis-probe-other-port", port, declared = own.container_port);
        let is_the_only = container.ports.as_ref().is_some_and(|ports| ports.len() == 1);
        return Some((
            detail,
            mend(json!({"port": own.container_port})).filter(|_| is_the_only).unwrap_or_else(look),
        ));
    }
    let fix = (is_the_courses && readiness(&pod.metadata, spec) == Prediction::No)
        .then(|| mend(json!({"path": "/ready"})))
        .flatten();
    Some((
        t!("diagnosis-probe-not-passed", path = get.path.as_deref().unwrap_or("/")),
        fix.unwrap_or_else(look),
    ))
}

/// A trimmed pod lists only its unready containers.
fn may_be_unready(pod: &Pod, container: &Container) -> bool {
    let statuses = pod.status.as_ref().and_then(|status| status.container_statuses.as_ref());
    statuses.is_none_or(|all| all.iter().any(|status| status.name == container.name && !status.ready))
}

/// For a pod whose `nodeSelector` no Node meets. It may as well be the Nodes that are missing.
fn labels_of_nodes(case: &Case, pod: &Pod) -> Option<KubectlPrefix> {
    let (wanted, snapshot) = (or_empty(pod.spec.as_ref()?.node_selector.as_ref()), case.snapshot());
    let is_unmet = !wanted.is_empty()
        && snapshot.view.sees(ViewPart::Nodes)
        && !snapshot.nodes.iter().any(|node| selects(wanted, node.labels()));
    is_unmet.then(|| case.kubectl("get nodes --show-labels"))
}

fn patch_template(case: &Case, group: &Group, spec: &Value) -> Option<KubectlPrefix> {
    Some(
        case.kubectl("patch")
            .name(&group.patchable()?)
            .json("-p", &json!({"spec": {"template": {"spec": spec}}})),
    )
}

fn published_anyway(case: &Case) -> Option<Finding> {
    let unready: Vec<&Pod> = case.pods().filter(|pod| case.is_ready(pod) && !pod.is_ready()).collect();
    // Peers find each other that way. Behind a cluster IP, it sends clients to pods that may not answer.
    let all_are = !case.service.is_headless() && !case.pods().any(|pod| pod.is_live() && pod.is_ready());
    (!unready.is_empty()).then(|| {
        let message = t!("diagnosis-published-not-ready", pods = named(&unready));
        Finding::new(if all_are { Severity::Warning } else { Severity::Note }, Code::PublishNotReady, message)
    })
}

fn second_family(case: &Case) -> Option<Finding> {
    let families = case.service.families();
    let ready: Vec<&Pod> = case.pods().filter(|pod| case.is_ready(pod)).collect();
    let empty = families
        .iter()
        .find(|family| !ready.is_empty() && ready.iter().all(|pod| pod.address(**family).is_none()))?;
    let fix = (families.first() != Some(empty))
        .then(|| case.patch_service().merge(&json!({"spec": {"ipFamilyPolicy": "SingleStack"}})));
    let message = t!("diagnosis-second-family", family = empty.to_string());
    Some(Finding::warning(Code::IpFamilyMismatch, message).fix(fix))
}
