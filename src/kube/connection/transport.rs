//! Sends a request with the user's credential, on connections that were opened with its certificate.

use std::sync::{Arc, Mutex, PoisonError};

use futures_util::future::BoxFuture;
use http::header::AUTHORIZATION;
use http::{Request, Response, StatusCode};
use hyper::body::Incoming;
use hyper_rustls::{DefaultServerNameResolver, FixedServerNameResolver, HttpsConnector, ResolveServerName};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::client::Body;
use rustls::client::WantsClientCert;
use rustls::pki_types::ServerName;
use rustls::sign::SingleCertAndKey;
use rustls::{ClientConfig, ConfigBuilder};
use tower::BoxError;

use super::credential::Credential;
use super::login::Login;
use super::route::Route;
use super::settings::ClusterSettings;
use super::trust;
use crate::support::language::t;
use crate::support::proxy::{self, Proxy};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Protocol {
    /// HTTP/2, if the server has it.
    Any,
    Http1,
}

type Pool = Client<HttpsConnector<Route>, Body>;

pub(super) struct Transport {
    login: Login,
    proxy: Option<Arc<Proxy>>,
    tls: ConfigBuilder<ClientConfig, WantsClientCert>,
    server_name: Arc<dyn ResolveServerName + Send + Sync>,
    /// One for each protocol, and what they were made for.
    pools: Mutex<Option<(Credential, [Pool; 2])>>,
}

impl Transport {
    /// A plugin runs now, since a login may take longer than a request may.
    pub async fn open(cluster: &ClusterSettings, login: Login) -> Result<Self, String> {
        login.credential().await?;
        let server = cluster.url()?;
        let proxy = match &cluster.proxy_url {
            Some(text) => Some(Proxy::parse("proxy-url", text)?),
            None => Proxy::for_cluster(&server)?,
        };
        let provider = Arc::new(crate::support::tls::provider());
        let tls = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .map_err(|error| error.to_string())?;
        let tls = if proxy::is_https(&server) || proxy.as_ref().is_some_and(|proxy| proxy.scheme == "https") {
            tls.dangerous().with_custom_certificate_verifier(trust::verifier(cluster, &provider)?)
        } else {
            tls.with_root_certificates(rustls::RootCertStore::empty())
        };
        let server_name: Arc<dyn ResolveServerName + Send + Sync> = match &cluster.tls_server_name {
            Some(name) => {
                let name = ServerName::try_from(name.trim_matches(['[', ']']).to_owned());
                let name = name.map_err(|_| t!("connect-bad-field", field = "tls-server-name"))?;
                Arc::new(FixedServerNameResolver::new(name))
            }
            None => Arc::new(DefaultServerNameResolver::default()),
        };
        Ok(Self { login, proxy: proxy.map(Arc::new), tls, server_name, pools: Mutex::default() })
    }

    pub fn send(
        self: Arc<Self>,
        request: Request<Body>,
        protocol: Protocol,
    ) -> BoxFuture<'static, Result<Response<Incoming>, BoxError>> {
        Box::pin(async move {
            let (head, body) = request.into_parts();
            let (credential, spare) = (self.login.credential().await?, body.try_clone());
            let send = |credential: &Credential, body| {
                let mut request = Request::from_parts(head.clone(), body);
                request.headers_mut().extend(credential.header.clone().map(|value| (AUTHORIZATION, value)));
                self.pool(credential, protocol).request(request)
            };
            let response = send(&credential, body).await?;
            // Nothing has come of a request that was refused so.
            if response.status() == StatusCode::UNAUTHORIZED
                && let Some(body) = spare
                && let Some(next) = self.login.instead_of(&credential).await?
            {
                return Ok(send(&next, body).await?);
            }
            Ok(response)
        })
    }

    fn pool(&self, credential: &Credential, protocol: Protocol) -> Pool {
        let mut pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
        // An open connection, or a resumed session, would go on with the old certificate.
        pools.take_if(|(made_for, _)| made_for.chain() != credential.chain());
        let (_, [any, http1]) = pools.get_or_insert_with(|| (credential.clone(), self.new_pools(credential)));
        if protocol == Protocol::Any { any.clone() } else { http1.clone() }
    }

    /// They share a store of sessions, so the second handshake needs no signatures.
    fn new_pools(&self, credential: &Credential) -> [Pool; 2] {
        let tls = match credential.certificate.clone() {
            Some(own) => self.tls.clone().with_client_cert_resolver(Arc::new(SingleCertAndKey::from(own))),
            None => self.tls.clone().with_no_client_auth(),
        };
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        // As in Go, an HTTPS proxy is held to the cluster's authority and name.
        let first_hop = HttpsConnector::new(tcp, tls.clone(), false, self.server_name.clone());
        let route = Route { proxy: self.proxy.clone(), first_hop };
        let mut with_http2 = tls.clone();
        if proxy::variable("DISABLE_HTTP2").is_none() {
            with_http2.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        }
        [with_http2, tls].map(|tls| {
            let connector = HttpsConnector::new(route.clone(), tls, false, self.server_name.clone());
            Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector)
        })
    }
}
