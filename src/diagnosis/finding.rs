//! One thing that is wrong with a Service, or worth knowing about it.

use std::fmt;

use serde::Serialize;

use super::command::KubectlPrefix;
use super::group::Group;
use crate::snapshot::{Neighbour, Object};
use crate::support::language::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    SelectorValueMismatch,
    SelectorKeyMissing,
    SelectorTooBroad,
    SelectorNotInTemplate,
    PodLeftOut,
    PodsInOtherNamespace,
    NoPods,
    NoReadyEndpoints,
    PodNotReady,
    ReadinessGate,
    PodNoIp,
    PodFinished,
    PodTerminating,
    NodeMissing,
    PublishNotReady,
    NamedPortMissing,
    TargetPortNotDeclared,
    ProtocolMismatch,
    NoSelectorNoEndpoints,
    EndpointsNameMismatch,
    EndpointsNotMirrored,
    PortNameMismatch,
    SliceLabelMissing,
    AddressesIgnored,
    HandWrittenSlice,
    StaleEndpoints,
    EndpointsTruncated,
    IpFamilyMismatch,
    ExternalName,
    LocalTrafficPolicy,
    HintsIgnored,
    NotProxied,
    NotSeen,
    IngressPortMissing,
    IngressServiceMissing,
    RouteRejected,
    NetworkPolicyBlocksPort,
    NetworkPolicyLimitsClients,
    ListensOnLoopback,
    PortNameAmbiguous,
    HeadlessPortNotMapped,
    ServiceNameMismatch,
    PodsNotCreated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Connections fail.
    Error,
    /// Some do, or they probably do.
    Warning,
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Error => t!("label-error"),
            Self::Warning => t!("label-warning"),
            Self::Note => t!("diagnosis-label-note"),
        })
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    /// A command that mends it, or where the right value cannot be known, one that shows more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    /// Whether that command changes something.
    pub mends: bool,
    /// What to look at or change. A diagnosis gives each finding one, and by default it is the Service.
    pub object: Option<Subject>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Subject {
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

impl Finding {
    pub(super) fn new(severity: Severity, code: Code, message: impl Into<String>) -> Self {
        Self { code, severity, message: message.into(), fix: None, mends: false, object: None }
    }

    pub(super) fn error(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message)
    }

    pub(super) fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message)
    }

    pub(super) fn note(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, code, message)
    }

    pub(super) fn fix(self, command: impl Into<Option<KubectlPrefix>>) -> Self {
        let command = command.into();
        let writes = command.as_ref().is_some_and(KubectlPrefix::writes);
        let fix = command.and_then(KubectlPrefix::line);
        Self { mends: writes && fix.is_some(), fix, ..self }
    }

    pub(super) fn about<T: Object>(self, object: &T) -> Self {
        self.about_named(T::KIND, object.namespace(), object.name())
    }

    pub(super) fn about_group(self, group: &Group) -> Self {
        self.about_named(group.kind, group.sample.namespace(), group.name)
    }

    pub(super) fn about_neighbour(self, neighbour: &Neighbour) -> Self {
        self.about_named(&neighbour.kind, neighbour.namespace(), neighbour.name())
    }

    fn about_named(self, kind: &str, namespace: &str, name: &str) -> Self {
        let object =
            Subject { kind: kind.to_owned(), namespace: namespace.to_owned(), name: name.to_owned() };
        Self { object: Some(object), ..self }
    }
}
