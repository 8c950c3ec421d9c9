//! A connection to an API server, on which every request has a deadline.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use kube::{Client, Resource};

use super::connection::{ClusterSettings, UserSettings, cause};
use crate::snapshot::Version;
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};

/// kube has no read timeout, and retries a busy server for minutes.
const REQUEST_LIMIT: Duration = Duration::from_secs(15);
/// Before the second and the third try of a read.
const PAUSES: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(200)];

/// The API server's own "no", as opposed to no answer.
pub type Refused = Box<kube::core::Status>;

#[derive(Clone)]
pub struct Api {
    pub client: Client,
    /// For requests that become a WebSocket.
    pub(super) upgrading: Client,
    /// As the server spells it: `v1.34.3`.
    pub release: String,
    pub version: Version,
}

impl Api {
    pub async fn connect(cluster: &ClusterSettings, user: &UserSettings) -> Result<Self> {
        let (client, upgrading) = super::connection::clients(cluster, user)
            .await
            .map_err(|why| unavailable(&phrase!("request-reach"), why))?;
        let release = Self::call(&phrase!("request-reach"), persistently(|| client.apiserver_version()))
            .await?
            .git_version;
        let version = release.parse().map_err(|problem| unavailable(&phrase!("request-version"), problem))?;
        Ok(Self { client, upgrading, release, version })
    }

    /// `action` completes "The cluster could not ...": a `phrase!` of the `request-*` messages.
    pub async fn call<T>(
        action: &(impl Display + ?Sized),
        request: impl Future<Output = kube::Result<T>>,
    ) -> Result<T> {
        Self::attempt(action, request).await?.map_err(|refused| failure(action, &refused))
    }

    /// For callers that can do something about a refusal.
    pub async fn attempt<T>(
        action: &(impl Display + ?Sized),
        request: impl Future<Output = kube::Result<T>>,
    ) -> Result<std::result::Result<T, Refused>> {
        match tokio::time::timeout(REQUEST_LIMIT, Box::pin(request)).await {
            Ok(Ok(answer)) => Ok(Ok(answer)),
            Ok(Err(kube::Error::Api(refused))) => Ok(Err(refused)),
            Ok(Err(error)) => Err(unavailable(action, cause(&error))),
            Err(_) => Err(unavailable(action, t!("cause-no-answer", seconds = REQUEST_LIMIT.as_secs()))),
        }
    }

    /// `None` if the object is not there.
    pub async fn call_if_there<T>(
        action: &(impl Display + ?Sized),
        request: impl Future<Output = kube::Result<T>>,
    ) -> Result<Option<T>> {
        match Self::attempt(action, request).await? {
            Ok(answer) => Ok(Some(answer)),
            Err(refused) if refused.is_not_found() => Ok(None),
            Err(refused) => Err(failure(action, &refused)),
        }
    }

    /// It sends each request once, whatever the answer.
    pub fn once(&self) -> &Client {
        &self.upgrading
    }

    pub fn within<K>(&self, namespace: &str) -> kube::Api<K>
    where
        K: Resource<Scope = kube::core::NamespaceResourceScope, DynamicType = ()>,
    {
        kube::Api::namespaced(self.client.clone(), namespace)
    }

    pub fn all<K: Resource<DynamicType = ()>>(&self) -> kube::Api<K> {
        kube::Api::all(self.client.clone())
    }

    /// A path that is no object's, such as `/metrics`.
    pub async fn text(&self, path: &str) -> Result<String> {
        let request = || async {
            self.client
                .request_text(http::Request::get(path).body(Vec::new()).map_err(kube::Error::HttpError)?)
                .await
        };
        Self::call(&phrase!("request-give", path), persistently(request)).await
    }

    /// The bytes of one object, as served in that format. `None` if it is gone.
    pub async fn bytes(&self, path: &str, format: &str) -> Result<Option<Vec<u8>>> {
        let read = async {
            let request =
                http::Request::get(path).header(http::header::ACCEPT, format).body(Vec::new().into());
            let response = self.client.send(request.map_err(kube::Error::HttpError)?).await?;
            let status = response.status();
            let body = response.into_body().collect_bytes().await?;
            if status.is_success() {
                return Ok(body.to_vec());
            }
            // It comes in the format that was asked for, which may not be JSON.
            let bare = || kube::core::Status::failure(&status.to_string(), "").with_code(status.as_u16());
            Err(kube::Error::Api(serde_json::from_slice(&body).unwrap_or_else(|_| bare()).boxed()))
        };
        Self::call_if_there(&phrase!("request-give", path), read).await
    }
}

/// Tries again after a server's error or a broken connection; kube itself does after 429, 503 and 504.
/// Only for reads, since a write whose reply was lost may have happened.
pub async fn persistently<T, F: Future<Output = kube::Result<T>>>(read: impl Fn() -> F) -> kube::Result<T> {
    let mut pauses = PAUSES.into_iter();
    loop {
        let outcome = read().await;
        let may_pass = match &outcome {
            Err(kube::Error::Api(refused)) => refused.code >= 500,
            Err(error @ (kube::Error::HyperError(_) | kube::Error::Service(_))) => !finds_nobody(error),
            _ => false,
        };
        match pauses.next().filter(|_| may_pass) {
            Some(pause) => tokio::time::sleep(pause).await,
            None => return outcome,
        }
    }
}

/// A server that is down is not back within the pauses, and the caller may be waiting to start it.
fn finds_nobody(error: &(dyn std::error::Error + 'static)) -> bool {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    causes.any(|cause| {
        cause
            .downcast_ref::<io::Error>()
            .is_some_and(|cause| cause.kind() == io::ErrorKind::ConnectionRefused)
    })
}

/// Admission also answers 403, for quotas and the like; only RBAC's words mean a permission.
pub fn is_permission(refused: &Refused) -> bool {
    refused.is_forbidden()
        && [" cannot ", "not currently held"].iter().any(|words| refused.message.contains(words))
}

pub fn failure(action: &(impl Display + ?Sized), refused: &Refused) -> Error {
    if is_permission(refused) {
        Error::Forbidden { detail: refused.message.clone() }
    } else {
        unavailable(action, refused.message.clone())
    }
}

pub(super) fn unavailable(action: &(impl Display + ?Sized), detail: String) -> Error {
    Error::ClusterUnavailable { action: action.to_string(), detail }
}
