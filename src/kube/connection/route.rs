//! Opens a stream to the API server: straight, or through an HTTP, HTTPS or SOCKS proxy.

use std::sync::Arc;
use std::task::{Context, Poll};

use futures_util::future::BoxFuture;
use http::Uri;
use hyper_rustls::{HttpsConnector, MaybeHttpsStream};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tower::{BoxError, Service, ServiceExt};

use super::credential::basic;
use super::problem::cause;
use crate::support::language::t;
use crate::support::proxy::{Proxy, port};

/// With TLS only if it leads to an HTTPS proxy.
type Stream = MaybeHttpsStream<TokioIo<TcpStream>>;

#[derive(Clone)]
pub(super) struct Route {
    pub proxy: Option<Arc<Proxy>>,
    /// To the proxy, if there is one.
    pub first_hop: HttpsConnector<HttpConnector>,
}

impl Route {
    async fn open(self, server: Uri) -> Result<Stream, BoxError> {
        let Some(proxy) = &self.proxy else {
            let place = format!("http://{}:{}", server.host().unwrap_or_default(), port(&server));
            return self.first_hop.oneshot(place.parse()?).await;
        };
        self.through(proxy, server).await.map_err(|error| {
            let address = format!("{}:{}", proxy.host, proxy.port);
            t!("proxy-failed", address, setting = proxy.setting, detail = cause(&*error)).into()
        })
    }

    async fn through(&self, proxy: &Proxy, server: Uri) -> Result<Stream, BoxError> {
        let scheme = if proxy.scheme == "https" { "https" } else { "http" };
        let place: Uri = format!("{scheme}://{}:{}", proxy.host, proxy.port).parse()?;
        // Go takes any other scheme for HTTP.
        if proxy.scheme != "socks5" {
            let mut tunnel = Tunnel::new(place, self.first_hop.clone());
            if let Some((user, password)) = &proxy.login {
                tunnel = tunnel.with_auth(basic(user, password)?);
            }
            return Ok(tunnel.oneshot(server).await?);
        }
        let socks = SocksV5::new(place, self.first_hop.clone());
        let opened = match proxy.login.clone() {
            // Go offers to sign in, and goes on if the proxy wants no login.
            Some((user, password)) => {
                match socks.clone().with_auth(user, password).oneshot(server.clone()).await {
                    Err(refusal) => socks.oneshot(server).await.map_err(|_| refusal),
                    opened => opened,
                }
            }
            None => socks.oneshot(server).await,
        };
        opened.map_err(|error| error.to_string().into())
    }
}

impl Service<Uri> for Route {
    type Response = Stream;
    type Error = BoxError;
    type Future = BoxFuture<'static, Result<Stream, BoxError>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), BoxError>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, server: Uri) -> Self::Future {
        Box::pin(self.clone().open(server))
    }
}
