//! `doctor`: the machine's health and the cluster's. It changes neither.

mod cache;
mod machine;
mod proxy;

use std::path::Path;

use k8s_openapi::api::core::v1::Node;
use serde::Serialize;

use crate::cluster::{self, Damaged, Scope, TargetCluster};
use crate::diagnosis::metrics::Metrics;
use crate::diagnosis::range_stream::{RangeStream, Remark};
use crate::kube::Api;
use crate::snapshot::{Object, Version, is_node_ready};
use crate::support::error::{Error, Exit, Result};
use crate::support::files::read_input;
use crate::support::home::Home;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::text::decode;

/// An API server's metrics take 3 MB, and a few times that with many custom resources.
const METRICS_LIMIT_MIB: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DoctorStatus {
    Ok,
    Note,
    Warning,
    Problem,
    NotChecked,
}

#[derive(Debug, Serialize)]
pub struct DoctorCheck {
    pub id: &'static str,
    pub status: DoctorStatus,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
}

impl DoctorCheck {
    fn new(id: &'static str, status: DoctorStatus, message: impl Into<String>) -> Self {
        Self { id, status, message: message.into(), fix: None }
    }

    fn mend(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Checkup {
    pub context: Option<String>,
    pub checks: Vec<DoctorCheck>,
    pub range_stream: RangeStream,
    /// There is a cluster to look at, and it could not be.
    #[serde(skip)]
    unreachable: bool,
}

impl Checkup {
    /// `found` is the damage to it, if it is this home's.
    async fn look_at(
        &mut self,
        target: &TargetCluster,
        found: Result<Option<Damaged>>,
        home: &Home,
        server: &mut Option<Version>,
    ) -> DoctorCheck {
        let problem = |found: Damaged| {
            DoctorCheck::new("cluster", DoctorStatus::Problem, found.causes()).mend(found.advice())
        };
        let reached = match found {
            Ok(Some(found)) if found.damage.iter().any(cluster::silences_the_api) => return problem(found),
            Ok(found) => target.connect(home).await.map(|api| (api, found)),
            Err(error) => Err(error),
        };
        match reached {
            Ok((api, found)) => {
                *server = Some(api.version);
                self.range_stream = live_range_stream(&api, target.etcd_version(&api)).await;
                match found.filter(|found| !found.damage.is_empty()) {
                    Some(found) => problem(found),
                    None => nodes(target, &api).await,
                }
            }
            Err(error) => {
                self.unreachable = true;
                DoctorCheck::new("cluster", DoctorStatus::NotChecked, error.to_string())
            }
        }
    }

    /// A cluster that does not use RangeStream is not at fault.
    pub fn exit(&self) -> Exit {
        if self.checks.iter().any(|check| check.status == DoctorStatus::Problem) {
            Exit::NotSolved
        } else if self.unreachable {
            Exit::CouldNotCheck
        } else {
            Exit::Passed
        }
    }
}

/// `scope` tells what the tasks on this home's cluster own.
pub async fn examine(
    context: Option<&str>,
    home: &Home,
    scope: &dyn Fn(&str) -> Scope,
    meter: &Meter,
) -> Result<Checkup> {
    let mut checkup = Checkup::default();
    let mut server = None;
    let check = match TargetCluster::find(context, home, meter) {
        Err(error) if context.is_some() => return Err(error),
        Err(error) => DoctorCheck::new("cluster", DoctorStatus::Problem, error.to_string()),
        Ok(None) => DoctorCheck::new("cluster", DoctorStatus::NotChecked, t!("doctor-cluster-none"))
            .mend(t!("doctor-cluster-none-fix")),
        Ok(Some(target)) => {
            checkup.context = Some(target.context.clone());
            let is_up = target.is_this_homes_and_up(home).await;
            let found = if is_up { cluster::damage_of(home, scope, meter).await.map(Some) } else { Ok(None) };
            checkup.look_at(&target, found, home, &mut server).await
        }
    };
    if server.is_none() {
        checkup.range_stream.unseen.push(Remark { code: "cluster", message: t!("doctor-stream-no-cluster") });
    }
    checkup.checks = machine::examine(server).await;
    checkup.checks.push(check);
    Ok(checkup)
}

/// The metrics may be another machine's, so this one is not looked at. `-` is standard input.
pub fn examine_saved(path: &Path) -> Result<Checkup> {
    let bad = |problem: String| Error::BadFile { file: path.display().to_string(), problem };
    let bytes = read_input(path, METRICS_LIMIT_MIB).map_err(bad)?;
    let metrics = decode(&bytes).and_then(|text| Metrics::parse(&text)).map_err(bad)?;
    Ok(Checkup { range_stream: RangeStream::judge(metrics), ..Checkup::default() })
}

pub async fn live_range_stream(api: &Api, etcd_version: impl Future<Output = Option<String>>) -> RangeStream {
    let (text, etcd) = tokio::join!(api.text("/metrics"), etcd_version);
    let parsed = text.map_err(|error| error.to_string()).and_then(|text| Metrics::parse(&text));
    let mut found = RangeStream::judge(Metrics {
        kubernetes: Some(api.release.clone()),
        etcd,
        ..parsed.clone().unwrap_or_default()
    });
    if let Err(why) = parsed {
        found
            .unseen
            .insert(0, Remark { code: "metrics", message: t!("doctor-stream-no-metrics", problem = why) });
    }
    found
}

async fn nodes(target: &TargetCluster, api: &Api) -> DoctorCheck {
    let (context, release) = (&target.context, &api.release);
    let nodes = match Api::list(api.all::<Node>()).await {
        Ok(nodes) => nodes,
        Err(error) => {
            return DoctorCheck::new(
                "cluster",
                DoctorStatus::NotChecked,
                t!("doctor-nodes-unseen", context, release, problem = error.to_string()),
            );
        }
    };
    let down: Vec<&str> = nodes.iter().filter(|node| !is_node_ready(node)).map(Object::name).collect();
    match down.first() {
        None => DoctorCheck::new(
            "cluster",
            DoctorStatus::Ok,
            t!("doctor-nodes-ready", context, release, count = nodes.len()),
        ),
        Some(first) => DoctorCheck::new(
            "cluster",
            DoctorStatus::Problem,
            t!("doctor-nodes-down", context, release, down = down.len(), total = nodes.len()),
        )
        .mend(t!("doctor-nodes-fix", node = first)),
    }
}
