//! The programs that every task shares.

use std::sync::LazyLock;

use k8s_openapi::api::core::v1::{Container, PodSpec};
use serde_json::{Value, json};

use crate::snapshot::FLEET_LABEL;
use crate::support::yaml;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Program {
    Server,
    Client,
    /// The server, placed on the simulated node that takes hundreds of pods.
    Fleet,
}

impl Program {
    pub fn pod_spec(self) -> Value {
        let text =
            if self == Self::Client { include_str!("client.yaml") } else { include_str!("server.yaml") };
        let mut spec = yaml::as_kubectl(text).unwrap_or_default();
        if self == Self::Fleet {
            spec["nodeSelector"] = json!({FLEET_LABEL: "true"});
            // So that they are neither evicted nor left terminating while their node is not being played.
            spec["tolerations"] = json!([{"operator": "Exists"}]);
            spec["terminationGracePeriodSeconds"] = 0.into();
        }
        spec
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
