//! Docker or Podman.

use std::time::Duration;

use futures_util::future::join_all;
use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::process::Command;

use super::rootless;
use crate::cluster::ClusterError;
use crate::support::error::{Error, Result};
use crate::support::meter::Meter;
use crate::support::process::{command, run, try_run};

/// Short enough that a hung engine is reported within five seconds.
const ANSWER_LIMIT: Duration = Duration::from_secs(4);
const WORK_LIMIT: Duration = Duration::from_mins(2);
const PULL_LIMIT: Duration = Duration::from_mins(30);

pub const PROVIDER_VARIABLE: &str = "KIND_EXPERIMENTAL_PROVIDER";

#[expect(
    clippy::unsafe_derive_deserialize,
    reason = "it takes the inside of tokio's macros for our own code"
)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    Docker,
    Podman,
}

/// A node's container.
pub struct NodeContainer {
    pub name: String,
    pub state: NodeContainerState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeContainerState {
    Running,
    Paused,
    Stopped,
}

impl NodeContainerState {
    /// From `.Status`, since `.State` means different things in different releases of Podman.
    fn of(status: &str) -> Self {
        // Docker says "Up 2 hours (Paused)".
        if status.to_lowercase().contains("paused") {
            Self::Paused
        } else if status.starts_with("Up") {
            Self::Running
        } else {
            Self::Stopped
        }
    }
}

impl Engine {
    pub fn program(self) -> &'static str {
        match self {
            Self::Docker => "docker",
            Self::Podman => "podman",
        }
    }

    /// The first of [`Self::answering`] that kind will accept.
    pub async fn detect() -> Result<Self> {
        let mut reasons = Vec::new();
        for (engine, answer) in Self::ask_all().await? {
            let why = match answer {
                Ok(()) => engine.obstacle().await.map(str::to_owned),
                Err(why) => Some(why),
            };
            let Some(why) = why else { return Ok(engine) };
            reasons.push(format!("{}: {why}", engine.program()));
        }
        let asked = Self::named()?.map(|_| format!("{PROVIDER_VARIABLE} asks for ")).unwrap_or_default();
        Err(ClusterError::NoEngine { detail: asked + &reasons.join("; ") }.into())
    }

    pub async fn answering() -> Vec<Self> {
        let answers = Self::ask_all().await.unwrap_or_default();
        answers.into_iter().filter_map(|(engine, answer)| answer.is_ok().then_some(engine)).collect()
    }

    /// The one that kind's own variable names, or else both, in the order of preference.
    async fn ask_all() -> Result<Vec<(Self, std::result::Result<(), String>)>> {
        let engines = Self::named()?.map_or(vec![Self::Docker, Self::Podman], |engine| vec![engine]);
        Ok(join_all(engines.into_iter().map(async |engine| (engine, engine.answers().await))).await)
    }

    fn named() -> Result<Option<Self>> {
        match std::env::var(PROVIDER_VARIABLE).unwrap_or_default().as_str() {
            "" => Ok(None),
            "docker" => Ok(Some(Self::Docker)),
            "podman" => Ok(Some(Self::Podman)),
            other => Err(Error::Usage(format!(
                "{PROVIDER_VARIABLE} is `{other}`. Set it to docker or podman, or unset it."
            ))),
        }
    }

    async fn answers(self) -> std::result::Result<(), String> {
        let (mut list, mut version) = (self.command(&["ps", "--quiet"]), self.command(&["--version"]));
        let (_, version) =
            tokio::try_join!(try_run(&mut list, ANSWER_LIMIT), try_run(&mut version, ANSWER_LIMIT))?;
        // Podman may be installed as `docker`. Behind a link it even says "docker version", with a small d.
        let own_name = match self {
            Self::Docker => "Docker",
            Self::Podman => "podman",
        };
        if version.starts_with(own_name) {
            Ok(())
        } else {
            Err(format!("it is not {self}, but says `{}`", version.trim()))
        }
    }

    /// Why kind would refuse it. If the engine does not tell, kind is left to judge.
    async fn obstacle(self) -> Option<&'static str> {
        let (format, judge): (_, fn(&Value) -> _) = match self {
            Self::Docker => ("{{json .}}", rootless::docker_obstacle),
            Self::Podman => ("json", rootless::podman_obstacle),
        };
        let info = try_run(&mut self.command(&["info", "--format", format]), ANSWER_LIMIT).await.ok()?;
        judge(&serde_json::from_str(&info).ok()?)
    }

    pub async fn containers(self, cluster: &str) -> Result<Vec<NodeContainer>> {
        let filter = format!("label=io.x-k8s.kind.cluster={cluster}");
        let mut list =
            self.command(&["ps", "--all", "--filter", &filter, "--format", "{{.Names}} {{.Status}}"]);
        let printed = try_run(&mut list, ANSWER_LIMIT)
            .await
            .map_err(|detail| ClusterError::EngineStopped { engine: self.to_string(), detail })?;
        let container = |line: &str| {
            let (name, status) = line.split_once(' ')?;
            Some(NodeContainer { name: name.to_owned(), state: NodeContainerState::of(status) })
        };
        Ok(printed.lines().filter_map(container).collect())
    }

    pub async fn start(self, container: &NodeContainer) -> Result<()> {
        self.act(if container.state == NodeContainerState::Paused { "unpause" } else { "start" }, container)
            .await
    }

    pub async fn stop(self, container: &NodeContainer) -> Result<()> {
        // Podman refuses to stop a paused one.
        if container.state == NodeContainerState::Paused {
            self.act("unpause", container).await?;
        }
        self.act("stop", container).await
    }

    async fn act(self, verb: &str, container: &NodeContainer) -> Result<()> {
        run(&mut self.command(&[verb, &container.name]), WORK_LIMIT).await.map(drop)
    }

    /// By the engine's clock, which is also the node's.
    pub async fn started_at(self, container: &NodeContainer) -> Result<Timestamp> {
        let printed = run(
            &mut self.command(&["inspect", "--format", "{{json .State.StartedAt}}", &container.name]),
            WORK_LIMIT,
        )
        .await?;
        Ok(printed.trim().trim_matches('"').parse().unwrap_or_default())
    }

    /// The one that kind puts its nodes in.
    pub fn network(self) -> String {
        let variable = match self {
            Self::Docker => "KIND_EXPERIMENTAL_DOCKER_NETWORK",
            Self::Podman => "KIND_EXPERIMENTAL_PODMAN_NETWORK",
        };
        std::env::var(variable).ok().filter(|name| !name.is_empty()).unwrap_or_else(|| "kind".to_owned())
    }

    /// Whether kind's network has IPv6; `None` until kind has made it.
    pub async fn network_has_ipv6(self) -> Option<bool> {
        let format = match self {
            Self::Docker => "{{.EnableIPv6}}",
            Self::Podman => "{{.IPv6Enabled}}",
        };
        try_run(&mut self.command(&["network", "inspect", "--format", format, &self.network()]), WORK_LIMIT)
            .await
            .ok()?
            .trim()
            .parse()
            .ok()
    }

    /// kind would spend ten seconds on retries before it said that an image cannot be had.
    pub async fn ensure_image(self, image: &str, meter: &Meter) -> Result<()> {
        let reference = qualified(image);
        if try_run(&mut self.command(&["image", "inspect", "--format", "{{.Id}}", &reference]), WORK_LIMIT)
            .await
            .is_ok()
        {
            return Ok(());
        }
        let missing = |detail| ClusterError::NoNodeImage { image: image.to_owned(), detail }.into();
        if reference.starts_with("localhost/") {
            return Err(missing(format!("{self} has no such image")));
        }
        meter.stage(&format!("Pulling {} (once)", image.split('@').next().unwrap_or(image)));
        try_run(&mut self.command(&["pull", "--quiet", &reference]), PULL_LIMIT)
            .await
            .map(drop)
            .map_err(missing)
    }

    fn command(self, arguments: &[&str]) -> Command {
        let mut command = command(self.program());
        command.args(arguments);
        command
    }
}

/// With its registry, which Podman will not guess, and without a tag beside a digest.
pub(super) fn qualified(image: &str) -> String {
    let registry = match image.split_once('/') {
        Some((host, _)) if host.contains(['.', ':']) || host == "localhost" => "",
        Some(_) => "docker.io/",
        None => "docker.io/library/",
    };
    match image.split_once('@') {
        Some((name, digest)) => {
            let untagged =
                name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).map_or(name, |(name, _)| name);
            format!("{registry}{untagged}@{digest}")
        }
        None => format!("{registry}{image}"),
    }
}

#[cfg(test)]
mod tests {
    use super::NodeContainerState;

    #[test]
    fn both_engines_statuses_are_understood() {
        for (status, state) in [
            ("Up 2 hours", NodeContainerState::Running),
            ("Up 2 hours ago", NodeContainerState::Running),
            ("Up 2 hours (Paused)", NodeContainerState::Paused),
            ("Paused", NodeContainerState::Paused),
            ("paused", NodeContainerState::Paused),
            ("Exited (137) 2 hours ago", NodeContainerState::Stopped),
            ("Created", NodeContainerState::Stopped),
        ] {
            assert_eq!(NodeContainerState::of(status), state, "{status}");
        }
    }

    #[test]
    fn an_image_is_named_as_both_engines_understand() {
        for (given, full) in [
            ("kindest/node:v1.34.3@sha256:08", "docker.io/kindest/node@sha256:08"),
            ("node:v1", "docker.io/library/node:v1"),
            ("localhost/k8s-practice/node:v1", "localhost/k8s-practice/node:v1"),
            ("mirror:5000/node@sha256:08", "mirror:5000/node@sha256:08"),
        ] {
            assert_eq!(super::qualified(given), full);
        }
    }
}
