//! The fields of a kubeconfig's cluster and user. Unknown ones are passed over. None has `Debug`: they hold secrets.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use http::Uri;
use serde::Deserialize;
use serde_json::Value;

use crate::support::language::t;
use crate::support::proxy::split_login;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ClusterSettings {
    pub(super) server: Option<String>,
    pub(super) tls_server_name: Option<String>,
    pub(super) insecure_skip_tls_verify: Option<bool>,
    certificate_authority: Option<PathBuf>,
    certificate_authority_data: Option<String>,
    pub(super) proxy_url: Option<String>,
    pub(super) disable_compression: Option<bool>,
    pub(super) extensions: Option<Vec<Value>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct UserSettings {
    client_certificate: Option<PathBuf>,
    client_certificate_data: Option<String>,
    client_key: Option<PathBuf>,
    client_key_data: Option<String>,
    pub(super) token: Option<String>,
    #[serde(rename = "tokenFile")]
    pub(super) token_file: Option<PathBuf>,
    pub(super) username: Option<String>,
    pub(super) password: Option<String>,
    #[serde(rename = "as")]
    pub(super) as_user: Option<String>,
    pub(super) as_uid: Option<String>,
    pub(super) as_groups: Option<Vec<String>>,
    pub(super) as_user_extra: Option<HashMap<String, Vec<String>>>,
    pub(super) auth_provider: Option<AuthProvider>,
    pub(super) exec: Option<PluginSettings>,
}

#[derive(Deserialize)]
pub(super) struct AuthProvider {
    pub name: Option<String>,
    pub config: Option<HashMap<String, Option<String>>>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PluginSettings {
    pub api_version: Option<String>,
    pub command: Option<String>,
    pub args: Option<Vec<Option<String>>>,
    pub env: Option<Vec<Option<Variable>>>,
    pub install_hint: Option<String>,
    pub provide_cluster_info: Option<bool>,
    pub interactive_mode: Option<String>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Variable {
    pub name: Option<String>,
    pub value: Option<String>,
}

impl ClusterSettings {
    /// Without a login or a query. With no scheme it is plain HTTP, even beside an authority.
    pub(super) fn url(&self) -> Result<Uri, String> {
        let (scheme, authority, path) = self.parts();
        let url = format!("{}://{}/{path}", scheme.to_lowercase(), split_login(authority).1).parse().ok();
        url.filter(|url: &Uri| matches!(url.scheme_str(), Some("http" | "https")))
            .ok_or_else(|| t!("connect-bad-field", field = "server"))
    }

    pub(super) fn login_in_url(&self) -> Option<(String, String)> {
        split_login(self.parts().1).0
    }

    /// As PEM.
    pub(super) fn authority(&self) -> Result<Option<Vec<u8>>, String> {
        let (data, file) =
            (self.certificate_authority_data.as_deref(), self.certificate_authority.as_deref());
        contents("certificate-authority", data, file)
    }

    fn parts(&self) -> (&str, &str, &str) {
        let server = self.server.as_deref().and_then(|url| url.split(['?', '#']).next()).unwrap_or_default();
        let (scheme, rest) = server.split_once("://").unwrap_or(("http", server));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        (scheme, authority, path)
    }
}

impl UserSettings {
    pub(super) fn certificate(&self) -> Result<Option<Vec<u8>>, String> {
        contents(
            "client-certificate",
            self.client_certificate_data.as_deref(),
            self.client_certificate.as_deref(),
        )
    }

    pub(super) fn key(&self) -> Result<Option<Vec<u8>>, String> {
        contents("client-key", self.client_key_data.as_deref(), self.client_key.as_deref())
    }
}

pub(super) fn read(field: &str, path: &Path) -> Result<Vec<u8>, String> {
    std::fs::read(path).map_err(|error| {
        // A key or a token that was pasted in place of its path must not be shown.
        let is_a_path = path.as_os_str().len() < 200 && !path.to_string_lossy().contains('\n');
        let path =
            if is_a_path { crate::support::secrets::hidden(&path.to_string_lossy()) } else { "...".into() };
        t!("connect-unreadable-file", field, path, detail = error.to_string())
    })
}

fn contents(field: &str, data: Option<&str>, file: Option<&Path>) -> Result<Option<Vec<u8>>, String> {
    let Some(data) = data else { return file.map(|path| read(field, path)).transpose() };
    let decoded = BASE64_STANDARD.decode(data.split_whitespace().collect::<String>());
    decoded.map(Some).map_err(|_| t!("connect-bad-field", field = format!("{field}-data")))
}
