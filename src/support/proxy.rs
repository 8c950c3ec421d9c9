//! Proxy addresses, read as Go programs read them.

use std::net::IpAddr;

/// One without a scheme is an HTTP proxy.
pub fn address(text: &str) -> Option<http::Uri> {
    let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
    // Go's socks5 leaves names to the proxy too.
    let scheme = if scheme == "socks5h" { "socks5" } else { scheme };
    format!("{scheme}://{rest}").parse().ok()
}

/// `host` is as it stands in a URL.
pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
