//! The read-only commands, `explain` and `fanout`: what they read, and from where.

mod explain;
mod fanout;

pub use explain::{Evidence, Explanation, Question};
pub use fanout::measure;

use crate::cluster::Target;
use crate::support::error::{Error, Result};
use crate::support::text::{is_dns_label, nearest};

/// As kubectl chooses it. It goes into a URL, so it has to be a name.
fn namespace<'a>(asked: Option<&'a str>, target: &'a Target) -> Result<&'a str> {
    let namespace = asked.or(target.namespace.as_deref()).unwrap_or("default");
    if is_dns_label(namespace) {
        Ok(namespace)
    } else {
        Err(Error::Usage(format!("`{namespace}` is not a namespace's name. Check -n.")))
    }
}

/// `place` completes "There is no Service X ...".
fn unknown_service<'a>(name: &str, place: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let advice = nearest(name, known)
        .map_or("There is none at all; check -n.".to_owned(), |name| format!("Did you mean `{name}`?"));
    Error::UnknownService(format!("There is no Service `{name}` {place}. {advice}"))
}
