//! Each kind of damage: what it is called, what undoes it, and what work it stops.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::support::error::ModuleError;
use crate::support::language::t;

pub const CONTROLLERS: &str = "kube-controller-manager";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// Its data or its control plane's container is gone.
    Deleted,
    /// A process of the embedded cluster, or a node's container.
    Stopped {
        part: String,
    },
    /// By a signal. `node` is that of kind which it runs in.
    Frozen {
        part: String,
        node: Option<String>,
    },
    NotRunning {
        part: String,
        node: String,
    },
    Unanswered {
        detail: String,
    },
    Database {
        log: String,
    },
    CannotStart {
        detail: String,
    },
    NodeMissing {
        node: String,
    },
    /// It was deleted, and a finalizer holds it.
    NodeHeld {
        node: String,
    },
    NodeNotReady {
        node: String,
    },
    Cordoned {
        node: String,
    },
    Tainted {
        node: String,
        key: String,
        effect: String,
    },
    Webhook {
        kind: String,
        name: String,
        webhook: String,
    },
    Policy {
        policy: String,
        binding: String,
    },
    Quota {
        namespace: String,
        name: String,
    },
    ApiService {
        name: String,
        holds_a_task: bool,
    },
    /// `holds_a_task` only if a reset would not free it.
    NamespaceHeld {
        namespace: String,
        finalizers: String,
        holds_a_task: bool,
    },
    Addon {
        name: &'static str,
    },
    /// What a task has broken for its lesson. Only `cluster repair` counts it.
    OnPurpose {
        task: String,
    },
}

/// What a command is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    SettingUp,
    Judging,
    Removing,
}

impl Damage {
    /// For JSON. Where a verdict has a code for the same thing, it is that.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Deleted => "cluster-deleted",
            Self::Frozen { part, .. } | Self::NotRunning { part, .. } if part == CONTROLLERS => {
                "controllers-down"
            }
            Self::Stopped { .. } | Self::Frozen { .. } | Self::NotRunning { .. } => "part-stopped",
            Self::Unanswered { .. } => "cluster-hung",
            Self::Database { .. } => "database-damaged",
            Self::CannotStart { .. } => "part-exited",
            Self::NodeMissing { .. } | Self::NodeHeld { .. } | Self::NodeNotReady { .. } => "node-down",
            Self::Cordoned { .. } => "node-cordoned",
            Self::Tainted { .. } => "node-tainted",
            Self::Webhook { .. } => "webhook-in-the-way",
            Self::Policy { .. } => "policy-in-the-way",
            Self::Quota { .. } => "quota-in-the-way",
            Self::ApiService { .. } => "api-service-down",
            Self::NamespaceHeld { .. } => "namespace-held",
            Self::Addon { .. } => "network-down",
            Self::OnPurpose { .. } => "broken-by-task",
        }
    }

    /// What `cluster repair` does about it.
    pub fn remedy(&self) -> String {
        match self {
            Self::Deleted | Self::Database { .. } | Self::CannotStart { .. } => t!("remedy-remake"),
            Self::Stopped { part } => t!("remedy-start", part),
            Self::Frozen { part, .. } => t!("remedy-resume", part),
            Self::NotRunning { part, node } => t!("remedy-start-on", part, node),
            Self::Unanswered { .. } => t!("remedy-restart"),
            Self::NodeMissing { node } | Self::NodeHeld { node } => t!("remedy-register", node),
            Self::NodeNotReady { node } => t!("remedy-start-on", part = "kubelet", node),
            Self::Cordoned { node } => t!("remedy-uncordon", node),
            Self::Tainted { node, key, effect } => t!("remedy-untaint", node, key, effect),
            Self::Webhook { kind, name, .. } => t!("remedy-delete", kind, name),
            Self::Policy { binding, .. } => {
                t!("remedy-delete", kind = "ValidatingAdmissionPolicyBinding", name = binding)
            }
            Self::Quota { name, .. } => t!("remedy-delete", kind = "ResourceQuota", name),
            Self::ApiService { name, .. } => t!("remedy-delete", kind = "APIService", name),
            Self::NamespaceHeld { namespace, .. } => t!("remedy-release", namespace),
            Self::Addon { name } => t!("remedy-install", name),
            Self::OnPurpose { .. } => t!("remedy-restore"),
        }
    }

    /// Nothing short of a new cluster undoes it.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::Deleted | Self::Database { .. } | Self::CannotStart { .. })
    }

    /// A task that has a shell on the nodes may cause it, and so may its learner.
    pub(super) fn may_be_a_lesson(&self) -> bool {
        matches!(
            self,
            Self::Frozen { node: Some(_), .. }
                | Self::NotRunning { .. }
                | Self::NodeMissing { .. }
                | Self::NodeNotReady { .. }
                | Self::Cordoned { .. }
                | Self::Addon { .. }
        )
    }

    /// A script with every right in the cluster could have done it.
    pub(super) fn is_in_objects(&self) -> bool {
        self.is_of_admission()
            || matches!(
                self,
                Self::NodeHeld { .. }
                    | Self::Cordoned { .. }
                    | Self::Tainted { .. }
                    | Self::Quota { .. }
                    | Self::ApiService { .. }
                    | Self::NamespaceHeld { .. }
                    | Self::Addon { .. }
            )
    }

    pub fn is_of_admission(&self) -> bool {
        matches!(self, Self::Webhook { .. } | Self::Policy { .. })
    }

    pub fn may_be_by_design(&self) -> bool {
        self.is_of_admission() || matches!(self, Self::Tainted { .. })
    }

    /// `is_a_pod_unplaced` in the current task. Without one, a closed node is not what a verdict waits for.
    pub fn stops(&self, work: Work, is_a_pod_unplaced: bool) -> bool {
        match self {
            // The others remove it themselves.
            Self::Quota { .. } => work == Work::Judging,
            Self::ApiService { holds_a_task, .. } | Self::NamespaceHeld { holds_a_task, .. } => {
                *holds_a_task && work == Work::SettingUp
            }
            Self::Cordoned { .. } | Self::Tainted { .. } => {
                work == Work::SettingUp || (work == Work::Judging && is_a_pod_unplaced)
            }
            _ => true,
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Deleted => t!("damage-deleted"),
            Self::Stopped { part } => t!("damage-stopped", part),
            Self::Frozen { part, node: None } => t!("damage-frozen", part),
            Self::Frozen { part, node: Some(node) } => t!("damage-frozen-on", part, node),
            Self::NotRunning { part, node } => t!("damage-not-running", part, node),
            Self::Unanswered { detail } => t!("damage-unanswered", detail),
            Self::Database { log } => t!("damage-database", log),
            Self::CannotStart { detail } => t!("damage-cannot-start", detail),
            Self::NodeMissing { node } => t!("damage-node-missing", node),
            Self::NodeHeld { node } => t!("damage-node-held", node),
            Self::NodeNotReady { node } => t!("damage-node-not-ready", node),
            Self::Cordoned { node } => t!("damage-cordoned", node),
            Self::Tainted { node, key, effect } => t!("damage-tainted", node, key, effect),
            Self::Webhook { kind, name, webhook } => t!("damage-webhook", kind, name, webhook),
            Self::Policy { policy, binding } => t!("damage-policy", policy, binding),
            Self::Quota { namespace, name } => t!("damage-quota", namespace, name),
            Self::ApiService { name, .. } => t!("damage-api-service", name),
            Self::NamespaceHeld { namespace, finalizers, .. } => {
                t!("damage-namespace-held", namespace, finalizers)
            }
            Self::Addon { name } => t!("damage-addon", name),
            Self::OnPurpose { task } => t!("damage-on-purpose", task),
        })
    }
}

impl Serialize for Damage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({"code": self.code(), "message": self.to_string(), "remedy": self.remedy()})
            .serialize(serializer)
    }
}

/// Ends a command, with the way back.
#[derive(Debug, thiserror::Error)]
#[error("{} {} [{}]", self.causes(), self.advice(), self.code())]
pub struct Damaged {
    pub damage: Vec<Damage>,
    pub is_borrowed: bool,
}

impl Damaged {
    pub fn of_ours(damage: Vec<Damage>) -> Self {
        Self { damage, is_borrowed: false }
    }

    pub fn causes(&self) -> String {
        self.damage.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn advice(&self) -> String {
        if self.is_borrowed { t!("repair-advice-borrowed") } else { t!("repair-advice") }
    }
}

impl ModuleError for Damaged {
    fn code(&self) -> &'static str {
        self.damage.first().map_or("cluster-unavailable", Damage::code)
    }
}
