//! Connects to a recorded cluster, and finds out why when that fails.

use std::pin::pin;
use std::time::Duration;

use super::Condition;
use super::kubeconfig::Access;
use super::record::{Provider, Record};
use crate::source::Api;
use crate::support::error::{Error, Result};
use crate::support::meter::Meter;
use crate::support::time::Deadline;

/// An API server on this machine answers well within this, so the engine is rarely asked.
const HEAD_START: Duration = Duration::from_millis(500);
const BOOT_LIMIT: Duration = Duration::from_secs(120);

pub(super) enum Reached {
    Up(Api),
    Stopped,
    Deleted,
}

pub(super) async fn connect(access: &Access) -> Result<Api> {
    let kubeconfig = serde_json::from_value(access.alone(None).to_value());
    Api::connect(kubeconfig.map_err(|error| Error::ClusterUnavailable {
        action: "be reached".to_owned(),
        detail: error.to_string(),
    })?)
    .await
}

pub(super) async fn reach(record: &Record, access: &Access) -> Result<Reached> {
    let Provider::Kind(kind) = &record.provider;
    let mut connecting = pin!(connect(access));
    let mut asking = pin!(async {
        tokio::time::sleep(HEAD_START).await;
        kind.condition(&record.name).await
    });
    let (failure, condition) = tokio::select! {
        connected = &mut connecting => match connected {
            Ok(api) => return Ok(Reached::Up(api)),
            Err(failure) => (Some(failure), kind.condition(&record.name).await?),
        },
        condition = &mut asking => (None, condition?),
    };
    match (condition, failure) {
        (Condition::Running, Some(failure)) => Err(failure),
        (Condition::Running, None) => connecting.await.map(Reached::Up),
        (Condition::Stopped, _) => Ok(Reached::Stopped),
        _ => Ok(Reached::Deleted),
    }
}

/// For a cluster whose parts have only just been started.
pub(super) async fn connect_when_up(access: &Access, meter: &Meter) -> Result<Api> {
    let mut deadline = Deadline::after(BOOT_LIMIT);
    loop {
        match connect(access).await {
            Err(_) if deadline.pause().await => meter.stage("Waiting for the API server"),
            outcome => return outcome,
        }
    }
}
