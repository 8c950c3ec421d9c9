//! Makes a client of a kubeconfig as kubectl would, where kube would do otherwise.

use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::client::retry::RetryPolicy;
use kube::client::{AuthError, ConfigExt};
use kube::config::Kubeconfig;
use kube::{Client, Config};
use rustls::ClientConfig;
use tower::retry::RetryLayer;
use tower::{BoxError, ServiceBuilder};

use crate::support::error::root_cause;
use crate::support::process::complaint;
use crate::support::{proxy, secrets};

pub const NO_PROXY: [&str; 2] = ["NO_PROXY", "no_proxy"];

/// One for ordinary requests, and one that speaks only HTTP/1.1, which a WebSocket needs, and repeats no request.
/// The error says why there are none.
pub(super) async fn clients(kubeconfig: Kubeconfig) -> Result<(Client, Client), String> {
    // kube takes the default one. This fails if there is one already.
    let _ = crate::support::tls::provider().install_default();
    let named = kubeconfig.clusters.first().and_then(|cluster| cluster.cluster.as_ref()?.proxy_url.clone());
    let mut config = Config::try_from(kubeconfig).map_err(|error| cause(&error))?;
    let exempt = NO_PROXY.into_iter().find_map(|name| std::env::var(name).ok()).unwrap_or_default();
    let inherited = config
        .proxy_url
        .take()
        .filter(|_| !goes_direct(config.cluster_url.host().unwrap_or_default(), &exempt));
    if let Some(proxy) = named.filter(|url| !url.is_empty()).or(inherited.map(|url| url.to_string())) {
        // The address is not quoted, since it may hold a password.
        config.proxy_url = Some(usable_proxy(&proxy).ok_or("its proxy is not an http or socks5 address")?);
    }
    let login = &mut config.auth_info;
    let in_file = login.token_file.as_ref().and_then(|path| std::fs::read_to_string(path).ok());
    if let Some(token) = in_file.filter(|token| login.token.is_none() && token.trim() != token) {
        login.token = Some(token.trim().to_owned().into());
    }
    let is_plain = login.exec.is_none() && config.proxy_url.is_none() && config.tls_server_name.is_none();
    if is_plain {
        // Both share its store of sessions, so the second handshake needs no signatures.
        let both =
            |tls: ClientConfig| Ok((direct(&config, tls.clone(), true)?, direct(&config, tls, false)?));
        return config.rustls_client_config().and_then(both).map_err(|error| cause(&error));
    }
    config.default_retry = false;
    // kube waits for a credential plugin without yielding, which no deadline or signal could end.
    let built = tokio::task::spawn_blocking(move || Client::try_from(config).map_err(|error| cause(&error)));
    built.await.map_err(|error| error.to_string())?.map(|client| (retrying(client.clone()), client))
}

fn retrying(once: Client) -> Client {
    let namespace = once.default_namespace().to_owned();
    let send = move |request| {
        let once = once.clone();
        async move { once.send(request).await.map_err(BoxError::from) }
    };
    let service = ServiceBuilder::new().layer(RetryLayer::new(RetryPolicy::server_retry())).service_fn(send);
    Client::new(service, namespace)
}

/// kube's own words about a credential plugin quote its arguments, its environment and all that it printed.
pub(super) fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    match causes.find_map(|cause| cause.downcast_ref::<AuthError>()) {
        Some(AuthError::AuthExecRun { out, .. }) => {
            let said = complaint(&String::from_utf8_lossy(&out.stderr));
            format!("its credential plugin failed ({})", said.unwrap_or_else(|| out.status.to_string()))
        }
        Some(AuthError::AuthExecParse(_) | AuthError::ParseTokenKey(_) | AuthError::AuthExec(_)) => {
            "its credential plugin gave no credential that can be read".to_owned()
        }
        _ => secrets::hidden(&root_cause(error)),
    }
}

/// kube's own client opens a connection for each request that runs beside another, and on each new one Nagle's
/// algorithm holds the request back for 40 ms.
fn direct(config: &Config, tls: ClientConfig, http2: bool) -> kube::Result<Client> {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    let tls = hyper_rustls::HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http().enable_http1();
    let connector = if http2 { tls.enable_http2().wrap_connector(tcp) } else { tls.wrap_connector(tcp) };
    let http = hyper_util::client::legacy::Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .build::<_, kube::client::Body>(connector);
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .option_layer(http2.then(|| RetryLayer::new(RetryPolicy::server_retry())))
        .option_layer(config.auth_layer()?)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service(http);
    Ok(Client::new(service, config.default_namespace.clone()))
}

/// Go never sends loopback through a proxy, and lets a name in `NO_PROXY` cover those below it.
fn goes_direct(host: &str, exempt: &str) -> bool {
    let covers =
        |name: &str| !name.is_empty() && host.strip_suffix(name).is_some_and(|rest| rest.ends_with('.'));
    proxy::is_loopback(host) || exempt.split(',').map(str::trim).any(covers)
}

fn usable_proxy(text: &str) -> Option<http::Uri> {
    proxy::address(text).filter(|address| matches!(address.scheme_str(), Some("http" | "https" | "socks5")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn proxies_are_chosen_as_go_chooses_them() {
        assert!(goes_direct("api.corp.test", "a.test, corp.test") && goes_direct("localhost", ""));
        assert!(goes_direct("127.0.0.2", "") && goes_direct("[::1]", ""));
        assert!(!goes_direct("api.notcorp.test", "corp.test,") && !goes_direct("127.example.test", ""));
        assert_eq!(usable_proxy("proxy.test:3128").unwrap(), "http://proxy.test:3128");
        assert_eq!(usable_proxy("ftp://proxy.test"), None);
    }
}
