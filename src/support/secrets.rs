//! Takes credentials out of text that others wrote, before it is shown or kept.

const HIDDEN: &str = "REDACTED";
/// A signed token begins with `{"` in base64.
const TOKEN_START: &str = "eyJ";

/// The login of each URL, and each signed token, such as a `ServiceAccount`'s.
pub fn hidden(text: &str) -> String {
    let without_token = |piece: &str| {
        let word = piece.trim_end_matches(|c| !is_of_token(c));
        match word.find(TOKEN_START).filter(|start| word[*start..].matches('.').count() >= 2) {
            Some(start) => [&word[..start], HIDDEN, &piece[word.len()..]].concat(),
            None => piece.to_owned(),
        }
    };
    let text: String = text.split_inclusive(|c| !is_of_token(c)).map(without_token).collect();
    text.split_inclusive(char::is_whitespace).map(without_logins).collect()
}

pub fn is_of_token(c: char) -> bool {
    c.is_ascii_alphanumeric() || "._-".contains(c)
}

/// Also a token in a mirror's path, as conda writes it, or in the query.
pub fn bare_url(url: &str) -> String {
    let (scheme, rest) = url
        .split_inclusive("://")
        .next()
        .filter(|first| first.ends_with("://"))
        .map_or(("", url), |scheme| url.split_at(scheme.len()));
    let rest = rest.rsplit('@').next().and_then(|rest| rest.split('?').next()).unwrap_or_default();
    match rest.split_once("/t/") {
        Some((host, path)) => {
            format!("{scheme}{host}/t/{HIDDEN}/{}", path.split_once('/').unwrap_or_default().1)
        }
        None => format!("{scheme}{rest}"),
    }
}

/// A password may hold any character, so all goes up to the last `@`.
fn without_logins(word: &str) -> String {
    let without_login = |rest: &str| match rest.rsplit_once('@') {
        Some((_, host)) if !host.starts_with("sha256:") => format!("{HIDDEN}@{host}"),
        _ => rest.to_owned(),
    };
    let mut parts = word.split("://");
    let first = parts.next().map(str::to_owned);
    first.into_iter().chain(parts.map(without_login)).collect::<Vec<_>>().join("://")
}

#[cfg(test)]
mod tests {
    #[test]
    fn logins_and_tokens_go_and_all_else_stays() {
        for (said, shown) in [
            ("-e A=http://me:p@s/s@proxy.test:1 x@y", "-e A=http://REDACTED@proxy.test:1 x@y"),
            ("{\"token\":\"eyJhbG.eyJpc3.c2ln-_\"}\n", "{\"token\":\"REDACTED\"}\n"),
            ("docker://host.test/node@sha256:08 eyJ. тест", "docker://host.test/node@sha256:08 eyJ. тест"),
        ] {
            assert_eq!(super::hidden(said), shown);
        }
    }

    #[test]
    fn a_mirror_is_named_without_what_signs_in_to_it() {
        for (url, shown) in [
            ("https://me:p/w@host.test/forge/a?key=1", "https://host.test/forge/a"),
            ("me:pw@host.test/t/ab-12/forge", "host.test/t/REDACTED/forge"),
        ] {
            assert_eq!(super::bare_url(url), shown);
        }
    }
}
