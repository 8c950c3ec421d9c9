//! Reads one namespace of a cluster into a snapshot.

use std::cell::RefCell;
use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Service;
use kube::api::ListParams;
use serde::de::IgnoredAny;

use super::{Api, Listed};
use crate::snapshot::Snapshot;
use crate::support::error::Result;

impl Api {
    /// Whether nothing at all has been written to the cluster since a [`Snapshot::moment`]. One small list tells.
    pub async fn is_still_at(&self, moment: &str, namespace: &str) -> Result<bool> {
        let (_, now) =
            Self::list_as::<Service, Vec<IgnoredAny>>(self.within(namespace), ListParams::default()).await?;
        Ok(now == moment)
    }

    /// The lists are read side by side, so they can be of different moments; see [`Snapshot::moment`].
    pub async fn snapshot(&self, namespace: &str) -> Result<Snapshot> {
        let versions = RefCell::new(BTreeSet::new());
        let (services, pods, slices, endpoints, deployments, replica_sets, stateful_sets, nodes) =
            Box::pin(async {
                tokio::try_join!(
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.all(), &versions),
                )
            })
            .await?;
        let mut versions = versions.into_inner();
        Ok(Snapshot {
            version: self.version,
            moment: versions.pop_first().filter(|only| versions.is_empty() && !only.is_empty()),
            services,
            pods,
            nodes,
            slices,
            endpoints,
            deployments,
            replica_sets,
            stateful_sets,
            ..Snapshot::default()
        })
    }
}

async fn list<K: Listed>(objects: kube::Api<K>, versions: &RefCell<BTreeSet<String>>) -> Result<Vec<K>> {
    let (all, version) = Api::list_as(objects, ListParams::default()).await?;
    versions.borrow_mut().insert(version);
    Ok(all)
}
