//! A kubeconfig of ours, which has one context and nothing else.

use std::path::Path;

use super::error::KubeconfigError;
use super::{ClusterAccess, KubeconfigDocument};
use crate::support::error::{Error, Result};
use crate::support::files;

impl ClusterAccess {
    /// From the current context of one of the cluster's own files.
    pub fn load(path: &Path, name: &str) -> Result<Self> {
        let text = String::from_utf8_lossy(&files::read(path)?.unwrap_or_default()).into_owned();
        let document = KubeconfigDocument::parse(&text).unwrap_or_default();
        let found = document.current_context().and_then(|context| document.borrow(context, name).ok());
        found
            .map(|access| Self::new(name, access.cluster, access.user))
            .ok_or_else(|| KubeconfigError::CredentialsLost { path: path.to_owned() }.into())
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
