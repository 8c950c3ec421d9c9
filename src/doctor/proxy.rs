//! The proxy variables. Their values are never shown, since they can hold a password.

use super::{DoctorCheck, DoctorStatus};
use crate::support::language::t;
use crate::support::proxy::{self, ALL_PROXY, HTTP_PROXY, HTTPS_PROXY, Proxy, first_set, is_loopback};

pub(super) fn examine() -> DoctorCheck {
    judge(proxy::variable)
}

fn judge(variable: impl Fn(&str) -> Option<String>) -> DoctorCheck {
    let check = |status, message| DoctorCheck::new("proxy", status, message);
    // In the order in which downloads take them.
    let set = [HTTPS_PROXY, ALL_PROXY, HTTP_PROXY].into_iter().filter_map(|pair| first_set(pair, &variable));
    let proxies: Vec<Proxy> = match set.map(|(name, text)| Proxy::parse(name, &text)).collect() {
        Ok(proxies) => proxies,
        Err(problem) => {
            return check(DoctorStatus::Problem, format!("{problem}.")).mend(t!("proxy-not-a-url-fix"));
        }
    };
    let mut for_nodes = proxies.iter().filter(|proxy| !ALL_PROXY.contains(&proxy.setting));
    if let Some(Proxy { setting, .. }) = for_nodes.find(|proxy| is_loopback(&proxy.host)) {
        check(DoctorStatus::Warning, t!("proxy-on-loopback", setting)).mend(t!("proxy-on-loopback-fix"))
    } else if let Some(Proxy { setting, .. }) = proxies.first() {
        check(DoctorStatus::Ok, t!("proxy-followed", setting))
    } else {
        check(DoctorStatus::Ok, t!("proxy-none"))
    }
}

#[cfg(test)]
mod tests {
    use super::{DoctorStatus, judge};

    #[test]
    fn only_a_variable_that_takes_effect_is_named() {
        let (near, far) = ("socks5://127.0.0.1:1", "proxy.test:3128");
        for (set, grade, start) in [
            ([("HTTP_PROXY", far), ("all_proxy", near)], DoctorStatus::Ok, "Downloads follow all_proxy."),
            ([("https_proxy", far), ("ALL_PROXY", near)], DoctorStatus::Ok, "Downloads follow https_proxy."),
            (
                [("HTTPS_PROXY", far), ("https_proxy", near)],
                DoctorStatus::Ok,
                "Downloads follow HTTPS_PROXY.",
            ),
            ([("HTTPS_PROXY", far), ("http_proxy", near)], DoctorStatus::Warning, "http_proxy points"),
            ([("HTTPS_PROXY", far), ("http_proxy", "a b")], DoctorStatus::Problem, "http_proxy is not"),
        ] {
            let check = judge(|name| set.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned()));
            assert!(check.status == grade && check.message.starts_with(start), "{check:?}");
        }
    }
}
