//! How to reach one cluster, and what the user's kubeconfig gets of that.

use std::time::Duration;

use serde_json::Value;

use super::error::KubeconfigError;
use super::shape::typed;
use crate::kube::{Api, LOGIN_LIMIT};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::time::Deadline;

/// It may be far away, but a dead one should not hold a command up.
const CONNECT_LIMIT: Duration = Duration::from_secs(10);
const START_LIMIT: Duration = Duration::from_mins(2);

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
        let unusable =
            |problem| Error::Usage(t!("kubeconfig-context-unusable", context = self.name, problem));
        Api::connect(&typed(&self.cluster).map_err(unusable)?, &typed(&self.user).map_err(unusable)?).await
    }

    /// For an API server that is starting.
    pub async fn connect_when_ready(&self) -> Result<Api> {
        let mut deadline = Deadline::after(START_LIMIT);
        loop {
            let ready = async {
                let api = self.connect().await?;
                api.text("/readyz").await.map(|_| api)
            };
            match ready.await {
                Err(_) if deadline.pause().await => {}
                outcome => return outcome,
            }
        }
    }

    /// As [`Self::connect`], for a context of the user's, which an error then names.
    pub async fn connect_as(&self, context: &str) -> Result<Api> {
        let limit = CONNECT_LIMIT + if self.user["exec"].is_null() { Duration::ZERO } else { LOGIN_LIMIT };
        let detail = match tokio::time::timeout(limit, self.connect()).await {
            Ok(Err(Error::ClusterUnavailable { detail, .. })) => detail,
            Ok(outcome) => return outcome,
            Err(_) => t!("cause-no-answer", seconds = limit.as_secs()),
        };
        Err(KubeconfigError::ContextUnreachable { context: context.to_owned(), detail }.into())
    }
}
