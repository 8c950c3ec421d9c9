//! Somebody else's cluster, named by a context of the user's kubeconfig.

use std::path::PathBuf;

use k8s_openapi::api::core::v1::Namespace;
use kube::api::DeleteParams;
use serde::{Deserialize, Serialize};

use super::OWNER_LABEL;
use super::kubeconfig::{self, ClusterAccess};
use crate::kube::Api;
use crate::snapshot::Object;
use crate::support::error::Result;
use crate::support::language::{phrase, t};
use crate::support::meter::Meter;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Existing {
    pub context: String,
    /// Read again by every command, since credentials in them may be renewed.
    pub files: Vec<PathBuf>,
}

impl Existing {
    pub fn named(context: &str) -> Self {
        Self { context: context.to_owned(), files: kubeconfig::user_files() }
    }

    pub fn access(&self, name: &str) -> Result<ClusterAccess> {
        kubeconfig::merged(&self.files)?.borrow(&self.context, name)
    }

    pub async fn connect(&self, access: &ClusterAccess) -> Result<Api> {
        access.connect_as(&self.context).await
    }

    /// Deletes those of `namespaces` that carry this owner's label. The cluster itself is not ours to remove.
    pub async fn clear(
        &self,
        access: &ClusterAccess,
        owner: &str,
        namespaces: &[String],
        meter: &Meter,
    ) -> Result<()> {
        let all = self.connect(access).await?.all::<Namespace>();
        for name in namespaces {
            let action = phrase!("request-delete", kind = "namespace", name);
            let found = Api::call_if_there(&action, all.get(name)).await?;
            if found.is_some_and(|found| found.label(OWNER_LABEL) == Some(owner) && !found.is_terminating()) {
                Api::call_if_there(&action, all.delete(name, &DeleteParams::background())).await?;
                meter.note(&t!("existing-namespace-deleted", name));
            }
        }
        Ok(())
    }
}
