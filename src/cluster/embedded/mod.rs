//! A real control plane made of plain processes, with simulated nodes. It needs no engine and no root.

pub mod control_plane;
mod credentials;
mod flags;

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::daemon::Daemon;
use super::download::{DownloadError, Package, pins};
use super::kubeconfig::{ClusterAccess, KubeconfigEntry};
use super::{ClusterState, simulation};
use crate::kube::Api;
use crate::snapshot::Version;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::platform::Platform;
use crate::support::process::{command, try_run};
use control_plane::{ControlPlane, free_port, is_port_free, parts};
pub(super) use credentials::has_our_keys;

/// The first is the default.
pub const RELEASES: [(Version, Package); 2] =
    [(Version::v1(34), pins::CONTROL_PLANE_1_34), (Version::v1(30), pins::CONTROL_PLANE_1_30)];

/// What it keeps in the cluster's folder.
pub(super) fn files() -> impl Iterator<Item = &'static str> {
    flags::FILES.into_iter().chain(credentials::files())
}

/// `instead_of_kind` is why kind cannot be used, if that is why this cluster is wanted.
pub(super) fn require_embedded(platform: Platform, instead_of_kind: Option<&str>) -> Result<()> {
    match instead_of_kind {
        _ if platform.has_embedded_cluster() => Ok(()),
        Some(why) => Err(DownloadError::NoKindEither { platform, why: why.to_owned() }.into()),
        None => Err(DownloadError::NoEmbeddedCluster { platform }.into()),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Embedded {
    pub kubernetes: Version,
    pub port: u16,
}

impl Embedded {
    /// Downloads what is missing, and makes nothing yet.
    pub async fn prepare(kubernetes: Option<Version>, folder: &Path, meter: &Meter) -> Result<Self> {
        let mut embedded = Self { kubernetes: kubernetes.unwrap_or(RELEASES[0].0), port: 0 };
        embedded.control_plane(folder, meter).await?;
        embedded.port = free_port(folder)?;
        Ok(embedded)
    }

    pub async fn create(&self, folder: &Path, meter: &Meter) -> Result<Api> {
        self.control_plane(folder, meter).await?.prepare()?;
        self.start(folder, meter).await
    }

    pub fn condition(folder: &Path) -> ClusterState {
        if parts(folder).iter().chain([&simulation::daemon(folder)]).all(Daemon::is_running) {
            ClusterState::Running
        } else if folder.join("etcd").is_dir() {
            ClusterState::Stopped
        } else {
            ClusterState::Deleted
        }
    }

    /// True if something else has taken the port, so that the cluster had to move.
    pub fn secure_port(&mut self, folder: &Path) -> Result<bool> {
        let [_, api_server, ..] = parts(folder);
        if api_server.is_running() || is_port_free(self.port) {
            return Ok(false);
        }
        simulation::daemon(folder).kill()?;
        self.port = free_port(folder)?;
        Ok(true)
    }

    /// For a copy, whose original has the port even while it is stopped.
    pub fn leave_port(&mut self, folder: &Path) -> Result<()> {
        let _held = std::net::TcpListener::bind((std::net::Ipv4Addr::LOCALHOST, self.port));
        self.port = free_port(folder)?;
        Ok(())
    }

    pub async fn start(&self, folder: &Path, meter: &Meter) -> Result<Api> {
        let control_plane = self.control_plane(folder, meter).await?;
        meter.stage(&t!("cluster-note-starting", release = self.kubernetes.to_string()));
        let api = control_plane.start().await?;
        simulation::register_standard_nodes(&api).await?;
        simulation::ensure_running(folder)?;
        Ok(api)
    }

    pub fn access(&self, folder: &Path, name: &str) -> Result<ClusterAccess> {
        let mut access = credentials::access(folder, name, self.port)?;
        if let Some(token_file) = folder.join(credentials::TOKEN_FILE).to_str() {
            access.shared.user = KubeconfigEntry::New(json!({"tokenFile": token_file}));
        }
        Ok(access)
    }

    /// The API server does not tell it.
    pub async fn etcd_version() -> Option<String> {
        let printed = try_run(
            command(pins::ETCD.cached()?.join("etcd")).arg("--version").env_clear(),
            Duration::from_secs(5),
        )
        .await
        .ok()?;
        Some(printed.lines().next()?.rsplit(' ').next()?.to_owned())
    }

    async fn control_plane(&self, folder: &Path, meter: &Meter) -> Result<ControlPlane> {
        require_embedded(Platform::CURRENT, None)?;
        let release =
            RELEASES.iter().find(|(version, _)| *version == self.kubernetes).map(|(_, package)| *package);
        let release = release.ok_or_else(|| {
            Error::Usage(t!("cluster-error-not-pinned", release = self.kubernetes.to_string()))
        })?;
        Ok(ControlPlane {
            programs: release.ensure(meter).await?,
            etcd: pins::ETCD.ensure(meter).await?.join("etcd"),
            folder: folder.to_owned(),
            port: self.port,
            controller_flags: Vec::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Platform, require_embedded};

    #[test]
    fn a_platform_without_it_is_told_the_way_forward_in_one_sentence() {
        assert!(require_embedded(Platform::LINUX_X86_64, Some("no engine")).is_ok());
        for platform in [Platform::MACOS_ARM, Platform::MACOS_X86_64, Platform::LINUX_ARM] {
            for why in [None, Some("no engine answers")] {
                let error = require_embedded(platform, why).unwrap_err();
                let said = error.to_string();
                for part in [&platform.to_string(), "Colima", "--context", why.unwrap_or("--cluster kind")] {
                    assert!(said.contains(part), "{said}");
                }
                assert_eq!((error.code(), said.matches('.').count()), ("no-build", 1), "{said}");
            }
        }
    }
}
