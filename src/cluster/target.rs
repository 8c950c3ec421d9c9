//! The cluster that a read-only command looks at: the one that kubectl would, unless told otherwise.

use super::belongings;
use super::error::ClusterError;
use super::kubeconfig::{self, ClusterAccess};
use super::paths::{LEARNER_KUBECONFIG, folder};
use super::record::ClusterRecord;
use super::{ClusterState, etcd};
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::home::Home;
use crate::support::meter::Meter;

pub struct TargetCluster {
    pub context: String,
    /// The context's own, if it has one.
    pub namespace: Option<String>,
    access: ClusterAccess,
    /// This home's record, if that is the cluster behind the context.
    own: Option<ClusterRecord>,
}

impl TargetCluster {
    /// With no current context, this home's cluster. `None` if there is neither.
    pub fn find(context: Option<&str>, home: &Home, meter: &Meter) -> Result<Option<Self>> {
        let own = belongings::made_record(home, meter)?
            .and_then(|record| Some((record.access(&folder(home)).ok()?, record)));
        let document = kubeconfig::merged(&kubeconfig::user_files())?;
        let Some(context) = context.or(document.current_context()) else {
            return Ok(own.map(|(access, record)| Self {
                context: record.name.clone(),
                namespace: kubeconfig::namespace_in(&folder(home).join(LEARNER_KUBECONFIG)),
                access,
                own: Some(record),
            }));
        };
        let access = document.borrow(context, context)?;
        let own = own.filter(|(own, _)| own.server() == access.server()).map(|(_, record)| record);
        Ok(Some(Self {
            context: context.to_owned(),
            namespace: document.namespace_of(context).map(str::to_owned),
            access,
            own,
        }))
    }

    /// As [`Self::find`] and [`Self::connect`], but this home's cluster is restarted if it is down.
    pub async fn open(context: Option<&str>, home: &Home, meter: &Meter) -> Result<(Self, Api)> {
        let find = || Self::find(context, home, meter)?.ok_or_else(|| Error::from(ClusterError::NoContext));
        let target = find()?;
        let is_ours = target.own.as_ref().is_some_and(|record| !record.is_borrowed());
        match target.reach().await {
            Err(_) if is_ours => {
                super::open(home, meter).await?;
                // Found again, since the cluster may have had to move.
                let target = find()?;
                target.reach().await.map(|api| (target, api))
            }
            outcome => outcome.map(|api| (target, api)),
        }
    }

    async fn reach(&self) -> Result<Api> {
        self.access.connect_as(&self.context).await
    }

    /// Whether it is this home's cluster, and none of its parts is down.
    pub async fn is_this_homes_and_up(&self, home: &Home) -> bool {
        let Some(record) = &self.own else { return false };
        matches!(record.condition(&folder(home)).await, Ok(ClusterState::Running))
    }

    /// Starts nothing.
    pub async fn connect(&self, home: &Home) -> Result<Api> {
        if let Some(record) = &self.own {
            match record.condition(&folder(home)).await? {
                ClusterState::Running => {}
                ClusterState::Stopped => {
                    return Err(ClusterError::ClusterStopped { name: record.name.clone() }.into());
                }
                _ => return Err(ClusterError::ClusterDeleted { name: record.name.clone() }.into()),
            }
        }
        self.reach().await
    }

    pub async fn etcd_version(&self, api: &Api) -> Option<String> {
        etcd::version(self.own.as_ref(), api).await
    }
}
