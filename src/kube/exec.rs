//! Runs a command in a pod.

use std::time::Duration;

use k8s_openapi::api::core::v1::Pod;
use kube::api::AttachParams;
use tokio::io::{AsyncRead, AsyncReadExt};

use super::Api;
use crate::snapshot::Object;
use crate::support::error::root_cause;
use crate::support::language::t;

const EXEC_LIMIT: Duration = Duration::from_secs(30);
const OUTPUT_LIMIT: u64 = 4096;

#[derive(Debug)]
pub struct Ran {
    pub succeeded: bool,
    /// `None` if the runtime did not tell it.
    pub code: Option<u8>,
    pub stdout: String,
    pub stderr: String,
}

impl Api {
    /// Runs in the pod's first container. The error says why the command did not run at all.
    pub async fn exec(&self, pod: &Pod, command: &[&str]) -> Result<Ran, String> {
        self.exec_in(pod, None, command).await
    }

    /// The same, in the container that is named, if one is.
    pub async fn exec_in(&self, pod: &Pod, container: Option<&str>, command: &[&str]) -> Result<Ran, String> {
        let first = || Some(pod.spec.as_ref()?.containers.first()?.name.as_str());
        let container = container.or_else(first).map(str::to_owned);
        let run = async {
            let (pods, options) = (
                kube::Api::<Pod>::namespaced(self.upgrading.clone(), pod.namespace()),
                AttachParams { container, ..AttachParams::default() },
            );
            let mut process = pods
                .exec(pod.name(), command.to_vec(), &options)
                .await
                .map_err(|error| root_cause(&error))?;
            let status = process.take_status();
            let (stdout, stderr) = tokio::join!(read(process.stdout()), read(process.stderr()));
            let status =
                status.ok_or_else(|| t!("cause-no-status"))?.await.ok_or_else(|| t!("cause-dropped"))?;
            let succeeded = status.status.as_deref() == Some("Success");
            if succeeded || status.reason.as_deref() == Some("NonZeroExitCode") {
                let mut causes = status.details.iter().flat_map(|details| details.causes.iter().flatten());
                let told = causes.find(|cause| cause.reason.as_deref() == Some("ExitCode"));
                let code =
                    told.and_then(|cause| cause.message.as_ref()?.parse().ok()).or(succeeded.then_some(0));
                Ok(Ran { succeeded, code, stdout, stderr })
            } else {
                Err(status.message.unwrap_or_default())
            }
        };
        tokio::time::timeout(EXEC_LIMIT, Box::pin(run))
            .await
            .map_err(|_| t!("cause-no-answer", seconds = EXEC_LIMIT.as_secs()))?
    }
}

/// Keeps the beginning, and reads on so that the command can finish.
async fn read(stream: Option<impl AsyncRead + Unpin>) -> String {
    let mut kept = Vec::new();
    if let Some(mut stream) = stream
        && (&mut stream).take(OUTPUT_LIMIT).read_to_end(&mut kept).await.is_ok()
    {
        let _ = tokio::io::copy(&mut stream, &mut tokio::io::sink()).await;
    }
    String::from_utf8_lossy(&kept).into_owned()
}
