//! The two programs that every task shares.

use std::sync::LazyLock;

use k8s_openapi::api::core::v1::{Container, PodSpec};
use serde_json::Value;

use crate::support::yaml;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Program {
    Server,
    Client,
}

impl Program {
    pub fn pod_spec(self) -> Value {
        let text = match self {
            Self::Server => include_str!("server.yaml"),
            Self::Client => include_str!("client.yaml"),
        };
        yaml::as_kubectl(text).unwrap_or_default()
    }

    /// A container is known by its command, so that a learner may rename it or add to it.
    pub fn run_by(container: &Container) -> Option<Self> {
        KNOWN.iter().find(|(_, known)| known.command == container.command).map(|(program, _)| *program)
    }

    pub fn is_course_image(container: &Container) -> bool {
        KNOWN.iter().any(|(_, known)| known.image == container.image)
    }
}

static KNOWN: LazyLock<Vec<(Program, Container)>> = LazyLock::new(|| {
    let first = |program: Program| {
        let spec: PodSpec = serde_json::from_value(program.pod_spec()).ok()?;
        Some((program, spec.containers.into_iter().next()?))
    };
    [Program::Server, Program::Client].into_iter().filter_map(first).collect()
});
