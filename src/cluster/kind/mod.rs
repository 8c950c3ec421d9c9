//! A kind cluster on Docker or Podman.

mod create;
mod engine;
mod inside;
mod ready;
mod rootless;
mod walls;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use tokio::process::Command;

pub use engine::Engine;
use engine::NodeContainerState;
pub use inside::NodeProcesses;

use super::kubeconfig::ClusterAccess;
use super::paths::ADMIN_KUBECONFIG;
use super::{ClusterState, tools};
use crate::kube::Api;
use crate::snapshot::Version;
use crate::support::error::Result;
use crate::support::files;
use crate::support::meter::Meter;
use crate::support::process::{command, on_path, run};

/// kind's own image of the release on which the course was measured.
const DEFAULT_IMAGE: &str =
    "kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48";
const DELETE_LIMIT: Duration = Duration::from_mins(3);
const CONFIG_FILE: &str = "kind.json";
const LOG_FILE: &str = "kind.log";
/// What it keeps in the cluster's folder.
pub(super) const FILES: [&str; 2] = [CONFIG_FILE, LOG_FILE];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KindCluster {
    pub engine: Engine,
    pub image: String,
}

impl KindCluster {
    /// That of the default image.
    pub const RELEASE: Version = Version::v1(34);

    /// Everything that can fail quickly, before anything is made.
    pub async fn prepare(image: Option<&str>, meter: &Meter) -> Result<Self> {
        let image = image.unwrap_or(DEFAULT_IMAGE).to_owned();
        let kind = Self { engine: Engine::detect().await?, image };
        kind.engine.ensure_image(&kind.image, meter).await?;
        kind.program(meter).await?;
        Ok(kind)
    }

    /// A kind that can make a cluster of this image.
    async fn program(&self, meter: &Meter) -> Result<PathBuf> {
        tools::kind_for(
            tools::release_of(self.engine.program(), &self.image, &self.image_reference()).await,
            meter,
        )
        .await
    }

    pub fn image_reference(&self) -> String {
        engine::qualified(&self.image)
    }

    /// Leaves the administrator's kubeconfig in `folder`.
    pub async fn create(&self, name: &str, folder: &Path, meter: &Meter) -> Result<()> {
        // What has the name is this home's earlier cluster, whose record was lost.
        self.delete(name, folder, meter).await?;
        meter.note(&format!(
            "Making kind cluster {name} on {}. This takes about a minute, once.",
            self.engine
        ));
        create::Creation { kind: self, program: &self.program(meter).await?, name, folder }.run(meter).await
    }

    pub async fn condition(&self, name: &str) -> Result<ClusterState> {
        let containers = self.engine.containers(name).await?;
        // The workers are nothing without it.
        let has_control_plane = containers.iter().any(|container| container.name.ends_with("-control-plane"));
        Ok(if !has_control_plane {
            ClusterState::Deleted
        } else if containers.iter().all(|container| container.state == NodeContainerState::Running) {
            ClusterState::Running
        } else {
            ClusterState::Stopped
        })
    }

    /// Starts the nodes that are stopped, and waits until all can carry traffic.
    pub async fn start(&self, name: &str, access: &ClusterAccess, meter: &Meter) -> Result<Api> {
        let mut started = BTreeMap::new();
        for container in self.engine.containers(name).await? {
            if container.state != NodeContainerState::Running {
                meter.stage(&format!("Starting cluster {name} again"));
                self.engine.start(&container).await?;
            }
            started.insert(container.name.clone(), self.engine.started_at(&container).await?);
        }
        ready::wait(access, &started, meter).await
    }

    pub async fn stop(&self, name: &str, meter: &Meter) -> Result<()> {
        let containers = self.engine.containers(name).await?;
        meter.stage(&format!("Stopping cluster {name}"));
        let running = containers.iter().filter(|container| container.state != NodeContainerState::Stopped);
        try_join_all(running.map(|container| self.engine.stop(container))).await.map(drop)
    }

    pub async fn delete(&self, name: &str, folder: &Path, meter: &Meter) -> Result<()> {
        // An engine that is gone for good must not tie this home to it.
        if on_path(self.engine.program()).is_none() {
            meter.warn(&format!(
                "{} is not on PATH, so the containers of cluster {name} are left, if it still has them.",
                self.engine
            ));
        } else if !self.engine.containers(name).await?.is_empty() {
            let program = tools::kind(meter).await?;
            meter.stage(&format!("Deleting kind cluster {name}"));
            // An interrupted kind may have left its lock on this file.
            files::remove(&folder.join(ADMIN_KUBECONFIG).with_added_extension("lock"))?;
            run(&mut self.command(&program, "delete", name, folder), DELETE_LIMIT).await?;
        }
        Ok(())
    }

    /// For a home that has lost its record, and with it the engine's name.
    pub async fn delete_unrecorded(name: &str, folder: &Path, meter: &Meter) -> Result<()> {
        for engine in Engine::answering().await {
            Self { engine, image: String::new() }.delete(name, folder, meter).await?;
        }
        Ok(())
    }

    /// kind gets a kubeconfig of its own, so that it never touches the user's. By flag, since it would split a
    /// variable at a colon.
    fn command(&self, program: &Path, verb: &str, name: &str, folder: &Path) -> Command {
        let mut kind = command(program);
        kind.env(engine::PROVIDER_VARIABLE, self.engine.program())
            .envs(crate::support::proxy::exemptions_for_nodes())
            .args([verb, "cluster", "--name", name, "--kubeconfig"])
            .arg(folder.join(ADMIN_KUBECONFIG));
        kind
    }
}
