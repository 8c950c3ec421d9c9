//! Docker or Podman.

use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio::process::Command;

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
pub struct Container {
    pub name: String,
    pub running: bool,
}

impl Engine {
    pub fn program(self) -> &'static str {
        match self {
            Self::Docker => "docker",
            Self::Podman => "podman",
        }
    }

    /// The one that kind's own variable names, or else the first that answers.
    pub async fn detect() -> Result<Self> {
        let none = |detail| Error::NoEngine { detail };
        let engine = match std::env::var(PROVIDER_VARIABLE).unwrap_or_default().as_str() {
            "docker" => Self::Docker,
            "podman" => Self::Podman,
            "" => {
                return match tokio::join!(Self::Docker.answers(), Self::Podman.answers()) {
                    (Ok(()), _) => Ok(Self::Docker),
                    (_, Ok(())) => Ok(Self::Podman),
                    (Err(docker), Err(podman)) => Err(none(format!("docker: {docker}; podman: {podman}"))),
                };
            }
            other => {
                return Err(Error::Usage(format!(
                    "{PROVIDER_VARIABLE} is `{other}`. Set it to docker or podman, or unset it."
                )));
            }
        };
        engine
            .answers()
            .await
            .map(|()| engine)
            .map_err(|why| none(format!("{PROVIDER_VARIABLE} asks for {}: {why}", engine.program())))
    }

    async fn answers(self) -> std::result::Result<(), String> {
        let (mut list, mut version) = (self.command(&["ps", "--quiet"]), self.command(&["--version"]));
        let (_, version) =
            tokio::try_join!(try_run(&mut list, ANSWER_LIMIT), try_run(&mut version, ANSWER_LIMIT))?;
        // Some systems install Podman under the name `docker`, which kind must not take for Docker.
        if version.to_lowercase().starts_with(self.program()) {
            Ok(())
        } else {
            Err(format!("it is {}", version.trim()))
        }
    }

    pub async fn containers(self, cluster: &str) -> Result<Vec<Container>> {
        let filter = format!("label=io.x-k8s.kind.cluster={cluster}");
        let mut list =
            self.command(&["ps", "--all", "--filter", &filter, "--format", "{{.Names}} {{.Status}}"]);
        let printed = try_run(&mut list, ANSWER_LIMIT)
            .await
            .map_err(|detail| Error::EngineStopped { engine: self.to_string(), detail })?;
        let container = |line: &str| {
            let (name, status) = line.split_once(' ')?;
            Some(Container { name: name.to_owned(), running: status.starts_with("Up") })
        };
        Ok(printed.lines().filter_map(container).collect())
    }

    pub async fn start(self, container: &Container) -> Result<()> {
        run(&mut self.command(&["start", &container.name]), WORK_LIMIT).await.map(drop)
    }

    pub async fn stop(self, container: &Container) -> Result<()> {
        run(&mut self.command(&["stop", &container.name]), WORK_LIMIT).await.map(drop)
    }

    /// By the engine's clock, which is also the node's.
    pub async fn started_at(self, container: &Container) -> Result<Timestamp> {
        let printed = run(
            &mut self.command(&["inspect", "--format", "{{json .State.StartedAt}}", &container.name]),
            WORK_LIMIT,
        )
        .await?;
        Ok(printed.trim().trim_matches('"').parse().unwrap_or_default())
    }

    /// Whether kind's network has IPv6; `None` until kind has made it.
    pub async fn network_has_ipv6(self) -> Option<bool> {
        let (variable, format) = match self {
            Self::Docker => ("KIND_EXPERIMENTAL_DOCKER_NETWORK", "{{.EnableIPv6}}"),
            Self::Podman => ("KIND_EXPERIMENTAL_PODMAN_NETWORK", "{{.IPv6Enabled}}"),
        };
        let network =
            std::env::var(variable).ok().filter(|name| !name.is_empty()).unwrap_or_else(|| "kind".to_owned());
        try_run(&mut self.command(&["network", "inspect", "--format", format, &network]), WORK_LIMIT)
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
        let missing = |detail| Error::NoNodeImage { image: image.to_owned(), detail };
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
fn qualified(image: &str) -> String {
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
