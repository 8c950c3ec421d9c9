//! How to reach one cluster, and what the user's kubeconfig gets of that.

use std::time::Duration;

use serde_json::Value;

use super::error::KubeconfigError;
use crate::kube::Api;
use crate::support::error::{Error, Result};

/// It may be far away, but a dead one should not hold a command up.
const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// A credential plugin may wait for a login in a browser.
const LOGIN_LIMIT: Duration = Duration::from_mins(2);

#[derive(Clone, Debug)]
pub struct ClusterAccess {
    /// Of the context, and of any entry that is added with it.
    pub name: String,
    pub cluster: Value,
    pub user: Value,
    /// For the user's kubeconfig.
    pub shared: Entries,
}

#[derive(Clone, Debug)]
pub struct Entries {
    pub cluster: KubeconfigEntry,
    pub user: KubeconfigEntry,
}

#[derive(Clone, Debug)]
pub enum KubeconfigEntry {
    New(Value),
    /// The name of one that the user has.
    Theirs(String),
}

impl ClusterAccess {
    pub fn new(name: &str, cluster: Value, user: Value) -> Self {
        let shared = Entries {
            cluster: KubeconfigEntry::New(cluster.clone()),
            user: KubeconfigEntry::New(user.clone()),
        };
        Self { name: name.to_owned(), cluster, user, shared }
    }

    pub fn server(&self) -> Option<&str> {
        self.cluster["server"].as_str()
    }

    pub async fn connect(&self) -> Result<Api> {
        let unusable = |error: serde_json::Error| Error::ClusterUnavailable {
            action: "be reached".to_owned(),
            detail: error.to_string(),
        };
        Api::connect(serde_json::from_value(self.alone(None).to_value()).map_err(unusable)?).await
    }

    /// As [`Self::connect`], for a context of the user's, which an error then names.
    pub async fn connect_as(&self, context: &str) -> Result<Api> {
        let limit = if self.user.get("exec").is_some_and(|plugin| !plugin.is_null()) {
            LOGIN_LIMIT
        } else {
            CONNECT_LIMIT
        };
        let late = || Error::ClusterUnavailable {
            action: "be reached".to_owned(),
            detail: format!("no answer in {} s", limit.as_secs()),
        };
        let connected = tokio::time::timeout(limit, self.connect()).await.unwrap_or_else(|_| Err(late()));
        connected.map_err(|error| match error {
            Error::ClusterUnavailable { detail, .. } => {
                KubeconfigError::ContextUnreachable { context: context.to_owned(), detail }.into()
            }
            other => other,
        })
    }
}
