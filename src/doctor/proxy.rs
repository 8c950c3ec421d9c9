//! The proxy variables. Their values are never shown, since they can hold a password.

use super::{DoctorCheck, DoctorStatus};
use crate::support::proxy::{address, is_loopback};

/// Downloads follow the first that is set.
const VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
/// Of each pair, kind hands its nodes the first that is set.
const FOR_NODES: [[&str; 2]; 2] = [["HTTPS_PROXY", "https_proxy"], ["HTTP_PROXY", "http_proxy"]];

pub(super) fn examine() -> DoctorCheck {
    judge(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
}

fn judge(value: impl Fn(&str) -> Option<String>) -> DoctorCheck {
    let check = |grade, message| DoctorCheck::new("proxy", grade, message);
    let is_set = |name: &&str| value(name).is_some();
    let host_of = |name: &str| address(&value(name)?)?.host().map(str::to_owned);
    let mut for_nodes = FOR_NODES.into_iter().filter_map(|pair| pair.into_iter().find(is_set));
    if let Some(name) = VARIABLES.into_iter().filter(is_set).find(|name| host_of(name).is_none()) {
        check(DoctorStatus::Problem, format!("{name} is not a URL."))
            .mend("Set it to something like http://proxy.example.com:3128, or unset it.")
    } else if let Some(name) = for_nodes.find(|name| host_of(name).is_some_and(|host| is_loopback(&host))) {
        check(DoctorStatus::Warning, format!("{name} points at this machine's loopback. kind hands it to its nodes, which cannot reach it to pull images."))
            .mend("Use an address that containers can reach, or `--cluster embedded`.")
    } else if let Some(name) = VARIABLES.into_iter().find(is_set) {
        check(DoctorStatus::Ok, format!("Downloads follow {name}. Requests to a practice cluster do not."))
    } else {
        check(DoctorStatus::Ok, "No proxy variable is set.".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::{DoctorStatus, judge};

    #[test]
    fn only_a_variable_that_takes_effect_is_named() {
        let (near, far) = ("socks5://127.0.0.1:1", "proxy.test:3128");
        for (set, grade, start) in [
            ([("HTTPS_PROXY", far), ("all_proxy", near)], DoctorStatus::Ok, "Downloads follow all_proxy."),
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
