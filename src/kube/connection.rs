//! Makes clients of a kubeconfig's cluster and user, as kubectl would.
//!
//! kube's own client differs in its proxies, certificates and plugins. It also opens a connection for each request
//! that runs beside another, and on each new one Nagle's algorithm holds the request back for 40 ms.

mod certificate;
mod credential;
mod impersonation;
mod login;
mod plugin;
mod problem;
mod route;
mod settings;
mod transport;
mod trust;

use std::sync::Arc;

use kube::client::ConfigExt;
use kube::client::retry::RetryPolicy;
use kube::{Client, Config};
use tower::ServiceBuilder;
use tower::retry::RetryLayer;

use self::login::Login;
pub use self::plugin::LOGIN_LIMIT;
pub(super) use self::problem::cause;
pub use self::settings::{ClusterSettings, UserSettings};
use self::transport::{Protocol, Transport};

/// One for ordinary requests, and one that speaks only HTTP/1.1, which a WebSocket needs, and repeats no request.
/// The error says why there are none.
pub(super) async fn clients(
    cluster: &ClusterSettings,
    user: &UserSettings,
) -> Result<(Client, Client), String> {
    let mut config = Config::new(cluster.url()?);
    config.headers = impersonation::headers(user)?;
    let headers = config.extra_headers_layer().map_err(|error| error.to_string())?;

    let transport = Arc::new(Transport::open(cluster, Login::new(cluster, user)?).await?);
    let client = |protocol| {
        let transport = transport.clone();
        let service = ServiceBuilder::new()
            .layer(config.base_uri_layer())
            .option_layer((protocol == Protocol::Any).then(|| RetryLayer::new(RetryPolicy::server_retry())))
            .layer(headers.clone())
            .service_fn(move |request| transport.clone().send(request, protocol));
        Client::new(service, config.default_namespace.clone())
    };
    Ok((client(Protocol::Any), client(Protocol::Http1)))
}
