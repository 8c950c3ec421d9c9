//! Every reason not to pass, with its stable code. A message says what was seen, never the fix.

use crate::snapshot::{Family, Protocol};
use crate::workload::WorkloadRef;

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    // The Service itself.
    #[error("There is no Service {service}, and its clients call it by that name.")]
    ServiceMissing { service: String },
    #[error("Service {service} is an ExternalName: a DNS alias, which has no endpoints.")]
    ExternalName { service: String },
    #[error("Service {service} has no selector, so no controller keeps its endpoints up to date.")]
    SelectorRemoved { service: String },
    #[error("The Endpoints of Service {service} were written by hand, so they will not follow the pods.")]
    HandWrittenEndpoints { service: String },
    #[error("EndpointSlice {slice} was written by hand, so it will not follow the pods.")]
    HandWrittenSlice { slice: String },
    #[error(
        "Service {service} has publishNotReadyAddresses, so it sends clients to pods that cannot answer."
    )]
    PublishNotReady { service: String },
    #[error("Service {service} is headless, so it has no address of its own for clients to call.")]
    Headless { service: String },
    #[error("Service {service} has a cluster IP, so its name does not resolve to the pods' addresses.")]
    NotHeadless { service: String },

    // The workloads.
    #[error("{workload} is gone, and its pods are the ones that belong behind the Service.")]
    WorkloadMissing { workload: WorkloadRef },
    #[error("The pod labels of {workload} were changed. They were right, and have to stay as they were.")]
    LabelsChanged { workload: WorkloadRef },
    #[error("{workload} is scaled to {replicas}, and the task needs at least {needed}.")]
    TooFewReplicas { workload: WorkloadRef, replicas: usize, needed: usize },

    // Which pods are selected.
    #[error("The selector {selector} matches no pod of {workload}: they have another value for `{key}`.")]
    SelectorValueMismatch { selector: String, workload: WorkloadRef, key: String },
    #[error("The selector {selector} matches no pod of {workload}: they have no label `{key}`.")]
    SelectorKeyMissing { selector: String, workload: WorkloadRef, key: String },
    #[error("The selector {selector} leaves out pod {pod} of {workload}.")]
    SelectorTooNarrow { selector: String, workload: WorkloadRef, pod: String },
    #[error(
        "The selector {selector} matches today's pods of {workload} but not its pod template, \
         so the next rollout would empty the Service."
    )]
    SelectorNotInTemplate { selector: String, workload: WorkloadRef },
    #[error("The selector {selector} also matches {other}, which does not belong behind this Service.")]
    SelectorTooBroad { selector: String, other: WorkloadRef },
    #[error(
        "The selector {selector} also matches the pods of {other}. None runs now, but they would \
         join the Service as soon as they are back."
    )]
    StrangerHidden { selector: String, other: WorkloadRef },
    #[error("The selector {selector} picks pod {pod}, which is not one of the intended pods.")]
    WrongPodsSelected { selector: String, pod: String },
    #[error(
        "Pod {pod} is selected only because its labels were changed. It is still not one of the intended pods."
    )]
    PodRelabelled { pod: String },
    #[error("Pod {pod} was added to match the selector {selector}. It is not one of the intended pods.")]
    StandInPod { selector: String, pod: String },
    #[error(
        "Pod {pod} is selected, but a change of labels cut it loose from {workload}: nothing will update or replace it."
    )]
    PodsOrphaned { pod: String, workload: WorkloadRef },

    // Ports.
    #[error("Service {service} no longer has port {port}, which its clients call.")]
    PortChanged { service: String, port: u16 },
    #[error("Port {port} of Service {service} carries {found}, while its clients and pods speak {wanted}.")]
    ProtocolMismatch { service: String, port: i32, found: Protocol, wanted: Protocol },
    #[error("Port {port} targets the name `{name}`, and the pods of {workload} have no such port.")]
    NamedPortMissing { port: i32, name: String, workload: WorkloadRef },
    #[error("Port {port} leads to port {target} of the pods of {workload}, where nothing listens.")]
    WrongTargetPort { port: i32, target: i32, workload: WorkloadRef },

    // Whether the pods are up.
    #[error("The rollout of {workload} is paused before its end.")]
    RolloutPaused { workload: WorkloadRef },
    #[error("{workload} has {updated} of {replicas} pods up to date, and {outdated} outdated.")]
    RolloutUnfinished { workload: WorkloadRef, updated: usize, replicas: usize, outdated: usize },
    #[error("Pod {pod} is on no node: {detail}")]
    PodUnschedulable { pod: String, detail: String },
    #[error("Pod {pod} has not started: {detail}")]
    PodNotStarted { pod: String, detail: String },
    #[error("A container of {subject} keeps exiting or being restarted.")]
    PodCrashing { subject: WorkloadRef },
    #[error("Pod {pod} has finished, and a finished pod is no endpoint.")]
    PodFinished { pod: String },
    #[error("{subject} does not pass its readiness probe.")]
    PodNotReady { subject: WorkloadRef },
    #[error("Pod {pod} is held back by its readiness gate {gate}.")]
    ReadinessGate { pod: String, gate: String },

    // What is published, and where it leads.
    #[error("Service {service} serves {family}, and pod {pod} has no such address.")]
    IpFamilyMismatch { service: String, family: Family, pod: String },
    #[error("The ready addresses that the rules give Service {service} are not those of the intended pods.")]
    MembersDiffer { service: String },
    #[error(
        "The {objects} of Service {service} are not what its selector calls for. The controllers \
         look again only when the Service or one of its pods changes."
    )]
    StaleEndpoints { service: String, objects: &'static str },
    #[error("A label on Service {service} tells kube-proxy to ignore it.")]
    NotProxied { service: String },
    #[error("Service {service} keeps traffic on the client's node, and node {node} has none of its pods.")]
    LocalTrafficPolicy { service: String, node: String },
    #[error(
        "The endpoints are right, yet {url} does not answer ({detail}). NetworkPolicy {policy} is in the namespace."
    )]
    TrafficBlocked { url: String, detail: String, policy: String },
    #[error("{url} gave `{reply}`, not the name of an intended pod.")]
    WrongReply { url: String, reply: String },

    // Not the learner's doing.
    #[error(
        "The cluster's controllers are not acting on changes. Check them with `kubectl get pods -n kube-system`."
    )]
    ControllersDown,
    #[error("Node {node} is missing or not Ready. Check it with `kubectl describe node {node}`.")]
    NodeDown { node: String },
    #[error("The cluster has not started pod {pod}: {detail}. See `kubectl describe pod {pod}`.")]
    ClusterCannotStartPod { pod: String, detail: String },
    #[error("No request could be sent from pod {pod}: {detail}. Try again, or run `k8s-practice reset`.")]
    RequestNotSent { pod: String, detail: String },
    #[error(
        "The endpoints are right, yet {url} does not reach them ({detail}). That points at kube-proxy \
         or the pod network: check them with `kubectl get pods -n kube-system`."
    )]
    NetworkDown { url: String, detail: String },
    #[error(
        "The pods of {workload} now have a program, a probe or a volume that simulated nodes cannot judge. Undo \
         that change, or use a cluster with real nodes."
    )]
    NeedsKubelet { workload: WorkloadRef },
    #[error("The namespace kept changing for {seconds} s. Try again when it has settled.")]
    NeverSettled { seconds: u64 },
}

impl Reason {
    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// A broken cluster is never the learner's failure.
    pub fn is_cluster_fault(&self) -> bool {
        matches!(
            self,
            Self::ControllersDown
                | Self::NodeDown { .. }
                | Self::ClusterCannotStartPod { .. }
                | Self::RequestNotSent { .. }
                | Self::NetworkDown { .. }
                | Self::NeedsKubelet { .. }
                | Self::NeverSettled { .. }
        )
    }

    /// What is on its way, while there is still patience with it.
    pub fn awaited(&self) -> String {
        match self {
            Self::RolloutUnfinished { workload, updated, replicas, .. } => {
                format!("the rollout of {workload} ({updated} of {replicas} up to date)")
            }
            Self::PodUnschedulable { pod, .. }
            | Self::PodNotStarted { pod, .. }
            | Self::ClusterCannotStartPod { pod, .. } => {
                format!("pod {pod} to start")
            }
            Self::PodNotReady { subject } => format!("{subject} to be ready"),
            _ => "the controllers".to_owned(),
        }
    }
}
