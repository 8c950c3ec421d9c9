//! Runs the commands of an `exec` check in its pods.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::Pod;

use super::baseline::SIDE_BY_SIDE;
use crate::check::{Evidence, Reason, Status, exec};
use crate::kube::Api;
use crate::snapshot::Object;
use crate::support::time::Deadline;
use crate::task::{Check, ExecCheck};

/// `None` unless it is an `exec` check that is ready to run.
pub async fn run(api: &Api, check: &Check, evidence: Evidence<'_>) -> Option<Status> {
    let (wanted, pods) = check.exec().zip(Some(exec::pods(check, evidence)).filter(|all| !all.is_empty()))?;
    let mut deadline = Deadline::after(Duration::from_secs(wanted.within.into()));
    loop {
        let each = stream::iter(&pods).map(|pod| in_pod(api, wanted, pod, evidence));
        match each.buffered(SIDE_BY_SIDE).try_collect::<()>().await {
            Ok(()) => return Some(exec::passed(check, pods.len(), evidence)),
            Err(reason) if !deadline.pause().await => return Some(Status::Objected(reason.into())),
            Err(_) => {}
        }
    }
}

async fn in_pod(api: &Api, wanted: &ExecCheck, pod: &Pod, evidence: Evidence<'_>) -> Result<(), Reason> {
    for run in exec::runs(wanted) {
        let words: Vec<&str> = run.command.iter().map(String::as_str).collect();
        let ran = api.exec_in(pod, Some(&wanted.container), &words).await;
        let ran = ran.map_err(|detail| Reason::CommandNotRun { pod: pod.name().to_owned(), detail })?;
        if !run.accepts(ran.code, &ran.stdout) {
            return Err(run.refusal(pod, ran.code, evidence));
        }
    }
    Ok(())
}
