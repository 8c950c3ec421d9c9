//! Where a user's credential comes from, in kubectl's order.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use http::HeaderValue;

use super::credential::{Credential, basic, bearer, certified};
use super::plugin::Plugin;
use super::settings::{AuthProvider, ClusterSettings, UserSettings, read};
use crate::support::language::t;
use crate::support::proxy::is_https;

pub(super) enum Login {
    Fixed(Credential),
    /// Others renew the file. While it cannot be read, the first credential serves.
    TokenFile(PathBuf, Credential),
    Plugin(Arc<Plugin>),
}

impl Login {
    pub fn new(cluster: &ClusterSettings, user: &UserSettings) -> Result<Self, String> {
        let in_url = cluster.login_in_url().map(|(user, password)| basic(&user, &password)).transpose()?;
        // A user's secrets never travel in the clear.
        if !is_https(&cluster.url()?) {
            return Ok(Self::Fixed(Credential { header: in_url, certificate: None }));
        }
        let certificate = match user.certificate()? {
            Some(chain) => Some(certified(&chain, &user.key()?.unwrap_or_default())?),
            None => None,
        };
        let token = user.token.as_deref().map(bearer).transpose()?;
        if let Some(path) = &user.token_file {
            let header = token.map_or_else(|| token_in(path), Ok)?;
            return Ok(Self::TokenFile(path.clone(), Credential { header: Some(header), certificate }));
        }
        let header = match (token, &user.username, &user.auth_provider) {
            (Some(token), ..) => Some(token),
            (_, Some(name), _) => Some(basic(name, user.password.as_deref().unwrap_or_default())?),
            (.., Some(provider)) => Some(token_of(provider)?),
            _ => in_url,
        };
        match &user.exec {
            Some(plugin) if header.is_none() && certificate.is_none() => {
                Plugin::shared(plugin, cluster).map(Self::Plugin)
            }
            _ => Ok(Self::Fixed(Credential { header, certificate })),
        }
    }

    pub async fn credential(&self) -> Result<Credential, String> {
        match self {
            Self::Fixed(credential) => Ok(credential.clone()),
            Self::TokenFile(path, first) => {
                Ok(Credential { header: token_in(path).ok().or(first.header.clone()), ..first.clone() })
            }
            Self::Plugin(plugin) => plugin.clone().credential(None).await,
        }
    }

    /// Another one, if there is one, after the server has refused this.
    pub async fn instead_of(&self, refused: &Credential) -> Result<Option<Credential>, String> {
        let Self::Plugin(plugin) = self else { return Ok(None) };
        Ok(Some(plugin.clone().credential(Some(refused)).await?).filter(|next| next != refused))
    }
}

fn token_in(path: &Path) -> Result<HeaderValue, String> {
    match String::from_utf8_lossy(&read("tokenFile", path)?).trim() {
        "" => Err(t!("connect-bad-field", field = "tokenFile")),
        token => bearer(token),
    }
}

/// kubectl has only `oidc` left. It writes each token that it gets into the kubeconfig.
fn token_of(provider: &AuthProvider) -> Result<HeaderValue, String> {
    let name = provider.name.as_deref().unwrap_or_default();
    if name != "oidc" {
        return Err(t!("connect-auth-provider", name));
    }
    let token = provider.config.as_ref().and_then(|config| config.get("id-token")?.as_deref());
    bearer(token.filter(|token| !token.is_empty()).ok_or_else(|| t!("connect-no-id-token"))?)
}
