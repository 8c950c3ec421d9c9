//! Reads one namespace of a cluster into a snapshot.

use super::Api;
use crate::snapshot::Snapshot;
use crate::support::error::Result;

impl Api {
    /// The lists are read side by side, so they can be of different moments; see
    /// [`Snapshot::is_same_moment`].
    pub async fn snapshot(&self, namespace: &str) -> Result<Snapshot> {
        let (services, pods, slices, endpoints, deployments, replica_sets, stateful_sets, nodes) =
            Box::pin(async {
                tokio::try_join!(
                    Self::list(self.within(namespace)),
                    Self::list(self.within(namespace)),
                    Self::list(self.within(namespace)),
                    Self::list(self.within(namespace)),
                    Self::list(self.within(namespace)),
                    Self::list(self.within(namespace)),
                    Self::list(self.within(namespace)),
                    Self::list(self.all()),
                )
            })
            .await?;
        Ok(Snapshot {
            version: self.version,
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
