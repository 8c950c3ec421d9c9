//! A kind cluster on Docker or Podman.

mod create;
mod engine;
mod error;
mod failure;
mod image;
mod info;
mod inside;
mod kindnet;
mod logs;
mod node_shell;
mod preload;
mod ready;
mod store;
mod walls;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio::process::Command;

pub use engine::Engine;
use engine::NodeContainerState;
pub use error::KindError;
pub use image::Image;
pub use inside::NodeProcesses;
pub use store::scratch_file;

use super::kubeconfig::ClusterAccess;
use super::paths::ADMIN_KUBECONFIG;
use super::{ClusterError, ClusterState, tools};
use crate::kube::Api;
use crate::model::workload::Program;
use crate::snapshot::Version;
use crate::support::error::Result;
use crate::support::files;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::process::{command, on_path, run};

/// kind's own image of the release on which the course was measured.
pub const DEFAULT_IMAGE: &str =
    "kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48";
/// From this release on, the kubelet refuses to start on cgroup v1.
const NEEDS_CGROUP_V2: Version = Version::v1(35);
const DELETE_LIMIT: Duration = Duration::from_mins(3);
const CONFIG_FILE: &str = "kind.json";
const LOG_FILE: &str = "kind.log";
const PODMAN_FILE: &str = "kind-podman.conf";
/// What it keeps in the cluster's folder.
pub(super) const FILES: [&str; 3] = [CONFIG_FILE, LOG_FILE, PODMAN_FILE];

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
        let kind = Self::on_any_engine(image, meter).await?;
        let release = kind.release(meter).await?;
        if let Some(release) = release.filter(|release| *release >= NEEDS_CGROUP_V2)
            && kind.engine.info().await.has_cgroup_v1
        {
            return Err(KindError::CgroupV1 { engine: kind.engine.to_string(), release }.into());
        }
        kind.obtain_node_image(meter).await?;
        tools::kind_for(release, meter).await?;
        // Another node image may have it inside.
        if Image::new(&kind.image).is_kinds_own() {
            kind.engine.obtain(&course_image(), meter).await?;
        }
        Ok(kind)
    }

    pub async fn on_any_engine(image: Option<&str>, meter: &Meter) -> Result<Self> {
        let engine = Engine::detect_aloud(meter).await?;
        Ok(Self { engine, image: image.unwrap_or(DEFAULT_IMAGE).to_owned() })
    }

    /// Gives the name by which the engine knows it. kind would retry for ten seconds before it said no.
    pub async fn obtain_node_image(&self, meter: &Meter) -> Result<Image> {
        self.engine.obtain(&Image::new(&self.image), meter).await.map_err(|error| match error {
            KindError::NoImage { detail, .. } => {
                ClusterError::NoNodeImage { image: self.image.clone(), detail }.into()
            }
            other => other.into(),
        })
    }

    /// The node image's Kubernetes. It is pulled only if its tag does not tell.
    async fn release(&self, meter: &Meter) -> Result<Option<Version>> {
        match tools::tagged_release(&self.image) {
            Some(release) => Ok(Some(release)),
            None => Ok(self.engine.node_image_contents(&self.obtain_node_image(meter).await?).await.release),
        }
    }

    /// The node image, as the engine knows it.
    pub async fn image_reference(&self) -> String {
        let image = Image::new(&self.image);
        self.engine.find(&image).await.unwrap_or(image).to_string()
    }

    /// Leaves the administrator's kubeconfig in `folder`.
    pub async fn create(&self, name: &str, folder: &Path, meter: &Meter) -> Result<()> {
        // What has the name is this home's earlier cluster, whose record was lost.
        self.delete(name, folder, meter).await?;
        meter.note(&t!("kind-making", name, engine = self.engine));
        let program = &tools::kind_for(self.release(meter).await?, meter).await?;
        create::Creation { kind: self, program, name, folder }.run(meter).await?;
        // For pods that are made before any task. A task's start tries again, and says what is wrong.
        if self.engine.find(&course_image()).await.is_some() {
            let containers = self.engine.containers(name).await?;
            let nodes: Vec<&str> = containers.iter().map(|container| container.name.as_str()).collect();
            let _ = self.engine.preload(&course_image(), &nodes, meter).await;
        }
        Ok(())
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
        ready::wait(self.engine, access, &self.start_nodes(name, meter).await?, meter).await
    }

    /// Gives the time at which each was started.
    pub async fn start_nodes(&self, name: &str, meter: &Meter) -> Result<BTreeMap<String, Timestamp>> {
        let mut started = BTreeMap::new();
        for container in self.engine.containers(name).await? {
            if container.state != NodeContainerState::Running {
                meter.stage(&t!("kind-restarting", name));
                self.engine.start(&container).await?;
            }
            started.insert(container.name.clone(), self.engine.started_at(&container).await?);
        }
        Ok(started)
    }

    pub async fn stop(&self, name: &str, meter: &Meter) -> Result<()> {
        let containers = self.engine.containers(name).await?;
        meter.stage(&t!("kind-stopping", name));
        let running = containers.iter().filter(|container| container.state != NodeContainerState::Stopped);
        try_join_all(running.map(|container| self.engine.stop(container))).await.map(drop)
    }

    pub async fn delete(&self, name: &str, folder: &Path, meter: &Meter) -> Result<()> {
        // An engine that is gone for good must not tie this home to it.
        if on_path(self.engine.program()).is_none() {
            meter.warn(&t!("kind-engine-gone", engine = self.engine, name));
        } else if !self.engine.containers(name).await?.is_empty() {
            let program = tools::kind(meter).await?;
            meter.stage(&t!("kind-deleting", name));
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

/// That of the course's programs, and of the pods that checks make.
pub fn course_image() -> Image {
    Image::new(Program::image())
}
