//! How to reach one cluster, and what the user's kubeconfig gets of that.

use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use super::KubeconfigDocument;
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::files;

/// It may be far away, but a dead one should not hold a command up.
const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// A credential plugin may wait for a login in a browser.
const LOGIN_LIMIT: Duration = Duration::from_mins(2);

#[derive(Clone, Debug)]
pub struct Access {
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

impl Access {
    pub fn new(name: &str, cluster: Value, user: Value) -> Self {
        let shared = Entries {
            cluster: KubeconfigEntry::New(cluster.clone()),
            user: KubeconfigEntry::New(user.clone()),
        };
        Self { name: name.to_owned(), cluster, user, shared }
    }

    /// From the current context of one of the cluster's own files.
    pub fn load(path: &Path, name: &str) -> Result<Self> {
        let text = String::from_utf8_lossy(&files::read(path)?.unwrap_or_default()).into_owned();
        let document = KubeconfigDocument::parse(&text).unwrap_or_default();
        let found = document.current_context().and_then(|context| document.borrow(context, name).ok());
        found
            .map(|access| Self::new(name, access.cluster, access.user))
            .ok_or_else(|| Error::CredentialsLost { path: path.to_owned() })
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
                Error::ContextUnreachable { context: context.to_owned(), detail }
            }
            other => other,
        })
    }

    /// Writes a private kubeconfig with nothing else in it.
    pub fn save_alone(&self, path: &Path, namespace: Option<&str>) -> Result<()> {
        let text = self
            .alone(namespace)
            .to_yaml()
            .map_err(|problem| Error::file("write", path)(std::io::Error::other(problem)))?;
        if files::read(path)?.as_deref() == Some(text.as_bytes()) { Ok(()) } else { files::write(path, text) }
    }

    pub fn alone(&self, namespace: Option<&str>) -> KubeconfigDocument {
        let mut document = KubeconfigDocument::default();
        document.add(&Self::new(&self.name, self.cluster.clone(), self.user.clone()), namespace);
        document
    }
}
