//! What a task needs and a cluster lacks.

use crate::snapshot::Version;
use crate::support::error::ModuleError;
use crate::support::language::t;

#[derive(Debug)]
pub enum Need {
    ChangeNodes,
    NodeShell,
    WholeCluster,
    NodeLabels { node: String },
    NodeTaints { node: String },
    Release(Version),
    Nodes(usize),
    Workers(usize),
    DualStack,
    Kubelet { target: String },
}

impl std::fmt::Display for Need {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&match self {
            Self::ChangeNodes => t!("need-change-nodes"),
            Self::NodeShell => t!("need-node-shell"),
            Self::WholeCluster => t!("need-whole-cluster"),
            Self::NodeLabels { node } => t!("need-node-labels", node),
            Self::NodeTaints { node } => t!("need-node-taints", node),
            Self::Release(oldest) => t!("need-release", oldest = oldest.to_string()),
            Self::Nodes(count) => t!("need-nodes", count),
            Self::Workers(count) => t!("need-workers", count),
            Self::DualStack => t!("need-dual-stack"),
            Self::Kubelet { target } => t!("need-kubelet", target),
        })
    }
}

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NeedError {
    #[error("{}", t!("error-unmet-need", task, need = need.to_string()))]
    UnmetNeed { task: String, need: Need },
    #[error("{}", t!("error-needs-real-nodes", task))]
    NeedsRealNodes { task: String },
    /// No cluster would do.
    #[error("{}", t!("error-needs-outside", task, need))]
    NeedsOutside { task: String, need: String },
    /// There is no cluster yet, and only one with simulated nodes could be made.
    #[error("{}", t!("error-needs-kind", task, why))]
    #[strum(serialize = "needs-real-nodes")]
    NeedsKind { task: String, why: String },
}

impl ModuleError for NeedError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
