//! etcd, the API server and the two controllers, as background processes in one folder.

use std::net::{Ipv4Addr, TcpListener};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{credentials, flags};
use crate::cluster::ClusterError;
use crate::cluster::daemon::Daemon;
use crate::cluster::kubeconfig::ClusterAccess;
use crate::cluster::paths::ADMIN_KUBECONFIG;
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::language::t;
use crate::support::text::sha256;
use crate::support::time::Deadline;

/// Below the ports that outgoing connections take, so that a stopped cluster finds its own free.
const PORTS: Range<u16> = 20_000..32_000;
const BOOT_LIMIT: Duration = Duration::from_mins(2);
const PULSE: Duration = Duration::from_millis(20);

pub struct ControlPlane {
    pub folder: PathBuf,
    /// The folder of the three Kubernetes programs.
    pub programs: PathBuf,
    pub etcd: PathBuf,
    pub port: u16,
    /// Added to the controller manager's.
    pub controller_flags: Vec<String>,
}

/// In the order in which they start.
pub fn parts(folder: &Path) -> [Daemon; 4] {
    let part = |name| Daemon::new(folder, name);
    // It reclaims a `hostPath` volume under a `/tmp/` by deleting that folder where it runs, which is the user's machine.
    [
        part("etcd"),
        part("kube-apiserver"),
        part("kube-controller-manager").unable_to_delete(),
        part("kube-scheduler"),
    ]
}

pub fn is_port_free(port: u16) -> bool {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok()
}

/// The search begins at a place that follows from the folder, so that homes rarely want the same port.
pub fn free_port(folder: &Path) -> Result<u16> {
    let first =
        usize::from_str_radix(&sha256(folder.as_os_str().as_encoded_bytes())[..6], 16).unwrap_or_default();
    let found = PORTS.cycle().skip(first % PORTS.len()).take(PORTS.len()).find(|port| is_port_free(*port));
    found.ok_or_else(|| Error::ClusterUnavailable {
        action: t!("request-start"),
        detail: t!("cluster-detail-no-port"),
    })
}

impl ControlPlane {
    pub fn prepare(&self) -> Result<()> {
        files::create_private_dir(&self.folder)?;
        files::write(&self.folder.join(flags::EGRESS_FILE), flags::egress())?;
        credentials::create(&self.folder)
    }

    /// Starts the parts that are not running.
    pub async fn start(&self) -> Result<Api> {
        let mut found_running: Vec<_> = parts(&self.folder).into_iter().filter(Daemon::is_running).collect();
        loop {
            match self.start_missing().await {
                // One that was killed a moment ago looks alive until the kernel has freed its memory.
                Err(error)
                    if let Some(&ClusterError::PartExited { part, .. }) = error.downcast_ref()
                        && found_running.iter().any(|found| found.name == part) =>
                {
                    found_running.retain(|found| found.name != part);
                }
                outcome => return outcome,
            }
        }
    }

    async fn start_missing(&self) -> Result<Api> {
        let [etcd, api_server, controllers, scheduler] = &parts(&self.folder);
        let access = credentials::access(&self.folder, "admin", self.port)?;
        access.save_alone(&self.folder.join(ADMIN_KUBECONFIG), None)?;
        let start = |part: &Daemon, flags: &[String]| {
            if part.is_running() { Ok(()) } else { part.start(&self.programs.join(part.name), flags) }
        };

        if !(etcd.is_running() && api_server.is_running()) {
            // Having lost their watches, they would wait up to 30 s before they tried again.
            controllers.kill()?;
            scheduler.kill()?;
        }
        if !etcd.is_running() {
            // Without etcd it dials ever more rarely, or, if it has only just started, soon gives up.
            api_server.kill()?;
            // After a kill, etcd takes its own old sockets for somebody else's.
            [flags::ETCD_SOCKET, flags::PEER_SOCKET]
                .iter()
                .try_for_each(|socket| files::remove(&self.folder.join(socket)))?;
            etcd.start(&self.etcd, &flags::etcd())?;
        }
        wait(&[etcd], async || Ok(self.folder.join(flags::ETCD_SOCKET).exists().then_some(()))).await?;
        start(api_server, &flags::api_server(self.port))?;
        let api = wait(&[etcd, api_server], async || ready_api(&access).await.map(Some)).await?;
        start(controllers, &[flags::controller_manager(), self.controller_flags.clone()].concat())?;
        start(scheduler, &flags::scheduler())?;
        Ok(api)
    }
}

async fn ready_api(access: &ClusterAccess) -> Result<Api> {
    let api = access.connect().await?;
    api.text("/readyz").await?;
    Ok(api)
}

/// Gives up at once if one of `needed` exits, even while an attempt hangs.
async fn wait<T>(needed: &[&Daemon], attempt: impl AsyncFn() -> Result<Option<T>>) -> Result<T> {
    let trying = async {
        let mut deadline = Deadline::after(BOOT_LIMIT);
        loop {
            let advice = match attempt().await {
                Ok(Some(done)) => return Ok(done),
                Ok(None) => t!("cluster-advice-log"),
                Err(error) => error.to_string(),
            };
            if !deadline.pause().await {
                let what = t!("cluster-awaited-start", part = needed.last().map_or("", |part| part.name));
                return Err(Error::Timeout { what, advice });
            }
        }
    };
    tokio::select! {
        outcome = trying => outcome,
        dead = first_to_exit(needed) => Err(dead.exited()),
    }
}

async fn first_to_exit<'a>(parts: &[&'a Daemon]) -> &'a Daemon {
    loop {
        if let Some(dead) = parts.iter().find(|part| !part.is_running()) {
            return dead;
        }
        tokio::time::sleep(PULSE).await;
    }
}
