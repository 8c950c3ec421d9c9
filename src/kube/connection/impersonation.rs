//! The headers by which a user acts as another. kube's own refuse a name that is not ASCII.

use http::{HeaderName, HeaderValue};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::settings::UserSettings;
use crate::support::language::t;

pub(super) fn headers(user: &UserSettings) -> Result<Vec<(HeaderName, HeaderValue)>, String> {
    let mut all: Vec<(String, &String)> = Vec::new();
    all.extend(user.as_user.iter().map(|name| ("user".to_owned(), name)));
    all.extend(user.as_uid.iter().map(|uid| ("uid".to_owned(), uid)));
    all.extend(user.as_groups.iter().flatten().map(|group| ("group".to_owned(), group)));
    for (key, values) in user.as_user_extra.iter().flatten() {
        let name = format!("extra-{}", utf8_percent_encode(key, NON_ALPHANUMERIC));
        all.extend(values.iter().map(|value| (name.clone(), value)));
    }
    let header = |(name, value): &(String, &String)| {
        let name = HeaderName::from_bytes(format!("impersonate-{name}").as_bytes()).ok()?;
        Some((name, HeaderValue::from_bytes(value.as_bytes()).ok()?))
    };
    let headers: Option<Vec<_>> = all.iter().map(header).collect();
    headers
        .filter(|_| all.is_empty() || user.as_user.is_some())
        .ok_or_else(|| t!("connect-bad-field", field = "as"))
}
