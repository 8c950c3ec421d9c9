//! A kind cluster on Docker or Podman.

mod create;
mod engine;
mod ready;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::process::Command;

pub use engine::Engine;

use super::{Condition, tools};
use crate::source::Api;
use crate::support::error::Result;
use crate::support::meter::Meter;
use crate::support::process::{command, run};

/// kind's own image of the release on which the course was measured.
const DEFAULT_IMAGE: &str =
    "kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48";
const DELETE_LIMIT: Duration = Duration::from_secs(180);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kind {
    pub engine: Engine,
    pub image: String,
}

impl Kind {
    /// Everything that can fail quickly, before anything is made. Gives the kind program too.
    pub async fn prepare(image: Option<&str>, meter: &Meter) -> Result<(Self, PathBuf)> {
        let kind = Self { engine: Engine::detect().await?, image: image.unwrap_or(DEFAULT_IMAGE).to_owned() };
        let program = tools::kind(meter).await?;
        kind.engine.ensure_image(&kind.image, meter).await?;
        Ok((kind, program))
    }

    /// Leaves the administrator's credentials in `kubeconfig`.
    pub async fn create(
        &self,
        program: &Path,
        name: &str,
        folder: &Path,
        kubeconfig: &Path,
        meter: &Meter,
    ) -> Result<()> {
        // The name follows from the home, so what has it is an earlier attempt of ours.
        self.delete(name, kubeconfig, meter).await?;
        meter.note(&format!(
            "Making kind cluster {name} on {}. This takes about a minute, once.",
            self.engine
        ));
        create::Creation { kind: self, program, name, folder, kubeconfig }.run(meter).await
    }

    pub async fn condition(&self, name: &str) -> Result<Condition> {
        let containers = self.engine.containers(name).await?;
        Ok(if containers.is_empty() {
            Condition::Deleted
        } else if containers.iter().all(|container| container.running) {
            Condition::Running
        } else {
            Condition::Stopped
        })
    }

    pub async fn resume(&self, name: &str) -> Result<()> {
        for container in self.engine.containers(name).await?.iter().filter(|container| !container.running) {
            self.engine.start(container).await?;
        }
        Ok(())
    }

    pub async fn wait_until_ready(&self, name: &str, api: &Api, meter: &Meter) -> Result<()> {
        let mut started = BTreeMap::new();
        for container in self.engine.containers(name).await? {
            started.insert(container.name.clone(), self.engine.started_at(&container).await?);
        }
        ready::wait(api, &started, meter).await
    }

    pub async fn delete(&self, name: &str, kubeconfig: &Path, meter: &Meter) -> Result<()> {
        if self.condition(name).await? != Condition::Deleted {
            let program = tools::kind(meter).await?;
            meter.stage(&format!("Deleting kind cluster {name}"));
            run(self.command(&program, kubeconfig).args(["delete", "cluster", "--name", name]), DELETE_LIMIT)
                .await?;
        }
        Ok(())
    }

    /// kind gets a kubeconfig of its own, so that it never touches the user's.
    fn command(&self, program: &Path, kubeconfig: &Path) -> Command {
        let mut kind = command(program);
        kind.env(engine::PROVIDER_VARIABLE, self.engine.program()).env("KUBECONFIG", kubeconfig);
        kind
    }
}
