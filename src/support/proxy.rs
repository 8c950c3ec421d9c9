//! Which proxy a request goes through, by the rules of Go, and so of kubectl and kind.

use std::net::IpAddr;

use http::Uri;
use ipnet::IpNet;
use percent_encoding::percent_decode_str;

use super::language::t;

/// Of each pair, the first that is not empty counts.
pub const HTTPS_PROXY: [&str; 2] = ["HTTPS_PROXY", "https_proxy"];
pub const HTTP_PROXY: [&str; 2] = ["HTTP_PROXY", "http_proxy"];
pub const ALL_PROXY: [&str; 2] = ["ALL_PROXY", "all_proxy"];
const NO_PROXY: [&str; 2] = ["NO_PROXY", "no_proxy"];

/// It has no `Debug`, since it may hold a password.
#[derive(Clone)]
pub struct Proxy {
    /// The variable or the field that names it.
    pub setting: &'static str,
    pub scheme: String,
    /// As it stands in a URL.
    pub host: String,
    pub port: u16,
    pub login: Option<(String, String)>,
}

impl Proxy {
    /// One without a scheme is an HTTP proxy. The error does not quote the text.
    pub fn parse(setting: &'static str, text: &str) -> Result<Self, String> {
        let parse = || {
            let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
            let (login, place) = split_login(rest.split(['/', '?', '#']).next()?);
            let place: http::uri::Authority = place.parse().ok()?;
            // Go's socks5 leaves names to the proxy too.
            let scheme = scheme.to_lowercase().replace("socks5h", "socks5");
            let port = match place.as_str().strip_prefix(place.host())?.trim_start_matches(':') {
                "" if scheme == "https" => 443,
                "" if scheme.starts_with("socks") => 1080,
                "" => 80,
                port => port.parse().ok()?,
            };
            let host = Some(place.host().to_owned()).filter(|host| !host.is_empty())?;
            Some(Self { setting, scheme, host, port, login })
        };
        parse().ok_or_else(|| t!("proxy-not-a-url", setting))
    }

    /// The one that kubectl would take from the environment.
    pub fn for_cluster(server: &Uri) -> Result<Option<Self>, String> {
        choose(server, &[if is_https(server) { HTTPS_PROXY } else { HTTP_PROXY }], variable)
    }

    /// The same, but a machine that has only `ALL_PROXY` or `HTTP_PROXY` has no other way out either.
    pub fn for_download(url: &str) -> Result<Option<ureq::Proxy>, String> {
        let Ok(url) = url.parse() else { return Ok(None) };
        let pairs: &[_] =
            if is_https(&url) { &[HTTPS_PROXY, ALL_PROXY, HTTP_PROXY] } else { &[HTTP_PROXY, ALL_PROXY] };
        let Some(proxy) = choose(&url, pairs, variable)? else { return Ok(None) };
        let protocol = proxy.scheme.as_str().try_into().unwrap_or(ureq::ProxyProtocol::Http);
        let mut built = ureq::Proxy::builder(protocol).host(&proxy.host).port(proxy.port);
        if let Some((user, password)) = &proxy.login {
            built = built.username(user).password(password);
        }
        let built = built.resolve_target(protocol == ureq::ProxyProtocol::Socks4).build();
        built.map(Some).map_err(|_| t!("proxy-not-a-url", setting = proxy.setting))
    }
}

/// `NO_PROXY` for kind, which writes it into its nodes' configuration: only the entries that can match a host.
pub fn exemptions_for_nodes() -> Vec<(&'static str, String)> {
    let list = first_set(NO_PROXY, variable).map(|(_, list)| exemptions(&list).join(","));
    list.iter().flat_map(|list| NO_PROXY.map(|name| (name, list.clone()))).collect()
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Its name and its value.
pub fn first_set(
    pair: [&'static str; 2],
    variable: impl Fn(&str) -> Option<String>,
) -> Option<(&'static str, String)> {
    pair.into_iter().find_map(|name| Some((name, variable(name)?)))
}

/// The user and the password of a URL's authority, and the rest of it.
pub fn split_login(authority: &str) -> (Option<(String, String)>, &str) {
    let Some((login, place)) = authority.rsplit_once('@') else { return (None, authority) };
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    (Some((decoded(user), decoded(password))), place)
}

/// `host` is as it stands in a URL.
pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || ip(host).is_some_and(|ip| ip.is_loopback())
}

pub fn is_https(url: &Uri) -> bool {
    url.scheme_str() == Some("https")
}

pub fn port(url: &Uri) -> u16 {
    url.port_u16().unwrap_or(if is_https(url) { 443 } else { 80 })
}

fn choose(
    url: &Uri,
    pairs: &[[&'static str; 2]],
    variable: impl Fn(&str) -> Option<String>,
) -> Result<Option<Proxy>, String> {
    let Some((name, text)) = pairs.iter().find_map(|pair| first_set(*pair, &variable)) else {
        return Ok(None);
    };
    let host = url.host().unwrap_or_default();
    let exempt = exemptions(&first_set(NO_PROXY, &variable).unwrap_or_default().1);
    if is_loopback(host) || exempt.iter().any(|entry| covers(entry, &host.to_lowercase(), port(url))) {
        return Ok(None);
    }
    match Proxy::parse(name, &text) {
        // Go passes over a bad one that has a port and no scheme.
        Err(_) if text.contains(':') && !text.contains("://") => Ok(None),
        parsed => parsed.map(Some),
    }
}

/// Go never refuses an entry. Those that Windows writes, such as `<local>`, `169.254/16` and `10.*`, match nothing.
fn exemptions(list: &str) -> Vec<String> {
    let can_match = |entry: &String| {
        let name = entry.strip_prefix("*.").unwrap_or(entry);
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || ".-_:[]".contains(c));
        is_name || entry == "*" || entry.parse::<IpNet>().is_ok()
    };
    list.split(',').map(|entry| entry.trim().to_lowercase()).filter(can_match).collect()
}

fn covers(entry: &str, host: &str, port: u16) -> bool {
    if let Ok(range) = entry.parse::<IpNet>() {
        return ip(host).is_some_and(|ip| range.contains(&ip));
    }
    let with_port = entry.rsplit_once(':').filter(|(name, _)| !name.contains(':') || name.ends_with(']'));
    let (name, only_port) = with_port.unwrap_or((entry, ""));
    let is_named = if let Some(own) = ip(host) {
        ip(name) == Some(own)
    } else {
        let name = name.strip_prefix('*').filter(|rest| rest.starts_with('.')).unwrap_or(name);
        let begins_at_a_label = |rest: &str| rest.is_empty() || rest.ends_with('.') || name.starts_with('.');
        !name.is_empty() && host.strip_suffix(name).is_some_and(begins_at_a_label)
    };
    entry == "*" || is_named && (only_port.is_empty() || only_port == port.to_string())
}

fn ip(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok().map(|ip: IpAddr| ip.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::{HTTPS_PROXY, Proxy, choose, exemptions};

    #[test]
    fn a_host_is_exempt_as_in_go() {
        for (host, list, is_exempt) in [
            ("localhost", "", true),
            ("127.0.0.2", "", true),
            ("[::1]:6443", "", true),
            ("127.example.test", "", false),
            ("api.corp.test", "<local>, 169.254/16 ,, CORP.test ", true),
            ("api.corp.test", "a.test corp.test", false),
            ("api.notcorp.test", "corp.test,", false),
            ("corp.test", "corp.test", true),
            ("corp.test", ".corp.test,*.corp.test,*corp.test", false),
            ("API.corp.test", "*.corp.test", true),
            ("api.corp.test", ".corp.test:443", true),
            ("api.corp.test:6443", "corp.test:443,:6443", false),
            ("api.corp.test", "a.test,*", true),
            ("intranet", "<local>", false),
            ("192.0.2.7", "192.0.2.1/24", true),
            ("192.0.2.7", "192.0/16,192.*,192.0.2.70,2.7,192.0.2.7:80", false),
            ("192.0.2.7:80", "192.0.2.7:80", true),
            ("[2001:db8::1]", "2001:db8::/32", true),
            ("[2001:db8::1]", "2001:db8:0::1", true),
            ("[2001:db8::1]", "[2001:db8::1]:443", true),
            ("[2001:db8::1]", "[2001:db8::1]:80", false),
        ] {
            let variable = |name: &str| match name {
                "https_proxy" => Some("proxy.test".to_owned()),
                "no_proxy" => Some(list.to_owned()),
                _ => None,
            };
            let chosen = choose(&format!("https://{host}").parse().unwrap(), &[HTTPS_PROXY], variable);
            assert_eq!(chosen.unwrap().is_none(), is_exempt, "{host} with {list}");
        }
    }

    #[test]
    fn an_address_is_read_as_in_go() {
        for (text, read) in [
            ("proxy.test:3128", "http proxy.test 3128 None"),
            ("HTTPS://proxy.test/", "https proxy.test 443 None"),
            ("socks5h://[::1]", "socks5 [::1] 1080 None"),
            ("http://a%5Cb:p@s%20s@proxy.test", r#"http proxy.test 80 Some(("a\\b", "p@s s"))"#),
        ] {
            let Proxy { scheme, host, port, login, .. } = Proxy::parse("A", text).unwrap();
            assert_eq!(format!("{scheme} {host} {port} {login:?}"), read);
        }
        for text in ["a b", "http://", "http://me:se#cret@proxy.test", "proxy.test:99999"] {
            assert_eq!(Proxy::parse("A", text).err().unwrap(), "A is not a URL");
        }
    }

    #[test]
    fn nodes_get_only_what_can_match() {
        let list = "<local>, 169.254/16,10.*, *.Corp.test ,,a b,10.0.0.0/8,\"x\",::1";
        assert_eq!(exemptions(list), ["*.corp.test", "10.0.0.0/8", "::1"]);
    }
}
