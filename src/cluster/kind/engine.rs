//! Docker or Podman.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesOrdered;
use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio::process::Command;

use super::info::EngineInfo;
use crate::cluster::ClusterError;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::process::{command, run, try_run};

/// An engine in a virtual machine that has dozed off takes up to ten seconds to wake.
const ANSWER_LIMIT: Duration = Duration::from_secs(15);
/// One that is awake answers within this.
const USUAL_ANSWER: Duration = Duration::from_secs(2);
const WAKING_PAUSE: Duration = Duration::from_millis(500);
/// Something listens on the engine's socket, with no daemon behind it yet. A stopped engine refuses instead.
const SIGNS_OF_WAKING: [&str; 8] = [
    "internal server error",
    "bad gateway",
    "service unavailable",
    "bad response from docker engine",
    "is starting",
    "connection reset by peer",
    "handshake failed",
    ": eof",
];
const WORK_LIMIT: Duration = Duration::from_mins(2);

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

crate::support::language::shown_as_text!(Engine);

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

    /// The first that answers and that kind will accept.
    pub async fn detect() -> Result<Self> {
        let (mut answers, mut reasons) = (Self::ask_all()?, Vec::new());
        while let Some((engine, answer)) = answers.next().await {
            let why = match answer {
                Ok(()) => engine.info().await.obstacle,
                Err(why) => Some(why),
            };
            let Some(why) = why else { return Ok(engine) };
            reasons.push(format!("{}: {why}", engine.program()));
        }
        let detail = match Self::named()? {
            Some(_) => t!("engine-asked-for", variable = PROVIDER_VARIABLE, reason = reasons.concat()),
            None => reasons.join("; "),
        };
        Err(ClusterError::NoEngine { detail }.into())
    }

    /// The same, and says so if it has to wait.
    pub async fn detect_aloud(meter: &Meter) -> Result<Self> {
        let say_so = async {
            tokio::time::sleep(USUAL_ANSWER).await;
            meter.stage(&t!("engine-waking"));
            std::future::pending().await
        };
        tokio::select! { found = Self::detect() => found, never = say_so => never }
    }

    pub async fn answering() -> Vec<Self> {
        let Ok(answers) = Self::ask_all() else { return Vec::new() };
        answers.filter_map(async |(engine, answer)| answer.is_ok().then_some(engine)).collect().await
    }

    /// The one that kind's own variable names, or else both at once, in the order of preference.
    fn ask_all() -> Result<FuturesOrdered<impl Future<Output = (Self, std::result::Result<(), String>)>>> {
        let engines = Self::named()?.map_or(vec![Self::Docker, Self::Podman], |engine| vec![engine]);
        Ok(engines.into_iter().map(|engine| async move { (engine, engine.answers().await) }).collect())
    }

    fn named() -> Result<Option<Self>> {
        match std::env::var(PROVIDER_VARIABLE).unwrap_or_default().as_str() {
            "" => Ok(None),
            "docker" => Ok(Some(Self::Docker)),
            "podman" => Ok(Some(Self::Podman)),
            value => Err(Error::Usage(t!("engine-unknown", variable = PROVIDER_VARIABLE, value))),
        }
    }

    async fn answers(self) -> std::result::Result<(), String> {
        let (_, version) = tokio::try_join!(self.ask(&["ps", "--quiet"]), self.ask(&["--version"]))?;
        // Podman may be installed as `docker`. Behind a link it even says "docker version", with a small d.
        let own_name = match self {
            Self::Docker => "Docker",
            Self::Podman => "podman",
        };
        if version.starts_with(own_name) {
            Ok(())
        } else {
            Err(t!("engine-is-another", engine = self, version = version.trim()))
        }
    }

    /// A question that may be the one to wake it.
    async fn ask(self, arguments: &[&str]) -> std::result::Result<String, String> {
        let (began, mut limit) = (Instant::now(), ANSWER_LIMIT);
        loop {
            let answer = try_run(&mut self.command(arguments), limit).await;
            let is_waking =
                |why: &String| SIGNS_OF_WAKING.iter().any(|sign| why.to_lowercase().contains(sign));
            limit = ANSWER_LIMIT.saturating_sub(began.elapsed() + WAKING_PAUSE);
            if limit < 2 * WAKING_PAUSE || !answer.as_ref().is_err_and(is_waking) {
                return answer;
            }
            tokio::time::sleep(WAKING_PAUSE).await;
        }
    }

    pub(super) async fn info(self) -> EngineInfo {
        let (format, read): (_, fn(&_) -> _) = match self {
            Self::Docker => ("{{json .}}", EngineInfo::of_docker),
            Self::Podman => ("json", EngineInfo::of_podman),
        };
        let printed = self.ask(&["info", "--format", format]).await.unwrap_or_default();
        read(&serde_json::from_str(&printed).unwrap_or_default())
    }

    pub async fn containers(self, cluster: &str) -> Result<Vec<NodeContainer>> {
        let filter = format!("label=io.x-k8s.kind.cluster={cluster}");
        let printed = self
            .ask(&["ps", "--all", "--filter", &filter, "--format", "{{.Names}} {{.Status}}"])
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

    /// Runs a shell script in a node.
    pub(super) async fn on_node(
        self,
        node: &str,
        script: &str,
        arguments: &[&str],
        limit: Duration,
    ) -> std::result::Result<String, String> {
        try_run(self.command(&["exec", node, "sh", "-c", script, "sh"]).args(arguments), limit).await
    }

    pub(super) fn command(self, arguments: &[&str]) -> Command {
        let mut command = command(self.program());
        command.args(arguments);
        command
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
}
