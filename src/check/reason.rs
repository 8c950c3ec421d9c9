//! Every reason not to pass, with its stable code. Its message, `reason-CODE`, says what was seen, never the fix.

use std::fmt;
use std::net::IpAddr;

use crate::model::workload::{ProbeKind, WorkloadKind, WorkloadRef};
use crate::snapshot::{Family, Protocol};
use crate::support::language::{message, t};

/// Declares the enum, and hands each variant's fields to its message.
macro_rules! reasons {
    ($($name:ident { $($field:ident: $kind:ty),* },)+) => {
        #[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Reason {
            $($name { $($field: $kind),* },)+
        }

        impl fmt::Display for Reason {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let id = format!("reason-{}", <&str>::from(self));
                f.write_str(&match self {
                    $(Self::$name { $($field),* } => message(&id, &[$((stringify!($field), $field)),*]),)+
                })
            }
        }

        #[cfg(test)]
        const FIELDS: &[&[&str]] = &[$(&[$(stringify!($field)),*]),+];
    };
}

reasons! {
    // The Service itself.
    ServiceMissing { service: String },
    ExternalName { service: String },
    SelectorRemoved { service: String },
    HandWrittenEndpoints { service: String },
    HandWrittenSlice { slice: String },
    PublishNotReady { service: String },
    Headless { service: String },
    NotHeadless { service: String },
    NoService { workload: WorkloadRef },
    UnreadyNotPublished { service: String },
    SingleStack { service: String, family: Family },
    NotAnAlias { service: String, workload: WorkloadRef },
    AliasUnresolved { service: String, name: String },

    // The workloads.
    WorkloadMissing { workload: WorkloadRef },
    LabelsChanged { workload: WorkloadRef },
    TooFewReplicas { workload: WorkloadRef, replicas: usize, needed: usize },

    // Which pods are selected.
    SelectorValueMismatch { selector: String, workload: WorkloadRef, key: String },
    SelectorKeyMissing { selector: String, workload: WorkloadRef, key: String },
    SelectorTooNarrow { selector: String, workload: WorkloadRef, pod: String },
    SelectorNotInTemplate { selector: String, workload: WorkloadRef },
    SelectorTooBroad { selector: String, other: WorkloadRef },
    StrangerHidden { selector: String, other: WorkloadRef },
    WrongPodsSelected { selector: String, pod: String },
    PodRelabelled { pod: String },
    StandInPod { selector: String, pod: String },
    PodsOrphaned { pod: String, workload: WorkloadRef },
    StrangerWithoutPort { selector: String, other: WorkloadRef },

    // Ports.
    PortChanged { service: String, port: u16 },
    ProtocolMismatch { service: String, port: i32, found: Protocol, wanted: Protocol },
    NamedPortMissing { port: i32, name: String, workload: WorkloadRef },
    WrongTargetPort { port: i32, target: i32, workload: WorkloadRef },

    // Whether the pods are up.
    RolloutPaused { workload: WorkloadRef },
    RolloutUnfinished { workload: WorkloadRef, updated: usize, replicas: usize, outdated: usize },
    PodUnschedulable { pod: String, detail: String },
    PodNotStarted { subject: WorkloadRef, detail: String },
    PodCrashing { subject: WorkloadRef },
    PodFinished { pod: String },
    PodNotReady { subject: WorkloadRef, probe: ProbeKind },
    TooSlow { workload: WorkloadRef, setting: &'static str, seconds: i64, limit: i64 },
    ReadinessGate { pod: String, gate: String },
    ProbeIgnoresSwitch { subject: WorkloadRef },
    RestartedWhenOff { workload: WorkloadRef },
    SwitchedOffCount { workload: WorkloadRef, found: usize, wanted: usize },
    PodReplaced { pod: String },
    NoneTakenOut { service: String, workload: WorkloadRef },
    TooManyTakenOut { service: String, found: usize },
    NoneTerminating { service: String, workload: WorkloadRef },

    // What is published, and where it leads.
    IpFamilyMismatch { service: String, family: Family, pod: String },
    MembersDiffer { service: String },
    // The count makes it another reason with each address that arrives, which restarts the clock.
    StaleEndpoints { service: String, objects: &'static str, differences: usize },
    NotProxied { service: String },
    LocalTrafficPolicy { service: String, node: String },
    TrafficBlocked { url: String, detail: String, policy: String },
    WrongReply { url: String, reply: String },

    // Addresses written by hand.
    SelectorAdded { service: String },
    EndpointsMissing { service: String },
    NoOwnSlice { service: String },
    SliceHasOwner { slice: String, owner: String },
    LeftoverSlice { slice: String, addresses: String },
    ForeignAddress { service: String, address: IpAddr },
    HostMissing { service: String, host: String, address: IpAddr },
    PortNameMismatch { service: String, port: u16, host: String },

    // Zones.
    ZoneMissing { node: String },
    ZoneShared { node: String, other: String, zone: String },
    NoFallback { service: String },
    NoHints { service: String },
    AutoHints { service: String, annotation: &'static str },
    HintsStale { service: String },

    // Any object.
    ObjectMissing { object: String },
    StillThere { object: String },
    FieldDiffers { object: String, path: String, found: String },
    FieldChanged { object: String, path: String },

    // The guards.
    WorkloadReplaced { workload: WorkloadRef },
    ImageChanged { workload: WorkloadRef, container: String, image: String },
    ProgramChanged { workload: WorkloadRef, container: String },
    AppChanged { workload: WorkloadRef },
    ProbeRemoved { workload: WorkloadRef, container: String, probe: ProbeKind },
    ProbeAlwaysPasses { workload: WorkloadRef, container: String, probe: ProbeKind },
    ProbeTooSlow { workload: WorkloadRef, container: String, probe: ProbeKind, seconds: i64, limit: i64 },
    NextPodRefused { workload: WorkloadRef, detail: String },
    NextPodUnschedulable { workload: WorkloadRef, detail: String },
    BystanderChanged { object: String },

    // Access and admission.
    AccessDenied { subject: String, request: String, place: String },
    AccessTooWide { subject: String, request: String, place: String, binding: String },
    NotAdmitted { what: String, detail: String },
    NotRefused { what: String },
    RefusedOtherwise { what: String, detail: String },
    NothingToEvict { workload: WorkloadRef },

    // Connections.
    ConnectionAllowed { connection: String },
    ConnectionDenied { connection: String, policy: String },

    // In the task's own words, and under its own code. `problem` is why an expression had no value, for the author.
    RuleBroken { code: String, sentence: String, problem: String },

    // A course's own verifier.
    ScriptRefuses { script: String, said: String },

    // Answers.
    NotAnswered {},
    AnswerUnreadable { form: String, remark: String },
    AnswerIncomplete { answer: String },
    WrongAnswer { answer: String, remark: String },

    // Not the learner's doing.
    ControllersDown {},
    NodeDown { node: String },
    NoNodeInService { workload: WorkloadRef, detail: String },
    NotModelled { workload: WorkloadRef, detail: String },
    ClusterCannotStartPod { pod: String, detail: String },
    RequestNotSent { pod: String, detail: String },
    NetworkDown { url: String, detail: String },
    ClusterCannotMakePod { workload: WorkloadRef, detail: String },
    AuthorizerDiffers { subject: String, request: String, place: String },
    DryRunNotMade { detail: String },
    PodMisbehaves { pod: String, should_be_ready: bool },
    NeedsKubelet { workload: WorkloadRef, field: String },
    PolicyNotJudged { policy: String, detail: String },
    PacketsDiffer { connection: String, is_allowed: bool },
    HostMoved { service: String, hosts: String },
    ProbeNotJudged { workload: WorkloadRef, container: String, probe: ProbeKind },
    NeedsRealNodes {},
    CommandNotRun { pod: String, detail: String },
    NodeCommandNotRun { node: String, detail: String },
    MissingTool { tool: String },
    ScriptNotRun { script: String, detail: String },
    NoVerifier {},
    DrillSpoiled { detail: String },
    StartUnknown {},
    NeverSettled { seconds: u64 },
    TruthUnknown {},
}

impl Reason {
    pub fn code(&self) -> &str {
        if let Self::RuleBroken { code, .. } = self { code } else { self.into() }
    }

    /// The codes that any task's checks can give.
    pub fn built_in_codes() -> Vec<&'static str> {
        <Self as strum::VariantNames>::VARIANTS
            .iter()
            .copied()
            .filter(|code| *code != "rule-broken")
            .collect()
    }

    /// A broken cluster is never the learner's failure.
    pub fn is_cluster_fault(&self) -> bool {
        matches!(
            self,
            Self::ControllersDown {}
                | Self::NodeDown { .. }
                | Self::NoNodeInService { .. }
                | Self::NotModelled { .. }
                | Self::ClusterCannotStartPod { .. }
                | Self::RequestNotSent { .. }
                | Self::NetworkDown { .. }
                | Self::ClusterCannotMakePod { .. }
                | Self::AuthorizerDiffers { .. }
                | Self::DryRunNotMade { .. }
                | Self::PodMisbehaves { .. }
                | Self::NeedsKubelet { .. }
                | Self::PolicyNotJudged { .. }
                | Self::PacketsDiffer { .. }
                | Self::HostMoved { .. }
                | Self::ProbeNotJudged { .. }
                | Self::NeedsRealNodes {}
                | Self::CommandNotRun { .. }
                | Self::NodeCommandNotRun { .. }
                | Self::MissingTool { .. }
                | Self::ScriptNotRun { .. }
                | Self::NoVerifier {}
                | Self::DrillSpoiled { .. }
                | Self::StartUnknown {}
                | Self::NeverSettled { .. }
                | Self::TruthUnknown {}
        )
    }

    /// No other try on this kind of cluster would tell more.
    pub fn is_beyond_this_cluster(&self) -> bool {
        matches!(
            self,
            Self::NeedsKubelet { .. }
                | Self::NeedsRealNodes {}
                | Self::MissingTool { .. }
                | Self::NoVerifier {}
                | Self::ProbeNotJudged { .. }
                | Self::PolicyNotJudged { .. }
        )
    }

    /// What is on its way, while there is still patience with it.
    pub fn awaited(&self) -> String {
        match self {
            Self::RolloutUnfinished { workload, updated, replicas, .. } => {
                t!("awaited-rollout", workload, updated, replicas)
            }
            Self::PodUnschedulable { pod, .. } | Self::ClusterCannotStartPod { pod, .. } => {
                t!("awaited-start", pod)
            }
            Self::PodNotStarted { subject, .. } => t!("awaited-running", subject),
            Self::PodCrashing { subject } => t!("awaited-back-off", subject),
            Self::CommandNotRun { .. } | Self::NodeCommandNotRun { .. } => t!("awaited-command"),
            Self::PodNotReady { subject, .. } => t!("awaited-ready", subject),
            Self::PodMisbehaves { pod, should_be_ready } => {
                let subject = WorkloadRef::new(WorkloadKind::Pod, pod);
                if *should_be_ready { t!("awaited-ready", subject) } else { t!("awaited-unready", subject) }
            }
            Self::ProbeIgnoresSwitch { subject } => t!("awaited-unready", subject),
            Self::RuleBroken { .. }
            | Self::AuthorizerDiffers { .. }
            | Self::NotAdmitted { .. }
            | Self::NotRefused { .. }
            | Self::RefusedOtherwise { .. } => t!("awaited-cluster"),
            _ => t!("awaited-controllers"),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use crate::support::language::{Argument, message};

    #[test]
    fn every_reason_has_a_message_that_its_fields_fill() {
        for (code, fields) in super::Reason::VARIANTS.iter().zip(super::FIELDS) {
            let given: Vec<_> = fields.iter().map(|field| (*field, field as &dyn Argument)).collect();
            let text = message(&format!("reason-{code}"), &given);
            assert!(!text.contains("reason-") && !text.contains('{'), "{code}: {text}");
        }
    }
}
