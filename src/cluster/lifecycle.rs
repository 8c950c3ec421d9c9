//! Makes, opens and removes a home's cluster.

use k8s_openapi::api::core::v1::Namespace;

use super::kind::Kind;
use super::kubeconfig::{self, Access};
use super::reach::{Reached, connect_when_up, reach};
use super::record::{Made, Paths, Provider, Record};
use super::{Cluster, Condition};
use crate::snapshot::Object;
use crate::source::Api;
use crate::support::error::{Error, Result};
use crate::support::files::{self, Lock};
use crate::support::home::Home;
use crate::support::meter::Meter;

/// What the user asked of a cluster that is yet to be made.
#[derive(Clone, Debug, Default)]
pub struct Wish {
    pub node_image: Option<String>,
}

pub struct Removed {
    /// `None` if there was no cluster.
    pub name: Option<String>,
    pub restored_context: Option<String>,
}

/// Reuses the cluster, restarts it or makes it, whichever it takes.
pub async fn up(home: &Home, _held: &Lock, wish: &Wish, meter: &Meter) -> Result<Cluster> {
    let Some(record) = Record::load(home, meter)? else { return create(home, wish, meter).await };
    let Provider::Kind(kind) = &record.provider;
    let Some(made) = &record.made else {
        kind.delete(&record.name, &Paths::of(home).admin_kubeconfig, meter).await?;
        return create(home, wish, meter).await;
    };
    let access = record.access(home)?;
    let api = match kind.condition(&record.name).await? {
        Condition::Running => match reach(&record, &access).await {
            Ok(Reached::Up(api)) => api,
            _ => resume(&record, &access, meter).await?,
        },
        Condition::Stopped => resume(&record, &access, meter).await?,
        _ => {
            meter.note(&format!("Cluster {} has been deleted, so a new one takes its place.", record.name));
            let node_image = wish.node_image.clone().or_else(|| Some(kind.image.clone()));
            return create(home, &Wish { node_image }, meter).await;
        }
    };
    if let Some(image) = wish.node_image.as_ref().filter(|image| **image != kind.image) {
        meter.warn(&format!(
            "The cluster runs {}, not {image}. Run `k8s-practice cluster down` first to change that.",
            kind.image
        ));
    }
    Ok(Cluster { api, id: made.id.clone(), has_traffic: true, access })
}

/// Connects to the cluster that is there, restarting it if it was stopped. It never makes one.
pub async fn open(home: &Home, meter: &Meter) -> Result<Cluster> {
    let record = Record::load(home, meter)?.ok_or(Error::NoCluster)?;
    let id = record.made.as_ref().ok_or(Error::NoCluster)?.id.clone();
    let access = record.access(home)?;
    let api = match reach(&record, &access).await? {
        Reached::Up(api) => api,
        Reached::Deleted => return Err(Error::ClusterDeleted { name: record.name }),
        Reached::Stopped => {
            let _lock = home.lock(meter).await?;
            resume(&record, &access, meter).await?
        }
    };
    Ok(Cluster { api, id, has_traffic: true, access })
}

/// Can be repeated. The learner's progress stays.
pub async fn down(home: &Home, meter: &Meter) -> Result<Removed> {
    if !home.exists() {
        return Ok(Removed { name: None, restored_context: None });
    }
    let _lock = home.lock(meter).await?;
    let paths = Paths::of(home);
    let record = Record::load(home, meter)?;
    if let Some(Record { name, provider: Provider::Kind(kind), .. }) = &record {
        kind.delete(name, &paths.admin_kubeconfig, meter).await?;
    }
    let name = record.map(|record| record.name);
    let restored_context =
        kubeconfig::detach(home, &name.clone().unwrap_or_else(|| home.name()), meter).await?;
    files::remove(&paths.folder)?;
    Ok(Removed { name, restored_context })
}

async fn create(home: &Home, wish: &Wish, meter: &Meter) -> Result<Cluster> {
    let (kind, program) = Kind::prepare(wish.node_image.as_deref(), meter).await?;
    let paths = Paths::of(home);
    files::remove(&paths.folder)?;
    // Recorded first, so that `cluster down` finds what an interruption leaves.
    let mut record = Record { name: home.name(), provider: Provider::Kind(kind.clone()), made: None };
    record.save(home)?;
    kind.create(&program, &record.name, &paths.folder, &paths.admin_kubeconfig, meter).await?;

    let access = record.access(home)?;
    let api = connect_when_up(&access, meter).await?;
    kind.wait_until_ready(&record.name, &api, meter).await?;
    let id = Api::call("be read", api.all::<Namespace>().get("kube-system")).await?.uid().to_owned();
    record.made = Some(Made { id: id.clone(), kubernetes: api.version });
    record.save(home)?;
    Ok(Cluster { api, id, has_traffic: true, access })
}

async fn resume(record: &Record, access: &Access, meter: &Meter) -> Result<Api> {
    let Provider::Kind(kind) = &record.provider;
    meter.stage(&format!("Starting cluster {} again", record.name));
    kind.resume(&record.name).await?;
    let api = connect_when_up(access, meter).await?;
    kind.wait_until_ready(&record.name, &api, meter).await?;
    Ok(api)
}
